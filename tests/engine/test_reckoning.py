"""The engine's small sums and views, which the screens and the bots rely on."""

import pytest

from game.engine import (
    CARDS,
    NOBLES,
    Game,
    Player,
    Record,
    RecordError,
    apply,
    dump_record,
    legal_moves,
    new_setup,
    parse_record,
    read_record,
    view,
)
from game.engine.box import CITIES, RED
from game.engine.events import Corrected, GameOver, LastRound, Revealed
from game.engine.market import guild, legality, turns
from game.engine.market.forecast import forecast
from game.engine.market.modules import cities
from game.engine.market.position import Seat, chips_short, unseen_cards, with_seat
from game.engine.moves import Buy
from game.engine.options import Options
from game.jsonfile import MAX_BYTES, read_limited
from tests.engine.test_cardboard import after
from tests.positions import DEAR_SLOTS, market, seat


def test_a_view_hides_only_the_reserves_that_came_off_a_deck():
    state = market(seats={1: seat(reserved=(1, 45), blind=(45,))})
    assert view(state, 0).seats[1] == seat(reserved=(1, -2), blind=(-2,))


def test_gold_makes_up_one_chip_unless_a_post_doubles_it():
    card = DEAR_SLOTS[0]
    assert chips_short(seat("gold gold"), card) == sum(CARDS[card].cost) - 2
    assert chips_short(seat("gold gold", gold_worth=2), card) == sum(CARDS[card].cost) - 4


def test_room_is_what_the_hand_can_still_hold():
    assert legality.room(market(seats={0: seat("red red gold")})) == 7


def test_the_houses_count_their_points_together_and_rivals_apart():
    seats = {0: Seat(points=4), 1: Seat(points=7)}
    assert turns.points_to_go(market("guild", seats=seats)) == 9
    assert turns.points_to_go(market("classic", seats=seats)) == 11
    assert turns.points_to_go(market("classic", seats={0: Seat(points=16)})) == 0


@pytest.mark.parametrize(("cards_short", "brings"), [(1, 3), (2, 0)])
def test_a_card_scores_the_noble_that_it_completes(cards_short, brings):
    card = CARDS[DEAR_SLOTS[0]]
    noble = next(noble for noble in NOBLES.values() if noble.needs[card.bonus])
    bonuses = tuple(need - cards_short * (gem == card.bonus) for gem, need in enumerate(noble.needs))
    state = market(seats={0: Seat(bonuses=bonuses)}, nobles=(noble.id,))
    assert turns.points_gained(state, card.id) == card.points + brings


def test_a_citys_free_gem_counts_among_the_cards_short():
    city = next(city for city in CITIES.values() if city.other and any(city.needs))
    assert cities.cards_short(Seat(), city.id) == sum(city.needs) + city.other


def test_new_games_have_a_guild_that_cannot_be_frozen():
    assert guild.today(Options()).no_gold == "gems"


def test_the_forecast_tells_a_sweep_of_the_gold():
    assert forecast(market("guild", seats={2: seat("white blue green red black")})).sweeps


def test_little_market_offers_the_cards_that_can_be_paid_for():
    game = Game(new_setup("little", 2, 1))
    card = game.state.slots[0]
    game.states[-1] = game.state._replace(seats=(Seat(chips=(*CARDS[card].cost, 0)), Seat()))
    assert Buy(card) in legal_moves(game.state)


def test_a_correction_follows_a_card_into_a_blind_reserve_and_a_flip():
    game = after(12)
    first, second, third, fourth = unseen_cards(game.state, 1)[:4]
    for move in ("reserve deck 1", f"reveal {first}", f"set card {first} to {second}"):
        game.play(move)
    assert game.state.seats[0].blind == (second,)
    for move in (f"set card {second} unseen", f"set card {third} flipped", f"set card {third} to {fourth}"):
        game.play(move)
    assert (game.state.seats[0].blind, game.state.seats[2].flipped) == ((), (fourth,))
    assert game.play(f"set card {fourth} bought 2") == [Corrected(game.moves[-1])]
    assert game.state.seats[2].flipped == ()


def test_a_noble_is_renamed_in_a_seats_hands_too():
    game = after(12)
    wrong, right = game.state.nobles[0], min(set(NOBLES) - set(game.state.nobles))
    game.play(f"set noble {wrong} seat 1")
    game.play(f"set noble {wrong} to {right}")
    assert game.state.seats[1].nobles == (right,)


def test_a_hand_may_be_corrected_to_exactly_its_limit_and_back():
    game = after(12)
    for move in ("set chips red 5 seat 0", "set chips blue 5 seat 0"):
        game.play(move)
    assert game.state.bank[RED] == 0
    game.play("set chips red 2 seat 0")
    assert game.state.bank[RED] == 3


def test_only_enough_of_a_huge_file_is_read_to_refuse_it(tmp_path):
    (tmp_path / "huge.json").write_bytes(b" " * (MAX_BYTES + 100))
    assert len(read_limited(tmp_path / "huge.json")) == MAX_BYTES + 1


def test_a_file_that_cannot_be_read_names_the_systems_cause(tmp_path):
    with pytest.raises(RecordError, match=r"cannot be read: No such file or directory$"):
        read_record(tmp_path / "absent.json")


@pytest.mark.parametrize("buys", [1, 2])
def test_a_purchase_of_the_guilds_puts_off_a_stalemate(buys):
    state = market("guild", seats={2: Seat(bonuses=(7,) * 5)}, options={"buys": buys}, idle=2)
    assert guild.play_turn(state, []).idle == 0


def test_a_guild_that_gets_nothing_has_idled_for_one_turn():
    assert guild.play_turn(market("guild", bank=(0,) * 6, idle=1), []).idle == 2


def test_naming_a_card_tells_its_slot_and_keeps_an_earlier_blind_reserve():
    game = after(0)
    assert game.play("reveal 79") == [Revealed(0, 79, 0)]
    game = after(12)
    first, second = unseen_cards(game.state, 1)[:2]
    game.states[-1] = with_seat(game.state, 0, seat(reserved=(first,), blind=(first,)))
    game.play("reserve deck 1")
    game.play(f"reveal {second}")
    assert game.state.seats[0].blind == (first, second)


def test_the_last_seat_to_reach_the_goal_opens_no_last_round_and_a_post_is_no_city():
    rich = Seat(bonuses=(7,) * 5, points=14, tokens=(2,))
    state = market(seats={1: rich}, options={"module": "posts"}, turn=1, nobles=())
    events = apply(state, Buy(DEAR_SLOTS[0]))[1]
    assert LastRound(1) not in events and events[-1] == GameOver((1,), "most-points")


def test_a_record_keeps_who_played():
    record = Record(new_setup("classic", 2, 1), (Player("Zoë", "fox"), Player("Pip", bot="easy")))
    saved = dump_record(record)
    assert "Zoë" in saved and parse_record(saved.encode()).players == record.players
