"""The move of a thinking bot. All four use one network, and two of them search with it."""

from math import ceil, sqrt
from random import Random

from game.bots.brain import network
from game.bots.brain.last_round import sure_win
from game.bots.brain.moves import as_move, unfinished
from game.bots.brain.tree import Search
from game.bots.brain.worlds import World, act, guesses
from game.bots.plans import choose_tile
from game.engine.deals import pick
from game.engine.market import legality
from game.engine.market.position import MarketState
from game.engine.moves import Move

VISITS = {"strong": 0, "veteran": 0, "expert": 4, "master": 9000}
"""The positions that each may look at beyond the present one."""
_MOST_TOGETHER = 4000  # A visit costs more against the Guild, and a move should take under a second.

# A move that looks worse than this, beside the best, does not occur to a bot that plays by eye.
_PLAUSIBLE = {"strong": 0.022, "veteran": 0.15}
_PLAUSIBLE_TOGETHER = {"strong": 0.4, "veteran": 0.7}  # A partner slips less.


def choose(level: str, view: MarketState, rng: Random, effort: float = 1) -> Move:
    if view.pending in ("noble", "city"):
        return choose_tile(view)
    if view.pending == "act" and (win := sure_win(view)):
        return win
    visits = ceil(VISITS[level] * effort)
    visits = min(visits, _MOST_TOGETHER) if view.has_guild else visits
    worlds = guesses(view, rng)
    actions = []
    board = worlds[0].board
    share = max(1, legality.excess(view) * (view.pending == "return"))
    plausible = (_PLAUSIBLE_TOGETHER if view.has_guild else _PLAUSIBLE).get(level, 1)
    while True:
        actions.append(
            _searched(worlds, -(-visits // share)) if visits else _by_eye(worlds[0], rng, plausible)
        )
        worlds = [act(world, actions[-1], 0) for world in worlds]
        if not unfinished(actions[-1], worlds[0].board):
            return as_move(board, actions)


def _searched(worlds: list[World], visits: int) -> int:
    search = Search(worlds)
    search.run(visits if search.choices > 1 else 1)
    return search.ranked()[0].action


def _by_eye(world: World, rng: Random, plausible: float) -> int:
    """One of the actions that look good: the better it looks, the likelier. So a slip is a plausible one."""
    priors = network.judge([world.board]).priors[0].tolist()
    least = max(priors) * plausible
    lots = [round(100 * sqrt(prior)) * (prior >= least) for prior in priors]
    return pick(rng, [action for action, count in enumerate(lots) for _ in range(count)])
