"""How fast the engine and the search's playouts run on one core."""

from math import ceil
from random import Random
from time import process_time

from game.engine import rules
from game.engine.deals import new_setup, pick
from game.engine.market import position


def measure(scale: float = 1.0) -> dict[str, float]:
    """Moves a second of processor time. It takes a few seconds, times `scale`."""
    return {
        "engine_moves_per_second": _engine_speed(ceil(300 * scale)),
        "playout_moves_per_second": _playout_speed(ceil(16 * scale)),
    }


def _engine_speed(games: int) -> float:
    """Random two-player Classic: each move is listed among the legal ones, checked and applied."""
    rng, moves, began = Random(0), 0, process_time()
    for seed in range(games):
        state = rules.start(new_setup("classic", 2, seed))
        while not state.over:
            state, _events = rules.apply(state, pick(rng, rules.legal_moves(state)))
            moves += 1
    return _per_second(moves, began)


def _playout_speed(deals: int) -> float:
    """Two-player Classic from the first move, in batches the size of the expert's, with their set-up."""
    from game.bots.expert import CLASSIC_STAGES  # Only now, as it loads NumPy.
    from game.bots.search import guesses, playouts, trials

    moves, began = 0, process_time()
    for seed in range(deals):
        view = position.view(position.lay(new_setup("classic", 2, seed)), 0)
        width, count = CLASSIC_STAGES[seed % len(CLASSIC_STAGES)]
        tried = list(trials.instincts(view))[:width]
        batch = trials.after_moves(view, tried, guesses.guess_worlds(view, count, seed))
        moves += playouts.play_out(batch, 0).moves
    return _per_second(moves, began)


def _per_second(moves: int, began: float) -> float:
    # Windows counts processor time in ticks, so a short run can seem to take none.
    return moves / max(process_time() - began, 0.001)
