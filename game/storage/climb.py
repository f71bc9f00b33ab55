"""How far the household has climbed the ladder of rivals, and what was last chosen at set-up."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from game.engine.market.rules import GUILD
from game.engine.options import Options
from game.rivals.ladder import NEAREST_TO_LEVEL, PUBLISHED, RIVALS, Rival, rival_named
from game.storage.document import Document
from game.storage.entries import Finished
from game.storage.folder import Folder
from game.storage.settings import Settings

CUSTOM = "custom"
CLASSIC_TARGETS = (Options().target, 21)


@dataclass(frozen=True)
class Choices:
    """`rival` is a rival's key or CUSTOM, and `custom` holds (option, value) pairs."""

    beaten: tuple[str, ...] = ()
    all_open: bool = False
    rival: str = ""
    custom: tuple[tuple[str, Any], ...] = ()
    classic_target: Literal[15, 21] = 15
    module: str = "none"
    spoken_instructions: bool = False
    guild_people: tuple[int, ...] = ()
    classic_people: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        GUILD.read_options(dict(self.custom))


class Ladder:
    """Open it with `stage.store(Ladder)`. `settings` hold the level that the first release stored."""

    def __init__(self, folder: Folder) -> None:
        self.document = Document(folder, "market.json", Choices)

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
        return rival.key in self.document.value.beaten

    def is_open(self, rival: Rival, settings: Settings) -> bool:
        """The published game and the gentler ones always are.

        So is all up to a stored level, or to the rung after the best win.
        """
        reached = [rung + 1 for rung, other in enumerate(RIVALS) if self.is_beaten(other)]
        reached += [RIVALS.index(PUBLISHED), RIVALS.index(_nearest(settings))]
        return RIVALS.index(rival) <= max(reached) or self.document.value.all_open

    def count(self, game: Finished) -> None:
        """A win counts for the rival that its record names, if a person played in it."""
        entry = game.entry
        if entry.won and rival_named(entry.rival) and any(player.bot is None for player in entry.players):
            self.document.count_once(
                game.id, lambda now: replace(now, beaten=tuple(sorted({*now.beaten, entry.rival})))
            )


def _nearest(settings: Settings) -> Rival:
    return rival_named(NEAREST_TO_LEVEL.get(settings.difficulty, "")) or PUBLISHED
