"""Kills, and two copies at once."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from game.storage.document import Document
from game.storage.folder import Folder
from game.storage.games import SavedGames
from game.storage.settings import Settings
from tests.positions import record
from tests.storage.saver import keep_saving


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork, to start the savers quickly")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_60_kills_while_saving_lose_no_completed_move(tmp_path):
    rng, notices = Random(1), []
    for kill in range(60):
        root = tmp_path / str(kill // 10)  # Ten kills in a row resume the same game.
        reading, writing = os.pipe()
        if (child := os.fork()) == 0:
            try:
                keep_saving(root, writing)
            finally:
                os._exit(1)
        os.close(writing)
        with open(reading) as reports:
            first = reports.readline()
            time.sleep(rng.uniform(0, 0.006))
            os.kill(child, signal.SIGKILL)
            assert os.waitpid(child, 0)[1] == signal.SIGKILL
            completed = [int(line) for line in [first, *reports]][-1]
        folder = Folder(root, notices.append)
        games = SavedGames(folder)
        assert len(games.in_progress("classic").game.moves) in (completed, completed + 1)
        assert len(games.names()) == 1
        Document(folder, "settings.json", Settings)
        assert notices == []
    assert any(tmp_path.glob("*/writing/*")), "no kill came in the middle of a write"


def test_two_copies_that_continue_one_game_both_keep_theirs(tmp_path):
    notices = []
    games = SavedGames(Folder(tmp_path, notices.append))
    games.begin(record()).save()
    pipes = {
        "stdin": subprocess.PIPE,
        "stdout": subprocess.PIPE,
        "text": True,
        "cwd": Path(__file__).parents[2],
    }
    copies = [
        subprocess.Popen([sys.executable, "-m", "tests.storage.saver", tmp_path, c], **pipes) for c in "01"
    ]
    for copy in copies:
        assert copy.stdout.readline() == "ready\n"
    for copy in copies:
        print(file=copy.stdin, flush=True)
    outputs = [copy.communicate()[0] for copy in copies]
    saved = [",".join(games.open(name).record.moves) for name in games.names()]
    for output in outputs:
        assert "notice" not in output
        assert any(moves.startswith(output.splitlines()[-1]) for moves in saved)
    Document(Folder(tmp_path, notices.append), "settings.json", Settings)
    assert notices == []
