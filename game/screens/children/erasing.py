"""All that the children's games keep of one child."""

from game.learning.knowledge import Knowledge
from game.storage.homes import Homes
from game.storage.little_progress import LittleProgress
from game.storage.old_progress import erase_old
from game.storage.practice import Practice
from game.ui.stage import Stage


def erase_progress(stage: Stage, child: int) -> None:
    store = stage.store
    for keeper in (store(Knowledge), store(Practice), store(LittleProgress), store(Homes)):
        keeper.erase(child)
    erase_old(stage.folder, child)
