"""Hints at the table."""

from collections.abc import Callable, Sequence

from game.advised import remember_hint
from game.art.palette import GOLD
from game.bots.coach import hints
from game.bots.partner import leaving
from game.engine.market import position
from game.engine.market.position import MarketState
from game.engine.moves import Move
from game.i18n import _
from game.screens.market.base import MarketScene
from game.screens.market.pieces.move_marks import mark_move
from game.storage.port_games import logbook_of
from game.ui.canvas import Canvas
from game.words.market import move_text

ADVISER_FACE = "icons/hint"


def _view(table: MarketScene) -> MarketState:
    return position.view(table.state, table.state.turn)


def ask_hint(
    table: MarketScene, think: Callable[..., None], claimed: Sequence[int], deliver: Callable[[Move], None]
) -> None:
    """Says that a hint is coming; then counts it, delivers its move and says why."""
    session = table.session
    view = _view(table)

    def found(move: Move) -> None:
        remember_hint(session.notes, session.game.moves, move)
        session.save()
        deliver(move)
        _say_hint(table, move)

    table.say(_("Studying the table…"), face=ADVISER_FACE)
    log = logbook_of(session)
    think(found, hints.suggest, leaving(view, claimed, log), session.seed(), log)


def _say_hint(table: MarketScene, move: Move) -> None:
    reason = hints.explain(_view(table), move, logbook_of(table.session))
    table.say(f"{move_text(move)} {reason.text}", GOLD, ADVISER_FACE)


def draw_hint(canvas: Canvas, table: MarketScene, move: Move) -> None:
    """It stays on the pieces while the player tries other things."""
    mark_move(canvas, table.places, table.state, move, GOLD, "hint")
