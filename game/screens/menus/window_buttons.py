"""In full screen there is no title bar, so the grown-ups' home screen has what it would offer."""

from functools import partial

from game.i18n import _
from game.screens.menus.closing import ask_to_close
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.stage import Stage
from game.ui.widgets import button


def window_buttons(canvas: Canvas, stage: Stage) -> None:
    if stage.settings.fullscreen:
        to_window = partial(stage.change_settings, fullscreen=False)
        button(canvas, "window", Box(976, 24, 140, 48), to_window, _("Window"), "fullscreen", size=18)
        button(
            canvas, "leave", Box(1124, 24, 132, 48), partial(ask_to_close, stage), _("Quit"), "close", size=18
        )
