"""How far the household has climbed the ladder of rivals, and what was last chosen at set-up."""

from dataclasses import dataclass
from typing import Any, Literal

from game.engine.market.rules import GUILD
from game.engine.options import Options
from game.rivals.ladder import NEAREST_TO_LEVEL, PUBLISHED, RIVALS, Rival, rival_named
from game.storage.document import Document
from game.storage.entries import Entry
from game.storage.folder import Folder
from game.storage.games import SavedGames
from game.storage.settings import Settings

_SECONDS_AT_A_TIME = 0.01
CUSTOM = "custom"
CLASSIC_TARGETS = (Options().target, 21)


@dataclass(frozen=True)
class Choices:
    """`rival` is a rival's key or CUSTOM, and `custom` holds (option, value) pairs.

    `beaten` are the rivals that earlier releases noted. Later wins are found in the games.
    """

    beaten: tuple[str, ...] = ()
    all_open: bool = False
    rival: str = ""
    custom: tuple[tuple[str, Any], ...] = ()
    classic_target: Literal[15, 21] = 15
    module: str = "none"
    spoken_instructions: bool = False

    def __post_init__(self) -> None:
        GUILD.read_options(dict(self.custom))


class Ladder:
    """Open it with `stage.store(Ladder)`. `settings` hold the level that the first release stored."""

    def __init__(self, folder: Folder) -> None:
        self.document = Document(folder, "market.json", Choices)
        self._folder = folder
        self._won: set[str] = set()
        self._asked_at: int | None = None
        self._complete = False

    def read(self) -> bool:
        """Look through the games, deleted ones too, for a part of a frame. True once all have been seen."""
        games = self._folder.store(SavedGames)
        if self._asked_at != games.changes or not self._complete:
            entries, unread = [], 0
            for deleted in (False, True):
                entries += games.entries("guild", _SECONDS_AT_A_TIME, deleted)
                unread += games.unread
            self._won = {entry.rival for entry in entries if _beats_its_rival(entry)}
            self._asked_at = games.changes
            self._complete = not unread
        return self._complete

    def last_chosen(self, settings: Settings) -> Rival | None:
        """None for a custom game."""
        key = self.document.value.rival
        if key == CUSTOM:
            return None
        return rival_named(key) or _nearest(settings)

    def custom_options(self) -> Options | None:
        stored = dict(self.document.value.custom)
        return GUILD.read_options(stored) if stored else None

    def choose(self, key: str, custom: Options | None = None) -> None:
        changes = {} if custom is None else {"custom": tuple(custom.changed().items())}
        self.document.update(rival=key, **changes)

    def is_beaten(self, rival: Rival) -> bool:
        if self._asked_at != self._folder.store(SavedGames).changes:
            self.read()
        return rival.key in self._won or rival.key in self.document.value.beaten

    def is_open(self, rival: Rival, settings: Settings) -> bool:
        """The published game and the gentler ones always are.

        So is all up to a stored level, or to the rung after the best win.
        """
        reached = [rung + 1 for rung, other in enumerate(RIVALS) if self.is_beaten(other)]
        if not self._complete and rival.key == self.document.value.rival:
            return True  # It was open when it was chosen, and the win that opened it may still be unread.
        reached += [RIVALS.index(PUBLISHED), RIVALS.index(_nearest(settings))]
        return RIVALS.index(rival) <= max(reached) or self.document.value.all_open


def _beats_its_rival(entry: Entry) -> bool:
    """A win counts for the rival that its record names, if a person played in it."""
    return entry.won and any(player.bot is None for player in entry.players)


def _nearest(settings: Settings) -> Rival:
    return rival_named(NEAREST_TO_LEVEL.get(settings.difficulty, "")) or PUBLISHED
