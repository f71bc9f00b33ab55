"""The move suggested to a player who asks."""

from game.bots.play import choose_move
from game.engine.market.position import MarketState
from game.engine.moves import Move

_EFFORT = 1 / 3  # A hint should come at once.


def suggest(view: MarketState, seed: int) -> Move:
    return choose_move("master", view, seed, _EFFORT)
