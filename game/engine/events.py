"""What happened in a move, with the reasons, so that nothing above the engine works a rule out again.

A `slot` is an index into `slots`, from 0; players count the same slots from 1.
"""

from dataclasses import dataclass
from typing import ClassVar, Literal

from game.engine.box import Chips
from game.engine.moves import Correction

Contest = Literal["round", "gem", "game"]
"""What a Gem Battle tie is about."""


class _Event:
    """These methods are shared, since `dataclass` would compile them for every class at every launch."""

    __slots__ = ()
    __match_args__: ClassVar[tuple[str, ...]]

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other._fields() == self._fields()

    def __hash__(self) -> int:
        return hash(self._fields())

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._fields())
        return f"{type(self).__name__}({fields})"

    def _fields(self) -> tuple[tuple[str, object], ...]:
        return tuple((name, getattr(self, name)) for name in self.__match_args__)


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Took(_Event):
    seat: int
    chips: Chips


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Returned(_Event):
    seat: int
    chips: Chips


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Reserved(_Event):
    """`slot` is None for the top of a deck; `gold` tells whether a gold came with the card."""

    seat: int
    card: int
    slot: int | None
    gold: bool


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Bought(_Event):
    """`slot` is None for a reserved card."""

    seat: int
    card: int
    slot: int | None
    paid: Chips


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Refilled(_Event):
    slot: int
    card: int


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class NobleVisited(_Event):
    seat: int
    noble: int


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Passed(_Event):
    seat: int


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class LastRound(_Event):
    """This seat is the first to reach the game's goal, and other seats have yet to move."""

    seat: int


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Revealed(_Event):
    """On cardboard, the card at `slot` got its name; with no slot, the one that `seat` reserved blind."""

    seat: int
    card: int
    slot: int | None


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Corrected(_Event):
    """On cardboard, the position was set to what lies on the real table. No real piece moves."""

    correction: Correction


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Resigned(_Event):
    seat: int


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class CityTaken(_Event):
    seat: int
    city: int


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class PostGained(_Event):
    """`points` is all that it scored, those of the post that counts posts included."""

    seat: int
    post: int
    points: int


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class PostActed(_Event):
    """The post gave a chip of `gem`; or, where that is gold, made the gold just paid count double."""

    seat: int
    post: int
    gem: int


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Fortified(_Event):
    """A stronghold went onto `card`, from the card `source` or from the seat's spares."""

    seat: int
    card: int
    source: int | None


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Razed(_Event):
    seat: int
    card: int
    owner: int


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class StrongholdsFreed(_Event):
    """Their card was bought or reserved, so `strongholds` of them went back to the seat."""

    seat: int
    card: int
    strongholds: int


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class ConquestDeclined(_Event):
    seat: int
    card: int


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class GuildLooked(_Event):
    """The Guild's turn begins, or with `again` its second purchase. It buys at `slot`, if at any.

    It passed over the slots in `too_dear`, and those in `outscored` for one with no fewer points.
    """

    seat: int
    too_dear: tuple[int, ...]
    slot: int | None
    outscored: tuple[int, ...] = ()
    again: bool = False


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class GuildTookEach(_Event):
    """One of each gem. `chips` includes the gold that stands in for the `empty` stacks."""

    seat: int
    chips: Chips
    empty: tuple[int, ...]


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class GuildSweptGold(_Event):
    """It holds every gem, so it takes all the gold, which may be none."""

    seat: int
    gold: int


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class GuildFlipped(_Event):
    """Flip after three. The cards in `closes` close to the Guild: all of tier 1, or only those of `gem`."""

    seat: int
    card: int
    gem: int
    points_lost: int
    closes_all: bool
    closes: frozenset[int]


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class GuildBurned(_Event):
    seat: int
    card: int
    slot: int


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Dealt(_Event):
    tier: int
    each: int
    left_in_box: int


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class CardFlipped(_Event):
    seat: int
    card: int


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class CardsCompared(_Event):
    """Every seat's card and number. `lead` is the highest number less the next, 0 in a tie."""

    cards: tuple[int, ...]
    numbers: tuple[int, ...]
    leaders: tuple[int, ...]
    lead: int


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Tied(_Event):
    seats: tuple[int, ...]
    contest: Contest


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Thrown(_Event):
    """`left` are the seats still in. `winning_sign` is None when the throw is repeated."""

    seats: tuple[int, ...]
    signs: tuple[str, ...]
    left: tuple[int, ...]
    winning_sign: str | None


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class RoundWon(_Event):
    """With `stack_empty`, the winner must choose another gem."""

    seat: int
    card: int
    gem: int
    stack_empty: bool


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class ChipWon(_Event):
    seat: int
    gem: int


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class CountBegan(_Event):
    reason: Literal["stopped", "bank-empty", "decks-played"]


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class StacksCompared(_Event):
    gem: int
    heights: tuple[int, ...]
    leaders: tuple[int, ...]


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class GemSkipped(_Event):
    """Nobody holds this gem, so nobody earns its star."""

    gem: int


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class StarWon(_Event):
    seat: int
    gem: int


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Walked(_Event):
    """On Gem Trail, where square 0 lies before the path. A walk stops at the last square."""

    seat: int
    start: int
    end: int


Ending = Literal[
    "target", "most-points", "fewest-cards", "shared", "stalemate", "tie-break", "city", "resigned", "arrived"
]


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class GameOver(_Event):
    """`all_passed` tells that the game ended because nobody could move."""

    winners: tuple[int, ...]
    reason: Ending
    all_passed: bool = False


Event = (
    Took
    | Returned
    | Reserved
    | Bought
    | Refilled
    | NobleVisited
    | Passed
    | LastRound
    | Revealed
    | Corrected
    | Resigned
    | CityTaken
    | PostGained
    | PostActed
    | Fortified
    | Razed
    | StrongholdsFreed
    | ConquestDeclined
    | GuildLooked
    | GuildTookEach
    | GuildSweptGold
    | GuildFlipped
    | GuildBurned
    | Dealt
    | CardFlipped
    | CardsCompared
    | Tied
    | Thrown
    | RoundWon
    | ChipWon
    | CountBegan
    | StacksCompared
    | GemSkipped
    | StarWon
    | Walked
    | GameOver
)
