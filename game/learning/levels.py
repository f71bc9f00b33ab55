"""Which question a child is ready for. Nothing here touches the cards or the rules."""

from collections.abc import Sequence
from typing import NamedTuple

from game.i18n import N_
from game.storage.progress import Rung

RUN_TO_CLIMB = 6
SLIPS_TO_FALL = 2
_REVIEW_EVERY = 4
_CHIPS_EVERY = 3


class Skill(NamedTuple):
    """`name` is stored with the answers. `summary` says what a child can do, and what is next."""

    name: str
    title: str
    summary: str = ""


LEVELS = (
    Skill(
        "which",
        N_("Bigger, with dots"),
        N_("{name} is learning to pick the bigger number, with dots to count. Next come numerals alone."),
    ),
    Skill(
        "numeral",
        N_("Bigger, by numerals"),
        N_(
            "{name} can pick the bigger number with dots, and is learning to go by numerals alone. "
            "Next comes “smaller”."
        ),
    ),
    Skill(
        "smaller",
        N_("Smaller"),
        N_(
            "{name} can compare numerals, and is learning to pick the smaller. "
            "Next comes “are they the same?”"
        ),
    ),
    Skill(
        "same",
        N_("Are they the same?"),
        N_(
            "{name} knows bigger and smaller, and is learning to tell when two are the same. "
            "Next comes “how many more?”"
        ),
    ),
    Skill(
        "how-many",
        N_("How many more?"),
        N_("{name} knows bigger, smaller and the same, and is learning “how many more?” Next comes adding."),
    ),
    Skill(
        "together",
        N_("How many together?"),
        N_(
            "{name} can say how many more, and is learning to add two cards. "
            "Next comes putting three in order."
        ),
    ),
    Skill(
        "order",
        N_("Three cards in order"),
        N_(
            "{name} can add two cards, and is putting three in order. "
            "This is the top level: try Little Market next."
        ),
    ),
)
BESIDE_THE_LADDER = (
    Skill("held", N_("Counting gems won")),
    Skill("who", N_("Who has more gems?")),
    Skill("taller", N_("The taller stack")),
)
_NAMES = [skill.name for skill in LEVELS]
_MOST_CHIPS = (0, 5, 7, 10, 15, 15, 15)


def level_of(rung: Rung) -> int:
    return min(rung.pin - 1 if rung.pinned else rung.level, len(LEVELS) - 1)


def planned(rung: Rung, round_number: int) -> str:
    """The skill of the child's level, but now and then an earlier one. Rounds count from 0."""
    level = level_of(rung)
    review, place = divmod(round_number + 1, _REVIEW_EVERY)
    return _NAMES[level if place or not level or rung.pinned else (level - review) % level]


def card_question(rung: Rung, round_number: int, numbers: Sequence[int], can_order: bool) -> str | None:
    """The planned skill if these cards allow it, or else the hardest below it that they do."""
    different = len(set(numbers)) > 1
    possible = {"same": True, "together": len(numbers) > 1, "order": can_order}
    up_to = _NAMES[: _NAMES.index(planned(rung, round_number)) + 1]
    return next((name for name in reversed(up_to) if possible.get(name, different)), None)


def chip_question(rung: Rung, round_number: int, held: int, others: Sequence[int]) -> str | None:
    """Every few rounds, one about the gems won, in numbers that the child is ready for."""
    turn, place = divmod(round_number + 1, _CHIPS_EVERY)
    most = _MOST_CHIPS[level_of(rung)]
    if place or not 0 < held <= most:
        return None
    totals = sorted([held, *others])
    comparable = totals[-1] != totals[-2] and totals[-1] <= most
    return "who" if turn % 2 == 0 and comparable else "held"


def climbed(rung: Rung, skill: str, correct: bool) -> Rung:
    """A run at the level's own skill climbs. Mistakes step back, unless two right answers came between."""
    level = level_of(rung)
    if rung.pinned or skill not in _NAMES[: level + 1]:
        return rung
    if not correct:
        falls = rung.slips + 1 >= SLIPS_TO_FALL
        return Rung(max(0, level - 1)) if falls else Rung(level, 0, rung.slips + 1)
    if skill != _NAMES[level]:
        return rung
    run = min(rung.run + 1, RUN_TO_CLIMB)
    if run == RUN_TO_CLIMB and level + 1 < len(LEVELS):
        return Rung(level + 1)
    return Rung(level, run, rung.slips if run < 2 else 0)
