"""Classic's modules, played through the screen."""

from dataclasses import replace

import pytest

from game.advised import HINTED
from game.autoplay.players import drag_move, play_market, taps_for
from game.bots.brain import player
from game.engine import legal_moves, parse_move, replay
from game.engine.moves import Buy, Pass
from game.screens.market.modules import EXTENSIONS
from game.screens.market.pieces.board import Board
from game.words.market import move_text
from tests.driver import sample
from tests.positions import market, record, seat

SAMPLES = {"cities": "cities-choice", "posts": "posts-all-five", "strongholds": "strongholds-conquest"}


def sit_at(driver, module, pending):
    """At the sample's first decision of this kind."""
    states = replay(sample(SAMPLES[module])).states
    driver.sit(sample(SAMPLES[module], [state.pending for state in states].index(pending)))
    driver.settle()
    return driver.scene


def shown(board):
    return board.bank, board.slots, [(hand.chips, hand.points, sorted(hand.tokens)) for hand in board.hands]


@pytest.mark.parametrize("dragging", [False, True])
@pytest.mark.parametrize("module", SAMPLES)
def test_the_end_of_each_sample_is_played_by_hand_and_every_piece_lands_where_the_rules_have_it(
    launch, module, dragging
):
    driver, whole = launch(), sample(SAMPLES[module])
    session = driver.sit(replace(whole, moves=whole.moves[:-36]))
    table, landed = driver.scene, []
    settle = table.show_position
    table.show_position = lambda: (landed.append(shown(table.board)), settle())
    for move in map(parse_move, whole.moves[-36:]):
        driver.until(lambda: table.awaits_person, step=0.5)
        if dragging and not isinstance(move, Pass):
            drag_move(driver, table.state, move)
        else:
            driver.tap(*taps_for(table.state, move))
        driver.until(lambda: not table.timeline.busy, step=0.5)
        assert landed.pop() == shown(Board.of(table.state)), move
    assert session.record.moves == whole.moves


@pytest.mark.parametrize("module", SAMPLES)
def test_a_module_is_chosen_at_set_up_taught_played_against_a_bot_and_remembered(launch, module):
    driver = launch()
    driver.tap("mode:classic", f"module:{module}", "kind:1:easy", "start")
    assert EXTENSIONS[module].summary in driver.words
    assert play_market(driver, step=3).game.setup.options.module == module
    driver.tap("again")
    assert driver.scene.setup.options.module == module
    driver = launch()
    driver.tap("mode:classic", "start")
    assert driver.scene.setup.options.module == module


def test_a_wrong_answer_says_its_rule_and_undo_goes_back_to_the_turns_start(launch):
    driver = launch()
    table = sit_at(driver, "posts", "extra")
    assert "Your trading post acts" in driver.words
    driver.tap("bank:5")
    assert "never gold" in driver.words and table.state.pending == "extra"
    driver.tap("undo")
    assert table.state.pending == "act" and None not in table.board.slots


def test_a_rivals_tower_guards_its_card_and_is_dragged_off_after_a_purchase(launch):
    driver, seats = launch(), {0: seat(bonuses=(9,) * 5), 1: seat(tokens=(8,))}
    driver.sit(
        record(module="strongholds"), market(seats=seats, nobles=(), options={"module": "strongholds"})
    )
    table = driver.scene
    driver.tap("slot:9")
    assert "Guarded" in driver.words and "Only a stronghold's owner" in driver.words
    driver.tap("slot:10", "buy")
    driver.settle()
    driver.drag("tower:9", "slot:3", "tower:9")
    driver.wait(0.3)
    driver.tap("tower:9")
    assert table.state.seats[1].tokens == (8,)
    driver.drag("tower:9", "home")
    assert table.state.seats[1].tokens == ()


@pytest.mark.parametrize(
    ("module", "pending"),
    [("cities", "city"), ("posts", "extra"), ("strongholds", "stronghold"), ("strongholds", "conquest")],
)
@pytest.mark.usefixtures("no_pictures")
def test_mats_and_prices_can_be_looked_at_while_a_module_asks(launch, module, pending):
    driver = launch()
    table = sit_at(driver, module, pending)
    state = table.state
    driver.tap("seat:1", "close", next(name for name in driver.targets if name.startswith("slot:")))
    assert "After your bonuses" in driver.words and table.state is state


def test_the_conquest_has_its_own_button(launch):
    driver = launch()
    table = sit_at(driver, "strongholds", "conquest")
    card = table.state.seats[table.state.turn].tokens[0]
    driver.tap("conquer")
    assert table.session.game.moves[-1] == Buy(card)


def test_a_tap_swaps_one_gold_for_two_gems_with_the_third_post(launch):
    driver, mine = launch(), seat("green " * 4 + "gold", tokens=(3,), gold_worth=2)
    driver.sit(record(module="posts"), market(seats={0: mine}, nobles=(), options={"module": "posts"}))
    driver.tap("slot:9", "pay:2", "buy")
    assert str(driver.scene.session.game.moves[-1]) == "buy 8 with green green gold"


@pytest.mark.parametrize(
    ("module", "pending"),
    [("cities", "city"), ("posts", "extra"), ("strongholds", "stronghold"), ("strongholds", "conquest")],
)
def test_a_hint_answers_a_modules_question(launch, monkeypatch, module, pending):
    monkeypatch.setitem(player.VISITS, "master", 60)
    driver = launch()
    table = sit_at(driver, module, pending)
    driver.tap("hint")
    driver.until(lambda: table.session.notes[HINTED])
    move = parse_move(table.session.notes[HINTED][0].split(" ", 1)[1])
    assert move in legal_moves(table.state) and move_text(move) in driver.words
