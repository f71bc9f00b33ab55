"""Files that are missing, refused or too large."""

import errno
import json
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game.engine import Player, RecordError, dump_record, legal_moves, parse_record
from game.storage.child_lock import ChildLock
from game.storage.document import Document, read_old
from game.storage.export import export
from game.storage.family import Family
from game.storage.folder import Folder
from game.storage.homes import Homes
from game.storage.market_choices import MarketChoices
from game.storage.settings import Settings
from tests.positions import record
from tests.storage.household import Copy, beaten, duel, finish, finished, victory

SAMPLE = Path(__file__).parent / "format-2-evening"


@pytest.fixture
def root(data_root):
    return shutil.copytree(SAMPLE, data_root)


def full(*_paths):
    raise OSError(errno.ENOSPC, "No space left on device")


def held(*_paths):
    raise PermissionError(errno.EACCES, "in use")


def test_an_evening_of_the_second_release_opens_whole(root):
    copy = Copy(root)
    assert [(p.id, p.title, p.is_child) for p in copy.family.people] == [
        (5, "Ada", False),
        (6, "Ben", False),
        (1, "Fox", True),
    ]
    ada = copy.profile(copy.family.get(5))
    assert (ada.rivals, ada.puzzles, len(ada.ratings)) == ({"apprentices": True}, {"card-980"}, 2)
    assert copy.folder.store(MarketChoices).document.value.beaten == ("apprentices",)
    assert len(copy.games.in_progress("guild").game.moves) == 1
    copy.family.add("Cleo", "cat")
    assert Copy(root).family.people == copy.family.people and copy.notices == []


@pytest.mark.parametrize("disk_is_full", [False, True])
@pytest.mark.parametrize(
    "harm", [Path.unlink, lambda path: path.write_text("?", encoding="utf-8")], ids=["gone", "damaged"]
)
def test_the_spare_stands_in_for_a_lost_file_and_is_not_overwritten(root, monkeypatch, harm, disk_is_full):
    Copy(root).family.add("Cleo", "cat")
    before = Copy(root).family.people
    harm(root / "family.json")
    with monkeypatch.context() as disk:
        if disk_is_full:
            disk.setattr(os, "replace", full)
        copy = Copy(root)
        assert copy.family.people == before and "last good copy" in copy.notices[0]
    Copy(root).family.add("Dev", "owl")
    assert Copy(root).family.people[:-1] == before


def test_someone_added_on_a_full_disk_is_saved_before_her_first_move(root, monkeypatch):
    copy = Copy(root)
    with monkeypatch.context() as disk:
        disk.setattr(os, "replace", full)
        cleo = copy.family.add("Cleo", "cat")
    finish(copy, duel(cleo, "easy", True))
    later = Copy(root)
    assert later.profile(later.family.named("Cleo")).games
    assert not later.profile(later.family.add("Dev", "owl")).games


def test_beside_a_newer_versions_family_no_id_is_given_twice(root):
    (root / "family.json").write_text('{"format": 99}', encoding="utf-8")
    for name in ("Cleo", "Dev"):
        copy = Copy(root)
        person = copy.family.add(name, "cat")
        assert not copy.profile(person).games
        finish(copy, duel(person, "easy", True))


def test_a_child_lock_that_is_held_at_launch_is_still_on(data_root, monkeypatch):
    ChildLock(Folder(data_root, print)).switch(True)
    monkeypatch.setattr(
        "game.storage.folder.read_limited", lambda p: held() if p.parent == data_root else p.read_bytes()
    )
    notices = []
    assert ChildLock(Folder(data_root, notices.append)).on and notices == []


def test_a_file_that_stays_held_is_reported_after_a_few_seconds(root, monkeypatch):
    copy = Copy(root)
    monkeypatch.setattr(os, "replace", held)
    copy.family.rename(5, "Mum")
    told = [(copy.folder.try_again(), len(copy.notices))[1] for _second in range(4)]
    assert told == [0, 0, 1, 1]


def test_the_app_saves_what_waits_without_being_asked(launch, data_root, monkeypatch):
    driver = launch()
    with monkeypatch.context() as disk:
        disk.setattr(os, "replace", held)
        driver.stage.store(Family).add("Cleo", "cat")
    driver.wait(1.1)
    assert Copy(data_root).family.named("Cleo") and not driver.stage.notices


