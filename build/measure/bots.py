"""Play the games behind the tables in docs/bots.md, and print the tables as Markdown.

python -m build.measure.bots ladder crown modules knowledge pace
"""

import argparse
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from time import process_time
from unittest.mock import patch

# Before NumPy, so that it starts with one thread.
from game.bots.brain import player, worlds

# isort: split
import numpy as np

from build.measure.report import heading, rate, row
from build.training.native import Simulator
from build.training.weights import classic_for, shipped
from game.bots.play import choose_move
from game.engine import history, rules
from game.engine.market import legality, position
from game.engine.market.position import MarketState
from game.engine.moves import Buy, Reserve, ReserveTop
from game.engine.options import ALLOWED
from game.matches import Match, Outcome, interval, play_game
from game.rivals.rules import RIVALS

SEED = 2112  # Nothing was tuned on these deals.
MODULES = ALLOWED["module"][1:]


def series(
    mode: str, levels: str, games: int, visits: int = 0, **options: object
) -> tuple[float, list[Outcome]]:
    """The first bot's wins, a shared one counting in part. `visits` is the master's budget."""
    match = Match(mode, tuple(levels.split()), SEED, options, alternate=True)
    with patch.dict(player.VISITS, master=visits):
        outcomes = [play_game(match, number) for number in range(games)]
    won = [game for game in outcomes if match.seating(game.number).index(0) in game.winners]
    return sum(1 if mode == "guild" else 1 / len(game.winners) for game in won), outcomes


def ladder() -> None:
    """Each level against the one below, at the budgets that ship. 400 points are ten wins to one."""
    habits: defaultdict[str, Counter[str]] = defaultdict(Counter)
    steps = (
        ("normal easy", 1000),
        ("strong normal", 600),
        ("veteran strong", 400),
        ("expert veteran", 400),
        ("expert strong", 400),
        ("master expert", 40),
    )
    heading("Bot", "Against", "Games", "Wins", "Rating ahead")
    for levels, games in steps:
        wins, outcomes = series("classic", levels, games, player.VISITS["master"])
        ahead, least, most = (
            round(400 * np.log10(share / (1 - share)))
            for share in (wins / games, *interval(round(wins), games))
        )
        row(*levels.split(), games, rate(wins, games), f"{ahead} ({least}-{most})")
        for outcome in outcomes:
            game = history.replay(outcome.record)
            mine = [habits[str(p.bot)] for p in outcome.record.players]
            for count in mine:
                count["games"] += 1
            for state, move in zip(game.states, game.moves, strict=False):
                assert isinstance(state, MarketState)
                mine[state.turn].update(
                    could=bool(legality.affordable_cards(state)),
                    cards=isinstance(move, Buy),
                    reserves=isinstance(move, Reserve | ReserveTop),
                )
    heading("Level", "Buys when it can", "Cards", "Reserves")
    for level, count in habits.items():
        each = (f"{count[name] / count['games']:.1f}" for name in ("cards", "reserves"))
        row(level, f"{count['cards'] / count['could']:.0%}", *each)


def crown() -> None:
    heading("Two Houses", "Visits", "Games", "They beat the Iron Crown")
    for level, visits in (
        ("strong", 0),
        ("veteran", 0),
        ("expert", player.VISITS["expert"]),
        ("master", 100),
    ):
        wins, _outcomes = series("guild", f"{level} {level}", 200, visits, **RIVALS[-1].options(2).changed())
        row(level, visits, 200, rate(wins, 200))


def modules() -> None:
    heading("Module", "`normal` beats `easy`, 300 games", "`master` at 30 visits beats `normal`, 100 games")
    for module in MODULES:
        steps = (("normal easy", 300), ("master normal", 100))
        row(module, *(rate(series("classic", levels, n, 30, module=module)[0], n) for levels, n in steps))


def knowledge() -> None:
    """One seat has the module's weights, and the others plain Classic's. The trainer's C plays the search."""
    heading("Module", "Players", "Visits", "Games", "Its own weights win")
    for module in MODULES:
        for players, visits, games in ((2, 100, 300), (3, 30, 210), (4, 30, 200)):
            with tempfile.TemporaryDirectory() as folder:
                simulator = Simulator(module, players, Path(folder))
            own, plain = (
                simulator.packed(shipped(module, players)),
                simulator.packed(classic_for(module, players)),
            )
            match = Match("classic", ("master",) * players, SEED, {"module": module})
            wins = 0.0
            for number in range(games):
                deal, seat = divmod(number, players)
                world = worlds.guess(position.lay(match.setup(deal)), Random(deal))
                seats = [own if index == seat else plain for index in range(players)]
                wins += float(simulator.play_out(seats, world, visits, number)[seat])
            row(module, players, visits, games, rate(wins, games))


def pace() -> None:
    """The master's whole budget, at decisions spread over a game between experts."""
    heading("Game", "Players", "Decisions", "Seconds a move", "At most")
    crown_options = RIVALS[-1].options(2).changed()
    tables = [("classic", 2, {}), ("guild", 2, crown_options), ("guild", 4, crown_options | {"target": 40})]
    for mode, players, options in tables + [("classic", 2, {"module": module}) for module in MODULES]:
        record = play_game(Match(mode, ("expert",) * players, SEED, options), 0).record
        seconds = []
        for state in history.replay(record).states[: -1 : 2 * players + 1]:
            view = rules.view(state, state.turn)
            began = process_time()
            assert isinstance(view, MarketState)
            choose_move("master", view, 0)
            seconds.append(process_time() - began)
        row(
            options.get("module", mode),
            players,
            len(seconds),
            f"{np.mean(seconds):.2f}",
            f"{max(seconds):.2f}",
        )


def main() -> None:
    tables = {table.__name__: table for table in (ladder, crown, modules, knowledge, pace)}
    parser = argparse.ArgumentParser(description="Measure the bots.")
    parser.add_argument("tables", nargs="+", choices=tables)
    for name in parser.parse_args().tables:
        tables[name]()


if __name__ == "__main__":
    main()
