"""The ten nobles."""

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
from build.art.svg import at, both, disc, gilt, line, oval, path, scallops, symmetric

_PARTED = symmetric("M0-25C15-26 22-14 19 4L16.5 3Q16-10 0-17")


def _queen() -> str:
    face, auburn = Face("#f9dcc4", "#8a3c1c", "#3c7a6a", 9.5, "#c8384a", 1.2, 0.8, 0.85), "#b8481e"
    collar = both(
        path("M10 36Q34 30 37 2Q31 4 29-4Q23 2 14 4Z", "#fff6e6", 0.85, GOLD, 0.8)
        + line("M13 30L29 0M14 32L35 6", GOLD, 0.5)
    )
    diadem = path(symmetric("M0-37L4-28L9-34L11-26L17-30L15-19Q8-23 0-23"), gilt(-37, -19), 1, "#6a3e0e", 0.6)
    return (
        collar
        + hair(symmetric("M0-28C20-30 27-10 22 4Q20 12 10 14L0 14"), auburn)
        + neck(face)
        + robe("#1f58b8", 46)
        + beads(11, 29, 8, 11)
        + jewel(3, 0, 41, 0.9)
        + head(face)
        + hair(_PARTED, auburn, "M-3-20Q-14-17-18-4M3-20Q14-17 18-4")
        + diadem
        + jewel(1, 0, -26.5, 0.65)
        + earrings()
    )


def _king() -> str:
    face, white = Face("#efbc9a", "#f4eee6", "#4a6e9c", 13, "", 1, -0.6, 1.2, True), "#e8e4e0"
    crown = path(symmetric("M0-38L6-27L12-35L15-25L22-32L18-14Q9-17 0-17"), gilt(-38, -14), 1, "#6a3e0e", 0.6)
    return (
        hair(
            symmetric("M0-24C20-26 23-6 24 8Q27 18 18 22L0 20"), white, "M-21 0Q-21 10-22 16M21 0Q21 10 22 16"
        )
        + robe("#b02030")
        + fur(PEARL, True)
        + head(face)
        + beard(white, 40)
        + cloth(symmetric("M0-33Q17-33 18-17L0-17"), "#9c1c2c")
        + crown
        + jewel(2, 0, -22.5, 0.8)
        + both(disc(11, -20.5, 1.6, "#d82840"))
    )


def _merchant_prince() -> str:
    face, black = Face("#b97a4c", "#1e1418", jaw=12, arch=0.8, nose=1.1), "#261a20"
    turban = cloth(symmetric("M0-39C18-40 29-26 24-13Q22-6 17-4Q12-13 0-15"), "#fbf0d8")
    folds = line("M-22-12Q-6-18 12-36M-24-20Q-10-24 2-38M22-12Q12-20 2-22M24-20Q16-27 8-29", "#b89c78", 0.9)
    return (
        neck(face)
        + robe("#148056")
        + both(line("M6 33L4 70", GOLD, 2.4) + line("M0 44h10M0 51h10M0 58h10", GOLD, 1.2))
        + head(face)
        + beard(black, 29)
        + turban
        + folds
        + at(1, -24, plume("#28a8a0"), 0.7, -14)
        + jewel(3, 1, -21)
    )


def _duchess() -> str:
    face = Face("#84502f", "#1a1014", "#3a1e10", 10, "#8c2438", 2, 0.8, 1.15)
    wrap = cloth("M-18-4C-28-16-26-36-8-38C4-44 26-38 25-22Q25-10 18-4Q14-16 0-16Q-14-16-18-4Z", "#f0a428")
    folds = line("M-21-13Q-4-30 22-28M-23-23Q-8-36 12-37M21-12Q14-21 3-22", "#b8382c", 2)
    return (
        neck(face)
        + robe("#e8ddc8", 47)
        + beads(10, 27, 5, 9, GOLD, 1.5)
        + beads(14, 31, 9, 13, GOLD, 1.5)
        + jewel(2, 0, 44)
        + head(face)
        + wrap
        + folds
        + at(0, 0, beads(15, -10, -6.5, 11))
        + both(disc(18.4, 11, 4.2, "none", 1, GOLD, 1.3))
    )


