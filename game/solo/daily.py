"""The daily deal: one game of two Houses against the Guild, which follows from the date alone."""

import json
from datetime import date
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from game.bots.play import choose_move
from game.engine import apply, new_setup, view
from game.engine.deals import CODED_SEEDS
from game.engine.market.position import lay
from game.engine.setup import Setup

HOUSES = 2
_RELEASED = Path(__file__).with_name("pars.json")  # What an earlier release, which stored none, showed.


class Score(NamedTuple):
    won: bool
    rounds: int
    houses: int
    guild: int


def daily_seed(day: date) -> int:
    digest = sha256(f"daily {day.isoformat()}".encode()).digest()
    return int(int.from_bytes(digest[:8], "big") % CODED_SEEDS)


def daily_setup(day: date) -> Setup:
    """Its options are spelt out, so that a later ruling changes no earlier day."""
    return new_setup("guild", HOUSES, daily_seed(day), target=20, ban="all", no_gold="gems")


def par(day: date) -> Score:
    """How two experts do, each seeing only what its seat may."""
    if released := json.loads(_RELEASED.read_bytes()).get(day.isoformat()):
        return Score(*released)
    state = lay(daily_setup(day))
    moves = 0
    while not state.over:
        state = apply(state, choose_move("expert", view(state, state.turn), moves))[0]
        moves = moves + 1
    return Score(0 in state.winners, state.round, state.houses_points, state.scores[-1])
