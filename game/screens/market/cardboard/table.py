"""The table beside a real box: it asks for each card's name, mirrors the Houses, and instructs."""

from collections.abc import Callable, Sequence
from functools import partial

from game.art.palette import CREAM, GOLD, MUTED, WARN
from game.engine.box import TIERS
from game.engine.market.cardboard import unnamed
from game.engine.moves import Move, ReserveTop, Reveal
from game.i18n import _
from game.screens.market.afterwards.result import Result
from game.screens.market.cardboard import desk
from game.screens.market.cardboard.briefing import Briefing
from game.screens.market.cardboard.compare import DEALT, Compare
from game.screens.market.cardboard.correcting import Corrector
from game.screens.market.cardboard.correction import named_cards
from game.screens.market.cardboard.instructions import Instruction, instructions
from game.screens.market.cardboard.laying_out import lay_out
from game.screens.market.cardboard.picker import CardPicker, draw_slot_map, place_text
from game.screens.market.pieces.market_view import Marks
from game.screens.market.table.playing import MarketTable
from game.session import Session
from game.ui.canvas import Canvas
from game.ui.dialogs import Question
from game.ui.geometry import Box, columns, inset, rows
from game.ui.motion import ring
from game.ui.stage import Stage
from game.ui.timeline import Script, Tween
from game.ui.widgets import button
from game.words.options import goal_line

_CONTROLS_WIDTH = 112


