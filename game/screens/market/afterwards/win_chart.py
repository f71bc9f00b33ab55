"""The chance of winning over a game, as lines that can be tapped."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from statistics import fmean

import pygame

from game.art.palette import CREAM, MUTED, Colour
from game.screens.market.pieces.move_marks import draw_tag
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, Size, around, inset

_SMOOTHING = 3
_MARGIN = 11
_SNAP = 9  # A finger this near to a pin means the pin.

_Line = tuple[Colour, tuple[Point, ...]]


class WinChart:
    """`chances` has each player's, by the number of moves made. Only the seats in `colours` are drawn.

    A line joins the means of a round's turns, since the chance ticks up and down with whose turn it is.
    """

    def __init__(
        self, box: Box, chances: Mapping[int, Sequence[float]], colours: Mapping[int, Colour], last: int
    ):
        self.box, self._plot = box, inset(box, _MARGIN)
        self._chances, self._last = chances, max(1, last)
        self._heights = {seat: _evened(chances, seat) for seat in range(len(chances[min(chances)]))}
        self._lines = tuple(
            (colour, tuple((index / self._last, height) for index, height in self._heights[seat].items()))
            for seat, colour in colours.items()
        )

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
        canvas.art(_lines, self.box, self._lines, canvas.viewport.unit)
        canvas.pill(CREAM, around((self._x(position), plot.centery), 2, plot.h + 12), alpha=0.85, radius=0)

    def draw_pin(self, canvas: Canvas, position: int, seat: int, colour: Colour, icon: str) -> None:
        centre = (
            self._x(position),
            self._plot.bottom - self._plot.h * self._heights[seat][self._charted(position)],
        )
        draw_tag(canvas, around(centre, 18), "", colour, icon)

    def _x(self, position: int) -> float:
        return self._plot.x + self._plot.w * position / self._last


def _evened(chances: Mapping[int, Sequence[float]], seat: int) -> dict[int, float]:
    values, players = [shares[seat] for shares in chances.values()], len(chances[min(chances)])
    means = [fmean(values[max(0, end - players) : end]) for end in range(1, len(values))]
    return dict(zip(chances, [*means, values[-1]], strict=True))


def _lines(lines: tuple[_Line, ...], unit: float, size: Size) -> pygame.Surface:
    large = pygame.Surface((size[0] * _SMOOTHING, size[1] * _SMOOTHING), pygame.SRCALPHA)
    large.fill((*lines[0][0], 0))
    margin, radius = _MARGIN * unit * _SMOOTHING, 1.2 * unit * _SMOOTHING
    width, height = large.width - 2 * margin, large.height - 2 * margin
    for colour, points in lines:
        corners = [pygame.Vector2(margin + width * x, margin + height * (1 - y)) for x, y in points]
        if len(lines) == 1:
            floor = [(corners[-1].x, margin + height), (corners[0].x, margin + height)]
            pygame.draw.polygon(large, (*colour, 56), [*corners, *floor])
        for start, end in pairwise(corners):
            side = (end - start).normalize().rotate(90) * radius
            pygame.draw.polygon(large, colour, [start + side, end + side, end - side, start - side])
            pygame.draw.circle(large, colour, end, radius)
    return pygame.transform.smoothscale(large, size)
