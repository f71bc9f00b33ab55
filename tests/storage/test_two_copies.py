"""The app is open twice, the disk refuses, or it is started again."""

import errno
import json
import multiprocessing
import os
from dataclasses import replace
from random import Random

import pygame
import pytest

from game.engine import legal_moves
from game.learning.knowledge import Knowledge
from game.learning.tracing import Answer
from game.storage import lock
from game.storage.document import Document
from game.storage.folder import Folder
from game.storage.settings import Settings
from tests.battle.playing import sit_down, wait_for_glow
from tests.driver import Driver
from tests.positions import record
from tests.storage.household import Copy

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
pytestmark = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")


def play(session, moves):
    for _move in range(moves):
        session.play(legal_moves(session.state)[0])


def refuse(*_arguments):
    raise OSError(errno.ENOSPC, "No space left on device")


def answer(progress, times):
    for _time in range(times):
        progress.note(1, Answer("which", True, 0.5, (1, 2)))


def test_gem_battles_played_in_turn_in_two_windows_keep_every_answer_and_erasing_holds(
    launch, data_root, monkeypatch
):
    given, note = [], Knowledge.note

    def counted(knowledge, child, answer):
        given.append(answer)
        note(knowledge, child, answer)

    def stored():
        histories = json.loads((data_root / "knowledge.json").read_text())["histories"]
        return sum(pair["asked"] for history in histories for pair in history["pairs"])

    def battle(driver, seed):
        sit_down(driver, seed=seed, blue_deck="stop")
        before, chance = len(given), Random(seed)
        for _tap in range(200):
            wait_for_glow(driver)
            driver.step(1.1)  # A tap that comes sooner is no answer.
            driver.tap(*chance.sample(driver.glowing, min(1, len(driver.glowing))))
            if len(given) >= before + 3:
                return
        raise AssertionError("the child was not asked three questions")

    monkeypatch.setattr(Knowledge, "note", counted)
    a, b = launch(), Driver(data_root)
    try:
        for seed, driver in enumerate((a, b, a, a, a, b)):
            battle(driver, seed)
        assert stored() == len(given) >= 18
        a.stage.store(Knowledge).erase(1)
        given.clear()
        battle(b, 7)
        assert stored() == len(given)
    finally:
        b.stage.thinker.close()


def _busy_copy(root, name, start):
    copy = Copy(root)
    progress = Knowledge(copy.folder)
    start.wait()
    for number in range(10):
        copy.family.add(f"{name} {number}", "cat")
        answer(progress, 5)


@needs_fork
def test_three_processes_that_write_at_once_lose_nothing(data_root):
    processes = multiprocessing.get_context("fork")
    start = processes.Barrier(3)
    copies = [processes.Process(target=_busy_copy, args=(data_root, name, start)) for name in "ABC"]
    for process in copies:
        process.start()
    for process in copies:
        process.join()
    copy = Copy(data_root)
    assert (len(copy.family.people), Knowledge(copy.folder).history(1, "which").right) == (30, 150)


def _hold(root, holding):
    with Folder(root, print).locked():
        holding.set()
        multiprocessing.Event().wait(60)


@needs_fork
def test_changes_wait_while_a_frozen_copy_has_the_lock_and_are_saved_once_it_is_killed(
    data_root, monkeypatch
):
    monkeypatch.setattr(lock, "PATIENCE_SECONDS", 0.05)
    processes = multiprocessing.get_context("fork")
    holder = processes.Process(target=_hold, args=(data_root, holding := processes.Event()))
    holder.start()
    try:
        assert holding.wait(30)
        copy = Copy(data_root)
        copy.family.add("Ada", "cat")
        play(copy.games.begin(record()), 2)
        assert not list(data_root.rglob("*.json")) and "another copy" in copy.notices[0]
    finally:
        holder.kill()
        holder.join()
    assert copy.folder.write_waiting()
    later = Copy(data_root)
    assert (later.family.people[0].name, len(later.games.in_progress("classic").game.moves)) == ("Ada", 2)


