"""With a real box the table is right; and anybody may resign."""

import json
from random import Random

import pytest

from game.engine import (
    CARDS,
    NOBLES,
    Game,
    IllegalMove,
    Player,
    Record,
    dump_record,
    legal_moves,
    new_setup,
    parse_move,
    parse_record,
    replay,
    summary,
)
from game.engine.box import COLOURS, RED, TIER_CARDS
from game.engine.events import GameOver, GuildFlipped, Resigned
from game.engine.market.position import unseen_cards
from game.engine.market.turns import standings
from game.words.market import MarketChronicler
from tests.engine.test_cardboard import after

PLAYERS = (Player("Ada"), Player("Bo"))


def record_of(game):
    return Record(game.setup, (Player("A"),) * game.setup.players, tuple(map(str, game.moves)))


def test_a_misnamed_card_is_renamed_where_it_lies_and_the_turn_stays():
    game = after(13)
    wrong, right = game.state.slots[4], unseen_cards(game.state, 2)[0]
    game.play(f"set card {wrong} to {right}")
    assert game.state == game.states[-2]._replace(slots=(*game.state.slots[:4], right, *game.state.slots[5:]))


def test_two_named_cards_change_places():
    game = after(12)
    first, second = game.state.slots[:2]
    game.play(f"set card {first} to {second}")
    assert game.state.slots[:2] == (second, first)


def test_a_card_put_with_a_house_scores_and_its_slot_is_named_again():
    game = after(12)
    card = game.state.slots[0]
    game.play(f"set card {card} bought 1")
    house = game.state.seats[1]
    assert (house.points, house.bonuses[CARDS[card].bonus]) == (CARDS[card].points, 1)
    assert game.state.pending == "reveal"
    game.play(legal_moves(game.state)[0])
    assert (game.state.pending, game.state.turn, game.state.round) == ("act", 0, 1)


def test_a_correction_while_a_card_waits_for_its_name_keeps_the_guilds_turn_to_come():
    plain, corrected = after(14), after(14)
    corrected.play("set chips red 0 seat 2")
    name = legal_moves(plain.state)[0]
    assert corrected.play(name) == plain.play(name)
    assert corrected.state == plain.state


def test_the_bank_makes_up_a_seats_count_and_can_be_set_itself():
    game = after(12)
    game.play("set chips red 2 seat 0")
    assert (game.state.seats[0].chips[RED], game.state.bank[RED]) == (2, 3)
    game.play("set chips red 5 bank")
    assert (game.state.seats[0].chips[RED], game.state.bank[RED]) == (2, 5)


def test_a_chip_given_to_the_wrong_house_can_be_corrected_in_either_order():
    game = after(12)
    for correction in ("5 seat 0", "1 seat 1", "4 seat 0"):
        game.play(f"set chips red {correction}")
    assert [game.state.bank[RED], *(seat.chips[RED] for seat in game.state.seats)] == [0, 4, 1, 0]


def test_a_noble_is_renamed_given_and_put_back():
    game = after(12)
    wrong, right = game.state.nobles[0], min(set(NOBLES) - set(game.state.nobles))
    game.play(f"set noble {wrong} to {right}")
    game.play(f"set noble {right} seat 2")
    assert (game.state.scores, right in game.state.nobles) == ((0, 0, 3), False)
    game.play(f"set noble {right} table")
    assert (game.state.scores, right in game.state.nobles) == ((0, 0, 0), True)


def test_a_table_that_shows_the_goal_ends_the_game():
    game = after(12)
    for card in sorted(unseen_cards(game.state, 3), key=lambda card: -CARDS[card].points):
        if not game.state.over:
            game.play(f"set card {card} bought 0")
    assert game.state.winners == (0, 1)
    assert game.states[-2].houses_points < 20 <= game.state.houses_points


def test_a_guild_given_three_of_a_gem_flips_at_its_next_one():
    game = after(12)
    gem = CARDS[game.state.slots[0]].bonus
    for card in [card for card in unseen_cards(game.state, 1) if CARDS[card].bonus == gem][:3]:
        game.play(f"set card {card} bought 2")
    for colour, cost in zip(COLOURS, CARDS[game.state.slots[0]].cost, strict=False):
        game.play(f"set chips {colour} {cost} seat 2")
    game.play(legal_moves(game.state)[0])
    assert any(isinstance(event, GuildFlipped) for event in game.play(legal_moves(game.state)[0]))


