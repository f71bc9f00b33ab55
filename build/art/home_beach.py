"""The beach by the animal's home, and its things."""

from collections.abc import Iterator

from build.art import buildings, land, props
from build.art.faces import DARK
from build.art.home_shapes import (
    BLUE,
    COAL,
    EDGE,
    GOLD,
    GREEN,
    IVORY,
    OAK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SAND,
    SHADE,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    block,
    blossom,
    dots,
    eye,
    face,
    gallery,
    leaf,
    orb,
    rod,
    scattered,
    shadow,
    shine,
    solid,
    star,
    stud,
    twin,
)
from build.art.svg import (
    Picture,
    at,
    both,
    darker,
    disc,
    down,
    halo,
    lighter,
    line,
    oval,
    path,
    rect,
)

_COAST = land.COUNTRIES[2]._replace(roof=RED)


def _palm() -> str:
    frond = solid("M0 0C30-50 100-50 140 10L116-2L112 10L92-8L84 6L66-12L56 2L40-12Z", "#36a05c") + line(
        "M4-3C40-38 96-34 134 4", "#8cd47c", 2.4
    )
    trunk = solid("M30 330Q50 150-10 0L12-4Q88 150 76 334Z", "#b88050") + line(
        "M10 44l20-6M24 92l24-6M34 144l28-4M38 200l34-2M36 262l40 1", darker(WOOD), 3, 0.5
    )
    crown = "".join(
        at(0, 0, frond, scale, turn)
        for scale, turn in ((1, -40), (-1, 50), (1, 10), (-1.1, 5), (-0.9, -32), (0.8, 48))
    )
    return oval(40, 334, 80, 10, SHADE, 0.12) + trunk + crown + orb(-10, 14, 13, WOOD) + orb(14, 16, 13, WOOD)


def _view() -> str:
    body = (
        rect(0, 0, 1280, 290, down(0, 270, "#5ab0e8", "#b8e4ee", "#ffe4c0"))
        + halo(470, 170, 220, "#fff8d8")
        + disc(470, 170, 46, "#fffbe8")
    )
    body += "".join(
        at(x, y, land.cloud(WHITE, 0.9), size)
        for x, y, size in ((250, 130, 3.4), (720, 180, 4.4), (960, 120, 2.6))
    ) + at(600, 140, land.birds(_COAST, 0, 0), 5)
    body += rect(0, 266, 1280, 220, down(266, 460, "#3c94d4", "#3cbcd4", "#98ecdc"))
    body += (
        path("M0 230Q120 206 230 244Q280 256 310 278H0Z", down(210, 280, "#84bc84", "#7c94a0"))
        + at(190, 240, buildings.lighthouse(_COAST), 1.7)
        + at(850, 276, props.galleon(_COAST), 1.2)
    )
    body += line(
        "".join(f"M{x} {y}q9-6 18 0t18 0" for x, y in scattered(5, 30, 0, 290, 1250, 400)), WHITE, 2.2, 0.5
    )
    shore = "M0 430Q110 470 240 444T500 452T780 446T1040 436T1280 420"
    body += (
        path(shore + "V720H0Z", down(420, 720, (0, "#dcbc84"), (0.22, "#fbe6ac"), (1, "#f0c880")))
        + at(0, -14, line(shore, WHITE, 5, 0.4))
        + line(shore, WHITE, 12, 0.9)
    )
    body += dots("#d8a860", 1.8, *scattered(6, 110, 0, 490, 1280, 716))
    body += "".join(
        star(x, y, 9, (ORANGE, PINK)[n % 2], 20 * n)
        for n, (x, y) in enumerate(scattered(8, 6, 140, 490, 1200, 700))
    )
    return body + at(1170, 150, _palm())


