"""What each child has shown that they know. It never leaves the data folder."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from msgspec import Meta

from game.learning.courses import COMPARING, Curriculum
from game.learning.earlier import carried_over, weigh_by_numbers
from game.learning.history import Histories, History, Pair, Support
from game.learning.tracing import Answer
from game.storage.document import Count, Document
from game.storage.folder import Folder
from game.storage.old_progress import old_answers, old_growth

_ANSWERS_REMEMBERED = 150


@dataclass(frozen=True)
class Pin:
    """A level that a parent has chosen, from 0. The child's own level waits under it."""

    child: Count
    course: str
    level: Count


@dataclass(frozen=True)
class Given:
    """An answer in a game that may yet turn out to be another child's. It multiplied the odds by `factor`."""

    game: str
    child: Count
    answer: Answer
    factor: Annotated[float, Meta(gt=0, lt=10**9)]


@dataclass(frozen=True)
class StoredKnowledge:
    histories: tuple[History, ...] = ()
    pins: tuple[Pin, ...] = ()
    latest: tuple[Given, ...] = ()

    def history(self, child: int, skill: str) -> History:
        found = (one for one in self.histories if (one.child, one.skill) == (child, skill))
        return next(found, History(child, skill))

    def keeping(self, new: History) -> "StoredKnowledge":
        others = (one for one in self.histories if (one.child, one.skill) != (new.child, new.skill))
        return replace(self, histories=(*others, new))

    def without(self, child: int) -> "StoredKnowledge":
        histories = tuple(history for history in self.histories if history.child != child)
        pins = tuple(pin for pin in self.pins if pin.child != child)
        return StoredKnowledge(histories, pins, tuple(given for given in self.latest if given.child != child))

    def noting(self, child: int, answer: Answer, game: str) -> "StoredKnowledge":
        before = self.history(child, answer.skill)
        after = before.after(answer)
        given = (
            [Given(game, child, answer, after.odds(answer.about) / before.odds(answer.about))] if game else []
        )
        return replace(self.keeping(after), latest=(*self.latest, *given)[-_ANSWERS_REMEMBERED:])


class Knowledge:
    """Open it with `stage.store(Knowledge)`."""

    def __init__(self, folder: Folder) -> None:
        self._document = Document(
            folder, "knowledge.json", StoredKnowledge, [weigh_by_numbers], first=lambda: _first(folder)
        )

    def history(self, child: int, skill: str) -> History:
        return self._document.value.history(child, skill)

    def of(self, child: int) -> Histories:
        return partial(self._document.value.history, child)

    def level(self, child: int, course: Curriculum) -> int:
        """An index into the course's levels."""
        pinned = self.pinned(child, course)
        return course.level(self.of(child)) if pinned is None else pinned

    def pinned(self, child: int, course: Curriculum) -> int | None:
        """A pin on one of the levels that Gem Battle once had holds at its last."""
        pins = (pin for pin in self._document.value.pins if (pin.child, pin.course) == (child, course.name))
        return next((min(pin.level, len(course.levels) - 1) for pin in pins), None)

    def support(self, child: int, skill: str) -> Support:
        return self.history(child, skill).support

    def note(self, child: int, answer: Answer, game: str = "") -> None:
        """Only a first try that no voice, glow or hand gave away."""
        self._document.change(lambda old: old.noting(child, answer, game))

    def note_help(self, child: int, skill: str) -> None:
        """The question has been shown, or done together. That is practice, and proves nothing."""
        self._document.change(lambda old: old.keeping(old.history(child, skill).after_help()))

    def pin(self, child: int, course: Curriculum, level: int | None) -> None:
        def pinned(old: StoredKnowledge) -> StoredKnowledge:
            others = tuple(pin for pin in old.pins if (pin.child, pin.course) != (child, course.name))
            return replace(old, pins=others if level is None else (*others, Pin(child, course.name, level)))

        self._document.change(pinned)

    def move(self, game: str, wrong: int, right: int) -> None:
        """The answers of a recent game, by its session's key, were another child's, or with 0 nobody's."""

        def moved(stored: StoredKnowledge) -> StoredKnowledge:
            theirs = [given for given in stored.latest if (given.game, given.child) == (game, wrong)]
            stored = replace(stored, latest=tuple(given for given in stored.latest if given not in theirs))
            for given in theirs:
                history = stored.history(wrong, given.answer.skill).undoing(given.answer, given.factor)
                stored = stored.keeping(history)
                if right:
                    stored = stored.noting(right, given.answer, game)
            return stored

        self._document.change(moved)

    def merge(self, keep: int, gone: int) -> None:
        def merged(stored: StoredKnowledge) -> StoredKnowledge:
            for history in [history for history in stored.histories if history.child == gone]:
                stored = stored.keeping(stored.history(keep, history.skill).merged(history))
            latest = (replace(given, child=keep) if given.child == gone else given for given in stored.latest)
            return replace(stored, latest=tuple(latest)).without(gone)

        self._document.change(merged)

    def erase(self, child: int) -> None:
        self._document.change(lambda stored: stored.without(child))


def _first(folder: Folder) -> StoredKnowledge | None:
    """From the two files of the first releases. A child keeps their level."""
    stored = StoredKnowledge()
    rungs = old_growth(folder).rungs
    for child, skill, *counts in old_answers(folder).answers:
        history = stored.history(child, skill)
        stored = stored.keeping(replace(history, pairs=(*history.pairs, Pair(*counts))))
    for rung in rungs:
        for level in COMPARING.levels[: rung.level]:
            stored = stored.keeping(replace(stored.history(rung.child, level.name), passed=True))
    pins = tuple(Pin(rung.child, COMPARING.name, rung.pin - 1) for rung in rungs if rung.pin)
    return StoredKnowledge(carried_over(stored.histories), pins) if stored.histories or pins else None
