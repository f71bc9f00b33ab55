"""What each rival's figure wears and carries. No two have the same outline."""

from typing import NamedTuple

from build.art.anatomy import GOLD, PEARL, beads, cloth, hair, jewel, moustache
from build.art.gems import gem
from build.art.svg import (
    at,
    ball,
    both,
    darker,
    disc,
    down,
    form,
    gilt,
    glint,
    halo,
    line,
    oval,
    path,
    polar,
    polygon,
    rect,
    scallops,
    symmetric,
)

_IRON, _STEEL, _BRASS_EDGE = "#5c6478", "#aab6ca", "#6a3e0e"


class Costume(NamedTuple):
    """`behind` and `worn` move with the head. The `prop` stands on the origin, in a fist."""

    behind: str
    body: str
    worn: str
    prop: str
    backdrop: str = ""


def _flame(size: float) -> str:
    outer = path(
        "M0 0C-7 0-7-8-3-12Q-2-9-1-9C-2-14 0-17 2-20C2-14 7-12 6-6Q6 0 0 0Z", "#ff9a24", 1, "#a8340c", 0.6
    )
    return at(0, 0, halo(0, -8, 15, "#ffc860") + outer + oval(0.4, -4, 2.6, 3.6, "#fff2b0"), size)


def tansy() -> Costume:
    puffs = both(
        at(25, -10, path(scallops(9.5, 9, 4), "#33191a", 1, "#160a0c", 0.6))
        + line("M18-16L19-5", "#f0c030", 2.6)
    )
    lens = disc(8, -21, 6.2, "#bfe8e0", 1, "#b88428", 2.4) + line("M5-22Q6-24.4 9-24.4", "#ffffff", 1.2)
    cap = cloth("M-20-13C-26-36 20-42 21-14Q0-20-20-13Z", "#58b068") + line(
        "M-20-18Q0-25 21-18", "#5a3418", 3.4
    )
    freckles = line("M-10 6h.1M-7 7.6h.1M-6 5h.1M10 5h.1M11 7.6h.1M13.6 6h.1", "#5a2c18", 1)
    apron = cloth("M-18 44L-20 29L-14 28L-11 43L11 43L14 28L20 29L18 44L19 63Q0 65-19 63Z", "#b8844c")
    tools = (
        line("M4 54V44", "#6a4420", 2) + rect(0, 41, 9, 4, _STEEL, 1) + rect(-10, 51, 20, 10, "#8a5c30", 2)
    )
    return Costume(
        puffs,
        apron + tools + both(disc(14, 46, 1.6, GOLD)),
        freckles
        + hair("M-18-2Q-20-18 0-19Q20-18 18-2Q14-12 0-13Q-14-12-18-2Z", "#33191a")
        + cap
        + both(lens),
        rect(-3, -18, 6, 18, PEARL, 1, 1, "#8c8094", 0.5) + at(0, -18, _flame(0.7)),
    )


def cinder() -> Costume:
    blaze = (
        "M-18 4C-34-6-30-20-33-30Q-25-27-22-22C-25-34-20-44-14-50Q-13-40-7-36C-7-46-1-52 6-56"
        "C4-46 12-42 12-34Q18-38 19-46C28-36 25-28 24-22Q30-24 33-30C35-14 28-4 18 4Z"
    )
    fringe = "M-18 0Q-23-24 0-26Q23-24 18 0L14-14L9-16L1-9L-8-16L-14-14Z"
    tail = "M30 33Q46 34 50 44Q52 54 43 52"
    spots = line("M32 30h.1M38 32h.1M45 36h.1M50 45h.1", "#ffc828", 2.2)
    newt = (
        line(tail, "#1c1418", 5.6)
        + line("M35 33l-3 7M45 38l-5 5", "#1c1418", 2.4)
        + oval(29, 28, 6.6, 4.8, "#1c1418")
    )
    return Costume(
        path(blaze, down(-56, 4, "#ffe068", "#ff8a20", "#c8301c"), 1, "#7a1c0c", 0.7),
        both(cloth("M6 38L14 20L22 25L17 31L21 34L8 56Z", "#2c1c20") + line("M14 20L6 38L8 56", "#ff9a24", 1))
        + newt
        + spots
        + disc(27, 26, 1.7, PEARL)
        + disc(26.6, 26, 0.9, "#000000"),
        path(fringe, down(-26, 0, "#ff8a20", "#c8301c"))
        + path("M-2 20L6 20L2 31Z", "#c8301c")
        + oval(-10, 9, 4, 1.6, "#3a2426", 0.3),
        line("M0 2V-15", "#6a4420", 3) + path("M-5-19H5L3-13H-3Z", _IRON) + at(0, -18, _flame(1.15)),
    )


