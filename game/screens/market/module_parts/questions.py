"""A module's questions, and its teaching as each thing first matters."""

from typing import cast

from game.art.palette import GOLD
from game.engine.market.position import MarketState
from game.i18n import _
from game.screens.market.table.part import Part
from game.ui.canvas import Canvas


class ModuleQuestions(Part):
    def person_is_due(self) -> None:
        table = self.table
        if table.module_asks:
            table.say(table.module.question(self._first_time), GOLD)
        elif self._first_time and table.state.pending == "act":
            table.say(_(table.module.summary), GOLD)

    def draw(self, canvas: Canvas) -> None:
        if self.table.awaits_person and self.table.module_asks:
            self.table.module.mark_question(canvas)

    @property
    def _first_time(self) -> bool:
        """Whether this seat has not had such a decision yet."""
        now = self.table.state
        earlier = cast("list[MarketState]", self.table.session.game.states[:-1])
        return not any((state.turn, state.pending) == (now.turn, now.pending) for state in earlier)
