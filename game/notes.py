"""A record's extra keys, typed. A feature declares its `Note` beside its own code."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.jsonfile import whole_number

T = TypeVar("T")


@dataclass(frozen=True)
class Note(Generic[T]):
    """`read` makes a T of any JSON value, and of None for a key that is absent."""

    key: str
    read: Callable[[object], T]


def count(stored: object) -> int:
    return max(0, whole_number(stored) or 0)


def flag(stored: object) -> bool:
    return stored is True


def text(stored: object) -> str:
    return stored if isinstance(stored, str) else ""


def counts(stored: object) -> tuple[int, ...]:
    return tuple(map(count, stored)) if isinstance(stored, list | tuple) else ()


def seat_ids(stored: object) -> tuple[int, ...]:
    """A person for each seat. One who cannot exist, or has a seat already, is 0."""
    ids = counts(stored[:4] if isinstance(stored, list | tuple) else ())
    return tuple(id_ if id_ < 10**9 and id_ not in ids[:seat] else 0 for seat, id_ in enumerate(ids))


def texts(stored: object) -> tuple[str, ...]:
    return tuple(map(text, stored)) if isinstance(stored, list | tuple) else ()


class Notes:
    """Keys that no `Note` names are kept as they are."""

    def __init__(self, stored: Mapping[str, Any]) -> None:
        self.stored = dict(stored)

    def __getitem__(self, note: Note[T]) -> T:
        return note.read(self.stored.get(note.key))

    def __setitem__(self, note: Note[T], value: T) -> None:
        self.stored[note.key] = value


PLAYED = Note("played", text)
HINTS = Note("hints", count)
UNDOS_PAST_REVEAL = Note("undos_past_reveal", count)
DEAL = Note("deal", text)
DEAL_SEEN_BEFORE = Note("deal_seen_before", flag)
PARTY_OWED = Note("party_owed", flag)
CHILDREN_SEATED = Note("children", seat_ids)
DAILY = Note("daily", text)
PUZZLE = Note("puzzle", text)
RIVAL = Note("rival", text)
GUIDED = Note("guided", flag)
