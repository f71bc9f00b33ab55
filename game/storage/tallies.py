"""The stores that a finished game adds to. Each `count` uses `Document.count_once`."""

from collections.abc import Callable

from game.engine.records import dump_record
from game.errors import RecordError
from game.i18n import _
from game.session import Session
from game.storage.entries import Finished, entry_of
from game.storage.error_log import error_report, write_report
from game.storage.evening import Evening
from game.storage.family import Family
from game.storage.folder import Folder
from game.storage.homes import Homes
from game.storage.little_progress import LittleProgress

_STORES: tuple[Callable[[Folder], Homes | LittleProgress | Evening], ...] = (Homes, LittleProgress, Evening)


def finished(folder: Folder, name: str, session: Session) -> Finished:
    entry = entry_of(name, session)
    return Finished(name.rpartition("/")[2], session, entry, folder.store(Family).ids_of(entry))


def count(folder: Folder, name: str, session: Session) -> bool:
    """Whether every store has the game. An error in one stops neither the others nor the launch."""
    all_have_it = True
    for store in _STORES:
        try:
            folder.store(store).count(finished(folder, name, session))
        except RecordError:
            pass  # A count that is at its limit stays there.
        except Exception as error:
            all_have_it = False
            write_report(folder, error_report(error, dump_record(session.record)))
            folder.notify(
                _("A game is saved, but its reward could not be counted. The next start tries again.")
            )
    return all_have_it
