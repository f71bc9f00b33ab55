"""The pieces in a hand: dragging to buy, reserve, take and return, hovering, and what a game costs."""

import re
from itertools import combinations
from statistics import fmean

import pygame
import pytest

from game.autoplay.games import bot_game, record_of
from game.autoplay.players import drag_move
from game.engine import events as ev
from game.engine import replay
from game.engine.box import count_chips
from game.engine.moves import Take
from game.screens.market.pieces.holdings import HoldingsSheet
from tests.driver import sample
from tests.market.test_playing import moves
from tests.positions import cards_of, market, record, seat, with_slots


@pytest.mark.parametrize("name", ["guild-flip-costs-points", "classic-choice-of-nobles"])
@pytest.mark.usefixtures("no_pictures")
def test_a_sample_game_can_be_dragged_move_for_move(launch, name):
    driver, game = launch(), replay(sample(name))
    session = driver.sit(sample(name, 0))
    for state, move in zip(game.states, game.moves, strict=False):
        assert session.state == state
        drag_move(driver, state, move)
        driver.scene.timeline.skip()
    assert session.state == game.state


@pytest.mark.parametrize("how", ["drag", "mouse_drag"])
@pytest.mark.parametrize(
    ("piece", "place", "made"),
    [
        ("slot:9", "hand", "buy 8"),
        ("slot:1", "reserve", "reserve 72"),
        ("deck:2", "reserve", "reserve deck 2"),
        ("reserved:0:0", "hand", "buy 17"),
    ],
)
@pytest.mark.usefixtures("no_pictures")
def test_a_drop_makes_the_move_whether_or_not_the_piece_was_picked(launch, how, piece, place, made):
    driver = launch()
    for picked in (False, True):
        session = driver.sit(record(), market(seats={0: seat("green " * 4 + "red " * 3, reserved=(17,))}))
        (driver.tap if how == "drag" else driver.click)(*[piece] * picked)
        getattr(driver, how)(piece, place)
        assert moves(session) == [made]


@pytest.mark.parametrize(
    ("piece", "place", "rule"),
    [
        ("slot:9", "hand", "4 chips short"),
        ("slot:9", "reserve", "At most three"),
        ("bank:5", "hand", "Gold is never taken"),
        ("slot:9", "seat:1", "It is Player 1's turn"),
    ],
)
@pytest.mark.usefixtures("no_pictures")
def test_a_refused_piece_flies_home_and_says_why(launch, piece, place, rule):
    driver = launch()
    session = driver.sit(record(), market(seats={0: seat(reserved=(1, 2, 3))}))
    driver.drag(piece, place)
    assert driver.scene.lifted == {piece} and rule in driver.scene.refusal and rule in driver.words
    driver.wait(0.4)
    assert not driver.scene.lifted and not moves(session)


@pytest.mark.usefixtures("no_pictures")
def test_any_three_chips_are_carried_one_at_a_time_across_the_other_stacks(launch):
    driver = launch()
    for colours in combinations(range(5), 3):
        session = driver.sit(record("guild"), market("guild", turn=1))
        for colour in colours:
            assert not (moves(session) or driver.scene.refusal or driver.scene.lifted)
            driver.drag(f"bank:{colour}", "hand")
        assert session.game.moves == [Take(count_chips(colours))]


def test_with_nine_chips_a_dropped_one_waits_on_the_mat_and_the_player_chooses_what_goes_back(launch):
    driver = launch()
    session = driver.sit(record(), market(seats={0: seat("red " * 5 + "black " * 4)}))
    driver.drag("bank:0", "hand")
    assert not moves(session) and driver.scene.draft.on_mat == [0]
    driver.drag("held:0", "bank")
    driver.drag("held:3", "bank")
    assert driver.scene.draft.empty and "Take your chips first" in driver.words
    for colour in (0, 1, 2):
        driver.drag(f"bank:{colour}", "hand")
    driver.settle()
    driver.drag("held:0", "bank")
    assert "11/10" in driver.words and "1 must go back" in driver.words
    driver.drag("bank:0", "hand")
    driver.drag("held:3", "bank")
    driver.drag("held:4", "bank")
    assert moves(session) == ["take white blue green", "return red black"]


