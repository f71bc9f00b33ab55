"""The parts of `bench`, each in a data folder of its own."""

import platform
import sys
from collections.abc import Callable, Collection
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.autoplay import archive, endurance, frames, guessers, little, pace, speed


def measure(wanted: Collection[str], quick: bool) -> dict[str, object]:
    # Memory comes first, before the other parts have left anything in this process.
    parts: dict[str, Callable[[Path], dict[str, object]]] = {
        "memory": lambda root: {"memory": endurance.memory(root, 4 if quick else 50, _show)},
        "frames": lambda root: frames.measure(root, idle_seconds=1 if quick else 10),
        "launch": lambda root: {"launch": endurance.launch(root, runs=2 if quick else 15)},
        "replay": lambda _root: {"replay_microseconds_a_move": endurance.replay_growth()},
        "engine": lambda _root: {"engine": speed.measure()},
        "pace": lambda root: {"pace": pace.measure(root, 2 if quick else 20)},
        "guessers": lambda root: {"guessers": guessers.measure(root, *((1, 1) if quick else (20,)))},
        "little": lambda root: {"little": little.measure(root, 1 if quick else 5)},
        "archive": lambda root: {"archive": archive.measure(root, 500 if quick else 5000)},
    }
    results: dict[str, object] = {"python": platform.python_version(), "pygame": pygame.version.ver}
    with TemporaryDirectory() as scratch:
        for name, part in parts.items():
            if name in wanted:
                _show(name)
                results |= part(Path(scratch, name))
    _show("")
    return results


def _show(progress: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{progress:<30}\r", end="", file=sys.stderr, flush=True)
