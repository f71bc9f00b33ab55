"""Boxes in design units. Every screen is laid out on 1280 by 720, centred in the window and scaled to fit."""

from collections.abc import Sequence

import pygame

Box = pygame.FRect
Point = tuple[float, float]
Size = tuple[int, int]

WIDTH, HEIGHT = 1280, 720


class Viewport:
    """Converts between design units and the window's pixels."""

    def __init__(self, size: Size) -> None:
        self.size = size
        self.unit = min(size[0] / WIDTH, size[1] / HEIGHT)
        self._left = (size[0] - WIDTH * self.unit) / 2
        self._top = (size[1] - HEIGHT * self.unit) / 2

    def pixels(self, box: Box) -> pygame.Rect:
        """The size is rounded apart from the place, so that a moving piece keeps one cached picture."""
        unit = self.unit
        return pygame.Rect(
            round(self._left + box.x * unit),
            round(self._top + box.y * unit),
            max(1, round(box.w * unit)),
            max(1, round(box.h * unit)),
        )

    def point(self, x: float, y: float) -> Point:
        return (x - self._left) / self.unit, (y - self._top) / self.unit


def around(centre: Point, width: float, height: float | None = None) -> Box:
    height = width if height is None else height
    return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)


def inset(box: Box, x: float, y: float | None = None) -> Box:
    return box.inflate(-2 * x, -2 * (x if y is None else y))


def columns(box: Box, count: int, gap: float = 0) -> list[Box]:
    width = (box.w - gap * (count - 1)) / count
    return [Box(box.x + index * (width + gap), box.y, width, box.h) for index in range(count)]


def rows(box: Box, count: int, gap: float = 0) -> list[Box]:
    height = (box.h - gap * (count - 1)) / count
    return [Box(box.x, box.y + index * (height + gap), box.w, height) for index in range(count)]


def centred_row(centre: Point, count: int, width: float, height: float, gap: float) -> list[Box]:
    return columns(around(centre, count * (width + gap) - gap, height), count, gap) if count else []


def grid(box: Box, down: int, across: int, gap: float = 0) -> list[Box]:
    """Its cells in reading order."""
    return [cell for row in rows(box, down, gap) for cell in columns(row, across, gap)]


def spanning(boxes: Sequence[Box]) -> Box:
    return boxes[0].unionall(boxes)


def blend(start: Box, end: Box, share: float) -> Box:
    return Box(*(a + (b - a) * share for a, b in zip(start, end, strict=True)))
