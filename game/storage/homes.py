"""Each child's purse, and the things in their animal's home."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from operator import add
from typing import cast

from game.engine.battle.rules import BattleState
from game.engine.box import CARDS, GEMS
from game.engine.errors import RecordError
from game.engine.market.position import MarketState
from game.engine.records import parse_record
from game.modes import MODES
from game.notes import CHILDREN_SEATED, PARTY_OWED
from game.session import Session
from game.storage.document import Count, Document
from game.storage.entries import Finished
from game.storage.folder import GAMES, UNCOUNTED, Folder
from game.storage.old_progress import old_growth

Purse = tuple[Count, Count, Count, Count, Count]

LEAST_WINNINGS = 3
CHEST = "chest"
STICKER = "sticker-"


@dataclass(frozen=True)
class Belonging:
    """`x` and `y` are its middle. One that is `worn` goes back there when it is taken off.

    `state` is how a toy was left, such as a tower's height.
    """

    name: str
    place: str = CHEST
    x: Count = 0
    y: Count = 0
    worn: bool = False
    state: Count = 0


@dataclass(frozen=True)
class Quote:
    """A price that a child has been told. Once they have `tried` to pay it, they have seen the answer."""

    skill: str
    amount: Count
    piles: tuple[Count, ...]
    lying: Count = 0
    dishes: tuple[Count, ...] = ()
    guess: float = 1
    tried: bool = False


@dataclass(frozen=True)
class Home:
    """`belongings` are listed from the bottom up. A sticker is among them once it has left the chest."""

    games: Count = 0
    purse: Purse = (0, 0, 0, 0, 0)
    belongings: tuple[Belonging, ...] = ()
    stickers: Count = 0
    quotes: dict[str, Quote] = field(default_factory=dict)

    def holding(self, *changed: Belonging) -> "Home":
        names = {each.name for each in changed}
        return replace(self, belongings=(*(b for b in self.belongings if b.name not in names), *changed))


@dataclass(frozen=True)
class Stored:
    homes: dict[int, Home] = field(default_factory=dict)


def winnings(session: Session, seat: int) -> list[int]:
    """A gem for each chip of Gem Battle, or each card of Little Market. Nobody goes home with too few."""
    state = session.state
    if isinstance(state, BattleState):
        won = [gem for gem in GEMS for _chip in range(state.chips[seat][gem])]
    else:
        won = sorted(CARDS[card].bonus for card in cast("MarketState", state).seats[seat].cards)
    return won + [gem for gem in GEMS if gem not in won][: max(0, LEAST_WINNINGS - len(won))]


def _purse_after(purse: Purse, change: Callable[[int, int], int], gems: Sequence[int]) -> Purse:
    white, blue, green, red, black = (change(purse[gem], gems.count(gem)) for gem in GEMS)
    return white, blue, green, red, black


def _with(stored: Stored, child: int, changed: Callable[[Home], Home]) -> Stored:
    return Stored(stored.homes | {child: changed(stored.homes.get(child, Home()))})


def _after_game(session: Session, children: Sequence[int], stored: Stored) -> Stored:
    def paid(seat: int, home: Home) -> Home:
        return replace(
            home, games=home.games + 1, purse=_purse_after(home.purse, add, winnings(session, seat))
        )

    for seat, child in enumerate(children[: len(session.players)]):
        if child:
            stored = _with(stored, child, partial(paid, seat))
    return stored


class Homes:
    """Open it with `stage.store(Homes)`."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._document = Document(folder, "homes.json", Stored, first=self._from_albums)

    def of(self, child: int) -> Home:
        return self._document.value.homes.get(child, Home())

    def count(self, game: Finished) -> None:
        if game.session.mode.for_children and any(game.people):
            self._document.count_once(game.id, partial(_after_game, game.session, game.people))

    def quote(self, child: int, thing: str, quote: Quote) -> None:
        def quoted(home: Home) -> Home:
            return replace(home, quotes=home.quotes | {thing: quote})

        self._document.change(lambda stored: _with(stored, child, quoted))

    def buy(self, child: int, gems: Sequence[int], thing: Belonging) -> None:
        """The gems leave the purse in the same write that brings the thing."""

        def bought(home: Home) -> Home:
            if any(each.name == thing.name for each in home.belongings):
                return home
            purse = _purse_after(home.purse, lambda held, paid: max(0, held - paid), gems)
            quotes = {name: quote for name, quote in home.quotes.items() if name != thing.name}
            return replace(home, purse=purse, quotes=quotes).holding(thing)

        self._document.change(lambda stored: _with(stored, child, bought))

    def put(self, child: int, *moved: Belonging) -> None:
        self._document.change(lambda stored: _with(stored, child, lambda home: home.holding(*moved)))

    def erase(self, child: int) -> None:
        self._document.change(lambda old: Stored({c: home for c, home in old.homes.items() if c != child}))

    def _from_albums(self) -> Stored | None:
        """An album had a sticker for each game. Its meadow is now the garden."""
        old = old_growth(self._folder)
        stuck = {
            child: [
                Belonging(STICKER + name, "garden", x, y) for owner, name, x, y in old.stuck if owner == child
            ]
            for child, _count in old.albums
        }
        stored = Stored({child: Home(n, stickers=n).holding(*stuck[child]) for child, n in old.albums})
        for session in self._ended_without_a_party():
            stored = _after_game(session, [child or 0 for child in session.notes[CHILDREN_SEATED]], stored)
        return stored if stored.homes else None

    def _ended_without_a_party(self) -> Iterator[Session]:
        """The album gave its reward at the party, so these have had none, and no tally will count them."""
        for mode in (mode for mode in MODES.values() if mode.for_children):
            for name in list(self._folder.listing(GAMES, f"{mode.shelf}-"))[:1]:
                try:
                    session = Session(parse_record(self._folder.raw(name) or b""))
                except RecordError:
                    continue
                is_counted = self._folder.stamp(f"{UNCOUNTED}/{name.rpartition('/')[2]}")
                if session.state.over and session.notes[PARTY_OWED] and not is_counted:
                    yield session
