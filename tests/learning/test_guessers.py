"""Scripted children on the real screens. `bench --only guessers` plays many more evenings than this."""

import pytest

from game.autoplay.guessers import Pupil
from game.autoplay.habits import GUESSERS, KNOWERS, ScriptedChild
from game.autoplay.unseen import without_pictures
from game.learning.courses import PAYING
from game.learning.knowledge import Knowledge
from game.learning.skills import SKILLS, Strand
from game.screens.children.seating import new_record
from game.screens.trail import course


@pytest.fixture(autouse=True)
def unseen():
    with without_pictures():
        yield


def tries(driver, pupil, skills=SKILLS):
    histories = list(map(driver.stage.store(Knowledge).of(pupil.cast[0].child), skills))
    return sum(history.right for history in histories), sum(history.asked for history in histories)


@pytest.mark.parametrize("name", KNOWERS)
def test_every_right_answer_of_a_slow_or_clumsy_child_is_noted_as_right(launch, monkeypatch, name):
    driver, asked = launch(), []
    monkeypatch.setattr(ScriptedChild, "slips", lambda _child, _mind: False)
    answer = Pupil._answer
    monkeypatch.setattr(
        Pupil, "_answer", lambda *arguments: (asked.append(arguments[1].is_judged), answer(*arguments))
    )
    pupil = Pupil(driver, KNOWERS[name], seed=1)
    for skill in [*SKILLS] * 2:
        driver.stage.store(Knowledge).note_help(pupil.cast[0].child, skill)
    pupil.play(new_record(pupil.cast, 1))
    pupil.play(course.new_record(pupil.cast, 10, 1))
    assert tries(driver, pupil) == (sum(asked), sum(asked)) and sum(asked) > 8
    pupil.shop()
    right, paid = tries(driver, pupil, [level.name for level in PAYING.levels])
    assert right == paid > 0


@pytest.mark.parametrize("name", ["echo", "steady"])
def test_after_eight_evenings_only_the_child_who_knows_is_called_able(launch, name):
    driver = launch()
    pupil = Pupil(driver, (GUESSERS | KNOWERS)[name], seed=2)
    for _evening in range(8):
        pupil.evening()
    assert tries(driver, pupil)[1] > 60
    assert Strand.COUNTING in pupil.reaches if name in KNOWERS else not pupil.reaches
