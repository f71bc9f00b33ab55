"""Turn SVG into surfaces of an exact size. The other modules of game.art are built on this one."""

import io
from collections.abc import Callable
from functools import lru_cache
from threading import get_ident
from typing import Any, NamedTuple

import pygame

from game.art.palette import Colour
from game.paths import SPRITES

ART = SPRITES / "art"

Size = tuple[int, int]

_STRIP = 128


class Drawing(NamedTuple):
    width: float
    height: float
    corner: float
    """The radius to which corners are cut after rasterising, because nanosvg cannot clip."""
    body: str


def kept_parts(most: int) -> Callable[[Callable[..., pygame.Surface]], Callable[..., pygame.Surface]]:
    """A cache with each thread's surfaces kept apart, since SDL lets only one thread use a surface."""

    def keeping(draw: Callable[..., pygame.Surface]) -> Callable[..., pygame.Surface]:
        @lru_cache(maxsize=2 * most)
        def kept(_thread: int, *arguments: Any) -> pygame.Surface:
            return draw(*arguments)

        return lambda *arguments: kept(get_ident(), *arguments)

    return keeping


@lru_cache(maxsize=64)
def load(name: str) -> Drawing:
    """Read a file of build/art/make.py, whose first line is the whole <svg> tag."""
    head, _, rest = (ART / f"{name}.svg").read_text(encoding="utf-8").partition("\n")
    width, height, corner = (
        float(head.partition(f' {key}="')[2].partition('"')[0]) for key in ("width", "height", "data-corner")
    )
    return Drawing(width, height, corner, rest.rpartition("</svg>")[0])


def blank(size: Size) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA)


def opaque(size: Size) -> pygame.Surface:
    """With no alpha channel. `convert()` would give it the window's, which on macOS has one."""
    return pygame.Surface(size, 0, 32, (0xFF0000, 0xFF00, 0xFF, 0))


def paint(body: str, size: Size, scale_x: float = 1.0, scale_y: float = 1.0) -> pygame.Surface:
    """Rasterise SVG elements, scaled about the top left corner."""
    surface = blank(size)
    if min(size) > 0:
        source = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
            f'<g transform="scale({scale_x:f} {scale_y:f})">{body}</g></svg>'
        )
        # The loader's byte order is not the display's; one copy now makes every later blit fast.
        loaded = pygame.image.load_sized_svg(io.BytesIO(source.encode()), size)
        loaded.set_alpha(None)
        surface.blit(loaded, (0, 0))
    return surface


def stretched(name: str, size: Size) -> pygame.Surface:
    """The drawing filling `size`, whatever its own proportions."""
    drawing = load(name)
    scale_x, scale_y = size[0] / drawing.width, size[1] / drawing.height
    surface = paint(drawing.body, size, scale_x, scale_y)
    if drawing.corner:
        cut_corners(surface, drawing.corner * min(scale_x, scale_y))
    return surface


def fitted(name: str, size: Size, draw: Callable[[str, Size], pygame.Surface] = stretched) -> pygame.Surface:
    """The drawing in its own proportions, as large as fits, centred in `size`."""
    drawing = load(name)
    scale = min(size[0] / drawing.width, size[1] / drawing.height)
    inner = draw(name, (round(drawing.width * scale), round(drawing.height * scale)))
    if inner.size == tuple(size):
        return inner
    surface = blank(size)
    surface.blit(inner, ((size[0] - inner.width) // 2, (size[1] - inner.height) // 2))
    return surface


def lay_stretched(surface: pygame.Surface, small: pygame.Surface, place: pygame.Rect) -> None:
    """Blit a picture smoothly stretched over `place`, a strip at a time: whole, it would take much memory."""
    wide = pygame.transform.smoothscale(small, (place.w, small.height))
    for x in range(0, place.w, _STRIP):
        strip = wide.subsurface(x, 0, min(_STRIP, place.w - x), wide.height)
        surface.blit(pygame.transform.smoothscale(strip, (strip.width, place.h)), (place.x + x, place.y))


def cut_corners(surface: pygame.Surface, radius: float) -> None:
    reach = min(round(radius), surface.width // 2, surface.height // 2)
    mask = _disc_mask(reach)
    for mask_x, x in ((0, 0), (reach, surface.width - reach)):
        for mask_y, y in ((0, 0), (reach, surface.height - reach)):
            surface.blit(mask, (x, y), (mask_x, mask_y, reach, reach), pygame.BLEND_RGBA_MIN)


@kept_parts(24)
def _disc_mask(radius: int) -> pygame.Surface:
    mask = paint(f'<circle cx="{radius}" cy="{radius}" r="{radius}" fill="#fff"/>', (2 * radius, 2 * radius))
    mask.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return mask


def css(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
