"""The five computer players."""

from collections.abc import Iterator

from build.art.anatomy import (
    GOLD,
    PEARL,
    Face,
    beads,
    beard,
    cloth,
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
from build.art.svg import Picture, at, both, disc, down, form, gilt, glint, line, symmetric


def apprentice() -> str:
    face, mop = Face("#f8cca4", "#8a4418", "#3c8a4c", 11, "", 4, -0.4, 0.85, False, 4.6), "#cc6a24"
    return (
        neck(face)
        + robe("#f2e6cc")
        + cloth("M-17 44L-19 31L-14 30L-11 43L11 43L14 30L19 31L17 44L19 70L-19 70Z", "#8a5430")
        + cloth("M-11 25Q0 32 11 25L12 30L2 40L-12 30Z", "#d84838")
        + head(face)
        + line("M-10 6h.1M-7 7.6h.1M-6 5h.1M10 5h.1M11 7.6h.1M13.6 6h.1", "#b86838", 1)
        + hair(
            "M-18 2L-24-4L-20-8L-25-13Q-16-26 0-25Q18-26 25-12L20-9L23-3L18 1"
            "L14-12L9-9L6-14L-1-9L-3-14L-12-9L-14-11Z",
            mop,
        )
        + at(12, -24, plume("#ffd040"), 0.6)
        + cloth("M-21-16C-24-34 12-40 21-19Q0-24-21-16Z", "#38984c")
    )


def ship_merchant() -> str:
    face, dark = Face("#c88a5a", "#20121a", "#4a2a14", 10, "#b42838", 1.8, 1.8, 0.95, False, 3), "#2c1820"
    waves = symmetric("M0-25C20-26 24-10 23 0Q31 8 26 16Q33 28 20 34L0 24")
    return (
        hair(waves, dark, "M-21 2Q-27 10-22 17Q-27 26-20 30M21 2Q27 10 22 17Q27 26 20 30")
        + neck(face)
        + robe("#1c3c78", 44)
        + both(cloth("M12 30L22 31L20 44L8 60Z", "#c83838"))
        + beads(10, 28, 7, 9, GOLD, 0.9)
        + jewel(1, 0, 38, 0.8)
        + head(face)
        + cloth("M-18-4Q-20-22 0-23Q20-22 18-6Q4-19-18-4Z", "#d03838")
        + at(8, -26, plume(PEARL), 0.8, 16)
        + form(symmetric("M0-34Q10-35 16-27Q26-27 33-17Q24-10 16-16Q8-20 0-13"), "#22305c", 0.6)
        + both(line("M0-13Q8-20 16-16Q24-10 33-17", GOLD, 1.4) + disc(18.4, 11, 3.6, "none", 1, GOLD, 1.2))
    )


def jeweller() -> str:
    face, white = Face("#e8b48e", "#ffffff", "#4a5a6a", 12, "", 1.2, 1.2, 1.4, True, 2.8), "#eeeae6"
    lens = disc(0, 0, 7, gilt(-7, 7), 1, "#4a2a0c", 0.8) + disc(
        0, 0, 5, down(-5, 5, "#d8f2ff", "#78b4dc"), 1, "#4a2a0c", 0.7
    )
    lens += disc(0, 0.2, 2.9, "#4a5a6a") + disc(0, 0.2, 1.6, "#140a10") + glint(-1.8, -2, 2.8)
    return (
        both(hair("M14-16Q26-18 24-10Q31-6 25-1Q29 6 19 9Z", white))
        + robe("#30283c")
        + fur("#a8703c")
        + head(face)
        + beard(white, 42)
        + line("M16 1Q23 18 17 34", GOLD, 0.7)
        + at(9.6, -1, lens)
        + cloth("M-18-13C-20-35 20-35 18-13Q0-20-18-13Z", "#8c1c30")
        + line("M-17.4-14Q0-21 17.4-14", GOLD, 1.8)
    )


def courtier() -> str:
    face, black = Face("#8e5a38", "#180e12", "#34190c", 11.5, "", 2.8, 1.9, 1.1, False, 3.4), "#20141a"
    curls = both("".join(disc(x, y, 5.4, black, 1, "#4a3038", 0.6) for x, y in ((19, 9), (22, 1), (20, -8))))
    return (
        curls
        + robe("#a02c6c")
        + beads(20, 37, 12, 13, GOLD, 1.5)
        + ruff()
        + head(face)
        + moustache(black, True)
        + hair("M-1 18.5L5 18.5L2 26Z", black)
        + at(-7, -23, plume("#58d0c8"), -0.8, 2)
        + cloth("M-19-12C-33-20-16-35 4-35C26-36 35-20 20-11Q2-21-19-12Z", "#f2e2b8")
        + line("M-18.4-12.8Q2-21 19.6-11.8", "#a02c6c", 2.6)
        + jewel(2, -9, -20, 0.9)
    )


def astronomer() -> str:
    face, silver = Face("#dcae84", "#6c6878", "#3a2c5c", 9.5, "#8c2c48", 1.1, 1.5, 1, True, 2.7), "#dfe0ee"
    sky = ((-27, 22), (-31, 36), (27, 22), (31, 36), (-21, -20), (21, -20), (-10, -31), (10, -31))
    return (
        cloth(symmetric("M0-39C20-37 30-16 30 6Q32 28 42 48L0 48"), "#242a78")
        + "".join(glint(x, y, 2.4, "#ffe9a8") for x, y in sky)
        + hair(
            symmetric("M0-27C20-28 24-6 21 12Q23 26 17 36L0 24"),
            silver,
            "M-19 8Q-20 22-17 31M19 8Q20 22 17 31",
        )
        + neck(face)
        + robe("#1a1c54")
        + beads(11, 28, 7, 11, GOLD, 1.1)
        + jewel(0, 0, 38, 0.9)
        + head(face)
        + hair(
            symmetric("M0-26C15-27 22-14 19.5 6L16.5 4Q16-10 0-18"),
            silver,
            "M-3-21Q-14-17-18-4M3-21Q14-17 18-4",
        )
        + line("M-18.5-11Q0-20 18.5-11", GOLD, 1.5)
        + glint(1, -16, 7.5, "#8a5a14")
        + glint(1, -16, 6, "#ffe27a")
    )


def pictures() -> Iterator[tuple[str, Picture]]:
    for level, sitter, wall in (
        ("easy", apprentice, "#68b4d8"),
        ("normal", ship_merchant, "#e8a850"),
        ("strong", courtier, "#7cb060"),
        ("expert", jeweller, "#2c7c70"),
        ("master", astronomer, "#9a78d0"),
    ):
        yield f"avatars/{level}", medallion(at(50, 50, sitter(), 1.16), wall)
