"""Gem Trail's screens, as `game.modes` names them."""

from game.screens.children.sections import ChildrensScreens
from game.screens.trail.replay import TrailReplay
from game.screens.trail.rule_pages import PAGES
from game.screens.trail.set_up import TrailSetup
from game.screens.trail.table import TrailTable

SCREENS = ChildrensScreens(TrailSetup, TrailTable, TrailReplay, PAGES)
