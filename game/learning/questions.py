"""Gem Battle's questions as bare numbers: what is offered, in which order, and what is right."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.learning.tracing import Answer

BY_EYE = ("who", "taller")
"""The longer row is the answer, so these show nothing about number."""


class Posed(NamedTuple):
    """`options` are the answers' values, from left to right."""

    skill: str
    about: tuple[int, int]
    options: tuple[int, ...]
    right: int

    def answered(self, correct: bool) -> Answer:
        if self.skill == "order":  # With the smallest card known by heart, the rest is the toss of a coin.
            return Answer(self.skill, correct, 1 / 2, self.about)
        guess = 1 if self.skill in BY_EYE else self.options.count(self.right) / len(self.options)
        return Answer(self.skill, correct, guess, self.about, int(self.right))


def pose(skill: str, numbers: Sequence[int], chance: Random) -> Posed:
    """`numbers` are those on show. Putting them in order is posed as its first step."""
    rising = sorted(set(numbers))
    low, high = rising[0], rising[-1]
    match skill:
        case "smaller":
            return Posed(skill, (low, rising[1]), tuple(numbers), low)
        case "same":
            return Posed(skill, (low, high), (True, False), low == high)
        case "how-many":
            return Posed(skill, (rising[-2], high), _near(high - rising[-2], chance), high - rising[-2])
        case "together" | "held":
            return Posed(skill, (low, high), _near(sum(numbers), chance), sum(numbers))
        case "order":
            return Posed(skill, (low, high), tuple(chance.sample(rising, len(rising))), low)
    return Posed(skill, (rising[-2], high), tuple(numbers), high)


def _near(right: int, chance: Random) -> tuple[int, ...]:
    """Shuffled, as most answers are 1, and in rising order they would nearly always be on the left."""
    lowest = max(0, right - chance.randrange(3))
    return tuple(chance.sample(range(lowest, lowest + 3), 3))
