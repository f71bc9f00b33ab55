"""The Voyage's chart: an island for each water, the ship, the ports' marks, and the tiles of the sea."""

from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

from build.art import bitmaps, buildings
from build.art.land import COUNTRIES, Country, tree
from build.art.props import crystals, galleon
from build.art.svg import (
    Picture,
    Point,
    at,
    between,
    darker,
    disc,
    down,
    form,
    halo,
    lighter,
    line,
    num,
    oval,
    path,
    polar,
    rect,
)

_SEA, _SHALLOWS, _FOAM, _SAND = "#17496e", "#2f86a0", "#d4f2f4", "#ecd49c"
_ALPS, _COAST, _WOODS, _DESERT, _EMBERS = COUNTRIES
_TILE = 160


def _shore(seed: int, grown: float) -> str:
    """A rounded outline about the origin. The same seed gives the same bays at any size."""
    dice = Random(seed)
    corners = list[Point]()
    for step in range(18):
        x, y = polar(0.86 + 0.2 * dice.random(), step * 20)
        corners.append((x * (126 + grown), y * (52 + grown * 0.8)))
    middles = [between(corner, corners[(index + 1) % 18], 0.5) for index, corner in enumerate(corners)]
    curves = (
        f"Q{num(x)} {num(y)} {num(u)} {num(v)}" for (x, y), (u, v) in zip(corners, middles, strict=True)
    )
    return f"M{num(middles[-1][0])} {num(middles[-1][1])}{''.join(curves)}Z"


def _peak(rock: str, cap: str) -> str:
    lit = form("M-44 0L-14-52L-6-47L4-66L44 0Z", rock)
    return lit + path("M4-66L44 0H10L14-30Z", darker(rock, 0.35)) + path("M4-66L15-48L8-51L3-43L-5-49Z", cap)


def _volcano() -> str:
    cone = form("M-58 0Q-24-24-13-62L13-62Q24-24 58 0Z", "#6a4444")
    lava = path("M-13-62H13L15-52L9-44L6-53L0-30L-5-52L-11-46L-15-53Z", "#ff8a30")
    smoke = "".join(disc(x, y, r, "#cbb8bc", 0.75) for x, y, r in ((2, -71, 7), (12, -78, 8), (26, -81, 6)))
    return halo(0, -62, 30, "#ffb050") + smoke + cone + lava


def _gate(land: Country) -> str:
    towers = "".join(at(x, 0, buildings.tower(land, 10, 52)) for x in (-38, 38))
    return line("M-30-34Q0-6 30-34", "#2a2430", 5) + line("M-30-34Q0-6 30-34", "#c8ccd8", 2.4) + towers


def _serpents() -> str:
    neck = "M-52 0C-52-30-24-30-24-8C-24 8-6 4-12-22C-18-48-34-50-24-62"
    one = (
        line(neck, "#0c3028", 12)
        + line(neck, "#58c89c", 9)
        + oval(-17, -64, 11, 6.5, "#58c89c", 1, "#0c3028", 1.5)
    )
    one += disc(-16, -66, 1.8, "#ffe060")
    return one + at(0, 0, one, -1)


def _reef() -> str:
    clusters = ((-34, 0, 1, 1.5), (34, 0, 3, 1.4), (0, 4, 0, 2.5))
    return "".join(at(x, y, crystals(colour), scale) for x, y, colour, scale in clusters)


def _sunrise(land: Country) -> str:
    sun = halo(-30, -34, 52, "#ffd8a0") + disc(-30, -34, 20, "#ffe9a8")
    return sun + at(-34, 0, _peak("#c890a8", "#fff0f0"), 0.6) + at(18, 2, buildings.lighthouse(land), 1.35)


_ISLANDS: dict[str, tuple[Country, str, Callable[[Country], str]]] = {
    "apprentices": (_WOODS, "#7cbc54", lambda land: at(0, 0, buildings.town_hall(land), 0.92)),
    "salamanders": (_DESERT, "#c8703c", lambda _land: _volcano()),
    "merchants": (_WOODS._replace(roof="#8858b8", tree="cypress"), "#a8b45c", buildings.domed_hall),
    "magpies": (_ALPS._replace(tree="palm", leaf="#2f8a68"), "#e4dcc0", lambda _land: _reef()),
    "tollkeepers": (_ALPS, "#8ca088", _gate),
    "larks": (_WOODS._replace(roof="#e070a0", leaf="#e890b8"), "#b4cc74", _sunrise),
    "serpents": (_COAST._replace(leaf="#14503c", roof="#1f8f6c"), "#3c7c5c", lambda _land: _serpents()),
    "crown": (
        _EMBERS._replace(wall="#a8a4b0"),
        "#6c6878",
        lambda land: at(0, 0, buildings.citadel(land), 1.05),
    ),
}


def _island(seed: int, land: Country, ground: str, landmark: Callable[[Country], str]) -> Picture:
    dice = Random(seed)
    body = path(_shore(seed, 16), _SHALLOWS, 0.3) + path(_shore(seed, 8), _SHALLOWS, 0.7)
    body += line(_shore(seed, 3), _FOAM, 1.4, 0.7) + path(_shore(seed, 0), _SAND)
    body += at(0, -2, path(_shore(seed, -8), darker(ground, 0.4)))
    body += at(
        0, -7, path(_shore(seed, -8), down(-50, 40, lighter(ground, 0.2), ground, darker(ground, 0.12)))
    )
    things = [(0.0, -2.0, landmark(land))]
    for side in (-1, 1):
        things.append(
            (side * dice.uniform(62, 76), -24, at(0, 0, _peak(land.rock, _FOAM), dice.uniform(0.45, 0.7)))
        )
        for x, y in ((58, 12), (80, 2)):
            house = buildings.house(land, 9, dice.uniform(13, 19))
            things.append((side * (x + dice.uniform(-4, 4)), y, house))
        for x, y in ((98, -4), (46, -14), (92, -14), (36, 20)):
            things.append(
                (side * (x + dice.uniform(-5, 5)), y, at(0, 0, tree(land), dice.uniform(0.6, 0.85)))
            )
    body += "".join(at(x, y, thing) for x, y, thing in sorted(things, key=lambda thing: thing[1]))
    return Picture(300, 170, at(150, 100, body))


def _pennant() -> str:
    cloth = form("M16 8Q34 2 52 16Q34 20 16 32Z", "#e0403c", 2)
    return line("M15 6V56", "#2e1c12", 6) + line("M15 6V56", "#f4cd68", 3) + cloth


def pictures() -> Iterator[tuple[str, Picture]]:
    for seed, (key, island) in enumerate(_ISLANDS.items()):
        yield f"voyage/{key}", _island(seed, *island)
    yield "voyage/ship", Picture(90, 90, at(45, 78, galleon(_WOODS)))
    yield "voyage/pennant", Picture(60, 60, _pennant())


def write_sea(target: Path) -> None:
    """Four tiles in a row: still water, and three with a wave. Their edges are alike, so any two join."""
    body = rect(-1, -1, 4 * _TILE + 2, _TILE + 2, _SEA)
    for tile, (x, y) in enumerate(((70, 50), (90, 110), (60, 90)), 1):
        crest = line("M-44 0Q-26 4-18-12Q-8 6 10-12Q20 4 40 0", lighter(_SHALLOWS, 0.2), 5, 0.5)
        body += at(tile * _TILE + x, y, crest)
    sheet = bitmaps.render(Picture(4 * _TILE, _TILE, body), (4 * _TILE, _TILE))
    sheet.save(target, optimize=True)
