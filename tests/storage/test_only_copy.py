"""A second launch hands over to the first, and a killed copy never blocks the next."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.cli import main
from game.storage import only_copy
from game.storage.only_copy import OnlyCopy
from tests.driver import RECORDS

HOLD = """
import sys
from pathlib import Path
from game.storage.only_copy import OnlyCopy
copy = OnlyCopy(Path(sys.argv[1]))
print(copy.claim(), flush=True)
sys.stdin.read()
"""
ROOT = Path(__file__).parents[2]


@pytest.fixture
def frozen_copy(data_root):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", HOLD, data_root], cwd=ROOT, text=True, **pipes) as copy:
        assert copy.stdout.readline() == "mine\n"
        yield copy


def test_a_second_launch_brings_the_first_forward_with_its_record_and_exits(launch, data_root):
    first, driver, raised = OnlyCopy(data_root), launch(), []
    assert first.claim() == "mine"
    driver.app.window.come_forward = lambda: raised.append(True)
    command = [sys.executable, "-m", "game", os.path.relpath(RECORDS / "guild-wins.json", ROOT)]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as second:
        while second.poll() is None:
            driver.step(0.1)
            time.sleep(0.01)
        assert (second.returncode, second.stderr.read()) == (0, "The game is already open.\n")
    first.release()
    assert raised == [True] and any(hasattr(scene, "session") for scene in driver.stage.scenes)


def test_a_copy_that_does_not_answer_is_reported_and_nothing_is_touched(
    frozen_copy, data_root, monkeypatch, capsys
):
    shown = []
    monkeypatch.setattr(only_copy, "PATIENCE_SECONDS", 0.1)
    monkeypatch.setattr("pygame.display.message_box", lambda _title, words: shown.append(words))
    assert main([]) == 1
    assert "already open" in shown[0] and shown[0] in capsys.readouterr().err
    assert [path.name for path in data_root.iterdir()] == ["lock"]


def test_a_killed_copy_leaves_the_folder_free_and_its_knock_unheard(frozen_copy, data_root):
    (data_root / "knock").write_text("an old record", encoding="utf-8")
    frozen_copy.kill()
    frozen_copy.wait()
    copy = OnlyCopy(data_root)
    assert (copy.claim(), only_copy.answer_knock(data_root)) == ("mine", None)
    copy.release()


def test_a_folder_that_cannot_be_locked_keeps_nobody_from_playing(tmp_path):
    (tmp_path / "file").write_text("", encoding="utf-8")
    assert OnlyCopy(tmp_path / "file" / "data").claim() == "mine"
