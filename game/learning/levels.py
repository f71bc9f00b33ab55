"""Which of Gem Battle's questions a child is ready for. Nothing here touches the cards or the rules."""

from collections.abc import Sequence

from game.learning.courses import COMPARING, Rung

_REVIEW_EVERY, _EASED_REVIEW_EVERY = 4, 2
_CHIPS_EVERY = 3
_NAMES = [skill.name for skill in COMPARING.levels]
_MOST_CHIPS = (0, 5, 7, 10, 15, 15, 15)


def planned(rung: Rung, round_number: int) -> str:
    """The skill of the child's level, but now and then an earlier one. Rounds count from 0."""
    review, place = divmod(round_number + 1, _EASED_REVIEW_EVERY if rung.mixed else _REVIEW_EVERY)
    level = rung.level
    return _NAMES[level if place or not level or rung.pinned else (level - review) % level]


def card_question(rung: Rung, round_number: int, numbers: Sequence[int], can_order: bool) -> str | None:
    """The planned skill if these cards allow it, or else the hardest below it that they do.

    "same" never stands in for another: it would be asked at every tie, and the answer would always be yes.
    """
    plan = planned(rung, round_number)
    possible = {"same": plan == "same", "together": True, "order": can_order}
    up_to = _NAMES[: _NAMES.index(plan) + 1]
    return next((name for name in reversed(up_to) if possible.get(name, len(set(numbers)) > 1)), None)


def chip_question(rung: Rung, round_number: int, held: int, others: Sequence[int]) -> str | None:
    """Every few rounds, one about the gems won, in numbers that the child is ready for."""
    turn, place = divmod(round_number + 1, _CHIPS_EVERY)
    most = _MOST_CHIPS[rung.level]
    if place or not 0 < held <= most:
        return None
    totals = sorted([held, *others])
    comparable = totals[-1] != totals[-2] and totals[-1] <= most
    return "who" if turn % 2 == 0 and comparable else "held"
