"""A question as bare numbers: what is offered, in which order, and what is right."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from game.learning.tracing import Answer

BY_EYE = 1.0
"""The chance of a guess where the picture gives the answer away."""


class Posed(NamedTuple):
    """`options` are the answers' values, from left to right. `about` and `guess` are as in an `Answer`."""

    skill: str
    about: tuple[int, int]
    options: tuple[int, ...]
    right: int
    guess: float

    def answered(self, correct: bool) -> Answer:
        return Answer(self.skill, correct, self.guess, self.about)


def shuffled(numbers: Iterable[int], chance: Random) -> tuple[int, ...]:
    listed = list(numbers)
    return tuple(chance.sample(listed, len(listed)))
