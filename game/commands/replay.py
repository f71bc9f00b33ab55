"""`replay`: tell recorded games in words, or print their last positions."""

import argparse
import json
import sys
from collections.abc import Callable

from game.engine import RecordError, read_record, replay, summary
from game.engine.records import Record
from game.i18n import _
from game.modes import mode_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=_("a record"))
    parser.add_argument("--json", action="store_true", help=_("print one line of JSON for each file"))


def run(args: argparse.Namespace) -> int:
    def tell(record: Record, name: str) -> str:
        game = replay(record)
        if args.json:
            return json.dumps(summary(game.state))
        chronicler = mode_of(record.setup.mode).chronicler(record.setup, record.players)
        return "\n".join([name, *chronicler.story(game), ""])

    return answer_each(args, tell)


def answer_each(args: argparse.Namespace, answer: Callable[[Record, str], str]) -> int:
    """`answer` also gets the file's name, fit to print. Returns the exit status."""
    status = 0
    for path in args.files:
        name = "".join(letter if letter.isprintable() else "?" for letter in path)
        try:
            print(answer(read_record(path), name), flush=True)
        except RecordError as error:
            message = f"{name}: {error}"
            status = 1
            if args.json:
                print(json.dumps({"error": message}), flush=True)
            print(message, file=sys.stderr)
    return status
