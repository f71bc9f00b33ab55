"""Closing the window, with a warning if that would lose what the disk has not taken."""

from game.art.palette import WARN
from game.i18n import _
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, columns
from game.ui.stage import Stage
from game.ui.widgets import button


def ask_to_close(stage: Stage) -> None:
    """One click on the window's cross can arrive as two events, so asking twice does not pass the warning."""
    if stage.folder.write_waiting():
        stage.running = False
    elif not isinstance(stage.top, UnsavedWarning):
        stage.push(UnsavedWarning(stage))


class UnsavedWarning(Dialog):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._tried_again = False

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, 860, 350, _("Not everything is saved"), closable=False)
        words = (
            _("Some changes to settings, people or progress could not be saved. Closing now loses them.")
            if self.stage.games.all_written
            else _("The latest moves could not be saved. Closing now loses them.")
        )
        canvas.text(words, Box(room.x, room.y - 6, room.w, 84), 23)
        advice = (
            _("Saving failed again. The disk may still be full or read-only.")
            if self._tried_again
            else _("If the disk is full, make some room and try again.")
        )
        canvas.text(advice, Box(room.x, room.y + 84, room.w, 70), 20, WARN)
        stay, again, close = columns(Box(room.x, room.bottom - 62, room.w, 62), 3, 14)
        button(canvas, "stay", stay, self.back, _("Keep playing"))
        button(canvas, "again", again, self._try_again, _("Save and close"), style="primary", glows=True)
        button(canvas, "anyway", close, self._close, _("Close anyway"), style="danger")

    def _try_again(self) -> None:
        self._tried_again = True
        ask_to_close(self.stage)

    def _close(self) -> None:
        self.stage.running = False
