"""The room of the animal's home, and its things."""

from collections.abc import Iterator

from build.art import land
from build.art.faces import DARK
from build.art.home_shapes import (
    BLUE,
    EDGE,
    GOLD,
    GREEN,
    IVORY,
    OAK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SHADE,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    block,
    dots,
    eye,
    face,
    gallery,
    orb,
    plate,
    rod,
    shadow,
    shine,
    solid,
    star,
    steam,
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
    glint,
    halo,
    lighter,
    line,
    oval,
    path,
    polar,
    radial,
    rect,
    symmetric,
)


def _window() -> str:
    arch = "M-110 110V-10C-110-150 110-150 110-10V110Z"
    hills = path("M-110 50Q-50 10 10 52T110 40V110H-110Z", "#8fcf8a") + path(
        "M-110 90Q20 50 110 80V110H-110Z", "#62b264"
    )
    view = (
        path(arch, down(-110, 70, "#6db8ee", "#fdf3cc"))
        + halo(-40, -30, 66, "#fffbe0")
        + disc(-40, -30, 20, "#fffbe0")
    )
    view += at(44, -20, land.cloud(WHITE, 0.9), 1.8) + hills + at(60, 84, land.tree(land.COUNTRIES[2]), 2.2)
    frame = rod(arch, WOOD, 14) + line("M0-112V108M-108 10H108", WOOD, 7)
    curtain = solid("M62-132L150-132Q160-20 142 40Q156 90 152 128L112 128Q112 80 124 40Q76-20 62-132Z", RED)
    curtain += line("M92-124Q100-30 130 36M122-124Q128-40 136 36M132 52L128 122", darker(RED), 3, 0.5) + rod(
        "M120 42L146 40", GOLD, 7
    )
    pole = rod("M-164-134H164", WOOD, 8) + both(stud(170, -134, 10))
    return view + frame + block(-128, 108, 256, 16, OAK, 5) + both(curtain) + pole


def _shelf(left: float, right: float) -> str:
    brackets = "".join(
        solid(f"M{x - 7} 270L{x + 7} 270L{x + 7} 290Q{x} 312 {x - 7} 290Z", WOOD)
        for x in (left + 40, right - 40)
    )
    return (
        rect(left + 6, 272, right - left, 12, SHADE, 6, 0.12)
        + brackets
        + block(left, 258, right - left, 15, OAK, 5)
    )


