"""A lesson's reason names what the move does, and what comes of it. Without both there is no lesson."""

from build.measure.sentences import untrue_sentences
from game.bots.coach import courses
from game.bots.coach.findings import Lesson
from game.bots.coach.mechanisms import explain_gap
from game.engine import parse_move, rules
from game.engine.box import CARDS
from game.engine.market import position
from game.engine.moves import Buy, Reserve
from tests.positions import cards_of, market, seat, with_slots

NAMES = ["Ada", "Ben"]
IDLE = "take white green red"


def reason_for(state, *lines):
    """It is also held to the measuring script's reading, which must refuse it the other way round."""
    start = position.view(state, state.turn)
    found = explain_gap(start, *([parse_move(move) for move in line.split(", ")] for line in lines), NAMES)
    if found is None:
        return None
    assert list(untrue_sentences(Lesson(0, 1, found.reason, start, found.courses), NAMES)) == []
    assert list(untrue_sentences(Lesson(0, 1, found.reason, start, found.courses[::-1]), NAMES))
    return found.reason


def test_chips_that_a_card_needs_count_only_if_the_course_ends_better():
    state = market(seats={0: seat("green " * 3)})
    good = f"{IDLE}, take white blue red, buy 8"
    bad = "take white blue red, take white blue red, take green blue black"
    reason = reason_for(state, good, bad)
    assert reason.card == 8
    assert reason.text.startswith(
        "The better move takes 1 emerald, which the 1-point diamond card needs. With good play,"
    )
    assert reason_for(state, good, f"{bad}, reserve 72, buy 8") is None


def test_a_card_that_would_win_for_a_rival_is_worth_reserving_just_to_block():
    state = market(seats={1: seat("red " * 5, points=13)}, slots=with_slots(s5=43))
    assert reason_for(state, f"reserve 43, {IDLE}", f"{IDLE}, buy 43").text == (
        "Ben can afford this card. Reserving it blocks that. "
        "After the weaker move, Ben buys it next turn, and wins."
    )


def test_a_reserve_that_is_never_used_is_not_recommended():
    state = market(seats={1: seat("green " * 4)})
    assert reason_for(state, f"reserve 8, {IDLE}", "take white blue red, buy 8") is None


def test_the_last_chips_are_kept_from_a_rival():
    state = market(seats={1: seat("green " * 3)}, bank=(4, 4, 1, 4, 4, 5))
    good = f"{IDLE}, take white blue red, take white blue red, take white blue black"
    bad = f"take white blue red, {IDLE}, take white blue red, buy 8"
    assert reason_for(state, good, bad).text == (
        "The better move leaves too few emerald chips for Ben to pay for the 1-point diamond card. "
        "With good play, Ben buys it in 2 turns after the weaker move; the better move prevents that."
    )


def test_a_bonus_that_brings_a_noble():
    bought = (*cards_of("white", 3), *cards_of("blue", 4))
    state = market(seats={0: seat("green " * 4, bought)}, nobles=(1,))
    reason = reason_for(state, "buy 8", "take white blue red")
    assert reason.noble == 1
    assert reason.text.startswith(
        "A noble needs this card's diamond bonus. With good play, Ada gets the noble at once;"
    )


def test_a_better_end_without_a_mechanism_is_no_lesson():
    state = market(seats={0: seat("green " * 4)})
    good, bad = f"take white blue red, {IDLE.replace('green', 'black')}, buy 8", "take white blue black"
    assert reason_for(state, good, bad) is None


def test_a_course_uses_only_the_cards_in_sight_and_buys_what_it_reserved():
    state = market(seats={0: seat("red " * 3)}, slots=with_slots(s5=43, s9=2))
    start = position.view(state, 0)
    (course,) = courses.play_on([(start, Reserve(43))])
    assert Buy(43) in course
    assert {move.card for move in course if isinstance(move, Buy | Reserve)} <= set(state.slots)
    for move in course:
        start = rules.apply(start, move)[0]
    assert set(start.slots) - CARDS.keys(), "cards did turn up"
