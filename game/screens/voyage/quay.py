"""A port before its game: the rival's greeting, the story, the contracts, and setting sail."""

from collections.abc import Callable
from functools import partial

from game.art.palette import CREAM, GOLD, GOOD, INK
from game.engine.records import Record
from game.i18n import _
from game.rivals.cast import CAST
from game.rivals.lines import LINES
from game.screens.common.routes import begin, table_for
from game.screens.market.cardboard.laying_out import lay_out
from game.screens.market.pieces.contract_list import draw_contracts
from game.screens.market.rematch import port_record
from game.screens.voyage.crew import CrewChoice, draw_crew, people_aboard, seats_of, unfinished_games
from game.session import fresh_seed
from game.storage.entries import Entry
from game.storage.family import Family
from game.storage.people import with_people
from game.storage.voyages import Voyages
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, around, columns, inset
from game.ui.stage import Stage
from game.ui.widgets import button, chooser
from game.voyage.contracts import CONTRACTS
from game.voyage.open_sea import WEATHERS, Weather, drawn_port
from game.voyage.ports import Port, water_of
from game.words.options import goal_line, twist_line


def _name_of(stage: Stage, person: int) -> str:
    found = stage.store(Family).get(person)
    return found.title if found else _("Guest")


def best_rounds(stage: Stage, port: Port) -> str:
    """Of each person aboard who has taken it."""
    rounds = {
        person: stage.store(Voyages).passage(person).best.get(port.key) for person in people_aboard(stage)
    }
    words = _("{name} in round {round}")
    takers = [
        words.format(name=_name_of(stage, person), round=best) for person, best in rounds.items() if best
    ]
    return _("Taken! Quickest win: {results}").format(results=", ".join(takers)) if takers else ""


