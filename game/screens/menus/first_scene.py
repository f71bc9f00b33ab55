"""Which screen the app opens on. What this launch does not need is imported later, by its name."""

from pkgutil import resolve_name
from typing import cast

from game.screens.menus.home import Home
from game.storage.child_lock import ChildLock
from game.storage.transfer_log import transfer_log
from game.ui.stage import Scene, Stage


def first_scene(stage: Stage) -> Scene:
    if stage.store(transfer_log).value.unfinished:
        resolve_name("game.screens.children.transfers:finish_transfers")(stage)
    if stage.store(ChildLock).on:
        return cast("Scene", resolve_name("game.screens.children.home:ChildrensHome")(stage, Home))
    return Home(stage)
