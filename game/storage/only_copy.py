"""One copy of the game at a time uses a data folder. A second launch knocks, and the first answers."""

import os
import time
from contextlib import suppress
from pathlib import Path
from threading import ThreadError
from typing import Literal

from fasteners import InterProcessLock

from game.storage.disk import replace_file
from game.storage.stamps import unique_stamp

PATIENCE_SECONDS = 8.0
"""Long enough for a first copy that is itself still starting."""
_POLL_SECONDS = 0.05
_KNOCK = "knock"


class OnlyCopy:
    """Holds a lock on a file, which the system frees when the program ends, however it ends."""

    def __init__(self, root: Path) -> None:
        self._lock = InterProcessLock(root / "lock")
        self._knock = root / _KNOCK

    def claim(self, record: str = "") -> Literal["mine", "answered", "unanswered"]:
        """Take the folder, or else ask the copy that has it to come forward and open `record`."""
        if self._take():
            return "mine"
        request = os.fsencode(os.path.abspath(record)) if record else b""
        try:
            replace_file(self._knock, self._knock.with_name(f".{unique_stamp()}"), request, durable=False)
        except OSError:
            return "unanswered"
        until = time.perf_counter() + PATIENCE_SECONDS
        while time.perf_counter() < until:
            time.sleep(_POLL_SECONDS)
            if self._take():  # The other copy was just closing.
                return "mine"
            if not self._knock.exists():
                return "answered"
        self._clear()
        return "unanswered"

    def release(self) -> None:
        with suppress(ThreadError):
            self._lock.release()

    def _take(self) -> bool:
        try:
            if not self._lock.acquire(blocking=False):
                return False
        except (OSError, ThreadError):
            pass  # The folder is read-only or has no locks. That must not keep anybody from playing.
        self._clear()
        return True

    def _clear(self) -> None:
        with suppress(OSError):
            self._knock.unlink()


def answer_knock(root: Path) -> str | None:
    """None if nobody has knocked. Otherwise the record that the second launch was to open, if any."""
    knock = root / _KNOCK
    try:
        request = knock.read_bytes()
        knock.unlink()
    except OSError:
        return None
    return os.fsdecode(request)
