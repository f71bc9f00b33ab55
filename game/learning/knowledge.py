"""What each child has shown that they know. It never leaves the data folder."""

from dataclasses import dataclass, replace
from datetime import date

from game.learning.courses import COMPARING, Course, Rung
from game.learning.history import History, Pair
from game.learning.tracing import ASSUMED, Answer
from game.storage.document import Count, Document
from game.storage.folder import Folder
from game.storage.old_progress import old_answers, old_growth


@dataclass(frozen=True)
class Pin:
    """A level that a parent has chosen, from 0. The child's own level waits under it."""

    child: Count
    course: str
    level: Count


@dataclass(frozen=True)
class Stored:
    histories: tuple[History, ...] = ()
    pins: tuple[Pin, ...] = ()

    def history(self, child: int, skill: str) -> History:
        found = (one for one in self.histories if (one.child, one.skill) == (child, skill))
        return next(found, History(child, skill))

    def keeping(self, new: History) -> "Stored":
        others = (one for one in self.histories if (one.child, one.skill) != (new.child, new.skill))
        return replace(self, histories=(*others, new))


class Knowledge:
    """Open it with `stage.store(Knowledge)`."""

    def __init__(self, folder: Folder) -> None:
        self._document = Document(folder, "knowledge.json", Stored, first=lambda: _first(folder))

    def history(self, child: int, skill: str) -> History:
        return self._document.value.history(child, skill)

    def level(self, child: int, course: Course) -> int:
        """An index into the course's levels."""
        return self.rung(child, course).level

    def rung(self, child: int, course: Course) -> Rung:
        stored = self._document.value
        pins = (pin.level for pin in stored.pins if (pin.child, pin.course) == (child, course.name))
        return course.rung(lambda skill: stored.history(child, skill), next(pins, None))

    def note(self, child: int, answer: Answer) -> None:
        """Only a first try that nobody helped with."""
        today = date.today()
        self._document.change(lambda old: old.keeping(old.history(child, answer.skill).after(answer, today)))

    def pin(self, child: int, course: Course, level: int | None) -> None:
        def pinned(old: Stored) -> Stored:
            others = tuple(pin for pin in old.pins if (pin.child, pin.course) != (child, course.name))
            return replace(old, pins=others if level is None else (*others, Pin(child, course.name, level)))

        self._document.change(pinned)

    def erase(self, child: int) -> None:
        def erased(old: Stored) -> Stored:
            histories = tuple(history for history in old.histories if history.child != child)
            return Stored(histories, tuple(pin for pin in old.pins if pin.child != child))

        self._document.change(erased)


def _first(folder: Folder) -> Stored | None:
    """A child keeps their level. Luck could earn it in earlier releases, so the skills below are assumed."""
    stored, rungs = Stored(), old_growth(folder).rungs
    for child, skill, *counts in old_answers(folder).answers:
        history = stored.history(child, skill)
        stored = stored.keeping(replace(history, pairs=(*history.pairs, Pair(*counts))))
    for rung in rungs:
        for passed in COMPARING.levels[: rung.level]:
            stored = stored.keeping(replace(stored.history(rung.child, passed.name), trace=ASSUMED))
    pins = tuple(Pin(rung.child, COMPARING.name, rung.pin - 1) for rung in rungs if rung.pin)
    return replace(stored, pins=pins) if stored.histories or pins else None
