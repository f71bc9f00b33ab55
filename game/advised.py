"""The moves of a game that were not the players' own, because a hint or the guide gave them."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from zlib import crc32

from game.bots.coach.review import plain
from game.engine.moves import Move
from game.notes import GUIDED, HINTS, Note, Notes, texts

HINTED = Note("hinted", texts)
"""For each hint, a checksum of the moves before it, a space, and its move."""
GUIDED_MOVES = 9
"""The guided first game begins with so many that the guide chooses."""


def advised_moves(notes: Notes, moves: Sequence[Move]) -> set[int]:
    return {*hinted_moves(notes, moves), *range(GUIDED_MOVES if notes[GUIDED] else 0)}


def hinted_moves(notes: Notes, moves: Sequence[Move]) -> list[int]:
    """The moves that did as a hint said, however they paid."""
    hinted = set(notes[HINTED])
    played = enumerate(zip(_checksums(moves), moves, strict=False))
    return [index for index, (checksum, move) in played if f"{checksum} {plain(move)}" in hinted]


def remember_hint(notes: Notes, earlier: Sequence[Move], move: Move) -> None:
    """Count a hint, unless this position has had it before."""
    *_before, checksum = _checksums(earlier)
    if (entry := f"{checksum} {move}") not in notes[HINTED]:
        notes[HINTED] = (*notes[HINTED], entry)
        notes[HINTS] += 1


def _checksums(moves: Sequence[Move]) -> Iterator[str]:
    """Of the game before each move, and after the last."""
    sums = accumulate(moves, lambda earlier, move: crc32(f"{move};".encode(), earlier), initial=0)
    return (f"{checksum:08x}" for checksum in sums)
