"""Saved games and settings: damaged, newer, resaved, or on a disk that refuses."""

import errno
import json
import os
import shutil
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings

from game.engine import parse_move
from game.notes import HINTS, UNDOS_PAST_REVEAL
from game.storage.company import Company, Sitter
from game.storage.document import Document
from game.storage.family import Family
from game.storage.folder import Folder
from game.storage.games import SavedGames
from game.storage.settings import Settings
from tests.fuzzing import damaged_bytes, with_odd_value
from tests.positions import record

FORMAT_1 = Path(__file__).parent / "format-1"
SETTINGS = (FORMAT_1 / "settings.json").read_bytes()
MOVES = [parse_move(text) for text in ("take red red", "take blue blue", "take white white")]


class Copy:
    """One running copy of the game's storage."""

    def __init__(self, root):
        self.notices = []
        self.folder = Folder(root, self.notices.append)
        self.games = SavedGames(self.folder)
        self.settings = Document(self.folder, "settings.json", Settings)


def saved_game(root, mode="classic"):
    copy = Copy(root)
    session = copy.games.begin(record(mode))
    session.play(*MOVES[:2])
    return session, root / copy.games.names(mode)[0]


def test_what_format_1_stored_opens_whole(data_root):
    shutil.copytree(FORMAT_1, data_root)
    copy = Copy(data_root)
    zoe = Sitter(copy.folder.store(Family).named("Zoë").id)
    assert copy.folder.store(Company).seats("guild", range(1, 5)) == [zoe, Sitter(bot="expert")]
    assert copy.settings.value == Settings(
        3, 0, 7, "fast", True, False, True, difficulty="hard", nobles="similar"
    )
    session = copy.games.in_progress("guild")
    assert [(player.name, player.avatar, player.bot) for player in session.players] == [
        ("Zoë", "noble-3", None),
        ("Orsino", "expert", "expert"),
    ]
    assert (len(session.game.moves), session.game.setup.target) == (12, 26)
    assert (session.notes[HINTS], session.notes[UNDOS_PAST_REVEAL], copy.notices) == (2, 1, [])


def test_each_kind_keeps_its_own_game_and_a_new_one_destroys_none(data_root):
    first, _path = saved_game(data_root)
    guild, _path = saved_game(data_root, "guild")
    games = Copy(data_root).games
    second = games.begin(record(seed=2))
    assert games.in_progress("classic").state == first.state
    second.play(MOVES[0])
    assert [games.open(name).state for name in games.names("classic")] == [second.state, first.state]
    assert games.in_progress("guild").state == guild.state


@pytest.mark.parametrize("damage", [b"", b"\0" * 500, b'{"format": 1, "mo'])
def test_a_damaged_save_is_set_aside_and_its_last_good_copy_used(data_root, damage):
    session, path = saved_game(data_root)
    path.write_bytes(damage)
    copy = Copy(data_root)
    resumed = copy.games.in_progress("classic")
    assert resumed.state == session.state
    assert [file.read_bytes() for file in (data_root / "damaged").iterdir()] == [damage]
    assert len(copy.notices) == 1 and "last good copy" in copy.notices[0]
    resumed.play(MOVES[2])
    assert len(copy.games.names()) == 1


def test_with_its_spare_damaged_too_both_are_kept_and_the_player_told(data_root):
    _session, path = saved_game(data_root)
    for file in (path, data_root / "spare" / "games" / path.name):
        file.write_text("?", encoding="utf-8")
    copy = Copy(data_root)
    assert copy.games.in_progress("classic") is None
    assert (len(list((data_root / "damaged").iterdir())), len(copy.notices)) == (2, 1)


def test_a_save_that_is_damaged_during_play_is_whole_again_after_the_next_move(data_root):
    session, path = saved_game(data_root)
    path.write_text("scribble", encoding="utf-8")
    session.play(MOVES[2])
    later = Copy(data_root)
    assert (later.games.in_progress("classic").state, later.notices) == (session.state, [])


@pytest.mark.parametrize("while_open", [False, True])
def test_a_game_whose_file_is_removed_comes_back_from_its_spare(data_root, while_open):
    session, path = saved_game(data_root)
    copy = Copy(data_root)
    path.unlink()
    copy = copy if while_open else Copy(data_root)
    assert [entry.name for entry in copy.games.entries(seconds=60)] == [f"games/{path.name}"]
    assert copy.games.in_progress("classic").state == session.state
    assert copy.notices == ["A saved game was missing. Its last good copy is in use."]


