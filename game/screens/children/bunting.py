"""The table dressed for a party: a sunburst behind the winner, and strings of flags."""

import math

import pygame

from game.art.raster import lay_stretched, paint
from game.ui.geometry import HEIGHT, WIDTH, Size, Viewport
from game.ui.layout import table_top

_FLAGS = ("#f2545b", "#ffd25a", "#4fc3f7", "#6fdc8c", "#c79bff", "#ff9f5a")
_RAYS = 18
_SUN = (640, 310)


def party_table(map_name: str, size: Size) -> pygame.Surface:
    surface = table_top(map_name, size)
    viewport = Viewport(size)
    screen = viewport.pixels(pygame.FRect(0, 0, WIDTH, HEIGHT))
    # Soft light loses nothing by being drawn small, and is several times quicker.
    light = paint(_sunburst(), (WIDTH // 2, HEIGHT // 2), 0.5, 0.5)
    lay_stretched(surface, light, screen)
    flags = _string(20, 640, 0) + _string(640, 1260, 3)
    surface.blit(paint(flags, (screen.w, screen.h // 3), viewport.unit, viewport.unit), screen)
    return surface


def _sunburst() -> str:
    def rim(step: float) -> str:
        angle = 2 * math.pi * step / _RAYS
        return f"{_SUN[0] + 640 * math.cos(angle):.0f} {_SUN[1] + 640 * math.sin(angle):.0f}"

    rays = "".join(f"M{_SUN[0]} {_SUN[1]}L{rim(ray)}L{rim(ray + 0.5)}Z" for ray in range(_RAYS))
    return (
        f'<radialGradient id="sun" gradientUnits="userSpaceOnUse" cx="{_SUN[0]}" cy="{_SUN[1]}" r="420">'
        '<stop offset="0" stop-color="#fff3b8" stop-opacity=".85"/>'
        '<stop offset=".4" stop-color="#ffd86b" stop-opacity=".32"/>'
        '<stop offset="1" stop-color="#ffd86b" stop-opacity="0"/></radialGradient>'
        f'<path d="{rays}" fill="url(#sun)"/>'
        f'<circle cx="{_SUN[0]}" cy="{_SUN[1]}" r="420" fill="url(#sun)" opacity=".7"/>'
    )


def _string(left: float, right: float, first_colour: int) -> str:
    def at(share: float) -> tuple[float, float]:
        return left + (right - left) * share, 76 + 220 * share * (1 - share)

    count = 10
    parts = []
    for flag in range(count):
        (x1, y1), (x2, y2) = at((flag + 0.1) / count), at((flag + 0.9) / count)
        tip = ((x1 + x2) / 2 - (y2 - y1) * 0.6, (y1 + y2) / 2 + 58)
        colour = _FLAGS[(first_colour + flag) % len(_FLAGS)]
        fold = f"{(x1 + x2) / 2:.1f} {(y1 + y2) / 2:.1f}"
        end = f"L{x2:.1f} {y2:.1f}L{tip[0]:.1f} {tip[1]:.1f}Z"
        parts.append(f'<path d="M{x1:.1f} {y1:.1f}{end}" fill="{colour}"/>')
        parts.append(f'<path d="M{fold}{end}" opacity=".12"/>')
    cord = f"M{left} 76Q{(left + right) / 2} 186 {right} 76"
    return "".join(parts) + f'<path d="{cord}" fill="none" stroke="#fff0c8" stroke-width="3"/>'
