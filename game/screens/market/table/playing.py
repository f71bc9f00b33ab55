"""The table of Classic and Guilds vs Houses: people tap, bots think, and the director shows what follows."""

from collections.abc import Callable, Sequence
from functools import partial

from game.art.palette import GUILD, WARN
from game.bots.partner import Intent, intend
from game.bots.play import LEVELS, THOUGHTFUL
from game.engine import events as ev
from game.engine import rules
from game.engine.box import NOBLES, count_chips
from game.engine.errors import IllegalMove
from game.engine.market import legality, position
from game.engine.market.forecast import Forecast, forecast, outlook
from game.engine.market.turns import target_reached
from game.engine.moves import Buy, ChooseNoble, Move, Reserve, Return, Take
from game.engine.records import MAX_MOVES
from game.i18n import _
from game.screens.market import advice
from game.screens.market.afterwards.result import Result
from game.screens.market.base import SKIP_KEYS, MarketScene
from game.screens.market.log import TurnLog
from game.screens.market.pieces.board import Board
from game.screens.market.pieces.market_view import Marks
from game.screens.market.pieces.prices import draw_prices
from game.screens.market.table.claims import Claims
from game.screens.market.table.draft import Draft
from game.screens.market.table.outlook import Outlook
from game.screens.market.table.pause import Pause
from game.screens.market.table.tray import Tray, draw_prompt
from game.screens.market.table.undoing import ask_to_undo
from game.session import Session
from game.ui.canvas import Canvas
from game.ui.geometry import Box, columns
from game.ui.stage import Stage
from game.ui.timeline import Script, Tween
from game.ui.widgets import button
from game.words.market import forecast_text
from game.words.pieces import chips_text

_BOT_PAUSE = 0.45
_READING_PAUSE = 0.5


