"""The ladder of questions, the party, the stickers and the album."""

import pytest

from game.autoplay import pace
from game.learning.courses import COMPARING, Rung
from game.learning.knowledge import Knowledge
from game.screens.children.admission import PARTY_OWED
from game.screens.children.album import Album
from game.screens.children.erasing import erase_progress
from game.screens.children.party import Party
from game.screens.children.stickers import NAMES, sticker, sticker_for
from game.storage.family import Family
from game.storage.folder import Folder
from game.storage.practice import Practice
from game.storage.progress import Progress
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
        fresh = {clip for clip in clips if not clip.startswith("sticker")} - heard
        assert fresh, game
        heard |= fresh
        assert game < 2 or timing.count <= 40
    progress = driver.stage.store(Progress)
    assert progress.stickers(1) == 5 and score(driver, "which")[0] > 10


@pytest.mark.parametrize(
    ("cast", "winners", "comfort"),
    [
        ((CHILD, PARENT), [0], []),
        ((CHILD, PARENT), [1], ["comfort"]),
        ((CHILD, SIBLING), [0], ["comfort_one-rabbit"]),
        ((CHILD, SIBLING), [0, 1], []),
    ],
)
def test_only_a_child_who_lost_is_comforted_and_every_child_gets_one_sticker(launch, cast, winners, comfort):
    driver = launch()
    session = sit_down(driver, cast).session
    clips = listen(driver)
    for _opened in range(2):
        driver.stage.replace(Party(driver.stage, session, cast, winners, pytest.fail))
        follow_the_glow(driver, "again")
    assert [cue for cue in cues(clips) if cue.startswith("comfort")] == comfort * 2
    assert [driver.stage.store(Progress).stickers(member.child) for member in cast] == [
        bool(member.child) for member in cast
    ]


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
    assert driver.glowing == ["play"] and driver.stage.store(Progress).stickers(1) == 1


def test_there_are_thirty_different_stickers_and_then_golden_ones(launch):
    launch()
    assert len({sticker(name, False, (40, 40)).get_buffer().raw for name in NAMES}) >= 30
    assert sticker_for(len(NAMES) + 1) == (NAMES[0], True)


def test_a_sticker_is_stuck_moved_kept_and_taken_off(launch):
    driver = launch()
    sit_down(driver)
    driver.stage.store(Progress).earn_sticker(1)
    driver = launch()
    driver.tap("album")
    assert isinstance(driver.scene, Album) and driver.glowing == ["sticker:rainbow"]
    driver.tap("sticker:rainbow")
    driver.wait(0.5)
    ((x, _y),) = driver.stage.store(Progress).picture(1).values()
    goal = 300 if x > 640 else 1000
    driver.touch((goal * 768 / 720, 320))
    driver = launch()
    assert driver.stage.store(Progress).picture(1) == {"rainbow": (goal, 300)}
    driver.tap("album", "sticker:rainbow")
    assert driver.stage.store(Progress).picture(1) == {}


def test_two_copies_lose_nothing_and_an_erased_child_stays_erased(launch, data_root):
    driver = launch()
    first_round(driver, (3, 1))
    folder = Folder(data_root, pytest.fail)
    here, there = driver.stage.store(Progress), Progress(folder)
    for copy in (here, there, here):
        copy.earn_sticker(1)
    assert there.stickers(1) == 3
    erase_progress(driver.stage, 1)
    Family(folder).remove(1)
    follow_the_glow(driver, "pile", choose=right_answers)
    driver.tap("all_done", "count")
    follow_the_glow(driver, "again")
    assert (there.stickers(1), score(driver, "which"), Practice(folder).times(1, "round")) == (0, (0, 0), 0)
