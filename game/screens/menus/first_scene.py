"""Which screen the app opens on."""

from game.screens.children.home import ChildrensHome
from game.screens.menus.home import Home
from game.storage.child_lock import ChildLock
from game.ui.stage import Scene, Stage


def first_scene(stage: Stage) -> Scene:
    return ChildrensHome(stage, Home) if stage.store(ChildLock).on else Home(stage)
