"""What happened in a move, with the reasons, so that nothing above the engine works a rule out again.

A `slot` is an index into `slots`, from 0; players count the same slots from 1.
"""

from dataclasses import dataclass
from typing import Literal

from game.engine.box import Chips
from game.engine.moves import Correction

Contest = Literal["round", "gem", "game"]
"""What a Gem Battle tie is about."""


@dataclass(frozen=True, slots=True)
class Took:
    seat: int
    chips: Chips


@dataclass(frozen=True, slots=True)
class Returned:
    seat: int
    chips: Chips


@dataclass(frozen=True, slots=True)
class Reserved:
    """`slot` is None for the top of a deck; `gold` tells whether a gold came with the card."""

    seat: int
    card: int
    slot: int | None
    gold: bool


@dataclass(frozen=True, slots=True)
class Bought:
    """`slot` is None for a reserved card."""

    seat: int
    card: int
    slot: int | None
    paid: Chips


@dataclass(frozen=True, slots=True)
class Refilled:
    slot: int
    card: int


@dataclass(frozen=True, slots=True)
class NobleVisited:
    seat: int
    noble: int


@dataclass(frozen=True, slots=True)
class Passed:
    seat: int


@dataclass(frozen=True, slots=True)
class LastRound:
    """This seat is the first to reach the game's goal, and other seats have yet to move."""

    seat: int


@dataclass(frozen=True, slots=True)
class Revealed:
    """On cardboard, the card at `slot` got its name; with no slot, the one that `seat` reserved blind."""

    seat: int
    card: int
    slot: int | None


@dataclass(frozen=True, slots=True)
class Corrected:
    """On cardboard, the position was set to what lies on the real table. No real piece moves."""

    correction: Correction


@dataclass(frozen=True, slots=True)
class Resigned:
    seat: int


@dataclass(frozen=True, slots=True)
class CityTaken:
    seat: int
    city: int


@dataclass(frozen=True, slots=True)
class PostGained:
    """`points` is all that it scored, those of the post that counts posts included."""

    seat: int
    post: int
    points: int


@dataclass(frozen=True, slots=True)
class PostActed:
    """The post gave a chip of `gem`; or, where that is gold, made the gold just paid count double."""

    seat: int
    post: int
    gem: int


@dataclass(frozen=True, slots=True)
class Fortified:
    """A stronghold went onto `card`, from the card `source` or from the seat's spares."""

    seat: int
    card: int
    source: int | None


@dataclass(frozen=True, slots=True)
class Razed:
    seat: int
    card: int
    owner: int


@dataclass(frozen=True, slots=True)
class StrongholdsFreed:
    """Their card was bought or reserved, so `strongholds` of them went back to the seat."""

    seat: int
    card: int
    strongholds: int


@dataclass(frozen=True, slots=True)
class ConquestDeclined:
    seat: int
    card: int


@dataclass(frozen=True, slots=True)
class GuildLooked:
    """The Guild's turn begins, or with `again` its second purchase. It buys at `slot`, if at any.

    It passed over the slots in `too_dear`, and those in `outscored` for one with no fewer points.
    """

    seat: int
    too_dear: tuple[int, ...]
    slot: int | None
    outscored: tuple[int, ...] = ()
    again: bool = False


@dataclass(frozen=True, slots=True)
class GuildTookEach:
    """One of each gem. `chips` includes the gold that stands in for the `empty` stacks."""

    seat: int
    chips: Chips
    empty: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class GuildSweptGold:
    """It holds every gem, so it takes all the gold, which may be none."""

    seat: int
    gold: int


@dataclass(frozen=True, slots=True)
class GuildFlipped:
    """Flip after three. The cards in `closes` close to the Guild: all of tier 1, or only those of `gem`."""

    seat: int
    card: int
    gem: int
    points_lost: int
    closes_all: bool
    closes: frozenset[int]


@dataclass(frozen=True, slots=True)
class GuildBurned:
    seat: int
    card: int
    slot: int


@dataclass(frozen=True, slots=True)
class Dealt:
    tier: int
    each: int
    left_in_box: int


@dataclass(frozen=True, slots=True)
class CardFlipped:
    seat: int
    card: int


@dataclass(frozen=True, slots=True)
class CardsCompared:
    """Every seat's card and number. `lead` is the highest number less the next, 0 in a tie."""

    cards: tuple[int, ...]
    numbers: tuple[int, ...]
    leaders: tuple[int, ...]
    lead: int


@dataclass(frozen=True, slots=True)
class Tied:
    seats: tuple[int, ...]
    contest: Contest


@dataclass(frozen=True, slots=True)
class Thrown:
    """`left` are the seats still in. `winning_sign` is None when the throw is repeated."""

    seats: tuple[int, ...]
    signs: tuple[str, ...]
    left: tuple[int, ...]
    winning_sign: str | None


@dataclass(frozen=True, slots=True)
class RoundWon:
    """With `stack_empty`, the winner must choose another gem."""

    seat: int
    card: int
    gem: int
    stack_empty: bool


@dataclass(frozen=True, slots=True)
class ChipWon:
    seat: int
    gem: int


@dataclass(frozen=True, slots=True)
class CountBegan:
    reason: Literal["stopped", "bank-empty", "decks-played"]


@dataclass(frozen=True, slots=True)
class StacksCompared:
    gem: int
    heights: tuple[int, ...]
    leaders: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class GemSkipped:
    """Nobody holds this gem, so nobody earns its star."""

    gem: int


@dataclass(frozen=True, slots=True)
class StarWon:
    seat: int
    gem: int


@dataclass(frozen=True, slots=True)
class Walked:
    """On Gem Trail, where square 0 lies before the path. A walk stops at the last square."""

    seat: int
    start: int
    end: int


Ending = Literal[
    "target", "most-points", "fewest-cards", "shared", "stalemate", "tie-break", "city", "resigned", "arrived"
]


@dataclass(frozen=True, slots=True)
class GameOver:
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
