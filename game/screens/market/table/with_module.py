"""Classic's table with a module, which asks its own questions and is taught as it first matters."""

from typing import cast

from game.art.palette import GOLD
from game.engine.market.position import MarketState
from game.i18n import _
from game.screens.market import advice
from game.screens.market.table.playing import MarketTable
from game.ui.canvas import Canvas
from game.ui.geometry import Box, inset


class ModuleTable(MarketTable):
    def show_position(self) -> None:
        super().show_position()
        self._prompt()

    def recall_last_turn(self) -> None:
        super().recall_last_turn()
        self._prompt()

    def _prompt(self) -> None:
        state = self.state
        if state.over or state.turn not in self.people:
            return
        if self.module_asks:
            self.say(self.module.question(self._first_time), GOLD)
        elif self._first_time and state.pending == "act":
            self.say(_(self.module.summary), GOLD)

    @property
    def _first_time(self) -> bool:
        """Whether this seat has not had such a decision yet."""
        now, earlier = self.state, cast("list[MarketState]", self.session.game.states[:-1])
        return not any((state.turn, state.pending) == (now.turn, now.pending) for state in earlier)

    def _draw_turn(self, canvas: Canvas) -> None:
        if not self.module.ask(canvas, self.attempt):
            super()._draw_turn(canvas)
        elif self.advice is not None:
            advice.draw_hint(canvas, self, self.advice)

    def draw_message(self, canvas: Canvas, box: Box) -> None:
        if not (self.awaits_person and self.module_asks and self.draft.card is None):
            super().draw_message(canvas, box)
            return
        canvas.panel("active", box)
        room = inset(box, 14, 1)
        room.w -= self.module.draw_answers(canvas, box, self.attempt)
        canvas.text(self.message, room, 19, self.message_colour, align="left")
