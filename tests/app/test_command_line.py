import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.app import App
from game.cli import main
from tests.driver import RECORDS


def run(*arguments, **environment):
    found = {key: value for key, value in (os.environ | environment).items() if value is not None}
    command = [sys.executable, "-m", "game", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=found, cwd=Path(__file__).parents[2])


def test_a_record_named_on_the_command_line_opens(monkeypatch):
    seen = []
    monkeypatch.setattr(App, "run", lambda app: seen.append(app.stage.top.session.mode.name))
    assert (main([str(RECORDS / "classic-tie-on-points.json")]), seen) == (0, ["classic"])


def test_replay_needs_no_display_and_survives_a_console_without_accents(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(
        (RECORDS / "guild-wins.json").read_text(encoding="utf-8").replace("Player 1", "Zoë"), encoding="utf-8"
    )
    done = run("replay", path, SDL_VIDEODRIVER="none", PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "")
    assert "Zo\\xeb takes" in done.stdout


def test_a_program_without_streams_still_runs(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["replay", str(RECORDS / "guild-wins.json")]) == 0


@pytest.mark.parametrize("word", ["replya", "absent.json"])
def test_a_word_that_is_neither_command_nor_file_is_named(word, capsys, monkeypatch):
    monkeypatch.setattr(App, "run", lambda app: None)
    main([word])
    assert word in capsys.readouterr().err


def test_the_benchmark_reports_its_figures():
    report = json.loads(run("bench", "--json", "--quick", "--only", "launch", "--only", "replay").stdout)
    assert report["launch"].keys() == {"game_ms", "bare_ms", "game_to_bare"}
    assert list(report["replay_microseconds_a_move"]) == ["2500", "5000", "10000", "20000"]
