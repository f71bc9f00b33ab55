"""The two files in which earlier releases kept a child's progress, as rows. Today's files start from them."""

from dataclasses import dataclass, fields
from typing import Any, NamedTuple, TypeVar, cast

from game.errors import RecordError
from game.storage.document import Count, Document, read_old
from game.storage.folder import Folder
from game.storage.migration import forget_child

T = TypeVar("T")
_ANSWERS, _GROWTH = "battle-progress.json", "growth.json"


class OldAnswer(NamedTuple):
    child: Count
    skill: str
    smaller: Count
    bigger: Count
    right: Count
    asked: Count


class OldRung(NamedTuple):
    """`level` counts from 0, and `pin` from 1."""

    child: Count
    level: Count
    run: Count
    slips: Count
    pin: Count


@dataclass(frozen=True)
class OldAnswers:
    names: tuple[tuple[Count, str], ...] = ()
    answers: tuple[OldAnswer, ...] = ()

    def __post_init__(self) -> None:
        if any(row.right > row.asked for row in self.answers):
            raise RecordError("more answers are right than were asked for")


@dataclass(frozen=True)
class OldGrowth:
    """After the child, a row has: a topic and its count; stickers earned; a sticker and its place."""

    rungs: tuple[OldRung, ...] = ()
    practice: tuple[tuple[Count, str, Count], ...] = ()
    albums: tuple[tuple[Count, Count], ...] = ()
    stuck: tuple[tuple[Count, str, Count, Count], ...] = ()


def old_answers(folder: Folder) -> OldAnswers:
    return read_old(folder, _ANSWERS, OldAnswers)


def old_growth(folder: Folder) -> OldGrowth:
    return read_old(folder, _GROWTH, OldGrowth)


def erase_old(folder: Folder, child: int) -> None:
    def without(old: T) -> T:
        tables = (getattr(old, spec.name) for spec in fields(cast("Any", old)))
        return type(old)(*(tuple(row for row in table if row[0] != child) for table in tables))

    for name, kind in ((_ANSWERS, OldAnswers), (_GROWTH, OldGrowth)):
        if folder.stamp(name) or folder.stamp(f"spare/{name}"):
            Document(folder, name, kind).change(without)
    forget_child(folder, child)
