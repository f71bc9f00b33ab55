"""How fast the engine and the bots' search run on one core."""

from math import ceil
from random import Random
from time import process_time

from game.engine import rules
from game.engine.deals import new_setup, pick
from game.engine.market import position


def measure(scale: float = 1.0) -> dict[str, float]:
    """Steps a second of processor time. It takes a few seconds, times `scale`."""
    return {
        "engine_moves_per_second": _engine_speed(ceil(300 * scale)),
        "search_visits_per_second": _search_speed(ceil(9000 * scale)),
    }


def _engine_speed(games: int) -> float:
    """Random two-player Classic: each move is listed among the legal ones, checked and applied."""
    rng = Random(0)
    moves = 0
    began = process_time()
    for seed in range(games):
        state = rules.start(new_setup("classic", 2, seed))
        while not state.over:
            state, _events = rules.apply(state, pick(rng, rules.legal_moves(state)))
            moves += 1
    return _per_second(moves, began)


def _search_speed(visits: int) -> float:
    """The first move of two-player Classic, and of two Houses."""
    from game.bots.brain import tree, worlds  # Only now, as they load NumPy.

    made = 0
    began = process_time()
    for mode in ("classic", "guild"):
        search = tree.Search([worlds.guess(position.lay(new_setup(mode, 2, 0)), Random(0))])
        search.run(visits)
        made += search.root.visits
    return _per_second(made, began)


def _per_second(moves: int, began: float) -> float:
    # Windows counts processor time in ticks, so a short run can seem to take none.
    return moves / max(process_time() - began, 0.001)
