"""Narrowing Past games down, by game, person and state."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.i18n import N_, _
from game.modes import MODES
from game.storage.entries import Entry
from game.storage.family import Family
from game.storage.people import GUEST
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, columns
from game.ui.stage import Stage
from game.ui.widgets import button

_STATES = {
    "": N_("Finished or not"),
    "unfinished": N_("Unfinished"),
    "finished": N_("Finished"),
    "abandoned": N_("Abandoned"),
    "deleted": N_("Deleted"),
}
SOLO_TITLES = {"puzzle": N_("Puzzle"), "daily": N_("Daily deal")}


def kind_of(entry: Entry) -> str:
    return "puzzle" if entry.puzzle else "daily" if entry.daily else entry.mode


def state_of(entry: Entry) -> str:
    return "finished" if entry.over else "abandoned" if entry.abandoned else "unfinished"


class GameFilter(NamedTuple):
    """An empty field lets all through. Deleted games are a list of their own, which the caller reads."""

    kind: str = ""
    person: int = GUEST
    state: str = ""

    def apply(self, entries: Iterable[Entry], family: Family) -> list[Entry]:
        return [
            entry
            for entry in entries
            if (not self.kind or self.kind == kind_of(entry))
            and self.state in ("", "deleted", state_of(entry))
            and (not self.person or self.person in family.ids_of(entry))
        ]

    def draw(self, canvas: Canvas, box: Box, stage: Stage, change: Callable[["GameFilter"], None]) -> None:
        kinds = {"": N_("All games")} | {name: mode.title for name, mode in MODES.items()} | SOLO_TITLES
        people = {GUEST: _("Everyone")} | {person.id: person.title for person in stage.store(Family).people}
        menus: dict[str, dict[Any, str]] = {
            "kind": {kind: _(title) for kind, title in kinds.items()},
            "person": people,
            "state": {state: _(title) for state, title in _STATES.items()},
        }

        def choose(field: str, value: Any) -> None:
            change(self._replace(**{field: value}))

        for (field, options), chosen, cell in zip(menus.items(), self, columns(box, 3, 10), strict=True):
            menu = partial(stage.push, _Menu(stage, list(options.items()), chosen, partial(choose, field)))
            style = "chosen" if chosen else "button"
            button(canvas, f"filter:{field}", cell, menu, options.get(chosen, ""), "menu", style, size=18)


class _Menu(Dialog):
    def __init__(
        self, stage: Stage, options: Sequence[tuple[Any, str]], chosen: Any, choose: Callable[[Any], None]
    ) -> None:
        super().__init__(stage)
        self._options = options
        self._chosen = chosen
        self._choose = choose

    def draw(self, canvas: Canvas) -> None:
        across = -(-len(self._options) // 9)
        down = -(-len(self._options) // across)
        room = self.frame(canvas, min(1240, 150 + 330 * across), 106 + 62 * down, _("Show"))
        for index, (value, label) in enumerate(self._options):
            box = columns(Box(room.x, room.y + 62 * (index % down), room.w, 54), across, 8)[index // down]
            style = "chosen" if value == self._chosen else "button"
            button(canvas, f"show:{value}", box, partial(self._pick, value), label, style=style)

    def _pick(self, value: Any) -> None:
        self._choose(value)
        self.stage.pop()
