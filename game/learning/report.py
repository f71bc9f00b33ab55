"""What a parent is told: what is known and what may be luck, the trend, the mix-ups, and a thing to try."""

from collections.abc import Iterable, Sequence
from datetime import date
from enum import Enum

from game.i18n import N_
from game.learning.history import ENOUGH_TO_JUDGE, WEEKS_KEPT, History, Pair, Week

_PROMISING_FROM = 0.85
_MISSED_FROM, _MISSED_SHARE = 2, 0.3


class Verdict(Enum):
    UNASKED = N_("Not asked yet")
    EARLY = N_("Too early to say")
    LUCK = N_("Could be luck")
    PROMISING = N_("Promising")
    ASSUMED = N_("To be confirmed")
    KNOWN = N_("Knows it")


def verdict(history: History) -> Verdict:
    trace = history.trace
    if trace.standing != "learning":
        return Verdict.KNOWN if trace.standing == "known" else Verdict.ASSUMED
    if history.asked < ENOUGH_TO_JUDGE:
        return Verdict.EARLY if history.asked else Verdict.UNASKED
    return Verdict.PROMISING if trace.belief >= _PROMISING_FROM else Verdict.LUCK


def trend(histories: Iterable[History]) -> list[Week]:
    """The latest weeks in which anything was asked, all skills together, the oldest first."""
    weeks: dict[date, Week] = {}
    for week in (week for history in histories for week in history.weeks):
        old = weeks.get(week.monday, Week(week.monday))
        weeks[week.monday] = Week(
            week.monday, old.right + week.right, old.asked + week.asked, old.by_luck + week.by_luck
        )
    return [weeks[monday] for monday in sorted(weeks)[-WEEKS_KEPT:]]


def mix_ups(histories: Sequence[History], most: int = 2) -> list[tuple[str, Pair]]:
    """The pairs that are missed most often, each with its skill. A skill that is known has none left."""
    found = [
        (history.skill, pair)
        for history in histories
        for pair in history.pairs
        if history.trace.standing != "known"
        and pair.asked - pair.right >= max(_MISSED_FROM, _MISSED_SHARE * pair.asked)
    ]
    return sorted(found, key=lambda entry: entry[1].right - entry[1].asked)[:most]
