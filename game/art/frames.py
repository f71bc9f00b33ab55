"""Panels, buttons, glows and shadows of any size.

Each is rasterised small, and its middle column is then repeated, and a glow's or a shadow's middle row too.
So a large one costs little more than a small one.
"""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

import pygame

from game.art.palette import Colour
from game.art.raster import Size, blank, css, kept_parts, lay_stretched, paint

MARGIN = 12
"""Design units that `glow` and `shadow` leave on every side of their object."""
RIM = MARGIN + 4
"""Further from its edge than this, a glow is empty."""
END = 32
"""Further than this from its left and right edges, every column of a panel, a mat or a shadow is alike."""
_CORNER = MARGIN + 12


class _Style(NamedTuple):
    top: str
    bottom: str
    trim_top: str
    trim_bottom: str
    trim_width: float = 1.2
    lip: str = ""
    """The colour of a raised button's front edge."""
    scrolls: str = ""
    """The colour of the corner ornaments on a large panel."""


_STYLES = {
    "dark": _Style("#1b2c33", "#0d171c", "#b8934c", "#6b5128", scrolls="#a8843f"),
    "active": _Style("#2b3d3c", "#142224", "#fff0b0", "#e9ad3c", 2.6, scrolls="#f6ca60"),
    "guild": _Style("#3b2260", "#1d1036", "#c7a2f2", "#6d4aa6", 1.4, scrolls="#a583d8"),
    "parchment": _Style("#fcf2d9", "#f0ddb2", "#c99a45", "#8a6026", 2.2, scrolls="#b98c42"),
    "button": _Style("#22696e", "#154a51", "#dcb964", "#97722f", lip="#0a272c"),
    "primary": _Style("#ffe492", "#eaaa38", "#fff6cf", "#c98a24", lip="#80500f"),
    "chosen": _Style("#f3e2b8", "#fffaea", "#e2a634", "#ffd978", 2.6),
    "disabled": _Style("#2a383c", "#2a383c", "#445457", "#445457"),
    "danger": _Style("#a52c36", "#771a26", "#eab877", "#a06a34", lip="#430c14"),
}
STYLES = (*_STYLES, "well")


def panel(style: str, unit: float, size: Size) -> pygame.Surface:
    """A panel or button in one of STYLES; `unit` is the number of pixels in a design unit."""
    if style == "well":
        return _widened(_well, 14, unit, size)
    look = _STYLES[style]
    ornate = bool(look.scrolls) and size[0] >= 260 * unit and size[1] >= 190 * unit
    return _widened(
        lambda width, height: _plate(look, ornate, width, height), 30 if ornate else 14, unit, size
    )


def mat(colour: Colour, lit: bool, unit: float, size: Size) -> pygame.Surface:
    """A seat's leather mat, dyed and piped in its colour. The one whose turn it is is `lit`."""

    def dyed(share: float) -> str:
        red, green, blue = (round(12 + 255 * share * (part / max(colour)) ** 2) for part in colour)
        return css((red, green, blue))

    def leather(width: float, height: float) -> str:
        edge = f'stroke="{css(colour)}" stroke-width="2.6"' if lit else 'stroke="#000" stroke-opacity=".5"'
        return (
            _fade("hide", height, dyed(0.28 if lit else 0.17), dyed(0.15 if lit else 0.09))
            + _box(width, height, 1.3, 12, f'fill="url(#hide)" {edge}')
            + _box(
                width, height, 4.5, 9, f'fill="none" stroke="{css(colour)}" stroke-width=".8" opacity=".3"'
            )
        )

    return _widened(leather, 16, unit, size)


def glow(colour: Colour, round: bool, unit: float, size: Size) -> pygame.Surface:
    """A bright hollow outline with a halo, around an object MARGIN units smaller on every side."""
    if round:
        return _rings(colour, round, unit, size)
    return _grown(_kept_rings(colour, round, unit, _corners(unit, size)), size)


def shadow(unit: float, size: Size) -> pygame.Surface:
    """A soft shadow under an object MARGIN units smaller on every side."""
    return _grown(_layers(unit, _corners(unit, size)), size)


def _corners(unit: float, size: Size) -> Size:
    side = 2 * int(_CORNER * unit) + 1
    return min(side, size[0]), min(side, size[1])


