"""The computer players. Each level is a family of four, so that two of one level differ at a table."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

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
    ruff,
)
from build.art.medallion import medallion
from build.art.svg import Picture, at, both, darker, disc, down, form, gilt, glint, line, symmetric
from game.bots.personas import avatar_of


class Colouring(NamedTuple):
    skin: str
    hair: str
    clothes: str
    hat: str
    wall: str


def apprentice(own: Colouring) -> str:
    face = Face(own.skin, darker(own.hair), "#3c8a4c", 11, "", 4, -0.4, 0.85, False, 4.6)
    return (
        neck(face)
        + robe("#f2e6cc")
        + cloth("M-17 44L-19 31L-14 30L-11 43L11 43L14 30L19 31L17 44L19 70L-19 70Z", "#8a5430")
        + cloth("M-11 25Q0 32 11 25L12 30L2 40L-12 30Z", own.clothes)
        + head(face)
        + line("M-10 6h.1M-7 7.6h.1M-6 5h.1M10 5h.1M11 7.6h.1M13.6 6h.1", "#b86838", 1)
        + hair(
            "M-18 2L-24-4L-20-8L-25-13Q-16-26 0-25Q18-26 25-12L20-9L23-3L18 1"
            "L14-12L9-9L6-14L-1-9L-3-14L-12-9L-14-11Z",
            own.hair,
        )
        + at(12, -24, plume("#ffd040"), 0.6)
        + cloth("M-21-16C-24-34 12-40 21-19Q0-24-21-16Z", own.hat)
    )


def ship_merchant(own: Colouring) -> str:
    face = Face(own.skin, darker(own.hair), "#4a2a14", 10, "#b42838", 1.8, 1.8, 0.95, False, 3)
    waves = symmetric("M0-25C20-26 24-10 23 0Q31 8 26 16Q33 28 20 34L0 24")
    return (
        hair(waves, own.hair, "M-21 2Q-27 10-22 17Q-27 26-20 30M21 2Q27 10 22 17Q27 26 20 30")
        + neck(face)
        + robe(own.clothes, 44)
        + both(cloth("M12 30L22 31L20 44L8 60Z", "#c83838"))
        + beads(10, 28, 7, 9, GOLD, 0.9)
        + jewel(1, 0, 38, 0.8)
        + head(face)
        + cloth("M-18-4Q-20-22 0-23Q20-22 18-6Q4-19-18-4Z", "#d03838")
        + at(8, -26, plume(PEARL), 0.8, 16)
        + form(symmetric("M0-34Q10-35 16-27Q26-27 33-17Q24-10 16-16Q8-20 0-13"), own.hat, 0.6)
        + both(line("M0-13Q8-20 16-16Q24-10 33-17", GOLD, 1.4) + disc(18.4, 11, 3.6, "none", 1, GOLD, 1.2))
    )


def jeweller(own: Colouring) -> str:
    face = Face(own.skin, own.hair, "#4a5a6a", 12, "", 1.2, 1.2, 1.4, True, 2.8)
    lens = disc(0, 0, 7, gilt(-7, 7), 1, "#4a2a0c", 0.8) + disc(
        0, 0, 5, down(-5, 5, "#d8f2ff", "#78b4dc"), 1, "#4a2a0c", 0.7
    )
    lens += disc(0, 0.2, 2.9, "#4a5a6a") + disc(0, 0.2, 1.6, "#140a10") + glint(-1.8, -2, 2.8)
    return (
        both(hair("M14-16Q26-18 24-10Q31-6 25-1Q29 6 19 9Z", own.hair))
        + robe(own.clothes)
        + fur("#a8703c")
        + head(face)
        + beard(own.hair, 42)
        + line("M16 1Q23 18 17 34", GOLD, 0.7)
        + at(9.6, -1, lens)
        + cloth("M-18-13C-20-35 20-35 18-13Q0-20-18-13Z", own.hat)
        + line("M-17.4-14Q0-21 17.4-14", GOLD, 1.8)
    )


def courtier(own: Colouring) -> str:
    face = Face(own.skin, darker(own.hair), "#34190c", 11.5, "", 2.8, 1.9, 1.1, False, 3.4)
    curls = both(
        "".join(disc(x, y, 5.4, own.hair, 1, "#4a3038", 0.6) for x, y in ((19, 9), (22, 1), (20, -8)))
    )
    return (
        curls
        + robe(own.clothes)
        + beads(20, 37, 12, 13, GOLD, 1.5)
        + ruff()
        + head(face)
        + moustache(own.hair, True)
        + hair("M-1 18.5L5 18.5L2 26Z", own.hair)
        + at(-7, -23, plume("#58d0c8"), -0.8, 2)
        + cloth("M-19-12C-33-20-16-35 4-35C26-36 35-20 20-11Q2-21-19-12Z", own.hat)
        + line("M-18.4-12.8Q2-21 19.6-11.8", own.clothes, 2.6)
        + jewel(2, -9, -20, 0.9)
    )


def caravan_leader(own: Colouring) -> str:
    face = Face(own.skin, darker(own.hair), "#3a5a48", 10.5, "#a83c40", 2.2, 1.2, 1, True, 2.9)
    braid = "".join(
        disc(x, y, 4.4, own.hair, 1, darker(own.hair), 0.7)
        for x, y in ((17, 40), (18, 33), (19, 26), (19, 19))
    )
    return (
        hair(symmetric("M0-24C20-26 23-6 22 8Q22 18 14 20L0 20"), own.hair)
        + neck(face)
        + robe(own.clothes)
        + cloth("M-13 24Q0 33 13 24L16 31Q0 43-16 31Z", own.hat)
        + jewel(3, 0, 37, 0.8)
        + both(braid)
        + head(face)
        + earrings(GOLD)
        + cloth(symmetric("M0-37C14-37 25-28 22-12Q19-6 17-6Q12-15 0-17"), own.hat)
        + line("M-21-14Q-6-18 10-34M-18-26Q-8-25-2-23M21-14Q12-19 2-22", darker(own.hat), 0.9)
        + jewel(2, 0, -21, 0.8)
    )


def astronomer(own: Colouring) -> str:
    face = Face(own.skin, darker(own.hair, 0.5), "#3a2c5c", 9.5, "#8c2c48", 1.1, 1.5, 1, True, 2.7)
    sky = ((-27, 22), (-31, 36), (27, 22), (31, 36), (-21, -20), (21, -20), (-10, -31), (10, -31))
    return (
        cloth(symmetric("M0-39C20-37 30-16 30 6Q32 28 42 48L0 48"), own.hat)
        + "".join(glint(x, y, 2.4, "#ffe9a8") for x, y in sky)
        + hair(
            symmetric("M0-27C20-28 24-6 21 12Q23 26 17 36L0 24"),
            own.hair,
            "M-19 8Q-20 22-17 31M19 8Q20 22 17 31",
        )
        + neck(face)
        + robe(own.clothes)
        + beads(11, 28, 7, 11, GOLD, 1.1)
        + jewel(0, 0, 38, 0.9)
        + head(face)
        + hair(
            symmetric("M0-26C15-27 22-14 19.5 6L16.5 4Q16-10 0-18"),
            own.hair,
            "M-3-21Q-14-17-18-4M3-21Q14-17 18-4",
        )
        + line("M-18.5-11Q0-20 18.5-11", GOLD, 1.5)
        + glint(1, -16, 7.5, "#8a5a14")
        + glint(1, -16, 6, "#ffe27a")
    )


_FAMILIES: dict[str, tuple[Callable[[Colouring], str], tuple[Colouring, ...]]] = {
    "easy": (
        apprentice,
        (
            Colouring("#f8cca4", "#cc6a24", "#d84838", "#38984c", "#68b4d8"),
            Colouring("#8e5a38", "#20141a", "#f0b030", "#c83040", "#a8d070"),
            Colouring("#f4d4b4", "#e8c860", "#38984c", "#2c58b8", "#f0a070"),
            Colouring("#d09a68", "#4a2a18", "#2c78c8", "#f0b428", "#b088d0"),
        ),
    ),
    "normal": (
        ship_merchant,
        (
            Colouring("#c88a5a", "#2c1820", "#1c3c78", "#22305c", "#e8a850"),
            Colouring("#f6d2b4", "#b8481e", "#1c6848", "#1c5038", "#90c8e0"),
            Colouring("#84502e", "#1c1014", "#c89428", "#7c1828", "#98c888"),
            Colouring("#eec49c", "#e0c070", "#5c2c80", "#48246c", "#e89898"),
        ),
    ),
    "strong": (
        courtier,
        (
            Colouring("#8e5a38", "#20141a", "#a02c6c", "#f2e2b8", "#7cb060"),
            Colouring("#f2c8a4", "#a85820", "#1c5898", "#283c80", "#e8c060"),
            Colouring("#c8905c", "#30201c", "#287848", "#b02830", "#88b8e0"),
            Colouring("#ecc0a0", "#d8b868", "#30283c", "#287858", "#d88070"),
        ),
    ),
    "veteran": (
        caravan_leader,
        (
            Colouring("#c08a60", "#5a5058", "#1c6870", "#e88828", "#b04848"),
            Colouring("#f2cca8", "#b05024", "#783058", "#40a8b0", "#d8c070"),
            Colouring("#7c4a2c", "#201418", "#b03028", "#f4ecd8", "#4878b8"),
            Colouring("#dcac80", "#3a2418", "#c89830", "#7c40a0", "#70b088"),
        ),
    ),
    "expert": (
        jeweller,
        (
            Colouring("#e8b48e", "#eeeae6", "#30283c", "#8c1c30", "#2c7c70"),
            Colouring("#8a5634", "#b8b4b8", "#701c28", "#d8a030", "#4868b0"),
            Colouring("#f2c4a0", "#b85828", "#1c4830", "#204890", "#d8b060"),
            Colouring("#c8946a", "#38303a", "#24346c", "#28784c", "#c06858"),
        ),
    ),
    "master": (
        astronomer,
        (
            Colouring("#dcae84", "#dfe0ee", "#1a1c54", "#242a78", "#9a78d0"),
            Colouring("#80502f", "#f0ece8", "#541420", "#841c30", "#e0b060"),
            Colouring("#f6d8c0", "#c87038", "#0e3c30", "#14583f", "#80c0d0"),
            Colouring("#c08858", "#2a1c28", "#7868a0", "#e4dcf0", "#384880"),
        ),
    ),
}


def pictures() -> Iterator[tuple[str, Picture]]:
    for level, (sitter, colourings) in _FAMILIES.items():
        for twin, own in enumerate(colourings):
            yield f"avatars/{avatar_of(level, twin)}", medallion(at(50, 50, sitter(own), 1.16), own.wall)
