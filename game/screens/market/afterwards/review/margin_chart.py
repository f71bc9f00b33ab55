"""One player's margin over a game, with each large drop marked as a choice or as luck."""

from itertools import pairwise
from math import ceil, floor

import pygame

from game.art.palette import CREAM, GOLD, GOOD, MUTED, WARN
from game.bots.coach.findings import ChartPoint, Review
from game.bots.coach.wording import NOTICEABLE
from game.screens.common.marks import draw_line
from game.screens.market.afterwards.review.marks import BETTER, MISTAKEN, UNLUCKY, Look
from game.screens.market.pieces.move_marks import draw_tag
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, Size, around

_LEAST_SPAN = 3  # Points either side of level, so that a close game looks close.
_SNAP = 16  # A finger this near to a mark means the mark.
_SHADE = 46


def marked_points(found: Review, seat: int) -> list[ChartPoint]:
    """The large drops, and the turns on which the seat's side has a lesson."""
    taught = {lesson.index for lesson in found.lessons if lesson.start.has_guild or lesson.seat == seat}
    drops = found.drops(seat)
    return [point for point in found.chart if point in drops or point.index in taught]


def look_of(found: Review, point: ChartPoint, seat: int) -> Look:
    lesson = found.lesson_at(point.index)
    if lesson is not None and (lesson.start.has_guild or lesson.seat == seat):
        return BETTER if lesson.praises else MISTAKEN
    return UNLUCKY if point.luck[seat] < point.choice[seat] else MISTAKEN


class MarginChart:
    """Each step is drawn in two halves: what the choice did, and then what the cards did."""

    def __init__(self, found: Review, seat: int, plot: Box) -> None:
        self._found = found
        self._seat = seat
        self._plot = plot
        self._places = {point.index: place for place, point in enumerate(found.chart)}
        self._heights = [found.chart[0].margins[seat]]
        for point, after in pairwise(found.chart):
            chosen = point.margins[seat] + point.choice[seat]
            luck_showed = abs(point.luck[seat]) >= NOTICEABLE
            self._heights += [chosen if luck_showed else (point.margins[seat] + after.margins[seat]) / 2]
            self._heights += [after.margins[seat]]
        self._low = min(-_LEAST_SPAN, floor(min(self._heights)))
        self._high = max(_LEAST_SPAN, ceil(max(self._heights)))

    def point_at(self, finger: Point) -> ChartPoint:
        def distance(point: ChartPoint) -> float:
            return abs(self._at(2 * self._places[point.index] + 1)[0] - finger[0])

        near = [point for point in marked_points(self._found, self._seat) if distance(point) <= _SNAP]
        return min(near or self._found.chart, key=distance)

    def draw(self, canvas: Canvas, current: ChartPoint | None, mark_size: float) -> None:
        plot = self._plot
        shares = tuple(map(self._share, range(len(self._heights))))
        canvas.art(_shading, plot, shares, -self._low / (self._high - self._low))
        canvas.pill(CREAM, Box(plot.x, self._y(0) - 0.75, plot.w, 1.5), alpha=0.55, radius=0)
        if current is not None:
            left, right = (self._at(2 * self._places[current.index] + step)[0] for step in (0, 2))
            band = around(((left + right) / 2, plot.centery), max(4, right - left), plot.h + 12)
            canvas.pill(CREAM, band, alpha=0.22, radius=3)
        draw_line(canvas, plot, GOLD, 0, shares)
        for point in marked_points(self._found, self._seat):
            self._draw_mark(canvas, point, mark_size)

    def draw_scales(self, canvas: Canvas) -> None:
        """Points to the left of the plot, and rounds under it."""
        plot = self._plot
        step = 2 if self._high - self._low <= 12 else 5 * ceil((self._high - self._low) / 30)
        for points in range(ceil(self._low / step) * step, self._high + 1, step):
            y = self._y(points)
            canvas.pill(MUTED, Box(plot.x, y - 0.5, plot.w, 1), alpha=0.16, radius=0)
            label = f"{points:+}".replace("-", "−") if points else "0"
            canvas.text(label, Box(plot.x - 48, y - 10, 40, 20), 15, MUTED, align="right")
        firsts = {point.round: place for place, point in reversed(list(enumerate(self._found.chart)))}
        every = 5 * ceil(len(firsts) / 100)
        for number, place in firsts.items():
            if number % every == 0:
                canvas.text(
                    str(number), around((self._at(2 * place)[0], plot.bottom + 16), 48, 20), 15, MUTED
                )

    def _draw_mark(self, canvas: Canvas, point: ChartPoint, size: float) -> None:
        look = look_of(self._found, point, self._seat)
        first = 2 * self._places[point.index]
        start, middle, end = (self._at(first + step) for step in range(3))
        by_luck = abs(point.luck[self._seat]) >= NOTICEABLE
        halves = ((MISTAKEN, start, middle), (UNLUCKY if by_luck else MISTAKEN, middle, end))
        for (colour, _icon), (left, top), (right, bottom) in halves:
            if bottom - top > 1 and look is not BETTER:
                draw_line(canvas, Box(left, top, right - left, bottom - top), colour, 0, ((0, 1), (1, 0)))
        peak = min(start[1], middle[1]) - size * 0.7
        draw_tag(canvas, around((middle[0], max(self._plot.y, peak)), size), "", *look)

    def _share(self, step: int) -> Point:
        step = min(step, len(self._heights) - 1)
        return step / max(1, len(self._heights) - 1), (self._heights[step] - self._low) / (
            self._high - self._low
        )

    def _at(self, step: int) -> Point:
        across, up = self._share(step)
        return self._plot.x + self._plot.w * across, self._plot.bottom - self._plot.h * up

    def _y(self, points: float) -> float:
        return self._plot.bottom - self._plot.h * (points - self._low) / (self._high - self._low)


def _shading(shares: tuple[Point, ...], level: float, size: Size) -> pygame.Surface:
    """Between the line and level: one colour while the player leads, and another while they trail."""
    width, height = size
    zero = round(height * (1 - level))
    outline = [(0, zero), *((width * x, height * (1 - y)) for x, y in shares), (width, zero)]
    surface = pygame.Surface(size, pygame.SRCALPHA)
    for colour, part in ((GOOD, (0, 0, width, zero)), (WARN, (0, zero, width, height - zero))):
        surface.set_clip(part)
        pygame.draw.polygon(surface, (*colour, _SHADE), outline)
    return surface
