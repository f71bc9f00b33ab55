"""What a parent may be told: with which numbers a child has shown something, and what is still hard."""

from typing import NamedTuple

from game.learning.history import Histories
from game.learning.skills import SKILLS, Strand

_ENOUGH_TO_JUDGE = 6


class Hurdle(NamedTuple):
    """The first tries at the numbers from `low` to `high`."""

    strand: Strand
    low: int
    high: int
    right: int
    asked: int


def reaches(histories: Histories) -> dict[Strand, int]:
    """The highest number of each strand that has been shown."""
    tops = dict.fromkeys(Strand, 0)
    for skill in SKILLS.values():
        for strand in skill.strands:
            tops[strand] = max(tops[strand], histories(skill.name).reach)
    return {strand: top for strand, top in tops.items() if top}


def first_tries(histories: Histories) -> tuple[int, int]:
    """How many were right, and how many there were."""
    found = [histories(skill) for skill in SKILLS]
    return sum(history.right for history in found), sum(history.asked for history in found)


def hurdle(histories: Histories) -> Hurdle | None:
    """The lowest numbers whose answers look more like guessing than knowing, in a strand not shown so far."""
    shown = reaches(histories)
    found = []
    for skill in (skill for skill in SKILLS.values() if skill.strands):
        history = histories(skill.name)
        strand = skill.strands[0]
        for part in (
            part for each in skill.stretches if each.top > shown.get(strand, 0) for part in each.parts
        ):
            pairs = [pair for pair in history.pairs if skill.part_of((pair.smaller, pair.bigger)) == part]
            right = sum(pair.right for pair in pairs)
            asked = sum(pair.asked for pair in pairs)
            if asked >= _ENOUGH_TO_JUDGE and history.trace(part).odds < 1:
                low = min(pair.smaller for pair in pairs)
                found.append(Hurdle(strand, low, max(pair.bigger for pair in pairs), right, asked))
    return min(found, key=lambda each: (each.high, each.right / each.asked), default=None)
