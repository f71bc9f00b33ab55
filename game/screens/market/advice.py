"""Hints at the table, and the record's memory of them."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from zlib import crc32

from game.art.palette import GOLD
from game.bots.coach import hints
from game.bots.coach.review import plain
from game.bots.partner import leaving
from game.engine.market import position
from game.engine.market.position import MarketState
from game.engine.moves import Move
from game.i18n import _
from game.notes import HINTS, Note, Notes, texts
from game.screens.market.base import MarketScene
from game.screens.market.pieces.move_marks import mark_move
from game.ui.canvas import Canvas
from game.words.market import move_text

ADVISER_FACE = "icons/hint"
HINTED = Note("hinted", texts)
"""For each hint, a checksum of the moves before it, a space, and its move."""


def _view(table: MarketScene) -> MarketState:
    return position.view(table.state, table.state.turn)


def ask_hint(
    table: MarketScene, think: Callable[..., None], claimed: Sequence[int], deliver: Callable[[Move], None]
) -> None:
    """Says that a hint is coming; then counts it, delivers its move and says why."""
    session, view = table.session, _view(table)

    def found(move: Move) -> None:
        _remember(session.notes, session.game.moves, move)
        session.save()
        deliver(move)
        _say_hint(table, move)

    table.say(_("Studying the table…"), face=ADVISER_FACE)
    think(found, hints.suggest, leaving(view, claimed), session.seed())


def _say_hint(table: MarketScene, move: Move) -> None:
    table.say(f"{move_text(move)} {hints.explain(_view(table), move).text}", GOLD, ADVISER_FACE)


def draw_hint(canvas: Canvas, table: MarketScene, move: Move) -> None:
    """It stays on the pieces while the player tries other things."""
    mark_move(canvas, table.places, table.state, move, GOLD, "hint")


def hinted_moves(notes: Notes, moves: Sequence[Move]) -> list[int]:
    """The moves that did as a hint said, however they paid."""
    hinted = set(notes[HINTED])
    played = enumerate(zip(_checksums(moves), moves, strict=False))
    return [index for index, (checksum, move) in played if f"{checksum} {plain(move)}" in hinted]


def _remember(notes: Notes, earlier: Sequence[Move], move: Move) -> None:
    """Count a hint, unless this position has had it before."""
    *_before, checksum = _checksums(earlier)
    if (entry := f"{checksum} {move}") not in notes[HINTED]:
        notes[HINTED] = (*notes[HINTED], entry)
        notes[HINTS] += 1


def _checksums(moves: Sequence[Move]) -> Iterator[str]:
    """Of the game before each move, and after the last."""
    sums = accumulate(moves, lambda earlier, move: crc32(f"{move};".encode(), earlier), initial=0)
    return (f"{checksum:08x}" for checksum in sums)
