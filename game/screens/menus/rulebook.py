"""The illustrated rules of every game."""

from game.art.palette import INK, INK_SOFT
from game.i18n import _
from game.modes import MODES, Mode, mode_of
from game.screens.common.pages import Figure
from game.screens.common.routes import screens_of
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, around
from game.ui.paging import Pager
from game.ui.stage import Stage
from game.ui.widgets import chooser

_GAP = 10
_CAPTION = 36


class Rulebook(Dialog):
    def __init__(self, stage: Stage, mode: Mode) -> None:
        super().__init__(stage)
        self._open(mode.name)

    def _open(self, mode: str) -> None:
        self._mode = mode
        self._pages = screens_of(mode_of(mode)).pages
        self._pager = Pager(len(self._pages), 1)

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, 1160, 684, _("How to play"))
        sheet = Box(room.x, room.y - 4, room.w, room.h - 56)
        page = self._pages[self._pager.page]
        canvas.panel("parchment", sheet)
        canvas.text(_(page.title), Box(sheet.x + 500, sheet.y + 24, 566, 50), 32, INK, "title", "left")
        words = _(page.words).format(**page.facts())
        canvas.text(words, Box(sheet.x + 500, sheet.y + 86, 560, 416), 22, INK, align="left", valign="top")
        heights = [max(height for _piece, _width, height in figure.pieces) for figure in page.figures]
        space = (sheet.h - sum(heights) - _CAPTION * len(heights)) / (len(heights) + 1)
        top = sheet.y + space
        for figure, height in zip(page.figures, heights, strict=True):
            _draw_figure(canvas, figure, Box(sheet.x + 24, top, 452, height))
            top += height + _CAPTION + space
        games = [(mode.name, _(mode.title)) for mode in MODES.values()]
        chooser(canvas, "game", Box(room.x, room.bottom - 46, 740, 50), games, self._mode, self._open)
        self._pager.draw(canvas, (room.right - 164, room.bottom - 21))


def _draw_figure(canvas: Canvas, figure: Figure, box: Box) -> None:
    left = box.centerx - (sum(width + _GAP for _piece, width, _height in figure.pieces) - _GAP) / 2
    for (art, *arguments), width, height in figure.pieces:
        canvas.art(art, around((left + width / 2, box.centery), width, height), *arguments)
        left += width + _GAP
    canvas.text(_(figure.caption), Box(box.x, box.bottom + 4, box.w, _CAPTION - 4), 19, INK_SOFT)
