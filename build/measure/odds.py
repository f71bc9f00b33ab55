"""Fit the win chart's constants (game/bots/odds.py) on some games, and check the shipped ones on others.

python -m build.measure.odds classic guild
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, product

import numpy as np

from build.measure.bots import heading, row
from game.bots import chances, odds
from game.engine import history
from game.engine.market import position
from game.engine.market.position import MarketState
from game.matches import Match, play_game
from game.rivals.ladder import RIVALS

FITTING_SEED, CHECKING_SEED = 11, 12

# The bots that play most like a family.
CLASSIC_TABLES = (
    "normal normal",
    "strong normal",
    "strong strong",
    "normal easy",
    "normal normal strong",
    "normal normal easy strong",
)
HOUSES = ("normal normal", "normal", "normal strong", "easy normal normal", "normal normal normal normal")

Samples = Iterator[tuple[list[MarketState], tuple[int, ...]]]


def sampled(matches: Sequence[Match], games: int, each: int) -> Samples:
    """For each game, about `each` views spread over it, and its winners."""
    for number, match in zip(range(games), cycle(matches), strict=False):
        outcome = play_game(match, number)
        states = history.replay(outcome.record).states
        turns = [state for state in states if isinstance(state, MarketState) and state.pending == "act"]
        step = len(turns) // each + 1
        yield [position.view(state, state.turn) for state in turns[number % step :: step]], outcome.winners


def classic_games(seed: int, games: int) -> Samples:
    return sampled(
        [Match("classic", tuple(t.split()), seed, alternate=True) for t in CLASSIC_TABLES], games, 12
    )


def guild_games(seed: int, games: int) -> Samples:
    tables = product(RIVALS, (tuple(houses.split()) for houses in HOUSES))
    matches = [Match("guild", bots, seed, rival.options(len(bots)).changed()) for rival, bots in tables]
    return sampled(matches, games, 3)


def fit_classic(games: Samples) -> str:
    seen = [(shares, winners[0]) for views, winners in games for shares in chances.among_masters(views)]

    def likelihood(sharpness: float) -> float:
        return float(
            np.log([odds.tempered(shares, sharpness)[winner] + 1e-9 for shares, winner in seen]).sum()
        )

    return f"CLASSIC_SHARPNESS = {max((step / 50 for step in range(10, 75)), key=likelihood)}"


def fit_guild(games: Samples) -> str:
    """Logistic regression, by Newton's method."""
    table = np.array(
        [(*chances.played_out(view), 0 in winners) for views, winners in games for view in views]
    )
    signs, won, weights = table[:, :-1], table[:, -1], np.zeros(table.shape[1] - 1)
    for _ in range(30):
        expected = 1 / (1 + np.exp(-signs @ weights))
        weights += np.linalg.solve(signs.T * (expected * (1 - expected)) @ signs, signs.T @ (won - expected))
    return f"GUILD_WEIGHTS = {tuple(weights.round(3).tolist())}"


def check(games: Samples) -> None:
    calls = [
        (chance, seat in winners)
        for views, winners in games
        for shares in chances.chances(views)
        for seat, chance in enumerate(shares[:1] if views[0].has_guild else shares)
    ]
    called, won = np.array(calls).T
    heading("Called", "Positions", "Mean call", "Won")
    for low in range(0, 100, 20):
        inside = np.minimum(called * 100 // 20, 4) == low // 20
        row(f"{low}-{low + 20}%", inside.sum(), f"{called[inside].mean():.0%}", f"{won[inside].mean():.0%}")


def main() -> None:
    kinds: dict[str, tuple[Callable[[int, int], Samples], Callable[[Samples], str]]] = {
        "classic": (classic_games, fit_classic),
        "guild": (guild_games, fit_guild),
    }
    parser = argparse.ArgumentParser(description="Check the win chart, or fit it.")
    parser.add_argument("modes", nargs="+", choices=kinds)
    parser.add_argument("--fit", action="store_true", help="print new constants in place of the check")
    parser.add_argument("--games", type=int, default=240)
    args = parser.parse_args()
    for games, fit in (kinds[mode] for mode in args.modes):
        if args.fit:
            print(fit(games(FITTING_SEED, args.games)))
        else:
            check(games(CHECKING_SEED, args.games))


if __name__ == "__main__":
    main()
