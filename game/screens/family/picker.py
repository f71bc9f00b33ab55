"""Choosing a person for a seat, a face for a person, and adding someone new."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from game.art.palette import CREAM, GOOD, INK, MUTED
from game.engine.records import MAX_NAME
from game.i18n import _
from game.screens.common.faces import draw_portrait
from game.storage.family import Family, family_is_full
from game.storage.people import AVATARS, Person
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, around, centred_row, columns, grid
from game.ui.paging import Pager
from game.ui.stage import Action, Stage
from game.ui.text_entry import TextEntry
from game.ui.widgets import button, disc
from game.words.animals import ANIMALS

_PER_ROW = 5


class NewcomerKind(NamedTuple):
    target: str
    label: str
    is_child: bool


def newcomer_kinds() -> list[NewcomerKind]:
    """A button for each, so that no child is added as a grown-up by default."""
    return [NewcomerKind("add", _("New grown-up"), False), NewcomerKind("add_child", _("New child"), True)]


def ask_for_newcomer(stage: Stage, added: Callable[[Person], object], is_child: bool = False) -> None:
    """They get a face that nobody has yet. `added` is called while the keyboard is still on top."""
    family = stage.store(Family)

    def accept(name: str) -> None:
        worn = [person.face for person in family.people]
        face = family.animals_by_rarity()[0] if is_child else min(AVATARS, key=worn.count)
        added(family.add(name, face, is_child))

    stage.push(TextEntry(stage, _("Name"), "", MAX_NAME, accept))


class PeopleDialog(Dialog):
    """The family as tiles, a page at a time, over a row of buttons."""

    def __init__(self, stage: Stage, people: Sequence[Person]) -> None:
        super().__init__(stage)
        self.newcomer: Person | None = None
        self.list_people(people)

    def list_people(self, people: Sequence[Person]) -> None:
        self._people = people
        self.pager = Pager(len(people), 2 * _PER_ROW)

    def draw_person(self, canvas: Canvas, person: Person, tile: Box) -> None:
        raise NotImplementedError

    def draw_people(self, canvas: Canvas, title: str, note: str = "") -> tuple[Box, Box]:
        """Returns the places of a button on the left and one on the right."""
        lines, top = 1 + (len(self._people) > _PER_ROW), 40 * bool(note)
        room = self.frame(canvas, 1140, 186 + top + 180 * lines, title)
        canvas.text(note, Box(room.x, room.y - 14, room.w, 48), 19, MUTED)
        shown = self.pager.shown(self._people)
        if not shown:
            words = _("Add each player once, and the game keeps their results, rivals and rating.")
            canvas.text(words, Box(room.x + 80, room.y + top, room.w - 160, 160), 24, MUTED)
        for line in range(lines):
            people = shown[line * _PER_ROW :][:_PER_ROW]
            tiles = centred_row((room.centerx, room.y + top + 84 + 180 * line), len(people), 204, 168, 11)
            for person, tile in zip(people, tiles, strict=True):
                self.draw_person(canvas, person, tile)
        left, right = Box(room.x, room.bottom - 60, 460, 58), Box(room.right - 250, room.bottom - 60, 250, 58)
        if self.pager.pages > 1:
            self.pager.draw(canvas, ((left.right + right.x) / 2, left.centery))
        return left, right

    def draw_add_buttons(self, canvas: Canvas, box: Box, children_only: bool = False) -> None:
        is_full = self.stage.store(Family).is_full
        for (name, label, is_child), cell in zip(
            newcomer_kinds()[children_only:], columns(box, 2, 8), strict=False
        ):
            add = partial(ask_for_newcomer, self.stage, partial(setattr, self, "newcomer"), is_child)
            button(
                canvas, name, cell, None if is_full else add, label, "plus", size=19, reason=family_is_full()
            )


def draw_tile(
    canvas: Canvas, person: Person, tile: Box, action: Action, refusal: str = "", chosen: bool = False
) -> None:
    canvas.panel("disabled" if refusal else "chosen" if chosen else "button", tile)
    draw_portrait(canvas, person, around((tile.centerx, tile.y + 58), 96), 0.4 if refusal else 1)
    name = Box(tile.x + 6, tile.y + 106, tile.w - 12, 54)
    canvas.name(person.title, name, 21, MUTED if refusal else INK if chosen else CREAM, "centre")
    if chosen:
        canvas.pill(INK, around((tile.right - 22, tile.y + 22), 34))
        disc(canvas, GOOD, "check", around((tile.right - 22, tile.y + 22), 30))
    canvas.target(
        f"person:{person.id}",
        tile,
        None if refusal else action,
        label=person.title,
        role="option",
        value=_("chosen") if chosen else "",
        reason=refusal,
    )


class PersonPicker(PeopleDialog):
    """`accept` gets a person, or None for a guest, once the picker has closed. `taken` are ids."""

    def __init__(
        self,
        stage: Stage,
        accept: Callable[[Person | None], object],
        taken: Collection[int] = (),
        children_only: bool = False,
    ) -> None:
        family = stage.store(Family)
        super().__init__(stage, family.children if children_only else family.people)
        self._accept = accept
        self._taken = taken
        self._children_only = children_only

    def enter(self) -> None:
        if self.newcomer:
            self._choose(self.newcomer)

    def draw(self, canvas: Canvas) -> None:
        add, guest = self.draw_people(canvas, _("Who plays here?"))
        self.draw_add_buttons(canvas, add, self._children_only)
        label = _("A grown-up or a guest") if self._children_only else _("A guest")
        button(canvas, "guest", guest, partial(self._choose, None), label, "person")

    def draw_person(self, canvas: Canvas, person: Person, tile: Box) -> None:
        refusal = _("They already have a seat.") if person.id in self._taken else ""
        draw_tile(canvas, person, tile, partial(self._choose, person), refusal)

    def _choose(self, person: Person | None) -> None:
        self.stage.pop()
        self._accept(person)


class AvatarPicker(Dialog):
    """A child's face is the animal by which they find themselves."""

    def __init__(self, stage: Stage, person: Person) -> None:
        super().__init__(stage)
        self._person = person

    def draw(self, canvas: Canvas) -> None:
        faces, down, across = (tuple(ANIMALS), 2, 4) if self._person.is_child else (AVATARS, 3, 6)
        room = self.frame(canvas, 860, 110 + 130 * down, _("Choose a face"))
        for number, (face, cell) in enumerate(zip(faces, grid(room, down, across), strict=True), 1):
            choose = self.stage.closer(self.stage.store(Family).set_face, self._person.id, face)
            label = _(ANIMALS[face]) if face in ANIMALS else _("Portrait {number}").format(number=number)
            canvas.picture(f"avatars/{face}", around(cell.center, 114))
            canvas.target(f"face:{face}", around(cell.center, 114), choose, label=label, role="option")
