"""The grown-ups' gate: three numbers written as words, to be tapped or typed as figures."""

from collections.abc import Callable
from functools import partial
from random import Random

from game.art.palette import CREAM, GOLD, MUTED
from game.i18n import _
from game.storage.child_lock import ChildLock
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, around, centred_row
from game.ui.stage import Scene, Stage
from game.ui.widgets import button
from game.voice.script import NUMBERS

_LENGTH = 3
_PANEL = around((640, 350), 560, 380)
_GIVES_UP_AFTER = 20.0


def gated(stage: Stage, action: Callable[[], object]) -> None:
    """Do it behind the gate, or at once where no child has played."""
    if stage.store(ChildLock).on:
        stage.push(Gate(stage, action))
    else:
        action()


class Gate(Scene):
    """Any wrong touch or key closes it, so a child who opens it is soon back in their game.

    The numbers differ from each other, so drumming on one key never passes.
    """

    overlay = for_children = True
    tells_its_news = True
    focus_wanders = True  # Or its first key would be spoken like a fourth number.
    chance = Random()

    def __init__(self, stage: Stage, on_pass: Callable[[], object]) -> None:
        super().__init__(stage)
        self.code = self.chance.sample(range(10), _LENGTH)
        self._on_pass = on_pass
        self._entered = 0
        self._idle = 0.0

    def draw(self, canvas: Canvas) -> None:
        canvas.dim()
        canvas.panel("dark", _PANEL)
        canvas.text(_("For grown-ups"), Box(_PANEL.x, _PANEL.y + 22, _PANEL.w, 40), 28, GOLD, "title")
        canvas.text(_("Tap or type these numbers:"), Box(_PANEL.x, _PANEL.y + 62, _PANEL.w, 30), 19, MUTED)
        words = centred_row((640, _PANEL.y + 128), _LENGTH, 150, 60, 8)
        for place, (number, box) in enumerate(zip(self.code, words, strict=True)):
            canvas.panel("well", box)
            if place < self._entered:
                canvas.picture("icons/check", around(box.center, 38))
            else:
                canvas.text(_(NUMBERS[number]), box, 36, CREAM, "bold")
        keys = [box for y in (222, 306) for box in centred_row((640, _PANEL.y + y), 5, 84, 72, 12)]
        for digit, box in zip("1234567890", keys, strict=True):
            button(
                canvas, f"digit:{digit}", box, partial(self._press, int(digit)), digit, keys=(digit,), size=32
            )

    def describe(self) -> list[str]:
        """Spelt out, since a child who heard the numbers could pass."""
        spelt = [", ".join(_(NUMBERS[number]).upper()) + "." for number in self.code[self._entered :]]
        return [_("Tap or type these numbers:"), *spelt]

    def introduction(self) -> list[str]:
        return self.describe()

    def update(self, seconds: float) -> None:
        self._idle += seconds
        if self._idle > _GIVES_UP_AFTER:
            self.stage.pop()

    def key(self, name: str) -> bool:
        if name.isdigit() or "shift" in name:  # Some keyboards type their figures with Shift.
            return False
        self.stage.pop()
        return True

    def miss(self, point: Point) -> None:
        self.stage.pop()

    def _press(self, digit: int) -> None:
        self._idle = 0
        if digit != self.code[self._entered]:
            self.stage.pop()
            return
        self._entered += 1
        if self._entered == _LENGTH:
            self.stage.pop()
            self._on_pass()
