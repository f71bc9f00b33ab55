"""Who has taken which port and beaten which rival. It follows from their games, and nothing is stored."""

from collections.abc import Iterable

from game.rivals.rules import PUBLISHED, RIVALS, Rival
from game.storage.entries import Entry
from game.storage.family import Family
from game.storage.folder import Folder
from game.storage.games import SavedGames
from game.storage.market_choices import MarketChoices, nearest_to_level
from game.storage.people import GUEST
from game.storage.settings import Settings
from game.voyage.passage import Crew, Passage

_SECONDS_AT_A_TIME = 0.01


def aboard(people: Iterable[int]) -> list[int]:
    """Of the people in a game, those whose voyage it is. Guests share one, while they sail by themselves."""
    seated = list(dict.fromkeys(people))
    return [person for person in seated if person != GUEST] or seated


class Voyages:
    """Open it with `stage.store(Voyages)`."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._choices = folder.store(MarketChoices).document
        self._wins: list[Entry] = []
        self._asked_at: int | None = None
        self._complete = False

    def read(self) -> bool:
        """Look through the games, deleted ones too, for a part of a frame. True once all have been seen."""
        games = self._folder.store(SavedGames)
        if self._asked_at != games.changes or not self._complete:
            entries = []
            unread = 0
            for deleted in (False, True):
                entries += games.entries("guild", _SECONDS_AT_A_TIME, deleted)
                unread += games.unread
            self._wins = [entry for entry in entries if entry.won and entry.rival and self._crew_of(entry)]
            self._asked_at = games.changes
            self._complete = not unread
        return self._complete

    def wins_of(self, person: int) -> list[Entry]:
        return [entry for entry in self._current_wins() if person in self._crew_of(entry)]

    def passage(self, person: int) -> Passage:
        """The rivals that earlier releases noted as beaten count for the whole household."""
        wins = self.wins_of(person)
        best = dict[str, int]()
        for entry in wins:
            if entry.took_port:
                best[entry.port] = min(entry.rounds, best.get(entry.port, entry.rounds))
        return Passage(best, frozenset((*(entry.rival for entry in wins), *self._choices.value.beaten)))

    def crew(self, people: Iterable[int]) -> Crew:
        return Crew([self.passage(person) for person in aboard(people) or [GUEST]])

    def is_beaten(self, rival: Rival) -> bool:
        """By anybody."""
        won = (entry.rival for entry in self._current_wins())
        return rival.key in self._choices.value.beaten or rival.key in won

    def playable_rivals(self, settings: Settings) -> tuple[Rival, ...]:
        """Without contracts: the published game, those whose water anybody has reached, and all before.

        What an earlier release had opened stays open.
        """
        stored = self._choices.value
        if stored.all_open:
            return RIVALS
        sailors = {person for entry in self._current_wins() for person in self._crew_of(entry)}
        reached = [len(self.passage(person).waters) for person in sailors]
        reached += [RIVALS.index(rival) + 1 for rival in (PUBLISHED, nearest_to_level(settings))]
        reached += [index + 2 for index, rival in enumerate(RIVALS) if rival.key in stored.beaten]
        if not self._complete:  # It was open when it was chosen, and the win that opened it may be unread.
            reached += [index + 1 for index, rival in enumerate(RIVALS) if rival.key == stored.rival]
        return RIVALS[: max(reached)]

    def _current_wins(self) -> list[Entry]:
        if self._asked_at != self._folder.store(SavedGames).changes:
            self.read()
        return self._wins

    def _crew_of(self, entry: Entry) -> list[int]:
        """Nobody, for a game of bots alone."""
        seats = zip(self._folder.store(Family).ids_of(entry), entry.players, strict=False)
        return aboard(person for person, player in seats if player.bot is None)