def _clothes() -> dict[str, str]:
    brim = "M0-16C18-16 22 6 46 8Q46 30 30 30Q14 24 0 26"
    hat = (
        leaf(16, 0, 1.4, 35, RED)
        + twin(brim, COAL)
        + line("M-42 11C-20 8-16-12 0-12C16-12 20 8 42 11", GOLD, 2.4)
    )
    hat += line("M0 0V19M-5 5H5M-9 13Q0 26 9 13", IVORY, 2.4) + disc(0, -2, 2.6, "none", 1, IVORY, 1.8)
    lens = (
        rod("M38-7L46-9", YELLOW, 2.4)
        + path("M4-12H38C42 22 4 22 4-12Z", down(-12, 14, "#40306c", "#e8709c"), 0.92)
        + rod("M4-12H38C42 22 4 22 4-12Z", YELLOW, 2.6)
        + shine("M13 2L21-7M20 3L25-3", 2)
    )
    chain = ((35, -24, PINK), (30, -11, YELLOW), (21, -1, PURPLE), (8, 5, WHITE))
    return {
        "pirate_hat": hat,
        "sunglasses": rod("M-5-8H5", YELLOW, 2.6) + both(lens),
        "garland": both(
            leaf(29, -8, 0.5, 130)
            + leaf(14, 3, 0.5, 160)
            + "".join(blossom(x, y, 9, c, ORANGE) for x, y, c in chain)
        ),
    }


def _seaside() -> dict[str, str]:
    chair = (
        shadow(32)
        + both(rod("M22-34L30 43M29 20L20 43", OAK, 3))
        + twin("M0-34L21-34Q20 4 28 24Q14 30 0 30", WHITE)
    )
    chair += (
        path("M-4-33H4L5 29H-5Z", RED)
        + both(path("M12-33H20Q19 4 27 24L17 27Q11 4 12-33Z", RED))
        + rod("M-24-35H24M-30 26H30", OAK, 3)
        + both(rod("M25 2L35 8V22", OAK, 3))
        + block(-14, -30, 28, 12, YELLOW, 6)
    )
    boat = (
        line("M30 14V-30", WOOD, 2)
        + solid("M30-30L12-23L30-16Z", YELLOW)
        + solid("M-46 12Q0 22 47 6Q42 42 22 42L-28 42Q-44 36-46 12Z", RED)
        + line("M-42 28Q0 36 41 25", darker(RED), 1)
        + rod("M-45 12Q0 22 46 6", WHITE, 4)
    )
    boat += (
        disc(20, 28, 6.5, "none", 1, WHITE, 4)
        + line("M20 21v1M20 34v1M13 28h1M26 28h1", BLUE, 3)
        + rod("M-6 14L-24 36", OAK, 2.4)
        + rod("M-44 42q6-6 11 0t11 0t11 0t11 0t11 0t11 0t11 0t11 0", "#8cdcf4", 4)
    )
    parasol = (
        shadow(30)
        + rod("M0-42V44", OAK, 2.4)
        + twin("M0-41C24-41 42-28 46-10Q38-16 29-8Q20-16 10-7Q5-11 0-11", TEAL)
    )
    parasol += (
        both(solid("M0-41Q24-34 29-8Q20-16 10-7Q8-28 0-41Z", IVORY))
        + stud(0, -43, 3)
        + orb(0, 43, 10, SAND, 3)
    )
    ball_ = orb(0, 4, 39, WHITE) + at(
        0,
        4,
        "".join(
            at(0, 0, solid("M0 0Q-16-18-14-36Q8-43 25-30Q6-22 0 0Z", c), 1, 120 * n)
            for n, c in enumerate((RED, BLUE, YELLOW))
        )
        + orb(0, 0, 6, WHITE),
    )
    return {
        "deckchair": chair,
        "rowing_boat": boat,
        "parasol": parasol,
        "beach_ball": shadow(26) + ball_ + shine("M-28-8Q-24-20-14-25", 3),
    }


def _food() -> dict[str, str]:
    lolly = (
        block(-5, 14, 10, 31, OAK, 5)
        + twin("M0-44C16-44 21-34 21-22L22 18Q22 22 0 22", YELLOW)
        + path("M-20.4-16C-22-52 22-52 20.4-16Q10-10 0-16T-20.4-16Z", RED)
    )
    lolly += (
        path("M-21 6Q-10 0 0 6T21 6V17Q21 21 0 21T-21 17Z", GREEN)
        + shine("M-13-18Q-14-32-7-36", 3.4)
        + face(0, -7, 0.32)
    )
    pineapple = (
        shadow(22)
        + both(leaf(0, -10, 0.95, 50) + leaf(0, -12, 1.15, 24))
        + leaf(0, -12, 1.25, 0)
        + orb(0, 15, 25, "#f6b838", 30)
    )
    pineapple += both(line("M-14-9L24 24M-23 4L16 37M-24 22L2 44M4-14L23 4", "#c87820", 1.2, 0.7)) + face(
        0, 13, 0.45
    )
    glass = (
        shadow(22)
        + rod("M4 20L10-36L26-43", RED, 3)
        + orb(-21, -20, 13, YELLOW)
        + at(-21, -20, line("M-9 0H9M0-9V9M-6-6L6 6M-6 6L6-6", IVORY, 1.4))
    )
    glass += path("M-23-20H23L18 42Q0 47-18 42Z", "#e8f8ff", 0.75, "#4a86a8", EDGE) + path(
        "M-20.6-8H20.6L16.6 40Q0 44-16.6 40Z", down(-8, 42, "#fff090", "#fbb838")
    )
    glass += (
        rect(-13, -5, 12, 12, WHITE, 3, 0.7)
        + rect(2, 3, 11, 11, WHITE, 3, 0.7)
        + dots(WHITE, 1.6, (-6, 22), (6, 30), (9, 21), (-4, 34))
        + shine("M-16 12L-14 34")
    )
    return {"lolly": at(0, 0, lolly, 1, 8), "pineapple": pineapple, "lemonade": glass}


