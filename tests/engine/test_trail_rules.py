"""Gem Trail's rules."""

import json
from dataclasses import replace

import pytest

from game.engine import (
    CARDS,
    Game,
    IllegalMove,
    Player,
    Record,
    RecordError,
    dump_record,
    legal_moves,
    new_setup,
    parse_record,
    view,
)
from game.engine.events import CardFlipped, GameOver, LastRound, Walked


def standing_on(*squares, turn=0):
    game = Game(new_setup("trail", len(squares), 1))
    game.states[-1] = game.state._replace(squares=squares, turn=turn)
    return game


def test_the_top_yellow_card_is_walked():
    game = standing_on(4, 0)
    card = game.setup.decks[1][0]
    assert game.play("flip 0") == [CardFlipped(0, card), Walked(0, 4, 4 + CARDS[card].points)]
    assert game.state.cards == ((card,), ())


def test_the_blue_deck_lies_under_the_yellow():
    setup = new_setup("trail", 2, 1)
    assert Game(setup).state.pile == setup.decks[1] + setup.decks[2]


def test_a_walk_stops_at_the_last_square_and_the_round_is_finished():
    game = standing_on(9, 9, 0)
    assert game.play("flip 0")[1:] == [Walked(0, 9, 10), LastRound(0)]
    assert game.play("flip 1")[1:] == [Walked(1, 9, 10)]
    assert game.play("flip 2")[-1] == GameOver((0, 1), "arrived")
    assert (game.state.over, legal_moves(game.state)) == (True, [])


def test_the_last_seat_to_move_wins_at_once():
    assert standing_on(8, 9, turn=1).play("flip 1")[-1] == GameOver((1,), "arrived")


@pytest.mark.parametrize(("move", "rule"), [("flip 1", "flip-turn"), ("stop", "other-game")])
def test_only_the_seat_on_turn_flips(move, rule):
    with pytest.raises(IllegalMove) as refused:
        standing_on(0, 0).play(move)
    assert refused.value.rule == rule


@pytest.mark.parametrize("options", [{"length": 15}, {"target": 10}, {"empty": "skip"}])
def test_a_wrong_option_is_named(options):
    with pytest.raises(RecordError, match=next(iter(options))):
        new_setup("trail", 2, 1, **options)


def test_nobody_sees_the_pile():
    assert set(view(standing_on(0, 0).state, 0).pile) == {-2, -3}


@pytest.mark.parametrize("length", [10, 20])
def test_a_record_is_format_4_and_keeps_its_length(length):
    record = Record(new_setup("trail", 2, 1, length=length), (Player("A"), Player("B")))
    saved = dump_record(replace(record, moves=("flip 0",)))
    assert json.loads(saved)["format"] == 4
    assert parse_record(saved.encode()).setup == record.setup
