"""Gem Battle's screens, as `game.modes` names them."""

from functools import partial

from game.learning.courses import COMPARING
from game.screens.battle.corner import options
from game.screens.battle.replay import BattleReplay
from game.screens.battle.rule_pages import PAGES
from game.screens.battle.set_up import BattleSetup
from game.screens.battle.table import BattleTable
from game.screens.children.report_page import level_option
from game.screens.children.sections import ChildrensScreens

SCREENS = ChildrensScreens(
    BattleSetup, BattleTable, BattleReplay, PAGES, options=options, level=partial(level_option, COMPARING)
)
