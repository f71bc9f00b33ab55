"""Reports of errors that nobody foresaw, in the data folder's logs/."""

import platform
import traceback
from pathlib import Path

from game import __version__
from game.storage.folder import Folder
from game.storage.stamps import unique_stamp


def error_report(error: Exception, *details: str) -> str:
    system = f"Gems & Guilds {__version__}, Python {platform.python_version()}, {platform.platform()}"
    return "\n".join([system, "".join(traceback.format_exception(error)), *details])


def write_report(folder: Folder, report: str) -> Path | None:
    """Where it is, or None if the disk did not take it."""
    name = f"logs/error-{unique_stamp()}.txt"
    return (
        folder.root / name
        if folder.write(name, report.encode(errors="backslashreplace"), spare=False)
        else None
    )
