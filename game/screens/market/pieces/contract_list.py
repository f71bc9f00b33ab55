"""Contracts drawn in full, one under another: before the game, at the table and on the result."""

from collections.abc import Sequence

from game.art.palette import CREAM, GOLD, GOOD, WARN
from game.engine.options import Options
from game.i18n import _
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, rows
from game.ui.widgets import disc
from game.voyage.logbook import Logbook
from game.voyage.terms import Contract, Status
from game.voyage.wording import progress_text

STATUS_COLOURS = {Status.OPEN: CREAM, Status.KEPT: GOOD, Status.BROKEN: WARN}
_TALLEST = 124


def draw_medal(canvas: Canvas, box: Box, contract: Contract, status: Status = Status.OPEN) -> None:
    canvas.picture(contract.picture, box, 0.45 if status is Status.BROKEN else 1)
    if status is not Status.OPEN:
        corner = around((box.right - box.w * 0.14, box.bottom - box.h * 0.2), max(18, box.w * 0.38))
        disc(canvas, STATUS_COLOURS[status], "check" if status is Status.KEPT else "close", corner)


def draw_contracts(
    canvas: Canvas,
    box: Box,
    contracts: Sequence[Contract],
    houses: int,
    options: Options,
    log: Logbook | None = None,
) -> None:
    """With a `log`, each also says how it stands."""
    used = Box(box.x, box.y, box.w, min(box.h, _TALLEST * len(contracts)))
    for index, (contract, line) in enumerate(zip(contracts, rows(used, len(contracts), 6), strict=True)):
        standing = log.standings[index] if log else None
        canvas.panel("well", line)
        medal = around((line.x + line.h / 2 + 4, line.centery), line.h - 16)
        draw_medal(canvas, medal, contract, standing.status if standing else Status.OPEN)
        title = Box(medal.right + 16, line.centery - 40, line.right - medal.right - 30, 28)
        sentence = Box(title.x, title.bottom, title.w, 50)
        if standing:
            title.w -= 190
            progress = Box(title.right, title.y, 190, title.h)
            canvas.text(
                progress_text(standing), progress, 18, STATUS_COLOURS[standing.status], "bold", "right"
            )
        canvas.text(_(contract.title), title, 20, GOLD, "bold", "left")
        canvas.text(contract.text(houses, options), sentence, 20, align="left")


def draw_standings(canvas: Canvas, box: Box, log: Logbook) -> None:
    contracts = [standing.contract for standing in log.standings]
    draw_contracts(canvas, box, contracts, log.state.players, log.state.options, log)
