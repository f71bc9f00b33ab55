"""The table of Classic and Guilds vs Houses: people tap, bots think, and the director shows what follows."""

from collections.abc import Callable, Sequence
from functools import partial

from game.art.palette import GOLD, GUILD, WARN
from game.bots.partner import Intent, intend
from game.bots.play import LEVELS, THOUGHTFUL
from game.engine import events as ev
from game.engine import rules
from game.engine.box import GEMS, count_chips
from game.engine.box import GOLD as GOLD_CHIP
from game.engine.errors import IllegalMove
from game.engine.market import legality, position
from game.engine.market.forecast import Forecast, outlook
from game.engine.moves import Buy, ChooseNoble, Move, Reserve, Return, Take
from game.engine.records import MAX_MOVES
from game.i18n import _
from game.screens.common.marks import NIGHT
from game.screens.market import advice
from game.screens.market.afterwards.result import Result
from game.screens.market.base import SKIP_KEYS, MarketScene
from game.screens.market.log import TurnLog
from game.screens.market.pieces.board import Board
from game.screens.market.pieces.market_view import Marks
from game.screens.market.table.claims import Claims
from game.screens.market.table.draft import Draft
from game.screens.market.table.handling import Handling
from game.screens.market.table.outlook import Outlook
from game.screens.market.table.pause import Pause
from game.screens.market.table.tray import Tray
from game.screens.market.table.undoing import ask_to_undo
from game.session import Session
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, columns, spanning
from game.ui.stage import Stage
from game.ui.timeline import Script, Tween
from game.ui.widgets import button

