"""Each child's purse, and the things in their animal's home."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from operator import add

from game.engine.box import GEMS
from game.engine.records import parse_record
from game.errors import RecordError
from game.modes import MODES
from game.notes import CHILDREN_SEATED, PARTY_OWED
from game.session import Session
from game.storage.document import Count, Document
from game.storage.entries import Finished
from game.storage.folder import GAMES, UNCOUNTED, Folder
from game.storage.old_progress import old_growth

Purse = tuple[Count, Count, Count, Count, Count]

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
class AnimalHome:
    """`belongings` are listed from the bottom up. A sticker is among them once it has left the chest."""

    games: Count = 0
    purse: Purse = (0, 0, 0, 0, 0)
    belongings: tuple[Belonging, ...] = ()
    stickers: Count = 0
    quotes: dict[str, Quote] = field(default_factory=dict)

    def holding(self, *changed: Belonging) -> "AnimalHome":
        names = {each.name for each in changed}
        return replace(self, belongings=(*(b for b in self.belongings if b.name not in names), *changed))


@dataclass(frozen=True)
class StoredHomes:
    homes: dict[int, AnimalHome] = field(default_factory=dict)


def _purse_after(purse: Purse, change: Callable[[int, int], int], gems: Sequence[int]) -> Purse:
    white, blue, green, red, black = (change(purse[gem], gems.count(gem)) for gem in GEMS)
    return white, blue, green, red, black


def _with(stored: StoredHomes, child: int, changed: Callable[[AnimalHome], AnimalHome]) -> StoredHomes:
    return StoredHomes(stored.homes | {child: changed(stored.homes.get(child, AnimalHome()))})


def _paid(session: Session, seat: int, home: AnimalHome) -> AnimalHome:
    won = session.mode.winnings(session.state, seat)
    return replace(home, games=home.games + won.whole_game, purse=_purse_after(home.purse, add, won.gems))


def _unpaid(session: Session, seat: int, home: AnimalHome) -> AnimalHome:
    """Gems that have been spent stay spent, and nothing leaves the home."""
    won = session.mode.winnings(session.state, seat)
    purse = _purse_after(home.purse, lambda held, taken: max(0, held - taken), won.gems)
    return replace(home, games=max(0, home.games - won.whole_game), purse=purse)


def _together(home: AnimalHome, other: AnimalHome) -> AnimalHome:
    """Of a thing that both have, one is enough. What `other` wore is taken off."""
    own = {each.name for each in home.belongings}
    brought = [replace(each, worn=False) for each in other.belongings if each.name not in own]
    white, blue, green, red, black = map(add, home.purse, other.purse)
    return replace(
        home.holding(*brought),
        games=home.games + other.games,
        purse=(white, blue, green, red, black),
        stickers=max(home.stickers, other.stickers),
    )


def _after_game(session: Session, children: Sequence[int], stored: StoredHomes) -> StoredHomes:
    for seat, child in enumerate(children[: len(session.players)]):
        if child:
            stored = _with(stored, child, partial(_paid, session, seat))
    return stored


class Homes:
    """Open it with `stage.store(Homes)`."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._document = Document(folder, "homes.json", StoredHomes, first=self._from_albums)

    def of(self, child: int) -> AnimalHome:
        return self._document.value.homes.get(child, AnimalHome())

    def count(self, game: Finished) -> None:
        if game.session.mode.for_children and any(game.people):
            self._document.count_once(game.id, partial(_after_game, game.session, game.people))

    def quote(self, child: int, thing: str, quote: Quote) -> None:
        def quoted(home: AnimalHome) -> AnimalHome:
            return replace(home, quotes=home.quotes | {thing: quote})

        self._document.change(lambda stored: _with(stored, child, quoted))

    def buy(self, child: int, gems: Sequence[int], thing: Belonging) -> None:
        """The gems leave the purse in the same write that brings the thing."""

        def bought(home: AnimalHome) -> AnimalHome:
            if any(each.name == thing.name for each in home.belongings):
                return home
            purse = _purse_after(home.purse, lambda held, paid: max(0, held - paid), gems)
            quotes = {name: quote for name, quote in home.quotes.items() if name != thing.name}
            return replace(home, purse=purse, quotes=quotes).holding(thing)

        self._document.change(lambda stored: _with(stored, child, bought))

    def put(self, child: int, *moved: Belonging) -> None:
        self._document.change(lambda stored: _with(stored, child, lambda home: home.holding(*moved)))

    def change(self, child: int, changed: Callable[[AnimalHome], AnimalHome]) -> None:
        self._document.change(lambda stored: _with(stored, child, changed))

    def move(self, key: str, session: Session, seat: int, wrong: int, right: int) -> None:
        """Give a seat's winnings to another child, once for each `key`. Either may be 0, for nobody."""

        def moved(stored: StoredHomes) -> StoredHomes:
            for child, change in ((wrong, _unpaid), (right, _paid)):
                if child:
                    stored = _with(stored, child, partial(change, session, seat))
            return stored

        self._document.count_once(key, moved)

    def merge(self, keep: int, gone: int) -> None:
        def merged(stored: StoredHomes) -> StoredHomes:
            homes = dict(stored.homes)
            if other := homes.pop(gone, None):
                homes[keep] = _together(homes[keep], other) if keep in homes else other
            return StoredHomes(homes)

        self._document.change(merged)

    def erase(self, child: int) -> None:
        self._document.change(
            lambda old: StoredHomes({c: home for c, home in old.homes.items() if c != child})
        )

    def _from_albums(self) -> StoredHomes | None:
        """An album had a sticker for each game. Its meadow is now the garden."""
        old = old_growth(self._folder)
        stuck = {
            child: [
                Belonging(STICKER + name, "garden", x, y) for owner, name, x, y in old.stuck if owner == child
            ]
            for child, _count in old.albums
        }
        stored = StoredHomes(
            {child: AnimalHome(n, stickers=n).holding(*stuck[child]) for child, n in old.albums}
        )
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