def test_a_deleted_game_does_not_come_back_from_a_spare_that_stayed_behind(data_root):
    _session, path = saved_game(data_root)
    (data_root / "deleted").mkdir()
    path.rename(data_root / "deleted" / path.name)
    assert Copy(data_root).games.names() == []


def test_damaged_settings_fall_back_to_the_last_good_ones(data_root):
    Copy(data_root).settings.update(speed="fast")
    (data_root / "settings.json").write_text('{"format": 1, "speed": "warp"}', encoding="utf-8")
    copy = Copy(data_root)
    assert (copy.settings.value.speed, len(copy.notices)) == ("fast", 1)
    assert "warp" in next((data_root / "damaged").iterdir()).read_text(encoding="utf-8")


def test_files_from_a_newer_version_are_left_alone(data_root):
    _session, path = saved_game(data_root)
    newer = '{"format": 99, "anything": true}'
    for file in (path, data_root / "settings.json"):
        file.write_text(newer, encoding="utf-8")
    copy = Copy(data_root)
    copy.settings.update(speed="fast")
    copy.settings.update(forecast=False)
    assert copy.games.in_progress("classic") is None
    assert copy.settings.value == Settings(speed="fast", forecast=False)
    assert (
        path.read_text(encoding="utf-8") == (data_root / "settings.json").read_text(encoding="utf-8") == newer
    )
    assert ["newer version" in notice for notice in copy.notices] == [True, True]


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.ENOSPC), ("replace", errno.EROFS)])
def test_a_full_or_read_only_disk_gives_one_notice_and_play_goes_on(data_root, monkeypatch, call, code):
    def refuse(*_arguments):
        raise OSError(code, os.strerror(code))

    copy = Copy(data_root)
    session = copy.games.begin(record())
    session.play(MOVES[0])
    with monkeypatch.context() as broken:
        broken.setattr(os, call, refuse)
        session.play(MOVES[1])
        copy.settings.update(speed="slow")
    assert len(copy.notices) == 1 and os.strerror(code) in copy.notices[0]
    assert len(Copy(data_root).games.in_progress("classic").game.moves) == 1
    session.play(MOVES[2])
    copy.settings.update(forecast=False)
    assert Copy(data_root).games.in_progress("classic").state == session.state
    assert Copy(data_root).settings.value == Settings(speed="slow", forecast=False)
    assert not list((data_root / "writing").iterdir())


def test_a_data_folder_that_cannot_exist_is_one_notice_too(tmp_path):
    (tmp_path / "file").write_text("", encoding="utf-8")
    copy = Copy(tmp_path / "file" / "data")
    copy.games.begin(record()).play(*MOVES)
    copy.settings.update(speed="slow")
    assert (len(copy.notices), len(copy.games.in_progress("classic").game.moves)) == (1, 3)


def test_a_file_that_is_busy_for_a_moment_is_tried_again(data_root, monkeypatch):
    real, refusals = os.replace, [PermissionError(errno.EACCES, "in use")]

    def busy_once(*paths):
        if refusals:
            raise refusals.pop()
        real(*paths)

    monkeypatch.setattr(os, "replace", busy_once)
    Copy(data_root).settings.update(speed="slow")
    assert Copy(data_root).settings.value.speed == "slow"


def test_changing_a_setting_keeps_unknown_keys(data_root):
    data_root.mkdir()
    (data_root / "settings.json").write_text('{"format": 1, "theme": "dusk"}', encoding="utf-8")
    Copy(data_root).settings.update(speed="fast")
    Copy(data_root).settings.update(music_volume=0)
    assert Copy(data_root).settings.value == Settings(speed="fast", music_volume=0)
    assert json.loads((data_root / "settings.json").read_text(encoding="utf-8"))["theme"] == "dusk"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_saved_again_by_an_editor_read_the_same(data_root, encoding):
    shutil.copytree(FORMAT_1, data_root)
    before = Copy(data_root).settings.value
    text = SETTINGS.decode().replace("\n", "\r\n").replace('"speed": "fast"', '"Speed": "FAST"')
    (data_root / "settings.json").write_bytes(text.encode(encoding))
    assert Copy(data_root).settings.value == before


@settings(max_examples=100)
@given(damaged_bytes(SETTINGS) | with_odd_value(SETTINGS))
def test_any_settings_file_is_read_or_kept_and_reported(data):
    with TemporaryDirectory() as root:
        Path(root, "settings.json").write_bytes(data)
        copy = Copy(Path(root))
        before = copy.settings.value
        copy.settings.update(forecast=True)
        assert copy.settings.value == replace(before, forecast=True)
        if copy.notices:
            assert before == Settings()
            assert data in [file.read_bytes() for file in Path(root).rglob("*settings.json")]
