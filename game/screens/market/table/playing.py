"""The table of Classic and Guilds vs Houses: one loop asks a decider, plays the move and shows its events."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from game.art.palette import CREAM, WARN, Colour
from game.engine import events as ev
from game.engine import rules
from game.engine.box import count_chips
from game.engine.market import position
from game.engine.moves import Move, Return, Take
from game.errors import IllegalMove
from game.i18n import _
from game.screens.market import advice
from game.screens.market.base import SKIP_KEYS
from game.screens.market.pieces.board import Board
from game.screens.market.pieces.market_view import Marks, explain_doubt
from game.screens.market.table.claims import Claims
from game.screens.market.table.commentary import Commentary
from game.screens.market.table.deciders import BotDecider, PersonDecider
from game.screens.market.table.draft import Draft
from game.screens.market.table.handling import Handling
from game.screens.market.table.part import Decider, Part, Passage, Table, Until
from game.screens.market.table.pause import Pause
from game.screens.market.table.toolbar import Toolbar
from game.screens.market.table.tray import Tray
from game.session import Session
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.stage import Stage
from game.ui.timeline import Script, Tween
from game.words.by_ear import whose_turn

P = TypeVar("P", bound=Part)

_READING_PAUSE = 0.4
_GAMES_AS_NEW = 2
_ROUNDS_EXPLAINED = 5


class MarketTable(Table):
    """Whatever differs from game to game is among its `parts`; `game.screens.market.index` picks them."""

    focus_wanders = True

    def __init__(self, stage: Stage, session: Session, parts: Sequence[Part] = ()) -> None:
        self.desk = sum(part.strip_height for part in parts)
        super().__init__(stage, session)
        self.parts = parts = [*parts, Commentary()]
        self.claims = Claims(session)
        self.draft = Draft(self.state)
        self.advice = None
        self.refusal = ""
        # The table's own button lasts for this sitting: only a grown-up, past the gate, changes a setting.
        self.forecast_shown = self._forecast_setting = stage.settings.forecast
        self.explains = self.has_guild and len(stage.games.entries("guild")) <= _GAMES_AS_NEW
        self._decider: Decider | None = None
        self._offer: Sequence[Move] = ()
        self._takes_offers = False
        self._question: object = None
        self._resting: Until | None = None
        desk = self.places.desk
        top = self.places.desk.y
        for part in parts:
            part.join(self, Box(desk.x, top, desk.w, max(0, part.strip_height - 3)))
            top += part.strip_height
        self._open()

    def part(self, kind: type[P]) -> P:
        return next(part for part in self.parts if isinstance(part, kind))

    # The loop.

    def _game(self, events: Sequence[ev.Event]) -> Passage[None]:
        yield from self._show(events)
        while (decider := self._decider) is not None:
            moves = yield from decider.decide()
            try:
                events = self._play(moves, by_person=self._offer is moves)
            except IllegalMove as refusal:  # Only a record at the limit of its length refuses a move here.
                self.refuse(refusal.message)
                return
            yield from self._show(events, decider.pause)
        yield Until()
        self.show_result()

    def _play(self, moves: Sequence[Move], by_person: bool) -> list[ev.Event]:
        seat = self.state.turn
        first = self.moves_shown
        events = self.session.play(*moves)
        if [type(move) for move in moves] == [Take, Return]:
            # The record has a full take and a return, but only the chips that fit leave the bank.
            events[:2] = [ev.Took(seat, count_chips(self.draft.chips))]
        looking = None if by_person else self.draft
        for part in self.parts:
            part.played(first, by_person)
        self._begin_decision(looking)
        return events

    def _show(self, events: Sequence[ev.Event], pause: float = 0) -> Script:
        if not events:
            return
        self.director.explains = self.explains and self.board.round <= _ROUNDS_EXPLAINED
        yield Tween(pause) if pause else []
        yield from self.animate(events)
        if self.state.over or self.state.turn not in self.people:
            yield Tween(_READING_PAUSE)
        elif self.state.pending == "act" and (pause or self.has_guild):
            self.sound("turn")

    def show_event(self, event: ev.Event) -> Script:
        yield from super().show_event(event)
        for part in self.parts:
            yield from part.show(self.as_seen(event))

    def _begin_decision(self, looking: Draft | None = None) -> None:
        """What somebody is `looking` at while others move stays before them."""
        if self.thinking:
            self.stage.thinker.forget()
        self._question = None
        self._takes_offers = False
        self.draft = Draft(self.state, looking)
        self.advice = None
        self.refusal = ""
        self._decider = None if self.ended else self._next_decider()
        if self._decider is not None:
            self._decider.get_ready()

    def _next_decider(self) -> Decider:
        for part in self.parts:
            if decider := part.decider():
                return decider
        return PersonDecider(self) if self.state.turn in self.people else BotDecider(self)

    def _open(self) -> None:
        game = self.session.game
        self.show_position()
        self.recall_last_turn()
        if self.has_guild and not game.moves:
            self.react(self.banter.greeting())
        head_start = [] if game.moves else game.opening
        if head_start:
            self.board = Board.of(position.lay(self.setup))
        self._begin_decision()
        self._run(head_start)

    def _run(self, events: Sequence[ev.Event] = ()) -> None:
        """Drop whatever is going on, and start the loop with these events."""
        self.timeline.clear()
        self._loop = self._game(events)
        self._go_on()

    def _go_on(self) -> None:
        self._resting = None
        self.timeline.play(self._until_rest(self._loop))

    def _until_rest(self, loop: Passage[None]) -> Script:
        for step in loop:
            if isinstance(step, Until):
                self._resting = step
                return
            yield step

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._resting is not None and self._resting.ready() and self.stage.top is self:
            self._go_on()
            self.timeline.update(0)
        for part in self.parts:
            part.update(seconds)

    # What parts, deciders and targets ask of it.

    @property
    def awaits_person(self) -> bool:
        persons_turn = self._takes_offers and isinstance(self._decider, PersonDecider)
        return persons_turn and not any(part.holds() for part in self.parts)

    @property
    def bot_on_turn(self) -> bool:
        return self._decider is not None and self._decider.pause > 0

    @property
    def ended(self) -> bool:
        return self.state.over or any(part.ends_play() for part in self.parts)

    @property
    def thinking(self) -> bool:
        return self._question is not None and self.stage.thinker.busy

    def offered(self) -> Passage[Sequence[Move]]:
        while True:
            self._offer = ()
            self._takes_offers = True
            yield Until(lambda: self._offer)
            self._takes_offers = False
            if (yield from self._parts_allow(self._offer)):
                return self._offer
            self.dropped = None

    def _parts_allow(self, moves: Sequence[Move]) -> Passage[bool]:
        for part in self.parts:
            if not (yield from part.allows(moves)):
                return False
        return True

    def attempt(self, *moves: Move) -> bool:
        before = self.moves_shown
        self.timeline.skip()
        if refusal := rules.refusal(self.state, moves[0]):
            self.refuse(refusal.message)
        elif self._takes_offers:
            self._offer = moves
            self._go_on()
            self.timeline.update(0)  # At once, so that the move is saved before the next event is handled.
        return self.moves_shown > before

    def interrupt(self, move: Move) -> None:
        self.timeline.skip()
        self._run(self._play([move], by_person=True))

    def jump(self, change: Callable[[], object]) -> None:
        before = self.moves_shown
        change()
        self._begin_decision()
        self._run()
        self.show_position()
        self.recall_last_turn()
        for part in self.parts:
            part.jumped(before)
        self.timeline.update(0)

    def think(self, deliver: Callable[[Any], None], function: Callable[..., Any], *arguments: Any) -> None:
        question = self._question = object()

        def answer(result: Any) -> None:
            if self._question is question and self in self.stage.scenes:
                self._question = None
                deliver(result)
                self.refresh()

        self.stage.thinker.ask(answer, function, *arguments)

    def show_result(self) -> None:
        for part in self.parts:
            if part.show_result():
                return

    def refuse(self, reason: str) -> None:
        self.sound("refuse")
        self.stage.speech.say(reason)
        self.refusal = reason
        self.refresh()

    def say(self, message: str, colour: Colour = CREAM, face: str = "") -> None:
        self.refusal = ""
        super().say(message, colour, face)

    # As a scene.

    @property
    def keeps_awake(self) -> bool:
        return not self.state.over and any(part.keeps_awake for part in self.parts)

    def enter(self) -> None:
        if self.retranslate() and self.awaits_person:
            for part in self.parts:
                part.person_is_due()
        if self.stage.settings.forecast != self._forecast_setting:
            self.forecast_shown = self._forecast_setting = self.stage.settings.forecast
        for part in self.parts:
            part.enter()

    def leave(self) -> None:
        for part in self.parts:
            part.leave()

    def back(self) -> None:
        if not self.draft.empty and not self.timeline.busy:
            self.refusal = ""
            self.draft.close()
        elif not any(part.key("escape") for part in self.parts):
            self.stage.push(Pause(self))

    def key(self, name: str) -> bool:
        if any(part.key(name) for part in self.parts) or super().key(name):
            return True
        if name == "h" and self.awaits_person:
            self.draft.clear()  # That brings back the Hint button, whose advice replaces the picks anyway.
            self.refresh()
        # While a bot thinks, the focus rests on Undo or Hint, which one Enter too many must not press.
        return self.bot_on_turn and name in SKIP_KEYS

    def introduction(self) -> list[str]:
        if self.state.over:
            return [self.chronicler.headline(self.state.winners)]
        head_start = [] if self.moves_shown else self.questions.told(-1, 0, self.stage.speech.brief)
        return [*head_start, whose_turn(self.chronicler.names[self.state.turn])]

    def describe(self) -> list[str]:
        return [*(line for part in self.parts for line in part.describe()), *self.questions.everything()]

    def key_help(self) -> list[str]:
        moves = [
            _("1 to 5 pick a diamond, sapphire, emerald, ruby or onyx, and T takes them. 6 gives back gold."),
            _("Enter picks a card. B then buys it, and R reserves it. Backspace puts it down."),
        ]
        of_parts = [line for part in self.parts for line in part.key_help()]
        return of_parts or [*super().key_help(), *moves]

    def is_spoken(self, text: str, place: Point) -> bool:
        """Moves and refusals are spoken as they happen, and a tip for the hand is no use to the ear."""
        on_a_mat = any(mat.panel.collidepoint(place) for mat in self.places.houses)
        is_picking = self.draft.card is not None or (self.draft.chips and self.stage.speech.brief)
        in_the_tray = is_picking and self.places.message.collidepoint(place)
        if self.timeline.busy or on_a_mat or text in (self._recap, self.refusal):
            return False
        is_advice = text == self.message and self.advice is not None
        return not is_advice and (text == self.message or not in_the_tray) and super().is_spoken(text, place)

    def prepare(self, canvas: Canvas) -> None:
        canvas.part(self._preload_tray)
        super().prepare(canvas)
        for part in self.parts:
            part.prepare(canvas)

    def _preload_tray(self, canvas: Canvas) -> None:
        """Type of a size that is not yet in use is slow, and a first tap would bring several."""
        for move in {type(move): move for move in rules.legal_moves(self.state)}.values():
            draft = Draft(self.state)
            draft.show(move)
            if not draft.empty:
                self.draw_table(canvas, Marks(card=draft.card, priced=draft.card, picked=draft.chips))
                tray = Tray(canvas, self, draft)
                tray.draw_buttons(self.places.buttons)
                tray.draw_line(self.places.message)

    def draw(self, canvas: Canvas) -> None:
        handling = Handling(self)
        box = self.places.buttons
        marks = handling.marks()
        self.draw_table(canvas, marks)
        market_shows = self._market_cover() is None
        if market_shows and not self.timeline.busy:
            handling.draw(canvas, marks.priced)
        if not any(part.draw_buttons(canvas, box) for part in self.parts):
            if self.awaits_person and not self.draft.empty:
                Tray(canvas, self, self.draft).draw_buttons(box)
            else:
                Toolbar(self).draw(canvas, box)
        for part in self.parts:
            part.draw(canvas)
        if self.awaits_person and self.advice is not None:
            advice.draw_hint(canvas, self, self.advice)
        if market_shows:
            explain_doubt(canvas, self.places, self.board, marks)

    def _market_cover(self) -> Callable[[Canvas], None] | None:
        return next(filter(None, (part.market_cover() for part in self.parts)), None)

    def draw_middle(self, canvas: Canvas, marks: Marks) -> None:
        (self._market_cover() or partial(super().draw_middle, marks=marks))(canvas)

    def draw_round(self, canvas: Canvas, box: Box) -> None:
        if counter := next(filter(None, (part.counter() for part in self.parts)), None):
            self.draw_counter(canvas, box, *counter)
        else:
            super().draw_round(canvas, box)

    def draw_message(self, canvas: Canvas, box: Box) -> None:
        """A refusal comes first. Then what is being picked, unless that is the advice that the line gives."""
        for part in self.parts:
            room = part.draw_line(canvas, box)
            if room is None:
                return
            box = room
        advised = self.advice is not None and self.draft.is_set_to(self.advice)
        if self.refusal:
            self.draw_words(canvas, box, self.refusal, WARN)
        elif self.timeline.busy or advised or not Tray(canvas, self, self.draft).draw_line(box):
            super().draw_message(canvas, box)
