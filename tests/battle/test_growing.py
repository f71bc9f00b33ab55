"""The ladder of questions, and the party."""

import pytest

from game.autoplay import pace
from game.learning.courses import COMPARING, Rung
from game.learning.knowledge import Knowledge
from game.notes import PARTY_OWED
from game.screens.children.erasing import erase_progress
from game.screens.children.party import Party
from game.storage.family import Family
from game.storage.folder import Folder
from game.storage.homes import Homes
from game.storage.practice import Practice
from tests.battle.playing import (
    CHILD,
    PARENT,
    SIBLING,
    cues,
    first_round,
    follow_the_glow,
    listen,
    open_corner,
    right_answers,
    score,
    sit_down,
)


def test_a_pinned_level_holds_and_the_childs_own_returns(launch):
    driver = launch()
    sit_down(driver)
    open_corner(driver)
    driver.tap("tab:progress")
    assert "Child 1 is learning “Bigger, with dots”" in driver.words
    driver.tap(*["level:next"] * 3)
    assert "stay at “Smaller”" in driver.words
    driver.stage.pop()
    first_round(driver, (3, 1))
    follow_the_glow(driver, "bank", choose=right_answers)
    assert score(driver, "smaller") == (1, 1)
    open_corner(driver)
    driver.tap("tab:progress", *["level:back"] * 3)
    assert driver.stage.store(Knowledge).rung(1, COMPARING) == Rung(0)


@pytest.mark.usefixtures("no_pictures")
def test_the_bench_child_meets_the_pace_and_hears_something_new_in_each_game(launch):
    driver = launch()
    clips, heard = listen(driver), set()
    sit_down(driver, short=True)
    for game in range(5):
        timing = pace.play(driver, game)
        fresh = set(clips) - heard
        assert fresh, game
        heard |= fresh
        assert game < 2 or timing.count <= 40
    assert driver.stage.store(Homes).of(1).games == 5 and score(driver, "which")[0] > 10


@pytest.mark.parametrize(
    ("cast", "winners", "comfort"),
    [
        ((CHILD, PARENT), [0], []),
        ((CHILD, PARENT), [1], ["comfort"]),
        ((CHILD, SIBLING), [0], ["comfort_one-rabbit"]),
        ((CHILD, SIBLING), [0, 1], []),
    ],
)
def test_only_a_child_who_lost_is_comforted(launch, cast, winners, comfort):
    driver = launch()
    session = sit_down(driver, cast).session
    clips = listen(driver)
    for _opened in range(2):
        driver.stage.replace(Party(driver.stage, session, cast, winners, pytest.fail))
        follow_the_glow(driver, "again")
    assert [cue for cue in cues(clips) if cue.startswith("comfort")] == comfort * 2


def test_closing_the_app_late_in_the_count_keeps_the_party(launch):
    driver = launch()
    table = first_round(driver, (3, 1))
    follow_the_glow(driver, "pile")
    driver.tap("all_done", "count")
    assert table.state.over and driver.scene is table
    driver = launch()
    driver.tap("mode:battle", "continue")
    follow_the_glow(driver, "again")
    assert not driver.scene.session.notes[PARTY_OWED]
    driver = launch()
    driver.tap("mode:battle")
    assert driver.glowing == ["play"] and driver.stage.store(Homes).of(1).games == 1


def test_an_erased_child_stays_erased(launch, data_root):
    driver = launch()
    first_round(driver, (3, 1))
    folder = Folder(data_root, pytest.fail)
    erase_progress(driver.stage, 1)
    Family(folder).remove(1)
    follow_the_glow(driver, "pile", choose=right_answers)
    driver.tap("all_done", "count")
    follow_the_glow(driver, "again")
    assert (Homes(folder).of(1).games, score(driver, "which"), Practice(folder).times(1, "round")) == (
        0,
        (0, 0),
        0,
    )
