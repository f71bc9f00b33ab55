"""Play the games behind the Voyage's tables in docs/voyage.md, and print the tables as Markdown.

python -m build.measure.voyage ports contracts houses open_sea

Tune with `--first-seed 0`, and leave the default deals for the figures that are reported.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from functools import cache

from build.measure.report import heading, rate, row
from game.bots.play import choose_move
from game.engine.deals import new_setup
from game.engine.market import position, turns
from game.rivals.rules import PUBLISHED, RIVALS
from game.voyage.contracts import CONTRACTS
from game.voyage.logbook import Logbook, blank_logbook
from game.voyage.open_sea import WEATHERS, drawn_port
from game.voyage.ports import PORTS, WATERS, Port

FIRST_SEED = 33_000_000  # Nothing was tuned on these deals.
GAMES = {"normal": 24, "expert": 12}
_RIVALS = {rival.key: rival for rival in RIVALS}


def play(level: str, rival: str, keys: Sequence[str], houses: int, seed: int, knows: bool = True) -> Logbook:
    """Houses that know their contracts stop once one is broken."""
    setup = new_setup("guild", houses, seed, **_RIVALS[rival].options(houses).changed())
    state = turns.open_guild_game(position.lay(setup))[0]
    log = blank_logbook(keys, state)
    moves = 0
    while not state.over and not (knows and log.broken):
        view = position.view(state, state.turn)
        move = choose_move(level, view, seed * 1000 + moves, log=log if knows else None)
        state, events = turns.apply(state, move)
        log = log.after(events, state)
        moves += 1
    return log


@cache
def _broken_unawares(level: str, rival: str, seed: int) -> set[str] | None:
    """By Houses that play only to win, so one game serves every port of a rival. None if they lose."""
    log = play(level, rival, list(CONTRACTS), 2, seed, knows=False)
    return {contract.key for contract in log.broken} if 0 in log.state.winners else None


def taken_unawares(level: str, rival: str, keys: Sequence[str], seeds: range) -> int:
    games = (_broken_unawares(level, rival, seed) for seed in seeds)
    return sum(broken is not None and broken.isdisjoint(keys) for broken in games)


def taken(level: str, port: Port, seeds: range, houses: int = 2) -> int:
    keys = port.contracts_for(houses)
    return sum(play(level, port.rival.key, keys, houses, seed).fulfilled for seed in seeds)


def ports(first: int) -> None:
    """The first and the last port have figures to meet, and so get more games."""
    heading("", "Port", "Contracts", "`normal`", "`expert`", "Mean", "Unaware")
    hard = {level: Counter[str]() for level in GAMES}
    for number, port in enumerate(PORTS.values(), 1):
        cells, shares, unawares = [], [], []
        for level, games in GAMES.items():
            games *= 4 if (number, level) in ((1, "normal"), (len(PORTS), "expert")) else 1
            seeds = range(first, first + games)
            knowing = taken(level, port, seeds)
            unaware = taken_unawares(level, port.rival.key, port.contracts, seeds)
            if 3 * unaware < games:
                hard[level].update(ports=1, games=games, knowing=knowing, unaware=unaware)
            cells.append(rate(knowing, games))
            shares.append(knowing / games)
            unawares.append(unaware / games)
        titles = ", ".join(CONTRACTS[key].title for key in port.contracts)
        row(number, port.name, titles, *cells, f"{sum(shares) / 2:.0%}", f"{sum(unawares) / 2:.0%}")
    heading("Houses", "Ports taken unawares under a third of the time", "Unaware", "Knowing")
    for level, sums in hard.items():
        row(level, sums["ports"], rate(sums["unaware"], sums["games"]), rate(sums["knowing"], sums["games"]))


def contracts(first: int) -> None:
    heading("Contract", "Unaware", "Knowing")
    seeds = range(first, first + GAMES["normal"])
    for key, contract in CONTRACTS.items():
        knowing = sum(play("normal", PUBLISHED.key, [key], 2, seed).fulfilled for seed in seeds)
        unaware = taken_unawares("normal", PUBLISHED.key, [key], seeds)
        row(contract.title, rate(unaware, len(seeds)), rate(knowing, len(seeds)))


def houses(first: int) -> None:
    heading("Water", "1 House", "3 Houses", "4 Houses")
    for water in WATERS:
        cells = []
        for count, games in ((1, 2), (3, 1), (4, 1)):
            wins = sum(taken("expert", port, range(first, first + games), count) for port in water.ports)
            cells.append(rate(wins, games * len(water.ports)))
        row(water.name, *cells)


def open_sea(first: int) -> None:
    heading("Weather", "`normal`", "`expert`")
    for weather in WEATHERS:
        cells = []
        for level, games in GAMES.items():
            seeds = range(first, first + games)
            cells.append(
                rate(sum(taken(level, drawn_port(weather, n), range(n, n + 1)) for n in seeds), games)
            )
        row(weather.name, *cells)


def main() -> None:
    tables = {table.__name__: table for table in (ports, contracts, houses, open_sea)}
    parser = argparse.ArgumentParser(description="Measure the Voyage's ports and contracts.")
    parser.add_argument("tables", nargs="+", choices=tables)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    arguments = parser.parse_args()
    for name in arguments.tables:
        tables[name](arguments.first_seed)


if __name__ == "__main__":
    main()
