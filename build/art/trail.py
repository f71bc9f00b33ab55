"""Gem Trail's country: the land, what Tiled places on it, and the stones of the path."""

from collections.abc import Iterator
from random import Random

from build.art import buildings, land
from build.art.animals import POSES, figure
from build.art.gems import gem
from build.art.home_shapes import (
    BLUE,
    GREEN,
    IVORY,
    OAK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    WHITE,
    WOOD,
    YELLOW,
    block,
    blossom,
    orb,
    rod,
    scattered,
    solid,
    star,
)
from build.art.svg import Picture, at, disc, down, halo, line, oval, path, polygon, rect

_SUMMER = land.COUNTRIES[2]
_CASTLE = _SUMMER._replace(roof="#d8486c", wall="#fff0d8", dome="spire")
_LEAF = "#3f9c4c"


def _land() -> str:
    body = rect(0, 0, 1280, 320, down(0, 270, "#58aeea", "#b4e2f4", "#fdf6cc"))
    body += halo(190, 130, 200, "#fffbdc") + disc(190, 130, 34, "#fffbe8")
    clouds = ((400, 132, 3), (720, 116, 2.2), (960, 140, 3.2))
    body += "".join(at(x, y, land.cloud(WHITE, 0.9), size) for x, y, size in clouds)
    body += at(520, -30, land.mountains(land.COUNTRIES[0], Random(7), 76, 34), 3.6)
    body += at(300, 170, land.birds(_SUMMER, 0, 0), 4)
    body += path("M0 236Q180 190 400 232T820 226T1280 196V360H0Z", down(190, 300, "#b4dea0", "#88c884"))
    far_trees = ((24, 238, 1.5), (330, 226, 1.2), (364, 234, 1.6), (930, 216, 1.3), (968, 210, 1.6))
    body += "".join(at(x, y, land.tree(_SUMMER, 0.4), size) for x, y, size in far_trees)
    body += path("M0 272Q300 240 640 266T1280 240V720H0Z", down(240, 720, "#a6dc74", "#6cbc54", "#3c8c48"))
    tuft = line("M-6 0L-9-10M0 0V-14M6 0L9-10", "#3c9444", 2.4, 0.7)
    meadow = [*scattered(5, 44, 10, 530, 1270, 712), *scattered(6, 26, 10, 284, 1270, 320)]
    return body + "".join(
        at(x, y, tuft + blossom(12, -4, 6, (WHITE, PINK, IVORY)[n % 3]) * (n % 2))
        for n, (x, y) in enumerate(meadow)
    )


def _road() -> str:
    dice = Random(2)
    upper = "".join(f"q40 {dice.choice((-6, 6))} 80 0" for _bend in range(16))
    lower = "".join(f"q-40 {dice.choice((-6, 6))} -80 0" for _bend in range(16))
    body = path(f"M0 8{upper}V184{lower}Z", down(0, 190, "#a9794c", "#85582f"), 1, "#6c4626", 3)
    return body + "".join(oval(x, y, 7, 3, "#c8a070", 0.5) for x, y in scattered(3, 60, 10, 18, 1270, 176))


def _apple_tree() -> str:
    puffs = ((-26, -66, 22), (26, -68, 22), (0, -92, 25), (0, -62, 24))
    apples = ((-30, -66), (-8, -98), (14, -84), (32, -62), (-6, -56))
    return (
        oval(0, -3, 30, 4, "#2a1420", 0.18)
        + solid("M-9-3Q-4-24-6-50L6-50Q4-24 9-3Z", WOOD)
        + "".join(orb(x, y, radius, GREEN) for x, y, radius in puffs)
        + "".join(orb(x, y, 4.6, RED) for x, y in apples)
    )


def _fir() -> str:
    tiers = ((36, -16, -62), (29, -42, -88), (21, -68, -116))
    boughs = (
        solid(
            f"M-{half} {foot}Q0 {foot + 9} {half} {foot}Q8 {top + 22} 0 {top}Q-8 {top + 22} -{half} {foot}Z",
            "#2c8058",
        )
        for half, foot, top in tiers
    )
    return oval(0, -3, 28, 4, "#2a1420", 0.18) + block(-5, -18, 10, 15, WOOD) + "".join(boughs)


def _bush() -> str:
    body = orb(-24, -16, 19, _LEAF, 15) + orb(24, -16, 19, _LEAF, 15) + orb(0, -23, 23, _LEAF, 21)
    return body + blossom(-22, -18, 6, PINK) + blossom(4, -30, 7, WHITE) + blossom(24, -14, 6, PINK)


