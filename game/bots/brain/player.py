"""The move of a thinking bot. All four use one network, and two of them search with it."""

from collections.abc import Collection
from math import ceil, fsum, ldexp, sqrt
from random import Random

from game.bots import normal
from game.bots.brain import network
from game.bots.brain.last_round import sure_win
from game.bots.brain.moves import as_actions, as_move, unfinished
from game.bots.brain.tree import Search
from game.bots.brain.worlds import World, act, guesses
from game.bots.contracts import Steering, with_saving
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

_DOUBLINGS = 2  # Of how good a move looks, for each point that it gains for the contracts.
_AS_GOOD = 0.3  # Points.


def choose(
    level: str, view: MarketState, rng: Random, effort: float = 1, steer: Steering | None = None
) -> Move:
    if view.pending in ("noble", "city"):
        return choose_tile(view)
    if steer and view.pending == "return" and len(steer.best_moves) < len(legality.legal_moves(view)):
        return normal.choose(view, rng, steer)
    if view.pending == "act" and not steer and (win := sure_win(view)):
        return win
    visits = ceil(VISITS[level] * effort)
    visits = min(visits, _MOST_TOGETHER) if view.has_guild else visits
    worlds = guesses(_as_steered(view, steer) if steer else view, rng)
    allowed = _for_contracts(view, worlds[0], steer) if steer and view.pending == "act" else None
    if allowed == [] and steer:
        return normal.choose(view, rng, steer)
    actions = []
    board = worlds[0].board
    share = max(1, legality.excess(view) * (view.pending == "return"))
    plausible = (_PLAUSIBLE_TOGETHER if view.has_guild else _PLAUSIBLE).get(level, 1)
    while True:
        if visits:
            actions.append(_searched(worlds, -(-visits // share), allowed))
        else:
            actions.append(_by_eye(worlds[0], rng, plausible, allowed))
        worlds = [act(world, actions[-1], 0) for world in worlds]
        if not unfinished(actions[-1], worlds[0].board):
            return as_move(board, actions)


def _as_steered(view: MarketState, steer: Steering) -> MarketState:
    """The network knows no contract, so it is not shown the cards that it must not save for."""
    gone = tuple(card for card in view.slots if card in steer.shunned and card is not None)
    slots = tuple(None if card in gone else card for card in view.slots)
    return view._replace(slots=slots, burned=view.burned + gone)


def _for_contracts(view: MarketState, world: World, steer: Steering) -> list[int]:
    """The action that looks best with the contracts in mind, and all that do as much for them."""
    priors = network.judge([world.board]).priors[0].tolist()
    gains = {
        as_actions(world.board, move)[0]: gain
        for move, gain in with_saving(view, steer).items()
        if getattr(move, "card", None) not in steer.shunned
    }
    gains = {action: gain for action, gain in gains.items() if priors[action]}
    best = max(gains, key=lambda action: ldexp(priors[action], round(_DOUBLINGS * gains[action])), default=0)
    return [action for action, gain in gains.items() if gain >= gains[best] - _AS_GOOD]


def _searched(worlds: list[World], visits: int, allowed: Collection[int] | None) -> int:
    search = Search(worlds, allowed)
    search.run(visits if search.choices > 1 else 1)
    return search.ranked()[0].action


def _by_eye(world: World, rng: Random, plausible: float, allowed: Collection[int] | None) -> int:
    """One of the actions that look good: the better it looks, the likelier. So a slip is a plausible one."""
    priors = network.judge([world.board]).priors[0].tolist()
    if allowed is not None:
        total = fsum(priors[action] for action in allowed)
        priors = [prior / total * (action in allowed) for action, prior in enumerate(priors)]
    least = max(priors) * plausible
    lots = [round(100 * sqrt(prior)) * (prior >= least) for prior in priors]
    return pick(rng, [action for action, count in enumerate(lots) for _ in range(count)])
