"""Play the games behind the tables in docs/bots.md, and print the tables as Markdown.

python -m build.measure.bots .scratch/games ladder habits master guild

Each game is kept in the folder as it ends, so a run can be stopped and taken up again. Empty the folder
when a bot has changed.
"""

import argparse
import filecmp
import sys
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path
from random import Random
from time import process_time
from typing import Any, NamedTuple
from unittest.mock import patch

import numpy as np

from game.bots.master import player as master
from game.bots.search.policy import weights_file
from game.engine import dump_record, history, read_record
from game.engine.market import legality
from game.engine.market.position import MarketState
from game.engine.moves import Buy, Move, Reserve, ReserveTop
from game.engine.records import Record
from game.matches import Match, interval, play_game
from game.rivals.ladder import RIVALS

SEED = 1225  # Nothing was tuned on these deals.
YARDSTICK = Path(__file__).with_name("yardstick") / "expert-classic.json"
ANCHOR, ANCHOR_RATING = "normal", 1200
LADDER = ("easy", "normal", "strong", "expert", "master")
HASTY = 0.1


class Series(NamedTuple):
    """`effort` is the part of its budget that the master spends."""

    levels: tuple[str, ...]
    games: int
    effort: float = 1
    rival: int | None = None

    @property
    def match(self) -> Match:
        # Each budget has deals of its own.
        seed = SEED + (self.effort < 1)
        if self.rival is None:
            return Match("classic", self.levels, seed, alternate=True)
        return Match("guild", self.levels, seed, RIVALS[self.rival].options(len(self.levels)).changed())


ROUND_ROBIN = (
    Series(("master", "expert"), 400, HASTY),
    Series(("master", "strong"), 20, HASTY),
    Series(("master", "normal"), 10, HASTY),
    Series(("master", "easy"), 4, HASTY),
    Series(("expert", "strong"), 120),
    Series(("expert", "normal"), 10),
    Series(("expert", "easy"), 4),
    Series(("strong", "normal"), 400),
    Series(("strong", "easy"), 100),
    Series(("normal", "easy"), 400),
)
MASTER = (
    Series(("master", "expert"), 400, HASTY),
    Series(("master", "expert"), 24),
    Series(("master", "expert", "expert"), 60, HASTY),
    Series(("master", "expert", "expert"), 6),
    Series(("master", "expert", "expert", "expert"), 80, HASTY),
    Series(("master", "expert", "expert", "expert"), 8),
)
GUILD = tuple(Series((level, level), 120, rival=-1) for level in ("normal", "strong", "expert", "master"))


def play(series: Series, number: int) -> Record:
    """The record's notes have the winners, and the seconds of each of the master's moves."""
    choose, seconds = master.choose, []

    def timed(view: MarketState, rng: Random, effort: float = 1) -> Move:
        began = process_time()
        move = choose(view, rng, effort * series.effort)
        seconds.append(round(process_time() - began, 4))
        return move

    with patch.object(master, "choose", timed):
        outcome = play_game(series.match, number)
    won = series.match.seating(number).index(0) in outcome.winners
    return replace(outcome.record, notes={"share": won / len(outcome.winners), "seconds": seconds})


def records(series: Series, folder: Path) -> list[Record]:
    folder /= "-".join(map(str, (series.match.mode, *series.levels, series.effort)))
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{number:04}.json" for number in range(series.games)]
    for number, path in enumerate(paths):
        if not path.exists():
            path.write_text(dump_record(play(series, number)), encoding="utf-8")
    return [read_record(path) for path in paths]


def shares(series: Series, folder: Path) -> list[float]:
    """The first bot's part of each game's win."""
    found = [float(record.notes["share"]) for record in records(series, folder)]
    return found if series.rival is None else [float(share > 0) for share in found]


