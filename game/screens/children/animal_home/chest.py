"""The chest, in which things are put away and carried from one place to another."""

from collections.abc import Callable, Sequence

from game.i18n import _
from game.screens.children import pieces
from game.storage.homes import Belonging
from game.ui.canvas import Canvas
from game.ui.geometry import Box, columns, inset

BOX = Box(984, 574, 104, 104)
TRAY = Box(146, 562, 824, 128)
*_SLOTS, _MORE = columns(inset(TRAY, 12), 7, 12)


class Chest:
    def __init__(self) -> None:
        self.is_open = False
        self._page = 0

    def draw_tray(
        self, canvas: Canvas, contents: Sequence[Belonging], draw_one: Callable[[Belonging, Box], None]
    ) -> None:
        """What went in last comes first."""
        canvas.shadow(TRAY)
        canvas.panel("parchment", TRAY)
        canvas.target("tray", TRAY, lambda: None, sound="look", label=_("Inside the chest"), role="area")
        pages = max(1, -(-len(contents) // len(_SLOTS)))
        for belonging, slot in zip(contents[::-1][self._page % pages * len(_SLOTS) :], _SLOTS, strict=False):
            draw_one(belonging, slot)
        if pages > 1:
            pieces.picture_button(canvas, "next", _MORE, "button")
            canvas.target("more", _MORE, self._turn_page, sound="card", label=_("More things"))

    def toggle(self) -> None:
        self.is_open = not self.is_open
        self._page = 0

    def _turn_page(self) -> None:
        self._page += 1
