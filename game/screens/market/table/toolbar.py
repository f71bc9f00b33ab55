"""The table's buttons while nothing is picked: the menu, the log, the forecast, undo, redo and the hint."""

from functools import partial

from game.engine.moves import Move
from game.i18n import _
from game.screens.market import advice
from game.screens.market.log import TurnLog
from game.screens.market.table.part import Table
from game.screens.market.table.pause import Pause
from game.screens.market.table.undoing import ask_to_undo
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, columns
from game.ui.widgets import button

_LAST_WIDTH = 104


class Toolbar:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._barred = next(filter(None, (part.bars_help() for part in table.parts)), "")

    def draw(self, canvas: Canvas, box: Box) -> None:
        table = self._table
        small = columns(Box(box.x, box.y, box.w - _LAST_WIDTH - 4, box.h), 4 + table.has_guild, 4)
        last = Box(box.right - _LAST_WIDTH, box.y, _LAST_WIDTH, box.h)
        self.draw_menu(canvas, small[0])
        button(canvas, "log", small[1], self._open_log, icon="log", keys=("l",), spoken=_("Log of turns"))
        if table.has_guild:
            self._draw_forecast(canvas, small[2])
        self._draw_undo_and_redo(canvas, small[-2], small[-1])
        if table.board.turn is None:
            button(
                canvas, "result", last, table.show_result, _("Result"), style="primary", size=18, glows=True
            )
        else:
            self._draw_hint(canvas, last)

    def draw_menu(self, canvas: Canvas, box: Box) -> None:
        table = self._table
        button(canvas, "menu", box, lambda: table.stage.push(Pause(table)), icon="menu")

    def _draw_forecast(self, canvas: Canvas, box: Box) -> None:
        shown = self._table.forecast_shown
        button(
            canvas,
            "forecast",
            box,
            partial(setattr, self._table, "forecast_shown", not shown),
            style="chosen" if shown else "button",
            keys=("f",),
            spoken=_("Show what the Guild does next"),
            role="switch",
            value=_("On") if shown else _("Off"),
        )
        canvas.picture("eye", around(box.move(0, -1).center, 28), alpha=1 if shown else 0.5)

    def _draw_undo_and_redo(self, canvas: Canvas, back: Box, forth: Box) -> None:
        table = self._table
        session = self._table.session
        barred = self._barred
        undo = partial(ask_to_undo, table.stage, session, partial(table.jump, session.undo), table.refuse)
        no_undo = _("A result stands.") if session.state.over else _("There is no turn to take back.")
        may_undo = session.can_undo and not barred
        button(
            canvas,
            "undo",
            back,
            undo if may_undo else None,
            icon="undo",
            keys=("u",),
            reason=barred or no_undo,
        )
        redo = partial(table.jump, session.redo) if session.can_redo and not barred else None
        no_redo = barred or _("No turn has been taken back.")
        button(canvas, "redo", forth, redo, icon="redo", keys=("y",), reason=no_redo)

    def _draw_hint(self, canvas: Canvas, box: Box) -> None:
        table = self._table
        reason = self._barred
        if not table.awaits_person:
            reason = _("A hint is for your own turn.")
        elif table.thinking:
            reason = _("Studying the table…")
        ask = None if reason else self._ask_for_hint
        button(canvas, "hint", box, ask, _("Hint"), "hint", keys=("h",), size=18, reason=reason)

    def _open_log(self) -> None:
        table = self._table
        table.timeline.skip()
        table.stage.push(TurnLog(table.stage, table.turns(), table.faces))

    def _ask_for_hint(self) -> None:
        table = self._table
        picked = table.draft.picks

        def show(move: Move) -> None:
            table.advice = move
            # Someone who has gone on picking may be about to confirm, so their move stays as it is.
            if table.draft.picks == picked and not table.lifted:
                table.draft.show(move)

        advice.ask_hint(table, table.think, table.claims.to_leave(), show)