def rate(wins: list[float]) -> str:
    low, high = interval(round(sum(wins)), len(wins))
    return f"{sum(wins) / len(wins):.1%} ({100 * low:.1f}-{100 * high:.1f})"


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def ratings(results: dict[Series, Any]) -> np.ndarray:
    """Bradley and Terry's model, on Elo's scale. Half a draw for each pair keeps it finite."""
    wins = np.zeros((len(LADDER), len(LADDER)))
    for series, won in results.items():
        first, second = map(LADDER.index, series.levels)
        wins[first, second], wins[second, first] = sum(won) + 0.25, len(won) - sum(won) + 0.25
    strengths = np.ones(len(LADDER))
    for _ in range(500):
        strengths = wins.sum(1) / ((wins + wins.T) / (strengths + strengths[:, None])).sum(1)
    found: np.ndarray = ANCHOR_RATING + 400 * np.log10(strengths / strengths[LADDER.index(ANCHOR)])
    return found


def ladder(folder: Path) -> None:
    results, rng = {series: shares(series, folder) for series in ROUND_ROBIN}, np.random.default_rng(0)
    again = [ratings({s: rng.choice(won, len(won)) for s, won in results.items()}) for _ in range(400)]
    heading("Level", "Rating", "95% interval")
    for level, rating, low, high in zip(
        LADDER, ratings(results), *np.percentile(again, (2.5, 97.5), 0), strict=True
    ):
        row(level, round(rating), f"{low:.0f}-{high:.0f}")
    heading("Bot", "Against", "Games", "Wins")
    for series, won in results.items():
        row(*series.levels, series.games, rate(won))


def habits(folder: Path) -> None:
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for record in (record for series in ROUND_ROBIN for record in records(series, folder)):
        game, mine = history.replay(record), [counts[str(player.bot)] for player in record.players]
        for state, move in zip(game.states, game.moves, strict=False):
            assert isinstance(state, MarketState)
            mine[state.turn].update(
                could=any(isinstance(legal, Buy) for legal in legality.legal_moves(state)),
                cards=isinstance(move, Buy),
                reserves=isinstance(move, Reserve | ReserveTop),
                blind=isinstance(move, ReserveTop),
            )
        assert isinstance(game.state, MarketState)
        for count, seat in zip(mine, game.state.seats, strict=True):
            count.update(games=1, nobles=len(seat.nobles))
    heading("Level", "Buys when it can", "Cards", "Reserves", "Of them blind", "Nobles")
    for level in LADDER:
        count = counts[level]
        each = (f"{count[name] / count['games']:.2f}" for name in ("cards", "reserves", "blind", "nobles"))
        row(level, f"{count['cards'] / count['could']:.0%}", *each)


def pace(games: list[Record]) -> str:
    seconds = [move for record in games for move in record.notes["seconds"]]
    return f"{np.mean(seconds):.2f} (at most {max(seconds):.2f})" if seconds else ""


def master_table(folder: Path) -> None:
    heading("Experts", "Visits", "Games", "The master wins", "Seconds a move")
    for series in MASTER:
        visits, games = round(master.VISITS * series.effort), records(series, folder)
        row(len(series.levels) - 1, visits, series.games, rate(shares(series, folder)), pace(games))


def guild(folder: Path) -> None:
    heading("Houses", "Games", "They win", "Rounds", "The Guild's points", "Seconds a move")
    for series in GUILD:
        games = records(series, folder)
        ends = [state for game in games if isinstance(state := history.replay(game).state, MarketState)]
        columns = np.array([(end.round, end.seats[-1].points) for end in ends]).T
        means = (
            f"{values.mean():.1f} ± {1.96 * values.std(ddof=1) / len(ends) ** 0.5:.1f}" for values in columns
        )
        row(series.levels[0], series.games, rate(shares(series, folder)), *means, pace(games))


def main() -> None:
    tables = {"ladder": ladder, "habits": habits, "master": master_table, "guild": guild}
    parser = argparse.ArgumentParser(description="Measure the bots.")
    parser.add_argument("folder", type=Path, help="where the games are kept")
    parser.add_argument("tables", nargs="+", choices=tables)
    args = parser.parse_args()
    if not filecmp.cmp(YARDSTICK, weights_file(False), shallow=False):
        sys.exit(
            f"The expert is no longer the yardstick. Copy {YARDSTICK} over its Classic weights to measure."
        )
    for name in args.tables:
        tables[name](args.folder)


if __name__ == "__main__":
    main()
