"""From costly choices to lessons. A choice whose mechanism cannot be named makes none."""

from collections.abc import Sequence
from typing import NamedTuple

from game.bots.coach import choices, courses
from game.bots.coach.choices import Matchup, Weighing
from game.bots.coach.findings import Decision, Lesson, TryVerdict
from game.bots.coach.mechanisms import explain_gap
from game.bots.play import choose_move
from game.engine.moves import Buy, Move

LEAST_COST = 0.7
_LEAST_EDGE = 0.3
_MOST_FOR_A_SEAT = 3
_SUSPECTS = 6
_LEAST_SUSPICION = 0.4
_AS_GOOD_SHARE = 0.6  # Of what the better move gains. The search's own error is about the rest.


class _Case(NamedTuple):
    decision: Decision
    better: Move
    worse: Move
    cost: float
    weight: float = 0


def suspects(own: Sequence[Weighing]) -> list[Weighing]:
    """Those worth a close look: each seat's costliest actions in turn, and the best that is not obvious."""
    acts = [choice for choice in own if choice.decision.view.pending == "act" and choice.others]
    costly = sorted((each for each in acts if each.cost >= _LEAST_SUSPICION), key=lambda each: each.weight)
    # A move that was missed turn after turn is looked at where it mattered most.
    distinct = list({(_seat(each), each.best): each for each in costly}.values())
    distinct.sort(key=lambda each: -each.weight)
    rank = {
        each.decision.index: sum(_seat(other) == _seat(each) for other in distinct[:place])
        for place, each in enumerate(distinct)
    }
    distinct.sort(key=lambda each: rank[each.decision.index])
    good = sorted((each for each in acts if _lead(each) >= LEAST_COST), key=lambda each: -_lead(each))
    return [*distinct[:_SUSPECTS], *[each for each in good if not _is_obvious(each.decision)][:1]]


def teach(close: Sequence[Weighing], names: Sequence[str]) -> list[Lesson]:
    """In the game's order. `close` have had a close look."""
    cases = sorted((case for choice in close for case in _cases(choice)), key=lambda case: -case.weight)
    kept: list[Lesson] = []
    for lesson in _explained(cases, names):
        alike = [other for other in kept if (other.seat, other.praises) == (lesson.seat, lesson.praises)]
        repeats = any(other.index == lesson.index or other.better == lesson.better for other in alike)
        if len(alike) < _MOST_FOR_A_SEAT and not repeats:
            kept.append(lesson)
    return sorted(kept, key=lambda lesson: lesson.index)


def teach_again(decision: Decision, better: Move, names: Sequence[str]) -> Lesson | None:
    """The lesson that a review once made of this move."""
    cost = choices.weigh_closely(decision, [better]).cost
    return next(iter(_explained([_Case(decision, better, decision.move, cost)], names)), None)


def judge_try(decision: Decision, better: Move, tried: Move) -> TryVerdict:
    if tried in (better, decision.move):
        return "as-good" if tried == better else "no-better"
    weighed = choices.weigh_closely(decision, [better, tried])
    matchup = weighed.others[tried]
    if weighed.missed_win:
        return "as-good" if choices.passes_up_a_win(decision, tried, matchup.first) else "no-better"
    if matchup.weight < _LEAST_EDGE:
        return "no-better"
    return "as-good" if matchup.weight >= _AS_GOOD_SHARE * weighed.others[better].weight else "improves"


def _seat(choice: Weighing) -> int:
    return choice.decision.view.turn


def _reversed(matchup: Matchup) -> Matchup:
    return Matchup(matchup.seat, matchup.second, matchup.first)


def _lead(choice: Weighing) -> float:
    """Of the move played over the next best."""
    return min(_reversed(matchup).gain for matchup in choice.others.values())


def _is_obvious(decision: Decision) -> bool:
    """Anyone buys a card that is there to be bought, and anyone finds what the simple bots find."""
    simple = (choose_move(level, decision.view, seed) for level in ("easy", "normal") for seed in range(3))
    return isinstance(decision.move, Buy) or decision.move in simple


def _cases(choice: Weighing) -> list[_Case]:
    decision = choice.decision
    played = choice.decision.move
    if win := choice.missed_win:
        return [_Case(decision, win, played, choice.others[win].gain, choice.weight)]
    if _lead(choice) >= LEAST_COST and not _is_obvious(decision):
        next_best = min(choice.others, key=lambda move: _reversed(choice.others[move]).gain)
        sure = _reversed(choice.others[next_best]).edge >= _LEAST_EDGE
        return [_Case(decision, played, next_best, _lead(choice))] * sure
    return [
        _Case(decision, move, played, matchup.gain, matchup.weight)
        for move, matchup in choice.others.items()
        if matchup.gain >= max(LEAST_COST, _AS_GOOD_SHARE * choice.cost) and matchup.edge >= _LEAST_EDGE
    ]


def _explained(cases: Sequence[_Case], names: Sequence[str]) -> list[Lesson]:
    starts = [courses.start_of(case.decision.view) for case in cases]
    pairs = zip(starts, cases, strict=True)
    beginnings = list(
        dict.fromkeys((start, move) for start, case in pairs for move in (case.better, case.worse))
    )
    played_on = dict(zip(beginnings, courses.play_on(beginnings), strict=True))
    lessons = []
    for start, (decision, better, worse, cost, _weight) in zip(starts, cases, strict=True):
        if found := explain_gap(start, played_on[start, better], played_on[start, worse], names):
            lessons.append(
                Lesson(decision.index, cost, found.reason, start, found.courses, better == decision.move)
            )
    return lessons
