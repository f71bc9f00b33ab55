"""The command line. Each command is imported only when it is asked for, so none pays for another."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game import __version__
from game.i18n import N_, _

PROGRAM = "gems-and-guilds"
_COMMANDS = {
    "replay": N_("tell recorded games, or print their last positions as JSON"),
    "simulate": N_("let bots play many games"),
    "hint": N_("print a bot's move in recorded games, and why"),
    "review": N_("tell where finished games were won and lost, and what was better"),
    "puzzles": N_("list the puzzles"),
    "bench": N_("measure speed and memory"),
}


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    _prepare_streams()
    if arguments and arguments[0] in _COMMANDS:
        name = arguments.pop(0)
        parser = argparse.ArgumentParser(f"{PROGRAM} {name}", description=_(_COMMANDS[name]))
    else:
        name = "play"
        parser = _main_parser()
    command = import_module(f"game.commands.{name}")
    command.add_arguments(parser)
    try:
        status: int = command.run(parser.parse_intermixed_args(arguments))
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has gone, as `| head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _main_parser() -> argparse.ArgumentParser:
    listing = "".join(f"\n  {name:<10}  {_(purpose)}" for name, purpose in _COMMANDS.items())
    parser = argparse.ArgumentParser(
        PROGRAM,
        description=_("Gems & Guilds. With no command, the game opens in a window."),
        epilog=_("commands, each with its own --help:") + listing,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    return parser


def _prepare_streams() -> None:
    """A windowed program has no streams, and a console may lack the letters of a player's name."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