def _young_count() -> str:
    face, fair = Face("#f6cfae", "#a06c28", "#3a6ab0", 11, "", 2.2, 0.3, 0.9), "#dca640"
    return (
        hair(
            symmetric("M0-25C20-26 22-8 24 8Q27 20 14 20L0 18"), fair, "M-21-2Q-21 10-22 15M21-2Q21 10 22 15"
        )
        + neck(face)
        + robe("#33306e")
        + both(cloth("M0 34L10 24L17 31L9 41Z", PEARL))
        + line("M0 42v.1M0 48v.1M0 54v.1", GOLD, 2.6)
        + head(face)
        + hair("M-19 2Q-22-22 0-24Q22-22 19 2Q16-6 14-12Q8-9 4-13Q-4-8-13-10Q-16-6-19 2Z", fair)
        + at(-9, -25, plume(PEARL), -0.8, 4)
        + cloth("M-20-14C-30-22-14-36 6-35C26-35 34-20 22-12Q2-22-20-14Z", "#c42a38")
        + line("M-19-14.6Q2-22 21-13", GOLD, 1.6)
        + jewel(0, -10, -22, 0.8)
    )


def _dowager() -> str:
    face = Face("#ecc6aa", "#9a9090", "#5a6a70", 11, "#b0606a", 1.6, 0.2, 1, True, 3)
    gable = "M-22 14L-22-16L0-33L22-16L22 14"
    return (
        cloth(symmetric("M0-37L26-19Q29 14 34 42L0 42"), "#241c30")
        + neck(face)
        + robe("#7a3c94")
        + both(cloth("M0 40L10 24L20 25L16 36Z", PEARL))
        + jewel(1, 0, 40, 0.8)
        + head(face)
        + hair(symmetric("M0-29L20-15L18-3Q12-13 0-17"), "#cfcad0", "M-3-21Q-12-17-17-9M3-21Q12-17 17-9")
        + line(gable, "#6a3e0e", 5)
        + line(gable, GOLD, 3.8)
        + both(line("M22 10v.1M22 2v.1M22-6v.1M22-15v.1M15-21.4v.1M7.5-27.2v.1", "#b82038", 2))
        + beads(20, 38, 12, 13)
    )


def _admiral() -> str:
    face = Face("#6e4228", "#140c10", "#2c160c", 13.5, "", 1.4, 0.4, 1.3)
    steel = cloth(symmetric("M0 30L12 27Q28 32 36 37Q48 44 48 70L0 70"), "#9aaac0")
    plates = both(line("M27 35Q22 50 27 70M27 45Q38 42 45 52M26 54Q38 51 47 61", GOLD, 1.3))
    return (
        steel
        + plates
        + cloth("M-30 35L-20 32L26 70L8 70Z", "#d03838")
        + ruff()
        + head(face)
        + beard("#20161a", 25)
        + at(2, -30, plume("#e8483c"), 0.85, 24)
        + cloth(symmetric("M0-38Q4-38 4-33Q18-30 19-15L0-15"), "#b4c2d4")
        + cloth(symmetric("M0-19Q16-18 29-22Q27-10 17-8Q10-14 0-13"), "#8c9cb4")
        + line("M-28-21Q-16-18 0-19Q16-18 28-21M0-37V-20", GOLD, 1.2)
    )