def _rings(colour: Colour, round: bool, unit: float, size: Size) -> pygame.Surface:
    width = size[0] / unit
    height = size[1] / unit
    tint = css(colour)
    core = css(((colour[0] + 255) // 2, (colour[1] + 255) // 2, (colour[2] + 255) // 2))
    radius = min(width, height) / 2 - MARGIN if round else 8

    def ring(outset: float, stroke: str, thickness: float, opacity: float) -> str:
        style = f'fill="none" stroke="{stroke}" stroke-width="{thickness}" opacity="{opacity}"'
        return _box(width, height, MARGIN - outset, radius + outset, style)

    halo = "".join(ring(reach / 2, tint, reach, 0.22 - reach * 0.016) for reach in range(4, 13))
    return paint(halo + ring(1.2, tint, 3.6, 1) + ring(1, core, 1.4, 1), size, unit, unit)


_kept_rings = kept_parts(8)(_rings)


@kept_parts(2)
def _layers(unit: float, size: Size) -> pygame.Surface:
    boxes = (
        _box(size[0] / unit, size[1] / unit, MARGIN - n, 8 + n, f'opacity="{0.1 - n * 0.0105:.3f}"')
        for n in range(-1, 9)
    )
    return paint(f'<g transform="translate(0 3)">{"".join(boxes)}</g>', size, unit, unit)


def light_the_lamp(cloth: pygame.Surface) -> None:
    """Lamp light in the middle and dusk at the edges."""
    light = (
        '<radialGradient id="v" gradientUnits="userSpaceOnUse" cx="80" cy="72" r="116">'
        '<stop offset="0" stop-color="#ffe9a8" stop-opacity=".09"/>'
        '<stop offset=".42" stop-color="#807850" stop-opacity=".04"/>'
        '<stop offset=".62" stop-color="#02080c" stop-opacity=".12"/>'
        '<stop offset="1" stop-color="#02080c" stop-opacity=".5"/></radialGradient>'
        '<rect width="160" height="160" fill="url(#v)"/>'
    )
    lay_stretched(cloth, paint(light, (320, 320), 2, 2), cloth.get_rect())


def _widened(draw: Callable[[float, float], str], cap: float, unit: float, size: Size) -> pygame.Surface:
    """Rasterise `draw(width, height)`, given that only `cap` units at either end vary from left to right."""
    narrow = min(size[0], 2 * int(cap * unit) + 3)
    return _grown(paint(draw(narrow / unit, size[1] / unit), (narrow, size[1]), unit, unit), size)


def _grown(small: pygame.Surface, size: Size) -> pygame.Surface:
    def thirds(has: int, wants: int) -> list[tuple[int, int, int, int]]:
        """Along one side: where each starts and how long it is, before and after."""
        end, more = has // 2, wants - has
        spans = [(0, end, 0, end), (end, 1, end, 1 + more), (end + 1, end, end + 1 + more, end)]
        return spans if more else [(0, has, 0, has)]

    surface = blank(size)
    for (x, w, left, width), (y, h, top, height) in product(*map(thirds, small.size, size)):
        place = surface.subsurface(left, top, width, height)
        pygame.transform.scale(small.subsurface(x, y, w, h), place.size, place)
    return surface


def _box(width: float, height: float, inset: float, radius: float, style: str) -> str:
    inner_width, inner_height = max(0, width - 2 * inset), max(0, height - 2 * inset)
    radius = max(0, min(radius, inner_width / 2, inner_height / 2))
    return (
        f'<rect x="{inset:.2f}" y="{inset:.2f}" width="{inner_width:.2f}" height="{inner_height:.2f}" '
        f'rx="{radius:.2f}" {style}/>'
    )


def _fade(name: str, length: float, top: str, bottom: str, opacities: tuple[float, float] = (1, 1)) -> str:
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{length:.2f}">'
        f'<stop offset="0" stop-color="{top}" stop-opacity="{opacities[0]}"/>'
        f'<stop offset="1" stop-color="{bottom}" stop-opacity="{opacities[1]}"/></linearGradient>'
    )


def _plate(look: _Style, ornate: bool, width: float, height: float) -> str:
    face = height - 3 if look.lip else height
    trim = look.trim_width
    parts = [
        _fade("face", face, look.top, look.bottom),
        _fade("trim", face, look.trim_top, look.trim_bottom),
        _fade("sheen", 12, "#fff", "#fff", (0.3 if look.lip else 0.12, 0)),
        _box(width, height, 0, 10, f'fill="{look.lip}"') if look.lip else "",
        _box(
            width,
            face,
            trim / 2,
            10 - trim / 2,
            f'fill="url(#face)" stroke="url(#trim)" stroke-width="{trim}"',
        ),
        _box(width, face, trim + 0.7, 9.3 - trim, 'fill="none" stroke="url(#sheen)" stroke-width="1.4"'),
    ]
    if ornate:
        line = f'fill="none" stroke="{look.scrolls}" stroke-linecap="round"'
        parts.append(_box(width, height, 5.5, 5, f'{line} stroke-width=".7" opacity=".55"'))
        scroll = (
            f'<path d="M5.5 27C5.5 19 13 20 12.5 15.5C12 13 9 14 10 16M27 5.5C19 5.5 20 13 15.5 12.5'
            f'C13 12 14 9 16 10" {line} stroke-width="1" opacity=".8"/>'
            f'<path d="M7 7L11 8L12 12L8 11Z" fill="{look.scrolls}"/>'
        )
        for x, flip_x in ((0, 1), (width, -1)):
            for y, flip_y in ((0, 1), (height, -1)):
                parts.append(f'<g transform="matrix({flip_x} 0 0 {flip_y} {x:.2f} {y:.2f})">{scroll}</g>')
    return "".join(parts)


def _well(width: float, height: float) -> str:
    return (
        _fade("depth", 9, "#000", "#000", (0.46, 0.27))
        + _fade("rim", height, "#000", "#d8f0dc", (0.4, 0.2))
        + _box(width, height, 0.5, 9, 'fill="url(#depth)" stroke="url(#rim)" stroke-width="1"')
    )
