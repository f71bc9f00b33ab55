"""The user's data folder: atomic writes with a spare copy, and reading that never loses a file."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, cast

from platformdirs import user_data_path

from game.errors import NewerFormat, RecordError
from game.i18n import _
from game.jsonfile import MAX_BYTES, read_limited
from game.storage.disk import move_file, replace_file
from game.storage.stamps import stamp_in, unique_stamp

T = TypeVar("T")

Stamp = tuple[int, int, int]
"""A file's time in nanoseconds, its size and its number on the disk: a write changes it."""
Listing = dict[str, tuple[int, int]]
"""Files by name, the newest first, each with its time and size."""

HOME_VARIABLE = "GEMS_AND_GUILDS_HOME"
GAMES, DELETED, UNCOUNTED = "games", "deleted", "uncounted"
_QUIET_ATTEMPTS = 3


def usual_root() -> Path:
    return user_data_path("gems-and-guilds", appauthor=False)


def default_root() -> Path:
    return Path(os.environ.get(HOME_VARIABLE) or usual_root())


class Folder:
    """Files are named by the program, never by a player. `notify` tells the player of trouble, once.

    Only one copy of the game uses a folder at a time: see `only_copy.py`.
    """

    def __init__(self, root: Path, notify: Callable[[str], None]) -> None:
        self.root = root
        self.notify = notify
        self._told: set[str] = set()
        self._untouchable: set[str] = set()
        self._busy: set[str] = set()
        self._held_since: dict[str, int] = {}
        self._stores: dict[object, object] = {}
        self._last_stamp = ""
        self.attempts = 0
        """How often `try_again` has been called."""
        self.waiting: dict[object, Callable[[], object]] = {}
        """Stores with changes that the disk has not taken, each with the way to try again."""

    def store(self, open_store: Callable[["Folder"], T]) -> T:
        """Stored data that all its users share, so that a change holds even when the disk takes nothing."""
        if open_store not in self._stores:
            self._stores[open_store] = open_store(self)
        return cast("T", self._stores[open_store])

    def write_waiting(self) -> bool:
        """Try again all that could not be saved. True if nothing is left."""
        for write in list(self.waiting.values()):
            write()
        return not self.waiting

    def try_again(self) -> None:
        """Call it every second: what was refused is written, and what was busy is read when next needed."""
        self.attempts += 1
        self.write_waiting()

    def next_stamp(self) -> str:
        """Later than that of any game, whatever the clock says."""
        stamp = unique_stamp(after=max(self._last_stamp, self.latest_stamp()))
        self._last_stamp = stamp_in(stamp)
        return stamp

    def latest_stamp(self) -> str:
        return max(map(stamp_in, self.names(GAMES) + self.names(DELETED)), default="")

    def stamp(self, name: str) -> Stamp | None:
        try:
            status = os.stat(f"{self.root}/{name}")
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size, status.st_ino

    def read(self, name: str, parse: Callable[[bytes], T], title: str = "") -> T | None:
        """The parsed file, else its spare copy, else None. `parse` raises RecordError for bad content.

        Notices call the file by its `title`, if it has one.
        """
        self._untouchable.discard(name)
        self._busy.discard(name)
        title = title or name
        value, damaged = self._read_copy(name, name, parse, title)
        if name in self._busy:
            return self._read_spare(name, parse, title)
        if damaged:
            return self._mend(name, parse, title)
        if value is None and name not in self._untouchable:
            value = self._read_spare(name, parse, title)
            if value is not None:
                self._restore(name)
                self._tell(_("{file} was missing. Its last good copy is in use."), title)
        return value

    def only_spared(self, folder: str) -> set[str]:
        """The files of a folder of which just the spare copy is left."""
        return set(self.names(_spare(folder))) - set(self.names(folder))

    def raw(self, name: str) -> bytes | None:
        """None if there is no such file. Raises OSError if there is, and it cannot be read."""
        try:
            return read_limited(self.root / name)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def is_untouchable(self, name: str) -> bool:
        """Whether the file was newer, busy or damaged in place when last read. `write` leaves it alone."""
        return name in self._untouchable

    def is_busy(self, name: str) -> bool:
        """Whether the system refused the last `read`."""
        return name in self._busy

    def write(
        self, name: str, data: bytes, spare: bool = True, dated: int | None = None, checked: bool = False
    ) -> bool:
        """Replace the file in one step. False if it could not be, or must not be.

        With `checked`, the caller has just seen that the file holds what it is meant to replace.
        """
        if name in self._untouchable and not checked:
            return False
        if len(data) > MAX_BYTES:
            return self._cannot_save(_("the file is over the limit of 5 MB"))
        try:
            self._replace(name, data, True, dated)
        except OSError as error:
            return self.refused(name, error)
        self._held_since.pop(name, None)
        # A power cut may cost the spare, but never the file.
        if spare:
            with suppress(OSError):
                self._replace(_spare(name), data, False, dated)
        return True

    def refused(self, name: str, error: OSError) -> bool:
        """Tell the player that a file cannot be saved, unless it may only be held for a moment."""
        return self._is_news(name, error) and self._cannot_save(error.strerror or str(error))

    def remove(self, name: str) -> bool:
        try:
            (self.root / name).unlink(missing_ok=True)
        except OSError:
            return False
        return True

    def write_cache(self, name: str, data: bytes) -> None:
        """For what can be worked out again, so a failure is no news."""
        with suppress(OSError):
            self._replace(name, data, durable=False)

    def move(self, name: str, new_name: str) -> bool:
        """Rename a file and its spare. False if it is gone, or the disk refuses."""
        try:
            move_file(self.root / name, self.root / new_name)
        except OSError:
            return False
        with suppress(OSError):
            move_file(self.root / _spare(name), self.root / _spare(new_name))
        return True

    def names(self, folder: str) -> list[str]:
        try:
            return os.listdir(self.root / folder)
        except OSError:
            return []

    def listing(self, folder: str, start: str = "", end: str = ".json") -> Listing:
        """The files whose names start and end so."""
        found = []
        with suppress(OSError), os.scandir(self.root / folder) as files:
            for file in files:
                if file.name.startswith(start) and file.name.endswith(end) and file.name[0] != ".":
                    with suppress(OSError):
                        status = file.stat()
                        found.append((status.st_mtime_ns, file.name, status.st_size))
        return {f"{folder}/{name}": (time_ns, size) for time_ns, name, size in sorted(found, reverse=True)}

    def sweep(self) -> None:
        """Remove half-written files that a kill left behind."""
        for draft in self.names("writing"):
            self.remove(f"writing/{draft}")

    def _read_copy(
        self, name: str, copy: str, parse: Callable[[bytes], T], title: str
    ) -> tuple[T | None, bool]:
        """The value, and whether the copy was damaged."""
        try:
            data = read_limited(self.root / copy)
            self._held_since.pop(f"reading {copy}", None)
            return parse(data), False
        except (FileNotFoundError, NotADirectoryError):
            pass
        except NewerFormat:
            self._untouchable.add(name)
            self._tell(_("{file} comes from a newer version of the game, and is left as it is."), title)
        except OSError as error:
            self._untouchable.add(name)
            self._busy.add(name)
            if self._is_news(f"reading {copy}", error) or not self.stamp(_spare(name)):
                self._tell(_("{file} cannot be read, and is left as it is."), title)
        except RecordError:
            return None, True
        return None, False

    def _read_spare(self, name: str, parse: Callable[[bytes], T], title: str) -> T | None:
        value, damaged = self._read_copy(name, _spare(name), parse, title)
        if damaged and name not in self._untouchable and not self._set_aside(_spare(name)):
            self._untouchable.add(name)
        return value

    def _mend(self, name: str, parse: Callable[[bytes], T], title: str) -> T | None:
        moved = self._set_aside(name)
        if not moved:
            self._untouchable.add(name)
        value = self._read_spare(name, parse, title)
        if value is not None:
            self._restore(name)
        if moved and value is None:
            message = _("{file} was damaged, and has been set aside in the folder named damaged.")
        elif moved:
            message = _("{file} was damaged and has been set aside. Its last good copy is in use.")
        elif value is None:
            message = _("{file} is damaged and cannot be moved, so it is left as it is.")
        else:
            message = _("{file} is damaged and cannot be moved. Its last good copy is in use.")
        self._tell(message, title)
        return value

    def _set_aside(self, name: str) -> bool:
        try:
            move_file(self.root / name, self.root / f"damaged/{unique_stamp()}-{Path(name).name}")
        except OSError:
            return False
        return True

    def _is_news(self, key: str, error: OSError) -> bool:
        """Windows refuses a file that a virus scanner holds just as it refuses a read-only one."""
        since = self._held_since.setdefault(key, self.attempts)
        return not isinstance(error, PermissionError) or self.attempts - since >= _QUIET_ATTEMPTS

    def _cannot_save(self, cause: str) -> bool:
        if "disk" not in self._told:
            self._told.add("disk")
            self.notify(_("Nothing can be saved just now ({cause}). You can play on.").format(cause=cause))
        return False

    def _restore(self, name: str) -> None:
        """Put the spare in the file's place, dated as it was, so the order of games stays."""
        with suppress(OSError):
            spare = self.root / _spare(name)
            if name not in self._untouchable:
                self._replace(name, spare.read_bytes(), True, spare.stat().st_mtime_ns)

    def _tell(self, message: str, title: str) -> None:
        text = message.format(file=title)
        if text not in self._told:
            self._told.add(text)
            self.notify(text)

    def _replace(self, name: str, data: bytes, durable: bool, dated: int | None = None) -> None:
        replace_file(self.root / name, self.root / "writing" / unique_stamp(), data, durable, dated)


def _spare(name: str) -> str:
    return f"spare/{name}"
