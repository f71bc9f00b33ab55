"""A person's results, rating and conquests. None is stored: all follow from the games."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.bots.personas import PERSONAS
from game.modes import MODES
from game.storage.entries import Entry
from game.storage.seat_owners import SeatOwners

FIRST_RATING = 1000
_FIRST_STEP, _STEP_SHRINKS_BY, _LEAST_STEP = 96, 6, 24


class Opponent(NamedTuple):
    """`key` is a rival's key, a bot's level or a person's id. It is empty or GUEST for one without a name."""

    kind: Literal["guild", "bot", "person"]
    key: str | int


@dataclass
class WinCount:
    won: int = 0
    played: int = 0


@dataclass
class Results:
    alone: WinCount = field(default_factory=WinCount)
    assisted: WinCount = field(default_factory=WinCount)

    def count(self, entry: Entry, seat: int) -> None:
        wins = self.assisted if entry.assisted else self.alone
        wins.won += entry.won_by(seat)
        wins.played += 1


@dataclass
class GameResults:
    """A game against several opponents counts once in `total`, and once against each."""

    total: Results = field(default_factory=Results)
    against: dict[Opponent, Results] = field(default_factory=dict)


@dataclass
class Profile:
    """`games` is by untranslated title. `rivals` tells of each one beaten whether it was without help."""

    games: dict[str, GameResults] = field(default_factory=dict)
    ratings: list[float] = field(default_factory=lambda: [FIRST_RATING])
    rivals: dict[str, bool] = field(default_factory=dict)
    puzzles: set[str] = field(default_factory=set)
    dailies: set[str] = field(default_factory=set)


def profile_of(person: int, entries: Iterable[Entry], owners: SeatOwners) -> Profile:
    """`entries` are newest first, as `SavedGames.entries` gives them."""
    profile = Profile()
    # Not by the file's date, which copying the folder may change, nor by a clock that may have moved.
    for entry in sorted([entry for entry in entries if entry.over][::-1], key=lambda entry: entry.begun):
        ids = owners.ids_of(entry)
        if person not in ids:
            continue
        seat = ids.index(person)
        if entry.puzzle or entry.daily:
            if entry.won:
                (profile.puzzles if entry.puzzle else profile.dailies).add(entry.puzzle or entry.daily)
            continue
        results = profile.games.setdefault(entry.title, GameResults())
        results.total.count(entry, seat)
        for opponent in dict.fromkeys(_opponents(entry, ids, seat)):
            results.against.setdefault(opponent, Results()).count(entry, seat)
        if entry.rival and entry.won:
            profile.rivals[entry.rival] = profile.rivals.get(entry.rival, False) or not entry.assisted
        _rate(profile.ratings, entry, seat)
    return profile


def _opponents(entry: Entry, ids: tuple[int, ...], seat: int) -> Iterator[Opponent]:
    if entry.has_guild:
        yield Opponent("guild", entry.rival)
        return
    for other, player in enumerate(entry.players):
        if player.bot is not None:
            yield Opponent("bot", player.bot if _has_personas(entry) and player.bot in PERSONAS else "")
        elif other != seat:
            yield Opponent("person", ids[other])


def _has_personas(entry: Entry) -> bool:
    return not MODES[entry.mode].for_children


def _rate(ratings: list[float], entry: Entry, seat: int) -> None:
    """Elo against fixed ratings. A table of several bots is a duel with each, and weighs as one game."""
    if entry.assisted or entry.has_guild or entry.module or not _has_personas(entry):
        return
    bots = {
        other: PERSONAS[player.bot] for other, player in enumerate(entry.players) if player.bot in PERSONAS
    }
    if not bots:
        return
    mine = (seat in entry.winners, entry.scores[seat])
    surprise = 0.0
    for other, bot in bots.items():
        theirs = (other in entry.winners, entry.scores[other])
        expected = 1 / (1 + 10 ** ((bot.rating - ratings[-1]) / 400))
        surprise += (0.5 if mine == theirs else mine > theirs) - expected
    step = max(_LEAST_STEP, _FIRST_STEP - _STEP_SHRINKS_BY * (len(ratings) - 1))
    ratings.append(ratings[-1] + step * surprise / len(bots))
