"""The counter of the stall: the mat with its ten-frames, the child's piles, and the dishes."""

from collections.abc import Sequence

import pygame

from game.art.chips import chip, chip_stack
from game.art.palette import CREAM, GOLD, INK
from game.art.pictures import picture
from game.learning.paying import FRAME, Price
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Size, around, centred_row, inset, spanning

BELL = Box(1120, 370, 130, 130)
_MIDDLE = (620, 432)
_CELL = 84
_DISH = (170, 132)
_CLOTH, _LINES = (24, 104, 100), (120, 190, 176)
_PATTERNS = {
    1: ((0, 0),),
    2: ((-1, 0), (1, 0)),
    3: ((0, -1), (-1, 0.8), (1, 0.8)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1.45, -1.2), (1.45, -1.2), (0, 0), (-1.45, 1.2), (1.45, 1.2)),
}


def _frames(price: Price) -> list[Box]:
    return centred_row(_MIDDLE, price.room // FRAME, 5 * _CELL, 2 * _CELL, 24)


def mat_box(price: Price) -> Box:
    return spanning(_frames(price)).inflate(28, 24)


def cell(price: Price, index: int) -> Box:
    frame = _frames(price)[index // FRAME]
    return inset(Box(frame.x + index % 5 * _CELL, frame.y + index % FRAME // 5 * _CELL, _CELL, _CELL), 6)


def pile_boxes(price: Price) -> dict[int, Box]:
    gems = [gem for gem, count in enumerate(price.piles) if count]
    return dict(zip(gems, centred_row((_MIDDLE[0], 612), len(gems), 124, 128, 22), strict=True))


def top_chip(pile: Box) -> Box:
    return around(pile.center, _CELL - 12)


def dish_boxes(price: Price) -> list[Box]:
    return centred_row((_MIDDLE[0], 612), len(price.dishes), *_DISH, 50)


def on_dish(dish: Box, count: int, spread: float = 25, side: float = 45) -> list[Box]:
    """In the patterns of dice, which are seen at a glance."""
    return [around((dish.centerx + x * spread, dish.centery + y * spread), side) for x, y in _PATTERNS[count]]


def draw_mat(canvas: Canvas, price: Price, gems: Sequence[int | None], rings: bool) -> None:
    """A gem that is None is still on its way. The `rings` show how many are wanted."""
    box = mat_box(price)
    canvas.shadow(box)
    canvas.pill(GOLD, box, radius=20)
    canvas.pill(_CLOTH, inset(box, 4), radius=17)
    for index in range(price.room):
        place = cell(price, index)
        if price.skill not in ("pay-5", "glance"):
            canvas.pill(_LINES, place.inflate(8, 8), alpha=0.28, radius=10)
        if rings and index < price.amount:
            canvas.pill(CREAM, place)
            canvas.pill(_CLOTH, inset(place, 5))
        if index < len(gems) and gems[index] is not None:
            canvas.art(chip, place, gems[index])


def draw_pile(canvas: Canvas, gem: int, count: int, box: Box) -> None:
    canvas.pill(INK, box, alpha=0.25, radius=16)
    canvas.art(chip_stack, inset(box, 8, 4), gem, min(count, 10))


def dish(gems: tuple[int, ...], size: Size) -> pygame.Surface:
    surface = picture("animal_home/dish", size)
    unit = size[0] / _DISH[0]
    for gem, place in zip(gems, on_dish(Box((0, 0), size), len(gems), 25 * unit, 45 * unit), strict=True):
        surface.blit(chip(gem, (round(place.w), round(place.h))), place)
    return surface
