"""Launch time, memory over many games, and how replay time grows."""

import gc
import os
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import Any

from game.autoplay import LAUNCH_PROBE
from game.autoplay.frames import SIZE
from game.autoplay.games import bot_game, endless_record, record_of
from game.autoplay.hand import Hand
from game.autoplay.little import play_to_the_party
from game.autoplay.players import play_market
from game.engine import dump_record, parse_record, replay
from game.engine.records import MAX_MOVES
from game.modes import MODES
from game.storage.folder import HOME_VARIABLE, Folder
from game.storage.games import SavedGames
from game.thinker import Thinker

_BARE_PROGRAM = (
    "import pygame; pygame.init(); pygame.display.set_mode((1280, 720)); pygame.display.flip();"
    "print('ready', flush=True)"
)


def launch(data_root: Path, runs: int) -> dict[str, float]:
    """From starting the process until it says that it takes taps, with a game of each kind to continue."""
    games = SavedGames(Folder(data_root, print))
    for mode in MODES:
        games.begin(record_of(bot_game(mode, 2, seed=1), 8)).save()
    environment = os.environ | {LAUNCH_PROBE: "1", HOME_VARIABLE: str(data_root)}
    # The bare program must not pay for loading OpenGL, as the game does not.
    if sys.platform == "linux" and "DISPLAY" in environment:
        environment.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    # An installed game has its bytecode, as pygame has. In a checkout the first launch writes it.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    if getattr(sys, "frozen", False):
        commands = {"game": [sys.executable], "bare": [sys.executable, "bench", "--bare-window"]}
    else:
        commands = {"game": [sys.executable, "-m", "game"], "bare": [sys.executable, "-c", _BARE_PROGRAM]}
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _run in range(1 + runs):
        for name, command in commands.items():
            start = time.perf_counter()
            with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
                if process.stdout is None or process.stdout.readline().strip() != b"ready":
                    raise RuntimeError(f"the {name} window did not open")
                times[name].append(1000 * (time.perf_counter() - start))
    game, bare = median(times["game"][1:]), median(times["bare"][1:])
    return {"game_ms": round(game), "bare_ms": round(bare), "game_to_bare": round(game / bare, 2)}


class _PatientHand(Hand):
    """Its clock is quicker than the painter's thread, so it waits for each screen as a person would."""

    def step(self, seconds: float = 1 / 60) -> None:
        super().step(seconds)
        while self.app.composer.waiting:
            super().step(0)


def memory(data_root: Path, games: int, progress: Callable[[str], None]) -> dict[str, object]:
    """Resident megabytes after each game. The kinds take turns, and the bots' process is running."""
    try:
        import psutil
    except ImportError:
        return {"not_measured": "this part needs a Python with psutil installed"}
    process = psutil.Process()
    sizes = []
    with closing(_PatientHand(data_root, SIZE, paint=True, thinker=Thinker())) as hand:
        hand.app.warm_up()
        hand.app.start_threads()
        for number in range(games):
            progress(f"game {number + 1} of {games}")
            mode = list(MODES)[number % len(MODES)]
            seats = [count for count in MODES[mode].rules.players if count > 1]
            hand.sit(record_of(bot_game(mode, seats[number // len(MODES) % len(seats)], seed=number), 0))
            _rest(hand)
            (play_to_the_party if MODES[mode].for_children else _play_with_a_hint)(hand, step=1)
            hand.stage.home()
            _rest(hand)
            sizes.append(process.memory_info().rss / 1e6)
        # Only their own pages: those that they share with this process are already counted.
        others = sum(child.memory_full_info().uss for child in process.children()) / 1e6
    # The first games fill the picture cache, which is not growth; compare the later halves of the run.
    settled = sizes[len(sizes) // 5 :]
    early, late = settled[: max(1, len(settled) // 2)], settled[len(settled) // 2 :]
    return {
        "games": games,
        "peak_mb": round(_peak_megabytes(process), 1),
        "other_processes_mb": round(others, 1),
        "growth_mb": round(median(late) - median(early), 1),
        "after_each_game_mb": [round(size) for size in sizes],
    }


def _rest(hand: Hand) -> None:
    """As a family does before and after a game. The app tidies its memory only at rest."""
    for _frame in range(10):
        hand.step()
        while hand.app.composer.painter.busy:
            time.sleep(0.02)
            hand.step()


def _play_with_a_hint(hand: Hand, step: float) -> None:
    hand.tap("hint")
    while hand.stage.thinker.busy:
        time.sleep(0.02)
        hand.step()
    hand.tap("cancel")
    play_market(hand, step=step)


def _peak_megabytes(process: Any) -> float:
    if sys.platform == "win32":
        return float(process.memory_info().peak_wset) / 1e6
    import resource

    return (
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    )


def replay_growth() -> dict[str, float]:
    """Microseconds for each move, reading included, in records of doubling length."""
    found = {}
    for moves in (MAX_MOVES // 8, MAX_MOVES // 4, MAX_MOVES // 2, MAX_MOVES):
        data = dump_record(endless_record(moves)).encode()
        times = []
        for _run in range(3):
            gc.collect()
            start = time.perf_counter()
            replay(parse_record(data))
            times.append(time.perf_counter() - start)
        found[str(moves)] = round(1e6 * min(times) / moves, 1)
    return found
