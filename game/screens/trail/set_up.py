"""Gem Trail's set-up: the shared one, with the length of the path."""

from collections.abc import Sequence
from functools import partial

from game.art.palette import CREAM
from game.engine.records import Record
from game.i18n import _
from game.learning.trail import LONG_TRAIL, SHORT_TRAIL
from game.modes import Mode
from game.screens.children.gate import gated
from game.screens.children.seating import Member
from game.screens.children.set_up import ChildrensSetup
from game.screens.trail import course
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around
from game.ui.stage import Stage
from game.ui.widgets import chooser


class TrailSetup(ChildrensSetup):
    def __init__(self, stage: Stage, mode: Mode) -> None:
        super().__init__(stage, mode)
        self._chosen_length: int | None = None

    @property
    def _length(self) -> int:
        return self._chosen_length or course.usual_length(self.stage, self.cast)

    def record(self, cast: Sequence[Member]) -> Record:
        return course.new_record(cast, self._length)

    def draw_options(self, canvas: Canvas) -> None:
        def choose(length: int) -> None:
            gated(self.stage, partial(setattr, self, "_chosen_length", length))

        title = _("Length of the trail")
        lengths = [
            (length, _("Up to {number}").format(number=length)) for length in (SHORT_TRAIL, LONG_TRAIL)
        ]
        canvas.text(title, Box(60, 620, 250, 56), 20, CREAM, "bold", "right")
        chooser(canvas, "length", Box(330, 620, 480, 56), lengths, self._length, choose, 19, about=title)
        canvas.picture("icons/lock", around((838, 648), 28), alpha=0.8)
