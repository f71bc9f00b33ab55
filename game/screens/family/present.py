"""Saying who is at the laptop, once for all the games."""

from functools import partial

from game.i18n import _
from game.screens.family.picker import PeopleDialog, draw_tile
from game.storage.company import Company
from game.storage.family import Family
from game.storage.people import Person
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.stage import Stage
from game.ui.widgets import button


class WhoIsHere(PeopleDialog):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, stage.store(Family).people)
        self._company = stage.store(Company)

    def enter(self) -> None:
        if self.newcomer:
            self._toggle(self.newcomer.id)
            self.newcomer = None
            self.list_people(self.stage.store(Family).people)
            self.pager.page = self.pager.pages - 1

    def draw(self, canvas: Canvas) -> None:
        note = _("Tick everyone who is here. Every game, puzzle and daily deal starts with them.")
        add, done = self.draw_people(canvas, _("Who is playing?"), note)
        self.draw_add_buttons(canvas, add)
        button(canvas, "done", done, self.back, _("Done"), "check", "primary", glows=True)

    def draw_person(self, canvas: Canvas, person: Person, tile: Box) -> None:
        is_here = person.id in self._company.present
        draw_tile(canvas, person, tile, partial(self._toggle, person.id), chosen=is_here)

    def _toggle(self, id_: int) -> None:
        present = self._company.present
        others = [other for other in present if other != id_]
        self._company.set_present(others if id_ in present else [*others, id_])
