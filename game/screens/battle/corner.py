"""Gem Battle's part of the parents' corner."""

from collections.abc import Mapping
from typing import Any

from game.i18n import N_, _
from game.learning.levels import BESIDE_THE_LADDER, LEVELS, level_of
from game.screens.children.roles import role_title
from game.screens.children.seating import Member
from game.screens.children.sections import Option, Report
from game.screens.common.setting_controls import OFF_ON
from game.storage.battle_settings import battle_settings
from game.storage.progress import Progress
from game.ui.stage import Stage

_LENGTHS = {False: N_("The whole deck"), True: N_("Five rounds")}
_BLUE_DECK = {"play": N_("Go on with blue"), "ask": N_("Ask us"), "stop": N_("Stop and count")}
_QUESTIONS = {"tell": N_("None"), "which": N_("Growing"), "how-many": N_("Also how many more")}
_TIES = {"screen": N_("On the screen"), "hands": N_("With real hands")}
_GROWING = -1


def _option(stage: Stage, name: str, label: str, note: str, choices: Mapping[Any, str]) -> Option:
    settings = stage.store(battle_settings)
    labels = [(value, _(text)) for value, text in choices.items()]
    chosen = getattr(settings.value, name)
    return Option(name, label, note, labels, chosen, lambda value: settings.update(**{name: value}))


def length_option(stage: Stage) -> Option:
    return _option(stage, "short", _("Length of a game"), _("Five rounds take a minute or two."), _LENGTHS)


def options(stage: Stage) -> list[Option]:
    return [
        length_option(stage),
        _option(stage, "blue_deck", _("When yellow runs out"), _("Blue cards show 3, 4 and 5."), _BLUE_DECK),
        _option(
            stage, "green_deck", _("The green deck"), _("After blue. Most of its rounds are ties."), OFF_ON
        ),
        _option(
            stage, "question", _("Questions"), _("An answer never changes who wins the round."), _QUESTIONS
        ),
        _option(
            stage, "ties", _("Rock-paper-scissors"), _("With the computer, always on the screen."), _TIES
        ),
    ]


def report(stage: Stage, child: int) -> Report:
    progress = stage.store(Progress)
    rung = progress.rung(child)
    name, skill = role_title(stage, Member("", child)), LEVELS[level_of(rung)]
    pinned = _("The questions for {name} stay at “{level}” until you let them grow again.")
    sentence = (pinned if rung.pinned else _(skill.summary)).format(name=name, level=_(skill.title))
    scores = [(_(skill.title), *progress.score(child, skill.name)) for skill in LEVELS + BESIDE_THE_LADDER]
    choices = [(_GROWING, _("Level: grows with the child"))]
    choices += [
        (index, _("Pinned: {level}").format(level=_(skill.title))) for index, skill in enumerate(LEVELS)
    ]

    def pin(level: int) -> None:
        progress.move_rung(child, lambda old: old._replace(pin=level + 1))

    return Report(
        sentence, scores, Option("level", "", "", choices, level_of(rung) if rung.pinned else _GROWING, pin)
    )
