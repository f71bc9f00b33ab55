"""One test for each option of a rival Guild, and for what the forecast says under it."""

import pytest

from game.engine import IllegalMove, apply, new_setup, parse_move, start
from game.engine.events import Bought, GameOver, GuildBurned, GuildLooked, GuildSweptGold, GuildTookEach
from game.engine.history import Game
from game.engine.market import guild, legality
from game.engine.market.forecast import forecast, outlook
from game.engine.market.rules import RIVAL_OPTIONS
from game.engine.options import ALLOWED
from game.matches import Match, play_game
from game.words.market import MarketChronicler, forecast_text
from game.words.options import WORDINGS, every_twist, value_text
from tests.engine.test_guild_rules import guild_turn
from tests.engine.test_market_rules import play, stuck
from tests.positions import cards_of, chips, market, record, seat, with_slots

EVERY_GEM = "white blue green red black"


def test_with_no_gold_left_it_goes_on_to_one_of_each():
    _state, _guild, events = guild_turn(seat(EVERY_GEM), bank=(4, 0, 4, 4, 4, 0), options={"no_gold": "gems"})
    assert events[-1] == GuildTookEach(2, (1, 0, 1, 1, 1, 0), (1,))


def test_one_gold_in_the_bank_is_still_swept():
    _state, _guild, events = guild_turn(seat(EVERY_GEM), bank=(4, 4, 4, 4, 4, 1), options={"no_gold": "gems"})
    assert events[-1] == GuildSweptGold(2, 1)


def test_it_picks_the_most_points_and_the_lowest_slot_among_equals():
    rich, slots = seat("green " * 4 + "red " * 4 + "white white blue"), with_slots(s9=18, s10=8, s11=16)
    assert guild_turn(rich, slots=slots)[1].cards == (18,)
    _state, buyer, events = guild_turn(rich, slots=slots, options={"picks": "points"})
    assert (buyer.cards, events[0].outscored[:2]) == ((8,), (8, 10))


def test_it_buys_a_second_card_only_if_it_can_and_never_a_third():
    for held, bought in (("green " * 4, (8,)), ("green red black " * 4, (8, 16))):
        _state, buyer, events = guild_turn(seat(held), decks=((), (), ()), options={"buys": 2})
        assert buyer.cards == bought
        assert [event.again for event in events if isinstance(event, GuildLooked)] == [False, True][
            : len(bought)
        ]
        assert GuildTookEach not in map(type, events)


def test_the_second_purchase_sees_the_refill_and_obeys_the_flip():
    rich, changes = seat("green red " * 4), {"slots": with_slots(s10=24, s11=None), "options": {"buys": 2}}
    assert guild_turn(rich, decks=((16,), (), ()), **changes)[1].cards == (8, 16)
    flipping = seat("green red " * 4, (1, 2))
    assert guild_turn(flipping, decks=((16,), (), ()), **changes)[1].cards == (1, 2, 8)


def test_two_purchases_bring_one_noble_at_the_end():
    rich = seat(flipped=(1,), bonuses=(9,) * 5)
    _state, buyer, events = guild_turn(rich, options={"buys": 2})
    assert (len(buyer.cards), len(buyer.nobles), type(events[-1]).__name__) == (2, 1, "NobleVisited")


def test_it_burns_the_first_card_with_most_points_after_taking_chips():
    state, _guild, events = guild_turn(seat(), slots=with_slots(s2=74, s4=78), options={"burns": True})
    assert [type(event).__name__ for event in events[1:]] == ["GuildTookEach", "GuildBurned", "Refilled"]
    assert (events[2], state.burned) == (GuildBurned(2, 74, 1), (74,))
    assert state.slots[1] not in (74, None)


def test_it_burns_nothing_on_a_turn_with_a_purchase():
    assert guild_turn(seat("green " * 4), options={"burns": True})[0].burned == ()


def test_a_burn_does_not_put_off_a_stalemate():
    state = stuck(mode="guild")
    state = play(state._replace(options=new_setup("guild", 2, 1, burns=True).options), "pass")
    events = apply(state, parse_move("pass"))[1]
    assert GuildBurned in map(type, events) and events[-1] == GameOver((2,), "stalemate", all_passed=True)


@pytest.mark.parametrize("ahead", range(6))
def test_a_head_start_is_that_many_turns_before_the_first_round(ahead):
    game, state = Game(new_setup("guild", 2, 1, head_start=ahead)), start(new_setup("guild", 2, 1))
    for _turn in range(ahead):
        state = guild.play_turn(state, [])
    assert sum(isinstance(event, GuildLooked) for event in game.opening) == ahead
    assert (game.state.seats, game.state.turn, game.state.round) == (state.seats, 0, 1)


