"""How a person is getting on: their rating, or what their choices cost in each game that they reviewed."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

from game.art.palette import MUTED
from game.bots.coach.wording import decimal
from game.i18n import _, ngettext
from game.screens.common.marks import SEAT_COLOURS, draw_line
from game.screens.family.rating import draw_rating
from game.storage.coaching import Coaching
from game.storage.entries import Entry
from game.storage.family import Family
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around
from game.ui.stage import Stage
from game.ui.widgets import chooser

_MOST_GAMES = 40
_RECENT = 5
_GRID = 0.25


class Trends:
    """Classic and the Guild have a line each, since a point is not as easily lost in one as in the other."""

    def __init__(self, stage: Stage, person: int) -> None:
        self._stage = stage
        self._person = person
        self._shown = "rating"

    def draw(self, canvas: Canvas, room: Box, ratings: Sequence[float], entries: Sequence[Entry]) -> None:
        options = [("rating", _("Rating")), ("costs", _("Cost of a turn"))]
        tabs = Box(room.x, room.y, room.w - 104, 44)
        chooser(canvas, "trend", tabs, options, self._shown, partial(setattr, self, "_shown"), 17)
        if self._shown == "rating":
            draw_rating(canvas, room, ratings)
        else:
            _draw_costs(canvas, room, self._costs(entries))

    def describe(self, ratings: Sequence[float], entries: Sequence[Entry]) -> list[str]:
        """The last few values of each curve."""
        curves = {_("Rating"): [str(round(rating)) for rating in ratings[1:]]}
        for title, costs in self._costs(entries).items():
            curves[_("Cost of a turn, {game}").format(game=title)] = [decimal(cost, 2) for cost in costs]
        words = _("{curve}, the latest last: {values}.")
        return [
            words.format(curve=curve, values="; ".join(values[-_RECENT:]))
            for curve, values in curves.items()
            if values
        ]

    def _costs(self, entries: Sequence[Entry]) -> dict[str, list[float]]:
        coaching = self._stage.store(Coaching)
        ids_of = self._stage.store(Family).ids_of
        return {
            title: coaching.costs_of(
                self._person, (each for each in entries if each.has_guild == guild), ids_of
            )
            for title, guild in ((_("Classic"), False), (_("The Guild"), True))
        }


def _draw_costs(canvas: Canvas, room: Box, curves: dict[str, list[float]]) -> None:
    well = Box(room.x, room.y + 50, room.w, room.h - 78)
    canvas.panel("well", well)
    games = sum(map(len, curves.values()))
    if not games:
        words = _("Open the review after a game, and what your choices cost in it is drawn here.")
        canvas.text(words, well.inflate(-48, -24), 19, MUTED)
        return
    caption = ngettext(
        "{count} reviewed game. Less is better.", "{count} reviewed games. Less is better.", games
    )
    canvas.text(caption.format(count=games), Box(room.x, well.bottom + 4, room.w, 26), 16, MUTED)
    plot = Box(well.x + 56, well.y + 62, well.w - 76, well.h - 82)
    highest = max(cost for costs in curves.values() for cost in costs[-_MOST_GAMES:])
    step = _GRID * (1 + highest // (4 * _GRID))
    lines = 1 + int(highest // step)
    for line in range(lines + 1):
        y = plot.bottom - plot.h * line / lines
        canvas.pill(MUTED, Box(plot.x, y - 0.5, plot.w, 1), alpha=0.25, radius=0)
        canvas.text(decimal(line * step, 2), Box(well.x + 4, y - 11, 44, 22), 15, MUTED, align="right")
    for pattern, (title, costs) in enumerate(curves.items()):
        if costs:
            _draw_curve(canvas, plot, pattern, [cost / (lines * step) for cost in costs[-_MOST_GAMES:]])
            key = Box(well.x + 16, well.y + 6 + 22 * pattern, well.w - 24, 22)
            draw_line(
                canvas,
                around((key.x + 18, key.centery), 36, 2),
                SEAT_COLOURS[pattern],
                pattern,
                ((0, 0.5), (1, 0.5)),
            )
            words = _("{game}: lately {cost}").format(game=title, cost=decimal(fmean(costs[-_RECENT:]), 2))
            canvas.text(
                words, Box(key.x + 48, key.y, key.w - 48, key.h), 16, SEAT_COLOURS[pattern], align="left"
            )


def _draw_curve(canvas: Canvas, plot: Box, pattern: int, heights: Sequence[float]) -> None:
    """The latest game is at the right edge."""
    steps = len(heights) - 1
    shares = tuple((place / steps if steps else 1, height) for place, height in enumerate(heights))
    draw_line(canvas, plot, SEAT_COLOURS[pattern], pattern, shares)
    for across, up in shares:
        canvas.pill(SEAT_COLOURS[pattern], around((plot.x + plot.w * across, plot.bottom - plot.h * up), 8))
