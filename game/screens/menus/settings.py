"""Volumes, motion and the window."""

from functools import partial

from game import __version__
from game.art.palette import MUTED
from game.i18n import _
from game.screens.children.parents import ParentsCorner
from game.screens.common.setting_controls import LABELS, setting_rows
from game.screens.menus.closing import ask_to_close
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, columns
from game.ui.stage import Stage
from game.ui.widgets import button


class SettingsPanel(Dialog):
    """From the home screen it also leads to the parents' corner and out of the game."""

    def __init__(self, stage: Stage, at_home: bool = False) -> None:
        super().__init__(stage)
        self._at_home = at_home

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, 820, 700 if self._at_home else 574, _("Settings"))
        setting_rows(canvas, self.stage, LABELS, Box(room.x, room.y, room.w, 462), 260)
        if self._at_home:
            parents, leave = columns(Box(room.x, room.y + 476, room.w, 56), 2, 12)
            button(canvas, "parents", parents, self.stage.opener(ParentsCorner), _("Parents' corner"), "lock")
            button(canvas, "quit", leave, partial(ask_to_close, self.stage), _("Quit the game"), "close")
            credit = _(
                "Version {version}. An unofficial game with the rules of Splendor by Marc André, "
                "and the co-operative variant from the ihobo blog."
            )
            canvas.text(credit.format(version=__version__), Box(room.x, room.y + 542, room.w, 52), 17, MUTED)
