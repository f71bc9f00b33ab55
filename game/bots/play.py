"""The one way to ask a bot for a move in Classic or Guilds vs Houses."""

from random import Random

from game.bots import easy, normal
from game.bots.contracts import steering
from game.engine import rules
from game.engine.box import CARDS
from game.engine.deals import pick
from game.engine.market.position import MarketState
from game.engine.moves import Buy, Move
from game.errors import game_is_over
from game.voyage.logbook import Logbook

LEVELS = ("random", "easy", "normal", "strong", "veteran", "expert", "master")
THOUGHTFUL = ("strong", "veteran", "expert", "master")
"""The levels that load NumPy or take their time, and so think outside the window's process."""
PATIENCE = 80
"""The rounds after which a game counts as stuck. A usual one takes 25 to 40."""


def choose_move(
    level: str, view: MarketState, seed: int, effort: float = 1, log: Logbook | None = None
) -> Move:
    """The move of the seat on turn. The same arguments give the same move on every machine.

    `effort` is the part of its budget that a thinking bot spends. With a `log`, it plays for the contracts.
    """
    if level not in LEVELS:
        raise ValueError(f"no bot has the level {level!r}")
    if view.over:
        raise game_is_over()
    if view.pending == "reveal":
        raise ValueError("only the people at the table can name a card")
    rng = Random(seed)
    if level == "random":
        return pick(rng, rules.legal_moves(view))
    if view.round > PATIENCE:
        return _hurried_move(view, rng)
    steer = steering(view, log)
    if level in THOUGHTFUL:
        from game.bots.brain import player  # Only now, as it loads NumPy.

        return player.choose(level, view, rng, effort, steer)
    return easy.choose(view, rng, steer) if level == "easy" else normal.choose(view, rng, steer)


def _hurried_move(view: MarketState, rng: Random) -> Move:
    """Buy if possible, or else anything: chance breaks a loop of taking and returning the same chips."""
    moves = rules.legal_moves(view)
    buys = [move for move in moves if isinstance(move, Buy)]
    return max(buys, key=lambda buy: CARDS[buy.card].points) if buys else pick(rng, moves)
