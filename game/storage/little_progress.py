"""How far each child has come in Little Market: games, rules met, and how much help they need."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import Enum
from functools import partial
from operator import add
from typing import Annotated, Any

from msgspec import Meta

from game.engine.box import replaced
from game.modes import FIRST_CLASSIC
from game.notes import CHILDREN_SEATED
from game.session import Session
from game.storage.document import Count, Document
from game.storage.entries import Finished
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


_ByStep = Annotated[tuple[Count, ...], Meta(min_length=len(STEPS), max_length=len(STEPS))]


@dataclass(frozen=True)
class Learner:
    """`games` are all those finished. `step` is the highest that is open, and `at_step` counts its games.

    `turns` are counted for each step.
    """

    child: Count
    games: Count = 0
    step: Annotated[int, Meta(ge=STEPS[0], le=STEPS[-1])] = 1
    at_step: Count = 0
    practice: Count = 0
    rules: tuple[str, ...] = ()
    turns: _ByStep = (0, 0, 0, 0)


@dataclass(frozen=True)
class StoredSteps:
    """`together` is the parent's choice of playing against the little Guild."""

    together: bool = True
    learners: tuple[Learner, ...] = ()


def _name_the_columns(document: dict[str, Any]) -> dict[str, Any]:
    columns = ("child", "games", "step", "at_step", "practice", "rules", "turns", "unaided")
    rows = document.get("learners", [])
    return document | {"learners": [dict(zip(columns, row, strict=True)) for row in rows]}


def step_played(session: Session) -> int:
    return STEPS[-1] if session.mode is FIRST_CLASSIC else session.game.setup.options.step


def learners(children: Iterable[int]) -> list[int]:
    """The children at a table, given 0 for every other seat. Grown-ups alone share one record."""
    return [child for child in children if child] or [_ANYONE]


class LittleProgress:
    def __init__(self, folder: Folder) -> None:
        self._document = Document(folder, "little-progress.json", StoredSteps, [_name_the_columns])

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
        self._edit(children, lambda old: replace(old, rules=tuple(sorted({*old.rules, rule}))))

    def note_turn(self, child: int, step: int, smooth: bool) -> None:
        """A `smooth` turn needed no reminder. It may have followed the glow, so it proves nothing."""

        def practised(old: Learner) -> Learner:
            return replace(
                old,
                practice=max(0, min(_MOST_PRACTICE, old.practice + (1 if smooth else -_SETBACK))),
                turns=replaced(old.turns, step - 1, old.turns[step - 1] + 1),
            )

        self._edit([child], practised)

    def count(self, game: Finished) -> None:
        if game.entry.mode != "little":
            return
        played = partial(_played, step_played(game.session))
        # A child who was erased during the game is no longer among its people.
        seated = learners(game.session.notes[CHILDREN_SEATED])
        children = [child for child in seated if child == _ANYONE or child in game.people]
        self._document.count_once(game.id, partial(_edited, children, played))

    def open_step(self, children: Iterable[int], step: int) -> None:
        self._edit(children, lambda old: _moved(old, max(old.step, step)))

    def set_step(self, child: int, step: int) -> None:
        """Forward or back."""
        self._edit([child], lambda old: _moved(old, step))

    def move(self, key: str, game: Finished, wrong: int, right: int) -> None:
        """A finished game was another child's; once for each `key`. A step that it opened stays open."""
        if game.entry.mode != "little":
            return
        step = step_played(game.session)

        def unplayed(old: Learner) -> Learner:
            return replace(old, games=max(0, old.games - 1), at_step=max(0, old.at_step - (step == old.step)))

        def moved(now: StoredSteps) -> StoredSteps:
            taken = _edited([wrong] if wrong else [], unplayed, now)
            return _edited([right] if right else [], partial(_played, step), taken)

        self._document.count_once(key, moved)

    def merge(self, keep: int, gone: int) -> None:
        def merged(now: StoredSteps) -> StoredSteps:
            one, other = _learner(now, keep), _learner(now, gone)
            both = replace(
                max(one, other, key=lambda learner: (learner.step, learner.at_step)),
                child=keep,
                games=one.games + other.games,
                rules=tuple(sorted({*one.rules, *other.rules})),
                turns=tuple(map(add, one.turns, other.turns)),
            )
            return replace(now, learners=(*_without(now, [keep, gone]), both))

        self._document.change(merged)

    def erase(self, child: int) -> None:
        self._document.change(lambda now: replace(now, learners=_without(now, [child])))

    def _edit(self, children: Iterable[int], edit: Callable[[Learner], Learner]) -> None:
        self._document.change(partial(_edited, list(children), edit))


def _edited(children: list[int], edit: Callable[[Learner], Learner], now: StoredSteps) -> StoredSteps:
    edited = (edit(_learner(now, child)) for child in children)
    return replace(now, learners=(*_without(now, children), *edited))


def _learner(stored: StoredSteps, child: int) -> Learner:
    return next((learner for learner in stored.learners if learner.child == child), Learner(child))


def _without(stored: StoredSteps, children: list[int]) -> tuple[Learner, ...]:
    return tuple(learner for learner in stored.learners if learner.child not in children)


def _played(step: int, old: Learner) -> Learner:
    new = replace(old, games=old.games + 1, at_step=old.at_step + (step == old.step))
    moves_on = new.at_step >= GAMES_TO_NEXT and old.step == step < STEPS[-1]
    return _moved(new, step + 1) if moves_on else new


def _moved(learner: Learner, step: int) -> Learner:
    """A new step brings the spoken help back for a few turns."""
    if step == learner.step:
        return learner
    return replace(learner, step=step, at_step=0, practice=min(learner.practice, _SHOWN_FROM - _TOLD_AGAIN))
