"""The page of the parents' corner that says what a child can do, names the child, and erases both."""

from functools import partial

from game.art.palette import GOLD, MUTED
from game.engine.records import MAX_NAME
from game.i18n import _
from game.screens.children.erasing import erase_progress
from game.screens.children.report_page import ReportPage, stepper
from game.screens.children.sections import Option
from game.storage.company import Company
from game.storage.family import Family
from game.storage.people import GUEST, Person
from game.ui.canvas import Canvas
from game.ui.geometry import Box, columns
from game.ui.stage import Stage
from game.ui.text_entry import TextEntry
from game.ui.widgets import button, chooser

_CHILDREN_SHOWN = 4


class ProgressPage:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._family = stage.store(Family)
        self._report = ReportPage(stage)
        self._child = next(iter(stage.store(Company).children), GUEST)
        self._erasing = False

    def draw(self, canvas: Canvas, page: Box) -> None:
        children = self._family.children
        if not children:
            canvas.text(_("No child has played yet."), page, 24, MUTED)
            return
        child = next((child for child in children if child.id == self._child), children[0])
        picker = Box(page.x, page.y, 620, 50)
        names = [(child.id, child.title) for child in children]
        if len(children) <= _CHILDREN_SHOWN:
            chooser(canvas, "child", picker, names, child.id, self._show_child)
        else:
            stepper(canvas, picker, Option("child", "", "", names, child.id, self._show_child))
        self._draw_actions(canvas, Box(picker.right + 20, page.y, page.w - picker.w - 20, 50), child)
        self._report.draw(canvas, Box(page.x, page.y + 60, page.w, page.h - 90), child.id, child.title)
        note = _("Only first tries with no hint count. Kept on this computer, and sent nowhere.")
        if self._erasing:
            note = _("Erase the name, answers and belongings of {name}?").format(name=child.title)
        canvas.text(note, Box(page.x, page.bottom - 26, page.w, 28), 18, GOLD if self._erasing else MUTED)

    def settle(self) -> None:
        """Drop an erasure that was not confirmed."""
        self._erasing = False

    def _draw_actions(self, canvas: Canvas, area: Box, child: Person) -> None:
        left, right = columns(area, 2, 8)
        if self._erasing:
            # The two swap places, so that a double tap on Erase erases nothing.
            button(canvas, "erase:yes", left, partial(self._erase, child.id), _("Yes, erase"), style="danger")
            button(canvas, "erase:no", right, self.settle, _("Keep"))
        else:
            button(canvas, "name", left, partial(self._rename, child), _("Name"), "person")
            button(canvas, "erase", right, self._ask_to_erase, _("Erase"), "trash")

    def _show_child(self, child: int) -> None:
        self._child = child
        self._erasing = False

    def _rename(self, child: Person) -> None:
        rename = partial(self._family.rename, child.id)
        self._stage.push(TextEntry(self._stage, _("Name"), child.name, MAX_NAME, rename))

    def _ask_to_erase(self) -> None:
        self._erasing = True

    def _erase(self, child: int) -> None:
        erase_progress(self._stage, child)
        self._family.remove(child)
        self._erasing = False
