"""The page of the parents' corner that says what a child can do, names the child, and erases both."""

from functools import partial

from game.art.palette import CREAM, GOLD, MUTED
from game.i18n import _
from game.learning.courses import PAYING
from game.screens.children.course_report import course_report
from game.screens.children.erasing import erase_progress
from game.screens.children.sections import Option, Report, sections
from game.storage.family import Family
from game.storage.people import Person
from game.ui.canvas import Canvas
from game.ui.geometry import Box, columns, inset, rows
from game.ui.stage import Stage
from game.ui.text_entry import TextEntry
from game.ui.widgets import button, chooser

_LONGEST_NAME = 20
_CHILDREN_SHOWN = 4


class ProgressPage:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._family = stage, stage.store(Family)
        self._child = self._game = 0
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
            _stepper(canvas, picker, Option("child", "", "", names, child.id, self._show_child))
        self._draw_actions(canvas, Box(picker.right + 20, page.y, page.w - picker.w - 20, 50), child)
        games = [(mode.title, screens.report) for mode, screens in sections()]
        games.append((PAYING.title, partial(course_report, PAYING)))
        titles = [(index, _(title)) for index, (title, _report) in enumerate(games)]
        show = partial(setattr, self, "_game")
        chooser(canvas, "report", Box(page.x, page.y + 60, 500, 46), titles, self._game, show)
        report = games[self._game][1](self._stage, child.id)
        _draw_report(canvas, Box(page.x, page.y + 60, page.w, page.h - 92), report)
        note = _("Only first tries count. Kept on this computer, and sent nowhere.")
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
        self._child, self._erasing = child, False

    def _rename(self, child: Person) -> None:
        rename = partial(self._family.rename, child.id)
        self._stage.push(TextEntry(self._stage, _("Name"), child.name, _LONGEST_NAME, rename))

    def _ask_to_erase(self) -> None:
        self._erasing = True

    def _erase(self, child: int) -> None:
        erase_progress(self._stage, child)
        self._family.remove(child)
        self._erasing = False


def _draw_report(canvas: Canvas, area: Box, report: Report) -> None:
    if report.level is not None:
        _stepper(canvas, Box(area.x + 520, area.y, area.w - 520, 46), report.level)
    canvas.text(report.sentence, Box(area.x, area.y + 50, area.w, 44), 20, GOLD, "bold", "left")
    body = Box(area.x, area.y + 98, area.w, area.h - 98)
    for score, row in zip(report.scores, rows(Box(body.topleft, (560, body.h)), 10), strict=False):
        label, count = Box(row.topleft, (280, row.h)), Box(row.x + 284, row.y, 100, row.h)
        canvas.text(score.label, label, 17, CREAM if score.asked else MUTED, align="left")
        if score.asked:
            canvas.text(
                _("{right} of {asked}").format(right=score.right, asked=score.asked), count, 16, MUTED
            )
        canvas.text(score.verdict, Box(count.right + 6, row.y, 170, row.h), 17, score.colour, "bold", "left")
    if report.side is not None:
        report.side(canvas, Box(body.x + 580, body.y, body.w - 580, body.h))


def _stepper(canvas: Canvas, box: Box, option: Option) -> None:
    values = [value for value, _label in option.choices]
    index = values.index(option.chosen)
    for step, icon, x in ((-1, "back", box.x), (1, "next", box.right - 56)):
        choose = partial(option.choose, values[(index + step) % len(values)])
        button(canvas, f"{option.name}:{icon}", Box(x, box.y, 56, box.h), choose, icon=icon)
    canvas.panel("well", inset(box, 62, 0))
    canvas.text(option.choices[index][1], inset(box, 70, 2), 19, CREAM, "bold")
