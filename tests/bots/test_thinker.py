"""The bots' process: abandoned work, errors, and deaths."""

import multiprocessing
import os
import runpy
import time
from pathlib import Path

import pytest

from game.thinker import Thinker, ThinkingError


def until(thinker, condition):
    for _poll in range(6000):
        if condition():
            return
        time.sleep(0.01)
        thinker.poll()
    raise AssertionError("the thinker never got there")


def answer(thinker, *question):
    answers = []
    thinker.ask(answers.append, *question)
    until(thinker, lambda: answers)
    return answers[0]


@pytest.fixture
def thinker():
    yield (thinker := Thinker())
    thinker.close()


@pytest.mark.parametrize("forgotten", [True, False])
def test_a_new_question_does_not_wait_behind_an_abandoned_one(forgotten):
    thinker, answers = Thinker(), []
    thinker.ask(answers.append, time.sleep, 3600)
    until(thinker, lambda: thinker._running)
    sleeper = thinker._process
    if forgotten:
        thinker.forget()
        assert not sleeper.is_alive() and not thinker.busy
    thinker.ask(answers.append, abs, -2)
    assert not sleeper.is_alive()
    while thinker.busy:
        time.sleep(0.01)
        thinker.poll()
    resting = thinker._process
    thinker.forget()
    assert answers == [2] and resting.is_alive() and not thinker.in_process
    thinker.close()


def test_an_error_in_a_job_is_raised_here_and_the_same_process_goes_on(thinker, capfd):
    worker = answer(thinker, os.getpid)
    with pytest.raises(ThinkingError, match="ZeroDivisionError"):
        answer(thinker, divmod, 1, 0)
    with pytest.raises(ThinkingError, match="pickle"):
        answer(thinker, open, os.devnull)
    assert answer(thinker, os.getpid) == worker != os.getpid()
    assert capfd.readouterr().err == ""


def test_workers_that_die_without_an_end_of_file_are_given_up_for_one_job_only(thinker, monkeypatch):
    """As on Windows, where the pipe's far end stays open until the worker takes it."""
    ends = []

    def stillborn():
        thinker._pipe, far_end = multiprocessing.Pipe()
        ends.append(far_end)
        process = multiprocessing.get_context("spawn").Process(target=os._exit, args=(1,))
        process.start()
        return process

    with monkeypatch.context() as broken:
        broken.setattr(thinker, "_start_process", stillborn)
        assert answer(thinker, os.getpid) == os.getpid() and len(ends) == 2
    assert answer(thinker, os.getpid) != os.getpid()


def test_a_frozen_worker_that_fails_exits_without_an_exception_to_show(monkeypatch):
    monkeypatch.setattr(multiprocessing, "freeze_support", lambda: None.write("no stderr"))
    with pytest.raises(SystemExit, match="1"):
        runpy.run_path(Path(__file__).parents[2] / "build/packaging/launcher.py", run_name="__main__")


def in_three_steps(progress):
    for share in (0.25, 0.5, 1):
        progress(share)
    return "done"


@pytest.mark.parametrize("in_process", [False, True])
def test_a_long_job_tells_how_far_it_has_come(in_process):
    thinker, heard = Thinker(in_process), []
    thinker.ask(heard.append, in_three_steps, progress=heard.append)
    until(thinker, lambda: not thinker.busy)
    thinker.close()
    assert heard == [0.25, 0.5, 1, "done"]
