"""The entries of the saved games, for a screen that stays alive while many are read for the first time."""

from game.i18n import ngettext
from game.storage.entries import Entry
from game.storage.games import SavedGames

_SECONDS_AT_A_TIME = 0.1


class Shelf:
    def __init__(self, games: SavedGames, mode: str = "*", solo: bool = False) -> None:
        self._games = games
        self._mode = mode
        self._solo = solo
        self.entries: list[Entry] = []
        self.unread = 0

    def read(self, deleted: bool = False) -> None:
        """Call it again at each frame while some are `unread`."""
        self.entries = self._games.entries(self._mode, _SECONDS_AT_A_TIME, deleted, self._solo)
        self.unread = self._games.unread

    @property
    def progress(self) -> str:
        words = ngettext("Reading {count} older game…", "Reading {count} older games…", self.unread)
        return words.format(count=self.unread) if self.unread else ""
