"""The parts that end a game: with its result, or by going back to where it was started."""

from collections.abc import Callable

from game.engine.records import Record
from game.screens.common.routes import begin
from game.screens.market.afterwards.port_result import PortResult
from game.screens.market.afterwards.result import Result
from game.screens.market.table.part import Part
from game.storage.port_games import port_of
from game.ui.canvas import Canvas
from game.ui.stage import Stage


class OpensResult(Part):
    """`start` opens the next game."""

    def __init__(self, start: Callable[[Stage, Record], None] = begin) -> None:
        self._start = start
        self._shown = False

    def show_result(self) -> bool:
        self._shown = True
        self.table.stage.push(self._result())
        return True

    def prepare(self, canvas: Canvas) -> None:
        if self.table.state.over and not self._shown:
            self._result().rehearse(canvas)

    def _result(self) -> Result:
        stage, session = self.table.stage, self.table.session
        if port := port_of(session):
            return PortResult(stage, session, self._start, port)
        return Result(stage, session, self._start)


class GoesBack(Part):
    """For a game whose result is told by the screen that started it."""

    def show_result(self) -> bool:
        self.table.sound("win" if 0 in self.table.state.winners else "loss")
        self.table.stage.pop()
        return True
