"""Small marks that several parts of the table share."""

from itertools import pairwise

import pygame

from game.art.chips import chip_stack
from game.art.palette import CREAM, GOLD, Colour
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, Size, around

NIGHT: Colour = (12, 20, 24)
SEAT_COLOURS: tuple[Colour, ...] = (GOLD, (96, 176, 255), (226, 104, 116), (244, 250, 246))
"""They differ in lightness or in blueness, so they stay apart for eyes that confuse red and green."""
_SMOOTHING = 2
_DASHES = ((1000, 0), (11, 8), (1, 7), (1000, 0))
"""Drawn and blank lengths: a line is told by its pattern and its thickness, as well as by its colour."""
_RADII = (2.1, 1.9, 2.1, 0.9)


def badge(
    canvas: Canvas, text: str, centre: Point, size: float, ink: Colour = CREAM, paper: Colour = NIGHT
) -> None:
    box = around(centre, size * max(1, 0.45 + 0.42 * len(text)), size)
    canvas.pill(paper, box, alpha=0.92)
    canvas.text(text, box.inflate(2, size * 0.3), size * 0.74, ink, "bold")


def counted_stack(canvas: Canvas, colour: int, count: int, box: Box) -> None:
    size = min(28, box.h * 0.33)
    canvas.art(chip_stack, Box(box.x, box.y - size * 0.3, box.w, box.h - size * 0.6), colour, count)
    number = around((box.centerx, box.bottom - size * 0.45), box.w, size * 1.5)
    canvas.text(str(count or ""), number, size, face="bold")


def score(canvas: Canvas, points: int, box: Box) -> None:
    side = min(box.h * 0.5, 24)
    canvas.picture("star", around((box.right - side / 2, box.centery), side))
    number = Box(box.x, box.y - 6, box.w - side - 2, box.h + 12)
    canvas.text(str(points), number, min(34, box.h * 0.86), GOLD, "bold", "right")


def draw_line(canvas: Canvas, plot: Box, colour: Colour, pattern: int, shares: tuple[Point, ...]) -> None:
    """Through points that are given as shares of the plot's width and height."""
    canvas.art(_line, plot.inflate(8, 8), colour, pattern, shares, canvas.viewport.unit)


def _line(colour: Colour, pattern: int, shares: tuple[Point, ...], unit: float, size: Size) -> pygame.Surface:
    large = pygame.Surface((size[0] * _SMOOTHING, size[1] * _SMOOTHING), pygame.SRCALPHA)
    large.fill((*colour, 0))
    unit = unit * _SMOOTHING
    (drawn, blank) = _DASHES[pattern]
    travelled = 0
    width, height = large.width - 8 * unit, large.height - 8 * unit
    corners = [pygame.Vector2(4 * unit + width * x, 4 * unit + height * (1 - y)) for x, y in shares]
    for start, end in pairwise(corners):
        length = max(1, round(start.distance_to(end)))
        for step in range(length):
            if (travelled + step) / unit % (drawn + blank) <= drawn:
                pygame.draw.circle(large, colour, start.lerp(end, step / length), _RADII[pattern] * unit)
        travelled += length
    return pygame.transform.smoothscale(large, size)
