"""What a child has shown, for their parent: a few sentences and a number line. Its other side sets levels."""

from functools import partial
from typing import NamedTuple

from game.art.palette import CREAM, GOLD, GOOD, INK, MUTED
from game.i18n import N_, _
from game.learning.courses import PAYING, Curriculum
from game.learning.history import Histories
from game.learning.knowledge import Knowledge
from game.learning.report import first_tries, hurdle, reaches
from game.learning.skills import Strand
from game.screens.children.sections import Option, sections
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, inset, rows
from game.ui.stage import Stage
from game.ui.widgets import button
from game.words.pieces import listed

_GROWING = -1
_LAST_NUMBER = 20
_DEEDS_TOLD = 3
_LABEL_WIDTH = 250


class _Wording(NamedTuple):
    label: str
    deed: str
    at_home: str


_WORDINGS = {
    Strand.COUNTING: _Wording(
        N_("Counting things"),
        N_("counts up to {top} things"),
        N_("Ask for some chips from a heap, and for one or two more each time."),
    ),
    Strand.AMOUNTS: _Wording(
        N_("Comparing with dots"),
        N_("compares up to {top} with the help of dots"),
        N_("Lay out two rows of chips, and ask which row has more."),
    ),
    Strand.READING: _Wording(
        N_("Reading numbers"),
        N_("reads numbers up to {top}"),
        N_("Turn over a card, and ask for as many chips as its number."),
    ),
    Strand.COMPARING: _Wording(
        N_("Comparing numbers"),
        N_("compares numbers up to {top}"),
        N_("Turn over two cards, and ask which number is bigger. Check by laying chips on each."),
    ),
    Strand.SEQUENCE: _Wording(
        N_("Which comes next"),
        N_("knows which number comes next up to {top}"),
        N_("Count the stairs together, stop, and ask which number comes next."),
    ),
    Strand.COUNTING_ON: _Wording(
        N_("Counting on"),
        N_("counts on up to {top}"),
        N_("Count four chips, cover them, and add more one by one: five, six, seven."),
    ),
    Strand.DIFFERENCE: _Wording(
        N_("Steps to catch up"),
        N_("counts up to {top} steps to catch up"),
        N_("Pair off two rows of chips, and count those that have no partner."),
    ),
    Strand.NUMBER_LINE: _Wording(
        N_("Placing numbers"),
        N_("places numbers on a line up to {top}"),
        N_("Lay ten chips in a row, and ask where the seventh is before you count."),
    ),
}


def sentences(histories: Histories, name: str) -> list[str]:
    shown = reaches(histories)
    hard = hurdle(histories)
    # Whoever compares numerals can do it with dots, too.
    news = [
        each for each in shown if each is not Strand.AMOUNTS or shown[each] > shown.get(Strand.COMPARING, 0)
    ]
    best = sorted(news, key=lambda strand: -shown[strand])[:_DEEDS_TOLD]
    deeds = [_(_WORDINGS[strand].deed).format(top=shown[strand]) for strand in best]
    if deeds:
        told = [_("{name} {deeds}.").format(name=name, deeds=listed(deeds))]
    else:
        nothing = _("It is too early to say what {name} knows. It takes several games to rule out luck.")
        told = [nothing.format(name=name)]
        right, asked = first_tries(histories)
        if asked and hard is None:
            so_far = _(
                "So far {right} of {asked} first tries were right. A first bar usually takes about ten games."
            )
            told.append(so_far.format(right=right, asked=asked))
    if hard is not None:
        numbers = _("{low} to {high}").format(low=hard.low, high=hard.high)
        if hard.high - hard.low < 2:
            numbers = listed(map(str, sorted({hard.low, hard.high})))
        text = _("Still hard: “{skill}” with {numbers}. First tries that were right: {right} of {asked}.")
        label = _(_WORDINGS[hard.strand].label)
        told.append(text.format(skill=label, numbers=numbers, right=hard.right, asked=hard.asked))
    weakest = hard.strand if hard else min(Strand, key=lambda strand: shown.get(strand, 0))
    return [*told, _("Something to try at home: {idea}").format(idea=_(_WORDINGS[weakest].at_home))]


