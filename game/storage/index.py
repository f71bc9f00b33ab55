"""An entry for each saved game, kept in a file that is only a cache: the records are the truth."""

import time
from collections.abc import Callable
from contextlib import suppress
from zlib import crc32

import msgspec

from game import __version__
from game.storage.entries import Entry
from game.storage.folder import DELETED, GAMES, Folder, Listing

FILE = "index.cache"
_KEPT_EVERY = 500
_Known = tuple[tuple[int, int], Entry]


class Index:
    """An entry holds while its file keeps its time and size. `read` gives None for a file that is gone."""

    def __init__(self, folder: Folder, read: Callable[[str], Entry | None]) -> None:
        self._folder = folder
        self._read = read
        self._known = {known[1].name: known for known in self._load()}
        self._unkept = 0

    def entries(self, files: Listing, seconds: float) -> tuple[list[Entry], int]:
        """The entries in the order of `files`, and how many games were still to be read after `seconds`."""
        found = []
        unread = 0
        until = time.perf_counter() + seconds
        for name, version in files.items():
            known = self._known.get(name)
            if known is not None and known[0] == version:
                found.append(known[1])
            elif time.perf_counter() >= until:
                unread += 1
            elif entry := self._read(name):
                found.append(entry)
                if not self._folder.is_busy(name):
                    self._known[name] = version, entry
                    self._unkept += bool(entry.mode)
        if self._unkept >= (_KEPT_EVERY if unread else 1):
            self._keep()
        return found, unread

    def forget(self, name: str) -> None:
        """For a file that was changed but kept its time, and perhaps its size."""
        if self._known.pop(name, None):
            self._keep()

    def mentioning(self, files: Listing, words: list[str]) -> list[Entry]:
        """The entries at hand, and those of the other games whose files hold one of these words."""

        def wanted(name: str) -> bool:
            with suppress(OSError):
                return name in self._known or any(
                    w.encode() in (self._folder.raw(name) or b"") for w in words
                )
            return True

        return self.entries({name: files[name] for name in filter(wanted, files)}, float("inf"))[0]

    def _keep(self) -> None:
        there = {f"{place}/{name}" for place in (GAMES, DELETED) for name in self._folder.names(place)}
        with suppress(UnicodeError):
            body = msgspec.json.encode([k for k in self._known.values() if k[1].mode and k[1].name in there])
            self._folder.write_cache(FILE, _seal(body) + b"\n" + body)
        self._unkept = 0

    def _load(self) -> list[_Known]:
        with suppress(OSError, msgspec.DecodeError):
            seal, _line, body = (self._folder.root / FILE).read_bytes().partition(b"\n")
            if seal == _seal(body):
                return msgspec.json.decode(body, type=list[_Known])
        return []


def _seal(body: bytes) -> bytes:
    """Differs for an index that is damaged, edited or another version's."""
    return f"{__version__} {crc32(' '.join(Entry._fields).encode())} {crc32(body)}".encode()
