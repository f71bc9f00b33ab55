"""The five cut gems and the gold coin, each about 100 units across and centred on the origin."""

import math
from collections.abc import Iterator

from build.art.svg import (
    Picture,
    Point,
    at,
    between,
    disc,
    gilt,
    glint,
    linear,
    mix,
    path,
    polar,
    polygon,
    star_points,
)

RAMPS = (
    ("#7189ad", "#d3e2f2", "#ffffff"),
    ("#0c2478", "#2673ec", "#b2e2ff"),
    ("#04492f", "#15b56b", "#c2ffd4"),
    ("#7a0a26", "#f0304a", "#ffb9b0"),
    ("#0c080c", "#3a2e32", "#ab9a98"),
    ("#9a5f12", "#f2b935", "#fff6c4"),
)
"""Shadow, body and highlight of each colour."""


def _mirrored(right: list[Point]) -> list[Point]:
    return right + [(-x, y) for x, y in reversed(right) if x]


OUTLINES: tuple[list[Point], ...] = (
    _mirrored([(26, -31), (47, -9), (0, 39)]),
    _mirrored([(0, -47), (14, -26), (29, -1), (34, 19), (23, 39), (0, 47)]),
    _mirrored([(18, -44), (28, -34), (28, 34), (18, 44)]),
    _mirrored([(0, -21), (15, -41), (35, -40), (47, -22), (43, 0), (22, 23), (0, 45)]),
    [polar(47, 30 + 60 * corner) for corner in range(6)],
    [polar(45, 15 * corner) for corner in range(24)],
)


def _tone(colour: int, light: float) -> str:
    """From -1 (shadow) to 1 (highlight)."""
    shadow, body, highlight = RAMPS[colour]
    return mix(body, highlight if light > 0 else shadow, min(1, abs(light)))


def _facing(start: Point, end: Point) -> float:
    """How squarely a clockwise edge faces the lamp at the upper left."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    return (dx * 0.8 - dy * 0.6) / math.hypot(dx, dy)


def _brilliant() -> str:
    crown: list[Point] = [(-47, -9), (-26, -31), (-22, -9), (0, -31), (22, -9), (26, -31), (47, -9)]
    facets = "".join(
        path(polygon(crown[index : index + 3]), _tone(0, light))
        for index, light in enumerate((0.6, -0.05, 1, 0.2, -0.4))
    )
    girdle = (-47, -22, 0, 22, 47)
    for left, right, light in zip(girdle, girdle[1:], (-0.35, 0.7, -0.1, -0.8), strict=False):
        facets += path(polygon([(left, -9), (right, -9), (0, 39)]), _tone(0, light))
    return facets


def _faceted(colour: int) -> str:
    outer = OUTLINES[colour]
    centre = (0, 9) if colour == 1 else (0, -2) if colour == 3 else (0, 0)
    table = [between(centre, corner, 0.54) for corner in outer]
    facets = ""
    for index, start in enumerate(outer):
        after = (index + 1) % len(outer)
        end = outer[after]
        light = _facing(start, outer[after]) * 0.75
        facets += path(polygon([start, end, table[after], table[index]]), _tone(colour, light))
        if colour == 2:
            step = [between(start, table[index], 0.5), between(end, table[after], 0.5)]
            facets += path(polygon([*step, table[after], table[index]]), _tone(colour, light * 0.4 - 0.1))
        elif colour != 4:
            apex = between(table[index], table[after], 0.5)
            facets += path(polygon([start, end, apex]), _tone(colour, light * 0.8 - 0.3))
    facets += path(
        polygon(table), linear(-18, -24, 18, 28, *(_tone(colour, t) for t in (0.5, 0, -0.25, 0.2)))
    )
    return facets + path(polygon(table), "none", 0.55, RAMPS[colour][2], 1.2)


def faceted_star(outer: float) -> str:
    points = star_points(5, outer, outer * 0.48)
    star = path(polygon(points), RAMPS[5][1], 1, "#7a480c", outer * 0.1)
    for start, end in zip(points, [*points[1:], points[0]], strict=True):
        star += path(polygon([(0, 0), start, end]), _tone(5, _facing(start, end) * 0.7 + 0.2))
    return star


def gem(colour: int) -> str:
    if colour == 5:
        coin = disc(0, 0, 45, gilt(-45, 45), 1, "#5e370a", 4)
        coin += disc(0, 0, 36, linear(-20, -30, 20, 30, "#b87a1c", "#f0be48"), 1, "#fff0b0", 1.5)
        return coin + at(0, 1, faceted_star(30))
    outline = polygon(OUTLINES[colour])
    # Onyx needs a pale edge to show on dark panels; the rest need a dark one to show on their own colour.
    edge = "#e3cba4" if colour == 4 else mix(RAMPS[colour][0], "#0a0812", 0.6)
    sparkle = ((-22, -19), (-12, -8), (-17, -25), (-25, -21), (-14, -21))[colour]
    return (
        path(outline, RAMPS[colour][1], 1, edge, 6)
        + (_faceted(colour) if colour else _brilliant())
        + path(outline, "none", 0.5, RAMPS[colour][2], 1.2)
        + glint(*sparkle, 15)
    )


def pictures() -> Iterator[tuple[str, Picture]]:
    for colour in range(6):
        yield f"pieces/gem-{colour}", Picture(100, 100, at(50, 50, gem(colour)))
