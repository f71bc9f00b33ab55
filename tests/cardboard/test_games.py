"""Whole games with a real box, known to the laptop only through its screen."""

from collections import Counter
from dataclasses import replace

import pytest

from game.bots.play import choose_move
from game.engine import Player, rules
from game.engine.options import Options
from game.notes import DEAL, HINTS
from game.rivals.rules import PUBLISHED, RIVALS
from game.screens.market.afterwards.result import Result
from game.screens.market.cardboard.compare import Compare
from game.screens.market.cardboard.laying_out import LayingOut
from game.screens.market.rematch import play_on_from
from game.screens.market.table.handling import Handling
from game.screens.menus.past_games import PastGames
from game.session import Session
from game.storage.family import Family
from game.storage.people import GUEST, with_people
from game.storage.profiles import profile_of
from game.storage.voyages import Voyages
from tests.cardboard.real_box import PEOPLE, Evening
from tests.driver import sample


def agrees_with_the_ordinary_game(evening):
    evening.catch_up()
    plain, real = evening.plain.state, evening.table.state
    evening.pieces.agree_with(plain)
    assert plain.over and isinstance(evening.driver.scene, Result)
    assert (real.winners, real.scores, real.bank) == (plain.winners, plain.scores, plain.bank)


@pytest.mark.parametrize("rival", RIVALS, ids=lambda rival: rival.key)
def test_the_instructions_alone_give_the_ordinary_game(driver, rival):
    seed = RIVALS.index(rival)
    evening = Evening(driver, rival, PEOPLE[: (1, 1, 2, 1, 3, 1, 1, 2)[seed]], seed).begin().play()
    agrees_with_the_ordinary_game(evening)
    assert {(deed, "guild") for deed in ("Buys", "Pays", "Takes", "Flips")} <= evening.deeds
    assert (("Burns", "guild") in evening.deeds) == evening.setup.options.burns


@pytest.mark.parametrize(
    "players", [(PEOPLE[0], Player("Bo", bot="random")), (Player("Bo", bot="random"), PEOPLE[0])]
)
def test_a_bots_moves_are_instructions_too(driver, players):
    options = Options(target=12, no_gold="gems", buys=2, burns=True, head_start=2, hand=8)
    evening = Evening(driver, players=players, seed=3, options=options).begin().play()
    agrees_with_the_ordinary_game(evening)
    assert {(deed, "house") for deed in ("Buys", "Pays", "Takes", "Reserves", "Returns")} <= evening.deeds


def sensible(state, _rng):
    return choose_move("normal", rules.view(state, state.turn), state.round)


def gestures_by_round(evening):
    driver, counts = evening.driver, Counter()
    evening.choose = sensible
    while not evening.table.state.over:
        before, number = driver.gestures, evening.table.state.round
        evening.step()
        counts[number] += driver.gestures - before
    return list(counts.values())


@pytest.mark.parametrize("drags", [False, True])
def test_it_is_less_work_than_running_the_guild_by_hand(driver, drags):
    driver.tap("mode:guild", "cardboard")
    evening = Evening(driver, players=(Player("Player 1"), Player("Player 2")), drags=drags).set_up()
    driver.tap("same")
    assert driver.gestures - 1 == 18
    rounds = gestures_by_round(evening)
    assert len(rounds) > 15 and max(rounds) <= (8 if drags else 10)
    agrees_with_the_ordinary_game(evening.play())


def test_nobles_are_instructions_for_either_side(driver):
    options = Options(30, no_gold="gems", ban="kind")
    evening = Evening(driver, players=PEOPLE[:1], seed=340, options=options).begin().play()
    agrees_with_the_ordinary_game(evening)
    assert {("Noble", "guild"), ("Noble", "house")} <= evening.deeds


def won(driver):
    for seed in range(9):
        evening = Evening(driver, RIVALS[0], PEOPLE[:1], seed).begin()
        evening.choose = sensible
        if 0 in evening.play().table.state.winners:
            return evening
    raise AssertionError("The gentlest rival won nine games")


def test_a_win_counts_and_leads_to_a_new_real_table(driver):
    evening = won(driver)
    (entry, *_lost) = driver.stage.games.entries("guild")
    assert (entry.cardboard, entry.deal, entry.won) == (True, "", True)
    assert driver.stage.store(Voyages).is_beaten(RIVALS[0])
    assert "same" not in driver.targets and "Deal code" not in driver.words
    driver.tap("again")
    assert isinstance(driver.scene, LayingOut)
    driver.tap("back", "again", "noble:7", "noble:2", "noble:9")
    session = evening.table.session
    assert (session.game.setup.nobles, session.notes[DEAL], session.game.moves) == ((7, 2, 9), "", [])
    assert session.game.setup.options == replace(RIVALS[0].options(1), cardboard=True)


def test_past_games_and_the_profiles_know_the_game(driver):
    ann = driver.stage.store(Family).add("Ann", "fox")
    session = driver.sit(with_people(sample("cardboard-published"), (ann.id, GUEST)))
    session.save()
    driver.stage.home(then=PastGames(driver.stage))
    assert "On cardboard" in driver.words
    seating = driver.stage.store(Family).owners
    (results,) = profile_of(ann.id, driver.stage.games.entries(), seating).games.values()
    assert results.total.alone.played == 1


def test_playing_on_from_a_replay_shows_the_table_to_lay(driver):
    session = Session(sample("cardboard-published"))
    play_on_from(driver.stage, session, 20)
    assert isinstance(driver.scene, Compare) and driver.scene.state.slots == session.game.states[20].slots


def test_a_custom_game_can_be_played_with_the_box(driver):
    driver.tap(
        "mode:guild", "custom", "buys:2", "done", "cardboard", "noble:1", "noble:2", "noble:3", "noble:4"
    )
    assert driver.scene.setup.options == replace(PUBLISHED.options(2), buys=2, cardboard=True)


def test_the_forecast_and_a_hint_work_and_a_hint_is_not_played_unasked(driver):
    evening = Evening(driver).begin()
    table = evening.table
    assert Handling(table).marks().forecast.chips == (1, 1, 1, 1, 1, 0)
    driver.tap("hint")
    driver.settle()
    assert table.advice is not None and (table.moves_shown, table.session.notes[HINTS]) == (12, 1)


@pytest.mark.parametrize("name", ["cardboard-published", "cardboard-buys-two-burns-head-start"])
def test_the_replay_shows_every_move(driver, name):
    session = driver.sit(sample(name))
    driver.until(lambda: isinstance(driver.scene, Result))
    driver.tap("replay")
    replay = driver.scene
    for _move in session.game.moves:
        driver.press("page down")
        replay.prepare(driver.app.composer._canvas())
        replay.timeline.skip()
        assert replay.board.slots == list(replay.state.slots)
    assert replay.state.over
