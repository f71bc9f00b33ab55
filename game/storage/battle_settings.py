"""What a parent chooses for Gem Battle."""

from dataclasses import dataclass
from typing import Any, Literal

from game.storage.document import Document
from game.storage.folder import Folder

GREEN_DECK, YELLOW_DECK, BLUE_DECK = 1, 2, 3

SHORT_GAME_ROUNDS = 5


@dataclass(frozen=True)
class BattleSettings:
    """With `question` at "tell", the voice asks nothing."""

    blue_deck: Literal["ask", "play", "stop"] = "ask"
    green_deck: bool = False
    question: Literal["which", "tell"] = "which"
    ties: Literal["screen", "hands"] = "screen"
    short: bool = False

    @property
    def decks(self) -> tuple[int, ...]:
        """The tiers that may be dealt, in order."""
        if self.blue_deck == "stop":
            return (YELLOW_DECK,)
        return (YELLOW_DECK, BLUE_DECK, GREEN_DECK) if self.green_deck else (YELLOW_DECK, BLUE_DECK)


def _without_how_many(stored: dict[str, Any]) -> dict[str, Any]:
    """Format 1 had a third kind of question."""
    was_chosen = str(stored.get("question")).strip().lower() == "how-many"
    return stored | {"question": "which"} if was_chosen else stored


def battle_settings(folder: Folder) -> Document[BattleSettings]:
    return Document(folder, "battle.json", BattleSettings, [_without_how_many])
