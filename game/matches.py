"""Bots playing whole games, on one core or many, and the tally of who won."""

import hashlib
import math
import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property, partial
from time import process_time

from game.bots.personas import PERSONAS
from game.bots.play import THOUGHTFUL
from game.engine import rules
from game.engine.deals import new_setup
from game.engine.records import MAX_MOVES, Player, Record
from game.engine.setup import Setup
from game.modes import mode_of

_MOST_WINDOWS_WORKERS = 61
_QUICK_GAMES_PER_TASK = 16
_TASKS_PER_WAVE = 256  # For each worker. Tasks are queued in waves, so that a long run needs little memory.
_Z95 = 1.96


@dataclass(frozen=True)
class Match:
    """With `alternate`, the bots move one seat on after each game."""

    mode: str
    levels: tuple[str, ...]
    seed: int
    options: Mapping[str, object] = field(default_factory=dict)
    nobles: str = "random"
    alternate: bool = False

    def setup(self, number: int) -> Setup:
        """The deal of a game. Raises RecordError if the options make no game."""
        seed = _derived_seed(self.seed, number, "deal")
        return new_setup(self.mode, len(self.levels), seed, nobles=self.nobles, **self.options)

    @cached_property
    def has_guild(self) -> bool:
        return self.setup(0).has_guild

    def seating(self, number: int) -> tuple[int, ...]:
        """For each seat, the index into `levels` of its bot; then the Guild's own seat, if it plays."""
        players = len(self.levels)
        shift = number if self.alternate else 0
        bots = [(seat - shift) % players for seat in range(players)]
        return (*bots, *range(players, players + self.has_guild))


@dataclass(frozen=True)
class Outcome:
    """`winners` are seats; there are none if the game was cut off at the record's limit of moves."""

    number: int
    record: Record
    winners: tuple[int, ...]
    cpu_seconds: float


@dataclass
class Tally:
    """`wins` is by seat and `bot_wins` by place in the match's levels; the Guild is last in both."""

    match: Match
    games: int = 0
    moves: int = 0
    unfinished: int = 0
    cpu_seconds: float = 0.0
    wins: list[int] = field(init=False)
    bot_wins: list[int] = field(init=False)

    def __post_init__(self) -> None:
        self.wins = [0] * len(self.match.seating(0))
        self.bot_wins = list(self.wins)

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.moves += len(outcome.record.moves)
        self.unfinished += not outcome.winners
        self.cpu_seconds += outcome.cpu_seconds
        for seat in outcome.winners:
            self.wins[seat] += 1
            self.bot_wins[self.match.seating(outcome.number)[seat]] += 1


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% confidence interval for a win rate."""
    middle = wins + _Z95**2 / 2
    spread = _Z95 * math.sqrt(wins * (games - wins) / games + _Z95**2 / 4)
    scale = games + _Z95**2
    return max(0.0, (middle - spread) / scale), min(1.0, (middle + spread) / scale)


def _derived_seed(*parts: int | str) -> int:
    """Hashed, so that runs with neighbouring seeds share no game."""
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:8], "big")


def play_game(match: Match, number: int) -> Outcome:
    """Game `number`, from 0, of the match. It depends on nothing but these two."""
    began = process_time()
    setup = match.setup(number)
    levels = [match.levels[bot] for bot in match.seating(number)[: setup.players]]
    state = rules.start(setup)
    first_seed = _derived_seed(match.seed, number, "moves")
    bot = mode_of(match.mode).bot
    moves: list[str] = []
    while not state.over and len(moves) < MAX_MOVES:
        move = bot(levels[state.turn], rules.view(state, state.turn), first_seed + len(moves))
        state, _events = rules.apply(state, move)
        moves.append(str(move))
    players = tuple(_player(level, seat) for seat, level in enumerate(levels))
    return Outcome(number, Record(setup, players, tuple(moves)), state.winners, process_time() - began)


def _player(level: str, seat: int) -> Player:
    persona = PERSONAS.get(level)
    if persona is None:
        return Player(f"Random {seat + 1}", bot=level)
    return Player(f"{persona.name} {seat + 1}", persona.avatar, level)


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_games(match: Match, games: int, jobs: int) -> Iterator[Outcome]:
    """The match's games in order, played by up to `jobs` processes."""
    workers = min(jobs, games, _MOST_WINDOWS_WORKERS if sys.platform == "win32" else jobs)
    play = partial(play_game, match)
    if workers <= 1:
        yield from map(play, range(games))
        return
    per_task = 1 if set(THOUGHTFUL) & set(match.levels) else min(_QUICK_GAMES_PER_TASK, games // workers)
    wave = workers * per_task * _TASKS_PER_WAVE
    # Spawned everywhere, as Windows must, so that all systems run the same code.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _leave_interrupts_to_parent)
    try:
        for first in range(0, games, wave):
            yield from pool.map(play, range(first, min(games, first + wave)), chunksize=per_task)
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
