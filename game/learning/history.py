"""All that is kept of a child's answers at one skill. It does not grow with the number of games."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import Enum

from game.learning.skills import SKILLS, Stretch
from game.learning.tracing import Answer, Trace
from game.storage.document import Count

_MISSES_BEFORE_HELP = 2


class Support(Enum):
    """A new question is shown once, and then done together. Only after that is it asked."""

    SHOW = 0
    GUIDE = 1
    ASK = 2


@dataclass(frozen=True)
class Pair:
    """The first tries at questions about two numbers."""

    smaller: Count
    bigger: Count
    right: Count = 0
    asked: Count = 0


@dataclass(frozen=True)
class History:
    """`traces` go by the first number of their part. `misses` are the latest, in a row.

    A skill that was `passed` under an earlier release lets the child go on, but proves nothing.
    """

    child: Count
    skill: str
    pairs: tuple[Pair, ...] = ()
    traces: dict[int, Trace] = field(default_factory=dict)
    support: Support = Support.SHOW
    misses: Count = 0
    passed: bool = False

    @property
    def right(self) -> int:
        return sum(pair.right for pair in self.pairs)

    @property
    def asked(self) -> int:
        return sum(pair.asked for pair in self.pairs)

    @property
    def struggling(self) -> bool:
        return any(trace.struggling for trace in self.traces.values())

    @property
    def reach(self) -> int:
        """The top of the highest stretch that is shown, or 0."""
        return max((each.top for each in SKILLS[self.skill].stretches if self.shows(each)), default=0)

    def trace(self, part: range) -> Trace:
        return self.traces.get(part.start, Trace())

    def odds(self, about: tuple[int, int]) -> float:
        part = SKILLS[self.skill].part_of(about)
        return 1 if part is None else self.trace(part).odds

    def shows(self, stretch: Stretch) -> bool:
        return all(self.trace(part).shown for part in stretch.parts)

    def is_open(self, about: tuple[int, int]) -> bool:
        """Whether a question about these numbers could prove something new."""
        skill = SKILLS[self.skill]
        part = skill.part_of(about)
        return any(part in stretch.parts and not self.shows(stretch) for stretch in skill.stretches)

    def weighing(self, about: tuple[int, int], guess: float, right: int, wrong: int) -> "History":
        part = SKILLS[self.skill].part_of(about)
        if part is None:
            return self
        return replace(self, traces=self.traces | {part.start: self.trace(part).after(guess, right, wrong)})

    def after(self, answer: Answer) -> "History":
        weighed = self.weighing(answer.about, answer.guess, answer.correct, not answer.correct)
        pairs = _summed([*self.pairs, Pair(*answer.about, int(answer.correct), 1)])
        misses = 0 if answer.correct else self.misses + 1
        if misses >= _MISSES_BEFORE_HELP:
            return replace(weighed, pairs=pairs, misses=0, support=Support.GUIDE)
        return replace(weighed, pairs=pairs, misses=misses)

    def undoing(self, answer: Answer, factor: float) -> "History":
        """What is shown must then stand without it."""
        pairs = _summed([*self.pairs, Pair(*answer.about, -answer.correct, -1)])
        history = replace(self, pairs=tuple(pair for pair in pairs if 0 <= pair.right <= pair.asked > 0))
        part = SKILLS[self.skill].part_of(answer.about)
        if part is None:
            return history
        return replace(
            history, traces=self.traces | {part.start: Trace(self.trace(part).odds).times(1 / factor)}
        )

    def after_help(self) -> "History":
        return replace(self, support=Support.GUIDE if self.support is Support.SHOW else Support.ASK)

    def merged(self, other: "History") -> "History":
        """Both turn out to be one child's."""
        traces = dict(self.traces)
        for part, trace in other.traces.items():
            own = traces.get(part, Trace())
            traces[part] = replace(own, shown=own.shown or trace.shown).times(trace.odds)
        return replace(
            self,
            pairs=_summed([*self.pairs, *other.pairs]),
            traces=traces,
            support=Support(max(self.support.value, other.support.value)),
            passed=self.passed or other.passed,
        )


Histories = Callable[[str], History]
"""One child's, by the name of the skill."""


def _summed(pairs: Iterable[Pair]) -> tuple[Pair, ...]:
    totals: dict[tuple[int, int], Pair] = {}
    for pair in pairs:
        about = (pair.smaller, pair.bigger)
        before = totals.get(about, Pair(*about))
        totals[about] = Pair(*about, before.right + pair.right, before.asked + pair.asked)
    return tuple(totals.values())
