"""A lesson's reason tells what follows from the better move, and not from the worse."""

from build.measure.lessons import holds
from game.bots.coach.consequences import Course, consequence
from game.bots.coach.hints import explain
from game.engine import parse_move
from game.engine.market import position
from tests.positions import cards_of, market, seat, with_slots

NAMES = ["Ada", "Ben"]
IDLE = "take white green red"


def courses(state, *lines):
    return tuple(Course(state, tuple(map(parse_move, line.split(", ")))) for line in lines)


def reason_for(state, *pairs):
    """It is also held to the measuring script's check, which must refuse it the other way round."""
    reason, (good, bad) = consequence(position.view(state, state.turn), pairs, NAMES)
    if reason.kind != "none":
        assert holds(reason.text, reason.card, NAMES, good, bad)
        assert not holds(reason.text, reason.card, NAMES, bad, good)
    return reason


def test_a_rival_on_13_who_is_a_chip_short_of_2_points_could_win():
    state = market(seats={1: seat("red " * 4, points=13)}, slots=with_slots(s5=43))
    reason = reason_for(state, courses(state, "reserve 43", IDLE))
    threat = "Ben is 1 chip short of this card. It could win them the game."
    assert (reason.text, reason.card) == (f"{threat} The other move leaves it there.", 43)
    assert explain(state, parse_move("reserve 43")).text == threat.replace("Ben", "A rival")


def test_a_rival_who_can_buy_the_card_next_turn_is_named():
    state = market(seats={1: seat("green " * 4)})
    reason = reason_for(state, courses(state, "reserve 8", IDLE))
    assert reason.text == "Ben can buy this card next turn. The other move leaves it there."


def test_a_rival_with_no_turn_left_is_no_threat():
    state = market(seats={0: seat("green " * 4, points=15)}, turn=1)
    assert reason_for(state, courses(state, "reserve 8", IDLE)).kind == "none"


def test_the_last_chips_are_kept_from_a_rival():
    state = market(seats={1: seat("green " * 3)}, bank=(4, 4, 1, 4, 4, 5))
    good = f"{IDLE}, take white blue red, take white blue red, take white blue black"
    bad = f"take white blue red, {IDLE}, take white blue red, buy 8"
    assert reason_for(state, courses(state, good, bad)).text == (
        "Ben needs the last emerald chips for the 1-point diamond card, "
        "and otherwise should get it within 2 turns."
    )


def test_a_noble_that_comes_is_marked():
    bought = (*cards_of("white", 3), *cards_of("blue", 4))
    state = market(seats={0: seat("green " * 3, bought)}, nobles=(1,))
    good, bad = (
        f"{first}, take white blue red, {then}" for first, then in ((IDLE, "buy 8"), ("reserve 72", IDLE))
    )
    reason = reason_for(state, courses(state, good, bad))
    assert reason.text.startswith("Ada should get a noble next turn;") and reason.noble == 1


def test_what_one_shuffle_in_three_shows_is_not_told():
    state = market(seats={0: seat("green " * 3)})
    gains = courses(state, f"{IDLE}, {IDLE}, buy 8", f"take white blue red, {IDLE}, {IDLE}")
    level = courses(state, IDLE, "take white blue red")
    assert reason_for(state, level, gains, gains).card == 8
    assert reason_for(state, gains, level, level).kind == "none"


def test_a_guessed_card_is_never_named():
    state = market(seats={0: seat("green " * 3)}, slots=with_slots(s9=2))
    state = state._replace(decks=((8, *(card for card in state.decks[0] if card != 8)), *state.decks[1:]))
    reason = reason_for(state, courses(state, f"reserve 2, {IDLE}, buy 8", f"{IDLE}, {IDLE}, reserve 72"))
    assert reason.card is None and "it should bring 1 point more" in reason.text
