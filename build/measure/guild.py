"""Play the games behind the tables in docs/guild.md, and print the tables as Markdown.

python -m build.measure.guild ladder experts tricks
"""

import argparse
from collections import Counter
from dataclasses import replace

# Before NumPy, so that it starts with one thread.
from game.bots.search import playouts

# isort: split
import numpy as np

from build.measure.tricks import TRICKS, House
from build.training.train_bots import fresh_games
from game.bots.play import choose_move
from game.engine import rules
from game.engine.deals import new_setup
from game.engine.events import GuildLooked, GuildSweptGold, GuildTookEach
from game.engine.history import Game
from game.engine.market.position import MarketState
from game.engine.options import Options
from game.matches import interval
from game.rivals.ladder import PUBLISHED, RIVALS

FIRST_SEED = 7_000_000  # Nothing was tuned on these deals.
POLICY_GAMES = 500


def bot(level: str) -> House:
    return lambda view, seed: choose_move(level, view, seed)


def play(house: House, houses: int, options: Options, games: int) -> Counter[str]:
    counts = Counter(games=games)
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        game = Game(new_setup("guild", houses, seed, **options.changed()))
        while not game.state.over:
            view = rules.view(game.state, game.state.turn)
            assert isinstance(view, MarketState)
            for event in game.play(house(view, seed * 1000 + len(game.moves))):
                counts["idle"] += isinstance(event, GuildSweptGold) and not event.gold
                counts["idle"] += isinstance(event, GuildTookEach) and not any(event.chips)
                counts["turns"] += isinstance(event, GuildLooked) and not event.again
        assert isinstance(game.state, MarketState)
        counts.update(
            wins=int(0 in game.state.winners), rounds=game.state.round, points=game.state.scores[-1]
        )
    return counts


def rate(wins: int, games: int) -> str:
    low, high = interval(wins, games)
    return f"{wins / games:.0%} ({100 * low:.0f}-{100 * high:.0f})"


def won(counts: Counter[str]) -> str:
    return rate(counts["wins"], counts["games"])


def course(counts: Counter[str]) -> tuple[str, ...]:
    idle, games = counts["idle"] / counts["turns"], counts["games"]
    return won(counts), f"{idle:.1%}", f"{counts['points'] / games:.1f}", f"{counts['rounds'] / games:.0f}"


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def ladder() -> None:
    heading("Houses", "Rival", "Target", "`easy`", "`normal`", "Policy", "Rounds")
    for houses in (2, 1, 3, 4):
        games = 300 if houses == 2 else 80
        for rung, rival in enumerate(RIVALS):
            options = rival.options(houses)
            easy = won(play(bot("easy"), houses, options, games)) if rung <= RIVALS.index(PUBLISHED) else ""
            normal = play(bot("normal"), houses, options, games)
            setup = new_setup("guild", houses, 0, **options.changed())
            endings = playouts.play_out(
                fresh_games(setup, POLICY_GAMES, np.random.default_rng(FIRST_SEED)), 0
            )
            policy = rate(int(endings.won.sum()), POLICY_GAMES)
            row(houses, rival.name, options.target, easy, won(normal), policy, course(normal)[-1])


def experts() -> None:
    heading("Houses", "Rival", "Games", "`expert` wins", "Guild idle", "Its points", "Rounds")
    for houses, rival, games in ((2, RIVALS[-1], 80), (2, PUBLISHED, 25)):
        row(houses, rival.name, games, *course(play(bot("expert"), houses, rival.options(houses), games)))


def tricks() -> None:
    heading("Houses", "`no_gold`", "They", "Win", "Guild idle", "Its points", "Rounds")
    for houses, ruling, games in ((2, "gems", 200), (4, "gems", 60), (2, "nothing", 100)):
        options = replace(PUBLISHED.options(houses), no_gold=ruling)
        for name, house in list(TRICKS.items())[: None if ruling == "gems" else 2]:
            row(houses, ruling, name, *course(play(house, houses, options, games)))


def main() -> None:
    tables = {table.__name__: table for table in (ladder, experts, tricks)}
    parser = argparse.ArgumentParser(description="Measure the rival Guilds.")
    parser.add_argument("tables", nargs="+", choices=tables)
    for name in parser.parse_args().tables:
        tables[name]()


if __name__ == "__main__":
    main()
