"""The loop: taps, painting, saves across a restart, files, and trouble."""

import gc
import os
import signal
import subprocess
import sys
import time
import weakref

import pygame
import pytest

from game.autoplay.little import play_to_the_party
from game.screens.market.afterwards.result import Result
from game.screens.menus.crash import CrashNotice
from game.screens.menus.home import Home
from game.thinker import Thinker
from tests.driver import RECORDS, sample
from tests.positions import record


def click(driver, pixel, touch=False):
    driver.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1, touch=touch)
    driver.post(pygame.MOUSEBUTTONUP, pos=pixel, button=1, touch=touch)


@pytest.mark.parametrize("marked", [True, False])
@pytest.mark.parametrize("echo", ["before", "with", "on release"])
def test_a_touch_that_also_arrives_as_a_click_acts_once(launch, marked, echo):
    driver = launch()
    driver.sit(record())
    pixel = driver.pixel("bank:0")
    if echo == "before":
        click(driver, pixel, marked)
    driver.finger(pygame.FINGERDOWN, pixel)
    if echo == "with":
        click(driver, pixel, marked)
    driver.wait(1)
    driver.finger(pygame.FINGERUP, pixel)
    if echo == "on release":
        click(driver, pixel, marked)
    driver.step()
    assert driver.scene.draft.chips == [0]


def test_quick_taps_and_a_resting_palm_all_work(launch):
    driver = launch()
    driver.sit(record())
    driver.finger(pygame.FINGERDOWN, (5, 700), finger=9)
    driver.tap("bank:0", "bank:0")
    assert driver.scene.draft.chips == [0, 0]
    driver.click("cancel", "bank:3", "bank:3")
    assert driver.scene.draft.chips == [3, 3]


def test_a_still_screen_is_not_painted_and_a_tap_shows_on_the_next_frame(launch):
    driver = launch(paint=True)
    driver.sit(record())
    driver.wait(1)
    painted = driver.app.frames_painted
    driver.wait(30)
    assert driver.app.frames_painted == painted
    driver.tap("slot:3")
    assert driver.app.frames_painted == painted + 1
    assert "Reserve" in [label.text for label in driver.app.composer.labels]


def test_a_resize_in_mid_animation_keeps_the_game_and_its_targets(launch):
    driver = launch(paint=True)
    session = driver.sit(record())
    driver.tap("slot:3", "reserve")
    driver.resize((1500, 1000))
    driver.settle()
    driver.tap("bank:0", "bank:0", "take")
    assert (driver.screenshot().size, len(session.game.moves)) == ((1500, 1000), 2)


def test_leaving_full_screen_by_its_key_is_remembered(launch):
    launch().press("f11")
    assert not launch().stage.settings.fullscreen


def test_a_minimised_window_waits_and_comes_back(launch):
    driver = launch(paint=True)
    session = driver.sit(record(bots=["easy", "easy"]))
    driver.post(pygame.WINDOWMINIMIZED)
    painted, moves = driver.app.frames_painted, len(session.game.moves)
    driver.wait(20)
    assert (driver.app.frames_painted, len(session.game.moves)) == (painted, moves)
    driver.post(pygame.WINDOWRESTORED)
    driver.post(pygame.WINDOWDISPLAYCHANGED, display_index=0)
    driver.wait(5, step=0.5)
    assert driver.app.frames_painted > painted and len(session.game.moves) > moves


def test_play_goes_on_without_a_sound_device(launch, monkeypatch):
    driver = launch()
    driver.app.warm_up()
    assert driver.stage.audio.is_open
    monkeypatch.setenv("SDL_AUDIODRIVER", "unplugged")
    driver.post(pygame.AUDIODEVICEREMOVED, which=0, iscapture=False)
    driver.tap("mode:battle", "play")
    driver.step()
    session = driver.scene.session
    play_to_the_party(driver)
    assert session.state.over and not driver.stage.audio.is_open


def test_after_a_kill_in_mid_animation_continue_gives_the_same_position(launch):
    driver = launch()
    session = driver.sit(sample("guild-wins", 4))
    driver.tap("slot:1", "reserve")
    assert driver.scene.timeline.busy
    driver = launch()
    assert [name for name in driver.targets if name.startswith("continue")] == ["continue:guild"]
    driver.tap("continue:guild")
    assert driver.scene.state == session.state


def test_an_unfinished_game_is_still_there_after_a_new_one(launch):
    driver = launch()
    old = driver.sit(sample("classic-tie-on-points", 9))
    old.save()
    driver.tap("menu", "home", "mode:classic")
    assert "stays under Past games" in driver.words
    driver.tap("start", "bank:0", "bank:0", "take", "menu", "home", "history", "continue:2")
    assert driver.scene.state == old.state


