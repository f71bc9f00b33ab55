"""The three card backs: a pick and hammer on green, a ship on yellow, a domed hall on blue."""

from collections.abc import Iterator

from build.art.cards import border
from build.art.svg import (
    Picture,
    at,
    both,
    darker,
    disc,
    gilt,
    glint,
    lighter,
    line,
    path,
    polygon,
    radial,
    rect,
    scallops,
    star_points,
)

GROUNDS = {1: "#1f8447", 2: "#eab127", 3: "#1f55b4"}
FIELDS = {1: "#0c3d26", 2: "#6b3a0c", 3: "#0e2260"}
_GOLD = "#f8dc8a"


def _emblem(tier: int) -> str:
    gold = gilt(-22, 24)
    if tier == 1:
        pick = rect(-1.7, -18, 3.4, 38, gold, 1.5) + path(
            "M-16-10Q0-25 16-10Q0-17-16-10Z", _GOLD, 1, _GOLD, 1.4
        )
        hammer = rect(-1.7, -14, 3.4, 34, gold, 1.5) + rect(-8, -19, 16, 8, _GOLD, 1.5)
        return at(0, 1, hammer, 1, -42) + at(0, 1, pick, 1, 42) + glint(0, 16, 4, _GOLD)
    if tier == 2:
        sails = "M1-19Q16-10 14 4H1ZM-2-15Q-13-6-14 4H-2Q-5-5-2-15Z"
        hull = "M-19 5L-14 8H14L19 4Q16 16 9 16H-9Q-16 15-19 5Z"
        return (
            path(sails, "#fff3cf")
            + path(hull, gold)
            + line("M0-21V8M-9 19q3 2 6 0q3 2 6 0q3 2 6 0", _GOLD, 1.3)
        )
    columns = "".join(rect(x - 1.5, 1, 3, 12, _GOLD) for x in (-12, -6, 0, 6, 12))
    dome = path("M-11-5C-11-14-4-16-1.5-17V-22H1.5V-17C4-16 11-14 11-5Z", gold)
    return dome + rect(-16, -3.6, 32, 3.4, _GOLD) + columns + rect(-16, 14, 32, 3, gold)


def _rank(tier: int) -> str:
    """A plaque with the tier in Roman numerals."""
    plaque = rect(-23, -12, 46, 24, FIELDS[tier], 6, 1, gilt(-12, 12), 1.8)
    stroke = "M-4.2-8h8.4v1.8l-2 .8V5.4l2 .8V8h-8.4V6.2l2-.8V-5.4l-2-.8Z"
    return plaque + "".join(
        at((mark - (tier - 1) / 2) * 10.5, 0, path(stroke, "#fff3cf")) for mark in range(tier)
    )


def _ground(tier: int, width: float, height: float) -> str:
    base = GROUNDS[tier]
    light = radial(
        width / 2, height * 0.42, max(width, height) * 0.66, lighter(base, 0.15), base, darker(base, 0.35)
    )
    lattice = "".join(
        f"M{x} 0l{height} {height}M{x} {height}l{height} -{height}" for x in range(-156, 112, 14)
    )
    return rect(0, 0, width, height, light) + line(lattice, FIELDS[tier], 0.6, 0.28)


def _medallion(tier: int) -> str:
    return (
        path(scallops(29, 20, 4.5), gilt(-32, 32), 1, FIELDS[tier], 0.8)
        + disc(0, 0, 27, radial(0, -8, 36, lighter(FIELDS[tier], 0.12), FIELDS[tier]))
        + at(0, 0, _emblem(tier))
    )


def back(tier: int) -> str:
    ornament = FIELDS[2] if tier == 2 else _GOLD
    curl = line("M-46 44C-46 56-36 54-36 61C-36 66-42 65-41 61M-22 68C-32 68-30 58-37 57", ornament, 1.2)
    curl += path("M-46 68l2-6l4 4Z", ornament)
    leaves = line("M0-57C8-57 10-66 17-64C21-62 18-57 15-60", ornament, 1.2)
    trim = both(curl + leaves) + at(0, 0, both(curl), 1, 180) + glint(0, -62, 6, ornament)
    return (
        _ground(tier, 108, 152)
        + at(54, 66, path(polygon(star_points(16, 45, 29)), lighter(GROUNDS[tier], 0.6), 0.4))
        + rect(6, 6, 96, 140, "none", 4, 0.9, ornament, 0.9)
        + at(54, 76, trim)
        + at(54, 66, _medallion(tier), 1.08)
        + at(54, 122, _rank(tier), 1.08)
        + border(108, 152, 8)
    )


def plain_back(tier: int) -> str:
    """For small sizes, and for pictures that cannot cut its corners."""
    base = GROUNDS[tier]
    ground = rect(0, 0, 108, 152, radial(54, 60, 100, lighter(base, 0.15), base, darker(base, 0.3)), 10)
    return (
        ground
        + at(
            54,
            52,
            _emblem(tier) if tier != 2 else disc(0, 0, 25, FIELDS[2]) + at(0, 0, _emblem(2), 0.95),
            1.6,
        )
        + at(54, 120, _rank(tier), 1.75)
        + border(108, 152, 10, 3.4)
    )


def pictures() -> Iterator[tuple[str, Picture]]:
    for tier in GROUNDS:
        yield f"pieces/back-{tier}", Picture(108, 152, back(tier), 8)
        yield f"pieces/back-small-{tier}", Picture(108, 152, plain_back(tier), 10)