def aldous() -> Costume:
    white = "#f2eee8"
    forked = symmetric("M0 19Q7 19 8 12Q14 10 17-1L19 4Q21 22 15 34Q11 44 7 50Q4 42 0 38")
    hat = cloth(symmetric("M0-44L15-44Q19-44 19-38L18-20L0-20"), "#8a50d0") + line(
        "M-8-42V-26M0-42V-26M8-42V-26", "#4a2288", 1
    )
    brim = cloth(symmetric("M0-27Q20-28 25-20Q27-10 19-10Q10-15 0-15"), "#8a5630")
    pan = line("M12-22L7-10M12-22L17-10", GOLD, 0.7) + path(
        "M6-10H18Q12-2 6-10Z", gilt(-10, -4), 1, _BRASS_EDGE, 0.5
    )
    specs = at(1.8, 2, both(disc(7.4, 0, 4.8, "#ffffff", 0.16) + disc(7.4, 0, 4.8, "none", 1, "#b88428", 1)))
    return Costume(
        both(hair("M14-14Q29-10 25 0Q30 10 20 12L15 6Z", white)),
        both(cloth("M10 26Q26 24 37 35Q32 40 32 45Q26 49 26 55Q22 60 21 63L10 64Z", "#8a5630"))
        + beads(27, 34, 25, 17, GOLD, 2),
        hair(forked, white, "M-11 18Q-12 30-8 42M11 18Q12 30 8 42M0 24V33")
        + moustache(white, True)
        + specs
        + hat
        + brim
        + jewel(5, 0, -21),
        line("M0 2V-25M-12-22Q0-26 12-22", GOLD, 1.6) + both(pan),
    )


def pica() -> Costume:
    def feather(turn: float, colour: str) -> str:
        return at(
            0,
            30,
            form(symmetric("M0-62Q9-46 4-20L0-10"), colour, 0.6) + line("M0-56V-20", "#78b8e8", 0.6),
            1,
            turn,
        )

    fan = "".join(
        both(feather(turn, colour))
        for turn, colour in ((76, "#3868c8"), (60, "#f4f4ff"), (45, "#1c1c30"), (30, "#3868c8"))
    )
    bob = hair(symmetric("M0-27C22-28 24-6 22 12L27 17Q14 20 12 12L0 12"), "#1c1c30")
    beak = path("M-6-21L7-21L1-8Z", gilt(-21, -8), 1, _BRASS_EDGE, 0.6)
    bird = cloth("M-20-8C-24-36 22-38 20-8Q10-18 0-17Q-10-18-20-8Z", "#242844") + both(
        disc(9, -24, 2.4, PEARL) + disc(8.6, -24, 1.2, "#000000")
    )
    crest = form("M-2-30Q4-52 26-52Q14-44 6-28Z", "#3868c8", 0.6) + form(
        "M2-29Q16-44 34-40Q20-36 10-26Z", "#f4f4ff", 0.6
    )
    drops = both(line("M18 6V11", GOLD, 0.7) + at(18, 14, gem(1), 0.08))
    return Costume(
        bob,
        cloth(symmetric("M0 36Q9 36 11 28L17 29Q14 52 0 62"), "#f4f4ff")
        + beads(11, 30, 9, 11, "#bfe4ff")
        + beads(16, 31, 18, 15, GOLD)
        + jewel(0, 0, 41)
        + jewel(3, 0, 52, 0.9),
        crest
        + bird
        + beak
        + drops
        + disc(9.2, -1, 5.6, "none", 1, GOLD, 1)
        + line("M14 2Q17 14 13 24", GOLD, 0.5),
        at(0, -14, gem(0), 0.22) + glint(9, -23, 4),
        fan,
    )


def bartolo() -> Costume:
    dome = cloth(symmetric("M0-38Q20-37 21-15L0-15"), _STEEL) + cloth(
        symmetric("M0-47Q4-46 4-36L3-18L0-18"), "#c8d2e2"
    )
    brim = cloth(symmetric("M0-19Q20-17 38-27Q36-9 19-8Q10-13 0-12"), "#8494b0") + both(
        line("M0-19Q20-17 37-26", GOLD, 1.3)
    )
    whiskers = at(2, 0, both(hair("M0 8Q10 5 15 10Q22 14 26 6Q29 20 14 18Q4 17 0 12.6Z", "#6a3c1c")))
    key = line("M0 2V-18M0-2H6M0-7H5", GOLD, 2.8) + disc(0, -24, 5.6, "none", 1, GOLD, 2.8)
    stripes = "".join(
        path(polygon([(x, 34), (x + 6, 36), (x - 8, 63), (x - 14, 62)]), PEARL) for x in (-10, 4, 18)
    )
    pauldron = cloth("M22 28Q48 24 55 48Q42 42 30 46Z", _STEEL) + line("M28 36Q44 33 52 42", GOLD, 1.1)
    return Costume(
        oval(1, 20, 16, 9, "#dc9878", 1, "#9a5840", 0.5),
        stripes + both(pauldron) + cloth(symmetric("M0 30L20 26L22 33Q12 41 0 41"), _STEEL),
        whiskers
        + ball(2.6, 5.6, 4.4, 3.6, "#e88878")
        + dome
        + brim
        + both(line("M9-21h.1M15-21h.1", GOLD, 1.8)),
        key,
    )