@pytest.mark.parametrize(
    ("moves", "rule"),
    [
        (["set card 79 to 1"], "set-tier"),
        (["set card 200 to 1"], "set-absent"),
        (["set card 200 unseen"], "no-such-card"),
        (["set card 79 bought 3"], "no-such-seat"),
        (["set card 79 reserved 2"], "set-guild-reserves"),
        ([f"set card {card} reserved 0" for card in (1, 2, 3, 4)], "reserve-limit"),
        (["set noble 99 table"], "set-absent"),
        (["set chips gold 6 bank"], "set-too-many"),
        (["set chips red 4 seat 0", "set chips red 4 seat 1"], "set-too-many"),
        (["set chips red 6 seat 0", "set chips blue 5 seat 0"], "chip-limit"),
        (["set chips pink 1 bank"], "notation"),
        (["set card 1"], "notation"),
        (["resign 2"], "no-such-seat"),
        (["resign 0", "resign 1"], "game-over"),
    ],
)
def test_an_impossible_table_is_refused_by_its_rule(moves, rule):
    game = after(12)
    for move in moves[:-1]:
        game.play(move)
    with pytest.raises(IllegalMove) as refused:
        game.play(moves[-1])
    assert refused.value.rule == rule


def test_a_game_on_the_screen_cannot_be_corrected():
    with pytest.raises(IllegalMove, match="real box"):
        Game(new_setup("guild", 2, 1)).play("set chips red 3 seat 0")


def any_correction(rng):
    card, seat, noble = rng.randint(1, 90), rng.randrange(3), rng.randint(1, 10)
    return rng.choice(
        [
            f"set card {card} to {rng.choice(TIER_CARDS[CARDS[card].tier])}",
            f"set card {card} {rng.choice(['bought', 'reserved'])} {seat}",
            f"set card {card} {rng.choice(['flipped', 'burned', 'unseen', 'unseen'])}",
            f"set noble {noble} {rng.choice(['table', f'seat {seat}', f'to {rng.randint(1, 10)}'])}",
            f"set chips {rng.choice(COLOURS)} {rng.randrange(5)} {rng.choice(['bank', f'seat {seat}'])}",
        ]
    )


@pytest.mark.parametrize("seed", range(12))
def test_after_any_corrections_the_box_is_whole_and_the_record_replays(seed):
    game, rng = (
        Game(new_setup("guild", 2, seed, cardboard=True, no_gold="gems", burns=seed % 2 > 0)),
        Random(seed),
    )
    while not game.state.over:
        move = any_correction(rng) if rng.random() < 0.3 else str(rng.choice(legal_moves(game.state)))
        assert str(parse_move(move)) == move
        try:
            game.play(move)
        except IllegalMove:
            assert move.startswith("set")
        state = game.state
        places = [*state.decks, state.slots, state.burned, *(s.cards + s.reserved for s in state.seats)]
        cards = [card for place in places for card in place if card is not None]
        named = [card for card in cards if card > 0]
        assert (len(cards), len(named)) == (90, len(set(named)))
        assert min(state.bank) >= 0
    saved = dump_record(record_of(game))
    assert json.loads(saved)["format"] == 4
    assert replay(parse_record(saved.encode())).states == game.states
    assert "Corrected: " in " ".join(MarketChronicler(game.setup, PLAYERS).story(game))


def test_a_house_resigns_for_both():
    game = Game(new_setup("guild", 2, 1))
    assert game.play("resign 1") == [Resigned(1), GameOver((2,), "resigned")]
    assert summary(game.state)["winners"] == [2]
    assert "The Houses resign. The Guild wins." in " ".join(MarketChronicler(game.setup, PLAYERS).story(game))


def test_in_classic_whoever_resigns_comes_last_even_from_the_lead():
    game = Game(new_setup("classic", 3, 1))
    seats = tuple(
        seat._replace(points=points) for seat, points in zip(game.state.seats, (9, 2, 5), strict=True)
    )
    game.states[-1] = game.state._replace(seats=seats)
    game.play("resign 0")
    assert (game.state.winners, standings(game.state)) == ((2,), [3, 2, 1])


def test_only_a_game_that_needs_it_is_written_as_format_4():
    game = Game(new_setup("classic", 2, 1))
    game.play("take red red")
    assert json.loads(dump_record(record_of(game)))["format"] == 1
    game.play("resign 0")
    assert json.loads(dump_record(record_of(game)))["format"] == 4
