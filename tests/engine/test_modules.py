"""Classic's modules: each rule and ruling, and records that are wrong."""

from itertools import product

import pytest

from game.engine import (
    CARDS,
    COLOURS,
    IllegalMove,
    RecordError,
    apply,
    legal_moves,
    new_setup,
    parse_move,
    parse_record,
)
from game.engine import events as ev
from game.engine.box import CITIES
from game.engine.market.position import chips_short, payments, price, usual_payment
from tests.engine.test_market_rules import play
from tests.engine.test_records import GUILD, RECORDS, changed
from tests.positions import DEAR_SLOTS, cards_of, chips, market, seat

CITY_GAME = RECORDS / "cities-choice.json"


def table(module, mine, theirs=None, **changes):
    return market(seats={0: mine, 1: theirs or seat()}, options={"module": module}, **changes)


def refused(state, move):
    with pytest.raises(IllegalMove) as error:
        apply(state, parse_move(move))
    return error.value.rule


def listed(state):
    return [str(move) for move in legal_moves(state)]


@pytest.mark.parametrize(
    ("cause", "data"),
    [
        ('guild game has no option "module"', changed(GUILD, format=3, options={"module": "posts"})),
        ('not "orient"', changed(CITY_GAME, options={"module": "Orient"})),
        ("cities has no option target", changed(CITY_GAME, options={"module": "cities", "target": 15})),
        ("cities 1 and 2 are the two faces", changed(CITY_GAME, cities=[1, 2, 5])),
        ("city 15 does not exist", changed(CITY_GAME, cities=[1, 3, 15])),
        ("3 cities, not 2", changed(CITY_GAME, cities=[1, 3])),
        ("0 nobles, not 1", changed(CITY_GAME, nobles=[1])),
        ('"cities" is missing', changed(CITY_GAME, cities=None)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_record_names_its_fault(cause, data):
    with pytest.raises(RecordError, match=cause):
        parse_record(data)


def test_a_module_leaves_the_decks_of_a_seed_alone_and_every_city_can_come():
    deals = [new_setup("classic", 2, seed, module="cities") for seed in range(40)]
    assert deals[7].decks == new_setup("classic", 2, 7).decks
    assert {city for deal in deals for city in deal.cities} == set(CITIES)


def test_a_citys_other_gem_is_one_that_it_does_not_name():
    for bonuses, taken in (((0, 0, 8, 0, 0), ()), ((2, 2, 4, 2, 2), ()), ((0, 0, 4, 4, 0), (12,))):
        state = table("cities", seat(points=14, bonuses=bonuses), cities=(12, 5, 1))
        assert play(state, "take red red").seats[0].tokens == taken


def test_fifteen_points_end_nothing_and_only_a_city_holder_wins():
    state = table("cities", seat(points=12, bonuses=(6, 0, 0, 0, 0)), seat(points=16), cities=(10, 5, 1))
    assert not play(state._replace(turn=1), "take red red").over
    state, events = apply(state, parse_move("take red red"))
    assert events[1:] == [ev.CityTaken(0, 10), ev.LastRound(0)]
    assert apply(state, parse_move("take blue blue"))[1][-1] == ev.GameOver((0,), "city")


def test_several_cities_are_a_choice():
    state = play(table("cities", seat(points=17, bonuses=(6, 0, 0, 0, 0)), cities=(10, 5, 1)), "take red red")
    assert listed(state) == ["city 10", "city 5"]
    assert (refused(state, "city 1"), refused(state, "take blue blue")) == ("city-needs", "city-first")


def test_an_extra_gem_comes_before_the_refill_and_is_never_gold():
    state = play(table("posts", seat(bonuses=(9,) * 5, tokens=(1,)), nobles=()), "buy 8")
    assert (state.pending, state.slots[8], refused(state, "extra gold")) == ("extra", None, "extra-gold")
    assert play(state, "extra red").slots[8] in CARDS


def test_a_pairs_extra_is_another_gem_and_is_skipped_if_there_is_none():
    state = table("posts", seat(tokens=(2,)))
    assert refused(play(state, "take red red"), "extra red") == "extra-other"
    assert play(state._replace(bank=chips("red " * 4 + "gold")), "take red red").turn == 1
    assert play(state, "take red blue green").turn == 1


def test_posts_score_as_they_come():
    state, events = apply(
        table("posts", seat(bonuses=(2, 0, 5, 0, 3), nobles=(1,)), nobles=()), parse_move("take red red")
    )
    assert events[1:] == [ev.PostGained(0, 2, 0), ev.PostGained(0, 4, 5), ev.PostGained(0, 5, 3)]
    assert state.seats[0].points == 3 + 8


@pytest.mark.parametrize("held", ["gold gold", "white blue blue green red black gold gold gold"])
def test_double_gold_pays_for_two_of_one_gem_with_no_change(held):
    mine = seat(held, gold_worth=2)
    for card in CARDS:
        due = price(mine, card)
        gems = product(*(range(min(pair) + 1) for pair in zip(due, mine.chips, strict=False)))
        ways = [(*paid, sum((d - p + 1) // 2 for d, p in zip(due, paid, strict=True))) for paid in gems]
        ways = [way for way in ways if way[5] <= mine.chips[5]]
        assert bool(ways) == (chips_short(mine, card) == 0)
        if ways:
            assert sorted(payments(mine, card)) == sorted(ways)
            assert usual_payment(mine, card) == min(ways, key=lambda way: (way[5], sum(way)))


def test_a_modules_move_is_refused_when_nothing_asks_for_it():
    assert {refused(market(slots=DEAR_SLOTS), move) for move in ("city 1", "extra red")} == {"not-due"}


RICH = {"bonuses": (9,) * 5}


def test_a_stronghold_keeps_its_card_for_its_owner_and_goes_back_with_it():
    state = table("strongholds", seat(tokens=(16, 16), **RICH), seat(tokens=(8,)), nobles=())
    assert {refused(state, "buy 8"), refused(state, "reserve 8")} == {"stronghold-bars"}
    assert play(state, "reserve 16").seats[0].tokens == ()


def test_a_purchase_moves_a_stronghold_before_the_refill():
    state = table("strongholds", seat(tokens=(16, 24, 24), **RICH), seat(tokens=(8, 8)), nobles=())
    state = play(state, "buy 32")
    assert (state.pending, state.slots[11]) == ("stronghold", None)
    wrong = ("fortify 72", "fortify 8 from 16", "fortify 32 from 16", "fortify 16 from 16", "raze 16", "done")
    assert [refused(state, move) for move in wrong] == [
        "fortify-spare",
        "fortify-card",
        "fortify-card",
        "fortify-source",
        "raze-absent",
        "stronghold-first",
    ]
    razed = play(state, "raze 8")
    assert (razed.seats[1].tokens, razed.turn, razed.slots[11] in CARDS) == ((8,), 1, True)


def test_a_conquest_comes_after_any_action_and_before_the_chip_limit():
    state = table("strongholds", seat("gold " * 5 + "red " * 5, tokens=(8, 8, 8)))
    state = play(state, "take white blue green")
    assert state.pending == "conquest" and listed(state)[-1] == "done"
    assert refused(state, "buy 16") == "conquest-first"
    assert play(state, "done", "return white blue green").turn == 1
    conquered = play(state, "buy 8", "fortify 16")
    assert (conquered.seats[0].cards, conquered.seats[0].tokens, conquered.turn) == ((8,), (16,), 1)


def test_a_declined_conquest_is_not_offered_again_after_a_noble_is_chosen():
    owned = [card for colour in COLOURS[:5] for card in cards_of(colour, 4) if card != 8]
    state = table("strongholds", seat("gold " * 5, owned, tokens=(8, 8, 8)))
    state = play(state, "take white blue green", "done")
    assert state.pending == "noble"
    chosen = play(state, listed(state)[0])
    assert (chosen.pending, chosen.turn) == ("act", 1)


def test_no_conquest_is_offered_of_a_card_that_is_too_dear():
    assert play(table("strongholds", seat(tokens=(72, 72, 72))), "take red red").turn == 1
