"""The stores that a finished game adds to. Each `count` uses `Document.count_once`."""

from contextlib import suppress

from game.engine.errors import RecordError
from game.session import Session
from game.storage.climb import Ladder
from game.storage.entries import Finished, entry_of
from game.storage.family import Family
from game.storage.folder import Folder
from game.storage.homes import Homes
from game.storage.little_progress import LittleProgress


def count(folder: Folder, name: str, session: Session) -> None:
    entry = entry_of(name, session)
    game = Finished(name.rpartition("/")[2], session, entry, folder.store(Family).ids_of(entry))
    for tally in (folder.store(Homes), folder.store(Ladder), folder.store(LittleProgress)):
        with suppress(RecordError):  # A count that is at its limit stays there.
            tally.count(game)
