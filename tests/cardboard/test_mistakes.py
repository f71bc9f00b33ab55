"""People make mistakes: undo, corrections, refusals, and evenings that are broken off."""

from dataclasses import replace
from random import Random

import pygame
import pytest

from game.engine import CARDS, Player, replay
from game.engine.market.position import unseen_cards
from game.engine.moves import Reveal, Take
from game.engine.options import Options
from game.screens.market.cardboard.compare import Compare
from game.screens.market.cardboard.real_box import RealBox
from game.screens.market.pieces.board import Board
from game.screens.market.table.playing import MarketTable
from tests.cardboard.real_box import PEOPLE, Evening, Eyes, shown, tile_of
from tests.driver import sample

GAME = "cardboard-published"


def test_undo_takes_back_one_entry_and_is_no_help(driver):
    record = sample(GAME, 40)
    session = driver.sit(record)
    driver.tap("same")
    while session.can_undo:
        last, before = session.game.moves[-1], len(session.game.moves)
        driver.press("u")
        assert isinstance(driver.scene, MarketTable)
        assert before - len(session.game.moves) == 1 or not isinstance(last, Reveal)
    assert session.game.moves == []
    while session.can_redo:
        driver.press("y")
    assert session.record.moves == record.moves
    assert not driver.stage.games.entries("guild")[0].assisted


def test_an_undo_shows_what_to_put_back(driver):
    evening = Evening(driver, players=PEOPLE[:1]).begin()
    evening.move(Take((2, 0, 0, 0, 0, 0)))
    driver.tap("undo")
    assert "Put it back" in driver.words and "Takes" in driver.words
    evening.table.attempt(Take((0, 2, 0, 0, 0, 0)))
    assert "Put it back" not in driver.words


def test_a_slip_that_ends_the_game_can_be_undone(driver):
    session = driver.sit(sample(GAME))
    driver.until(lambda: "close" in driver.targets)
    driver.tap("close", "undo")
    assert not session.state.over and not driver.stage.games.entries("guild")[0].over


def test_a_refusal_says_why_and_shows_the_counts(driver):
    evening = Evening(driver).begin().play(lambda: evening_round(driver) == 3)
    state = evening.table.state
    driver.tap("slot:1", "buy")
    words = shown(Eyes(driver).within(evening.table.places.desk), "text")
    seat = state.seats[state.turn]
    assert "You cannot afford this card" in driver.words
    assert list(map(int, filter(str.isdigit, words))) == [*seat.chips, *seat.bonuses, *state.bank]


def evening_round(driver):
    return driver.scene.state.round


def test_the_last_look_corrects_a_card_and_a_noble(driver):
    evening = Evening(driver)
    real, nobles = evening.pieces.slots[5], evening.pieces.nobles
    evening.pieces.nobles = [nobles[1], nobles[0], *nobles[2:]]
    evening.open().set_up({real: evening.pieces.decks[1][-1]})
    driver.tap("slot:6")
    driver.tap(tile_of(driver, real), f"noble:{nobles[0]}", f"noble:{nobles[1]}", "same")
    assert (list(evening.table.state.slots), list(evening.table.state.nobles)) == (
        evening.pieces.slots,
        nobles,
    )


def resume(driver):
    """In Compare, on a person's turn in the middle of a game."""
    pending = [state.pending for state in replay(sample(GAME)).states]
    record = sample(GAME, pending.index("act", 60))
    return record, driver.sit(record)


def test_a_card_bought_turns_ago_is_corrected_with_no_turn_taken_back(driver):
    record, session = resume(driver)
    before = session.state
    wrong = before.seats[0].cards[0]
    right = next(c for c in unseen_cards(before, CARDS[wrong].tier) if CARDS[c].bonus != CARDS[wrong].bonus)
    driver.tap("seat:0", f"card:{wrong}")
    driver.tap(tile_of(driver, right), "done")
    assert f"Owned by {session.players[0].name}: now" in driver.words
    assert session.record.moves == (*record.moves, f"set card {wrong} to {right}")
    driver.tap("same")
    assert driver.scene.awaits_person and driver.scene.board.hands[0].cards[0] == right
    (name,) = driver.stage.games.names()
    assert driver.stage.games.open(name).state == session.state
    driver.tap("undo")
    assert session.state == before


def test_the_chips_of_a_seat_and_of_the_bank_are_set_and_an_impossible_count_says_why(driver):
    _record, session = resume(driver)
    before = session.state
    colour = next(colour for colour, count in enumerate(before.seats[0].chips) if count)
    driver.tap("chips:0", f"minus:{colour}", "done", "bank", f"minus:{colour}")
    assert session.state.seats[0].chips[colour] == before.seats[0].chips[colour] - 1
    assert session.state.bank == before.bank and "1 too few in play" in driver.words
    while "plus:5" in driver.targets:
        driver.tap("plus:5")
    assert "The box has only 5" in driver.disabled["plus:5"].reason
    driver.tap("done")
    assert "do not add up" in driver.words


