"""Where the five building blocks lie, for each height of the tower."""

import pygame

from game.art.pictures import picture
from game.art.raster import blank
from game.ui.geometry import Box, Size

BLOCKS = 5
# In shares of the toy's width: the left edge, and the height of the underside above the ground.
_SIDE, _LOOSE_SIDE = 0.36, 0.3
_HEAP = ((0.17, 0.3), (0.52, 0.3), (0.35, 0), (0.02, 0), (0.68, 0))
_BESIDE_THE_TOWER = ((0.01, 0.3), (0.01, 0.3), (0.69, 0.3), (0.01, 0), (0.69, 0))


def tallness(stacked: int) -> float:
    return max(1, stacked * _SIDE + 0.04)


def block_boxes(toy: Box, stacked: int) -> list[Box]:
    """From the block with one dot, which is the tower's lowest."""
    loose = _BESIDE_THE_TOWER if stacked else _HEAP
    boxes = []
    for index in range(BLOCKS):
        left, above = ((1 - _SIDE) / 2, index * _SIDE) if index < stacked else loose[index]
        side = toy.w * (_SIDE if index < stacked else _LOOSE_SIDE)
        boxes.append(Box(toy.x + left * toy.w, toy.bottom - (above + 0.03) * toy.w - side, side, side))
    return boxes


def blocks(stacked: int, size: Size) -> pygame.Surface:
    surface = blank(size)
    for number, box in enumerate(block_boxes(Box((0, 0), size), stacked), 1):
        side = max(1, round(box.w))
        surface.blit(picture(f"toys/block-{number}", (side, side)), box)
    return surface