def test_a_new_file_waits_for_the_older_one_that_it_begins_from(root, monkeypatch):
    folder = Folder(root, print)
    Document(folder, "settings.json", Settings).update(nobles="similar")
    with monkeypatch.context() as disk:
        disk.setattr("game.storage.folder.read_limited", lambda p: held() if p.exists() else p.read_bytes())
        new = Document(
            folder, "new.json", Settings, first=lambda: read_old(folder, "settings.json", Settings)
        )
        new.update(speed="fast")
    assert not (root / "new.json").exists()
    folder.try_again()
    stored = Document(folder, "new.json", Settings).value
    assert (stored.speed, stored.nobles) == ("fast", "similar")


def test_a_value_that_could_not_be_read_back_is_never_written(root):
    settings = Document(Folder(root, print), "settings.json", Settings)
    with pytest.raises(RecordError, match="music_volume"):
        settings.update(music_volume=11)
    assert settings.value.music_volume == 4


def test_deleting_a_game_takes_back_nothing_that_it_earned(root):
    copy = Copy(root)
    finish(copy, victory((), "salamanders", rival="salamanders"))
    finish(copy, replace(finished("battle")[0], notes={"children": [1, 0]}))
    home = copy.folder.store(Homes).of(1)
    assert all(map(copy.games.delete, copy.games.names())) and any(home.purse)
    later = Copy(root).folder
    assert "salamanders" in beaten(later) and later.store(Homes).of(1) == home


def test_a_failed_export_leaves_no_file(root, monkeypatch):
    copy = Copy(root)
    name = copy.games.names()[0]
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        export(copy.folder, name, copy.games.open(name))
    assert copy.folder.names("exports") == []


@pytest.mark.parametrize("note", ["é" * 10**6, "\ud800"], ids=["2 MB", "half a letter"])
def test_a_record_that_opens_can_be_played_on_and_opened_again(data_root, note):
    copy = Copy(data_root)
    session = copy.games.adopt(replace(record(), notes={"note": note}))
    session.play(legal_moves(session.state)[0])
    assert Copy(data_root).games.in_progress("classic").record.notes["note"] == note


def test_a_record_that_would_outgrow_the_limit_is_refused_at_the_door(data_root):
    wide = dump_record(replace(record(), notes={"note": "美" * 2 * 10**6})).encode("utf-16")
    with pytest.raises(RecordError, match="5 MB"):
        Copy(data_root).games.adopt(parse_record(wide))


@pytest.mark.parametrize("children", [[10**10, 10**10], [1, 1], [-1, "x"], [999_999_999, 7]])
def test_a_game_with_impossible_children_is_played_and_counted(launch, data_root, children):
    battle = finished("battle")[0]
    (data_root / "games").mkdir(parents=True)
    for moves in (0, -1):
        driver = launch()
        session = driver.sit(replace(battle, moves=battle.moves[:moves], notes={"children": children}))
    session.play(battle.moves[-1])
    copy = Copy(data_root)
    assert copy.notices == [] and len(copy.family.people) <= 2
    assert json.loads((data_root / copy.games.names()[0]).read_bytes())["children"] == children


def test_a_reward_that_cannot_be_counted_stops_no_launch_and_is_paid_once_it_can(root, monkeypatch):
    def broken(*_arguments):
        raise ZeroDivisionError

    before = Copy(root).folder.store(Homes).of(1)
    with monkeypatch.context() as faulty:
        faulty.setattr(Homes, "count", broken)
        finish(Copy(root), replace(finished("battle")[0], notes={"children": [1, 0]}))
        restarted = Copy(root)
    assert "could not be counted" in restarted.notices[0] and restarted.folder.store(Homes).of(1) == before
    assert "ZeroDivisionError" in next((root / "logs").iterdir()).read_text(encoding="utf-8")
    for _launch in range(2):
        assert Copy(root).folder.store(Homes).of(1).games == before.games + 1


def test_a_record_in_a_code_page_is_refused_with_the_remedy():
    named = dump_record(replace(record(), players=(Player("Наташа"), Player("Ada"))))
    with pytest.raises(RecordError, match="save it as UTF-8"):
        parse_record(named.encode("cp1251"))
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"):
        assert parse_record(named.encode(encoding)).players[0].name == "Наташа"
