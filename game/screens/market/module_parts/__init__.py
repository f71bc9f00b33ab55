"""The parts that a table needs for a game's module."""

from game.screens.market.module_parts.questions import ModuleQuestions
from game.screens.market.module_parts.towers import TowerMoves
from game.screens.market.table.part import Part
from game.session import Session

_PARTS: dict[str, tuple[type[Part], ...]] = {
    "none": (),
    "cities": (ModuleQuestions,),
    "posts": (ModuleQuestions,),
    "strongholds": (ModuleQuestions, TowerMoves),
}


def module_parts(session: Session) -> list[Part]:
    return [part() for part in _PARTS[session.game.setup.options.module]]
