"""How the places and the things look."""

import math

import pygame

from game.art.pictures import picture
from game.art.raster import blank, cut_corners, load, opaque, paint, stretched
from game.screens.children import pieces
from game.screens.children.animal_home import tower
from game.storage.homes import STICKER
from game.ui.canvas import Canvas
from game.ui.geometry import HEIGHT, WIDTH, Box, Size, Viewport, around

_BORDER = 0.04
TALLNESS: dict[str, tuple[float, ...]] = {
    **dict.fromkeys(("lamp", "lantern", "fir", "campfire", "shell"), (1, 1)),
    "clock": (1,) * 12,
    "sunflower": (1, 1.4, 1.8, 1, 1),
    "sandcastle": (1, 1.32, 1, 1),
    "blocks": tuple(tower.tallness(stacked) for stacked in range(tower.BLOCKS + 1)),
}
"""The toys that have states, with their height in each as a share of their width."""


def view(place: str, size: Size) -> pygame.Surface:
    """Where the window has another shape, the picture's edges run on."""
    screen = Viewport(size).pixels(Box(0, 0, WIDTH, HEIGHT))
    drawing = stretched(f"places/{place}", screen.size)
    surface = opaque(size)  # Only now, since rasterising takes two windows' worth of memory itself.
    for spare, edge in (
        (pygame.Rect(0, 0, size[0], screen.y + 1), (0, 1, screen.w, 1)),
        (pygame.Rect(0, screen.bottom - 1, size[0], screen.y + 2), (0, screen.h - 2, screen.w, 1)),
        (pygame.Rect(0, 0, screen.x + 1, size[1]), (1, 0, 1, screen.h)),
        (pygame.Rect(screen.right - 1, 0, screen.x + 2, size[1]), (screen.w - 2, 0, 1, screen.h)),
    ):
        surface.blit(pygame.transform.scale(drawing.subsurface(edge), spare.size), spare)
    surface.blit(drawing, screen)
    return surface


def glimpse(place: str, size: Size) -> pygame.Surface:
    """The middle of a place, as high as `size`."""
    scale = size[1] / HEIGHT
    body = f'<g transform="translate({(size[0] / scale - WIDTH) / 2:f} 0)">{load(f"places/{place}").body}</g>'
    surface = paint(body, size, scale, scale)
    cut_corners(surface, size[1] * 0.07)
    return surface


def thing(name: str, golden: bool, size: Size) -> pygame.Surface:
    if not name.startswith(STICKER):
        return picture(f"things/{name}", size)
    border = max(1, round(size[0] * _BORDER))
    inner = (max(1, size[0] - 2 * border), max(1, size[1] - 2 * border))
    drawing = picture(f"stickers/{name.removeprefix(STICKER)}", inner)
    shape = drawing.copy()
    surface = blank(size)
    shape.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    shape.fill((255, 206, 64, 255) if golden else "white", special_flags=pygame.BLEND_RGBA_MULT)
    for step in range(16):
        angle = step * math.pi / 8
        surface.blit(shape, (round(border * (1 + math.cos(angle))), round(border * (1 + math.sin(angle)))))
    surface.blit(drawing, (border, border))
    return surface


def tallness(name: str, state: int) -> float:
    heights = TALLNESS.get(name, (1,))
    return heights[state % len(heights)]


def at_home(name: str, state: int, golden: bool, size: Size) -> pygame.Surface:
    """A thing as a child has left it."""
    if name not in TALLNESS:
        return thing(name, golden, size)
    state %= len(TALLNESS[name])
    return tower.blocks(state, size) if name == "blocks" else picture(f"toys/{name}-{state}", size)


def draw_purse(canvas: Canvas, box: Box, gems: int) -> None:
    canvas.picture("animal_home/purse", box)
    pieces.numeral(canvas, min(gems, 99), around((box.centerx, box.y + box.h * 0.66), box.w * 0.46))
