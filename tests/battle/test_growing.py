"""The ladder of questions, and the party."""

import pytest

from game.autoplay import pace
from game.engine.history import Game
from game.learning.courses import COMPARING
from game.learning.knowledge import Knowledge
from game.notes import PARTY_OWED
from game.screens.children.erasing import erase_progress
from game.screens.children.party import Party
from game.screens.children.seating import new_record
from game.storage.family import Family
from game.storage.folder import Folder
from game.storage.homes import Homes
from game.storage.practice import Practice
from game.winnings import of_battle
from tests.battle.playing import (
    CHILD,
    PARENT,
    SIBLING,
    cues,
    first_round,
    follow_the_glow,
    listen,
    open_corner,
    random_moves,
    right_answers,
    score,
    sit_down,
)


def test_a_pinned_level_holds_and_the_childs_own_returns(launch):
    driver = launch()
    sit_down(driver)
    open_corner(driver)
    driver.tap("tab:progress", "levels", *["level:battle:next"] * 2)
    assert "Pinned: Bigger, by numerals" in driver.words
    driver.stage.pop()
    first_round(driver, (3, 1))
    follow_the_glow(driver, "bank", choose=right_answers)
    assert score(driver, "numeral") == (1, 1)
    open_corner(driver)
    driver.tap("tab:progress", "levels", "level:battle:next")
    assert driver.stage.store(Knowledge).level(1, COMPARING) == 0


def test_stopping_early_earns_less_for_each_round_and_brings_no_new_thing():
    for seed in range(40):
        game = Game(new_record((CHILD, PARENT), seed).setup)
        for move in random_moves(game.setup, seed):
            game.play(move)
            rounds, winnings = sum(map(sum, game.state.chips)), of_battle(game.state, 0)
            assert len(winnings.gems) == max(sum(game.state.chips[0]), min(3, (rounds + 1) // 2)) <= rounds
            assert winnings.whole_game == (rounds >= 5)


@pytest.mark.usefixtures("no_pictures")
def test_the_bench_child_meets_the_pace_and_hears_something_new_in_each_game(launch):
    driver = launch()
    clips, heard = listen(driver), set()
    sit_down(driver, short=True)
    for game in range(5):
        timing = pace.play(driver, new_record((CHILD, PARENT), game))
        fresh = set(clips) - heard
        assert fresh, game
        heard |= fresh
        assert game < 2 or timing.count <= 40
    assert driver.stage.store(Homes).of(1).games == 5 and score(driver, "which")[0] > 5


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
    assert driver.glowing == ["play"] and sum(driver.stage.store(Homes).of(1).purse) == 1


def test_an_erased_child_stays_erased(launch, data_root):
    driver = launch()
    first_round(driver, (3, 1))
    folder = Folder(data_root, pytest.fail)
    erase_progress(driver.stage, 1)
    driver.stage.store(Family).remove(1)
    follow_the_glow(driver, "pile", choose=right_answers)
    driver.tap("all_done", "count")
    follow_the_glow(driver, "again")
    assert (Homes(folder).of(1).games, score(driver, "which"), Practice(folder).times(1, "round")) == (
        0,
        (0, 0),
        0,
    )