def _friends() -> dict[str, str]:
    claw = rod("M22 14Q38 10 35-6", RED, 4) + solid(
        "M35-2C18-8 22-28 32-30L34-17L42-28C52-20 48-4 35-2Z", RED
    )
    crab = (
        shadow()
        + both(
            rod("M24 26Q42 24 43 38M20 32Q33 32 33 43M13 35L20 43", RED, 3) + claw + rod("M9 6L10-6", RED, 3)
        )
        + orb(0, 21, 30, RED, 19)
    )
    crab += (
        both(orb(10, -9, 8, WHITE) + oval(19, 22, 4.4, 3, PINK))
        + eye(-9, -9, 3.8)
        + eye(9, -9, 3.8)
        + line("M-9 21Q0 31 9 21", DARK, 2)
    )
    arms = rod("M18 8Q40 24 42 4M14 14Q22 44 38 34M5 16Q4 40 16 41", PURPLE, 8) + dots(
        PINK, 1.6, (34, 17), (23, 33), (31, 37), (8, 35)
    )
    octopus = (
        shadow()
        + both(arms)
        + orb(0, -8, 29, PURPLE, 30)
        + face(0, -3, 0.62, "cheer")
        + dots(lighter(PURPLE), 3, (-14, -25), (-5, -30))
        + star(18, -28, 8, YELLOW, 15)
    )
    grey = "#b4c4d8"
    seal = (
        shadow(42)
        + solid("M-30 34L-46 16L-36 18L-32 8L-22 30Z", grey)
        + solid("M-34 30Q-10 26-6 4C-6-24 38-24 36 4C40 34 28 43 0 43Q-26 44-34 30Z", grey)
    )
    seal += (
        oval(17, 26, 13, 14, WHITE, 0.6)
        + solid("M2 26Q-2 40-10 44Q10 47 13 32Z", grey)
        + face(15, -2, 0.5)
        + oval(15, 2, 3, 2.2, DARK)
        + line("M26 4l12-2M26 7l11 3M4 4l-12-2M4 7l-11 3", DARK, 0.8)
        + orb(15, -32, 14, RED)
        + star(15, -32, 8, YELLOW)
    )
    parrot = (
        shadow(22)
        + rod("M4 28V43M-8 44H16M-20 26H28", WOOD, 3)
        + leaf(-8, 12, 1.2, 205, BLUE)
        + leaf(-8, 12, 1.1, 225, YELLOW)
        + leaf(4, -34, 0.5, -30, YELLOW)
        + leaf(6, -34, 0.45, 10, YELLOW)
    )
    parrot += (
        solid("M-12-14C-16-44 26-44 22-16C28 8 18 24 2 24C-16 24-18 4-12-14Z", RED)
        + solid("M-10-8Q10-10 6 8Q0 22-18 26Q-22 4-10-8Z", GREEN)
        + line("M-13 6q7 6 16 0", YELLOW, 4)
    )
    parrot += (
        oval(11, -23, 7.5, 8, WHITE)
        + eye(11, -23)
        + solid("M19-28Q36-28 31-9Q26-16 19-15Z", YELLOW)
        + line("M2 23v5M10 23v5", ORANGE, 3)
    )
    return {"crab": crab, "octopus": octopus, "seal": seal, "parrot": parrot}


def pictures() -> Iterator[tuple[str, Picture]]:
    return gallery("beach", _view(), _clothes() | _seaside() | _food() | _friends())
