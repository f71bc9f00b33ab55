"""A copy of the game that only saves, for tests that kill it. It reports each completed move."""

import os
from pathlib import Path

from game.engine import Player, Record, legal_moves, new_setup
from game.storage.document import Document
from game.storage.folder import Folder
from game.storage.games import SavedGames
from game.storage.settings import Settings


def keep_saving(root, report, moves=10_000):
    folder = Folder(Path(root), lambda notice: os.write(report, f"notice {notice}\n".encode()))
    games, settings = SavedGames(folder), Document(folder, "settings.json", Settings)
    fresh = Record(new_setup("classic", 2, 1), (Player("A"), Player("B")))
    session = games.in_progress("classic") or games.begin(fresh)
    for number in range(moves):
        session.play(legal_moves(session.state)[0])
        os.write(report, f"{len(session.game.moves)}\n".encode())
        settings.update(music_volume=number % 11)
    return session
