"""The folder as the first release left it, and as this one does."""

import json
import os
import shutil
from itertools import count
from pathlib import Path

import pytest

from game.learning.history import Pair
from game.learning.knowledge import Knowledge
from game.learning.tracing import Answer
from game.storage.document import Document
from game.storage.settings import Settings
from tests.storage.household import Copy

SAMPLES = Path(__file__).parent
OLD = SAMPLES / "format-1-household"
PEOPLE = [
    (1, "Child 1", "fox", True),
    (2, "Zoë", "owl", True),
    (4, "Child 4", "panda", True),
    (5, "Ada", "noble-6", False),
    (6, "Bruno", "noble-9", False),
    (7, "Oma", "noble-4", False),
]


def files(root):
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in root.rglob("*.json")}


def listed(copy):
    return [(person.id, person.title, person.face, person.is_child) for person in copy.family.people]


def totals(copy, name):
    games = copy.profile(copy.family.named(name)).games
    return {title: (game.total.alone.played, game.total.assisted.played) for title, game in games.items()}


def test_children_progress_set_up_and_games_carry_over_and_no_old_file_changes(data_root):
    shutil.copytree(OLD, data_root)
    copy = Copy(data_root)
    assert listed(copy) == PEOPLE
    assert totals(copy, "Ada") == {"Classic": (1, 1), "Guilds vs Houses": (1, 0)}
    assert totals(copy, "Zoë") == {"Gem Battle": (1, 0)}
    assert Pair(1, 2, 2, 3) in Knowledge(copy.folder).history(2, "which").pairs
    seats = Document(copy.folder, "settings.json", Settings).value.guild_seats
    assert [copy.family.named(seat[0]).id for seat in seats] == [5, 6]
    assert (len(copy.games.entries(seconds=60)), copy.notices) == (6, [])
    assert files(OLD).items() <= files(data_root).items()
    assert files(data_root / "format-1") == {n: d for n, d in files(OLD).items() if "/" not in n}


def test_old_games_stay_with_someone_who_is_renamed_and_not_with_whoever_takes_the_name(data_root):
    shutil.copytree(OLD, data_root)
    copy = Copy(data_root)
    before = totals(copy, "Ada")
    copy.family.rename(5, "Mum")
    copy.family.add("Ada", "cat")
    assert (totals(copy, "Mum"), totals(copy, "Ada")) == (before, {})


def test_a_childs_name_that_is_taken_away_is_no_longer_in_the_list(data_root):
    shutil.copytree(OLD, data_root)
    Copy(data_root).family.rename(2, "")
    assert "Zo" not in (data_root / "family.json").read_text()


def test_it_happens_once_so_whoever_is_removed_stays_removed(data_root):
    shutil.copytree(OLD, data_root)
    family = Copy(data_root).family
    for person in family.people:
        family.remove(person.id)
    assert listed(Copy(data_root)) == []
    kept = json.loads((data_root / "format-1" / "battle-progress.json").read_bytes())
    assert kept == {"format": 1, "names": [], "answers": []}


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_kill_before_or_after_any_step_of_any_write_loses_nothing(tmp_path):
    for step in count():
        root = tmp_path / str(step)
        shutil.copytree(OLD, root)
        if (child := os.fork()) == 0:
            try:
                die_at(step)
                copy = Copy(root)
                Knowledge(copy.folder).note(2, Answer("which", True, 0.5, (1, 3)))
                copy.games.entries(seconds=60)
                os._exit(0)
            finally:
                os._exit(1)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        copy = Copy(root)
        assert (listed(copy), copy.notices) == (PEOPLE, [])
        assert Pair(1, 2, 2, 3) in Knowledge(copy.folder).history(2, "which").pairs
        assert totals(copy, "Ada") == {"Classic": (1, 1), "Guilds vs Houses": (1, 0)}
        assert all(data in files(root).values() for data in files(OLD).values())
        if status == 0:
            break
        assert status == -9
    assert step >= 30


def die_at(step):
    steps = count()

    def perhaps():
        if next(steps) == step:
            os.kill(os.getpid(), 9)

    def mortal(call):
        def calling(*arguments, **options):
            perhaps()
            result = call(*arguments, **options)
            perhaps()
            return result

        return calling

    os.fsync, os.replace, os.rename = mortal(os.fsync), mortal(os.replace), mortal(os.rename)


def test_a_disk_that_takes_nothing_still_shows_the_family_and_it_is_written_later(data_root, monkeypatch):
    def refuse(*_paths):
        raise OSError(30, "Read-only file system")

    shutil.copytree(OLD, data_root)
    with monkeypatch.context() as broken:
        broken.setattr(os, "replace", refuse)
        copy = Copy(data_root)
        assert (listed(copy), len(copy.notices), files(data_root)) == (PEOPLE, 1, files(OLD))
    assert copy.folder.write_waiting()
    assert len(json.loads((data_root / "family.json").read_bytes())["people"]) == len(PEOPLE)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_old_files_saved_again_by_an_editor_give_the_same_family(data_root, encoding):
    shutil.copytree(OLD, data_root)
    for path in data_root.rglob("*.json"):
        text = path.read_text().replace("\n", "\r\n").replace('"name', '"Name')
        path.write_bytes(text.encode(encoding))
    assert listed(Copy(data_root)) == PEOPLE


def test_a_lost_family_list_is_found_again_in_the_games(data_root):
    shutil.copytree(SAMPLES / "format-2", data_root)
    (data_root / "family.json").write_text("?")
    copy = Copy(data_root)
    assert [person.id for person in copy.family.people] == [1, 5]
    assert copy.profile(copy.family.get(5)).rivals == {"apprentices": True}
    assert copy.profile(copy.family.add("New", "cat")).games == {}


def test_what_this_release_stored_opens_whole(data_root):
    shutil.copytree(SAMPLES / "format-2", data_root)
    copy = Copy(data_root)
    assert listed(copy) == [(5, "Mum", "noble-6", False), (1, "Zoë", "owl", True)]
    assert copy.family.add("New", "cat").id == 7
    profile = copy.profile(copy.family.named("Mum"))
    assert (profile.rivals, len(profile.ratings)) == ({"apprentices": True}, 2)
    assert [entry.abandoned for entry in copy.games.entries("guild")].count(True) == 1
    assert len(copy.games.entries(deleted=True)) == 1
    (unfinished,) = [entry for entry in copy.games.entries("classic") if not entry.over]
    session = copy.games.open(unfinished.name)
    session.redo()
    assert (len(session.game.moves), copy.notices) == (6, [])
