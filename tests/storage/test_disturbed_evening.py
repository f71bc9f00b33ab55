"""Each read and write of an evening's play fails in turn, and the next day nothing differs."""

import errno
import json
import os
import shutil
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from game.learning.courses import COMPARING
from game.learning.knowledge import Knowledge
from game.storage import folder as folders
from game.storage.child_lock import ChildLock
from game.storage.document import Document
from game.storage.homes import Homes
from game.storage.little_progress import LittleProgress
from game.storage.market_choices import MarketChoices
from game.storage.practice import Practice
from game.storage.settings import Settings
from tests.storage.household import Copy, beaten, finished, victory

SAMPLE = Path(__file__).parent / "format-2-evening"


class Killed(BaseException):
    pass


class Disk:
    """Counts the calls that touch a file. From call `at`, it has the fault for two seconds."""

    def __init__(self, monkeypatch):
        self.plan(None, None)
        monkeypatch.setattr(os, "fsync", lambda _file: None)
        monkeypatch.setattr("game.storage.disk.time.sleep", lambda _seconds: None)
        for owner, name in ((folders, "read_limited"), (os, "replace"), (os, "rename"), (os, "unlink")):
            monkeypatch.setattr(owner, name, self._watched(getattr(owner, name), name))

    def plan(self, fault, at):
        self.fault, self.at, self.calls, self.seconds_left, self.held = fault, at, 0, 0, None

    def _watched(self, call, name):
        def watched(*paths, **options):
            file, writes = Path(paths[-1]), name != "read_limited"
            if writes if self.fault != "busy" else file.exists():
                if self.calls == self.at:
                    self.seconds_left, self.held = 2, file
                self.calls += 1
            if self.seconds_left and self.fault == "kill":
                raise Killed
            if self.seconds_left and self.fault == "full" and name == "replace":
                raise OSError(errno.ENOSPC, "No space left on device")
            if self.seconds_left and self.fault == "busy" and file == self.held:
                raise PermissionError(errno.EACCES, "The file is in use by another process")
            return call(*paths, **options)

        return watched

    def pass_a_second(self, copy):
        self.seconds_left = max(0, self.seconds_left - 1)
        copy.folder.try_again()


@cache
def games():
    childrens = [replace(finished(mode)[0], notes={"children": [1, 0]}) for mode in ("battle", "little")]
    return [victory((), "salamanders", rival="salamanders"), *childrens]


def evening(root, disk, done):
    """After a kill it goes on from `done`, and looks at what is there, as the family would."""
    copy = Copy(root)
    assert copy.folder.store(ChildLock).on

    def join():
        if copy.family.named("Cleo") is None:
            copy.family.add("Cleo", "cat")

    def play(record):
        if record.setup.mode == "guild":
            record = replace(record, notes={**record.notes, "people": [copy.family.named("Cleo").id, 5]})
        session = copy.games.open(copy.games.names()[0])
        if session is None or session.game.setup != record.setup:
            session = copy.games.begin(replace(record, moves=record.moves[:-2]))
        for move in record.moves[len(session.game.moves) :]:
            session.play(move)
            disk.pass_a_second(copy)

    def choose():
        copy.folder.store(Knowledge).pin(1, COMPARING, 1)
        copy.folder.store(Practice).times(1, "round")
        Document(copy.folder, "settings.json", Settings).update(speed="fast")

    for step in [join, *(lambda record=record: play(record) for record in games()), choose][len(done) :]:
        step()
        done.append(step)
    for _second in range(2):
        disk.pass_a_second(copy)
    return copy.notices


def next_day(root):
    copy = Copy(root)
    for store in (Homes, MarketChoices, LittleProgress, Practice):
        copy.folder.store(store)
    stored = {path.name: json.loads(path.read_bytes()) for path in root.glob("*.json")}
    counted = {name: len(document.pop("counted", ())) for name, document in stored.items()}
    ids = {person.id: person.title for person in copy.family.people}
    for person in stored["family.json"]["people"]:
        person["id"] = ids[person["id"]]
    records = [json.loads(path.read_bytes()) for path in root.glob("games/*")]
    played = sorted((r["moves"], [ids.get(id_, "") for id_ in r.get("people", ())]) for r in records)
    return stored, counted, played, beaten(copy.folder), copy.notices, copy.folder.names("uncounted")


@pytest.mark.parametrize("fault", ["full", "busy", "kill"])
def test_whichever_read_or_write_fails_the_evening_ends_the_same(tmp_path, monkeypatch, fault):
    disk = Disk(monkeypatch)

    def outcome(at):
        root, done = shutil.copytree(SAMPLE, tmp_path / str(at)), []
        disk.plan(fault, at)
        with suppress(Killed):
            notices = evening(root, disk, done)
            assert fault == "full" or not notices, at
        calls = disk.calls
        disk.plan(None, None)
        if fault == "kill":
            assert not evening(root, disk, done), at
        return next_day(root), calls

    undisturbed, calls = outcome(None)
    assert calls > 20 and set(undisturbed[3]) == {"apprentices", "salamanders"}
    (home,), (learner,) = (
        undisturbed[0]["homes.json"]["homes"].values(),
        undisturbed[0]["little-progress.json"]["learners"],
    )
    assert (home["games"], home["stickers"], learner["games"]) == (5, 3, 2) and sum(home["purse"]) >= 6
    for at in range(calls):
        assert outcome(at)[0] == undisturbed, at
