"""The Voyage's map: eight waters, forty ports and the crew's ship. sprites/maps/voyage.tmx places them."""

from functools import partial
from itertools import pairwise
from math import dist

from game.art.palette import CREAM, GOLD, GOOD, INK, MUTED, WARN
from game.art.pictures import picture
from game.i18n import _, ngettext
from game.rivals.cast import CAST
from game.screens.common.marks import NIGHT
from game.screens.voyage.crew import CrewChoice, crew_of, draw_crew, seats_of, unfinished_games
from game.screens.voyage.quay import OpenSeaQuay, Quay, best_rounds
from game.storage.voyages import Voyages
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, around, blend, inset
from game.ui.layout import layout, table_top
from game.ui.motion import burst, ease, pop_in
from game.ui.stage import Scene, Stage
from game.ui.timeline import Script, Tween
from game.ui.widgets import button, disc, heading
from game.voyage.passage import PORTS_TO_SAIL_ON
from game.voyage.ports import EPILOGUE, PORTS, PROLOGUE, WATERS, Port, Water

CHART = "voyage"
_SHIP, _PENNANT = "voyage/ship", "voyage/pennant"
_DOT_PITCH = 11
_LINE = Box(40, 658, 1200, 40)


def _place(layer: str, name: str) -> Box:
    return layout(CHART).box(layer, name)


def _pennant_box(port: Port) -> Box:
    pin = _place("ports", port.key)
    return around((pin.centerx + 9, pin.y - 7), 36)


