"""How often each child has done each part of a game, after which it is said more briefly."""

from collections import Counter
from dataclasses import dataclass, field

from game.storage.document import Count, Document
from game.storage.folder import Folder
from game.storage.old_progress import old_growth


@dataclass(frozen=True)
class StoredPractice:
    """By child, and then by topic."""

    times: dict[int, dict[str, Count]] = field(default_factory=dict)


class Practice:
    def __init__(self, folder: Folder) -> None:
        self._document = Document(folder, "practice.json", StoredPractice, first=lambda: _first(folder))

    def times(self, child: int, topic: str) -> int:
        return self._document.value.times.get(child, {}).get(topic, 0)

    def add(self, child: int, topic: str) -> None:
        def added(old: StoredPractice) -> StoredPractice:
            own = old.times.get(child, {})
            return StoredPractice(old.times | {child: own | {topic: own.get(topic, 0) + 1}})

        self._document.change(added)

    def merge(self, keep: int, gone: int) -> None:
        def merged(old: StoredPractice) -> StoredPractice:
            both = Counter(old.times.get(keep, {})) + Counter(old.times.get(gone, {}))
            return StoredPractice(
                {id_: own for id_, own in old.times.items() if id_ != gone} | {keep: dict(both)}
            )

        self._document.change(merged)

    def erase(self, child: int) -> None:
        self._document.change(
            lambda old: StoredPractice({id_: own for id_, own in old.times.items() if id_ != child})
        )


def _first(folder: Folder) -> StoredPractice | None:
    times: dict[int, dict[str, int]] = {}
    for child, topic, count in old_growth(folder).practice:
        times.setdefault(child, {})[topic] = count
    return StoredPractice(times) if times else None
