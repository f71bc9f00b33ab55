"""The parent's word on the last game holds, whatever the child taps."""

from dataclasses import replace
from datetime import datetime
from random import Random

import pytest

from game.screens.children.asleep import Asleep
from game.screens.children.bedtime import LastGameCall
from game.screens.children.home import ChildrensHome
from game.screens.children.party import Party
from game.screens.menus.home import Home
from game.storage import evening as evenings
from game.storage.evening import Evening
from game.storage.family import Family
from tests.battle.playing import cues, follow_the_glow, listen, open_corner, pass_gate, sit_down
from tests.storage.household import Copy, finish, finished

pytestmark = pytest.mark.usefixtures("no_pictures")


def finish_a_game(copy):
    finish(copy, replace(finished("battle")[0], notes={"children": [1, 0]}))


@pytest.fixture
def asleep(launch):
    driver = launch()
    sit_down(driver)
    driver.stage.store(Evening).call_last_game()
    finish_a_game(driver.stage)
    driver = launch()
    assert isinstance(driver.scene, Asleep)
    return driver


def test_the_last_game_is_announced_played_to_its_party_and_one_visit_and_then_all_sleep(launch):
    driver = launch()
    table, clips = sit_down(driver, short=True, question="tell"), listen(driver)
    open_corner(driver)
    driver.tap("last_game")
    driver.until(lambda: driver.scene is table)
    assert "last_game" in cues(clips)
    follow_the_glow(driver, "animal_home:")
    assert isinstance(driver.scene, Party) and "again" not in driver.targets
    driver.wait(1)
    driver.tap("animal_home:0")
    driver.until(lambda: isinstance(driver.scene, Asleep), limit=400, step=2)


def test_no_tap_or_key_of_a_childs_wakes_the_animals(asleep, monkeypatch):
    monkeypatch.setattr("game.screens.children.gate.Gate.chance", Random(1))
    chance, sleeping = Random(1), asleep.scene
    for _tap in range(150):
        asleep.touch((chance.randrange(1366), chance.randrange(768)))
        asleep.press(chance.choice(["escape", "space", "return", "1", "2", "a", "h", "tab"]))
        asleep.wait(0.2)
        assert sleeping in asleep.stage.scenes[-2:]
    assert asleep.stage.store(Evening).is_over


def test_they_wake_the_next_day(asleep, monkeypatch):
    monkeypatch.setattr(evenings, "today", lambda: "2999-01-01")
    asleep.step()
    assert isinstance(asleep.scene, ChildrensHome)
    assert not asleep.stage.store(Evening).is_last_game


def test_a_day_does_not_begin_at_midnight():
    days = [evenings._day_of(datetime(2026, 3, day, hour)) for day, hour in ((1, 23), (2, 1), (2, 5))]
    assert days == ["2026-03-01", "2026-03-01", "2026-03-02"]


@pytest.mark.parametrize("way_in", ["mode:battle", "mode:little", "continue:battle"])
def test_grown_ups_can_play_while_the_childrens_games_stay_shut(asleep, way_in):
    sit_down(asleep, moves=["deal 2"]).stage.games.open(asleep.stage.games.names()[1]).save()
    asleep.step()
    asleep.tap("parents")
    pass_gate(asleep)
    asleep.tap("grown-ups", "mode:guild", "back")
    assert isinstance(asleep.scene, Home)
    asleep.tap(way_in)
    assert isinstance(asleep.scene, Asleep)


@pytest.mark.parametrize(("choice", "sleeps_again"), [("one_more", True), ("wake", False)])
def test_a_grown_up_can_allow_one_more_game_or_any_number(asleep, choice, sleeps_again):
    evening = asleep.stage.store(Evening)
    evening.set_games_a_day(1)
    asleep.tap("parents")
    pass_gate(asleep)
    asleep.tap(choice)
    assert isinstance(asleep.scene, ChildrensHome)
    finish_a_game(asleep.stage)
    assert evening.is_over == sleeps_again


def test_the_days_number_of_games_counts_only_the_childrens_and_announces_the_last(launch, data_root):
    driver = launch()
    driver.tap("mode:battle", "parents", "tab:bedtime", "games_a_day:2", "done", "play")
    assert not isinstance(driver.scene, LastGameCall)
    finish(driver.stage, finished("classic")[0])
    finish_a_game(driver.stage)
    driver = launch()
    driver.tap("mode:little", "play")
    assert isinstance(driver.scene, LastGameCall) and not driver.stage.store(Evening).is_over
    finish_a_game(driver.stage)
    assert Copy(data_root).folder.store(Evening).is_over


@pytest.mark.parametrize("way_in", ["mode:battle", "mode:trail", "mode:little"])
@pytest.mark.parametrize("by_limit", [False, True])
def test_leaving_the_last_game_unfinished_leads_to_no_other(launch, way_in, by_limit):
    driver = launch()
    driver.stage.store(Family).add("Leo", "frog", True)
    driver.stage.store(Evening).set_games_a_day(int(by_limit))
    sit_down(driver)
    key = driver.stage.games.in_progress("battle").key
    if not by_limit:
        open_corner(driver)
        driver.tap("last_game")
    driver = launch()
    driver.tap(way_in)
    assert set(driver.targets) - {"blue_deck", "caption"} == {"continue", "new", "back", "parents"}
    driver.wait(1)
    driver.tap("continue")
    assert isinstance(driver.scene, LastGameCall) and driver.stage.scenes[-2].session.key == key


def test_through_the_gate_another_game_can_be_the_last_instead(launch):
    driver = launch()
    driver.stage.store(Evening).call_last_game()
    sit_down(driver)
    driver = launch()
    driver.tap("mode:trail", "new")
    pass_gate(driver)
    driver.wait(1)
    driver.tap("play")
    assert isinstance(driver.scene, LastGameCall) and "trail" in driver.stage.store(Evening).last_game


def test_a_grown_up_can_quit_from_the_sleeping_screen(asleep):
    open_corner(asleep)
    asleep.tap("quit")
    asleep.step()
    assert not asleep.stage.running