_BOT_PAUSE = 0.35
_READING_PAUSE = 0.4
_GAMES_AS_NEW, _ROUNDS_EXPLAINED = 2, 5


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
        self.new_players = self.has_guild and len(stage.games.entries("guild")) <= _GAMES_AS_NEW
        self.show_position()
        self.recall_last_turn()
        if self.has_guild and not session.game.moves:
            self.react(self.banter.greeting())
        if session.game.opening and not session.game.moves:
            self.board = Board.of(position.lay(self.setup))
            self.timeline.play(self.animate(session.game.opening))

    @property
    def awaits_person(self) -> bool:
        return not self.timeline.busy and not self.state.over and self.state.turn in self.people

    @property
    def explains(self) -> bool:
        """Whether the players are new enough to be shown how the Guild chooses."""
        return self.new_players and self.board.round <= _ROUNDS_EXPLAINED

    @property
    def bot_on_turn(self) -> bool:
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
        return super().key(name) or (self.bot_on_turn and name in SKIP_KEYS)

    def update(self, seconds: float) -> None:
        bot_to_move = self.bot_on_turn and self.position < MAX_MOVES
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
        self.director.explains = self.explains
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
        ask_to_undo(self.stage, self.session, partial(self.travel, self.session.undo), self.refuse)

    def travel(self, undo_or_redo: Callable[[], None]) -> None:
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

    def picked(self) -> None:
        """A person has added to the draft, or taken from it."""
        if self.message_colour == WARN:
            self.recall_last_turn()

    def marks(self) -> Marks:
        state, draft = self.state, self.draft
        claims = self.claims.faces_by_card(self.faces)
        if not self.awaits_person:
            return Marks(claims=claims)
        marks = Marks(card=draft.card, deck=draft.deck, forecast=self._forecast(), claims=claims)
        cards = {name: card for name, (_box, card) in Handling(self).cards().items()}
        hovered = cards.get(self.hovered or "")
        marks.priced = draft.card or (None if hovered in self.face_down(state.turn) else hovered)
        marks.away = {cards[name] for name in self.lifted if name in cards}
        marks.carrying = any(name.startswith("bank:") for name in self.lifted)
        if state.pending == "act":
            marks.affordable = legality.affordable_cards(state)
            marks.picked = draft.chips
        elif state.pending == "return":
            in_fingers = [colour for colour in range(GOLD_CHIP + 1) if f"held:{colour}" in self.lifted]
            marks.leaving = draft.chips + in_fingers
        elif state.pending == "noble":
            advised = [self.advice.noble] if isinstance(self.advice, ChooseNoble) else []
            marks.nobles = advised or position.willing_nobles(state, draft.seat)
        return marks

    def _forecast(self) -> Forecast | None:
        if self.has_guild and self.forecast_shown:
            return self.draft.forecast()
        return None

    def prepare(self, canvas: Canvas) -> None:
        canvas.part(self._stock_tray)
        super().prepare(canvas)
        if self.state.over and not self._result_shown:
            Result(self.stage, self.session).rehearse(canvas)

    def _stock_tray(self, canvas: Canvas) -> None:
        """Type of a size that is not yet in use is slow, and a first tap would bring several."""
        for move in {type(move): move for move in rules.legal_moves(self.state)}.values():
            (draft := Draft(self.state)).show(move)
            if not draft.empty:
                self.draw_table(canvas, Marks(card=draft.card, priced=draft.card, picked=draft.chips))
                Tray(canvas, draft, self.attempt).draw_buttons(self.places.buttons, None, self.claims)
                Tray(canvas, draft, self.attempt).draw_line(self.places.message, self.chronicler.names, False)

    def draw(self, canvas: Canvas) -> None:
        places = self.places
        self.draw_table(canvas, self.marks())
        if self.awaits_person:
            self._draw_turn(canvas)
        if self.awaits_person and not self.draft.empty:
            Tray(canvas, self.draft, self.attempt).draw_buttons(places.buttons, self.advice, self.claims)
        else:
            self.draw_buttons(canvas, places.buttons)

    def _draw_turn(self, canvas: Canvas) -> None:
        mat, seat, handling = self.places.houses[self.state.turn], self.draft.seat, Handling(self)
        if self.has_guild:
            rival = self.places.guild
            canvas.pill(NIGHT, rival.outlook, alpha=0.85)
            canvas.text(_("Its next turns"), rival.outlook.inflate(-6, 0), 14, GUILD, "bold")
            canvas.target("outlook", rival.face, self._open_outlook, ("n",))
        if self.state.pending == "return":
            canvas.glow(spanning(mat.chips), WARN)
        elif not (any(seat.chips) or seat.cards or self.draft.card):
            tip = spanning(mat.fans[: len(GEMS)])
            tip = around(tip.center, tip.w, 44)
            canvas.pill(NIGHT, tip, alpha=0.8, radius=10)
            canvas.text(_("Tap chips or a card, or drag them here"), tip.inflate(-8, 0), 16, GOLD, "bold")
        if self.advice is not None:
            advice.draw_hint(canvas, self, self.advice)
        handling.add_targets(canvas)
        handling.label_landings(canvas)

    @property
    def advice_applies(self) -> bool:
        advised = Draft(self.state)
        if self.advice is not None:
            advised.show(self.advice)
        return self.advice is not None and advised.picks == self.draft.picks

    def draw_message(self, canvas: Canvas, box: Box) -> None:
        """What is being picked takes the place of the line, unless that is a refusal or advice on it."""
        told = self.message_colour == WARN or self.advice_applies
        tray = Tray(canvas, self.draft, self.attempt)
        if not (self.awaits_person and tray.draw_line(box, self.chronicler.names, told)):
            super().draw_message(canvas, box)

    def may_travel(self) -> bool:
        return True

    def draw_buttons(self, canvas: Canvas, box: Box) -> None:
        session, free = self.session, self.may_travel()
        small = columns(Box(box.x, box.y, box.w - 108, box.h), 4 + self.has_guild, 4)
        last = Box(box.right - 104, box.y, 104, box.h)
        button(canvas, "menu", small[0], self._pause, icon="menu")
        button(canvas, "log", small[1], self.open_log, icon="log", keys=("l",))
        if self.has_guild:
            toggle = partial(setattr, self, "forecast_shown", not self.forecast_shown)
            style = "chosen" if self.forecast_shown else "button"
            button(canvas, "forecast", small[2], toggle, style=style, keys=("f",))
            canvas.picture(
                "eye", around(small[2].move(0, -1).center, 28), alpha=1 if self.forecast_shown else 0.5
            )
        undo = self._ask_to_undo if session.can_undo and free else None
        button(canvas, "undo", small[-2], undo, icon="undo", keys=("u",))
        redo = partial(self.travel, session.redo) if session.can_redo and free else None
        button(canvas, "redo", small[-1], redo, icon="redo", keys=("y",))
        if self.board.turn is None:
            button(
                canvas, "result", last, self.show_result, _("Result"), style="primary", size=18, glows=True
            )
        else:
            hint = self._ask_for_hint if self.awaits_person and free and not self._thinking else None
            button(canvas, "hint", last, hint, _("Hint"), "hint", keys=("h",), size=18)
