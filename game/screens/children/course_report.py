"""A child's way through a course of skills, as the parents' corner shows it."""

from collections.abc import Sequence
from functools import partial

from game.art.palette import CREAM, GOLD, GOOD, MUTED
from game.i18n import N_, _
from game.learning.courses import Course
from game.learning.history import History, Week
from game.learning.knowledge import Knowledge
from game.learning.questions import BY_EYE
from game.learning.report import Verdict, mix_ups, trend, verdict
from game.screens.children.roles import role_title
from game.screens.children.seating import Member
from game.screens.children.sections import Option, Report, Score
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, columns, inset
from game.ui.stage import Stage

_GROWING = -1
_COLOURS = {Verdict.KNOWN: GOOD, Verdict.PROMISING: CREAM, Verdict.ASSUMED: CREAM}
_SENTENCES = {
    "pinned": N_("The questions for {name} stay at “{level}” until you let them grow again."),
    "done": N_("{name} has shown every one of these skills, and now gets a mixture."),
    "hard": N_("{name} finds “{level}” hard for now. That is fine: it comes with play."),
    "learning": N_("{name} is learning “{level}”."),
}


def course_report(course: Course, stage: Stage, child: int) -> Report:
    knowledge = stage.store(Knowledge)
    rung, skills = knowledge.rung(child, course), course.levels + course.beside
    histories = [knowledge.history(child, skill.name) for skill in skills]
    levels, current = histories[: len(course.levels)], course.levels[rung.level]
    done = all(history.trace.standing == "known" for history in levels)
    moods = {"pinned": rung.pinned, "done": done, "hard": levels[rung.level].struggling}
    mood = next((mood for mood, applies in moods.items() if applies), "learning")
    sentence = _(_SENTENCES[mood]).format(name=role_title(stage, Member("", child)), level=_(current.title))
    choices = [(_GROWING, _("Level: grows with the child"))]
    choices += [
        (n, _("Pinned: {level}").format(level=_(skill.title))) for n, skill in enumerate(course.levels)
    ]

    def pin(level: int) -> None:
        knowledge.pin(child, course, None if level == _GROWING else level)

    titles = {skill.name: _(skill.title) for skill in skills}
    missed = [
        (
            _("{skill}, at {smaller}")
            if pair.smaller == pair.bigger
            else _("{skill}, with {smaller} and {bigger}")
        ).format(skill=titles[skill].rstrip("?").lstrip("¿"), smaller=pair.smaller, bigger=pair.bigger)
        for skill, pair in mix_ups(levels)
    ]
    return Report(
        sentence,
        [_score(titles[history.skill], history) for history in histories],
        Option("level", "", "", choices, rung.level if rung.pinned else _GROWING, pin),
        partial(_draw_side, trend(levels), missed, _(current.at_home)),
    )


def _score(title: str, history: History) -> Score:
    judged = verdict(history)
    words = _("Just for practice") if history.skill in BY_EYE else _(judged.value)
    return Score(title, history.right, history.asked, words, _COLOURS.get(judged, MUTED))


def _draw_side(weeks: Sequence[Week], missed: Sequence[str], at_home: str, canvas: Canvas, area: Box) -> None:
    def section(top: float, title: str, words: str = "") -> None:
        canvas.text(title, Box(area.x, area.y + top, area.w, 24), 17, GOLD, "bold", "left")
        canvas.text(words, Box(area.x, area.y + top + 24, area.w, 46), 16, align="left", valign="top")

    section(0, _("By week: green is more than luck"))
    chart = Box(area.x, area.y + 26, area.w, 108)
    canvas.panel("well", chart)
    for week, cell in zip(weeks, columns(inset(chart, 8, 6), 8), strict=False):
        bar = Box(cell.centerx - 13, cell.y + 2, 26, cell.h - 22)
        canvas.pill(MUTED, bar, 0.1, radius=3)
        for colour, share in ((GOOD, week.right), (MUTED, min(week.right, week.by_luck))):
            if (height := bar.h * min(1, share / max(1, week.asked))) >= 1:
                canvas.pill(colour, Box(bar.x, bar.bottom - height, bar.w, height), radius=3)
        date = _("{month}/{day}").format(month=week.monday.month, day=week.monday.day)
        canvas.text(date, around((cell.centerx, cell.bottom - 9), cell.w, 20), 13, MUTED)
    section(140, _("Often missed"), "\n".join(missed) or _("Nothing stands out."))
    section(212, _("Try with the real box"), at_home)