def test_a_change_that_the_disk_refused_is_later_made_to_what_the_other_copy_wrote(data_root, monkeypatch):
    def louder(settings):
        return replace(settings, music_volume=settings.music_volume + 1)

    a, b = (Document(Folder(data_root, print), "settings.json", Settings) for _copy in "ab")
    with monkeypatch.context() as full:
        full.setattr(os, "replace", refuse)
        a.change(louder)
    b.change(louder)
    assert a.value.music_volume == 6
    a.change(louder)
    assert b.value.music_volume == 7


@pytest.mark.parametrize("way", ["continue:classic", "continue:1"])
def test_continue_opens_the_game_as_the_other_copy_has_left_it(launch, data_root, way):
    session = Copy(data_root).games.begin(record())
    play(session, 2)
    driver = launch()
    driver.step()
    if way == "continue:1":
        driver.tap("history")
    play(session, 20)
    driver.tap(way)
    assert len(driver.scene.session.game.moves) == 22
    play(driver.scene.session, 1)
    games = Copy(data_root).games
    assert (len(games.names()), len(games.in_progress("classic").game.moves)) == (1, 23)


@pytest.mark.parametrize(("choice", "saved"), [("again", 2), ("anyway", 1)])
def test_closing_with_unsaved_moves_warns(launch, data_root, monkeypatch, choice, saved):
    driver = launch()
    session = driver.sit(record())
    play(session, 1)
    with monkeypatch.context() as full:
        full.setattr(os, "replace", refuse)
        play(session, 1)
        driver.post(pygame.WINDOWCLOSE)
        driver.post(pygame.QUIT)
        driver.step()
        assert driver.stage.running and "moves could not be saved" in driver.words
        driver.tap("again")
        assert driver.stage.running and "failed again" in driver.words
    driver.tap(choice)
    assert not driver.stage.running
    assert len(Copy(data_root).games.in_progress("classic").game.moves) == saved


@pytest.mark.parametrize("spare", [True, False])
def test_a_damaged_file_that_cannot_be_moved_is_not_called_set_aside(data_root, monkeypatch, spare):
    data_root.mkdir()
    if spare:
        Copy(data_root).family.add("Ada", "cat")
    (data_root / "family.json").write_text("?")
    monkeypatch.setattr(os, "rename", refuse)
    copy = Copy(data_root)
    copy.family.add("Bruno", "owl")
    (notice,) = copy.notices
    assert "cannot be moved" in notice and "set aside" not in notice
    assert (len(copy.family.people), (data_root / "family.json").read_text()) == (1 + spare, "?")


def test_undone_moves_can_be_redone_after_a_restart_until_another_is_made(launch, data_root):
    session = Copy(data_root).games.begin(record(bots=["easy"]))
    play(session, 6)
    whole = session.record.moves
    session.undo()
    session.undo()
    for moves in (4, 6):
        driver = launch()
        driver.step()
        driver.tap("continue:classic")
        driver.settle()
        driver.tap("redo")
        assert driver.scene.session.record.moves == whole[:moves]
    session = Copy(data_root).games.in_progress("classic")
    assert not session.can_redo
    session.undo()
    play(session, 1)
    assert not Copy(data_root).games.in_progress("classic").can_redo


@pytest.mark.parametrize("undone", [[["buy 90"]], [[]], [[7]], "pass", [["take red red"] * 30_000]])
def test_undone_moves_that_do_not_fit_are_dropped_and_the_game_opens(data_root, undone):
    games = Copy(data_root).games
    play(games.begin(record()), 2)
    path = data_root / games.names()[0]
    path.write_text(json.dumps(json.loads(path.read_text()) | {"undone": undone}))
    session = games.in_progress("classic")
    assert (len(session.game.moves), session.can_redo) == (2, False)
