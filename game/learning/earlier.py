"""What the answers that earlier releases stored are worth today. Every one of them is kept."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import msgspec

from game.learning.history import History, Pair, Support

_PROMPTED = ("pay-5", "pay-10", "count-on", "two-colours", "pay-20")
"""The stall's voice counted along in these lessons, so their answers are set aside under another name."""
# For each question that a habit could not pass: the skill that it speaks for, and the chance of a guess.
_EVIDENCE = {
    "which": ("which", 1 / 2),
    "smaller": ("which", 1 / 2),
    "order": ("which", 1 / 2),
    "numeral": ("numeral", 1 / 2),
    "held": ("held", 1 / 2),
    "glance": ("glance", 1 / 3),
    "need": ("need", 1 / 3),
}


def carried_over(old: Iterable[History]) -> tuple[History, ...]:
    """From histories that have only their `pairs`, and whether they were `passed`."""
    old = list(old)
    new: dict[tuple[int, str], History] = {}
    for history in old:
        child, skill = history.child, history.skill
        if skill in _PROMPTED:
            new[child, f"{skill}-prompted"] = History(child, f"{skill}-prompted", history.pairs)
        pairs = () if skill in _PROMPTED else history.pairs
        new[child, skill] = replace(history, pairs=pairs, support=Support.ASK)
    for history in (history for history in old if history.skill in _EVIDENCE):
        skill, guess = _EVIDENCE[history.skill]
        weighed = new.get((history.child, skill), History(history.child, skill))
        for pair in history.pairs:
            # Putting three cards in order ended with the upper two.
            about = (pair.bigger - 1 if history.skill == "order" else pair.smaller, pair.bigger)
            weighed = weighed.weighing(about, guess, pair.right, max(0, pair.asked - pair.right))
        new[history.child, skill] = weighed
    return tuple(new.values())


def weigh_by_numbers(document: dict[str, Any]) -> dict[str, Any]:
    """Format 1 of the file judged each skill as a whole, and kept a chart of weeks."""
    try:
        old = [
            History(
                msgspec.convert(row["child"], int, strict=False),
                msgspec.convert(row["skill"], str),
                msgspec.convert(row.get("pairs", ()), tuple[Pair, ...], strict=False),
                passed=row.get("trace", {}).get("standing") in ("assumed", "known"),
            )
            for row in document.get("histories", ())
        ]
    except (msgspec.ValidationError, AttributeError) as error:
        raise ValueError(str(error)) from None
    return document | {"histories": msgspec.to_builtins(carried_over(old))}
