"""The rules of every game, with no screen and no third-party library.

The names in `__all__` are the public surface, described in docs/engine.md. The submodules are private.
"""

from game.engine.box import CARDS, COLOURS, NOBLES
from game.engine.deals import new_setup
from game.engine.history import Game, replay
from game.engine.notation import parse_move
from game.engine.records import Player, Record, dump_record, parse_record, read_record
from game.engine.rules import apply, legal_moves, start, summary, view
from game.errors import IllegalMove, RecordError

__all__ = [
    "CARDS",
    "COLOURS",
    "NOBLES",
    "Game",
    "IllegalMove",
    "Player",
    "Record",
    "RecordError",
    "apply",
    "dump_record",
    "legal_moves",
    "new_setup",
    "parse_move",
    "parse_record",
    "read_record",
    "replay",
    "start",
    "summary",
    "view",
]
