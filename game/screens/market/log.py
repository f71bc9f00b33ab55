"""Every turn so far, in words, the latest first."""

from collections.abc import Sequence
from typing import NamedTuple

from game.art.palette import GOLD, MUTED
from game.i18n import _
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, around, rows
from game.ui.paging import Pager
from game.ui.stage import Stage

NOBODYS_FACE = "icons/box"
_PER_PAGE = 10


class LoggedTurn(NamedTuple):
    """The turns of a Guild's head start have the round 0. A correction has no seat."""

    round: int
    seat: int | None
    words: str


class TurnLog(Dialog):
    def __init__(self, stage: Stage, turns: Sequence[LoggedTurn], faces: Sequence[str]) -> None:
        super().__init__(stage)
        self._turns = turns[::-1]
        self._faces = faces
        self._pager = Pager(len(turns), _PER_PAGE)

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, 980, 670, _("Log of turns"))
        if not self._turns:
            canvas.text(_("Nobody has moved yet."), room, 22, MUTED)
        lines = rows(Box(room.x, room.y - 4, room.w, room.h - 54), _PER_PAGE, 3)
        above = None
        for (number, seat, words), line in zip(self._pager.shown(self._turns), lines, strict=False):
            canvas.panel("well", line, alpha=0.45 if number % 2 else 1)
            if number != above:
                label = _("Round {number}").format(number=number) if number else _("Head start")
                canvas.text(label, Box(line.x + 10, line.y, 92, line.h), 17, GOLD, align="left")
            above = number
            face = NOBODYS_FACE if seat is None else self._faces[seat]
            canvas.picture(face, around((line.x + 126, line.centery), 40))
            canvas.text(words, Box(line.x + 156, line.y + 1, line.w - 164, line.h - 2), 18, align="left")
        self._pager.draw(canvas, (room.centerx, room.bottom - 20))
