"""The gate, the parents' corner and the set-up screen."""

import json

import pytest

from game.learning.knowledge import Knowledge
from game.learning.tracing import Answer
from game.screens.children.gate import Gate
from game.screens.children.home import ChildrensHome
from game.screens.children.parents import ParentsCorner
from game.screens.children.seating import Member
from game.screens.menus.home import Home
from game.storage.battle_settings import BattleSettings, battle_settings
from game.storage.child_lock import ChildLock
from game.storage.family import Family
from game.voice.script import NUMBERS
from tests.battle.playing import (
    follow_the_glow,
    moves_of,
    open_corner,
    pass_gate,
    score,
    sit_down,
    wait_for_glow,
)


@pytest.mark.parametrize("device", ["touch", "mouse", "keyboard"])
def test_reading_three_words_passes_the_gate(launch, device):
    driver = launch()
    sit_down(driver)
    driver.press("escape")
    for digit in [NUMBERS.index(word) for word in driver.words.split() if word in NUMBERS]:
        if device == "keyboard":
            driver.press(str(digit))
        else:
            (driver.tap if device == "touch" else driver.click)(f"digit:{digit}")
    assert isinstance(driver.scene, ParentsCorner)


def test_a_wrong_number_or_being_left_alone_closes_the_gate(launch):
    driver = launch()
    table = sit_down(driver)
    driver.tap("parents")
    driver.tap(*[f"digit:{driver.scene.code[0]}"] * 2)
    assert driver.scene is table
    driver.tap("parents")
    driver.wait(21)
    assert driver.scene is table


def test_the_corners_settings_are_remembered(launch):
    driver = launch()
    sit_down(driver)
    open_corner(driver)
    driver.tap("blue_deck:play", "green_deck:True", "question:tell", "ties:hands")
    driver.tap("tab:sound", "voice_volume:less", "speed:fast", "reduced_motion:True", "home")
    assert isinstance(driver.scene, ChildrensHome)
    stage = launch().stage
    assert stage.store(battle_settings).value == BattleSettings("play", True, "tell", "hands")
    assert (stage.settings.voice_volume, stage.speed, stage.calm) == (9, 2, True)


@pytest.mark.parametrize("name", ["short:True", "role:0", "add", "parents"])
def test_the_set_ups_choices_are_behind_the_gate_only_once_a_child_has_played(launch, name):
    for has_played in (False, True):
        driver = launch()
        driver.stage.store(ChildLock).switch(has_played)
        driver.tap("mode:battle", name)
        assert isinstance(driver.scene, Gate) == has_played


def test_grown_ups_who_play_alone_meet_no_gate(launch):
    driver = launch()
    sit_down(driver, (Member("fox"), Member("bear")))
    driver.tap("parents")
    assert isinstance(driver.scene, ParentsCorner)
    assert isinstance(launch().scene, Home)


def test_the_childrens_home_can_be_switched_off_until_a_child_plays_again(launch):
    driver = launch()
    sit_down(driver)
    open_corner(driver)
    driver.tap("tab:sound", "lock:False", "done")
    driver = launch()
    assert isinstance(driver.scene, Home)
    driver.tap("mode:battle", "continue")
    assert isinstance(launch().scene, ChildrensHome)


def test_a_parent_hands_their_seat_to_the_computer_and_takes_it_back(launch):
    driver = launch()
    sit_down(driver, moves=["deal 2"])
    open_corner(driver)
    driver.tap("stand_in:(1,)", "done")
    assert wait_for_glow(driver) == ["pile:0"]
    driver = launch()
    driver.tap("mode:battle", "continue", "pile:0")
    driver.wait(1)
    assert moves_of(driver.scene)[1:] == ["flip 0", "flip 1"]
    follow_the_glow(driver, "pile")
    open_corner(driver)
    driver.tap("stand_in:()", "done")
    assert wait_for_glow(driver) == ["pile:0", "pile:1"]


@pytest.mark.usefixtures("no_pictures")
def test_the_blue_deck_toggle_takes_effect_during_play(launch):
    driver = launch()
    table = sit_down(driver, question="tell")
    follow_the_glow(driver, "more")
    open_corner(driver)
    driver.tap("blue_deck:play", "done")
    assert "deck" in wait_for_glow(driver)
    assert moves_of(table)[-1] == "deal 3"


def test_a_new_game_needs_the_gate_and_keeps_the_old_one(launch):
    driver = launch()
    sit_down(driver)
    driver.stage.home()
    driver.step()
    driver.tap("mode:battle", "new")
    pass_gate(driver)
    driver.tap("play")
    assert len(driver.stage.games.names("battle")) == 2


@pytest.mark.usefixtures("no_pictures")
def test_seats_are_added_recast_removed_and_remembered(launch):
    driver = launch()
    driver.tap("mode:battle", "animal:bear", "add", "add", "animal:lion")
    assert "add" not in driver.targets
    driver.tap("role:3")
    driver.tap("newcomer", "role:1", "nobody", "role:0", "computer", "role:2")
    assert not {"computer", "nobody"} & set(driver.targets), "someone must be left to play"
    driver.press("escape")
    driver.tap("play")
    (child,) = driver.stage.store(Family).children
    cast = (Member("bear", computer=True), Member("rabbit", computer=True), Member("lion", child.id))
    assert driver.scene.cast == cast
    follow_the_glow(driver, "again")
    driver = launch()
    driver.tap("mode:battle", "play")
    assert driver.scene.cast == cast


def test_a_childs_progress_is_shown_named_and_erased_from_every_file(launch, data_root):
    driver = launch()
    kept = driver.stage.store(Knowledge)
    for child, correct in ((1, True), (1, False), (1, True), (2, True)):
        kept.note(child, Answer("which", correct, 0.5, (2, 3)))
    sit_down(driver)
    open_corner(driver)
    driver.tap("tab:progress", "name")
    driver.type("Mia{0}x")
    driver.press("backspace", "return")
    driver.wait(0.5)
    assert "It is too early to say what Mia{0} knows" in driver.words
    erase = driver.pixel("erase")
    driver.touch(erase)
    assert "answers and belongings of Mia{0}?" in driver.words
    driver.wait(0.6)
    driver.touch(erase)
    assert score(driver, "which") == (2, 3)
    driver.tap("erase", "erase:yes")
    assert "Mia" not in driver.words
    for path in data_root.rglob("*.json"):
        assert "Mia" not in path.read_text(encoding="utf-8")
    assert [score(driver, "which", child) for child in (1, 2)] == [(0, 0), (1, 1)]


@pytest.mark.parametrize(
    "answers", [[[1, "which", 2, 3, 9, 1]], [[1, 2]], ["text"], [[1, "which", 2, 3, 0.5, 1]]]
)
def test_damaged_progress_is_set_aside(launch, data_root, answers):
    data_root.mkdir(parents=True)
    (data_root / "battle-progress.json").write_text(
        json.dumps({"format": 1, "answers": answers}), encoding="utf-8"
    )
    driver = launch()
    driver.tap("mode:battle", "play")
    assert "deck" in driver.glowing
    assert score(driver, "which") == (0, 0)
    assert len(list((data_root / "damaged").iterdir())) == 1