def _view() -> str:
    body = rect(0, 0, 1280, 440, radial(640, 220, 760, "#fff0cc", "#f6d6a0", "#d9a070"))
    sprig = path("M0-9Q6 0 0 9Q-6 0 0-9Z", "#d99a5c", 0.3) + dots("#e6b47c", 2, (-9, 0), (9, 0))
    body += "".join(
        at(x + 40 * (y // 56 % 2), y, sprig) for x in range(10, 1280, 80) for y in range(70, 330, 56)
    )
    body += rect(0, 338, 1280, 100, down(338, 438, "#3f9c94", "#26706e"))
    body += "".join(rect(x, 358, 108, 56, "#1f6462", 6, 0.4, "#7cc8ba", 2) for x in range(10, 1280, 128))
    body += rect(0, 330, 1280, 12, down(330, 342, "#e8bc7c", WOOD)) + rect(
        0, 436, 1280, 284, down(436, 720, "#b47442", "#dca462")
    )
    body += line(
        "".join(f"M{x} 440L{640 + (x - 640) * 1.7:.0f} 720" for x in range(-8, 1300, 72)), "#7c4626", 2, 0.4
    )
    body += rect(0, 426, 1280, 14, down(426, 440, OAK, darker(WOOD))) + rect(
        0, 440, 1280, 30, down(440, 470, (0, SHADE, 0.25), (1, SHADE, 0))
    )
    rings = (
        (330, "#8e2c3c"),
        (316, GOLD),
        (308, "#c2444a"),
        (246, IVORY),
        (238, "#2f8a86"),
        (150, GOLD),
        (143, "#c2444a"),
    )
    body += "".join(oval(640, 590, reach, reach * 0.27, colour) for reach, colour in rings)
    body += "".join(
        at(640 + x, 590 + y * 0.27, glint(0, 0, 14, GOLD), 1, 0, 0.45)
        for x, y in (polar(277, turn) for turn in range(0, 360, 15))
    )
    body += at(640, 222, _window(), 0.92) + _shelf(170, 450) + _shelf(830, 1110)
    body += path("M560 440H720L860 690H620Z", down(440, 690, (0, "#fff6d0", 0.28), (1, "#fff6d0", 0)))
    brace = solid("M560 20L640 20L640 130L622 130Q612 46 560 20Z", darker(WOOD, 0.1))
    return body + at(640, 0, both(brace)) + rect(0, 0, 1280, 26, down(0, 26, darker(WOOD, 0.4), WOOD))


def _clothes() -> dict[str, str]:
    hat = orb(0, 28, 46, darker(PURPLE, 0.1), 10) + solid(
        "M-28 25Q-16-20 2-42Q20-50 34-32Q22-36 16-30Q18 0 28 25Q0 34-28 25Z", PURPLE
    )
    hat += (
        solid("M-25 15Q0 23 25 15L28 25Q0 34-28 25Z", GOLD)
        + star(-6, 2, 8)
        + star(6, -18, 5, IVORY)
        + dots(IVORY, 1.4, (12, 6), (-5, -16), (10, -4))
    )
    wing = solid("M4-14Q22-34 34-30Q40-14 34 2Q22 6 4-10Z", RED) + dots(
        IVORY, 2.4, (28, -22), (19, -14), (29, -7)
    )
    lens = (
        disc(21, 0, 17, "#cfeeff", 0.3)
        + rod("M4 0A17 17 0 1 0 38 0A17 17 0 1 0 4 0M38-3L46-7", RED, 2.6)
        + shine("M11-7Q14-12 19-12")
    )
    return {
        "wizard_hat": hat + star(35, -27, 7),
        "bow_tie": at(0, -5, both(wing) + block(-7, -21, 14, 17, darker(RED, 0.12), 5)),
        "spectacles": rod("M-5-3Q0-8 5-3", RED, 2.6) + both(lens),
    }


def _furniture() -> dict[str, str]:
    bed = (
        shadow(46)
        + solid("M-45 30L-45-8Q-34-26-24-8L-24 30Z", WOOD)
        + block(-44, 14, 88, 16, WHITE, 5)
        + at(-27, 6, orb(0, 0, 15, WHITE, 8), 1, 14)
    )
    bed += (
        solid("M-14 6Q14 0 42 8L43 33Q14 38-16 33Z", BLUE)
        + block(-19, 5, 10, 29, IVORY, 4)
        + star(4, 15, 5)
        + star(18, 25, 5)
        + star(31, 15, 5)
    )
    bed += (
        block(-44, 32, 88, 7, WOOD)
        + block(-48, -14, 7, 59, OAK)
        + block(41, 6, 7, 39, OAK)
        + stud(-44, -17, 4.6)
        + stud(44, 3, 4.6)
    )
    chair = shadow() + both(block(24, 34, 7, 11, WOOD)) + twin("M0-40C26-40 34-30 31-10L28 24L0 24", RED)
    chair += line("M-14-22L0-8L14-22M-14 4L0-8L14 4", darker(RED), 1, 0.6) + "".join(
        stud(x, y, 2) for x, y in ((-14, -22), (14, -22), (0, -8), (-14, 4), (14, 4))
    )
    chair += block(-32, 22, 64, 15, darker(RED, 0.15), 4) + block(-27, 12, 54, 14, lighter(RED, 0.15), 7)
    chair += both(block(27, 6, 13, 31, RED, 5) + orb(34, 6, 9, RED) + stud(34, 6, 2.6)) + line(
        "M-38 36H38", GOLD, 2
    )
    return {"bed": bed, "armchair": chair}


def _toys() -> dict[str, str]:
    horse = shadow() + rod("M-26 4Q-44 0-41 22", ORANGE, 6) + rod("M-20 14L-27 37M14 14L23 37", WHITE, 6)
    horse += solid("M10-6Q4-30 18-43L28-38Q20-20 20-4Z", ORANGE) + solid(
        "M-28 8Q-28-6-10-5L10-5Q12-26 22-36L24-45L30-37Q40-30 45-18Q44-9 35-12L28-16"
        "Q28 20 10 20L-16 20Q-28 19-28 8Z",
        WHITE,
    )
    horse += (
        dots("#c8ccdc", 2, (-20, 6), (-15, 13), (18, 6))
        + solid("M-14-8Q-3-2 8-8L7 9Q-3 15-13 9Z", RED)
        + star(-3, 4, 4)
        + eye(31, -27, 2.2)
        + line("M39-25L35-13M37-18Q20-6 9-7", RED, 1.5)
    )
    top = shadow(16) + rod("M0-40V42", OAK, 4) + twin("M0-24C20-24 36-12 39 2C30 18 10 24 0 38", BLUE)
    top += (
        path("M-38 2Q0 16 38 2L34-8Q0 4-34-8Z", YELLOW)
        + line("M-22-17Q0-10 22-17M-24 16Q0 24 24 16", RED, 4)
        + dots(RED, 2.4, (-22, 1), (0, 4), (22, 1))
        + orb(0, -40, 7, RED)
    )
    keys = enumerate((RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE))
    bars = "".join(
        block(15 * n - 44, 4 * n - 14, 13, 58 - 6 * n, c, 4)
        + dots(IVORY, 1.6, (15 * n - 37.5, 4 * n - 7), (15 * n - 37.5, 37 - 2 * n))
        for n, c in keys
    )
    return {
        "rocking_horse": horse + rod("M-43 30Q0 55 43 30", RED, 4.4),
        "top": top,
        "xylophone": shadow(44)
        + rod("M-45-8L46 14M-45 37L46 27", WOOD, 3)
        + bars
        + rod("M38-36L0-18", OAK, 2.4)
        + orb(-2, -17, 6, RED),
    }


def _food() -> dict[str, str]:
    stack = "".join(block(x - 32, y, 64, 12, "#eeb45c", 6) for x, y in ((0, 25), (2, 15), (-2, 5), (1, -5)))
    syrup = solid(
        "M-26-4Q0-14 27-4Q28 4 20 4Q20 22 13 18L11 6Q0 4-8 6Q-11 17-16 12L-17 4Q-28 3-26-4Z", "#b8601e"
    )
    cupcake = (
        shadow(26)
        + twin("M0 6L29 6L21 44L0 45", TEAL)
        + line("M-17 12L-13 42M-6 12L-4 42M6 12L4 42M17 12L13 42", darker(TEAL), 1.4)
    )
    cupcake += (
        block(-34, -6, 68, 19, PINK, 9)
        + block(-25, -18, 50, 17, lighter(PINK, 0.2), 8)
        + block(-15, -28, 30, 14, lighter(PINK, 0.4), 7)
    )
    cupcake += (
        line("M-22 3l4 2M4 6l4-2M-10-9l4-1", WHITE, 2)
        + line("M20 3l3 3M12-10l4 2M-8 5l2 2", BLUE, 2)
        + line("M1-38q1-7 7-9", GREEN, 2)
        + orb(0, -33, 7, RED)
    )
    return {
        "pancakes": plate()
        + stack
        + syrup
        + block(-8, -15, 15, 9, YELLOW)
        + orb(15, -10, 5, BLUE)
        + orb(-17, -10, 5.5, RED)
        + steam((-8, -22), (8, -24)),
        "cupcake": cupcake,
    }


def _friends() -> dict[str, str]:
    grey, tan = "#b8b0c0", "#e8b878"
    mouse = (
        shadow(24)
        + rod("M14 38Q46 42 38 18Q34 8 42 4", PINK, 2.2)
        + orb(0, 24, 19, grey, 20)
        + both(orb(11, 42, 8, PINK, 3.4) + orb(24, -28, 17, grey) + disc(24, -28, 11, PINK))
    )
    mouse += (
        orb(0, -8, 26, grey, 22)
        + face(0, -9, 0.55)
        + disc(0, -4, 2.8, "#e0707e")
        + both(line("M18-2L33-5M18 2L32 5", DARK, 0.8))
    )
    mouse += (
        solid("M-14 33L-14 22L12 15L14 33Z", YELLOW)
        + dots(ORANGE, 2, (-6, 27), (6, 23), (5, 30))
        + both(orb(15, 25, 4.4, grey))
    )
    puppy = (
        shadow(32)
        + rod("M20 34Q40 30 38 12", tan, 6)
        + both(orb(20, 34, 11, tan))
        + orb(0, 22, 20, tan, 21)
        + oval(0, 24, 10, 15, IVORY)
        + both(block(3, 26, 12, 19, IVORY, 6))
    )
    puppy += (
        rod("M-16 8Q0 17 16 8", RED, 4)
        + stud(0, 16, 4)
        + orb(0, -15, 28, tan, 25)
        + oval(11, -19, 9, 10, WOOD, 0.6)
        + oval(0, -4, 14, 11, IVORY)
    )
    puppy += (
        face(0, -17, 0.62, "cheer")
        + oval(0, -10, 4.6, 3.2, DARK)
        + both(solid("M18-36Q38-40 41-12Q40 2 31 0Q24-14 18-36Z", darker(WOOD, 0.1)))
    )
    bowl = symmetric("M0-32L24-32C52-10 48 34 20 44L0 44")
    fish = (
        solid("M-8 0L-24-11Q-19 0-24 11Z", RED)
        + solid("M-2-9Q4-22 12-9Z", RED)
        + orb(5, 0, 16, ORANGE, 12)
        + eye(13, -2, 2.4)
        + line("M13 5q3 2 6-1M2 0q-6 2-3 6", darker(ORANGE), 1.2)
    )
    water = path(symmetric("M0-18L35-18C48 8 41 35 20 43L0 43"), down(-18, 44, "#9fe0f6", "#3f9fdc")) + rod(
        "M-22 38Q-30 26-23 18T-26 2", GREEN, 2.4
    )
    water += "".join(
        orb(x, 39, 5, c, 4) for x, c in ((-14, PINK), (-4, YELLOW), (6, PURPLE), (15, WHITE))
    ) + dots(WHITE, 2, (25, -2), (21, -11))
    return {
        "mouse": mouse,
        "puppy": puppy,
        "goldfish": shadow(28)
        + path(bowl, "#e4f6ff", 0.6)
        + water
        + at(2, 12, fish)
        + line(bowl, "#4a86a8", EDGE)
        + block(-28, -37, 56, 7, "#d4eefa", 3.5)
        + shine("M-27-16Q-37-4-35 10", 3),
    }


def pictures() -> Iterator[tuple[str, Picture]]:
    return gallery("room", _view(), _clothes() | _furniture() | _toys() | _food() | _friends())
