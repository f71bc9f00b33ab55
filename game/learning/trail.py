"""Which question a moment of Gem Trail's race offers, and whether a child is due for it."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from game.learning.history import Histories, Support
from game.learning.questions import Posed, shuffled

SHORT_TRAIL, LONG_TRAIL = 10, 20
_IN_ORDER = ("next", "further", "catch-up", "place", "land")
_MOST_IN_A_GAME = {SHORT_TRAIL: 4, LONG_TRAIL: 6}
_KEPT_FOR_THE_END = 2
_LATE_FROM = 0.6
_MOST_NEW = 2
_FOR_FUN = 2
_ONE_OF_THREE = 0.4  # More than a third, as a favourite number is sometimes among the three.
_GAPS = range(1, 5)
# Where the first of three signposts may stand on the bare trail, and how far apart they are.
_SIGNPOSTS = {SHORT_TRAIL: (range(2, 6), 2), LONG_TRAIL: (range(7, 12), 4)}


class Moment(NamedTuple):
    """`seat` is about to flip a card of so many `steps`. The last card had `steps_before`."""

    length: int
    squares: Sequence[int]
    seat: int
    steps: int
    steps_before: int


class Asked(NamedTuple):
    """A question of this game, and how many turns ago it came."""

    skill: str
    support: Support
    turns_ago: int


def is_ready_for_the_long_trail(histories: Histories) -> bool:
    return histories("next").reach >= SHORT_TRAIL


def question_at(moment: Moment, histories: Histories, asked: Sequence[Asked], chance: Random) -> Posed | None:
    """A few in a game. Only the end of the trail has its hardest numbers, so some are kept for there."""
    is_late = moment.squares[moment.seat] >= moment.length * _LATE_FROM
    most = _MOST_IN_A_GAME[moment.length] - (0 if is_late else _KEPT_FOR_THE_END)
    just_asked = any(each.turns_ago < 2 for each in asked)
    if not all(moment.squares) or len(asked) >= most or (just_asked and not is_late):
        return None
    skills = [each.skill for each in asked]
    due = [posed for posed in _offered(moment, histories, chance) if _is_due(posed, histories, asked, chance)]
    # The long trail waits for "next", so that one goes first.
    urgent = "" if is_ready_for_the_long_trail(histories) else "next"
    due.sort(key=lambda one: (one.skill != urgent, skills.count(one.skill), histories(one.skill).asked))
    return due[0] if due else None


def _is_due(posed: Posed, histories: Histories, asked: Sequence[Asked], chance: Random) -> bool:
    history = histories(posed.skill)
    times = sum(each.skill == posed.skill for each in asked)
    if history.support is Support.SHOW:
        earlier = _IN_ORDER[: _IN_ORDER.index(posed.skill)]
        new = sum(each.support is Support.SHOW for each in asked)
        return new < _MOST_NEW and all(histories(skill).support is not Support.SHOW for skill in earlier)
    if history.support is Support.GUIDE:
        return times < 2
    if history.is_open(posed.about):
        return times < (1 if posed.skill == "place" else 2)
    return not times and len(asked) < _FOR_FUN and chance.random() < 0.2


def _offered(moment: Moment, histories: Histories, chance: Random) -> Iterator[Posed]:
    length = moment.length
    here = moment.squares[moment.seat]
    options = _three_numbers(here + 1, {here}, chance)
    yield Posed("next", (here, here + 1), options, here + 1, _ONE_OF_THREE)

    end = here + moment.steps
    if moment.steps > 1 and end <= length and not histories("next").struggling:
        options = _three_numbers(end, {here, moment.steps}, chance)
        yield Posed("land", (here, end), options, end, _ONE_OF_THREE)

    others = [square for square in moment.squares if square != here]
    if others:
        low, high = sorted((here, min(others, key=lambda square: abs(square - here))))
        yield Posed("further", (low, high), shuffled((low, high), chance), high, 1 / 2)

    gap = min((square - here for square in others if square > here), default=0)
    if gap in _GAPS and gap != moment.steps_before:  # Or else the voice has just said the answer.
        yield Posed("catch-up", (gap, gap), shuffled(_GAPS, chance), gap, 1 / (len(_GAPS) - 1))

    firsts, apart = _SIGNPOSTS[length]
    first = chance.choice(firsts)
    signposts = (first, first + apart, first + 2 * apart)
    number = chance.choice(signposts)
    yield Posed("place", (number, length), signposts, number, _ONE_OF_THREE)


def _three_numbers(right: int, spoken: set[int], chance: Random) -> tuple[int, ...]:
    """The right one is as often the lowest as the middle or the highest. None of them has been `spoken`."""
    below = [number for number in range(1, right) if number not in spoken][-2:]
    first = chance.randrange(len(below) + 1)
    return shuffled([*below, right, right + 1, right + 2][first : first + 3], chance)
