"""How much worse a played action was than others, by the brain's search. Importing this loads NumPy."""

from collections.abc import Sequence
from typing import NamedTuple

from game.bots.brain.analysis import best_lines, line_after
from game.engine.market.position import MarketState
from game.engine.moves import Move

_GLANCE_VISITS, _CLOSE_VISITS = 240, 300
_SHUFFLES = 3
_LEAST_COST = 0.01


class Regret(NamedTuple):
    """`ranked` are other actions, best first. `cost` is the first one's edge in the chance of winning.

    It is negative if the played action is the better. `certain`: the edge is not just luck.
    """

    ranked: list[Move]
    cost: float
    certain: bool


def glance(view: MarketState, played: Move, effort: float, seed: int) -> Regret:
    """Against the actions that a short search likes best."""
    visits = round(_GLANCE_VISITS * effort)
    lines = best_lines(view, visits, seed, but=played)
    cost = lines[0].worth - line_after(view, played, visits // 3, seed).worth if lines else 0.0
    return Regret([line.move for line in lines], cost, False)


def study(view: MarketState, played: Move, others: Sequence[Move], seed: int) -> Regret:
    """Each action gets the same search, in several shuffles. An edge is certain if all of them show it."""

    def worths(move: Move) -> list[float]:
        return [line_after(view, move, _CLOSE_VISITS, seed * _SHUFFLES + n).worth for n in range(_SHUFFLES)]

    base = worths(played)
    edges = {move: [its - own for its, own in zip(worths(move), base, strict=True)] for move in others}
    ranked = sorted(edges, key=lambda move: -sum(edges[move]))
    cost = min(1.0, max(-1.0, sum(edges[ranked[0]]) / _SHUFFLES))
    certain = abs(cost) >= _LEAST_COST and all(edge * cost > 0 for edge in edges[ranked[0]])
    return Regret(ranked, cost, certain)
