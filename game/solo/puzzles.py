"""The puzzles that ship. build/puzzles/find.py finds and proves them."""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from game.engine import Player, Record, new_setup
from game.engine.records import default_name

FILE = Path(__file__).with_name("puzzles.jsonl")


@dataclass(frozen=True, eq=False)
class Puzzle:
    """`turns` are the Houses' in all. `moves` lead to the position; `solution` is one way to win from it."""

    id: str
    idea: str
    turns: int
    houses: int
    seed: int
    options: dict[str, Any]
    moves: list[str]
    solution: list[str]
    work: int  # The moves that its proof tried, which orders puzzles of one length.

    @cached_property
    def record(self) -> Record:
        players = tuple(Player(default_name(seat)) for seat in range(self.houses))
        return Record(new_setup("guild", self.houses, self.seed, **self.options), players, tuple(self.moves))


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """The easiest first."""
    return tuple(Puzzle(**json.loads(line)) for line in FILE.read_text(encoding="utf-8").splitlines())
