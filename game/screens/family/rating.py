"""A rating over the games played, with the bots' own as lines to climb past."""

from collections.abc import Sequence

from game.art.palette import GOLD, MUTED
from game.bots.personas import PERSONAS
from game.i18n import _, ngettext
from game.screens.common.marks import draw_line
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around

_MOST_POINTS = 80
_FACE = 26


def draw_rating(canvas: Canvas, room: Box, ratings: Sequence[float]) -> None:
    """The room's top left is left free for a title."""
    games = len(ratings) - 1
    well = Box(room.x, room.y + 50, room.w, room.h - 78)
    canvas.panel("well", well)
    if not games:
        words = _("Finish a game of Classic against a bot, without undo or hints, to get a rating.")
        canvas.text(words, well.inflate(-48, -24), 19, MUTED)
        return
    canvas.text(
        str(round(ratings[-1])), Box(room.right - 110, room.y, 110, 44), 34, face="bold", align="right"
    )
    caption = ngettext("After {count} game against bots", "After {count} games against bots", games)
    canvas.text(caption.format(count=games), Box(room.x, well.bottom + 4, room.w, 26), 16, MUTED)
    plot = Box(well.x + 16, well.y + 22, well.w - 104, well.h - 44)
    low, high = _range(ratings)

    def height(rating: float) -> float:
        return plot.bottom - plot.h * (rating - low) / (high - low)

    above = -1000.0
    for bot in sorted(PERSONAS.values(), key=lambda bot: -bot.rating):
        y = height(bot.rating)
        if low <= bot.rating <= high and y - above >= _FACE - 6:
            above = y
            canvas.pill(MUTED, Box(plot.x, y - 0.5, plot.w, 1), alpha=0.35, radius=0)
            canvas.picture(f"avatars/{bot.avatar}", around((plot.right + 22, y), _FACE))
            canvas.text(str(bot.rating), Box(plot.right + 38, y - 11, 46, 22), 15, MUTED, align="left")
    steps = min(games, _MOST_POINTS)
    shares = ((n / steps, (ratings[n * games // steps] - low) / (high - low)) for n in range(steps + 1))
    draw_line(canvas, plot, GOLD, 0, tuple(shares))
    canvas.pill(GOLD, around((plot.right, height(ratings[-1])), 10))


def _range(ratings: Sequence[float]) -> tuple[float, float]:
    """All the ratings, and the nearest bot on either side."""
    low = min(ratings)
    high = max(ratings)
    bots = [bot.rating for bot in PERSONAS.values()]
    return (
        max((bot for bot in bots if bot < low), default=low - 20),
        min((bot for bot in bots if bot > high), default=high + 20),
    )
