"""The rival Guilds, easiest first. docs/voyage.md has the win rates behind the targets."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from game.engine.market import guild
from game.engine.options import Options
from game.engine.setup import Setup
from game.i18n import N_


@dataclass(frozen=True)
class Rival:
    """`targets` are the goals of 1 to 4 Houses. Texts are translated where they are shown.

    A rival with several twists puts them in one `sentence`, whose blanks are options.
    """

    key: str
    name: str
    manner: str
    targets: tuple[int, int, int, int]
    twists: Mapping[str, Any] = field(default_factory=dict)
    sentence: str = ""

    @property
    def crest(self) -> str:
        return f"crests/{self.key}"

    def options(self, houses: int) -> Options:
        return replace(guild.today(Options(self.targets[houses - 1])), **self.twists)


PUBLISHED = Rival("merchants", N_("The Old Merchants"), N_("Steady, and set in their ways."), (9, 20, 33, 41))
RIVALS = (
    Rival(
        "apprentices",
        N_("The Apprentices"),
        N_("Eager, and easily tempted by trinkets."),
        (7, 15, 24, 29),
        {"ban": "kind"},
    ),
    Rival(
        "salamanders",
        N_("The Salamanders"),
        N_("What they cannot have, nobody shall."),
        (8, 18, 29, 36),
        {"burns": True},
    ),
    PUBLISHED,
    Rival(
        "magpies",
        N_("The Magpies"),
        N_("They have eyes only for what glitters."),
        (10, 22, 33, 42),
        {"picks": "points"},
    ),
    Rival(
        "tollkeepers",
        N_("The Tollkeepers"),
        N_("They weigh your purse at every gate."),
        (9, 20, 28, 40),
        {"hand": 7},
    ),
    Rival(
        "larks",
        N_("The Larks"),
        N_("At market before you are out of bed."),
        (11, 22, 36, 44),
        {"head_start": 3},
    ),
    Rival(
        "serpents",
        N_("The Twin Serpents"),
        N_("They lie still, and then strike twice."),
        (12, 26, 38, 46),
        {"buys": 2},
    ),
    Rival(
        "crown",
        N_("The Iron Crown"),
        N_("Rich, ruthless, and not used to losing."),
        (9, 22, 36, 50),
        {"buys": 2, "head_start": 3, "hand": 8},
        N_("It starts {head_start} turns ahead, buys twice, and limits you to {hand} chips."),
    ),
)
_EARLIER_TARGETS = {
    "magpies": (11, 24, 36, 47),
    "tollkeepers": (10, 20, 32, 41),
    "larks": (12, 24, 40, 54),
    "serpents": (12, 26, 42, 60),
}
"""Stored games still have them."""
NEAREST_TO_LEVEL = {
    "gentle": "apprentices",
    "standard": "merchants",
    "hard": "tollkeepers",
    "fierce": "larks",
    "legend": "serpents",
}
"""For the five levels that the first release stored: the rival that `normal` Houses beat about as often."""


def rival_named(key: str) -> Rival | None:
    return next((rival for rival in RIVALS if rival.key == key), None)


def rival_played(key: str, setup: Setup) -> Rival | None:
    """The rival that a record names, if the game really has its rules, and a target that it has had."""
    rival = rival_named(key)
    if rival is None or setup.mode != "guild":
        return None
    versions = (rival, replace(rival, targets=_EARLIER_TARGETS.get(key, rival.targets)))
    options = replace(setup.options, cardboard=False)
    return rival if any(options == version.options(setup.players) for version in versions) else None
