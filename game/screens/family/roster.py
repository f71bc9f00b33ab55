"""The family: a tile for each person, which opens their profile."""

from functools import partial

from game.art.palette import CREAM, GOLD, MUTED
from game.art.pictures import backdrop
from game.i18n import _
from game.screens.common.faces import draw_portrait
from game.screens.family.picker import NewcomerKind, ask_for_newcomer, newcomer_kinds
from game.screens.family.profile import ProfileScreen
from game.storage.family import MOST_PEOPLE, Family
from game.storage.people import Person
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, centred_row
from game.ui.paging import Pager
from game.ui.stage import Scene, Stage
from game.ui.widgets import heading

_PER_ROW = 5
_PANEL = Box(28, 92, 1224, 602)


class FamilyScreen(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._tiles: list[Person | NewcomerKind] = []
        self._pager = Pager(0, 2 * _PER_ROW)
        self._newcomer: Person | None = None

    def enter(self) -> None:
        people = self.stage.store(Family).people
        page = self._pager.page
        self._tiles = [*people, *(newcomer_kinds() if len(people) < MOST_PEOPLE else ())]
        self._pager = Pager(len(self._tiles), 2 * _PER_ROW)
        self._pager.page = min(page, self._pager.pages - 1)
        if newcomer := self._newcomer:
            self._newcomer = None
            self._open(newcomer)

    def draw(self, canvas: Canvas) -> None:
        canvas.background(backdrop)
        canvas.dim(0.45)
        heading(canvas, _("Family"), self.back, _("Home"))
        canvas.panel("dark", _PANEL)
        shown = self._pager.shown(self._tiles)
        lines = [shown[start : start + _PER_ROW] for start in range(0, len(shown), _PER_ROW)]
        for number, line in enumerate(lines):
            y = _PANEL.y + 272 + 254 * (number - (len(lines) - 1) / 2)
            for person, tile in zip(line, centred_row((640, y), len(line), 220, 240, 14), strict=True):
                self._draw_tile(canvas, person, tile)
        if self._pager.pages > 1:
            self._pager.draw(canvas, (640, _PANEL.bottom - 42))
        else:
            words = (
                _("Tap someone to see their results, rivals and rating.")
                if isinstance(self._tiles[0], Person)
                else _("Add each player once, and the game keeps their results, rivals and rating.")
            )
            canvas.text(words, Box(_PANEL.x + 30, _PANEL.bottom - 68, _PANEL.w - 60, 48), 21, MUTED)

    def _draw_tile(self, canvas: Canvas, person: Person | NewcomerKind, tile: Box) -> None:
        portrait = around((tile.centerx, tile.y + 88), 148)
        name = Box(tile.x + 8, tile.y + 166, tile.w - 16, 62)
        if not isinstance(person, Person):
            target, label, is_child = person
            canvas.panel("well", tile)
            canvas.picture("icons/plus", around(portrait.center, 72))
            canvas.text(label, name, 24, GOLD, "bold")
            add = partial(ask_for_newcomer, self.stage, partial(setattr, self, "_newcomer"), is_child)
            canvas.target(target, tile, add, label=label)
        else:
            canvas.panel("button", tile)
            draw_portrait(canvas, person, portrait)
            canvas.name(person.title, name, 24, CREAM, "centre")
            canvas.target(f"person:{person.id}", tile, partial(self._open, person), label=person.title)

    def _open(self, person: Person) -> None:
        self.stage.push(ProfileScreen(self.stage, person))