def level_option(course: Curriculum, stage: Stage, child: int) -> Option:
    knowledge = stage.store(Knowledge)
    pinned = knowledge.pinned(child, course)
    own = course.levels[course.level(knowledge.of(child))]
    choices = [(_GROWING, _("Level: grows with the child"))]
    choices += [(n, _("Pinned: {level}").format(level=_(each.title))) for n, each in enumerate(course.levels)]

    def pin(level: int) -> None:
        knowledge.pin(child, course, None if level == _GROWING else level)

    note = _("Their answers have brought them to “{level}”.").format(level=_(own.title))
    return Option(
        f"level:{course.name}", _(course.title), note, choices, _GROWING if pinned is None else pinned, pin
    )


class ReportPage:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._shows_levels = False

    def draw(self, canvas: Canvas, area: Box, child: int, name: str) -> None:
        switch = Box(area.right - 170, area.y, 170, 50)
        label = _("Report") if self._shows_levels else _("Levels")
        button(
            canvas, "levels", switch, partial(setattr, self, "_shows_levels", not self._shows_levels), label
        )
        if self._shows_levels:
            self._draw_levels(canvas, inset(area, 0, 28).move(0, 28), child)
            return
        histories = self._stage.store(Knowledge).of(child)
        first, *others = sentences(histories, name)
        canvas.text(first, Box(area.x, area.y, area.w - switch.w - 20, 58), 21, GOLD, "bold", "left")
        canvas.text("\n".join(others), Box(area.x, area.y + 60, area.w, 70), 18, align="left", valign="top")
        _draw_number_line(canvas, Box(area.x, area.y + 132, area.w, area.h - 132), reaches(histories))

    def _draw_levels(self, canvas: Canvas, area: Box, child: int) -> None:
        options = [screens.level(self._stage, child) for _mode, screens in sections() if screens.level]
        options.append(level_option(PAYING, self._stage, child))
        for option, row in zip(options, rows(area, len(options), 8), strict=True):
            canvas.text(option.label, Box(row.x, row.y, 460, 30), 21, CREAM, "bold", "left")
            note = Box(row.x, row.y + 29, 460, row.h - 29)
            canvas.text(option.note, note, 16, MUTED, align="left", valign="top")
            stepper(canvas, Box(row.x + 480, row.y + 4, row.w - 480, 52), option)


def _draw_number_line(canvas: Canvas, area: Box, shown: dict[Strand, int]) -> None:
    """A bar for each strand, which reaches as far along the line as it has been shown."""
    canvas.panel("well", area)
    left = area.x + _LABEL_WIDTH
    unit = (area.w - _LABEL_WIDTH - 30) / _LAST_NUMBER
    axis = area.bottom - 32
    canvas.pill(MUTED, Box(left, axis - 1, unit * _LAST_NUMBER, 2), radius=0)
    for number in range(_LAST_NUMBER + 1):
        x = left + number * unit
        top = area.y + 8 if number % 5 == 0 else axis - 5
        canvas.pill(MUTED, Box(x - 1, top, 2, axis - top), 0.3, radius=0)
        canvas.text(str(number), around((x, axis + 15), unit, 22), 15, CREAM if number % 5 == 0 else MUTED)
    body = Box(area.x + 16, area.y + 6, _LABEL_WIDTH - 26, axis - area.y - 12)
    for strand, row in zip(Strand, rows(body, len(Strand)), strict=True):
        top = shown.get(strand, 0)
        canvas.text(_(_WORDINGS[strand].label), row, 16, CREAM if top else MUTED, align="left")
        if top:
            canvas.pill(GOOD, Box(left, row.centery - 5, top * unit, 10))
            end = around((left + top * unit, row.centery), 32, row.h - 2)
            canvas.pill(GOOD, end)
            canvas.text(str(top), end, 15, INK, "bold")
        else:
            canvas.text(
                _("Not shown yet"), Box(left + 10, row.y, 5 * unit - 14, row.h), 15, MUTED, align="left"
            )


def stepper(canvas: Canvas, box: Box, option: Option) -> None:
    """An option with too many choices to lay side by side."""
    values = [value for value, _label in option.choices]
    index = values.index(option.chosen)
    for step, icon, x in ((-1, "back", box.x), (1, "next", box.right - 56)):
        value, label = option.choices[(index + step) % len(values)]
        arrow = Box(x, box.y, 56, box.h)
        button(canvas, f"{option.name}:{icon}", arrow, partial(option.choose, value), icon=icon, spoken=label)
    canvas.panel("well", inset(box, 62, 0))
    canvas.text(option.choices[index][1], inset(box, 70, 2), 19, CREAM, "bold")
