"""The menu over a game in progress. What a grown-up needs in a hurry is never behind the gate."""

from collections.abc import Callable
from functools import partial

from game.art.palette import MUTED
from game.engine.moves import Resign
from game.errors import IllegalMove
from game.i18n import _
from game.notes import PUZZLE
from game.screens.children.gate import gated
from game.screens.common.setting_controls import setting_rows
from game.screens.market.rematch import deal_line, open_chart
from game.screens.market.table.part import Table
from game.screens.menus.closing import ask_to_close
from game.screens.menus.rulebook import Rulebook
from game.screens.menus.settings import SettingsPanel
from game.storage.port_games import port_of
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, columns, rows
from game.ui.stage import Stage
from game.ui.widgets import button

_AT_HAND = ("effects_volume", "music_volume", "speed")


class Pause(Dialog):
    def __init__(self, table: Table) -> None:
        super().__init__(table.stage)
        self._table = table
        self._session = table.session

    def draw(self, canvas: Canvas) -> None:
        stage = self.stage
        room = self.frame(canvas, 740, 574, _("Paused"), closable=False)
        resume = Box(room.x, room.y, room.w, 62)
        button(canvas, "resume", resume, self.back, _("Resume"), "play", "primary", size=24, glows=True)
        setting_rows(canvas, stage, _AT_HAND, Box(room.x, room.y + 84, room.w, 170), 210)
        actions: tuple[tuple[str, str, str | None, Callable[[], object]], ...] = (
            ("rules", _("How to play"), "rules", stage.opener(Rulebook, self._session.mode)),
            ("settings", _("All settings"), "settings", partial(gated, stage, stage.opener(SettingsPanel))),
            ("home", _("Home"), "home", stage.home),
            ("quit", _("Quit the game"), "close", partial(ask_to_close, stage)),
        )
        if port_of(self._session):
            actions = (
                *actions[:3],
                ("chart", _("The map"), "ship", partial(open_chart, stage)),
                *actions[3:],
            )
        upper, lower = rows(Box(room.x, room.y + 276, room.w, 124), 2, 12)
        if self._table.people and not self._table.ended and not self._session.notes[PUZZLE]:
            resign = partial(gated, stage, stage.opener(Resigning, self._table))
            actions = (*actions[:2], ("resign", _("Resign"), None, resign), *actions[2:])
        half = len(actions) // 2
        cells = [*columns(upper, half, 12), *columns(lower, len(actions) - half, 12)]
        for (name, label, icon, action), cell in zip(actions, cells, strict=True):
            button(canvas, name, cell, action, label, icon, size=22)
        saved = (
            _("Every move is saved as you play.")
            if stage.games.all_written
            else _("Saving is not working just now.")
        )
        words = "\n".join(filter(None, [saved, deal_line(self._session)]))
        canvas.text(words, Box(room.x, room.y + 410, room.w, 60), 18, MUTED)


class Resigning(Dialog):
    """Among rivals, each person has a button. A House resigns for them all."""

    def __init__(self, stage: Stage, table: Table) -> None:
        super().__init__(stage)
        self._table = table

    def draw(self, canvas: Canvas) -> None:
        table = self._table
        seats = table.people[:1] if table.has_guild else table.people
        room = self.frame(canvas, 640, 240 + 62 * len(seats), _("Resign?"), closable=False)
        if table.has_guild:
            words = _("The game ends now, and the Guild wins.")
        else:
            words = _("The game ends now. Whoever resigns comes last, and the best of the others wins.")
        canvas.text(words, Box(room.x, room.y - 6, room.w, 72), 22)
        *lines, last = rows(Box(room.x, room.y + 78, room.w, room.h - 78), len(seats) + 1, 8)
        for seat, line in zip(seats, lines, strict=True):
            label = _("Resign")
            if len(seats) > 1:
                label = _("{name} resigns").format(name=table.chronicler.names[seat])
            button(canvas, f"resign:{seat}", line, partial(self._resign, seat), label)
        button(canvas, "no", last, self.back, _("Play on"), style="primary", glows=True)

    def _resign(self, seat: int) -> None:
        while self.stage.top is not self._table:
            self.stage.pop()
        try:
            self._table.interrupt(Resign(seat))
        except IllegalMove as refusal:
            self._table.refuse(refusal.message)
