"""A list shown a page at a time."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from game.art.palette import MUTED
from game.i18n import _
from game.ui.canvas import Canvas
from game.ui.geometry import Point, around
from game.ui.widgets import button

T = TypeVar("T")


class Pager:
    def __init__(self, items: int, per_page: int) -> None:
        self._per_page = per_page
        self.pages = max(1, -(-items // per_page))
        self.page = 0

    def shown(self, items: Sequence[T]) -> Sequence[T]:
        return items[self.page * self._per_page :][: self._per_page]

    def draw(self, canvas: Canvas, centre: Point) -> None:
        canvas.text(f"{self.page + 1} / {self.pages}", around(centre, 110, 40), 20, MUTED, "bold")
        ways = (
            ("back", -1, "up", _("Previous page"), _("This is the first page.")),
            ("next", 1, "down", _("Next page"), _("This is the last page.")),
        )
        for name, step, way, spoken, reason in ways:
            turn = partial(self._turn, step) if 0 <= self.page + step < self.pages else None
            box = around((centre[0] + step * 112, centre[1]), 104, 50)
            keys = (f"page {way}", f"wheel {way}")
            button(canvas, f"page:{name}", box, turn, icon=name, keys=keys, spoken=spoken, reason=reason)

    def _turn(self, step: int) -> None:
        self.page += step
