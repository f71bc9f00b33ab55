"""`hint`: a bot's move for the seat that must decide in each recorded game, and why."""

import argparse
import json
import sys

from game.bots.coach.hints import explain
from game.bots.play import LEVELS, choose_move
from game.engine import RecordError, read_record, replay
from game.engine.market import position
from game.engine.market.position import MarketState
from game.engine.moves import Move
from game.i18n import _


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help=_("a record"))
    add(
        "--level",
        type=str.lower,
        choices=LEVELS,
        default="expert",
        help=_("the bot to ask (default: expert)"),
    )
    add("--seed", type=int, default=1, metavar="N", help=_("the same seed gives the same move (default: 1)"))
    add("--json", action="store_true", help=_("print one line of JSON for each file"))


def run(args: argparse.Namespace) -> int:
    status = 0
    for path in args.files:
        shown_path = "".join(letter if letter.isprintable() else "?" for letter in path)
        try:
            move, reason = _advise(path, args.level, args.seed)
        except RecordError as error:
            message, status = f"{shown_path}: {error}", 1
            if args.json:
                print(json.dumps({"error": message}), flush=True)
            print(message, file=sys.stderr)
            continue
        answer = json.dumps({"move": str(move), "reason": reason})
        print(answer if args.json else f"{shown_path}: {move}\n  {reason}", flush=True)
    return status


def _advise(path: str, level: str, seed: int) -> tuple[Move, str]:
    record = read_record(path)
    state = replay(record).state
    if type(state) is not MarketState:  # Little Market's state is a subclass, with rules of its own.
        raise RecordError(
            _("hints are for classic and guild games, not {mode}").format(mode=record.setup.mode)
        )
    if state.over:
        raise RecordError(_("the game is over, so there is no move to suggest"))
    if state.pending == "reveal":
        raise RecordError(_("a card has been turned up, and must be named by a reveal before anyone moves"))
    view = position.view(state, state.turn)
    move = choose_move(level, view, seed)
    return move, explain(view, move).text
