"""The pieces of Classic's modules: city tiles, the trading posts' signs, shields and towers."""

from collections.abc import Iterator
from random import Random

from build.art import buildings, props
from build.art.cards import LACQUER, border
from build.art.gems import gem
from build.art.land import COUNTRIES, hill, mountains, sky, water
from build.art.sitters import NOBLES
from build.art.svg import (
    Picture,
    at,
    darker,
    disc,
    down,
    form,
    gilt,
    lighter,
    line,
    linear,
    oval,
    path,
    polygon,
    rect,
    star_points,
    symmetric,
)
from game.engine.box import CITIES, GOLD
from game.screens.common.marks import SEAT_COLOURS

_LANDMARKS = (buildings.domed_hall, buildings.palazzo, buildings.citadel, buildings.town_hall)
_SHIELD = symmetric("M0 3Q10 7 21 5Q23 27 18 35Q12 45 0 49")
_EDGE = "#3a2410"


def _town(city_id: int) -> str:
    """The two faces of a tile show one town, in two lights."""
    tile = CITIES[city_id].tile
    land = COUNTRIES[city_id % len(COUNTRIES)]
    dice = Random(tile)
    by_the_sea = tile % 2
    view = sky(land, dice, 112) + (
        at(0, 118, buildings.skyline(land, dice, 108, 0.4), 1.3)
        if by_the_sea
        else mountains(land, dice, 118, 50)
    )
    view += water(land, dice, 124) if by_the_sea else hill(land, 124, 122, land.ground)
    town = at(30, 126, buildings.tower(land, 5, 44)) + at(16, 126, buildings.house(land, 10, 22, "#f0c060"))
    town += at(98, 126, buildings.house(land, 9, 26, "#e08850")) + at(
        64, 126, _LANDMARKS[tile % len(_LANDMARKS)](land), 0.8
    )
    return view + town


def _city(city_id: int) -> Picture:
    """Upright, to lie in the nobles' column. game/art/cards.py adds its points and its needs."""
    star = path(polygon(star_points(5, 25, 16.5)), down(-24, 24, "#fff0b4", "#eab848"), 1, "#5e370a", 1)
    shade = rect(0, 0, 62, 196, linear(0, 0, 62, 0, (0, LACQUER, 0.55), (1, LACQUER, 0)))
    land = COUNTRIES[city_id % len(COUNTRIES)]
    view = rect(0, 0, 112, 196, land.sky[0]) + at(-2, 22, _town(city_id), 1.16)
    return Picture(112, 196, view + shade + at(80, 33, star) + border(112, 196, 8), 8)


def _chip(x: float, y: float, colour: int, size: float = 1) -> str:
    return at(x, y, disc(0, 0, 11, "#fff6e0", 1, _EDGE, 1.2) + at(0, 0, gem(colour), 0.17), size)


def _any_gem(x: float, y: float, size: float = 1) -> str:
    """A wheel of the five gems' colours."""
    colours = ("#f4f6fa", "#2f6fe0", "#18a060", "#d8304a", "#3a2c2a")
    wedges = "".join(
        at(0, 0, path("M0 0V-11A11 11 0 0 1 10.5-3.4Z", colour), 1, 72 * n)
        for n, colour in enumerate(colours)
    )
    return at(x, y, wedges + disc(0, 0, 11, "none", 1, "#fff3d6", 1.6), size)


def _plus(x: float, y: float) -> str:
    return line(f"M{x - 4} {y}h8M{x} {y - 4}v8", "#fff3d6", 2.6)


def _star(x: float, y: float, radius: float) -> str:
    return at(
        x, y, path(polygon(star_points(5, radius, radius * 0.5)), gilt(-radius, radius), 1, "#5e370a", 0.8)
    )


def _signs() -> dict[int, str]:
    card = rect(4, 5, 21, 30, "#2f8f5a", 3, 1, "#f0cf78", 1.6) + at(14.5, 20, gem(2), 0.13)
    equals = line("M27 17h7M27 23h7", "#fff3d6", 2.2)
    shield = at(15, 6, form(_SHIELD, "#c8d2e2", 1.6), 0.56)
    return {
        1: card + _plus(33, 20) + _any_gem(51, 20),
        2: _chip(12, 15, 3, 0.9) + _chip(17, 25, 3, 0.9) + _plus(34, 20) + _any_gem(52, 20),
        3: at(13, 20, gem(GOLD), 0.26) + equals + _any_gem(47, 14, 0.85) + _any_gem(53, 25, 0.85),
        4: "".join(_star(x, y, 9.5) for x, y in ((12, 12), (32, 12), (52, 12), (22, 29), (42, 29))),
        5: shield + at(4, 0, equals) + _star(52, 20, 12),
    }


