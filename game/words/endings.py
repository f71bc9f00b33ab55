"""How near a lost game was."""

from collections.abc import Sequence

from game.engine.market import legality, turns
from game.engine.market.position import MarketState
from game.i18n import _
from game.words.pieces import points_text


def how_near(state: MarketState, people: Sequence[int], names: Sequence[str]) -> str:
    """For a finished game; empty if one of the `people` won it, or if points did not decide it."""
    if not people or set(people) & set(state.winners):
        return ""
    if not state.has_guild:
        best = max(people, key=state.scores.__getitem__)
        behind = state.scores[state.winners[0]] - state.scores[best]
        words = _("{name} was {points} behind.") if behind > 0 else ""
        return words.format(name=names[best], points=points_text(behind))
    next_turn = state._replace(turn=0, pending="act")
    short = turns.points_to_go(next_turn)
    if any(turns.points_gained(next_turn, card) >= short for card in legality.affordable_cards(next_turn)):
        return _("You would have won on your very next turn.")
    return _("You were {points} short.").format(points=points_text(short))
