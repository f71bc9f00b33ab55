"""Play the games behind the tables in docs/voyage.md, and print the tables as Markdown.

python -m build.measure.guild rivals tricks
"""

import argparse
from collections import Counter
from dataclasses import replace

from build.measure.report import heading, rate, row
from build.measure.tricks import TRICKS, House
from game.bots.play import choose_move
from game.engine import rules
from game.engine.deals import new_setup
from game.engine.events import GuildLooked, GuildSweptGold, GuildTookEach
from game.engine.history import Game
from game.engine.market.position import MarketState
from game.engine.options import Options
from game.rivals.rules import PUBLISHED, RIVALS

FIRST_SEED = 7_000_000  # Nothing was tuned on these deals.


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


def won(counts: Counter[str]) -> str:
    return rate(counts["wins"], counts["games"])


def course(counts: Counter[str]) -> tuple[str, ...]:
    idle = counts["idle"] / counts["turns"]
    games = counts["games"]
    return won(counts), f"{idle:.1%}", f"{counts['points'] / games:.1f}", f"{counts['rounds'] / games:.0f}"


def rivals() -> None:
    heading("Rival", "1 House", "2 Houses", "3 Houses", "4 Houses")
    for rival in RIVALS:
        played = [play(bot("normal"), n, rival.options(n), 300 if n == 2 else 100) for n in (1, 2, 3, 4)]
        row(rival.name, *(f"{target}: {won(its)}" for target, its in zip(rival.targets, played, strict=True)))


def tricks() -> None:
    heading("Houses", "`no_gold`", "They", "Win", "Guild idle", "Its points", "Rounds")
    for houses, ruling, games in ((2, "gems", 200), (4, "gems", 60), (2, "nothing", 100)):
        options = replace(PUBLISHED.options(houses), no_gold=ruling)
        for name, house in list(TRICKS.items())[: None if ruling == "gems" else 2]:
            row(houses, ruling, name, *course(play(house, houses, options, games)))


def main() -> None:
    tables = {table.__name__: table for table in (rivals, tricks)}
    parser = argparse.ArgumentParser(description="Measure the rival Guilds.")
    parser.add_argument("tables", nargs="+", choices=tables)
    for name in parser.parse_args().tables:
        tables[name]()


if __name__ == "__main__":
    main()