def _tower(colour: str, seat: int) -> str:
    """Each seat's has a roof of its own, so that colour is not all that tells them apart."""
    walls = "M7 54L10 24L30 24L33 54Q20 58 7 54Z"
    top = (
        "M5 26L5 9L11 9L11 14L17 14L17 9L23 9L23 14L29 14L29 9L35 9L35 26Q20 29 5 26Z",
        "M3 26L20 1L37 26Q20 30 3 26Z",
        "M5 26C0 12 18 10 20 1C22 10 40 12 35 26Q20 30 5 26Z",
        "M5 26L3 5L13 15L20 3L27 15L37 5L35 26Q20 30 5 26Z",
    )[seat]
    return (
        oval(22, 55, 17, 4.4, "#000000", 0.4)
        + line(walls + top, "#fff8e6", 7.4)
        + line(walls + top, "#1a1014", 4.4)
        + form(walls, colour, 0.8, 0.34)
        + line("M10 35H17M23 33H30M9 44H14M27 45H31", darker(colour, 0.4), 1)
        + path("M16 56V46a4 5 0 0 1 8 0V56Z", darker(colour, 0.75))
        + form(top, lighter(colour, 0.15), 0.8, 0.34)
    )


def _stall() -> str:
    land = COUNTRIES[3]
    awning = "".join(
        path(f"M{22 + 16 * n} 16h16l3 20q-9 9-19 0Z", "#fff0d0" if n % 2 else "#c83840", 1, _EDGE, 0.8)
        for n in range(6)
    )
    goods = _chip(48, 56, 1, 0.8) + _chip(70, 56, 3, 0.8) + _chip(92, 56, 2, 0.8)
    return (
        at(0, -86, sky(land, Random(2), 112) + hill(land, 118, 114, land.ground), 1.3)
        + line("M27 30V80M115 30V80", "#6a4420", 4)
        + goods
        + form("M22 64L120 64L120 84L22 84Z", "#a86c38", 1)
        + awning
        + at(130, 80, props.crystals(1), 0.5)
    )


def pictures() -> Iterator[tuple[str, Picture]]:
    colours = ["#" + bytes(colour).hex() for colour in SEAT_COLOURS]
    for city_id in CITIES:
        yield f"pieces/city-{city_id}", _city(city_id)
    tab = rect(10, 3.6, 21.7, 16.8, "#fffaf0", 4, 1, LACQUER, 0.6) + _any_gem(24.7, 12, 0.58)
    yield (
        "pieces/need-any",
        Picture(
            32, 24, tab + rect(0.6, 0.7, 17, 22.6, down(0, 24, "#7a6a92", "#4a3c60"), 2.6, 1, "#fff3d6", 1.1)
        ),
    )
    yield (
        "modules/noble",
        Picture(
            84,
            84,
            rect(0, 0, 84, 84, "#33528c") + at(42, 44, NOBLES[1][0](), 1.1) + border(84, 84, 10, 5),
            10,
        ),
    )
    for post, sign in _signs().items():
        yield f"modules/post-{post}", Picture(64, 40, sign)
    for seat, colour in enumerate(colours):
        yield f"modules/tower-{seat}", Picture(40, 60, at(2, 4, _tower(colour, seat), 0.9))
        yield (
            f"modules/shield-{seat}",
            Picture(46, 52, at(23, 0, line(_SHIELD, "#1a1014", 4) + form(_SHIELD, colour, 1))),
        )
    land = COUNTRIES[2]
    field = at(0, -86, sky(land, Random(3), 112) + hill(land, 116, 120, land.ground), 1.3)
    towers = "".join(
        at(x, y, _tower(colours[seat], seat), size)
        for seat, x, y, size in ((1, 14, 24, 0.9), (2, 90, 24, 0.9), (0, 46, 8, 1.2))
    )
    nobles = "".join(at(x, 44, NOBLES[n][0](), 0.62) for n, x in ((0, 28), (4, 112), (1, 70)))
    tiles = {
        "none": rect(0, 0, 140, 84, down(0, 84, "#3f6a9c", "#1c2c50")) + nobles,
        "cities": at(0, -88, _town(5), 1.3),
        "posts": _stall(),
        "strongholds": field + towers,
    }
    for name, body in tiles.items():
        yield f"modules/{name}", Picture(140, 84, body + border(140, 84, 7), 7)
