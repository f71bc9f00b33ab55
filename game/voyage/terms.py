"""What a contract is made of: a reading of each move, and the terms that the reading must meet."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import Literal, NamedTuple, TypeVar

from game.engine.events import Event
from game.engine.market.position import MarketState, Seat
from game.engine.options import Options
from game.i18n import _

E = TypeVar("E")


class Status(Enum):
    OPEN = "open"
    KEPT = "kept"
    BROKEN = "broken"


class Deed(NamedTuple):
    """One move, with the Guild's turn if that followed, as everyone at the table saw it.

    `earlier` has the events of all the moves before it, each with its round.
    """

    before: MarketState
    events: tuple[Event, ...]
    after: MarketState
    earlier: tuple[tuple[int, Event], ...]

    @property
    def houses(self) -> tuple[Seat, ...]:
        return self.after.seats[:-1]

    @property
    def guild(self) -> Seat:
        return self.after.seats[-1]

    def by_houses(self, kind: type[E]) -> list[E]:
        guild = self.after.players
        return [e for e in self.events if isinstance(e, kind) and getattr(e, "seat", guild) != guild]


Reading = Callable[[Deed, int], int]
"""From a move and the count before it to the count after it."""
Figure = Callable[[int, Options], int]
"""From the number of Houses and the rival's rules to the figure in a contract's sentence."""


@dataclass(frozen=True)
class Contract:
    """The count must reach the figure (`least`), never pass it (`most`), or end on it (`exactly`).

    `sentence` may name the {figure} and the {round} by which it is due, and `title` is short enough for the
    strip. A single House gets the contract `alone` in the place of one that needs partners
    or a longer game. `price` is how
    hard it is. It is never drawn with another of its `topic`, or against a rival that it `shuns`.
    To the bots, each `step` of a count that must be reached is worth so many points, and `lean` tells in
    points how well a position suits it beyond what the count shows.
    """

    key: str
    title: str
    sentence: str
    terms: Literal["least", "most", "exactly"]
    figure_for: Figure
    read: Reading
    price: int
    topic: str
    by_round: int | None = None
    alone: str = ""
    shuns: tuple[str, ...] = ()
    step: float = 3
    lean: Callable[[MarketState], float] | None = None

    @property
    def picture(self) -> str:
        return f"contracts/{self.key}"

    def text(self, houses: int, options: Options) -> str:
        return _(self.sentence).format(figure=self.figure_for(houses, options), round=self.by_round)

    def counted(self, deed: Deed, count: int) -> int:
        is_late = self.by_round is not None and deed.before.round > self.by_round
        return count if is_late else self.read(deed, count)

    def status(self, count: int, state: MarketState) -> Status:
        figure = self.figure_for(state.players, state.options)
        if self.terms == "least":
            if count >= figure:
                return Status.KEPT
            is_late = self.by_round is not None and state.round > self.by_round
            return Status.BROKEN if is_late or state.over else Status.OPEN
        if count > figure:
            return Status.BROKEN
        if not state.over:
            return Status.OPEN
        return Status.KEPT if self.terms == "most" or count == figure else Status.BROKEN