def test_a_chip_that_was_tapped_and_is_then_carried_counts_once(launch):
    driver = launch()
    session = driver.sit(record())
    driver.tap("bank:0")
    driver.drag("bank:0", "hand")
    assert driver.scene.draft.chips == [0] and not moves(session)


@pytest.mark.parametrize("piece", ["slot:1", "deck:1", "bank:0"])
def test_a_piece_let_go_on_the_cloth_changes_nothing(launch, piece):
    driver = launch()
    session = driver.sit(record())
    driver.drag(piece, "slot:7")
    assert driver.scene.draft.empty and not moves(session)


def test_a_look_or_the_menu_loses_neither_picked_chips_nor_a_chosen_payment(launch):
    driver = launch()
    session = driver.sit(record(), market(seats={0: seat("green " * 4 + "gold")}))
    noble = f"noble:{session.state.nobles[0]}"
    driver.tap("bank:0", "bank:1", "slot:9", "pay:2", "slot:1", noble, "seat:1", "close", "cancel")
    driver.tap("menu", "resume")
    assert driver.scene.draft.chips == [0, 1]
    driver.drag("slot:9", "hand")
    assert moves(session) == ["buy 8 with green green green gold"]


def test_hovering_prices_a_card_but_never_ones_hidden_reserve(launch):
    driver = launch()
    driver.sit(record(), market(seats={0: seat("green", reserved=(43,), blind=(43,))}))
    driver.hover("slot:9")
    assert "Lacks 3 chips" in driver.words and driver.scene.draft.empty
    driver.hover("reserved:0:0")
    assert "Lacks" not in driver.words


def test_a_tap_opens_any_seats_holdings_and_keeps_a_secret(launch):
    driver, pictures = launch(), []
    for card in (43, 45):
        hands = {1: seat("red", cards_of("blue", 2), reserved=(card,), blind=(card,))}
        driver.sit(record("guild"), market("guild", 2, hands, slots=with_slots()))
        driver.tap("seat:2", "close", "seat:1")
        driver.wait(0.5)
        assert isinstance(driver.scene, HoldingsSheet) and "Player 2" in driver.words
        pictures.append(pygame.image.tobytes(driver.screenshot(), "RGB"))
    assert pictures[0] == pictures[1]


@pytest.mark.usefixtures("no_pictures")
def test_at_rest_the_line_has_two_sentences_at_most_and_an_ordinary_guild_turn_is_short(launch):
    driver, game, ordinary = launch(), bot_game("guild", 2, 1), []
    driver.sit(record_of(game, 0))
    table = driver.scene
    for move, events in zip(game.moves, game.events, strict=True):
        table.attempt(move)
        table.explains, seconds = False, 0
        while table.timeline.busy:
            table.timeline.update(0.02)
            seconds += 0.02 * (table.board.turn == 2)
        assert len(re.findall(r"[.!?]( |$)", table.message)) <= 2
        kinds = set(map(type, events))
        if ev.GuildLooked in kinds and not kinds & {ev.GuildFlipped, ev.NobleVisited, ev.GameOver}:
            ordinary.append(seconds)
    assert max(ordinary) < 2 and fmean(ordinary) > 0.5


@pytest.mark.usefixtures("no_pictures")
def test_the_guild_scans_the_slots_only_for_explains(launch, monkeypatch):
    driver, looks = launch(), []
    for _game in range(4):
        heard = []
        monkeypatch.setattr(driver.stage.audio, "play", heard.append)
        driver.sit(record("guild", 1))
        driver.tap("bank:0", "bank:1", "bank:2", "take")
        driver.settle()
        looks.append(heard.count("look"))
    assert looks == [13, 13, 13, 1]
