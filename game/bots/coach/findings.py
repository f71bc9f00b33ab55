"""What a review finds. Margins and costs are in points, and an `index` counts the moves made before."""

from dataclasses import dataclass
from typing import Literal

from game.bots.coach.reasons import Reason
from game.engine.market.position import MarketState
from game.engine.moves import Move

LARGE_DROP = 1.5

TryVerdict = Literal["as-good", "improves", "no-better"]
"""A player's try, beside the better move and the move played."""


@dataclass(frozen=True)
class Decision:
    """A move that was played, and the position as its seat saw it."""

    index: int
    view: MarketState
    move: Move


@dataclass(frozen=True)
class ChartPoint:
    """Each player's margin at `index`, and what the `mover`'s choice and the luck then did to it.

    The luck is that of the cards `turned_up`. The last point has no mover.
    """

    index: int
    round: int
    margins: tuple[float, ...]
    mover: int | None
    choice: tuple[float, ...]
    luck: tuple[float, ...]
    turned_up: tuple[int, ...] = ()


@dataclass(frozen=True)
class Lesson:
    """The better move and the worse, each played on from `start` in one of the `courses`.

    `start` is the mover's view, so a card that turns up in a course stays hidden, and nobody uses it.
    The move played is the better one if the lesson `praises`.
    """

    index: int
    cost: float
    reason: Reason
    start: MarketState
    courses: tuple[tuple[Move, ...], tuple[Move, ...]]
    praises: bool = False

    @property
    def seat(self) -> int:
        return self.start.turn

    @property
    def better(self) -> Move:
        return self.courses[0][0]

    @property
    def worse(self) -> Move:
        return self.courses[1][0]


@dataclass(frozen=True)
class Habit:
    """The seat did it `count` times, or with so many chips. The `turns` cost `cost` together."""

    kind: str
    count: int
    turns: tuple[int, ...]
    cost: float
    text: str
    advice: str = ""


@dataclass(frozen=True)
class Diagnosis:
    """Of one seat's whole game. The costliest habit is first."""

    summary: str
    habits: tuple[Habit, ...]

    @property
    def text(self) -> str:
        return " ".join([self.summary, *(habit.text for habit in self.habits)])


@dataclass(frozen=True)
class Review:
    """`costs` has what each player's choices cost in an average turn, or None if they made none."""

    chart: tuple[ChartPoint, ...]
    costs: tuple[float | None, ...]
    diagnoses: dict[int, Diagnosis]
    lessons: tuple[Lesson, ...]
    own_turns: tuple[int, ...] = ()
    """For each player, the turns behind that figure."""
    resigned: bool = False

    def is_result(self, point: ChartPoint) -> bool:
        """Only the end of a game that was played out is a fact. Any other margin is an estimate."""
        return point.mover is None and not self.resigned

    def point_at(self, index: int) -> ChartPoint:
        """The latest at or before it. With a real box, the first comes once the cards are named."""
        return next((point for point in reversed(self.chart) if point.index <= index), self.chart[0])

    def lesson_at(self, index: int) -> Lesson | None:
        return next((lesson for lesson in self.lessons if lesson.index == index), None)

    def drops(self, seat: int) -> list[ChartPoint]:
        """Where a choice, the luck, or the two together took much from the seat's margin."""
        return [
            point
            for point, after in zip(self.chart, self.chart[1:], strict=False)
            if min(point.choice[seat], point.luck[seat], after.margins[seat] - point.margins[seat])
            <= -LARGE_DROP
        ]
