"""The chance of winning over a game, as lines that can be tapped."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from game.art.palette import CREAM, MUTED, Colour
from game.screens.common.marks import SEAT_COLOURS, draw_line
from game.screens.market.pieces.move_marks import draw_tag
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, around, inset

_MARGIN = 11
_SNAP = 9  # A finger this near to a pin means the pin.


class WinChart:
    """`chances` has each player's, by the number of moves made. Only these `seats` are drawn.

    A line joins the means of a round's turns, since the chance ticks up and down with whose turn it is.
    """

    def __init__(self, box: Box, chances: Mapping[int, Sequence[float]], seats: Sequence[int], last: int):
        self.box, self._plot = box, inset(box, _MARGIN)
        self._chances, self._seats, self._last = chances, seats, max(1, last)
        self._heights = {seat: _evened(chances, seat) for seat in range(len(chances[min(chances)]))}

    def chance(self, position: int, seat: int) -> float:
        return self._chances[self._charted(position)][seat]

    def _charted(self, position: int) -> int:
        """On cardboard, the line begins only when the first cards have been named."""
        return max((index for index in self._chances if index <= position), default=min(self._chances))

    def position_at(self, point: Point, pins: Sequence[int]) -> int:
        near = [index for index in pins if abs(self._x(index) - point[0]) <= _SNAP]
        return min(near or self._chances, key=lambda index: abs(self._x(index) - point[0]))

    def draw(self, canvas: Canvas, position: int) -> None:
        plot = self._plot
        for share in (0, 0.5, 1):
            canvas.pill(MUTED, Box(plot.x, plot.y + plot.h * share - 0.5, plot.w, 1), alpha=0.3, radius=0)
        for pattern, seat in enumerate(self._seats):
            shares = tuple((index / self._last, height) for index, height in self._heights[seat].items())
            draw_line(canvas, plot, SEAT_COLOURS[seat], pattern, shares)
        canvas.pill(CREAM, around((self._x(position), plot.centery), 2, plot.h + 12), alpha=0.85, radius=0)

    def draw_pin(self, canvas: Canvas, position: int, seat: int, colour: Colour, icon: str) -> None:
        y = self._plot.bottom - self._plot.h * self._heights[seat][self._charted(position)]
        draw_tag(canvas, around((self._x(position), y), 18), "", colour, icon)

    def _x(self, position: int) -> float:
        return self._plot.x + self._plot.w * position / self._last


def _evened(chances: Mapping[int, Sequence[float]], seat: int) -> dict[int, float]:
    values, players = [shares[seat] for shares in chances.values()], len(chances[min(chances)])
    means = [fmean(values[max(0, end - players) : end]) for end in range(1, len(values))]
    return dict(zip(chances, [*means, values[-1]], strict=True))
