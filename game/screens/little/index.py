"""Little Market's screens, as `game.modes` names them."""

from dataclasses import replace

from game.screens.children.sections import ChildrensScreens
from game.screens.little.corner import level, options
from game.screens.little.replay import LittleReplay
from game.screens.little.rule_pages import PAGES
from game.screens.little.set_up import LittleSetup
from game.screens.little.table import LittleTable
from game.screens.market.index import CLASSIC_SCREENS

SCREENS = ChildrensScreens(LittleSetup, LittleTable, LittleReplay, PAGES, options=options, level=level)
FIRST_CLASSIC_SCREENS = replace(SCREENS, replay=CLASSIC_SCREENS.replay, pages=CLASSIC_SCREENS.pages)
