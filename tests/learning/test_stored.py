"""Today's files of a child's progress, and their start from those of earlier releases."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from game.learning.courses import COMPARING, PAYING, Rung
from game.learning.history import History, Pair, Week
from game.learning.knowledge import Knowledge
from game.learning.report import Verdict, verdict
from game.learning.tracing import Answer, Trace
from game.screens.children.erasing import erase_progress
from game.storage.folder import Folder
from game.storage.homes import Homes
from game.storage.little_progress import Learner, LittleProgress
from game.storage.practice import Practice

TESTS = Path(__file__).parent.parent


def opened(data_root, sample):
    shutil.copytree(TESTS / sample, data_root)
    return Folder(data_root, pytest.fail)


@pytest.mark.parametrize("sample", ["storage/format-1-household", "storage/format-2-evening"])
def test_every_answer_of_a_release_is_kept_and_its_file_is_left_alone(data_root, sample):
    knowledge = Knowledge(opened(data_root, sample))
    before = (TESTS / sample / "battle-progress.json").read_bytes()
    for child, skill, *counts in json.loads(before)["answers"]:
        assert Pair(*counts) in knowledge.history(child, skill).pairs
    knowledge.note(1, Answer("which", True, 0.5, (1, 2)))
    assert (data_root / "battle-progress.json").read_bytes() == before


def test_an_earlier_level_is_kept_but_not_reported_as_known(data_root):
    folder = opened(data_root, "storage/format-2-evening")
    knowledge = Knowledge(folder)
    assert knowledge.rung(1, COMPARING) == Rung(2)
    assert verdict(knowledge.history(1, "numeral")) == Verdict.ASSUMED
    assert Practice(folder).times(1, "round") == 6
    rules = ("any_three", "guild", "price", "put_back", "together")
    assert LittleProgress(folder).of(1) == Learner(1, 1, 1, 1, 6, rules, (6, 0, 0, 0), (6, 0, 0, 0))


def test_an_earlier_pin_holds_over_the_childs_own_level(data_root):
    data_root.mkdir()
    (data_root / "growth.json").write_text(json.dumps({"format": 1, "rungs": [[2, 3, 2, 1, 6]]}))
    knowledge = Knowledge(Folder(data_root, pytest.fail))
    assert (knowledge.rung(2, COMPARING), knowledge.rung(2, PAYING)) == (Rung(5, pinned=True), Rung(0))
    knowledge.pin(2, COMPARING, None)
    assert knowledge.rung(2, COMPARING) == Rung(3)


def test_todays_samples_open(data_root):
    folder = opened(data_root, "learning/samples")
    week = Week(date(2026, 3, 2), 9, 10, 6.2)
    history = History(1, "which", Trace(0.99, "known", 3), (Pair(2, 3, 9, 10),), (week,))
    assert Knowledge(folder).history(1, "which") == history and Knowledge(folder).level(1, PAYING) == 2
    assert (Practice(folder).times(1, "tie"), LittleProgress(folder).of(1).step) == (3, 2)


def progress(stage):
    answers = sum(stage.store(Knowledge).history(1, skill.name).asked for skill in COMPARING.levels)
    return answers, stage.store(Practice).times(1, "round"), stage.store(Homes).of(1).games


def test_an_erased_child_does_not_come_back_from_the_old_files(launch, data_root):
    opened(data_root, "storage/format-2-evening")
    stage = launch().stage
    assert all(progress(stage))
    erase_progress(stage, 1)
    for name in ("knowledge", "practice"):
        for path in list(data_root.rglob(f"{name}.json")):
            path.unlink()
    assert not any(progress(launch().stage))
