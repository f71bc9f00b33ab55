"""Credit on its way from one person to another. It lies in several files, so it is noted here first."""

from dataclasses import dataclass

from game.storage.document import Count, Document
from game.storage.folder import Folder


@dataclass(frozen=True)
class Transfer:
    """From `wrong` to `right`: one `seat` of a `game`, or with no game all that they have."""

    key: str
    wrong: Count
    right: Count
    game: str = ""
    seat: Count = 0


@dataclass(frozen=True)
class TransferLog:
    unfinished: tuple[Transfer, ...] = ()


def transfer_log(folder: Folder) -> Document[TransferLog]:
    return Document(folder, "transfers.json", TransferLog)
