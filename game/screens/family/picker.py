"""Choosing a person for a seat, a face for a person, and adding someone new."""

from collections.abc import Callable, Collection
from functools import partial

from game.art.palette import CREAM, MUTED
from game.engine.records import MAX_NAME
from game.i18n import _
from game.screens.common.faces import AVATARS
from game.storage.family import MOST_PEOPLE, Family
from game.storage.people import Person
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, around, centred_row, grid
from game.ui.paging import Pager
from game.ui.stage import Stage
from game.ui.text_entry import TextEntry
from game.ui.widgets import button

_PER_ROW = 5


def avatar_of(person: Person) -> str:
    """A stored face is only ever looked up, never used as a file name."""
    return person.face if person.face in AVATARS else AVATARS[person.id % len(AVATARS)]


def portrait_of(person: Person) -> str:
    return f"avatars/{avatar_of(person)}"


def ask_for_newcomer(stage: Stage, added: Callable[[Person], object]) -> None:
    """They get a face that nobody has yet. `added` is called while the keyboard is still on top."""
    family = stage.store(Family)

    def accept(name: str) -> None:
        worn = {person.face for person in family.people}
        added(family.add(name, next((face for face in AVATARS if face not in worn), AVATARS[0])))

    stage.push(TextEntry(stage, _("Name"), "", MAX_NAME, accept))


class PersonPicker(Dialog):
    """`accept` gets a person, or None for a guest, once the picker has closed. `taken` are ids."""

    def __init__(
        self, stage: Stage, accept: Callable[[Person | None], object], taken: Collection[int] = ()
    ) -> None:
        super().__init__(stage)
        self._accept, self._taken = accept, taken
        self._people = stage.store(Family).people
        self._pager = Pager(len(self._people), 2 * _PER_ROW)
        self._newcomer: Person | None = None

    def enter(self) -> None:
        if self._newcomer:
            self._choose(self._newcomer)

    def draw(self, canvas: Canvas) -> None:
        lines = 1 + (len(self._people) > _PER_ROW)
        room = self.frame(canvas, 960, 186 + 180 * lines, _("Who plays here?"))
        shown = self._pager.shown(self._people)
        if not shown:
            words = _("Add each player once, and the game keeps their results, rivals and rating.")
            canvas.text(words, Box(room.x + 80, room.y, room.w - 160, 160), 24, MUTED)
        for line in range(lines):
            people = shown[line * _PER_ROW :][:_PER_ROW]
            tiles = centred_row((room.centerx, room.y + 84 + 180 * line), len(people), 170, 168, 11)
            for person, tile in zip(people, tiles, strict=True):
                self._draw_person(canvas, person, tile)
        add = partial(ask_for_newcomer, self.stage, partial(setattr, self, "_newcomer"))
        left, right = Box(room.x, room.bottom - 60, 270, 58), Box(room.right - 270, room.bottom - 60, 270, 58)
        button(
            canvas, "add", left, add if len(self._people) < MOST_PEOPLE else None, _("Someone new"), "plus"
        )
        button(canvas, "guest", right, partial(self._choose, None), _("A guest"), "person")
        if self._pager.pages > 1:
            self._pager.draw(canvas, (room.centerx, left.centery))

    def _draw_person(self, canvas: Canvas, person: Person, tile: Box) -> None:
        free = person.id not in self._taken
        canvas.panel("button" if free else "disabled", tile)
        canvas.picture(portrait_of(person), around((tile.centerx, tile.y + 58), 96), 1 if free else 0.4)
        name = Box(tile.x + 6, tile.y + 106, tile.w - 12, 54)
        canvas.text(person.title, name, 21, CREAM if free else MUTED, "bold")
        if free:
            canvas.target(f"person:{person.id}", tile, partial(self._choose, person))

    def _choose(self, person: Person | None) -> None:
        self.stage.pop()
        self._accept(person)


class AvatarPicker(Dialog):
    def __init__(self, stage: Stage, accept: Callable[[str], None]) -> None:
        super().__init__(stage)
        self._accept = accept

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, 860, 500, _("Choose a face"))
        for avatar, cell in zip(AVATARS, grid(room, 3, 6), strict=True):
            canvas.picture(f"avatars/{avatar}", around(cell.center, 114))
            canvas.target(f"face:{avatar}", around(cell.center, 114), self.stage.closer(self._accept, avatar))
