"""The disk refuses, or the app is started again."""

import errno
import json
import os

import pygame
import pytest

from game.engine import legal_moves
from tests.positions import record
from tests.storage.household import Copy


def play(session, moves):
    for _move in range(moves):
        session.play(legal_moves(session.state)[0])


def refuse(*_arguments):
    raise OSError(errno.ENOSPC, "No space left on device")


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
    (data_root / "family.json").write_text("?", encoding="utf-8")
    monkeypatch.setattr(os, "rename", refuse)
    copy = Copy(data_root)
    copy.family.add("Bruno", "owl")
    (notice,) = copy.notices
    assert "cannot be moved" in notice and "set aside" not in notice
    assert (len(copy.family.people), (data_root / "family.json").read_text(encoding="utf-8")) == (
        1 + spare,
        "?",
    )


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
    path.write_text(
        json.dumps(json.loads(path.read_text(encoding="utf-8")) | {"undone": undone}), encoding="utf-8"
    )
    session = games.in_progress("classic")
    assert (len(session.game.moves), session.can_redo) == (2, False)
