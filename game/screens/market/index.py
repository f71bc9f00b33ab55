"""The screens of Classic and Guilds vs Houses, as `game.modes` names them."""

from game.notes import GUIDED
from game.screens.common.routes import Screens, begin
from game.screens.market.afterwards.ending import OpensResult
from game.screens.market.afterwards.replay import Replay
from game.screens.market.cardboard.laying_out import lay_out
from game.screens.market.cardboard.real_box import RealBox
from game.screens.market.guide.guide import Guide
from game.screens.market.module_parts import module_parts
from game.screens.market.rule_pages import CLASSIC_PAGES, GUILD_PAGES
from game.screens.market.set_up.screen import MarketSetup
from game.screens.market.table.contracts import ContractStrip
from game.screens.market.table.playing import MarketTable
from game.session import Session
from game.storage.port_games import port_of
from game.ui.stage import Stage


def market_table(stage: Stage, session: Session) -> MarketTable:
    """The table, with the parts that this game asks for."""
    parts = module_parts(session)
    if session.notes[GUIDED]:
        parts.append(Guide())
    start = lay_out if session.on_cardboard else begin
    if port_of(session):
        parts.append(ContractStrip(start))
    if session.on_cardboard:
        parts.append(RealBox())
    parts.append(OpensResult(start))
    return MarketTable(stage, session, parts)


CLASSIC_SCREENS = Screens(MarketSetup, market_table, Replay, CLASSIC_PAGES, keeps_result=True)
GUILD_SCREENS = Screens(MarketSetup, market_table, Replay, GUILD_PAGES, keeps_result=True)
