"""Fitting words into a box: wrap, then shrink, and only then cut."""

from functools import lru_cache
from typing import Any, NamedTuple

import pygame

from game.art.fonts import font
from game.art.palette import Colour
from game.art.typefaces import JOINERS

LINE_HEIGHT = 1.26
SMALLEST = 13.2
"""In design units: 14 pixels at 1366 by 768."""
_ELLIPSIS = "…"
Setting = tuple[str, str, float, float, int, int]
"""The arguments of `fit`."""


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    pixels: int
    cut: bool


@lru_cache(maxsize=1024)
def fit(text: str, face: str, size: float, unit: float, width: int, height: int) -> Fitted:
    """`size` is in design units, and `unit` the pixels in one; `width` and `height` are pixels."""
    text = "".join(letter if letter.isprintable() or letter in "\n" + JOINERS else " " for letter in text)
    smallest = max(1, int(unit * max(SMALLEST, size * 0.55)))
    largest = max(smallest, round(size * unit))
    for pixels in [*range(largest, smallest, -max(1, largest // 14)), smallest]:
        typeface = font(face, pixels)
        room = max(1, int(height / (pixels * LINE_HEIGHT) + 0.1))
        lines = _wrap(text, typeface, width)
        if len(lines) <= room and all(typeface.size(line)[0] <= width for line in lines):
            return Fitted(tuple(lines), pixels, cut=False)
    kept = [*lines[: room - 1], " ".join(lines[room - 1 :])] if len(lines) > room else lines
    return Fitted(tuple(_shortened(line, typeface, width) for line in kept), smallest, cut=True)


def render(colour: Colour, align: str, *setting: Any) -> pygame.Surface:
    fitted = fit(*setting)
    face = setting[1]
    typeface = font(face, fitted.pixels)
    step = round(fitted.pixels * LINE_HEIGHT)
    rows = [typeface.render(line if typeface.size(line)[0] else " ", True, colour) for line in fitted.lines]
    if len(rows) == 1:
        return rows[0]
    width = max(row.width for row in rows)
    height = max(row.height for row in rows)
    surface = pygame.Surface((width, step * (len(rows) - 1) + height), pygame.SRCALPHA)
    for index, row in enumerate(rows):
        surface.blit(row, (aligned(align, width, row.width), index * step + (height - row.height) // 2))
    return surface


def aligned(align: str, room: int, length: int) -> int:
    return 0 if align in ("left", "top") else room - length if align == "right" else (room - length) // 2


def _wrap(text: str, typeface: pygame.font.Font, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line, *words = [paragraph] if typeface.size(paragraph)[0] <= width else paragraph.split(" ")
        for word in words:
            if typeface.size(f"{line} {word}")[0] <= width:
                line = f"{line} {word}"
            else:
                lines.append(line)
                line = word
        lines.append(line)
    return lines


def _shortened(line: str, typeface: pygame.font.Font, width: int) -> str:
    if typeface.size(line)[0] <= width:
        return line
    line = line[: width // 2]  # No letter is narrower than two pixels.
    while line and typeface.size(line + _ELLIPSIS)[0] > width:
        line = line[:-1]
    return line.rstrip() + _ELLIPSIS
