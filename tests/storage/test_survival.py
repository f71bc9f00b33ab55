"""Kills while a game is being saved."""

import os
import signal
import time
from random import Random

import pytest

from game.storage.document import Document
from game.storage.folder import Folder
from game.storage.games import SavedGames
from game.storage.settings import Settings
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
