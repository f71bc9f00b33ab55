"""All that the games keep of one person, apart from the games themselves."""

from game.learning.knowledge import Knowledge
from game.storage.homes import Homes
from game.storage.little_progress import LittleProgress
from game.storage.old_progress import erase_old
from game.storage.practice import Practice
from game.storage.puzzle_hints import PuzzleHints
from game.ui.stage import Stage


def erase_progress(stage: Stage, child: int) -> None:
    store = stage.store
    for keeper in (
        store(Knowledge),
        store(Practice),
        store(LittleProgress),
        store(Homes),
        store(PuzzleHints),
    ):
        keeper.erase(child)
    erase_old(stage.folder, child)