class Quay(Dialog):
    def __init__(self, stage: Stage, port: Port) -> None:
        super().__init__(stage)
        self.port = port
        self._seats = seats_of(stage)
        self._unfinished: Entry | None = None
        self.sound(CAST[port.rival.key].motif)

    def enter(self) -> None:
        self._unfinished = unfinished_games(self.stage).get(self.port.key)

    def draw(self, canvas: Canvas) -> None:
        port = self.port
        houses = self._seats.count
        room = self.frame(canvas, 1120, 660, port.name)
        right = Box(room.x + 396, room.y, room.w - 396, room.h - 76)
        self.draw_story(canvas, Box(right.x, right.y, right.w, 96))
        self._draw_rival(canvas, Box(room.x, room.y, 376, right.h))
        words = _("To take this port, win the game and keep each contract:")
        canvas.text(words, Box(right.x, right.y + 104, right.w, 34), 20, GOLD, "bold", "left")
        contracts = [CONTRACTS[key] for key in port.contracts_for(houses)]
        listed = Box(right.x, right.y + 142, right.w, 296)
        draw_contracts(canvas, listed, contracts, houses, port.rival.options(houses))
        if len(contracts) == 1:
            canvas.picture(f"voyage/{port.rival.key}", around((right.centerx, right.y + 362), 336, 190))
        canvas.name(self.record_line(), Box(right.x, right.bottom - 34, right.w, 34), 19, GOOD)
        self._draw_buttons(canvas, Box(room.x, room.bottom - 60, room.w, 60))

    def draw_story(self, canvas: Canvas, box: Box) -> None:
        canvas.panel("parchment", box)
        canvas.text(_(self.port.story), inset(box, 22, 8), 21, INK)

    def record_line(self) -> str:
        return best_rounds(self.stage, self.port)

    def _draw_rival(self, canvas: Canvas, box: Box) -> None:
        rival = self.port.rival
        water = water_of(self.port.rival)
        character = CAST[rival.key]
        options = rival.options(self._seats.count)
        greetings = (water.welcome, *LINES[rival.key]["greeting"])
        visit = water.ports.index(self.port) if self.port in water.ports else 1
        canvas.panel("guild", box)
        canvas.picture(character.picture(), around((box.centerx, box.y + 192), 220))
        bubble = Box(box.x + 16, box.y + 14, box.w - 32, 66)
        canvas.panel("parchment", bubble)
        canvas.text(_(greetings[visit % len(greetings)]), inset(bubble, 14, 4), 18, INK, "bold")
        canvas.text(
            _(rival.name), Box(box.x + 12, box.y + 304, box.w - 24, 36), 24, character.colour, "title"
        )
        twist = twist_line(options, rival.sentence)
        canvas.text(twist, Box(box.x + 16, box.y + 340, box.w - 32, 74), 17, CREAM)
        canvas.text(goal_line(options), Box(box.x + 16, box.y + 414, box.w - 32, 54), 18, GOLD)

    def _draw_buttons(self, canvas: Canvas, box: Box) -> None:
        draw_crew(canvas, self.stage, Box(box.x, box.y, 376, box.h), self.stage.opener(CrewChoice))
        cells = columns(Box(box.x + 396, box.y, box.w - 396, box.h), 3 if self._unfinished else 2, 10)
        manned = bool(people_aboard(self.stage))
        sail = partial(self._sail, begin) if manned else None
        own_box = partial(self._sail, lay_out) if manned else None
        reason = _("Bots cannot sail alone. Give a person a seat in the crew.")
        button(
            canvas, "cardboard", cells[0], own_box, _("Play with your own box"), "box", size=17, reason=reason
        )
        if self._unfinished:
            button(canvas, "start", cells[1], sail, _("New deal"), "dice", reason=reason)
            go_on = partial(self._go_on, self._unfinished)
            button(canvas, "continue", cells[2], go_on, _("Continue"), "play", "primary", size=24, glows=True)
        else:
            label = _("Set sail")
            button(
                canvas, "start", cells[1], sail, label, "play", "primary", size=26, glows=True, reason=reason
            )

    def introduction(self) -> list[str]:
        return self.describe()

    def describe(self) -> list[str]:
        port = self.port
        houses = self._seats.count
        options = port.rival.options(houses)
        return [
            _(port.story),
            f"{_(port.rival.name)}: {twist_line(options, port.rival.sentence)}",
            goal_line(options),
            _("To take this port, win the game and keep each contract:"),
            *(CONTRACTS[key].text(houses, options) for key in port.contracts_for(houses)),
            *filter(None, [self.record_line()]),
        ]

    def _sail(self, open_game: Callable[[Stage, Record], None]) -> None:
        people = (sitter.person for sitter in self._seats.sitters)
        open_game(self.stage, with_people(port_record(self.port, self._seats.players), people))

    def _go_on(self, entry: Entry) -> None:
        if session := self.stage.games.open(entry.name):
            self.stage.home(then=table_for(self.stage, session))


class OpenSeaQuay(Quay):
    """Each tap on a weather draws another port. It starts with the weather of the crew's latest port."""

    def __init__(self, stage: Stage) -> None:
        wins = (entry for person in people_aboard(stage) for entry in stage.store(Voyages).wins_of(person))
        sailed = (weather for entry in wins for weather in WEATHERS if weather.key == entry.port)
        self._weather = next(sailed, WEATHERS[1])
        super().__init__(stage, drawn_port(self._weather, fresh_seed()))

    def enter(self) -> None:
        """An unfinished game here was for another port. Home continues it."""

    def draw_story(self, canvas: Canvas, box: Box) -> None:
        about = _("Choose the weather. Each tap finds another port.")
        canvas.text(about, Box(box.x, box.y, box.w, 36), 20, align="left")
        weathers = [(weather.key, _(weather.name)) for weather in WEATHERS]
        row = Box(box.x, box.y + 42, box.w, 52)
        chooser(canvas, "weather", row, weathers, self._weather.key, self._draw_another, 20)

    def record_line(self) -> str:
        counts = ", ".join(
            f"{_name_of(self.stage, person)} {self._taken_by(person, self._weather)}"
            for person in people_aboard(self.stage)
        )
        return _("Ports taken in this weather: {results}").format(results=counts) if counts else ""

    def _taken_by(self, person: int, weather: Weather) -> int:
        wins = self.stage.store(Voyages).wins_of(person)
        return sum(entry.took_port and entry.port == weather.key for entry in wins)

    def _draw_another(self, key: str) -> None:
        self._weather = next(weather for weather in WEATHERS if weather.key == key)
        self.port = drawn_port(self._weather, fresh_seed())