class CardboardTable(MarketTable):
    """A game under way opens on the whole position, with the `news` of a correction if there was one."""

    desk = 152

    def __init__(self, stage: Stage, session: Session, news: str = "") -> None:
        super().__init__(stage, session)
        self.new_players = False
        self.briefing = Briefing(stage, session, self.people, fresh=self.position <= DEALT)
        self._corrector = Corrector(stage, session, self._reopen)
        self._to_check = self.position >= DEALT and not self.state.over
        self._news = news if self._to_check else ""
        self._ask_for_name()

    @property
    def keeps_awake(self) -> bool:
        return not self.state.over

    @property
    def awaits_person(self) -> bool:
        return super().awaits_person and self.picker is None and not self.briefing.holds

    @property
    def bot_on_turn(self) -> bool:
        return super().bot_on_turn and self.picker is None

    @property
    def naming(self) -> CardPicker | None:
        """The picker, while it is on show."""
        return None if self.timeline.busy or self.briefing.holds else self.picker

    def enter(self) -> None:
        super().enter()
        if self._to_check:
            self._to_check, last_look = False, self.position == DEALT
            news = _("A last look before you begin") if last_look else _("This is where you left off")
            self.stage.push(Compare(self._corrector, self._news or news, last_look))
            self._news = ""
            if last_look and not self.briefing.turns:
                self.say(goal_line(self.setup.options))

    def leave(self) -> None:
        super().leave()
        self.briefing.hush()

    def back(self) -> None:
        if self.picker is not None and self.picker.typed:
            self.picker.typed = ""
        else:
            super().back()

    def key(self, name: str) -> bool:
        # A quick typist is not kept waiting by the pieces.
        if self.picker is not None and not self.briefing.holds and self.picker.key(name):
            if self.picker is not None and self.picker.typed:
                self.timeline.skip()
            return True
        return super().key(name)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.stage.top is self:
            self.briefing.update(seconds, whole=self.state.pending not in ("return", "noble"))

    def picked(self) -> None:
        """The move has been made on the real table, so a whole one needs no confirming."""
        super().picked()
        draft = self.draft
        if (tier := draft.deck) is not None:
            draft.clear()
            self.attempt(ReserveTop(tier))
        elif draft.chips and len(moves := draft.chip_moves()) == 1 and draft.allows(moves[0]):
            self.attempt(*moves)

    def _play(self, moves: Sequence[Move], pause: float = 0) -> None:
        entered_at = None if self.bot_on_turn else self.position
        super()._play(moves, pause)
        self.briefing.follow(entered_at)
        # The result would cover the last instruction, so it waits for its button.
        self._result_shown = self.briefing.done < len(self.briefing.turns)
        if self.position <= DEALT:
            self.timeline.skip()
        if self.position == DEALT:
            self._to_check = True
            self.enter()

    def _begin_turn(self) -> None:
        super()._begin_turn()
        self._ask_for_name()

    def _ask_for_name(self) -> None:
        due = unnamed(self.state) if self.state.pending == "reveal" else None
        self.picker = (
            None if due is None else CardPicker(due.tier, named_cards(self.session.game), self._name)
        )

    def _name(self, card: int) -> None:
        if card in named_cards(self.session.game):
            words = _("That card has been named already, and the box has one of each.")
            words += " " + _("Was it a mistake the first time?")
            correct = partial(self._corrector.ask_card, card)
            self.stage.push(Question(self.stage, words, _("Correct it"), correct))
        else:
            self.stage.screens_shown += 1  # What takes the picker's place must not get half a double tap.
            self.attempt(Reveal(card))

    def travel(self, undo_or_redo: Callable[[], None]) -> None:
        before, turns = self.position, instructions(self.session.game, self.people)
        super().travel(undo_or_redo)
        if self.position < before:
            self.briefing.withdraw(turns)
        else:
            self.briefing.follow(before)
            self._result_shown = True

    def show_result(self) -> None:
        self._result_shown = True
        self.stage.push(Result(self.stage, self.session, lay_out))

    def _reopen(self, news: str) -> None:
        self.stage.home(then=CardboardTable(self.stage, self.session, news))

    def _compare(self) -> None:
        self.timeline.skip()
        self.stage.push(Compare(self._corrector, _("The table, with every instruction carried out")))

    def _repeat(self) -> None:
        self.timeline.skip()
        self.recall_last_turn()  # A refusal may have taken the instruction's place.
        self.briefing.repeat()
        self.timeline.play(self._pointing())

    def _pointing(self) -> Script:
        """At the desk, and at each slot that it speaks of."""
        steps = self.briefing.shown.steps if self.briefing.shown else ()
        boxes = [self.places.desk, *(self.places.slots[step.slot] for step in steps if step.slot is not None)]
        yield Tween(0.9, ring(boxes, GOLD))

    def prepare(self, canvas: Canvas) -> None:
        super().prepare(canvas)
        for tier in TIERS:
            canvas.part(self._stock_picker, tier)

    def _stock_picker(self, canvas: Canvas, tier: int) -> None:
        CardPicker(tier, (), self._name).draw(canvas, self._shelves)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        box, state, shown = self.places.desk, self.state, self.briefing.shown
        room = inset(box, 14, 9)
        if self.position < DEALT and shown is None:
            canvas.panel("dark", box)
            desk.draw_dealt(canvas, room, state.slots, self.position)
            return
        room.w -= _CONTROLS_WIDTH + 10
        if self.message_colour == WARN:
            canvas.panel("active", box)
            desk.draw_counts(canvas, inset(room, 8, 0), state, self.chronicler.names[state.turn])
        elif shown is not None:
            style, caption = self._heading(shown)
            canvas.panel(style, box)
            desk.draw_instruction(canvas, room, self.faces[shown.seat], caption, shown.steps)
        else:
            canvas.panel("dark", box)
            self._draw_waiting(canvas, room)
        self._draw_controls(canvas, Box(room.right + 10, room.y + 4, _CONTROLS_WIDTH, room.h - 8))

    def _heading(self, shown: Instruction) -> tuple[str, str]:
        """The desk's style, and the words under the face."""
        if self.briefing.status == "new":
            return "guild" if shown.seat == self.setup.players else "active", self.chronicler.names[
                shown.seat
            ]
        return ("danger", _("Put it back")) if self.briefing.status == "undone" else ("dark", _("Last turn"))

    def _draw_waiting(self, canvas: Canvas, room: Box) -> None:
        seat = self.state.turn
        if self.state.over:
            canvas.text(self.chronicler.headline(self.state.winners), room, 34, GOLD, "title")
            return
        words = _("Make your move on the table, then the same here.") if seat in self.people else ""
        words = words if self.picker is None else _("Turn up the next card, and name it above.")
        desk.draw_turn(canvas, room, self.faces[seat], self.chronicler.names[seat], words)

    def _draw_controls(self, canvas: Canvas, box: Box) -> None:
        briefing, card = self.briefing, self.draft.card
        top, foot = rows(box, 2, 6)
        again, voice = columns(top, 2, 6)
        repeat = self._repeat if briefing.shown and briefing.status != "undone" else None
        button(canvas, "repeat", again, repeat, icon="replay", keys=("i",))
        style = "chosen" if briefing.spoken else "button"
        button(canvas, "voice", voice, briefing.toggle_voice, icon="sound", style=style)
        if card is not None and self.awaits_person:
            button(canvas, "wrong", foot, partial(self._corrector.ask_card, card), _("Wrong card?"), size=17)
        else:
            compare = None if self.state.over else self._compare
            button(canvas, "compare", foot, compare, _("Compare"), keys=("c",), size=18)

    def draw_middle(self, canvas: Canvas, marks: Marks) -> None:
        picker, due = self.naming, unnamed(self.state)
        if picker is None or due is None:
            super().draw_middle(canvas, marks)
            return
        box = self.places.market
        canvas.panel("dark", Box(box.x, box.y, box.w, box.h - 5))
        heading = Box(box.x + 72, box.y + 6, box.w - 90, 44)
        if due.slot is None:
            words = _("Which card did {name} reserve?").format(name=self.chronicler.names[self.state.turn])
        else:
            draw_slot_map(canvas, Box(box.x + 20, box.y + 13, 40, 33), due.slot)
            words = _("{place}: which card came up?").format(place=place_text(due.slot))
        canvas.name(words, heading, 27, GOLD)
        picker.draw(canvas, self._shelves)

    @property
    def _shelves(self) -> Box:
        box = self.places.market
        return Box(box.x + 12, box.y + 53, box.w - 26, box.h - 70)

    def draw_message(self, canvas: Canvas, box: Box) -> None:
        briefing = self.briefing
        if briefing.holds:
            words = _("Done? Show the next turn ({number} of {count})")
            label = words.format(number=briefing.page + 2, count=len(briefing.turns))
            onward = partial(self._turn_page, 1)
            room = self._draw_earlier(canvas, box)
            button(canvas, "next", room, onward, label, "forward", "primary", size=22, glows=True)
        elif (picker := self.naming) is not None:
            room = self._draw_earlier(canvas, box)
            canvas.panel("dark", room)
            canvas.text(picker.help, inset(room, 14, 1), 19, CREAM if picker.typed else MUTED)
        else:
            super().draw_message(canvas, self._draw_earlier(canvas, box) if self.draft.empty else box)

    def _draw_earlier(self, canvas: Canvas, box: Box) -> Box:
        """A way back to the instruction before, if there is one. Returns the rest of the line."""
        if self.briefing.page < 1:
            return box
        back = Box(box.right - 60, box.y, 60, box.h)
        button(canvas, "previous", back, partial(self._turn_page, -1), icon="back")
        return Box(box.x, box.y, box.w - 66, box.h)

    def _turn_page(self, by: int) -> None:
        self.stage.screens_shown += 1
        self.timeline.skip()
        self.briefing.turn_page(by)
