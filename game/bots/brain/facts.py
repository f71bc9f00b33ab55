"""What is worked out once about a batch of boards, in small whole numbers, and the steps that do it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.box import GEMS

Array = NDArray[Any]

YES = 3  # A flag counts as much as a usual number.
EACH_GEM = np.array(GEMS, np.int8)[:, None, None]


class Facts(NamedTuple):
    """Seats are counted from the mover, and a Guild comes second. Cards are the 12 slots, then each hand."""

    rows: Array  # [board, byte]
    order: Array  # [seat, board]: its number at the table
    seats: Array  # [byte, seat, board]
    faces: Array  # [5 costs and the bonus, points and tier, board, card]
    gives: Array  # [gem, board, card]
    gap: Array  # [gem, seat, board, card]: before gold
    lack: Array  # [seat, board, card]: after gold
    reachable: Array  # [seat, board, card]
    affords: Array  # [seat, board, card]
    gain: Array  # [seat, board, card]: points, with a noble's
    to_go: Array  # [seat, board]


class Extras(NamedTuple):
    """A game's own features, which follow Classic's."""

    cards: Sequence[Array] = ()  # Each is [board, card].
    cards_by_seat: Sequence[Array] = ()  # [seat, board, card]
    gems: Sequence[Array] = ()  # [gem, board]
    gems_by_seat: Sequence[Array] = ()  # [gem, seat, board]
    table: Sequence[Array] = ()  # [board]
    table_by_seat: Sequence[Array] = ()  # [seat, board]


def ones(mask: Array) -> Array:
    """1 where true. Multiplying by this is many times faster than `np.where`."""
    return mask.view(np.int8)


def flag(mask: Array) -> Array:
    return YES * ones(mask)


def total(counts: Array, axis: int = 0) -> Array:
    """A sum that keeps the type, where `sum` would widen it."""
    summed: Array = np.add.reduce(counts, axis, dtype=counts.dtype)
    return summed


def positive(counts: Array) -> Array:
    clipped: Array = counts * ones(counts > 0)
    return clipped


def constant(facts: Facts, value: int) -> Array:
    return np.full(len(facts.rows), value, np.int8)
