"""Today's files of a child's progress, and their start from those of earlier releases."""

import json
import shutil
from dataclasses import asdict
from pathlib import Path

import pytest

from game.learning.courses import COMPARING, PAYING
from game.learning.history import Pair
from game.learning.knowledge import Knowledge
from game.learning.report import reaches
from game.learning.skills import Strand
from game.learning.tracing import Answer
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
    assert knowledge.level(1, COMPARING) == 1 and not reaches(knowledge.of(1))
    assert Practice(folder).times(1, "round") == 6
    rules = ("any_three", "guild", "price", "put_back", "together")
    assert LittleProgress(folder).of(1) == Learner(1, 1, 1, 1, 6, rules, (6, 0, 0, 0))


def test_an_earlier_pin_holds_at_the_last_level_that_is_left(data_root):
    data_root.mkdir()
    (data_root / "growth.json").write_text(
        json.dumps({"format": 1, "rungs": [[2, 0, 2, 1, 6]]}), encoding="utf-8"
    )
    knowledge = Knowledge(Folder(data_root, pytest.fail))
    assert (knowledge.level(2, COMPARING), knowledge.level(2, PAYING)) == (1, 0)
    knowledge.pin(2, COMPARING, None)
    assert knowledge.level(2, COMPARING) == 0


def test_the_samples_of_the_last_release_open(data_root):
    folder = opened(data_root, "learning/samples")
    assert Knowledge(folder).history(1, "which").pairs == (Pair(2, 3, 9, 10),)
    assert Knowledge(folder).level(1, PAYING) == 2
    assert (Practice(folder).times(1, "tie"), LittleProgress(folder).of(1).step) == (3, 2)


def last_release(data_root, **skills):
    """Each skill was called known, from pairs given as (smaller, bigger, right, asked)."""
    histories = [
        {
            "child": 1,
            "skill": skill.replace("_", "-"),
            "trace": {"belief": 0.99, "standing": "known"},
            "pairs": [asdict(Pair(*pair)) for pair in pairs],
        }
        for skill, pairs in skills.items()
    ]
    data_root.mkdir()
    (data_root / "knowledge.json").write_text(
        json.dumps({"format": 1, "histories": histories}), encoding="utf-8"
    )
    return Knowledge(Folder(data_root, pytest.fail))


def test_stored_answers_speak_only_of_the_small_numbers_that_they_were(data_root):
    knowledge = last_release(
        data_root,
        numeral=[(1, 2, 30, 31), (2, 3, 15, 16)],
        which=[(1, 2, 10, 10), (2, 3, 4, 4)],
        order=[(1, 3, 6, 6)],
        how_many=[(1, 2, 40, 40)],
    )
    assert reaches(knowledge.of(1)) == {Strand.AMOUNTS: 3, Strand.COMPARING: 3}
    knowledge.note_help(1, "next")
    assert Knowledge(Folder(data_root, pytest.fail)).history(1, "how-many").pairs == (Pair(1, 2, 40, 40),)


def test_what_the_last_release_misjudged_is_no_longer_claimed(data_root):
    knowledge = last_release(data_root, which=[(1, 2, 60, 60), (2, 3, 9, 19)], pay_5=[(5, 5, 20, 20)])
    assert not reaches(knowledge.of(1))
    assert knowledge.history(1, "pay-5-prompted").pairs == (Pair(5, 5, 20, 20),)
    assert knowledge.level(1, PAYING) == 1
    for _miss in range(2):
        knowledge.note(1, Answer("glance", False, 1 / 3, (4, 4)))
    assert knowledge.level(1, PAYING) == 0


@pytest.mark.parametrize(
    "row", [7, {}, {"child": 1, "skill": "which", "pairs": [[1]]}, {"child": [], "skill": 1}]
)
def test_a_damaged_file_of_the_last_release_is_set_aside(data_root, row):
    data_root.mkdir()
    (data_root / "knowledge.json").write_text(json.dumps({"format": 1, "histories": [row]}), encoding="utf-8")
    notices = []
    assert not Knowledge(Folder(data_root, notices.append)).history(1, "which").asked
    assert "knowledge" in notices[0]


def test_two_children_who_are_one_keep_all_their_answers_and_practice(data_root):
    folder = Folder(data_root, pytest.fail)
    knowledge, practice, little = Knowledge(folder), Practice(folder), LittleProgress(folder)
    for child in (1, 2):
        for _answer in range(3):
            knowledge.note(child, Answer("held", True, 1 / 3, (5, 5)))
        practice.add(child, "tie")
        little.note_turn(child, 1, smooth=True)
    little.set_step(2, 3)
    for keeper in (knowledge, practice, little):
        keeper.merge(1, 2)
    assert reaches(knowledge.of(1)) == {Strand.COUNTING: 6} and not knowledge.history(2, "held").asked
    assert (practice.times(1, "tie"), practice.times(2, "tie")) == (2, 0)
    assert (little.of(1).step, little.of(1).turns[0], little.of(2)) == (3, 2, Learner(2))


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


def test_a_game_that_was_another_childs_takes_its_answers_along(data_root):
    knowledge = Knowledge(Folder(data_root, pytest.fail))
    knowledge.note(1, Answer("held", True, 1 / 3, (5, 5)), "own")
    for _answer in range(6):
        knowledge.note(1, Answer("held", True, 1 / 3, (4, 4)), "the sibling's")
    for _again_after_a_kill in range(2):
        knowledge.move("the sibling's", 1, 2)
        assert (reaches(knowledge.of(1)), reaches(knowledge.of(2))) == ({}, {Strand.COUNTING: 6})
        assert knowledge.history(1, "held").pairs == (Pair(5, 5, 1, 1),)
        assert knowledge.history(1, "held").odds((5, 5)) == pytest.approx(2.7, abs=0.01)
