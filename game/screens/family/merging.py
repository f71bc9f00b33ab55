"""Making one person of two entries in the family."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.screens.children.transfers import merge_people
from game.screens.family.picker import PeopleDialog, draw_tile
from game.storage.family import Family
from game.storage.people import Person
from game.ui.canvas import Canvas
from game.ui.dialogs import Question
from game.ui.geometry import Box
from game.ui.stage import Stage
from game.ui.widgets import button


def merge_partners(stage: Stage, person: Person) -> list[Person]:
    return [
        other
        for other in stage.store(Family).people
        if other.id != person.id and other.is_child == person.is_child
    ]


class MergePicker(PeopleDialog):
    """`merged` gets the person who is left, once this has closed."""

    def __init__(self, stage: Stage, gone: Person, merged: Callable[[Person], object]) -> None:
        super().__init__(stage, merge_partners(stage, gone))
        self._gone = gone
        self._merged = merged

    def draw(self, canvas: Canvas) -> None:
        note = _("If {name} is in the family twice, tap the one to keep.").format(name=self._gone.title)
        _left, cancel = self.draw_people(canvas, _("The same person as…"), note)
        button(canvas, "cancel", cancel, self.back, _("Cancel"))

    def draw_person(self, canvas: Canvas, person: Person, tile: Box) -> None:
        draw_tile(canvas, person, tile, partial(self._ask, person))

    def _ask(self, keep: Person) -> None:
        words = _(
            "{keep} gets all the games, gems and progress of {gone}, who then leaves the list for good."
        )
        words = words.format(keep=keep.title, gone=self._gone.title)
        self.stage.push(Question(self.stage, words, _("Merge"), partial(self._merge, keep)))

    def _merge(self, keep: Person) -> None:
        merge_people(self.stage, keep.id, self._gone.id)
        self.stage.pop()
        self._merged(keep)
