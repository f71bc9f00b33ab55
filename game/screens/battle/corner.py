"""Gem Battle's part of the parents' corner."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from game.i18n import N_, _
from game.screens.battle.blue_deck import Sitting
from game.screens.children.sections import Option
from game.screens.common.setting_controls import OFF_ON
from game.storage.battle_settings import battle_settings
from game.ui.stage import Stage

_LENGTHS = {False: N_("The whole deck"), True: N_("Five rounds")}
_BLUE_DECK = {"play": N_("Go on with blue"), "ask": N_("Ask us"), "stop": N_("Stop and count")}
_QUESTIONS = {"tell": N_("None"), "which": N_("Growing")}
_TIES = {"screen": N_("On the screen"), "hands": N_("With real hands")}


def _option(stage: Stage, name: str, label: str, note: str, choices: Mapping[Any, str]) -> Option:
    settings = stage.store(battle_settings)
    labels = [(value, _(text)) for value, text in choices.items()]
    chosen = getattr(settings.value, name)

    def choose(value: object) -> None:
        settings.update(**{name: value})
        if name == "blue_deck":
            stage.store(Sitting).blue_deck = None

    return Option(name, label, note, labels, chosen, choose)


def length_option(stage: Stage) -> Option:
    return _option(
        stage,
        "short",
        _("Length of a game"),
        _("The whole deck takes about five minutes, five rounds about half that."),
        _LENGTHS,
    )


def options(stage: Stage) -> list[Option]:
    option = partial(_option, stage)
    one_sitting = _("A tap on the blue deck changes it for one sitting. After Stop, only you can turn it on.")
    return [
        length_option(stage),
        option("blue_deck", _("When yellow runs out"), one_sitting, _BLUE_DECK),
        option("green_deck", _("The green deck"), _("After blue. Most of its rounds are ties."), OFF_ON),
        option("question", _("Questions"), _("An answer never changes who wins the round."), _QUESTIONS),
        option("ties", _("Rock-paper-scissors"), _("With the computer, always on the screen."), _TIES),
    ]
