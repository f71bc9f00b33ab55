"""What was last chosen at the set-up of Classic and Guilds vs Houses."""

from dataclasses import dataclass
from typing import Any, Literal

from game.engine.market.rules import GUILD
from game.engine.options import Options
from game.rivals.rules import NEAREST_TO_LEVEL, PUBLISHED, Rival, rival_named
from game.storage.document import Document
from game.storage.folder import Folder
from game.storage.settings import Settings

CUSTOM = "custom"
CLASSIC_TARGETS = (Options().target, 21)


@dataclass(frozen=True)
class Choices:
    """`rival` is a rival's key or CUSTOM, and `custom` holds (option, value) pairs.

    Only earlier releases wrote `beaten` and `all_open`. Later wins are found in the games.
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


class MarketChoices:
    """Open it with `stage.store(MarketChoices)`. `settings` hold the level that the first release stored."""

    def __init__(self, folder: Folder) -> None:
        self.document = Document(folder, "market.json", Choices)

    def last_chosen(self, settings: Settings) -> Rival | None:
        """None for a custom game."""
        key = self.document.value.rival
        if key == CUSTOM:
            return None
        return rival_named(key) or nearest_to_level(settings)

    def custom_options(self) -> Options | None:
        stored = dict(self.document.value.custom)
        return GUILD.read_options(stored) if stored else None

    def choose(self, key: str, custom: Options | None = None) -> None:
        changes = {} if custom is None else {"custom": tuple(custom.changed().items())}
        self.document.update(rival=key, **changes)


def nearest_to_level(settings: Settings) -> Rival:
    return rival_named(NEAREST_TO_LEVEL.get(settings.difficulty, "")) or PUBLISHED
