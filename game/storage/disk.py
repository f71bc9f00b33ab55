"""Replacing a file in one step, so that a kill or a full disk leaves the old one whole."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_RETRIES = 5 if os.name == "nt" else 1


def replace_file(path: Path, draft: Path, data: bytes, durable: bool, dated: int | None = None) -> None:
    """`draft` is a free name on the same volume, and `dated` is in nanoseconds. Raises OSError."""
    for folder in (path.parent, draft.parent):
        folder.mkdir(parents=True, exist_ok=True)
    try:
        with draft.open("xb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        if dated is not None:
            os.utime(draft, ns=(dated, dated))
        _patiently(os.replace, draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    if durable:
        _flush_folder(path.parent)


def move_file(path: Path, new_path: Path) -> None:
    new_path.parent.mkdir(parents=True, exist_ok=True)
    _patiently(os.rename, path, new_path)


def _patiently(action: Callable[[Path, Path], None], path: Path, new_path: Path) -> None:
    """Windows refuses a file for a moment while a virus scanner has it open."""
    for _attempt in range(_RETRIES):
        with suppress(PermissionError):
            return action(path, new_path)
        time.sleep(0.02)
    return action(path, new_path)


def _flush_folder(folder: Path) -> None:
    """Make a rename survive a power cut. Windows cannot open a folder, so there it does nothing."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
