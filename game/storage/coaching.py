"""What reviews have found: each reviewed game's figures, and the mistakes that are still to be solved.

They are kept by game and seat. Whose they are follows from the game, so they go wherever its credit goes.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, NamedTuple

from msgspec import Meta

from game.storage.document import Count, Document
from game.storage.entries import Entry
from game.storage.folder import Folder

MOST_GAMES = 1000
"""Beyond these, the games that were reviewed first are forgotten."""

SeatedIds = Callable[[Entry], Sequence[int]]


@dataclass(frozen=True)
class Mistake:
    """The `seat` made it after `index` moves. `better` is in the records' notation."""

    seat: Count
    index: Count
    better: str


@dataclass(frozen=True)
class ReviewedGame:
    costs: tuple[Annotated[float, Meta(ge=0, le=1000)] | None, ...] = ()
    unsolved: tuple[Mistake, ...] = ()


@dataclass(frozen=True)
class ReviewedGames:
    """By the name of the game's file."""

    games: dict[str, ReviewedGame] = field(default_factory=dict)


class DueMistake(NamedTuple):
    game: str
    mistake: Mistake


class Coaching:
    def __init__(self, folder: Folder) -> None:
        self._document = Document(folder, "coaching.json", ReviewedGames)

    @property
    def has_unsolved(self) -> bool:
        return any(game.unsolved for game in self._document.value.games.values())

    def note_costs(self, game: str, costs: Sequence[float | None]) -> None:
        rounded = tuple(None if cost is None else round(cost, 3) for cost in costs)
        self._edit(game, lambda old: replace(old, costs=rounded))

    def keep(self, game: str, mistake: Mistake) -> bool:
        """Whether it was not among the unsolved yet."""
        is_new = mistake not in self._document.value.games.get(game, ReviewedGame()).unsolved
        self._edit(game, lambda old: replace(old, unsolved=(*_without(old, mistake), mistake)))
        return is_new

    def drop(self, game: str, mistake: Mistake) -> None:
        self._edit(game, lambda old: replace(old, unsolved=_without(old, mistake)))

    def costs_of(self, person: int, entries: Iterable[Entry], ids_of: SeatedIds) -> list[float]:
        """The person's figure in each of these games that has been reviewed, the oldest first."""
        return [
            cost
            for entry, reviewed in self._reviewed(entries)
            for seated, cost in zip(ids_of(entry), reviewed.costs, strict=False)
            if seated == person and cost is not None
        ]

    def due(self, people: Collection[int], entries: Iterable[Entry], ids_of: SeatedIds) -> list[DueMistake]:
        """These people's unsolved mistakes, the oldest game's first."""
        return [
            DueMistake(entry.name, mistake)
            for entry, reviewed in self._reviewed(entries)
            for mistake in reviewed.unsolved
            for seat, seated in enumerate(ids_of(entry))
            if seat == mistake.seat and seated in people and entry.players[seat].bot is None
        ]

    def _reviewed(self, entries: Iterable[Entry]) -> list[tuple[Entry, ReviewedGame]]:
        games = self._document.value.games
        found = sorted((entry for entry in entries if entry.name in games), key=lambda entry: entry.begun)
        return [(entry, games[entry.name]) for entry in found]

    def _edit(self, game: str, edited: Callable[[ReviewedGame], ReviewedGame]) -> None:
        def changed(old: ReviewedGames) -> ReviewedGames:
            games = old.games | {game: edited(old.games.get(game, ReviewedGame()))}
            return ReviewedGames(dict(list(games.items())[-MOST_GAMES:]))

        self._document.change(changed)


def _without(game: ReviewedGame, mistake: Mistake) -> tuple[Mistake, ...]:
    return tuple(other for other in game.unsolved if other.index != mistake.index)
