"""The logo, the app's icon and the picture for each game."""

import json
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from random import Random

from build.art import backs, buildings, sitters, trail
from build.art.animals import POSES, Pose, figure
from build.art.cards import ENAMELS
from build.art.chips import chip
from build.art.gems import gem
from build.art.guild import master
from build.art.land import COUNTRIES, cloud
from build.art.little_market import hollow, little_guild
from build.art.marks import crown
from build.art.svg import (
    Picture,
    at,
    both,
    disc,
    down,
    gilt,
    glint,
    halo,
    line,
    oval,
    path,
    polar,
    polygon,
    radial,
    rect,
)

# The advance and outline of each letter, from Cinzel Decorative Black at 1000 units to the em.
_LETTERS: dict[str, tuple[int, str]] = json.loads(
    Path(__file__).with_name("lettering.json").read_text("utf-8")
)
_EDGE = "#2c1408"


def _word(text: str) -> str:
    """Gilt letters centred on x = 0, standing on y = 0."""
    x = -sum(_LETTERS[letter][0] for letter in text) / 2
    gold = down(-760, 60, (0, "#fffbe0"), (0.42, "#fbd970"), (0.58, "#e0a030"), (1, "#f8d474"))
    under = over = ""
    for letter in text:
        advance, outline = _LETTERS[letter]
        under += at(x, 16, path(outline, _EDGE, 1, _EDGE, 84))
        over += at(x, 24, path(outline, "#9a5a14")) + at(x, 0, path(outline, gold))
        x += advance
    return under + over


def _logo() -> str:
    scroll = "M84 0C120 14 150-10 190-2C214 3 216 16 205 16C197 16 197 7 204 8M150-2C176-14 220-8 250 0"
    flourish = both(line(scroll, _EDGE, 6) + line(scroll, "#f0c45c", 2.4) + glint(256, 1, 8, "#ffe9a0"))
    gems = "".join(
        at(place * 37, -abs(place) * 2, gem(colour), 0.38 - abs(place) * 0.03)
        for place, colour in enumerate((0, 1, 3, 2, 4), -2)
    )
    words = (
        at(116, 96, _word("Gems"), 0.067, 0, 0.08)
        + at(413, 96, _word("Guilds"), 0.065, 0, 0.08)
        + at(246, 91, _word("&"), 0.046)
    )
    diadem = at(246, 30, crown(), 0.44)
    return at(280, 139, flourish + gems) + words + diadem + glint(40, 44, 11)


def _rays(x: float, y: float, colour: str, opacity: float) -> str:
    wedges = "".join(
        polygon([(0, 0), polar(260, angle), polar(260, angle + 11)]) for angle in range(0, 360, 24)
    )
    return at(x, y, path(wedges, colour, opacity))


def _stack(colour: int, count: int) -> str:

    return "".join(
        at(0, -level * 11, chip(colour, 0.5, 11, 10 + level % 2 * 30, level == count - 1))
        for level in range(count)
    )


def _framed(body: str) -> Picture:
    frame = rect(2, 2, 296, 216, "none", 12, 1, gilt(0, 220), 4) + rect(
        0, 0, 300, 220, "none", 14, 1, _EDGE, 1.4
    )
    return Picture(300, 220, body + frame, 14)


def _table(top: float, near: str, far: str) -> str:
    edge = f"M0 {top + 10}Q150 {top - 14} 300 {top + 10}"
    return (
        path(f"{edge}V220H0Z", down(top, 220, far, near))
        + line(edge, "#5c3420", 6)
        + line(edge, "#e2b458", 1.3)
    )


def _toy_card(colour: int, dots: int) -> str:
    """A card as a child sees it, centred on the origin."""
    pips = "".join(disc((dot - (dots - 1) / 2) * 13, 22, 5.2, "#26386e") for dot in range(dots))
    return rect(-26, -35, 52, 70, "#fffaea", 6, 1, ENAMELS[colour], 3.4) + at(0, -10, gem(colour), 0.4) + pips


def _battle() -> str:
    sky = rect(0, 0, 300, 220, radial(150, 110, 190, "#fff6c8", "#8fd8ec", "#48a0dc")) + _rays(
        150, 110, "#ffffff", 0.2
    )
    clouds = at(40, 36, cloud("#ffffff", 0.9), 1.5) + at(262, 30, cloud("#ffffff", 0.9), 1.2)
    meadow = path("M0 172Q70 150 150 168T300 162V220H0Z", down(150, 220, "#9cd860", "#38944c"))
    fox = figure("fox", Pose("cheer", ((-46, -50), (50, -48)), 3, -4), at(66, -84, _toy_card(3, 3), 1.0, -6))
    rabbit = figure(
        "rabbit",
        POSES["dance1"]._replace(paws=((-52, -38), (56, -76)), lean=-3),
        at(-66, -72, _toy_card(1, 2), 1.0, 8),
    )
    jewels = "".join(
        at(x, y, gem(colour), 0.27, x - 150) for colour, x, y in ((2, 120, 48), (5, 150, 30), (0, 180, 48))
    )
    return sky + clouds + meadow + jewels + at(60, 206, fox, 0.9) + at(238, 206, rabbit, 0.9)