def test_a_damaged_save_is_reported_on_the_screen(launch, data_root):
    launch().sit(sample("guild-wins", 9)).save()
    next((data_root / "games").iterdir()).write_text("{", encoding="utf-8")
    driver = launch()
    assert "was damaged" in driver.stage.notices[0] and "continue:guild" in driver.targets


def test_a_dropped_record_opens_and_is_never_written(launch, tmp_path):
    driver, path = launch(), tmp_path / "Partie de Zoë.json"
    path.write_bytes((RECORDS / "guild-wins.json").read_bytes())
    driver.drop(path)
    assert isinstance(driver.scene, Result)
    driver.tap("replay", "next", "play on", "slot:1", "reserve")
    assert path.read_bytes() == (RECORDS / "guild-wins.json").read_bytes()
    path.write_text('{"format": 99}', encoding="utf-8")
    table = driver.scene
    driver.drop(path)
    assert (
        driver.scene is table
        and "Partie de Zoë.json cannot be opened: its format is 99" in driver.stage.notices[0]
    )


def test_a_finished_battle_opens_as_its_replay(launch):
    driver = launch()
    driver.drop(RECORDS / "battle-two-players.json")
    driver.tap("last")
    assert "Player 2 wins with the most points" in driver.words


def test_games_that_the_disk_refuses_can_be_continued_and_are_saved_when_it_recovers(launch, data_root):
    data_root.mkdir()
    (data_root / "writing").write_text("in the way", encoding="utf-8")
    driver, states = launch(), []
    for seed in (1, 2):
        session = driver.sit(record(seed=seed))
        driver.tap("bank:3", "bank:3", "take", "menu")
        assert "Saving is not working" in driver.words
        states.insert(0, session.state)
        driver.tap("home")
    driver.tap("continue:classic")
    assert (driver.scene.state, len(driver.stage.notices)) == (states[0], 1)
    (data_root / "writing").unlink()
    games = launch().stage.games
    assert [games.open(name).state for name in games.names()] == states


def test_an_unexpected_error_writes_a_log_with_the_record_and_shows_where(launch, data_root, monkeypatch):
    driver = launch()
    session = driver.sit(sample("guild-wins", 9))
    session.save()
    monkeypatch.setattr(driver.scene, "update", lambda _seconds: 1 / 0)
    driver.app.run(until=time.perf_counter() + 0.05)
    assert isinstance(driver.scene, CrashNotice)
    (log,) = (data_root / "logs").iterdir()
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8") and session.record.moves[
        -1
    ] in log.read_text(encoding="utf-8")
    assert str(log) in driver.words.replace("\n", "")
    driver.tap("home")
    assert isinstance(driver.scene, Home) and "continue:guild" in driver.targets


def frames_until(driver, condition):
    frames = 0
    while not condition():
        time.sleep(0.002)
        driver.step()
        frames += 1
    return frames


def test_the_expert_thinks_in_another_process_and_play_survives_its_death(launch):
    thinker = Thinker()
    driver = launch(thinker=thinker)
    session = driver.sit(record(bots=["expert", "expert"]))
    assert frames_until(driver, lambda: session.game.moves) > 1 and not thinker.in_process
    thinker._process.kill()
    frames_until(driver, lambda: len(session.game.moves) > 2)
    assert not thinker.in_process


def test_an_answer_to_an_old_question_is_dropped():
    thinker, answers = Thinker(), []
    thinker.ask(answers.append, abs, -1)
    thinker.poll()
    thinker.ask(answers.append, abs, -2)
    while thinker.busy:
        time.sleep(0.002)
        thinker.poll()
    thinker.close()
    assert answers == [2]


@pytest.mark.skipif(os.name == "nt", reason="uses SIGKILL")
def test_the_thinking_process_ends_when_the_game_is_killed():
    program = (
        "import os; from game.thinker import Thinker\n"
        "thinker = Thinker(); thinker.ask(print, abs, -7)\n"
        "while thinker.busy: thinker.poll()\n"
        f"os.kill(os.getpid(), {int(signal.SIGTERM)})"
    )
    # The output pipe closes only once every process that inherited it has ended.
    assert subprocess.run([sys.executable, "-uc", program], capture_output=True, timeout=60).stdout == b"7\n"


def test_a_table_that_is_left_is_freed(launch):
    driver = launch(paint=True)
    left = weakref.ref(driver.sit(record()))
    driver.tap("menu", "home")
    gc.collect()
    assert left() is None
