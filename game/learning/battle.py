"""What Gem Battle asks in a round, if anything. Nothing here touches the cards or the rules."""

from collections.abc import Sequence
from random import Random

from game.learning.courses import COMPARING
from game.learning.history import Histories, History
from game.learning.questions import Posed, shuffled
from game.learning.skills import SKILLS

_NOW_AND_THEN = 5
_RARE_PAIR = (2, 3)
_LOWEST_BLUE = 4  # The lowest number that only the blue deck has.
_PLATES = 4


def about_cards(
    histories: Histories, level: int, round_number: int, numbers: Sequence[int], own: int, chance: Random
) -> Posed | None:
    """`numbers` are on the cards that are about to be turned, and `own` is the child's. Rounds count from 0.

    What is not shown yet is asked in about every other round, and the rest only now and then.
    """
    comparing = histories(COMPARING.levels[level].name)
    if comparing.struggling and round_number % 4 == 0:
        comparing = histories("which")
    pair = sorted(set(numbers))[-2:]
    about = (pair[0], pair[-1])
    compare = Posed(comparing.skill, about, tuple(pair), pair[-1], 1 / 2) if len(pair) == 2 else None
    reading = histories("reads")
    number = _number_to_read(reading, numbers, own)
    if compare and comparing.is_open(about) and (round_number % 2 == 0 or about == _RARE_PAIR):
        return compare
    if compare and not comparing.reach and round_number % 4 == 0:
        return compare  # An easy pair proves nothing, but a beginner can get it right.
    if reading.is_open((number, number)) and round_number % 4 == 3:
        return _read(number, chance)
    if round_number % _NOW_AND_THEN == _NOW_AND_THEN - 1 and comparing.reach:
        return compare or (_read(number, chance) if number else None)
    return None


def about_gems(history: History, held: int, chance: Random) -> Posed | None:
    """For a child who has just won a chip, and now has `held`.

    Which total is asked about is drawn beforehand, or else the usual answer could be learnt by heart.
    """
    stretches = SKILLS[history.skill].stretches
    (totals,) = next((each for each in stretches if not history.shows(each)), stretches[-1]).parts
    wanted = Random(f"{history.child} {history.asked}").choice(totals)
    if held != wanted:
        return None
    return Posed(history.skill, (held, held), shuffled(totals, chance), held, 1 / len(totals))


def _number_to_read(history: History, numbers: Sequence[int], own: int) -> int:
    """The child's own, unless another card has a number that they have had less chance to show."""

    def need(number: int) -> tuple[bool, int, bool]:
        asked = sum(pair.asked for pair in history.pairs if pair.bigger == number)
        return history.is_open((number, number)), -asked, number == own

    return max(numbers, key=need)


def _read(number: int, chance: Random) -> Posed:
    """The lowest plate is one that a child may rule out, and the highest is on no card of the deck."""
    lowest = 1 if number < _LOWEST_BLUE else _LOWEST_BLUE - 1
    plates = shuffled(range(lowest, lowest + _PLATES), chance)
    return Posed("reads", (number, number), plates, number, 1 / (_PLATES - 1))