def _little() -> str:
    sky = rect(0, 0, 300, 220, radial(150, 120, 190, "#fff6c8", "#ffd08c", "#f0906c"))
    awning = "".join(
        path(f"M{x} 0h30V26a15 14 0 0 1-30 0Z", down(0, 40, *shades), 1, "#7a2430", 0.8)
        for x, shades in zip(range(0, 300, 30), cycle((("#f0606a", "#c52638"), ("#fffaea", "#f1dfb6"))))
    )
    price = at(-19, 24, hollow(1), 0.19) + at(0, 23, chip(2, 0.91, 8.5), 0.19) + at(19, 24, hollow(3), 0.19)
    card = rect(-33, -42, 66, 84, "#fffaea", 7, 1, ENAMELS[3], 3.6) + at(0, -14, gem(3), 0.42) + price
    stacks = ((1, 3, 34), (3, 2, 84), (2, 3, 216), (0, 2, 266))
    return (
        sky
        + _rays(150, 120, "#ffffff", 0.2)
        + awning
        + at(56, 196, figure("bear", POSES["idle"]._replace(mood="joy")), 0.86)
        + at(242, 196, little_guild("clap1"), 0.86)
        + _table(172, "#0e3c3c", "#1f7470")
        + oval(150, 200, 50, 6, "#000000", 0.25)
        + at(150, 142, card, 1.3, -4)
        + "".join(at(x, 199, _stack(colour, count), 0.42) for colour, count, x in stacks)
    )


def _guild() -> str:
    night = COUNTRIES[4]._replace(far="#3c2068", sky=("#000000", "#000000", "#54308c"))
    return (
        rect(0, 0, 300, 220, radial(150, 80, 190, "#c890f0", "#5c309c", "#1d1036"))
        + _rays(150, 80, "#ffffff", 0.07)
        + at(0, 150, buildings.skyline(night, Random(3), 130, 0.1), 2.4)
        + at(150, 92, master("idle"), 1.48)
        + _table(180, "#0e3c3c", "#1f7470")
        + at(48, 158, sitters.NOBLES[3][0](), 1.0, 4)
        + at(252, 158, sitters.NOBLES[4][0](), -1.0, -4)
        + at(132, 200, _stack(1, 2), 0.36)
        + at(170, 203, _stack(3, 3), 0.36)
    )


def _classic() -> str:
    land = COUNTRIES[3]._replace(dome="round", roof="#c8583c", wall="#ffe6bc")
    fan = "".join(
        at(150 + place * 40, 158 + abs(place) * 6, at(-54, -76, backs.plain_back(tier)), 0.5, place * 16)
        for place, tier in ((-1, 1), (1, 3), (0, 2))
    )
    return (
        rect(0, 0, 300, 170, down(0, 150, "#2c7c98", "#f8c880", "#f49058"))
        + halo(236, 62, 70, "#fff2bc")
        + disc(236, 62, 17, "#fff6d4")
        + at(52, 44, cloud("#fff0d0", 0.7), 1.5)
        + at(0, 140, buildings.skyline(land, Random(5), 160, 0.4), 1.9)
        + at(150, 142, buildings.domed_hall(land), 1.5)
        + at(70, 150, buildings.tower(land, 7, 54), 1.4)
        + at(34, 156, buildings.house(land, 14, 29), 1.5)
        + at(232, 152, buildings.house(land, 13, 22), 1.5)
        + at(274, 156, buildings.house(land, 13, 29), 1.5)
        + _table(148, "#0e3c3c", "#1f7470")
        + oval(150, 198, 66, 7, "#000000", 0.25)
        + fan
        + "".join(
            at(x, y, _stack(colour, count), 0.48)
            for colour, count, x, y in ((2, 4, 34, 180), (3, 2, 64, 197), (0, 4, 266, 180), (1, 2, 236, 197))
        )
    )


def icon() -> Picture:
    plate = rect(3, 3, 94, 94, radial(50, 40, 66, "#2a8c88", "#11464a", "#0a2830"), 20, 1, gilt(0, 100), 4)
    body = plate + halo(50, 56, 40, "#bfeaff", 0.5) + at(50, 62, gem(0), 0.72) + at(50, 26, crown(), 0.44)
    return Picture(100, 100, body)


def pictures() -> Iterator[tuple[str, Picture]]:
    yield "logo", Picture(560, 170, _logo())
    yield "icon", icon()
    for name, draw in (
        ("battle", _battle),
        ("trail", trail.tile),
        ("little", _little),
        ("guild", _guild),
        ("classic", _classic),
    ):
        yield f"modes/{name}", _framed(draw())