class Chart(Scene):
    """Coming from a port that was just `taken`, the pennant goes up there and the ship sails on."""

    def __init__(self, stage: Stage, taken: str = "") -> None:
        super().__init__(stage)
        self._read = False
        self._refusal = ""
        self._under_way: set[str] = set()
        self.crew = crew_of(stage)
        self._leaving = PORTS.get(taken)
        self._raising = self._leaving
        if self._leaving is not None:
            self.timeline.play(self._sail_on(self._leaving))

    def enter(self) -> None:
        self.crew = crew_of(self.stage)
        self._refusal = ""
        self._under_way = set(unfinished_games(self.stage))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._read:
            self._read = self.stage.store(Voyages).read()
            self.crew = crew_of(self.stage)
            self.refresh()

    def miss(self, point: Point) -> None:
        """A tap on an open island calls at its next port."""
        self.timeline.skip()
        for port in self.crew.to_take:
            if _place("islands", port.rival.key).collidepoint(point):
                self._call_at(port)
                return

    def refuse(self, reason: str) -> None:
        """In the chart's own line, so that it does not linger over the next port."""
        self.sound("refuse")
        if reason == self._refusal:  # The reader says only what is new.
            self.stage.speech.say(reason)
        self._refusal = reason
        self.refresh()

    def _sail_on(self, port: Port) -> Script:
        calm = self.stage.calm
        start = _place("berths", port.key)

        def ship(canvas: Canvas, progress: float) -> None:
            end = _place("berths", self.crew.berth.key)
            canvas.picture(_SHIP, blend(start, end, round(progress) if calm else ease(progress)))

        self.sound("star")
        yield [
            Tween(0.9, pop_in((picture, _PENNANT), _pennant_box(port), calm)),
            Tween(0.9, burst(_place("ports", port.key).center, 70, ("sparkle",) * 8, calm)),
            Tween(0.9, lambda canvas, _progress: ship(canvas, 0)),
        ]
        self._raising = None
        yield Tween(1.4, ship)
        self._leaving = None

    def draw(self, canvas: Canvas) -> None:
        canvas.background(table_top, CHART)
        for water in WATERS:
            is_open = water in self.crew.waters
            canvas.picture(
                f"voyage/{water.rival.key}", _place("islands", water.rival.key), 1 if is_open else 0.4
            )
        canvas.part(_draw_route, sum(len(water.ports) for water in self.crew.waters))
        if self._leaving is None:
            canvas.picture(_SHIP, _place("berths", self.crew.berth.key))
        for water in WATERS:
            self._draw_water(canvas, water)
        heading(canvas, _("The Voyage"), self.back, _("Back"))
        draw_crew(canvas, self.stage, Box(952, 24, 300, 52), self.stage.opener(CrewChoice))
        if self.crew.has_finished:
            sail = self.stage.opener(OpenSeaQuay)
            button(canvas, "open sea", Box(190, 24, 220, 52), sail, _("The open sea"), "dice", "primary")
        canvas.panel("dark", _LINE)
        canvas.text(
            self._refusal or self._tidings(), inset(_LINE, 16, 2), 18, WARN if self._refusal else CREAM
        )

    def _tidings(self) -> str:
        if self.crew.has_finished:
            return _(EPILOGUE)
        if not self.crew.taken:
            return " ".join([_(PROLOGUE), _("Tap a shining port.")])
        words = _("Ports taken: {count} of {all}. Seals: {seals} of 8. Four ports of an island win its seal.")
        return words.format(count=len(self.crew.taken), all=len(PORTS), seals=len(self.crew.seals))

    def _draw_water(self, canvas: Canvas, water: Water) -> None:
        key = water.rival.key
        is_open = water in self.crew.waters
        banner = _place("names", key)
        canvas.pill(NIGHT, banner, 0.75)
        canvas.picture(CAST[key].face, around((banner.x + 19, banner.centery), 44), 1 if is_open else 0.5)
        canvas.text(_(water.name), inset(banner, 42, 1), 18, GOLD if is_open else MUTED, "bold")
        mark = around((banner.right - 20, banner.centery), 26)
        if not is_open:
            disc(canvas, MUTED, "lock", mark)
            for port in water.ports:
                canvas.pill(MUTED, around(_place("ports", port.key).center, 14), 0.45)
            before = WATERS[WATERS.index(water) - 1]
            words = _("{place} opens when you have taken {enough} ports of {before}.")
            reason = words.format(place=_(water.name), enough=PORTS_TO_SAIL_ON, before=_(before.name))
            whole = banner.union(_place("islands", key))
            canvas.target(f"water:{key}", whole, None, label=_(water.name), reason=reason)
            return
        if water.rival.key in self.crew.seals:
            canvas.picture(water.rival.crest, around(mark.center, 42))
        for port in water.ports:
            self._draw_port(canvas, water, port)

    def _draw_port(self, canvas: Canvas, water: Water, port: Port) -> None:
        place = _place("ports", port.key)
        number = list(PORTS).index(port.key) + 1
        is_taken, is_open = port.key in self.crew.taken, port.key in self.crew.open
        pin = around(place.center, 42 if is_open else 32)
        if is_taken and port != self._raising:
            canvas.picture(_PENNANT, _pennant_box(port))
        if is_open and not is_taken:
            canvas.glow(pin, GOLD, circle=True)
        canvas.pill(INK if is_open else MUTED, pin.inflate(4, 4))
        canvas.pill(GOOD if is_taken else GOLD if is_open else NIGHT, pin)
        canvas.text(str(number), pin, 21 if is_open else 16, INK if is_open else MUTED, "bold")
        if port.key in self._under_way:
            disc(canvas, CREAM, "pause", around((pin.right - 2, pin.bottom - 4), 22))
        contracts = len(port.contracts)
        asks = ngettext("{count} contract", "{count} contracts", contracts).format(count=contracts)
        if port.key in self._under_way:
            asks = _("A game is under way")
        canvas.target(
            f"port:{port.key}",
            place,
            partial(self._call_at, port) if is_open else None,
            glows=port == self.crew.berth and not is_taken,
            label=_("Port {number}, {port}, {water}").format(
                number=number, port=port.name, water=_(water.name)
            ),
            value=best_rounds(self.stage, port) if is_taken else asks,
            reason="" if is_open else _("Take one of the shining ports on this island first."),
        )

    def _call_at(self, port: Port) -> None:
        self.timeline.skip()
        self.stage.push(Quay(self.stage, port))

    def _taken_in(self, water: Water) -> int:
        return sum(port.key in self.crew.taken for port in water.ports)

    def introduction(self) -> list[str]:
        return [self._tidings()]

    def describe(self) -> list[str]:
        names = ", ".join(player.name for player in seats_of(self.stage).players)
        said = [_("Crew") + ": " + names, self._tidings()]
        for water in self.crew.waters:
            words = _("{water}, {rival}: {count} of {all} ports taken.")
            facts = {"count": self._taken_in(water), "all": len(water.ports)}
            said.append(words.format(water=_(water.name), rival=_(water.rival.name), **facts))
        if on_offer := ", ".join(port.name for port in self.crew.to_take):
            said.append(_("You can sail to: {ports}.").format(ports=on_offer))
        return said


def _draw_route(canvas: Canvas, reached: int) -> None:
    """It runs from port to port, and is bright as far as the open waters go."""
    centres = [_place("ports", key).center for key in PORTS]
    for index, (start, end) in enumerate(pairwise(centres), 1):
        way = [start, end]
        if abs(end[1] - start[1]) > 100:  # Down to the next row, round the coast.
            way[1:1] = [(start[0] + 44, start[1] + 36), (end[0] + 44, end[1] - 36)]
        for first, last in pairwise(way):
            dots = max(1, round(dist(first, last) / _DOT_PITCH))
            for dot in range(dots):
                box = blend(around(first, 4), around(last, 4), dot / dots)
                canvas.pill(CREAM, box, 0.85 if index < reached else 0.25)