def _pond() -> str:
    reeds = line("M0 0V-26M7 0L10-20M-7 0L-10-18", "#3c8444", 2.4) + oval(0, -28, 3, 8, WOOD)
    return (
        oval(130, 52, 128, 33, "#efdca4")
        + oval(130, 52, 119, 27, down(24, 80, "#a4e4f0", "#3f9be0"))
        + line("M52 54q8-6 16 0t16 0M164 42q8-6 16 0t16 0M150 66q8-6 16 0t16 0", WHITE, 2.4, 0.6)
        + oval(212, 56, 16, 5, "#48a860")
        + blossom(212, 51, 7, PINK)
        + at(22, 46, reeds)
        + at(236, 40, reeds, 0.9)
    )


def _windmill() -> str:
    sail = rod("M0 0V-44", WOOD, 2) + block(2, -44, 12, 32, IVORY, 1)
    return (
        solid("M-21-2L-13-68L13-68L21-2Z", IVORY)
        + solid("M-18-66Q0-96 18-66Z", RED)
        + block(-6, -20, 12, 18, WOOD, 5)
        + at(0, -70, "".join(at(0, 0, sail, 1, turn) for turn in range(30, 390, 90)) + orb(0, 0, 4, WOOD))
    )


def _gate() -> str:
    colours = (RED, YELLOW, BLUE, PINK, GREEN)
    pennants = "".join(
        path(polygon([(x - 7, -98 + dip), (x + 7, -98 + dip), (x, -82 + dip)]), colour)
        for x, dip, colour in zip((-32, -16, 0, 16, 32), (1, 5, 7, 5, 1), colours, strict=True)
    )
    posts = "".join(block(x - 4, -106, 8, 104, OAK, 3) + orb(x, -109, 6, ORANGE) for x in (-43, 43))
    return line("M-42-101Q0-82 42-101", IVORY, 1.6) + pennants + posts


def _castle() -> str:
    treasure = "".join(at(x, y, gem(colour), 0.09) for colour, x, y in ((3, -13, 0), (1, 12, 0), (2, 17, 2)))
    return (
        halo(0, -44, 46, "#fff6c8", 0.6)
        + oval(0, 2, 40, 5, "#58a848")
        + buildings.citadel(_CASTLE)
        + treasure
    )


def _mist() -> str:
    puffs = ((20, 36, 18), (80, 36, 18), (38, 24, 21), (63, 23, 20), (50, 38, 20))
    rim = "".join(disc(x, y, radius + 1.4, "#b8cce4") for x, y, radius in puffs)
    return rim + "".join(disc(x, y, radius, down(4, 60, "#ffffff", "#e4eefa")) for x, y, radius in puffs)


def _signpost() -> str:
    return (
        oval(50, 146, 22, 4, "#2a1420", 0.25)
        + block(45, 50, 10, 96, WOOD, 3)
        + block(10, 6, 80, 62, OAK, 9)
        + star(50, 39, 24, YELLOW)
    )


def tile() -> str:
    """The game's picture on the home screens, 300 by 220."""
    body = rect(0, 0, 300, 150, down(0, 130, "#58aeea", "#b4e2f4", "#fdf6cc"))
    body += at(60, 36, land.cloud(WHITE, 0.9), 1.5) + at(160, 26, land.cloud(WHITE, 0.9), 1.0)
    body += path("M0 122Q90 100 170 116T300 104V220H0Z", down(100, 220, "#a6dc74", "#469c4c"))
    body += at(250, 138, _castle(), 1.3) + at(26, 140, _apple_tree(), 0.75) + at(186, 132, _fir(), 0.55)
    body += rect(0, 156, 300, 54, down(156, 210, "#a9794c", "#85582f"))
    for index, colour in enumerate((RED, ORANGE, GREEN, BLUE, PURPLE)):
        x = 34 + 58 * index
        body += block(x - 26, 162, 52, 42, colour, 10)
        body += "".join(disc(x + (dot - index / 2) * 9.4, 193, 4, IVORY) for dot in range(index + 1))
    return (
        body
        + at(142, 172, figure("fox", POSES["dance1"]), 0.74, 6)
        + at(46, 180, figure("frog", POSES["idle"]), 0.56)
    )


def pictures() -> Iterator[tuple[str, Picture]]:
    yield "places/trail", Picture(1280, 720, _land())
    yield "trail/road", Picture(1280, 192, _road())
    yield "trail/apple-tree", Picture(100, 120, at(50, 120, _apple_tree()))
    yield "trail/fir", Picture(76, 120, at(38, 120, _fir()))
    yield "trail/bush", Picture(90, 48, at(45, 47, _bush()))
    yield "trail/pond", Picture(260, 88, _pond())
    yield "trail/windmill", Picture(100, 120, at(50, 120, _windmill()))
    yield "trail/gate", Picture(100, 118, at(50, 118, _gate()))
    yield "trail/castle", Picture(92, 102, at(46, 94, _castle()))
    yield "trail/mist", Picture(100, 60, _mist())
    yield "trail/signpost", Picture(100, 152, _signpost())
