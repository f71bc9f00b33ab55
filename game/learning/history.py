"""All that is kept of a child's answers at one skill. It does not grow with the number of games."""

from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import Annotated

from msgspec import Meta

from game.learning.tracing import Answer, Trace, luck, traced
from game.storage.document import Count

WEEKS_KEPT = 8
ENOUGH_TO_JUDGE = 6
_STRUGGLING_BELOW = 0.1


@dataclass(frozen=True)
class Pair:
    """The first tries at questions about two numbers."""

    smaller: Count
    bigger: Count
    right: Count = 0
    asked: Count = 0


@dataclass(frozen=True)
class Week:
    """`by_luck` is how many a guesser would have got right."""

    monday: date
    right: Count = 0
    asked: Count = 0
    by_luck: Annotated[float, Meta(ge=0, lt=10**9)] = 0.0


@dataclass(frozen=True)
class History:
    child: Count
    skill: str
    trace: Trace = field(default_factory=Trace)
    pairs: tuple[Pair, ...] = ()
    weeks: tuple[Week, ...] = ()

    @property
    def right(self) -> int:
        return sum(pair.right for pair in self.pairs)

    @property
    def asked(self) -> int:
        return sum(pair.asked for pair in self.pairs)

    @property
    def struggling(self) -> bool:
        return self.asked >= ENOUGH_TO_JUDGE and self.trace.belief < _STRUGGLING_BELOW

    def after(self, answer: Answer, day: date) -> "History":
        pairs = {(pair.smaller, pair.bigger): pair for pair in self.pairs}
        pair = pairs.get(answer.about, Pair(*answer.about))
        pairs[answer.about] = replace(pair, right=pair.right + answer.correct, asked=pair.asked + 1)
        weeks, monday = {week.monday: week for week in self.weeks}, monday_of(day)
        week = weeks.get(monday, Week(monday))
        by_luck = round(week.by_luck + luck(self.trace, answer), 3)
        weeks[monday] = Week(monday, week.right + answer.correct, week.asked + 1, by_luck)
        # The latest written stay, so a clock that was once far ahead does not crowd out today.
        kept = tuple(weeks.values())[-WEEKS_KEPT:]
        return replace(self, trace=traced(self.trace, answer), pairs=tuple(pairs.values()), weeks=kept)


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())
