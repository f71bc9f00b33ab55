"""Each child's stickers."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.storage.document import Document
from game.storage.folder import Folder
from game.storage.old_progress import OldGrowth


class Progress:
    def __init__(self, folder: Folder) -> None:
        self._growth = Document(folder, "growth.json", OldGrowth)

    def stickers(self, child: int) -> int:
        """How many they have earned: one for each finished game."""
        return dict(self._growth.value.albums).get(child, 0)

    def earn_sticker(self, child: int) -> None:
        self._grow("albums", lambda rows: (dict(rows) | {child: dict(rows).get(child, 0) + 1}).items())

    def picture(self, child: int) -> dict[str, tuple[int, int]]:
        """Where each sticker is stuck, the topmost last."""
        return {row[1]: row[2:] for row in self._growth.value.stuck if row[0] == child}

    def stick(self, child: int, sticker: str, place: tuple[int, int] | None) -> None:
        new = [(child, sticker, *place)] if place else []
        self._grow("stuck", lambda rows: [row for row in rows if row[:2] != (child, sticker)] + new)

    def _grow(self, table: str, changed: Callable[[Any], Any]) -> None:
        self._growth.change(lambda old: replace(old, **{table: tuple(changed(getattr(old, table)))}))