@pytest.mark.parametrize("hand", [7, 8, 9])
def test_a_smaller_hand_binds_the_houses_and_not_the_guild(hand):
    hands = {0: seat("black " * 7), 2: seat("white " * 5 + "blue " * 3, flipped=(1,))}
    state = play(market("guild", 2, hands, options={"hand": hand}), "take white blue green")
    assert (state.pending, legality.excess(state)) == ("return", 10 - hand)
    with pytest.raises(IllegalMove, match=f"At most {hand} chips"):
        play(state, "take red red")
    assert sum(guild.play_turn(state, []).seats[2].chips) > 10


def test_the_forecast_tells_the_flip_the_noble_and_the_win():
    owned = (43, 41, *cards_of("blue", 2), *cards_of("green", 2))
    holder = seat("green green", owned, points=17)._replace(bonuses=(2, 3, 3, 0, 0))
    told = forecast(market("guild", 2, {2: holder}, slots=with_slots(s6=None, s7=None), nobles=(6,)))
    assert (told.card, told.flips[0].card, told.noble, told.wins) == (8, 41, 6, True)
    assert forecast_text(told) == (
        "It would buy slot 9, for 1 point. It would flip, and lose 1 point. "
        "A noble would join it. It would win!"
    )


def test_a_noble_that_the_composed_move_earns_is_not_forecast_for_the_guild():
    hands = {0: seat("green", bonuses=(2, 3, 3, 0, 0)), 2: seat(bonuses=(3, 3, 3, 0, 0), flipped=(1,))}
    state = market("guild", 2, hands, nobles=(6,))
    assert (forecast(state).noble, forecast(state, [parse_move("buy 8")]).noble) == (6, None)


def test_an_unseen_refill_matters_in_any_slot_to_a_guild_that_picks_or_burns():
    holder, reserve = {2: seat("green " * 4 + "gold gold")}, [parse_move("reserve 64")]
    slots = with_slots(s5=41, s7=None)
    first = market("guild", 2, {2: holder[2]._replace(bonuses=(0, 0, 0, 2, 2))}, slots=slots)
    picky = first._replace(options=new_setup("guild", 2, 1, picks="points").options)
    assert (forecast(first, reserve).unsure_slots, forecast(picky, reserve).unsure_slots) == ((), (7,))
    burning = market("guild", options={"burns": True})
    assert forecast(burning, [parse_move("reserve 84")]).unsure_slots == (3,)
    assert forecast(burning, reserve).unsure_slots == ()


def test_the_outlook_stops_where_an_unseen_card_could_change_it():
    assert [turn.chips for turn in outlook(market("guild"))][:2] == [chips(EVERY_GEM), chips("gold " * 5)]
    rich = market("guild", 2, {2: seat(bonuses=(9,) * 5, flipped=(1,))}, nobles=())
    assert [turn.unsure_slots for turn in outlook(rich)] == [(), (0,)]


@pytest.mark.parametrize("options", [{}, {"picks": "points", "burns": True}, {"buys": 2, "ban": "kind"}])
def test_what_the_outlook_calls_certain_is_what_the_guild_then_does(options):
    made = play_game(Match("guild", ("easy", "normal"), 3, {"no_gold": "gems", **options}), 0).record
    game, certain = Game(made.setup), 0
    for move in made.moves[:-1]:
        game.play(move)
        state = game.state
        for told in outlook(state):
            if told.unsure_slots:
                break
            events = []
            before, state = state, guild.play_turn(state, events)
            bought = [event.card for event in events if isinstance(event, Bought)]
            assert bought == list(filter(None, [told.card, told.second and told.second.card]))
            assert state.burned[len(before.burned) :] == ((told.burn.card,) if told.burn else ())
            assert state.seats[-1].points == told.points
            certain += 1
    assert certain > 30


@pytest.mark.parametrize(
    ("held", "options", "said"),
    [
        ("green " * 4, {"picks": "points"}, "in slot 9, the most points within reach."),
        ("green red " * 4, {"buys": 2}, "The Guild has enough left for another card. The Guild buys"),
        ("", {"burns": True}, "Guild burns the 4-point diamond card in slot 1, as no card has more"),
    ],
)
def test_a_twist_is_told_with_its_reason_in_one_turn(held, options, said):
    made = record("guild", **options)
    events = guild_turn(seat(held), decks=((), (), ()), options=options)[2]
    ((speaker, words),) = MarketChronicler(made.setup, made.players).turns(events)
    assert speaker == 2 and said in words


def test_every_option_of_the_guild_has_its_words():
    assert set(WORDINGS) == set(RIVAL_OPTIONS)
    assert len(every_twist()) == len(RIVAL_OPTIONS) - 1
    assert all(value_text(name, value) for name in RIVAL_OPTIONS for value in ALLOWED[name][:6])
