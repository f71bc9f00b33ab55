"""The menu over a game in progress. What a grown-up needs in a hurry is never behind the gate."""

from collections.abc import Callable
from functools import partial

from game.art.palette import MUTED
from game.i18n import _
from game.screens.children.gate import gated
from game.screens.common.setting_controls import setting_rows
from game.screens.market.rematch import deal_line
from game.screens.menus.closing import ask_to_close
from game.screens.menus.rulebook import Rulebook
from game.screens.menus.settings import SettingsPanel
from game.session import Session
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, grid
from game.ui.stage import Stage
from game.ui.widgets import button

_AT_HAND = ("effects_volume", "music_volume", "speed")


class Pause(Dialog):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage)
        self._session = session

    def draw(self, canvas: Canvas) -> None:
        stage = self.stage
        room = self.frame(canvas, 740, 574, _("Paused"), closable=False)
        resume = Box(room.x, room.y, room.w, 62)
        button(canvas, "resume", resume, self.back, _("Resume"), "play", "primary", size=24, glows=True)
        setting_rows(canvas, stage, _AT_HAND, Box(room.x, room.y + 84, room.w, 170), 210)
        actions: tuple[tuple[str, str, str, Callable[[], object]], ...] = (
            ("rules", _("How to play"), "rules", stage.opener(Rulebook, self._session.mode)),
            ("settings", _("All settings"), "settings", partial(gated, stage, stage.opener(SettingsPanel))),
            ("home", _("Home"), "home", stage.home),
            ("quit", _("Quit the game"), "close", partial(ask_to_close, stage)),
        )
        cells = grid(Box(room.x, room.y + 276, room.w, 124), 2, 2, 12)
        for (name, label, icon, action), cell in zip(actions, cells, strict=True):
            button(canvas, name, cell, action, label, icon, size=22)
        saved = (
            _("Every move is saved as you play.")
            if stage.games.all_written
            else _("Saving is not working just now.")
        )
        words = "\n".join(filter(None, [saved, deal_line(self._session)]))
        canvas.text(words, Box(room.x, room.y + 410, room.w, 60), 18, MUTED)
