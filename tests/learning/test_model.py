"""What is taken for knowledge, and what is not."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from game.learning import battle, trail
from game.learning.history import History, Support
from game.learning.paying import price_for
from game.learning.report import Hurdle, hurdle, reaches
from game.learning.skills import Strand
from game.learning.tracing import SHOWN_FROM, Answer, Trace
from game.screens.children.report_page import sentences


class Child(dict):
    """Histories that are kept in no file."""

    def __call__(self, skill):
        return self.get(skill, History(1, skill, support=Support.ASK))

    def answers(self, skill, about, *correct, guess=0.5):
        for one in correct:
            self[skill] = self(skill).after(Answer(skill, bool(one), guess, about))
        return self


def test_an_answer_multiplies_the_odds_by_how_much_better_knowing_explains_it():
    assert Trace().after(0.5, 1, 0).odds == 1.8 and Trace().after(0.5, 0, 1).odds == 0.2
    assert [Trace().after(0.5, right, 0).shown for right in (8, 9)] == [False, True]
    assert Trace().after(1, 50, 0) == Trace()


@pytest.mark.parametrize("guess", [1 / 2, 1 / 3])
def test_a_guesser_is_seldom_lucky_enough_in_sixty_answers(guess):
    chance, lucky = Random(1), 0
    for _child in range(1000):
        trace = Trace()
        for _answer in range(60):
            right = chance.random() < guess
            trace = trace if trace.shown else trace.after(guess, right, not right)
        lucky += trace.shown
    assert 0 < lucky <= 2 * 1000 / SHOWN_FROM


def test_a_child_who_only_avoids_the_one_is_told_apart_from_one_who_compares():
    child = Child().answers("numeral", (1, 2), *[1] * 60).answers("numeral", (1, 3), *[1] * 20)
    child.answers("numeral", (2, 3), *[0, 1] * 9, 0)
    assert not reaches(child) and hurdle(child) == Hurdle(Strand.COMPARING, 2, 3, 9, 19)
    assert (
        sentences(child, "Mia")[1]
        == "Still hard: “Comparing numbers” with 2 and 3. First tries that were right: 9 of 19."
    )
    child.answers("numeral", (2, 3), *[1] * 15)
    assert sentences(child, "Mia")[0] == "Mia compares numbers up to 3." and hurdle(child) is None
    child.answers("numeral", (3, 4), *[1] * 9).answers("numeral", (3, 5), *[1] * 30)
    assert reaches(child) == {Strand.COMPARING: 3}
    assert reaches(child.answers("numeral", (4, 5), *[1] * 9)) == {Strand.COMPARING: 5}


def test_a_pair_that_its_length_or_its_distance_gives_away_proves_nothing():
    child = Child()
    for about in ((9, 11), (9, 12), (10, 17), (2, 7), (2, 9)):
        child.answers("further", about, *[1] * 20)
    assert not child("further").traces


def test_what_is_shown_survives_slips_and_is_lost_when_they_go_on():
    child = Child().answers("next", (7, 8), *[1] * 12, guess=0.4)
    assert reaches(child.answers("next", (7, 8), 0, 0, 0, guess=0.4))[Strand.SEQUENCE] == 10
    assert not reaches(child.answers("next", (7, 8), 0, guess=0.4))


def test_a_question_is_shown_then_guided_then_asked_and_guided_again_after_two_misses():
    shown = History(1, "next").after_help()
    assert (shown.support, shown.after_help().support) == (Support.GUIDE, Support.ASK)
    assert Child().answers("next", (7, 8), 0, 1, 0)("next").support is Support.ASK
    assert Child().answers("next", (7, 8), 0, 0)("next").support is Support.GUIDE


def test_a_child_who_has_shown_it_is_asked_in_few_rounds_of_gem_battle():
    def share(child):
        rounds = list(product(range(20), product((1, 1, 2, 2, 2, 3), repeat=2)))
        return sum(
            bool(battle.about_cards(child, 1, n, cards, cards[0], Random(n))) for n, cards in rounds
        ) / len(rounds)

    able = Child()
    for skill, about in product(("numeral", "reads"), ((1, 2), (2, 3))):
        able.answers(skill, about, *[1] * 9)
    assert 0.1 < share(able) <= 0.2 and 0.5 < share(Child()) < 0.7


def test_the_total_that_is_asked_about_is_each_of_its_answers_as_often():
    history, totals = History(1, "held"), Counter()
    for _question in range(300):
        (posed,) = filter(None, (battle.about_gems(history, held, Random(1)) for held in range(16)))
        totals[posed.right] += 1
        history = history.after(posed.answered(False))
    assert sorted(totals) == [4, 5, 6] and min(totals.values()) > 80


def test_no_answer_on_the_trail_is_told_by_its_place_its_size_or_the_voice():
    chance, places, ranks = Random(1), Counter(), Counter()
    child = Child().answers("next", (7, 8), *[1] * 9)
    for _moment in range(3000):
        squares = (chance.randint(10, 17), chance.randint(10, 19))
        moment = trail.Moment(20, squares, 0, chance.randint(1, 3), chance.randint(1, 3))
        for posed in trail._offered(moment, child, chance):
            assert posed.options.count(posed.right) == 1
            places[posed.skill, len(posed.options), posed.options.index(posed.right)] += 1
            if posed.skill in ("next", "land"):
                assert not {squares[0], moment.steps} & set(posed.options)
                ranks[posed.skill, 3, sorted(posed.options).index(posed.right)] += 1
            assert posed.skill != "catch-up" or posed.right != moment.steps_before
    for counts in (places, ranks):
        for (skill, options, _index), count in counts.items():
            asked = sum(times for key, times in counts.items() if key[0] == skill)
            assert count / asked == pytest.approx(1 / options, abs=0.06), skill


def test_an_easy_price_proves_nothing_and_a_telling_one_is_one_of_several():
    easy = {price_for(0, (9,) * 5, Random(seed), easy=True) for seed in range(30)}
    telling = {price_for(0, (9,) * 5, Random(seed)) for seed in range(30)}
    assert {(price.amount, price.guess) for price in easy} == {(2, 1), (3, 1)}
    assert {(price.amount, price.guess) for price in telling} == {(4, 1 / 3), (5, 1 / 3), (6, 1 / 3)}
    assert price_for(0, (4, 0, 0, 0, 0), Random(1)).guess == 1


def test_two_slips_among_right_answers_are_not_called_hard():
    assert hurdle(Child().answers("held", (9, 9), 1, 0, 1, 1, 0, 1, 1, guess=1 / 3)) is None
