"""Little Market's part of the parents' corner."""

from functools import partial

from game.i18n import _, ngettext
from game.screens.children.sections import Option
from game.screens.little.course import TITLES
from game.storage.little_progress import STEPS, LittleProgress
from game.ui.stage import Stage


def options(stage: Stage) -> list[Option]:
    progress = stage.store(LittleProgress)
    choices = [(True, _("Together")), (False, _("Against each other"))]
    note = _("Together, one or two players race the little Guild.")
    return [Option("together", _("New games"), note, choices, progress.together, progress.set_together)]


def level(stage: Stage, child: int) -> Option:
    """The glow and the voice lead through every turn, so only how much has been played is told."""
    progress = stage.store(LittleProgress)
    learner = progress.of(child)
    choices = [(number, _("Open up to: {step}").format(step=_(TITLES[number]))) for number in STEPS]
    games = learner.games
    turns = sum(learner.turns)
    finished = ngettext("{count} game finished.", "{count} games finished.", games).format(count=games)
    played = ngettext("{count} turn played.", "{count} turns played.", turns).format(count=turns)
    choose = partial(progress.set_step, child)
    return Option("level:little", _("Little Market"), f"{finished} {played}", choices, learner.step, choose)
