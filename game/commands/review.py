"""`review`: what the window's review shows of each finished game."""

import argparse
import json
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from game.advised import advised_moves
from game.bots.coach.findings import Lesson, Review
from game.bots.coach.review import review, reviewed_seats
from game.bots.coach.wording import change_text, chart_in_words, cost_text, decimal_points, moves_told
from game.commands.replay import answer_each
from game.engine import RecordError
from game.engine.market.position import MarketState
from game.engine.records import Record
from game.i18n import _
from game.session import Session


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=_("a record"))
    parser.add_argument("--json", action="store_true", help=_("print one line of JSON for each file"))


def run(args: argparse.Namespace) -> int:
    return answer_each(args, partial(_answer, args))


def _answer(args: argparse.Namespace, record: Record, name: str) -> str:
    session = Session(record)
    if type(session.state) is not MarketState:  # Little Market's state is a subclass, with rules of its own.
        raise RecordError(
            _("reviews are for classic and guild games, not {mode}").format(mode=record.setup.mode)
        )
    if not session.state.over:
        raise RecordError(_("the game is not over, so there is nothing to review yet"))
    names = session.chronicler.names
    found = review(record, reviewed_seats(record), names, advised_moves(session.notes, session.game.moves))
    return (
        json.dumps(_as_json(found, names)) if args.json else "\n".join([name, *_in_words(found, names), ""])
    )


def _rounded(number: float) -> float:
    return round(number, 2) + 0.0  # Never -0.0.


def _as_json(found: Review, names: Sequence[str]) -> dict[str, Any]:
    """Moves count from 1. A point of the chart has what its own move, the last one made, did."""

    def told(lesson: Lesson) -> dict[str, Any]:
        return {
            "move": lesson.index + 1,
            "seat": lesson.seat,
            "better": str(lesson.better),
            "worse": str(lesson.worse),
            "cost": _rounded(lesson.cost),
            "reason": lesson.reason.text,
            "lines": [list(map(str, course)) for course in lesson.courses],
        }

    return {
        "chart": [
            {
                "move": point.index,
                "margin": _rounded(point.margins[0]),
                "choice": _rounded(before.choice[0] if before else 0),
                "luck": _rounded(before.luck[0] if before else 0),
            }
            for before, point in zip([None, *found.chart], found.chart, strict=False)
        ],
        "drops": [{"move": drop.index + 1, "reason": change_text(drop, 0, names)} for drop in found.drops(0)],
        "cost": [_rounded(cost or 0) for cost in found.costs],
        "diagnosis": [
            {
                "seat": seat,
                "text": diagnosis.text,
                "habits": [
                    {"kind": habit.kind, "cost": _rounded(habit.cost), "moves": [n + 1 for n in habit.turns]}
                    for habit in diagnosis.habits
                ],
            }
            for seat, diagnosis in found.diagnoses.items()
        ],
        "lessons": [told(lesson) for lesson in found.lessons if not lesson.praises],
        "praise": [told(lesson) for lesson in found.lessons if lesson.praises],
    }


def _in_words(found: Review, names: Sequence[str]) -> Iterator[str]:
    for diagnosis in found.diagnoses.values():
        yield diagnosis.text
        yield from (f"  {habit.advice}" for habit in diagnosis.habits)
    yield from (
        f"  {names[seat]}: {cost_text(cost)}" for seat, cost in enumerate(found.costs) if cost is not None
    )
    yield from chart_in_words(found, min(found.diagnoses), names)
    for lesson in found.lessons:
        where = _("Move {number}, by {name}, made a difference of {points}:")
        yield where.format(
            number=lesson.index + 1, name=names[lesson.seat], points=decimal_points(lesson.cost)
        )
        yield from (f"  {line}" for line in (*moves_told(lesson), lesson.reason.text))
