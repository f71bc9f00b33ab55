"""The hints that each person has had on each puzzle. They outlast a try that is not saved."""

from dataclasses import dataclass, field

from game.storage.document import Count, Document
from game.storage.folder import Folder


@dataclass(frozen=True)
class HintsTaken:
    """By person, and then by puzzle."""

    hints: dict[int, dict[str, Count]] = field(default_factory=dict)


class PuzzleHints:
    def __init__(self, folder: Folder) -> None:
        self._document = Document(folder, "puzzle-hints.json", HintsTaken)

    def taken(self, person: int, puzzle: str) -> int:
        return self._document.value.hints.get(person, {}).get(puzzle, 0)

    def note(self, person: int, puzzle: str, hints: int) -> None:
        self._document.change(
            lambda old: HintsTaken(old.hints | {person: old.hints.get(person, {}) | {puzzle: hints}})
        )

    def merge(self, keep: int, gone: int) -> None:
        def merged(old: HintsTaken) -> HintsTaken:
            hints = dict(old.hints)
            hints[keep] = hints.pop(gone, {}) | hints.get(keep, {})
            return HintsTaken(hints)

        self._document.change(merged)

    def erase(self, person: int) -> None:
        self._document.change(
            lambda old: HintsTaken({id_: own for id_, own in old.hints.items() if id_ != person})
        )
