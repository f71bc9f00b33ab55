"""Clay chips with striped edges, from several angles."""

from collections.abc import Iterator

from build.art.gems import OUTLINES, gem
from build.art.svg import (
    Picture,
    at,
    darker,
    disc,
    lighter,
    line,
    linear,
    mix,
    oval,
    path,
    polar,
    polygon,
    radial,
)

CLAYS = ("#ece8de", "#2464cf", "#1a9d5f", "#c52638", "#5c3a2a", "#efb632")
STRIPES = ("#7f93b3", "#f6efdc", "#f6efdc", "#f6efdc", "#e3cba4", "#fff5cc")
RADIUS = 49


def _face(colour: int, turn: float) -> str:
    clay = CLAYS[colour]
    face = disc(0, 0, RADIUS, linear(-30, -40, 30, 44, lighter(clay, 0.2), clay, darker(clay, 0.12)))
    for stripe in range(6):
        middle = turn + stripe * 60
        corners = ((RADIUS, -9), (RADIUS, 0), (RADIUS, 9), (39.5, 9), (39.5, -9))
        face += path(polygon(polar(reach, middle + angle) for reach, angle in corners), STRIPES[colour])
    inlay = ("#6e85aa", "#3a4c70") if colour == 0 else ("#fffaf0", mix("#eadcbc", clay, 0.2))
    return (
        face
        + disc(0, 0, 35, darker(clay, 0.35))
        + disc(0, 0, 33, radial(0, 4, 36, *inlay), 1, "#e5bd62", 1.8)
        + disc(0, 0, RADIUS - 0.8, "none", 0.7, linear(0, 50, 0, -50, lighter(clay, 0.7), clay), 1.4)
    )


def chip(colour: int, squash: float, thickness: float, turn: float = 30, on_top: bool = True) -> str:
    """A chip whose top face is centred on the origin and `squash` times as high as it is wide."""
    clay = CLAYS[colour]
    depth = RADIUS * squash
    wall = f"M-{RADIUS} 0v{thickness}A{RADIUS} {depth} 0 0 0 {RADIUS} {thickness}V0Z"
    body = path(wall, darker(clay, 0.08))
    for stripe in range(6):
        middle = (turn + stripe * 60) % 360
        if 80 < middle < 280:
            rim = [polar(RADIUS, min(270, max(90, middle + angle))) for angle in (-9, 0, 9)]
            top = [(x, y * squash) for x, y in rim]
            body += path(polygon(top + [(x, y + thickness) for x, y in reversed(top)]), STRIPES[colour])
    roundness = ((0, "#140a14", 0.35), (0.3, "#140a14", 0), (0.6, "#140a14", 0.14), (1, "#140a14", 0.55))
    body += path(wall, linear(-RADIUS, 0, RADIUS, 0, *roundness))
    foot = thickness - 0.5
    body += line(f"M-48.4 {foot}A48.4 {depth} 0 0 0 48.4 {foot}", darker(clay, 0.8), 1.7)
    if not on_top:
        return body
    body += at(0, 0, _face(colour, turn), 1, 0, squash)
    # The gem is flattened less than the chip, so that its shape stays recognisable.
    return body + at(
        0, -2.5 * (1 - squash), gem(colour), 0.54 if squash > 0.8 else 0.47, 0, 0.22 + squash * 0.34
    )


def _empty(colour: int) -> str:
    tint = lighter(CLAYS[colour], 0.5)
    ring = oval(0, 0, 47, 26, "#000000", 0.2) + oval(0, 0, 47, 26, "none", 0.5, tint, 2)
    ghost = path(polygon(OUTLINES[colour]), tint, 0.25) + line(polygon(OUTLINES[colour]), tint, 5, 0.6)
    return ring + at(0, 0, ghost, 0.42, 0, 0.36)


def pictures() -> Iterator[tuple[str, Picture]]:
    for colour in range(6):
        yield f"pieces/chip-{colour}", Picture(100, 100, at(50, 45.5, chip(colour, 0.91, 8.5)))
        yield f"pieces/side-{colour}", Picture(100, 57, at(50, 20, chip(colour, 0.4, 16.8, 15)))
        yield f"pieces/empty-{colour}", Picture(100, 65, at(50, 36, _empty(colour)))
        for index, turn in enumerate((10, 40)):
            stacked = at(50, 28, chip(colour, 0.56, 8.6, turn))
            yield f"pieces/stacked-{colour}-{index}", Picture(100, 65, stacked)
