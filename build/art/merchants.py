"""The players' portraits: ten merchants, none of whom is on a noble's tile."""

from collections.abc import Iterator

from build.art.anatomy import (
    GOLD,
    PEARL,
    Face,
    beads,
    beard,
    cloth,
    earrings,
    fur,
    hair,
    head,
    jewel,
    moustache,
    neck,
    plume,
    robe,
)
from build.art.medallion import medallion
from build.art.svg import Picture, at, both, darker, disc, line, symmetric

_PARTED = symmetric("M0-25C15-26 22-14 19 4L16.5 3Q16-10 0-17")
_SWEPT = "M-18 2C-24-30 24-32 18.5 2L16-9Q4-9-5-17Q-9-10-16-7Z"
_LONG = symmetric("M0-27C21-28 25-6 23 12Q27 28 17 36L0 24")
_BOB = symmetric("M0-27C22-28 26-4 24 14Q18 20 10 17L0 17")


def _curls(colour: str, reach: float) -> str:
    ring = ((0, -1), (0.45, -0.9), (0.8, -0.6), (0.98, -0.2), (0.92, 0.2))
    return both(
        "".join(disc(x * reach, y * reach - 3, 8, colour, 1, darker(colour, 0.4), 0.5) for x, y in ring)
    )


def _beret(colour: str) -> str:
    return cloth("M-19-13C-32-22-12-35 6-34C26-33 28-19 19-13Q0-20-19-13Z", colour)


def _brimmed(colour: str, band: str) -> str:
    crown = cloth(symmetric("M0-37Q14-37 16-19L0-19"), colour) + line("M-15-22Q0-25 15-22", band, 3)
    return crown + cloth(symmetric("M0-22Q22-22 32-13Q18-11 0-15"), colour)


def _woman(face: Face, dress: str, behind: str, front: str) -> str:
    return behind + neck(face) + robe(dress, 44) + beads(10, 28, 7, 9, GOLD, 1) + head(face) + front


def _man(face: Face, coat: str, collar: str, front: str) -> str:
    return neck(face) + robe(coat) + fur(collar) + head(face) + front


def _portraits() -> Iterator[tuple[str, str]]:
    def she(skin: str, brows: str, iris: str = "#4a2a18") -> Face:
        return Face(skin, brows, iris, 9.8, "#b83444", 2.2)

    def he(skin: str, brows: str, iris: str = "#4a2a18") -> Face:
        return Face(skin, brows, iris, 12, "", 2.4)

    black, brown, blond, red, grey = "#20141a", "#5c3420", "#e0b050", "#b8501e", "#c8c6cc"
    feather = at(10, -25, plume(PEARL), 0.7)
    glasses = at(1.5, 0, both(disc(7.4, -1, 5.6, "none", 1, "#5a3a14", 1)))
    top = hair(_SWEPT, red) + _beret("#1e7a52") + feather
    yield _woman(she("#f9dcc4", red, "#3c7a6a"), "#1e7a52", hair(_LONG, red), top), "#e8c070"
    top = hair(_PARTED, grey) + moustache(grey) + glasses
    yield _man(he("#dcae84", grey), "#304058", "#70503c", top), "#e09858"
    top = hair(_PARTED, black) + moustache(black, True) + _brimmed("#6a4426", "#e8c060")
    yield _man(he("#c88a5a", black), "#38783c", "#8a5c34", top), "#a8d890"
    top = hair(_PARTED, black) + line("M-18-13Q0-29 18-13", "#f0b030", 4) + earrings(GOLD)
    yield _woman(she("#8e5a38", black), "#c03848", _curls(black, 22), top), "#f0a8a0"
    yield _man(he("#f8cca4", red, "#3c8a4c"), "#483068", "#c89858", hair(_SWEPT, red)), "#58b0a0"
    bun = disc(0, -28, 10, grey, 1, darker(grey, 0.3), 0.6)
    yield _woman(she("#e8b48e", "#8c8894"), "#207078", bun, hair(_PARTED, grey) + glasses), "#b898e0"
    top = beard(black, 27) + _beret("#e0a030") + jewel(1, -10, -21, 0.9)
    yield _man(he("#74462c", black), "#8c2838", "#e8dcc4", top), "#6888d0"
    top = hair(_SWEPT, black) + jewel(3, 14, -16, 1.1) + earrings()
    yield _woman(she("#f2d2ac", black), "#6840a0", hair(_BOB, black), top), "#70c8c0"
    yield _man(he("#efbc9a", brown), "#24508c", "#d8c8a8", hair(_SWEPT, brown) + beard(brown, 29)), "#8cc4e8"
    top = hair(_PARTED, blond) + _brimmed("#28609c", PEARL) + earrings()
    yield _woman(she("#f8d4b4", "#9a6a28", "#4a6e9c"), "#28609c", hair(_LONG, blond), top), "#e890a8"


def pictures() -> Iterator[tuple[str, Picture]]:
    # Records and profiles store these names.
    for number, (sitter, wall) in enumerate(_portraits(), 1):
        yield f"avatars/noble-{number}", medallion(at(50, 51, sitter, 1.16), wall)
