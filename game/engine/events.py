"""What happened in a move, with the reasons, so that nothing above the engine works a rule out again.

A `slot` is an index into `slots`, from 0; players count the same slots from 1.
"""

from typing import Any, Literal, NamedTuple, get_args

from game.engine.box import Chips

Contest = Literal["round", "gem", "game"]
"""What a Gem Battle tie is about."""


class Took(NamedTuple):
    seat: int
    chips: Chips


class Returned(NamedTuple):
    seat: int
    chips: Chips


class Reserved(NamedTuple):
    """`slot` is None for the top of a deck; `gold` tells whether a gold came with the card."""

    seat: int
    card: int
    slot: int | None
    gold: bool


class Bought(NamedTuple):
    """`slot` is None for a reserved card."""

    seat: int
    card: int
    slot: int | None
    paid: Chips


class Refilled(NamedTuple):
    slot: int
    card: int


class NobleVisited(NamedTuple):
    seat: int
    noble: int


class Passed(NamedTuple):
    seat: int


class LastRound(NamedTuple):
    """In Classic, this seat is the first to reach the target or a city, and other seats have yet to move."""

    seat: int


class Revealed(NamedTuple):
    """On cardboard, the card at `slot` got its name; with no slot, the one that `seat` reserved blind."""

    seat: int
    card: int
    slot: int | None


class CityTaken(NamedTuple):
    seat: int
    city: int


class PostGained(NamedTuple):
    """`points` is all that it scored, those of the post that counts posts included."""

    seat: int
    post: int
    points: int


class PostActed(NamedTuple):
    """The post gave a chip of `gem`; or, where that is gold, made the gold just paid count double."""

    seat: int
    post: int
    gem: int


class Fortified(NamedTuple):
    """A stronghold went onto `card`, from the card `source` or from the seat's spares."""

    seat: int
    card: int
    source: int | None


class Razed(NamedTuple):
    seat: int
    card: int
    owner: int


class StrongholdsFreed(NamedTuple):
    """Their card was bought or reserved, so `strongholds` of them went back to the seat."""

    seat: int
    card: int
    strongholds: int


class ConquestDeclined(NamedTuple):
    seat: int
    card: int


class GuildLooked(NamedTuple):
    """The Guild's turn begins, or with `again` its second purchase. It buys at `slot`, if at any.

    It passed over the slots in `too_dear`, and those in `outscored` for one with no fewer points.
    """

    seat: int
    too_dear: tuple[int, ...]
    slot: int | None
    outscored: tuple[int, ...] = ()
    again: bool = False


class GuildTookEach(NamedTuple):
    """One of each gem. `chips` includes the gold that stands in for the `empty` stacks."""

    seat: int
    chips: Chips
    empty: tuple[int, ...]


class GuildSweptGold(NamedTuple):
    """It holds every gem, so it takes all the gold, which may be none."""

    seat: int
    gold: int


class GuildFlipped(NamedTuple):
    """Flip after three. The cards in `closes` close to the Guild: all of tier 1, or only those of `gem`."""

    seat: int
    card: int
    gem: int
    points_lost: int
    closes_all: bool
    closes: frozenset[int]


class GuildBurned(NamedTuple):
    seat: int
    card: int
    slot: int


class Dealt(NamedTuple):
    tier: int
    each: int
    left_in_box: int


class CardFlipped(NamedTuple):
    seat: int
    card: int


class CardsCompared(NamedTuple):
    """Every seat's card and number. `lead` is the highest number less the next, 0 in a tie."""

    cards: tuple[int, ...]
    numbers: tuple[int, ...]
    leaders: tuple[int, ...]
    lead: int


class Tied(NamedTuple):
    seats: tuple[int, ...]
    contest: Contest


class Thrown(NamedTuple):
    """`left` are the seats still in. `winning_sign` is None when the throw is repeated."""

    seats: tuple[int, ...]
    signs: tuple[str, ...]
    left: tuple[int, ...]
    winning_sign: str | None


class RoundWon(NamedTuple):
    """With `stack_empty`, the winner must choose another gem."""

    seat: int
    card: int
    gem: int
    stack_empty: bool


class ChipWon(NamedTuple):
    seat: int
    gem: int


class CountBegan(NamedTuple):
    reason: Literal["stopped", "bank-empty", "decks-played"]


class StacksCompared(NamedTuple):
    gem: int
    heights: tuple[int, ...]
    leaders: tuple[int, ...]


class GemSkipped(NamedTuple):
    """Nobody holds this gem, so nobody earns its star."""

    gem: int


class StarWon(NamedTuple):
    seat: int
    gem: int


Ending = Literal["target", "most-points", "fewest-cards", "shared", "stalemate", "tie-break", "city"]


class GameOver(NamedTuple):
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
    | GameOver
)


def _same(event: Any, other: Any) -> bool:
    return type(event) is type(other) and event[:] == other[:]


# Named tuples are quick to make, but those of different types would compare equal.
for _kind in get_args(Event):
    _kind.__eq__, _kind.__ne__ = _same, lambda event, other: not _same(event, other)