def test_the_log_has_one_row_for_a_count_however_many_presses_it_took(driver):
    resume(driver)
    driver.tap("seat:2", "plus:0", "minus:0", "plus:0", "done", "same", "log")
    assert driver.words.count("The count of diamond chips") == 1


def test_a_purchase_that_was_never_entered_is_put_right_and_its_slot_is_asked_for(driver):
    _record, session = resume(driver)
    card, turn = session.state.slots[9], session.state.turn
    driver.tap("slot:10", "elsewhere", "bought:1", "same")
    assert card in session.state.seats[1].cards and "Bottom row, card 2: which card came up?" in driver.words
    driver.tap(f"card:{unseen_cards(session.state, 1)[0]}")
    driver.settle()
    assert driver.scene.awaits_person and session.state.turn == turn


def test_a_missing_card_is_added_and_a_noble_is_handed_over(driver):
    _record, session = resume(driver)
    card, noble = unseen_cards(session.state, 3)[0], session.state.nobles[0]
    driver.tap("seat:2", "missing", "tier:3", f"card:{card}", "bought:2", "done", f"noble:{noble}", "with:1")
    assert card in session.state.seats[2].cards and noble in session.state.seats[1].nobles


@pytest.mark.parametrize("slot", [0, 11])
def test_a_head_start_is_played_on_the_cards_of_the_last_look(driver, slot):
    evening = Evening(driver, options=Options(head_start=5))
    real = evening.pieces.slots[slot]
    evening.open().set_up({real: evening.pieces.decks[CARDS[real].tier - 1][-1]})
    driver.tap(f"slot:{slot + 1}")
    driver.tap(tile_of(driver, real), "same")
    evening.play(lambda: evening.table.awaits_person)
    assert evening.table.state.slots == evening.plain.state.slots


def test_a_card_that_comes_up_twice_leads_to_the_first_slip(driver):
    evening = Evening(driver).open()
    first, second = evening.pieces.slots[:2]
    driver.tap(*(f"noble:{noble}" for noble in evening.pieces.nobles))
    evening.name_card({first: second})
    evening.name_card()
    assert "has been named already (Top row, card 1)" in driver.words
    driver.tap("yes")
    driver.tap(tile_of(driver, first))
    assert evening.table.state.slots[:2] == (first, second)


def test_a_picked_card_can_be_corrected_from_the_table(driver):
    evening = Evening(driver)
    real = evening.pieces.slots[0]
    evening.begin({real: evening.pieces.decks[2][-1]})
    driver.tap("slot:1", "wrong")
    driver.tap(tile_of(driver, real))
    assert evening.table.state.slots[0] == real


def test_an_interrupted_game_resumes_with_the_whole_position(driver, launch):
    evening = Evening(driver).begin()
    evening.play(lambda: evening.table.moves_shown > 20 and evening.box.picker)
    state = evening.table.state
    driver = launch()
    driver.show(driver.stage.games.in_progress("guild"))
    assert isinstance(driver.scene, Compare) and driver.scene.state == state
    assert "where you left off" in driver.words
    driver.tap("same")
    assert driver.scene.part(RealBox).naming is not None


def test_the_screen_stays_awake_only_during_the_game(driver):
    assert pygame.display.get_allow_screensaver()
    Evening(driver).begin()
    assert not pygame.display.get_allow_screensaver()
    driver.tap("menu")
    assert not pygame.display.get_allow_screensaver()
    driver.tap("home")
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize(("name", "moves"), [(GAME, 9), ("cardboard-buys-two-burns-head-start", -4)])
def test_no_input_breaks_the_table_or_parts_it_from_the_save(driver, name, moves, inputs=250):
    record, rng = sample(name, moves), Random(inputs)
    players = (*record.players[:-1], Player("Bo", bot="random")) if name == GAME else record.players
    session = driver.sit(replace(record, players=players))
    keys = ["return", "escape", "backspace", "tab", "r", "b", "1", "3", "u", "y", "i", "c"]
    positions = set()
    for _input in range(inputs):
        names = [name for name in driver.targets if name not in ("hint", "review", "menu", "home")]
        chance = rng.random()
        if chance < 0.25 or not names:
            driver.press(rng.choice(keys))
        else:
            driver.tap(rng.choice(driver.glowing if chance < 0.6 and driver.glowing else names))
        driver.step(rng.choice([0.02, 0.6]))
        if rng.random() < 0.7:
            driver.scene.timeline.skip()
        table = driver.scene
        if len(driver.stage.scenes) == 1:
            driver.show(session)
        elif isinstance(table, MarketTable) and not table.timeline.busy:
            assert table.board == Board.of(table.state)
        positions.add(session.state)
    saved = [driver.stage.games.open(name).state for name in driver.stage.games.names()]
    assert len(positions) > 3 and session.state in saved
