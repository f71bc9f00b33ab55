"""What is taken for knowledge, and what is not."""

from collections import Counter
from datetime import date, timedelta
from itertools import product
from random import Random

import pytest

from game.autoplay import guessers
from game.learning.courses import COMPARING, Rung
from game.learning.history import WEEKS_KEPT, History, Pair
from game.learning.levels import card_question, chip_question
from game.learning.questions import pose
from game.learning.report import Verdict, mix_ups, trend, verdict
from game.learning.tracing import Answer, Trace, traced

NAMES = [skill.name for skill in COMPARING.levels]
MONDAY = date(2026, 3, 2)


def after(*correct, history=None, about=(2, 3), day=MONDAY):
    history = history or History(1, "which")
    for one in correct:
        history = history.after(Answer("which", bool(one), 0.5, about), day)
    return history


def test_one_step_is_bayes_rule_and_then_the_chance_of_learning():
    # 0.2 * 0.9 / (0.2 * 0.9 + 0.8 * 0.5) = 9/29, and 0.2 * 0.1 / (0.2 * 0.1 + 0.8 * 0.5) = 1/21.
    for correct, posterior in ((True, 9 / 29), (False, 1 / 21)):
        belief = traced(Trace(), Answer("which", correct, 0.5, (1, 2))).belief
        assert belief == pytest.approx(posterior + (1 - posterior) * 0.003, abs=1e-6)


@pytest.mark.parametrize("habit", guessers.HABITS)
def test_no_habit_is_taken_for_knowledge(habit):
    runs = 20
    for level in range(habit == "bigger_picture", len(NAMES)):
        fooled = sum(guessers.taken_to_know(guessers.HABITS[habit], level, seed, 6) for seed in range(runs))
        assert fooled <= 0.05 * runs, level


def test_picking_the_card_with_more_dots_is_the_first_skill():
    assert guessers.taken_to_know(guessers.HABITS["bigger_picture"], 0, seed=1)


def test_a_child_who_is_mostly_right_reaches_the_top_and_stays():
    climbs = [guessers.climb(0.88, seed) for seed in range(10)]
    assert all(games[-1][-1] == len(NAMES) - 1 for games in climbs)
    assert sum(map(guessers.falls, climbs)) <= 1


def test_a_known_skill_survives_slips_and_is_lost_when_they_go_on():
    known = after(*[1] * 20)
    assert after(0, 0, 0, history=known).trace.standing == "known"
    assert after(*[0] * 12, history=known).trace.standing == "learning"


def test_the_answer_to_how_many_more_lies_anywhere():
    posed = [pose("how-many", (1, 2), Random(seed)) for seed in range(600)]
    assert min(Counter(one.options.index(1) for one in posed)[place] for place in range(3)) > 170


def test_no_question_is_above_the_childs_level_and_same_never_stands_in():
    for level, turn, numbers in product(range(len(NAMES)), range(30), [(1, 2), (2, 2), (1, 2, 3)]):
        assert card_question(Rung(level), turn, numbers, len(numbers) == 3) in [None, *NAMES[: level + 1]]
    assert card_question(Rung(NAMES.index("how-many")), 0, (2, 2), False) is None
    asked = [[held for held in range(20) if chip_question(Rung(level), 2, held, [0])] for level in (0, 1, 6)]
    assert asked == [[], [1, 2, 3, 4, 5], list(range(1, 16))]


def test_a_child_who_struggles_gets_an_earlier_question_every_other_round():
    histories = {"which": after(*[1] * 20), "numeral": after(*[1, 0] * 5)}
    rung = COMPARING.rung(histories.__getitem__)
    assert [card_question(rung, turn, (1, 2), False) for turn in range(4)] == ["numeral", "which"] * 2


def test_the_report_tells_knowledge_from_luck():
    answers = ([], [1, 1], [1, 0] * 20, [1] * 6, [1] * 12)
    verdicts = [Verdict.UNASKED, Verdict.EARLY, Verdict.LUCK, Verdict.PROMISING, Verdict.KNOWN]
    assert [verdict(after(*given)) for given in answers] == verdicts


def test_the_trend_keeps_the_latest_weeks_and_mix_ups_name_the_pair():
    history = after(1, 1, 1, about=(1, 3))
    for week in range(WEEKS_KEPT + 3):
        history = after(1, 0, history=history, day=MONDAY + timedelta(weeks=week, days=week % 7))
    weeks = trend([history, history])
    assert [(week.right, week.asked, week.by_luck) for week in weeks] == [(2, 4, 2)] * WEEKS_KEPT
    assert weeks[0].monday == date(2026, 3, 23)
    assert mix_ups([history]) == [("which", Pair(2, 3, 11, 22))]
