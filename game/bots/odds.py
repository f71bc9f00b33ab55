"""From what a search finds to a chance of winning for people, who slip more than the search does.

build/measure/odds.py fits the constants, and checks them on other games.
"""

from collections.abc import Sequence
from math import exp, sqrt
from operator import mul

CLASSIC_SHARPNESS = 0.9
GUILD_WEIGHTS = (-1.352, 1.488, -0.152, 1.122)


def tempered(shares: Sequence[float], sharpness: float = CLASSIC_SHARPNESS) -> tuple[float, ...]:
    """Each seat's chance in Classic, from its chance among masters."""
    odds = [share**sharpness for share in shares]
    return tuple(odd / sum(odds) for odd in odds)


def guild_signs(lead: float, rounds: float) -> tuple[float, ...]:
    """From the means of playouts: the Houses' lead at the end, and the rounds left in which to lose it."""
    spread = sqrt(1 + rounds)
    return 1, lead / spread, spread, 1 / spread


def against_guild(signs: Sequence[float], weights: Sequence[float] = GUILD_WEIGHTS) -> float:
    return 1 / (1 + exp(-max(-20, sum(map(mul, weights, signs)))))
