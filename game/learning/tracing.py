"""What a child knows, judged from their first tries by Bayesian knowledge tracing."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

Standing = Literal["learning", "assumed", "known"]
"""An `assumed` skill lets the child go on, but has not been shown in a way that rules out luck."""

SLIP = 0.1
"""How often a child who knows is wrong."""
_AT_FIRST, _LEARNING = 0.2, 0.003
_KNOWN_FROM, _DOUBTED_BELOW, _LOST_BELOW, _SUREST = 0.98, 0.5, 0.02, 0.9999
_REPEAT = 0.8


@dataclass(frozen=True)
class Answer:
    """A first try. `guess` is the chance of being right by luck, such as 1/3 among three choices.

    `about` holds the question's smaller and bigger number, or its one number twice. `expected` is the right
    answer, where a child could give the same one every time.
    """

    skill: str
    correct: bool
    guess: float
    about: tuple[int, int]
    expected: int | None = None


@dataclass(frozen=True)
class Trace:
    """`belief` is the probability that the child knows the skill."""

    belief: Annotated[float, Meta(ge=0, le=1)] = _AT_FIRST
    standing: Standing = "learning"
    last_expected: int | None = None


ASSUMED = Trace(0.9, "assumed")


def luck(trace: Trace, answer: Answer) -> float:
    """The question's chance of a guess. It is high when a mere habit would do: the same answer again."""
    repeats = answer.expected is not None and answer.expected == trace.last_expected
    return max(answer.guess, _REPEAT) if repeats else answer.guess


def traced(trace: Trace, answer: Answer) -> Trace:
    """A skill is hard to gain and hard to lose, so that a few slips do not send a child back."""
    guess = luck(trace, answer)
    if guess >= 1 - SLIP:
        return trace
    if_known, if_not = (1 - SLIP, guess) if answer.correct else (SLIP, 1 - guess)
    belief = trace.belief * if_known / (trace.belief * if_known + (1 - trace.belief) * if_not)
    belief = min(_SUREST, belief + (1 - belief) * _LEARNING)
    standing = "known" if belief >= _KNOWN_FROM else trace.standing
    if standing != "learning" and belief < _DOUBTED_BELOW:
        standing = "learning" if belief < _LOST_BELOW else "assumed"
    return Trace(round(belief, 6), standing, answer.expected)
