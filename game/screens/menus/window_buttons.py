"""In full screen there is no title bar, so the grown-ups' home screen has what it would offer."""

from functools import partial

from game.i18n import _
from game.screens.menus.closing import ask_to_close
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.stage import Stage
from game.ui.widgets import button


def window_buttons(canvas: Canvas, stage: Stage) -> None:
    fills = stage.settings.fullscreen
    switch = partial(stage.change_settings, fullscreen=not fills)
    words = _("Window") if fills else _("Full screen")
    button(canvas, "window", Box(976, 24, 152, 48), switch, words, "fullscreen", size=18)
    button(canvas, "leave", Box(1136, 24, 120, 48), partial(ask_to_close, stage), _("Quit"), "close", size=18)
