"""People make mistakes: undo, corrections, refusals, and evenings that are broken off."""

from dataclasses import replace
from random import Random

import pygame
import pytest

from game.engine import CARDS, Player, replay
from game.engine.box import TIER_CARDS
from game.engine.moves import Buy, Reveal, Take
from game.screens.market.cardboard.compare import Compare
from game.screens.market.cardboard.correction import correct_card, named_cards
from game.screens.market.cardboard.table import CardboardTable
from game.screens.market.pieces.board import Board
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
        assert isinstance(driver.scene, CardboardTable)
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


def misnamed(record, wrong):
    """The game as it would have been entered with each key of `wrong` named as its value."""

    def entered(move):
        verb, *rest = move.split()
        named = verb in ("reveal", "buy", "reserve") and rest[0].isdigit()
        return " ".join([verb, str(wrong.get(int(rest[0]), rest[0])), *rest[1:]]) if named else move

    return replace(record, moves=tuple(map(entered, record.moves)))


def slips(record, fits):
    """A card of the game and an unseen one, where a correction from the first to the second `fits`."""
    game = replay(record)
    for card in named_cards(game):
        for other in TIER_CARDS[CARDS[card].tier]:
            if other not in named_cards(game) and fits(card, correct_card(game, card, other)):
                return card, other
    raise AssertionError("The sample has no such card")


def test_a_card_bought_turns_ago_is_corrected_in_place(driver):
    true = sample(GAME, 60)
    bought = {move.card for move in replay(true).moves if isinstance(move, Buy)}
    real, slip = slips(true, lambda card, fix: card in bought and not fix.refusal and fix.differs is None)
    session = driver.sit(misnamed(true, {real: slip}))
    driver.tap("earlier", f"card:{slip}")
    driver.tap(tile_of(driver, real))
    assert "Every later move still fits" in driver.words and session.record.moves == true.moves
    (name,) = driver.stage.games.names()
    assert driver.stage.games.open(name).record.moves == true.moves


def test_later_moves_that_fail_are_named_and_nothing_is_lost(driver):
    record = sample(GAME, 60)
    card, other = slips(record, lambda _card, fix: "cannot afford" in fix.refusal)
    session = driver.sit(record)
    session.save()
    fails = record.moves.index(next(move for move in record.moves if move.split()[:2] == ["buy", str(card)]))
    for answer in ("no", "yes"):
        assert session.record.moves == record.moves
        driver.tap("earlier", f"card:{card}")
        driver.tap(tile_of(driver, other))
        assert f"Move {fails + 1} fails: You cannot afford" in driver.words
        assert f"takes back {60 - fails} moves" in driver.words
        driver.tap(answer)
    games = driver.stage.games
    now, before = (games.open(name).record.moves for name in games.names())
    assert (now, before) == (misnamed(record, {card: other}).moves[:fails], record.moves)
    assert isinstance(driver.scene, Compare) and games.in_progress("guild").record.moves == now


def test_a_guild_that_would_have_played_otherwise_is_told(driver):
    record = sample(GAME, 40)
    card, other = slips(record, lambda _card, fix: fix.differs is not None)
    driver.sit(record)
    driver.tap("same")
    driver.scene._corrector.ask_card(card)
    driver.tap(tile_of(driver, other))
    assert "The Guild's turn in round" in driver.words


@pytest.mark.parametrize("name", [GAME, "cardboard-buys-two-burns-head-start"])
def test_no_correction_moves_a_name_to_another_slot_and_each_can_be_reversed(name):
    game, rng, whole = replay(sample(name, 70)), Random(1), 0
    for card in named_cards(game):
        other = rng.choice(TIER_CARDS[CARDS[card].tier])
        fixed = correct_card(game, card, other)
        for index in named_cards(fixed.game).values():
            assert fixed.game.events[index][0].slot == game.events[index][0].slot
        assert bool(fixed.refusal) == (len(fixed.game.moves) < len(game.moves))
        if not fixed.refusal:
            whole += 1
            assert correct_card(fixed.game, other, card).game.states == game.states
    assert 0 < whole < len(named_cards(game))


def test_a_card_that_comes_up_twice_leads_to_the_first_slip(driver):
    evening = Evening(driver).open()
    first, second = evening.pieces.slots[:2]
    driver.tap(*(f"noble:{noble}" for noble in evening.pieces.nobles))
    evening.name_card({first: second})
    evening.name_card()
    assert "has been named already" in driver.words
    driver.tap("yes")
    driver.tap(tile_of(driver, first))
    evening.name_card()
    assert evening.table.state.slots[:2] == (first, second)


def test_a_picked_card_can_be_corrected_from_the_table(driver):
    evening = Evening(driver)
    real = evening.pieces.slots[0]
    evening.begin({real: evening.pieces.decks[2][-1]})
    driver.tap("slot:1", "wrong")
    driver.tap(tile_of(driver, real), "same")
    assert evening.table.state.slots[0] == real


def test_an_interrupted_game_resumes_with_the_whole_position(driver, launch):
    evening = Evening(driver).begin()
    evening.play(lambda: evening.table.position > 20 and evening.table.picker)
    state = evening.table.state
    driver = launch()
    driver.show(driver.stage.games.in_progress("guild"))
    assert isinstance(driver.scene, Compare) and driver.scene.state == state
    assert "where you left off" in driver.words
    driver.tap("same")
    assert driver.scene.naming is not None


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
        elif isinstance(table, CardboardTable) and not table.timeline.busy:
            assert table.board == Board.of(table.state)
        positions.add(session.state)
    saved = [driver.stage.games.open(name).state for name in driver.stage.games.names()]
    assert len(positions) > 3 and session.state in saved
