"""All that the children's games keep of one child."""

from collections.abc import Callable
from typing import Protocol

from game.learning.knowledge import Knowledge
from game.storage.folder import Folder
from game.storage.homes import Homes
from game.storage.little_progress import LittleProgress
from game.storage.old_progress import erase_old
from game.storage.practice import Practice
from game.ui.stage import Stage


class Keeper(Protocol):
    def has(self, child: int) -> bool: ...

    def erase(self, child: int) -> None: ...


_KEEPERS: tuple[Callable[[Folder], Keeper], ...] = (Knowledge, Practice, LittleProgress, Homes)


def has_progress(stage: Stage, child: int) -> bool:
    return any(stage.store(keeper).has(child) for keeper in _KEEPERS)


def erase_progress(stage: Stage, child: int) -> None:
    for keeper in _KEEPERS:
        stage.store(keeper).erase(child)
    erase_old(stage.folder, child)
