"""A game as a record to give away."""

from dataclasses import replace
from pathlib import Path, PurePosixPath

from platformdirs import user_documents_path

from game.engine.records import dump_record
from game.session import Session
from game.storage.disk import replace_file
from game.storage.folder import Folder, usual_root
from game.storage.people import with_guests
from game.storage.stamps import unique_stamp


def export(folder: Folder, name: str, session: Session) -> Path:
    """Write the saved game `name` where people look for files, replacing none. Raises OSError."""
    usual = folder.root == usual_root()
    place = user_documents_path() / "Gems and Guilds" if usual else folder.root / "exports"
    place.mkdir(parents=True, exist_ok=True)
    record = replace(session.from_move(len(session.game.moves)), players=session.players)
    data = dump_record(with_guests(record)).encode()
    stem = "-".join(PurePosixPath(name).stem.split("-")[:3])
    path = place / f"{stem}.json"
    copies = 1
    while path.exists() and path.read_bytes() != data:
        copies += 1
        path = place / f"{stem}-{copies}.json"
    if not path.exists():
        replace_file(path, place / f".{unique_stamp()}", data, durable=True)
    return path