def aurora() -> Costume:
    rays = "".join(
        path(
            polygon([polar(26, turn - 9), polar(reach, turn), polar(26, turn + 9)]),
            gilt(-50, 10),
            1,
            _BRASS_EDGE,
            0.5,
        )
        for turn, reach in zip(range(-100, 101, 20), (40, 48) * 6, strict=False)
    )
    curls = path(scallops(23, 14, 5), "#241418", 1, "#100808", 0.6)
    lark = (
        form("M-6 0L-17-5L-14 3Z", "#8a5c34", 0.5)
        + ball(0, 0, 8, 6, "#c89458", 0.5)
        + ball(6, -6, 4.4, 4.2, "#d8a868", 0.5)
        + path("M4-9L1-15L7-10Z", "#8a5c34")
        + path("M10-8L15-9L11-6L15-4L10-4Z", "#f0b030")
        + disc(7, -7, 0.9, "#000000")
        + form("M3-2Q-3-5-8 1Q-1 4 3-2Z", "#7a4c28")
    )
    bell = line("M0 2V-9", "#6a4420", 3) + path(
        symmetric("M0-9Q6-9 6-17Q6-22 10-25L0-25"), gilt(-25, -9), 1, _BRASS_EDGE, 0.6
    )
    return Costume(
        at(0, -4, rays + curls),
        both(cloth("M0 40L11 26L24 30Q22 44 8 46Z", "#fff0c8"))
        + at(0, 48, path(scallops(4, 10, 3), GOLD, 1, _BRASS_EDGE, 0.5))
        + at(40, 28, lark, -1),
        hair("M-18 0Q-22-25 0-25Q22-25 18 0Q15-13 0-14Q-15-13-18 0Z", "#241418")
        + line("M-19-9Q0-28 19-9", "#ffb0a0", 4)
        + both(disc(18.4, 11, 3.8, "none", 1, GOLD, 1.3)),
        bell + disc(0, -26, 2, darker(GOLD)),
    )


def vesper() -> Costume:
    coil = "M26 44C56 34 54 16 43 6C32-4 58-14 52-30Q49-39 39-36"
    snake = (
        line(coil, "#0a2c24", 9.4)
        + line(coil, "#40b078", 7.6)
        + line(coil, "#d8e878", 2, 0.8)
        + line("M30-31L24-28M24-28L21-29M24-28L23-25", "#e03848", 0.9)
        + form("M45-42Q32-45 28-33Q36-26 46-32Z", "#40b078", 0.8)
        + oval(37, -37, 2, 1.7, "#ffe040")
        + line("M37-38.4V-35.6", "#000000", 0.8)
    )
    hood = symmetric("M0-42C16-38 30-22 29 0Q28 20 16 32L0 34")
    rim = symmetric("M0-42C14-38 26-24 24-2L18 10Q19-12 8-16L0-10")
    fangs = line("M-7-10Q-2-20-5-28M7-10Q2-20 5-28", GOLD, 1.2)
    return Costume(
        cloth(hood, "#0c443c"),
        "".join(
            line(f"M{x} {y}q4 6 8 0", "#58c098", 1)
            for y in (42, 48, 54)
            for x in range(-20 + y % 4 * 2, 14, 8)
        )
        + jewel(2, 0, 37),
        cloth(rim, "#1c8070")
        + both(line("M18 10Q19-12 8-16L0-10", GOLD, 1.1))
        + at(0, -9, fangs)
        + jewel(2, 0, -21, 0.7),
        at(-5, -12, gem(2), 0.15, -16) + at(6, -14, gem(2), 0.15, 16),
        both(snake),
    )


def ferra() -> Costume:
    spikes = symmetric("M0-57L5-30L12-50L14-28L25-44L19-13Q9-17 0-17")
    collar = symmetric("M0 34L24 36L52 14L40 10L48-10L34-6L34-24L20-8L0 0")
    plate = cloth("M20 29Q44 22 57 36L48 39L55 48L44 48L46 56Q30 48 20 29Z", _IRON) + line(
        "M24 30Q43 25 54 35", _STEEL, 1.1
    )
    return Costume(
        hair(
            symmetric("M0-25C22-26 23-4 22 14Q22 30 26 40L14 36L0 20"),
            "#d0d0e0",
            "M-20 0Q-19 20-22 34M20 0Q19 20 22 34",
        ),
        cloth(symmetric("M0 26L10 24L15 34L10 63L0 64"), _IRON)
        + both(plate + line("M10 25L15 34L10 62", _STEEL, 1))
        + jewel(3, 0, 44, 1.3),
        hair(symmetric("M0-25C15-26 22-14 19 6L16.5 4Q16-10 0-15"), "#d0d0e0")
        + form(spikes, _IRON, 0.8, 0.45)
        + line("M-19-15Q0-21 19-15M0-54V-30", _STEEL, 1.1)
        + jewel(3, 0, -25, 0.9)
        + both(disc(11, -22, 1.3, _STEEL)),
        line("M0 2V-22", _STEEL, 2.6)
        + path(symmetric("M0-38L3-29L9-32L5-21L0-20"), _IRON, 1, _STEEL, 0.7)
        + at(0, -25, gem(3), 0.07),
        path(collar, down(-24, 36, "#a02c48", "#38101e"), 1, _STEEL, 1),
    )
