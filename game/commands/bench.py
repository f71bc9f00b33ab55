"""`bench`: speed and memory, measured on the real scenes. docs/performance.md has the method."""

import argparse
import json
import os
import sys
from collections.abc import Iterator, Mapping

from game.i18n import _

_PARTS = ("frames", "launch", "memory", "replay", "engine", "pace", "guessers", "little", "archive")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=_("print one JSON object"))
    parser.add_argument(
        "--only", choices=_PARTS, action="append", help=_("measure this part; may be repeated")
    )
    parser.add_argument("--quick", action="store_true", help=_("fewer games and launches, for rough figures"))
    # The frozen app has no Python to run a bare pygame program with, so it plays that part itself.
    parser.add_argument("--bare-window", action="store_true", help=argparse.SUPPRESS)


def run(args: argparse.Namespace) -> int:
    if args.bare_window:
        return _open_bare_window()
    if sys.platform == "linux" and not os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    from game.autoplay.benchmark import measure  # Only now, or the bare window would load the game.

    results = measure(args.only or _PARTS, args.quick)
    print(json.dumps(results) if args.json else "\n".join(_lines(results)))
    return 0


def _lines(results: Mapping[str, object], depth: int = 0) -> Iterator[str]:
    for key, value in results.items():
        label = "  " * depth + key.replace("_", " ")
        if isinstance(value, Mapping):
            yield label
            yield from _lines(value, depth + 1)
        else:
            yield f"{label:<34}{value}"


def _open_bare_window() -> int:
    import pygame

    pygame.init()
    pygame.display.set_mode((1280, 720))
    pygame.display.flip()
    print("ready", flush=True)
    return 0
