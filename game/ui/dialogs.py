"""Overlays in a panel: the frame that they share, and a yes-or-no question."""

from collections.abc import Callable

from game.art.palette import GOLD
from game.i18n import _
from game.ui.canvas import Canvas
from game.ui.geometry import HEIGHT, WIDTH, Box, around, columns
from game.ui.stage import Scene, Stage
from game.ui.widgets import button


class Dialog(Scene):
    overlay = True

    def frame(self, canvas: Canvas, width: float, height: float, title: str, closable: bool = True) -> Box:
        """Draw the panel, and return the room under its title."""
        box = around((WIDTH / 2, HEIGHT / 2), width, height)
        canvas.dim()
        canvas.panel("active", box)
        canvas.text(title, Box(box.x + 76, box.y + 16, box.w - 152, 50), 32, GOLD, "title")
        if closable:
            button(canvas, "close", Box(box.right - 68, box.y + 16, 52, 50), self.back, icon="close")
        return Box(box.x + 32, box.y + 80, box.w - 64, box.h - 106)


class Question(Dialog):
    """Enter agrees, unless it is `cautious`."""

    def __init__(
        self, stage: Stage, words: str, yes: str, act: Callable[[], object], cautious: bool = False
    ) -> None:
        super().__init__(stage)
        self._cautious = cautious
        self._words = words
        self._yes = yes
        self._agree = stage.closer(act)

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, 600, 290, _("Are you sure?"), closable=False)
        canvas.text(self._words, Box(room.x, room.y - 6, room.w, 116), 22)
        no, yes = columns(Box(room.x, room.bottom - 58, room.w, 58), 2, 16)
        button(
            canvas,
            "no",
            no,
            self.back,
            _("Cancel"),
            style="primary" if self._cautious else "button",
            size=22,
            glows=self._cautious,
        )
        button(
            canvas,
            "yes",
            yes,
            self._agree,
            self._yes,
            style="button" if self._cautious else "primary",
            size=22,
            glows=not self._cautious,
        )
