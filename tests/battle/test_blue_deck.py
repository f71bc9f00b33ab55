"""The blue deck's switch, which needs no gate and lasts for one sitting."""

import pytest

from game.storage.battle_settings import battle_settings
from game.storage.child_lock import ChildLock
from tests.battle.playing import cues, follow_the_glow, listen, moves_of, open_corner, sit_down, wait_for_glow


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
    [("ask", 0, "more"), ("ask", 1, "deck"), ("ask", 2, "tower"), ("stop", 1, "deck"), ("play", 1, "tower")],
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
