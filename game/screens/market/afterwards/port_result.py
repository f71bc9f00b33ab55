"""The end of a game on the Voyage: the contracts in the place of the graph, and the way back to the chart."""

from collections.abc import Callable

from game.engine.records import Record
from game.i18n import _
from game.rivals.rules import Rival
from game.screens.market.afterwards.result import Result, WayOn
from game.screens.market.pieces.contract_list import draw_standings
from game.screens.market.rematch import another_try, open_chart
from game.session import Session
from game.storage.family import Family
from game.storage.port_games import logbook_of, took_port
from game.storage.voyages import Voyages, aboard
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.stage import Stage
from game.voyage.passage import PORTS_TO_SAIL_ON
from game.voyage.ports import EPILOGUE, LAST_PORT, WATERS, Port, water_of
from game.voyage.wording import standings_text


class PortResult(Result):
    has_graph = False

    def __init__(
        self, stage: Stage, session: Session, start: Callable[[Stage, Record], None], port: Port
    ) -> None:
        self._port = port
        self._taken = took_port(session)
        self._log = logbook_of(session)
        self._seated = stage.store(Family).seated_in(session)
        self._newcomer = self._next_waters_rival(stage) if self._taken else None
        super().__init__(stage, session, start, self._newcomer, stage.store(Voyages).crew(self._seated).seals)

    def _next_waters_rival(self, stage: Stage) -> Rival | None:
        """If this port has won somebody their water's seal."""
        water = water_of(self._port.rival)
        voyages = stage.store(Voyages)
        if water is WATERS[-1] or self._port not in water.ports:
            return None
        for person in aboard(self._seated):
            takings = sum(win.took_port and win.port == self._port.key for win in voyages.wins_of(person))
            if takings == 1 and voyages.passage(person).taken_in(water) == PORTS_TO_SAIL_ON:
                return WATERS[WATERS.index(water) + 1].rival
        return None

    def ending(self) -> str:
        name = self._port.name
        if self._taken and self._port == LAST_PORT:
            return _(EPILOGUE)
        if self._newcomer is not None:
            words = _("You take {port}, and win this Guild's seal. Ahead: {water}.")
            return words.format(port=name, water=_(water_of(self._newcomer).name))
        if self._taken:
            return _("You take {port} in round {round}.").format(port=name, round=self._state.round)
        if 0 in self._state.winners and self._log and self._log.broken:
            return _("A win, but {port} is not yours yet: a contract was not kept.").format(port=name)
        return super().ending()

    def describe(self) -> list[str]:
        return super().describe() + (standings_text(self._log) if self._log else [])

    def draw_course(self, canvas: Canvas, box: Box) -> None:
        if self._log is not None:
            draw_standings(canvas, box, self._log)

    def ways_on(self) -> list[WayOn]:
        """A port is always played on a fresh deal. The review judges only the race, so it is not offered."""
        chart = WayOn("chart", _("Sail on") if self._taken else _("The map"), "ship", self._to_chart)
        again = WayOn("again", _("Play again") if self._taken else _("Try again"), "dice", self._try_again)
        others = [way for way in super().ways_on() if way.name in ("replay", "home")]
        return [chart, again, *others] if self._taken else [again, chart, *others]

    def _to_chart(self) -> None:
        open_chart(self.stage, self._port.key if self._taken else "")

    def _try_again(self) -> None:
        self._start(self.stage, another_try(self.stage, self._session))
