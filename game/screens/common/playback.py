"""The buttons and the bar that step through a recorded game."""

from collections.abc import Callable
from functools import partial

from game.art.palette import GOLD, MUTED
from game.i18n import _
from game.ui.canvas import Canvas
from game.ui.geometry import Box, columns
from game.ui.widgets import button

_BETWEEN_MOVES = 0.7


class Playback:
    """`went` is told of each change, and whether it was one step on."""

    def __init__(self, last: int, went: Callable[[bool], None]) -> None:
        self.last = last
        self._went = went
        self.moves_shown = 0
        self._running = False
        self._waited = 0.0

    def jump(self, moves: int) -> None:
        self.moves_shown = moves
        self._running = False
        self._went(False)

    def step(self) -> None:
        self.moves_shown += 1
        self._running &= self.moves_shown < self.last
        self._waited = 0
        self._went(True)

    def run_on(self, seconds: float) -> None:
        if self._running:
            self._waited += seconds
            if self._waited >= _BETWEEN_MOVES:
                self.step()

    def draw(self, canvas: Canvas, box: Box) -> None:
        words = _("After move {number} of {count}").format(number=self.moves_shown, count=self.last)
        canvas.text(words, Box(box.x, box.y, box.w, 30), 20, face="bold")
        bar = Box(box.x + 6, box.y + 36, box.w - 12, 7)
        canvas.pill(MUTED, bar, alpha=0.25)
        if self.moves_shown:
            canvas.pill(GOLD, Box(bar.x, bar.y, bar.w * self.moves_shown / self.last, bar.h))
        self.draw_buttons(canvas, Box(box.x, box.bottom - 50, box.w, 50))

    def draw_buttons(self, canvas: Canvas, box: Box) -> None:
        earlier = self.moves_shown > 0
        later = self.moves_shown < self.last
        controls = (
            ("first", "first", "home", partial(self.jump, 0) if earlier else None),
            ("previous", "back", "page up", partial(self.jump, self.moves_shown - 1) if earlier else None),
            ("run", "pause" if self._running else "play", "p", self.toggle if later else None),
            ("next", "next", "page down", self.step if later else None),
            ("last", "last", "end", partial(self.jump, self.last) if later else None),
        )
        labels = {
            "first": _("To the start"),
            "previous": _("One move back"),
            "run": _("Pause") if self._running else _("Play the moves"),
            "next": _("One move on"),
            "last": _("To the end"),
        }
        cells = columns(box, len(controls), 4)
        for (name, icon, key, action), cell in zip(controls, cells, strict=True):
            reason = _("This is the start.") if name in ("first", "previous") else _("This is the end.")
            button(canvas, name, cell, action, icon=icon, keys=(key,), spoken=labels[name], reason=reason)

    def toggle(self) -> None:
        self._running = not self._running
        self._waited = _BETWEEN_MOVES
