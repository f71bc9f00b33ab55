"""Whether a child plays on this computer. If so, the app opens on the children's home, and the gate holds."""

from dataclasses import dataclass
from typing import Literal

from game.storage.document import Document
from game.storage.family import Family
from game.storage.folder import Folder


@dataclass(frozen=True)
class StoredLock:
    lock: Literal["unknown", "on", "off"] = "unknown"


class ChildLock:
    def __init__(self, folder: Folder) -> None:
        self._document = Document(folder, "child-lock.json", StoredLock)
        if self._document.value.lock == "unknown" and _played_before_the_lock(folder):
            self.switch(True)

    @property
    def on(self) -> bool:
        return self._document.value.lock == "on"

    def switch(self, on: bool) -> None:
        lock = "on" if on else "off"
        if self._document.value.lock != lock:
            self._document.update(lock=lock)


def _played_before_the_lock(folder: Folder) -> bool:
    return bool(folder.listing("games", "battle-") and folder.store(Family).children)