def _envoy() -> str:
    face, black = Face("#f3d3ac", "#1c1420", "#2c1a14", 9.5, "#d0303c", 1.3, 1, 0.85, False, 2.7), "#221a2a"
    blossom = path(scallops(2.2, 5, 3), "#fbb8c4", 1, "#c85870", 0.4) + disc(0, 0, 1.2, GOLD)
    return (
        line("M-24-35L18-25M24-36L-16-24", GOLD, 1.4)
        + line("M24-36v6", GOLD, 0.6)
        + disc(24, -28, 1.8, "#40c090")
        + hair("M-11-24C-18-42 18-42 11-24Z", black, "M-6-28Q-6-35 2-35")
        + hair(symmetric("M0-27C22-28 25-6 19 8L0 12"), black)
        + neck(face)
        + robe("#d8485c")
        + cloth("M-10 25L-15 29L6 56L12 50Z", "#fbe8c0")
        + cloth("M10 25L16 29L-12 70L-22 70Z", "#f0c45c")
        + head(face)
        + hair(_PARTED, black, "M-4-21Q-14-18-17-8M4-21Q14-18 17-8")
        + at(-16, -19, blossom)
        + at(-20, -12, blossom, 0.7)
        + earrings("#40c090")
    )


def _banker() -> str:
    face, ginger = Face("#f0b898", "#9a4a20", "#4a6a3c", 16, "", 2.6, 0, 1.35, True, 3.2), "#b85c24"
    spectacles = at(
        1.8,
        -1,
        both(disc(7.4, 0, 5.4, "#ffffff", 0.14) + disc(7.4, 0, 5.4, "none", 1, "#8a5a14", 1))
        + line("M-2-1Q0-3 2-1", "#8a5a14", 1),
    )
    return (
        cloth("M14-24Q32-18 31 10L34 42L24 40Q24 6 16-8Z", "#1e5c48")
        + both(hair("M14-14Q25-8 21 8L15 6Z", ginger))
        + robe("#2c2830")
        + fur("#8a5630")
        + oval(1, 21, 12, 7, "#dfa080")
        + beads(13, 36, 12, 11, GOLD, 1.7)
        + jewel(5, 0, 53, 1.2)
        + head(face)
        + moustache(ginger, True)
        + spectacles
        + cloth("M-16-24Q-20-38-4-35Q8-42 20-30L18-20Z", "#1e5c48")
        + cloth("M-23-12C-30-30 30-30 23-12Q0-18-23-12Z", "#2c8a68")
        + line("M-15-15l4-8M-5-16l4-9M5-16l4-8M14-15l4-6", GOLD, 0.9)
    )


def _princess() -> str:
    face, brown = Face("#c98e5e", "#24141a", "#4a2a14", 9, "#b02c48", 2.4, 0.4, 0.9, False, 4), "#2e1a1c"
    plait = "".join(
        at(-17 + step * 0.8, 14 + step * 6, oval(0, 0, 4.6, 4.2, brown, 1, "#6a4438", 0.6))
        for step in range(8)
    )
    veil = symmetric("M0-31C22-31 26-8 28 10Q31 30 40 46L0 46")
    return (
        cloth(veil, "#16a0a8")
        + both(line("M20-16Q25 0 25 12Q28 30 36 44", GOLD, 1.6))
        + hair(symmetric("M0-26C20-27 23-4 19 16L0 18"), brown)
        + neck(face)
        + robe("#f08c28", 43)
        + beads(11, 29, 7, 9, GOLD, 1.4)
        + plait
        + head(face)
        + hair(_PARTED, brown, "M-4-21Q-14-18-17-6M4-21Q14-18 17-6")
        + beads(17, -11, -9, 15, GOLD, 1)
        + jewel(3, 1, -14, 0.6)
        + earrings(GOLD)
    )


NOBLES = (
    (_queen, "#3f9088"),
    (_king, "#33528c"),
    (_merchant_prince, "#b8583c"),
    (_duchess, "#2f7fa8"),
    (_young_count, "#4f8c54"),
    (_dowager, "#a87c48"),
    (_admiral, "#d8a850"),
    (_envoy, "#74b0a0"),
    (_banker, "#9c3c48"),
    (_princess, "#7a4898"),
)
"""Each sitter and the colour of the wall behind, in the order of the nobles' ids."""
