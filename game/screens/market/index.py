"""The screens of Classic and Guilds vs Houses, as `game.modes` names them."""

from game.notes import GUIDED
from game.screens.common.routes import Screens
from game.screens.market.afterwards.replay import Replay
from game.screens.market.cardboard.table import CardboardTable
from game.screens.market.guide.guided_table import GuidedTable
from game.screens.market.rule_pages import CLASSIC_PAGES, GUILD_PAGES
from game.screens.market.set_up.screen import MarketSetup
from game.screens.market.table.playing import MarketTable
from game.screens.market.table.with_module import ModuleTable
from game.session import Session
from game.ui.stage import Scene, Stage


def _guild_table(stage: Stage, session: Session) -> Scene:
    if session.on_cardboard:
        return CardboardTable(stage, session)
    return (GuidedTable if session.notes[GUIDED] else MarketTable)(stage, session)


def _classic_table(stage: Stage, session: Session) -> Scene:
    return (MarketTable if session.game.setup.options.module == "none" else ModuleTable)(stage, session)


CLASSIC_SCREENS = Screens(MarketSetup, _classic_table, Replay, CLASSIC_PAGES, keeps_result=True)
GUILD_SCREENS = Screens(MarketSetup, _guild_table, Replay, GUILD_PAGES, keeps_result=True)
