"""What a parent chooses for Gem Battle."""

from dataclasses import dataclass
from typing import Literal

from game.storage.document import Document
from game.storage.folder import Folder

GREEN_DECK, YELLOW_DECK, BLUE_DECK = 1, 2, 3

SHORT_GAME_ROUNDS = 5


@dataclass(frozen=True)
class BattleSettings:
    """With `question` at "which", the questions climb; "how-many" adds that one to each round."""

    blue_deck: Literal["ask", "play", "stop"] = "ask"
    green_deck: bool = False
    question: Literal["which", "tell", "how-many"] = "which"
    ties: Literal["screen", "hands"] = "screen"
    short: bool = False

    @property
    def decks(self) -> tuple[int, ...]:
        """The tiers that may be dealt, in order."""
        if self.blue_deck == "stop":
            return (YELLOW_DECK,)
        return (YELLOW_DECK, BLUE_DECK, GREEN_DECK) if self.green_deck else (YELLOW_DECK, BLUE_DECK)


def battle_settings(folder: Folder) -> Document[BattleSettings]:
    return Document(folder, "battle.json", BattleSettings)
