"""The blue deck's switch, which lasts for one sitting and needs no gate until a parent has said stop."""

import pytest

from game.screens.children.gate import Gate
from game.storage.battle_settings import battle_settings
from game.storage.child_lock import ChildLock
from game.ui.canvas import Canvas
from tests.battle.playing import (
    cues,
    follow_the_glow,
    listen,
    moves_of,
    open_corner,
    pass_gate,
    sit_down,
    wait_for_glow,
)


def test_one_tap_on_the_set_up_is_spoken_and_shown_and_forgotten_at_the_next_launch(launch):
    driver = launch()
    driver.stage.store(ChildLock).switch(True)
    driver.tap("mode:battle")
    clips, shown = listen(driver), []
    for _tap in range(3):
        shown += [label.text for label in driver.labels if label.text.startswith("Blue")]
        driver.tap("blue_deck")
    assert shown == ["Blue: ask", "Blue: on", "Blue: off"]
    assert cues(clips) == ["blue_on", "blue_off", "blue_on"]
    driver.tap("play")
    assert "Blue: on" in driver.words
    driver = launch()
    driver.tap("mode:battle")
    assert "Blue: ask" in driver.words and driver.stage.store(battle_settings).value.blue_deck == "ask"


@pytest.mark.parametrize(
    ("lasting", "taps", "next_up"),
    [("ask", 0, "more"), ("ask", 1, "deck"), ("ask", 2, "tower"), ("play", 1, "tower")],
)
@pytest.mark.usefixtures("no_pictures")
def test_the_switch_on_the_table_decides_what_follows_yellow(launch, lasting, taps, next_up):
    driver = launch()
    table = sit_down(driver, moves=["deal 2"], question="tell", blue_deck=lasting)
    driver.tap(*["blue_deck"] * taps)
    follow_the_glow(driver, ("more", "deck", "tower"))
    assert driver.glowing[0].startswith(next_up)
    assert ("blue_deck" in driver.targets) == (next_up == "more")
    if next_up == "more":
        assert table.narrator.line.cue == "blue_or_count"
        driver.tap("blue_deck")
        assert "deck" in wait_for_glow(driver) and moves_of(table)[-1] == "deal 3"


def test_a_choice_in_the_parents_corner_ends_the_switchs(launch):
    driver = launch()
    sit_down(driver)
    driver.tap("blue_deck")
    assert "Parents" in driver.words
    open_corner(driver)
    driver.tap("blue_deck:stop", "done")
    assert "Blue: off" in driver.words


@pytest.mark.parametrize("at_table", [False, True])
def test_after_a_parent_has_said_stop_turning_blue_on_takes_the_gate(launch, at_table):
    driver = launch()
    driver.stage.store(battle_settings).update(blue_deck="stop")
    sit_down(driver) if at_table else driver.tap("mode:battle")
    for by_key in (False, True):
        driver.press("b") if by_key else driver.tap("blue_deck")
        assert isinstance(driver.scene, Gate)
        driver.press("x")
        assert "Blue: off" in driver.words
    driver.tap("blue_deck")
    pass_gate(driver)
    assert "Blue: on" in driver.words
    driver.tap("blue_deck")
    assert "Blue: off" in driver.words, "turning it off stays one tap"


@pytest.mark.parametrize("way_in", ["play", "continue"])
def test_the_pointing_hand_lies_wholly_on_the_button_that_it_points_at(launch, monkeypatch, way_in):
    driver, hands, picture = launch(), [], Canvas.picture
    if way_in == "continue":
        sit_down(driver)
        driver.stage.home()
        driver.step()

    def noted(canvas, name, box, *looks, **more):
        hands.extend([box] * (name == "hands/pointer"))
        picture(canvas, name, box, *looks, **more)

    monkeypatch.setattr(Canvas, "picture", noted)
    driver.tap("mode:battle")
    driver.wait(4)
    for _frame in range(12):
        driver.app.step([], 0.1)
    assert hands and all(driver.targets[way_in].box.contains(hand) for hand in hands)
