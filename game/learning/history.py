"""All that is kept of a child's answers at one skill. It does not grow with the number of games."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from game.learning.tracing import Answer, Trace, luck, traced

WEEKS_KEPT = 8


@dataclass(frozen=True)
class Pair:
    """The first tries at questions about two numbers."""

    smaller: int
    bigger: int
    right: int = 0
    asked: int = 0


@dataclass(frozen=True)
class Week:
    """`by_luck` is how many a guesser would have got right."""

    monday: str
    right: int = 0
    asked: int = 0
    by_luck: float = 0.0


@dataclass(frozen=True)
class History:
    child: int
    skill: str
    trace: Trace = Trace()
    pairs: tuple[Pair, ...] = ()
    weeks: tuple[Week, ...] = ()

    @property
    def right(self) -> int:
        return sum(pair.right for pair in self.pairs)

    @property
    def asked(self) -> int:
        return sum(pair.asked for pair in self.pairs)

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


def monday_of(day: date) -> str:
    return (day - timedelta(days=day.weekday())).isoformat()
