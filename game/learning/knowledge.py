"""What each child has shown that they know. It never leaves the data folder."""

from dataclasses import asdict, dataclass
from datetime import date
from typing import Any

from game.learning.courses import Course
from game.learning.history import History, Pair, Week
from game.learning.tracing import Answer, Trace
from game.storage.document import Document
from game.storage.folder import Folder


@dataclass(frozen=True)
class Stored:
    histories: tuple[Any, ...] = ()


class Knowledge:
    """Open it with `stage.store(Knowledge)`."""

    def __init__(self, folder: Folder) -> None:
        self._document = Document(folder, "knowledge.json", Stored)

    def history(self, child: int, skill: str) -> History:
        return _history(self._document.value, child, skill)

    def level(self, child: int, course: Course) -> int:
        """An index into the course's levels."""
        return course.level({skill.name: self.history(child, skill.name).trace for skill in course.levels})

    def note(self, child: int, answer: Answer) -> None:
        """Only a first try that nobody helped with."""
        today = date.today()

        def noted(old: Stored) -> Stored:
            others = (row for row in old.histories if (row["child"], row["skill"]) != (child, answer.skill))
            return Stored((*others, asdict(_history(old, child, answer.skill).after(answer, today))))

        self._document.change(noted)


def _history(stored: Stored, child: int, skill: str) -> History:
    for row in stored.histories:
        if (row["child"], row["skill"]) == (child, skill):
            pairs, weeks = (Pair(**pair) for pair in row["pairs"]), (Week(**week) for week in row["weeks"])
            return History(child, skill, Trace(**row["trace"]), tuple(pairs), tuple(weeks))
    return History(child, skill)
