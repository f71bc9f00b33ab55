"""How far each child has come in Little Market: games, rules met, and how much help they need."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import Enum
from operator import le
from typing import Any, NamedTuple

from game.engine.box import replaced
from game.engine.errors import RecordError
from game.storage.document import Document
from game.storage.folder import Folder

STEPS = (1, 2, 3, 4)
"""The last is the spoken first game of Classic."""
GAMES_TO_NEXT = 3
_ANYONE = 0
_SHOWN_FROM, _ON_REQUEST_FROM, _MOST_PRACTICE = 8, 24, 30
_SETBACK, _TOLD_AGAIN = 2, 3


class Help(Enum):
    """Every tap is told and glows; it only glows; or it glows only once the child hesitates."""

    TOLD = 0
    SHOWN = 1
    ON_REQUEST = 2


class Learner(NamedTuple):
    """`games` are all those finished. `step` is the highest that is open, and `at_step` counts its games.

    `turns` and those of them that were `unaided` are counted for each step.
    """

    child: int
    games: int = 0
    step: int = 1
    at_step: int = 0
    practice: int = 0
    rules: tuple[str, ...] = ()
    turns: tuple[int, ...] = (0,) * len(STEPS)
    unaided: tuple[int, ...] = (0,) * len(STEPS)


@dataclass(frozen=True)
class Stored:
    """`together` is the parent's choice of playing against the little Guild. A row is a `Learner`."""

    together: bool = True
    learners: tuple[Learner, ...] = ()

    def __post_init__(self) -> None:
        if not all(map(_is_learner, self.learners)):
            raise RecordError("a learner is a child, games, a step, its games, practice, rules and turns")


def _is_learner(row: Any) -> bool:
    if tuple(map(type, row)) != (int,) * 5 + (tuple,) * 3:
        return False
    *numbers, rules, turns, unaided = row
    return (
        all(type(number) is int and 0 <= number < 10**9 for number in (*numbers, *turns, *unaided))
        and len(turns) == len(unaided) == len(STEPS)
        and all(map(le, unaided, turns))
        and Learner(*row).step in STEPS
        and all(isinstance(rule, str) for rule in rules)
    )


def learners(children: Iterable[int]) -> list[int]:
    """The children at a table, given 0 for every other seat. Grown-ups alone share one record."""
    return [child for child in children if child] or [_ANYONE]


class LittleProgress:
    def __init__(self, folder: Folder) -> None:
        self._document = Document(folder, "little-progress.json", Stored)

    @property
    def together(self) -> bool:
        return self._document.value.together

    def set_together(self, together: bool) -> None:
        self._document.update(together=together)

    def of(self, child: int) -> Learner:
        return _learner(self._document.value, child)

    def highest_step(self, children: Iterable[int]) -> int:
        """The highest that is open to every one of them."""
        return min(self.of(child).step for child in children)

    def knows(self, child: int, rule: str) -> bool:
        return rule in self.of(child).rules

    def help(self, child: int) -> Help:
        practice = self.of(child).practice
        return Help((practice >= _SHOWN_FROM) + (practice >= _ON_REQUEST_FROM))

    def learn(self, children: Iterable[int], rule: str) -> None:
        self._edit(children, lambda old: old._replace(rules=tuple(sorted({*old.rules, rule}))))

    def note_turn(self, child: int, step: int, unaided: bool) -> None:
        def practised(old: Learner) -> Learner:
            return old._replace(
                practice=max(0, min(_MOST_PRACTICE, old.practice + (1 if unaided else -_SETBACK))),
                turns=replaced(old.turns, step - 1, old.turns[step - 1] + 1),
                unaided=replaced(old.unaided, step - 1, old.unaided[step - 1] + unaided),
            )

        self._edit([child], practised)

    def note_game(self, children: Iterable[int], step: int) -> None:
        def played(old: Learner) -> Learner:
            new = old._replace(games=old.games + 1, at_step=old.at_step + (step == old.step))
            return (
                _moved(new, step + 1)
                if new.at_step >= GAMES_TO_NEXT and old.step == step < STEPS[-1]
                else new
            )

        self._edit(children, played)

    def open_step(self, children: Iterable[int], step: int) -> None:
        self._edit(children, lambda old: _moved(old, max(old.step, step)))

    def set_step(self, child: int, step: int) -> None:
        """Forward or back."""
        self._edit([child], lambda old: _moved(old, step))

    def erase(self, child: int) -> None:
        self._document.change(lambda now: replace(now, learners=_without(now, [child])))

    def _edit(self, children: Iterable[int], edit: Callable[[Learner], Learner]) -> None:
        chosen = list(children)

        def edited(now: Stored) -> Stored:
            rows = (edit(_learner(now, child)) for child in chosen)
            return replace(now, learners=(*_without(now, chosen), *rows))

        self._document.change(edited)


def _learner(stored: Stored, child: int) -> Learner:
    return next((Learner(*row) for row in stored.learners if row[0] == child), Learner(child))


def _without(stored: Stored, children: list[int]) -> tuple[Learner, ...]:
    return tuple(row for row in stored.learners if row[0] not in children)


def _moved(learner: Learner, step: int) -> Learner:
    """A new step brings the spoken help back for a few turns."""
    if step == learner.step:
        return learner
    return learner._replace(step=step, at_step=0, practice=min(learner.practice, _SHOWN_FROM - _TOLD_AGAIN))
