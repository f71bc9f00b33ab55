"""Weighing a child's first tries: how much better does knowing explain them than guessing?"""

from dataclasses import dataclass
from math import exp, log
from typing import Annotated

from msgspec import Meta

SLIP = 0.1
"""How often a child who knows is wrong."""
SHOWN_FROM = 190
"""A guesser's odds ever get so high in at most one of as many cases (Ville's inequality)."""
_LOST_BELOW = 4
_STRUGGLING_BELOW = 1 / 10
# Between these the odds stay, so that old answers cannot outweigh a child who has changed.
_LEAST = 1 / 20
_MOST = 1024


@dataclass(frozen=True)
class Answer:
    """A first try that nothing gave away. `guess` is how often the best habit would get it right.

    `about` holds the question's smaller and bigger number, or its one number twice.
    """

    skill: str
    correct: bool
    guess: float
    about: tuple[int, int]


@dataclass(frozen=True)
class Trace:
    """The `odds` of knowing against guessing. What is `shown` survives a few slips."""

    odds: Annotated[float, Meta(gt=0, lt=10**9)] = 1.0
    shown: bool = False

    @property
    def struggling(self) -> bool:
        return self.odds < _STRUGGLING_BELOW

    def after(self, guess: float, right: int, wrong: int) -> "Trace":
        """A question that a habit gets right as often as a child who knows weighs nothing."""
        if guess >= 1 - SLIP:
            return self
        weight = right * log((1 - SLIP) / guess) + wrong * log(SLIP / (1 - guess))
        return self.times(exp(max(-20, min(20, weight))))

    def times(self, factor: float) -> "Trace":
        odds = max(_LEAST, min(_MOST, self.odds * factor))
        return Trace(round(odds, 4), odds >= (_LOST_BELOW if self.shown else SHOWN_FROM))
