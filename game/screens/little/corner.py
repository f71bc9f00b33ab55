"""Little Market's part of the parents' corner."""

from game.i18n import N_, _, ngettext
from game.screens.children.roles import role_title
from game.screens.children.seating import Member
from game.screens.children.sections import Option, Report, Score
from game.screens.little.course import TITLES
from game.storage.little_progress import STEPS, Help, LittleProgress
from game.ui.stage import Stage

_HELP = {
    Help.TOLD: N_("{name} is at “{step}”. Every tap is still explained aloud."),
    Help.SHOWN: N_("{name} is at “{step}”, and follows the glow without being told."),
    Help.ON_REQUEST: N_("{name} is at “{step}”, and finds the chips before anything glows."),
}


def options(stage: Stage) -> list[Option]:
    progress = stage.store(LittleProgress)
    choices = [(True, _("Together")), (False, _("Against each other"))]
    note = _("Together, one or two players race the little Guild.")
    return [Option("together", _("New games"), note, choices, progress.together, progress.set_together)]


def report(stage: Stage, child: int) -> Report:
    progress = stage.store(LittleProgress)
    step, name = progress.highest_step([child]), role_title(stage, Member("", child))
    sentence = _(_HELP[progress.help(child)]).format(name=name, step=_(TITLES[step]))
    choices = [(number, _("Open up to: {step}").format(step=_(TITLES[number]))) for number in STEPS]
    level = Option("level", "", "", choices, step, lambda chosen: progress.set_step(child, chosen))
    learner = progress.of(child)
    games = learner.games
    finished = ngettext("{count} game finished.", "{count} games finished.", games).format(count=games)
    label = _("Step {number}: turns without help")
    counts = zip(STEPS, learner.unaided, learner.turns, strict=True)
    scores = [Score(label.format(number=number), unaided, turns) for number, unaided, turns in counts]
    return Report(f"{sentence} {finished}", scores, level)
