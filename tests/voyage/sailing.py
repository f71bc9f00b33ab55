"""Games for ports, played by bots in people's seats."""

from dataclasses import replace
from functools import cache

from game.bots.play import choose_move
from game.engine import Game, Player, Record, new_setup, view
from game.storage.port_games import port_notes
from game.voyage.logbook import blank_logbook
from game.voyage.ports import PORTS
from tests.positions import LONG_NAME

FIRST = next(iter(PORTS.values()))


def played(port, seed, level="normal", knows=True, houses=2):
    game = Game(new_setup("guild", houses, seed, **port.rival.options(houses).changed()))
    log = blank_logbook(port.contracts_for(houses), game.state)
    while not game.state.over:
        seen = view(game.state, game.state.turn)
        events = game.play(choose_move(level, seen, seed + len(game.moves), log=log if knows else None))
        log = log.after(events, game.state)
    return game, log


@cache
def _won(key, keeping, level):
    port = PORTS[key]
    for seed in range(60):
        game, log = played(port, seed, level, keeping)
        if 0 in game.state.winners and log.fulfilled == keeping:
            moves = tuple(map(str, game.moves))
            return Record(game.setup, (Player(LONG_NAME),) * 2, moves, port_notes(port, 2))
    raise AssertionError(f"no such win at {port.name}")


def won_at(port, people=(0, 0), keeping=True, level="normal"):
    record = _won(port.key, keeping, level)
    return replace(record, notes={**record.notes, "people": list(people)})


def unplayed(port, houses=2, seed=1):
    setup = new_setup("guild", houses, seed, **port.rival.options(houses).changed())
    players = (Player(LONG_NAME),) * houses
    return Record(setup, players, notes=port_notes(port, houses))


def asking(*keys, houses=2):
    """A new game on the open sea with these contracts."""
    return unplayed(FIRST._replace(key="open-sea-1", contracts=keys), houses)
