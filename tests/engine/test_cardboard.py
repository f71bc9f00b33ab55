"""A game on cardboard is the ordinary game, with each card named as it is turned up."""

import json
from dataclasses import replace
from random import Random

import pytest

from game.cli import main
from game.engine import CARDS, Game, IllegalMove, RecordError, legal_moves, new_setup, parse_record, summary
from game.engine.market.cardboard import unnamed
from game.rivals.rules import RIVALS
from tests.engine.test_records import RECORDS, changed

SAMPLE = RECORDS / "cardboard-published.json"
MOVES = json.loads(SAMPLE.read_text(encoding="utf-8"))["moves"]


def name_what_is_due(game, decks):
    while game.state.pending == "reveal":
        game.play(f"reveal {decks[unnamed(game.state).tier - 1].pop(0)}")


@pytest.mark.parametrize("houses", [1, 2, 4])
@pytest.mark.parametrize("rival", RIVALS, ids=lambda rival: rival.key)
def test_naming_a_real_deal_gives_the_ordinary_game(rival, houses):
    setup, rng = replace(new_setup("guild", houses, 5), options=rival.options(houses)), Random(houses)
    plain, real = Game(setup), Game(replace(setup, decks=(), options=replace(setup.options, cardboard=True)))
    decks = list(map(list, setup.decks))
    while not plain.state.over:
        name_what_is_due(real, decks)
        assert legal_moves(real.state) == legal_moves(plain.state)
        if plain.state.pending == "act":
            assert (real.state.seats, real.state.round) == (plain.state.seats, plain.state.round)
        move = rng.choice(legal_moves(plain.state))
        plain.play(move)
        real.play(move)
    name_what_is_due(real, decks)
    assert (real.state.winners, real.state.scores) == (plain.state.winners, plain.state.scores)


def after(moves):
    game = Game(parse_record(SAMPLE.read_bytes()).setup)
    for move in MOVES[:moves]:
        game.play(move)
    return game


@pytest.mark.parametrize(
    ("moves", "move", "rule"),
    [
        (1, "reveal 79", "reveal-seen"),
        (1, "reveal 1", "reveal-tier"),
        (1, "reveal 91", "reveal-tier"),
        (1, "take red red", "reveal-first"),
        (12, "reveal 2", "reveal-needless"),
        (14, "reveal 85", "reveal-seen"),
        (14, "take red red", "reveal-first"),
    ],
)
def test_a_wrong_naming_is_refused_by_its_rule(moves, move, rule):
    with pytest.raises(IllegalMove) as refused:
        after(moves).play(move)
    assert refused.value.rule == rule


def test_the_choices_are_the_unseen_cards_of_the_tier():
    unseen = {card.id for card in CARDS.values() if card.tier == 3} - {79, 85, 83, 89}
    assert {move.card for move in legal_moves(after(14).state)} == unseen


def test_an_unnamed_card_is_left_out_of_the_summary():
    assert summary(after(1).state)["slots"] == [79] + [None] * 11
    blind = MOVES.index("reserve deck 3")
    assert [summary(after(blind + n).state)["seats"][1]["reserved"] for n in (1, 2)] == [
        [85, 69],
        [85, 69, 86],
    ]


def test_a_record_with_decks_is_refused():
    with pytest.raises(RecordError, match='no "decks"'):
        parse_record(changed(SAMPLE, decks={"1": [1]}))


def test_the_commands_say_what_they_cannot_do(capsys, tmp_path):
    assert main(["simulate", "--option", "cardboard=true"]) == 2
    assert "cardboard" in capsys.readouterr().err
    for moves, status, words in ((14, 1, "must be named"), (13, 0, '"move"')):
        (tmp_path / "game.json").write_bytes(changed(SAMPLE, moves=MOVES[:moves]))
        assert main(["hint", str(tmp_path / "game.json"), "--json", "--level", "normal"]) == status
        assert words in capsys.readouterr().out
