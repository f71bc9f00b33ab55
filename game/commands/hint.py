"""`hint`: a bot's move for the seat that must decide in each recorded game, and why."""

import argparse
import json
from functools import partial

from game.bots.coach.hints import explain
from game.bots.play import LEVELS, choose_move
from game.commands.replay import answer_each
from game.engine import RecordError, replay
from game.engine.market import position
from game.engine.market.position import MarketState
from game.engine.records import Record
from game.i18n import _


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help=_("a record"))
    which = _("the bot to ask (default: expert)")
    add("--level", type=str.lower, choices=LEVELS, default="expert", help=which)
    add("--seed", type=int, default=1, metavar="N", help=_("the same seed gives the same move (default: 1)"))
    add("--json", action="store_true", help=_("print one line of JSON for each file"))


def run(args: argparse.Namespace) -> int:
    return answer_each(args, partial(_advise, args))


def _advise(args: argparse.Namespace, record: Record, name: str) -> str:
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
    move = choose_move(args.level, view, args.seed)
    reason = explain(view, move).text
    return json.dumps({"move": str(move), "reason": reason}) if args.json else f"{name}: {move}\n  {reason}"