class MarketTable(MarketScene):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, session)
        self.draft = Draft(self.state)
        self.claims = Claims(session)
        self.advice: Move | None = None
        self._bot_aim: int | None = None
        self._bot_move: Move | None = None
        self._thinking = self._result_shown = False
        # The table's own button lasts for this sitting: only a grown-up, past the gate, changes a setting.
        self.forecast_shown = self._forecast_setting = stage.settings.forecast
        self.show_position()
        self.recall_last_turn()
        if session.game.opening and not session.game.moves:
            self.board = Board.of(position.lay(self.setup))
            self.timeline.play(self.animate(session.game.opening))

    @property
    def awaits_person(self) -> bool:
        return not self.timeline.busy and not self.state.over and self.state.turn in self.people

    @property
    def _bot_on_turn(self) -> bool:
        return not self.state.over and self.state.turn not in self.people

    def enter(self) -> None:
        self.retranslate()
        if self.stage.settings.forecast != self._forecast_setting:
            self.forecast_shown = self._forecast_setting = self.stage.settings.forecast

    def leave(self) -> None:
        if self._thinking and self.awaits_person:
            self.recall_last_turn()  # The hint that was promised will not come.
        self._stop_thinking()

    def back(self) -> None:
        if self.awaits_person and not self.draft.empty:
            self.draft.clear()
        else:
            self._pause()

    def key(self, name: str) -> bool:
        # While a bot thinks, the focus rests on Undo or Hint, which one Enter too many must not press.
        return super().key(name) or (self._bot_on_turn and name in SKIP_KEYS)

    def update(self, seconds: float) -> None:
        bot_to_move = self._bot_on_turn and self.position < MAX_MOVES
        if bot_to_move and self._bot_move is None and not self._thinking:
            self.think()
        super().update(seconds)
        if self.timeline.busy or self.stage.top is not self:
            return
        if self.state.over and not self._result_shown:
            self.show_result()
        elif self._bot_move is not None:
            self._play_bot_move(self._bot_move)

    def think(self) -> None:
        """Start on the bot's move, which overlaps the animation of the move before."""
        bot = self.session.players[self.state.turn].bot
        level, view = bot if bot in LEVELS else "normal", rules.view(self.state, self.state.turn)
        question = (str(level), view, self.session.seed(), self.claims.to_leave())
        if level not in THOUGHTFUL:
            self._take_intent(intend(*question))
        else:
            self._thinking = True
            self.stage.thinker.ask(self._take_intent, intend, *question)

    def _take_intent(self, intent: Intent) -> None:
        self._bot_aim = intent.saving_for
        self.take_bot_move(intent.move)

    def _play_bot_move(self, move: Move) -> None:
        seat = self.state.turn
        if isinstance(move, Buy | Reserve) and move.card in self.claims.to_leave():
            words = _("{name} takes a marked card, as the game is at stake.")
            self.stage.notify(words.format(name=self.chronicler.names[seat]))
        if self.claims.possible:
            self.claims.put(seat, self._bot_aim)
        self._play([move], pause=_BOT_PAUSE)

    def take_bot_move(self, move: Move) -> None:
        self._bot_move, self._thinking = move, False

    def attempt(self, *moves: Move) -> None:
        try:
            self._play(moves)
        except IllegalMove as refusal:
            self.refuse(refusal.message)

    def refuse(self, reason: str) -> None:
        self.sound("refuse")
        self.say(reason, WARN)

    def _play(self, moves: Sequence[Move], pause: float = 0) -> None:
        seat, picked = self.state.turn, count_chips(self.draft.chips)
        events = self.session.play(*moves)
        if [type(move) for move in moves] == [Take, Return]:
            # The record has a full take and a return, but only the chips that fit leave the bank.
            events[:2] = [ev.Took(seat, picked)]
        self._begin_turn()
        self.timeline.play(self.turn_script(events, pause))
        self.refresh()

    def turn_script(self, events: Sequence[ev.Event], pause: float) -> Script:
        yield Tween(pause) if pause else []
        yield from self.animate(events)
        if self.state.over or self.state.turn not in self.people:
            yield Tween(_READING_PAUSE)
        elif self.state.pending == "act" and (pause or self.has_guild):
            self.sound("turn")

    def _begin_turn(self) -> None:
        self._stop_thinking()
        self.draft, self.advice, self._bot_move, self._result_shown = Draft(self.state), None, None, False

    def _stop_thinking(self) -> None:
        if self._thinking:
            self.stage.thinker.forget()
        self._thinking = False

    def _ask_to_undo(self) -> None:
        ask_to_undo(self.stage, self.session, partial(self._travel, self.session.undo), self.refuse)

    def _travel(self, undo_or_redo: Callable[[], None]) -> None:
        self.timeline.clear()
        undo_or_redo()
        self._begin_turn()
        self.show_position()
        self.recall_last_turn()

    def _ask_for_hint(self) -> None:
        picked = self.draft.picks

        def show(move: Move) -> None:
            self._thinking, self.advice = False, move
            # Someone who has gone on picking may be about to confirm, so their move stays as it is.
            if self.draft.picks == picked:
                self.draft.show(move)

        self._thinking = True
        advice.ask_hint(self, self.claims.to_leave(), show)

    def _pause(self) -> None:
        self.stage.push(Pause(self.stage, self.session))

    def show_result(self) -> None:
        self._result_shown = True
        self.stage.push(Result(self.stage, self.session))

    def open_log(self) -> None:
        self.timeline.skip()
        self.stage.push(TurnLog(self.stage, self.turns(), self.faces))

    def _open_outlook(self) -> None:
        composing = self.draft.so_far()
        ahead = outlook(self.state, composing)
        self.stage.push(Outlook(self.stage, self.banner, self.setup.options, ahead, bool(composing)))

    def _pick_chip(self, colour: int) -> None:
        if refusal := self.draft.pick_from_bank(colour):
            self.refuse(refusal)
        else:
            self.sound("chip")
            self._withdraw_refusal()

    def _pick(self, pick: Callable[[int], None], what: int) -> None:
        pick(what)
        self._withdraw_refusal()

    def _withdraw_refusal(self) -> None:
        if self.message_colour == WARN:
            self.recall_last_turn()

    def _tap_noble(self, noble: int) -> None:
        if self.state.pending == "noble":
            self.attempt(ChooseNoble(noble))
        else:
            words = _("This noble comes to whoever first owns these cards: {needs}. Chips do not count.")
            self.say(words.format(needs=chips_text(NOBLES[noble].needs)))

    def marks(self) -> Marks:
        state, draft = self.state, self.draft
        claims = self.claims.faces_by_card(self.faces)
        if not self.awaits_person:
            return Marks(claims=claims)
        marks = Marks(card=draft.card, deck=draft.deck, forecast=self._forecast(), claims=claims)
        if state.pending == "act":
            marks.affordable = legality.affordable_cards(state)
            marks.picked = draft.chips
        elif state.pending == "noble":
            advised = [self.advice.noble] if isinstance(self.advice, ChooseNoble) else []
            marks.nobles = advised or position.willing_nobles(state, draft.seat)
        return marks

    def _forecast(self) -> Forecast | None:
        if self.has_guild and self.forecast_shown:
            return forecast(self.state, self.draft.so_far())
        return None

    def draw(self, canvas: Canvas) -> None:
        marks = self.marks()
        self.draw_table(canvas, marks)
        if marks.forecast is not None:
            canvas.text(
                forecast_text(marks.forecast),
                self.places.guild.forecast,
                16,
                WARN if marks.forecast.wins else GUILD,
            )
        if self.has_guild:
            ask = self._open_outlook if self.awaits_person else None
            button(
                canvas, "outlook", self.places.guild.outlook, ask, _("Its next turns"), keys=("n",), size=16
            )
        if self.awaits_person:
            if self.advice is not None:
                advice.draw_hint(canvas, self, self.advice)
            self._add_piece_targets(canvas)
            seat = self.state.turn
            tray = Tray(canvas, self.places.action, self.draft, self.attempt, self.advice)
            tray.draw(self.chronicler.names[seat], self.faces[seat], self.claims, self.chronicler.names)
        else:
            self.draw_waiting(canvas, self.places.action)
        self.draw_buttons(canvas)

    def draw_message(self, canvas: Canvas, box: Box) -> None:
        """A selected card's prices take the place of the line, unless that is advice on it or a refusal."""
        card = self.draft.card if self.has_guild and self.awaits_person else None
        advised = isinstance(self.advice, Buy | Reserve) and self.advice.card == card
        if card is None or card not in self.state.slots or advised or self.message_colour == WARN:
            super().draw_message(canvas, box)
        else:
            draw_prices(canvas, box, self.state, card, self.faces)

    def _add_piece_targets(self, canvas: Canvas) -> None:
        state, places, draft = self.state, self.places, self.draft
        acting = state.pending == "act"
        for colour, box in enumerate(places.bank):
            keys = (str(colour + 1),) if acting else ()
            canvas.target(f"bank:{colour}", box, partial(self._pick_chip, colour), keys, sound=None)
        for noble in state.nobles:
            canvas.target(f"noble:{noble}", places.nobles[noble], partial(self._tap_noble, noble))
        if state.pending == "return":
            for colour, box in enumerate(places.houses[state.turn].chips):
                canvas.target(f"held:{colour}", box, partial(draft.pick_to_return, colour), sound="chip")
        cards = [(f"slot:{n + 1}", box, state.slots[n]) for n, box in enumerate(places.slots)]
        for seat, house in enumerate(places.houses):
            for index, card in enumerate(state.seats[seat].reserved):
                if seat == state.turn or card not in state.seats[seat].blind:
                    cards.append((f"reserved:{seat}:{index}", house.reserved[index], card))
        for name, box, shown in cards:
            if shown is not None:
                canvas.target(name, box, partial(self._pick, draft.pick_card, shown), sound="card")
        for tier, box in places.decks.items() if acting else ():
            canvas.target(f"deck:{tier}", box, partial(self._pick, draft.pick_deck, tier), sound="card")

    def draw_waiting(self, canvas: Canvas, box: Box) -> None:
        seat = self.board.turn
        if seat is None:
            draw_prompt(canvas, box, "crown", _("Game over"), "")
            footer = Box(box.x + 14, box.bottom - 64, box.w - 28, 52)
            button(canvas, "result", footer, self.show_result, _("Result"), style="primary", glows=True)
        else:
            words = _("Tap anywhere to skip.") if self.timeline.busy else _("Thinking…")
            draw_prompt(canvas, box, self.faces[seat], self.chronicler.names[seat], words)

    def may_travel(self) -> bool:
        return True

    def draw_buttons(self, canvas: Canvas) -> None:
        session, free = self.session, self.may_travel()
        menu, log, third = columns(self.places.left_buttons, 3, 6)
        button(canvas, "menu", menu, self._pause, _("Menu"), "menu", size=16)
        button(canvas, "log", log, self.open_log, _("Log"), "log", keys=("l",), size=16)
        if self.has_guild:
            toggle = partial(setattr, self, "forecast_shown", not self.forecast_shown)
            style = "chosen" if self.forecast_shown else "button"
            button(canvas, "forecast", third, toggle, _("Forecast"), style=style, keys=("f",), size=16)
        elif target_reached(self.state) and not self.state.over:
            canvas.panel("danger", third)
            canvas.text(_("Last round"), third.inflate(-10, -8), 16, face="bold")
        actions = (
            ("undo", _("Undo"), "u", self._ask_to_undo if session.can_undo else None),
            ("redo", _("Redo"), "y", partial(self._travel, session.redo) if session.can_redo else None),
            (
                "hint",
                _("Hint"),
                "h",
                self._ask_for_hint if self.awaits_person and not self._thinking else None,
            ),
        )
        for (name, label, key, action), box in zip(
            actions, columns(self.places.right_buttons, 3, 6), strict=True
        ):
            button(canvas, name, box, action if free else None, label, name, keys=(key,), size=16)
