"""The stickers that children have kept from earlier releases, and the small things of their screens.

A sticker is drawn around the origin, within 47 units of it.
"""

from collections.abc import Iterator

from build.art.svg import (
    Picture,
    at,
    ball,
    both,
    darker,
    disc,
    down,
    glint,
    lighter,
    line,
    oval,
    path,
    polar,
    rect,
    scallops,
)

EDGE = 1.6
RED, ORANGE, YELLOW, GREEN, BLUE = "#ea4a4f", "#f79232", "#ffd23e", "#55bb5a", "#3f9be6"
PURPLE, PINK, BROWN, SNOW, DARK = "#9a6ad8", "#f78fb8", "#a8683a", "#f6f8ff", "#3a2c34"
SKY, STONE = "#b5e4ff", "#c9c3d8"


def _shape(outline: str, colour: str) -> str:
    return path(
        outline, down(-46, 46, lighter(colour, 0.22), darker(colour, 0.1)), 1, darker(colour, 0.55), EDGE
    )


def _round(x: float, y: float, radius: float, colour: str, tall: float | None = None) -> str:
    return ball(x, y, radius, tall or radius, colour, EDGE, 0.16)


def _block(x: float, y: float, across: float, tall: float, colour: str, radius: float = 2) -> str:
    return rect(x, y, across, tall, colour, radius, 1, darker(colour, 0.55), EDGE)


def _eye(x: float, y: float) -> str:
    return disc(x, y, 3, DARK) + disc(x + 1, y - 1, 1, SNOW)


def _face(x: float, y: float, scale: float = 1) -> str:
    cheeks = both(oval(13, 5, 3.6, 2.4, RED, 0.4))
    return at(x, y, _eye(-8, -2) + _eye(8, -2) + cheeks + line("M-5 5Q0 11 5 5", DARK, 1.8), scale)


def _dots(colour: str, radius: float, *places: tuple[float, float]) -> str:
    return "".join(disc(x, y, radius, colour) for x, y in places)


def _wheels(y: float, *places: float) -> str:
    return "".join(_round(x, y, 10, DARK) + disc(x, y, 4, YELLOW) for x in places)


def _puff(x: float, y: float, scale: float, colour: str = SNOW) -> str:
    outline = "M-28 16C-48 16-48-10-28-9C-28-30 2-34 9-16C24-24 35-12 31-4C48-2 45 16 30 16Z"
    return at(x, y, _shape(outline, colour), scale)


def _sky() -> dict[str, str]:
    bands = enumerate((RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE))
    arcs = "".join(
        line(
            f"M{5 * n - 40} 16C{5 * n - 40} {6.6 * n - 42} {40 - 5 * n} {6.6 * n - 42} {40 - 5 * n} 16",
            c,
            5.6,
        )
        for n, c in bands
    )
    rays = "".join(at(0, 0, _shape("M-8-28L0-46L8-28Z", ORANGE), 1, turn) for turn in range(0, 360, 36))
    drops = "".join(
        at(x, y, _shape("M0-9C9 4 4 8 0 8C-4 8-9 4 0-9Z", BLUE)) for x, y in ((-22, 28), (0, 34), (22, 28))
    )
    return {
        "rainbow": arcs + _puff(-27, 22, 0.45) + _puff(27, 22, 0.45),
        "sun": rays + _round(0, 0, 30, YELLOW) + _face(0, 0, 1.3),
        "moon": _shape("M10-42C-50-40-52 42 8 42C22 42 34 34 39 22C-4 30-16-20 10-42Z", YELLOW)
        + line("M-25 2q5 6 10 0M-15 20q6 5 11 1", DARK, 2)
        + glint(26, -14, 14, ORANGE),
        "cloud": drops + _puff(0, -4, 1.05, "#dbe8fa") + _face(0, -2),
        "balloon": line("M0 22Q-10 32 0 37T-2 46", DARK, 2)
        + _shape("M0 16L-6 25H6Z", RED)
        + _round(0, -13, 27, RED, 32)
        + oval(-11, -26, 5, 9, SNOW, 0.6),
        "kite": line("M0 18Q-4 44-36 40", DARK, 2)
        + _dots(PINK, 5, (-8, 34), (-22, 41), (-37, 40))
        + at(6, -12, _shape("M0-34L28-8L0 34L-28-8Z", YELLOW) + _shape("M0-34L28-8H-28L0 34Z", BLUE), 1, 12),
        "umbrella": line("M0-42V34Q0 44-9 43Q-16 42-16 34", BROWN, 5)
        + _shape("M-45 4C-42-50 42-50 45 4Q30-8 15 4Q0-8-15 4Q-30-8-45 4Z", PURPLE)
        + _shape("M0-36Q16-24 15 4Q0-8-15 4Q-16-24 0-36Z", YELLOW),
        "snowman": line("M-20 12L-42-2M20 12L42-2", BROWN, 4)
        + _round(0, 21, 25, SNOW)
        + _round(0, -14, 19, SNOW)
        + _block(-16, 0, 32, 7, RED, 3)
        + _block(-11, -45, 22, 15, DARK)
        + _block(-18, -32, 36, 5, DARK)
        + _eye(-7, -18)
        + _eye(7, -18)
        + _shape("M0-14L17-9L0-7Z", ORANGE)
        + _dots(DARK, 2.6, (0, 17), (0, 28)),
    }


def _vehicles() -> dict[str, str]:
    rocket = _shape("M-9 24Q0 64 9 24Z", ORANGE) + both(_shape("M12 2Q30 14 27 32L10 22Z", RED))
    rocket += _shape("M0-50C22-30 20 6 12 26H-12C-20 6-22-30 0-50Z", SNOW)
    rocket += _shape("M0-50Q10-41 14-28H-14Q-10-41 0-50Z", RED) + _round(0, -8, 9, BLUE)
    return {
        "rocket": at(0, 0, rocket, 1, 35),
        "train": _puff(24, -34, 0.36)
        + _block(19, -22, 12, 22, YELLOW)
        + _block(-12, -4, 54, 28, GREEN, 8)
        + _block(-40, -22, 32, 46, RED)
        + _block(-44, -28, 40, 7, BLUE)
        + _block(-33, -14, 18, 16, SKY)
        + _wheels(28, -25, 3, 27),
        "car": _shape("M-45 18V4Q-45-4-32-5L-22-26H14L27-6Q45-4 45 8V18Z", RED)
        + _shape("M-18-21H-5V-6H-25ZM1-21H11L20-6H1Z", SKY)
        + disc(39, 4, 4, YELLOW)
        + _wheels(19, -24, 24),
        "boat": line("M0-44V20", BROWN, 3)
        + _shape("M4-42Q30-20 36 12H4Z", SNOW)
        + _shape("M-4-32L-32 12H-4Z", YELLOW)
        + _shape("M-42 18H42L28 38H-28Z", RED)
        + line("M-42 40q7-7 14 0t14 0t14 0t14 0t14 0t14 0", BLUE, 6),
    }


def _creatures() -> dict[str, str]:
    wing = _round(20, 20, 16, ORANGE) + _round(24, -12, 21, PINK) + _dots(SNOW, 6, (27, -14), (22, 22))
    feelers = both(line("M3-24Q6-38 14-41", DARK, 2.4))
    return {
        "duck": _shape("M-44-2Q-30 6-6 0H26C48 20 30 40-4 40C-32 40-44 22-44-2Z", YELLOW)
        + _shape("M28-22Q48-20 46-14Q40-6 28-9Z", ORANGE)
        + _round(13, -18, 20, YELLOW)
        + _eye(19, -22)
        + _shape("M-24 14Q-6 6 8 16Q-6 38-24 14Z", "#ffbb2e"),
        "butterfly": both(wing) + feelers + _round(0, 6, 6, PURPLE, 24) + _round(0, -20, 8, PURPLE),
        "whale": line("M-14-18V-34M-14-30q-6-14-15-4M-14-30q6-14 15-4", "#6cc8f5", 4)
        + _shape(
            "M-45 12C-45-28 8-24 18 4Q28 10 30-6"
            "Q18-12 20-24Q30-22 34-15Q38-22 46-22Q48-10 39-5C38 46-45 46-45 12Z",
            BLUE,
        )
        + _eye(-24, 4)
        + line("M-42 17Q-28 26-14 16", DARK, 2),
        "snail": line("M30-6L24-28M36-6L42-28", BROWN, 3)
        + _shape("M-46 34Q-20 18 20 18C16-18 48-18 44 10Q42 34 24 34Z", "#e9cf8f")
        + _round(-8, -2, 29, PURPLE)
        + line("M-8-2q8-2 6 7C-8 16-24 6-20-7C-14-28 14-20 13 2", SNOW, 3)
        + _eye(24, -28)
        + _eye(42, -28)
        + line("M28 6q5 6 10 0", DARK, 2),
        "bee": _round(-14, -24, 13, SKY, 18)
        + _round(8, -24, 12, SKY, 17)
        + _shape("M-34 4L-47 10L-34 16Z", DARK)
        + _round(2, 10, 38, YELLOW, 26)
        + line("M-18-8Q-24 10-18 28M0-12Q-6 10 0 32", DARK, 8)
        + _face(22, 8, 0.85),
        "fish": _shape("M-20 0L-45-22Q-38 0-45 22ZM-8-20Q4-42 20-22Z", RED)
        + _round(9, 0, 35, ORANGE, 26)
        + line("M-10-18Q-4 0-10 18M6-22Q13 0 6 22", SNOW, 5)
        + _eye(28, -6)
        + line("M28 8q6 5 11 0", DARK, 2),
        "turtle": "".join(_round(x, 22, 8, "#a5d86a", 11) for x in (-28, 8))
        + _round(32, 0, 14, "#a5d86a")
        + _shape("M-45 16C-44-42 24-42 25 16Z", "#2f9a58")
        + _dots("#8fd07a", 7, (-10, -13), (-27, 3), (-10, 5), (8, 2))
        + _eye(35, -4)
        + line("M33 6q5 3 9-1", DARK, 1.8),
        "ladybird": feelers
        + both(line("M26-4L42-10M30 14H44M24 30L38 40", DARK, 3))
        + _round(0, -20, 16, DARK)
        + _round(0, 11, 32, RED)
        + line("M0-20V42", DARK, 2)
        + both(_dots(DARK, 5.5, (12, -4), (21, 12), (11, 27)) + disc(7, -27, 3, SNOW)),
    }


def _food_and_plants() -> dict[str, str]:
    petals = "".join(_round(*polar(19, turn), 11, PINK) for turn in range(0, 360, 60))
    candles = "".join(_block(x - 3, -28, 6, 22, BLUE) + _round(x, -36, 4, ORANGE, 7) for x in (-20, 0, 20))
    return {
        "cake": candles
        + _round(0, 36, 45, SKY, 7)
        + _block(-36, -6, 72, 42, "#e8b068", 5)
        + _shape("M-37-8H37V10q-9 14-18 0q-10 14-19 0q-10 14-19 0q-9 14-18 0Z", PINK)
        + _dots(RED, 3, (-20, 27), (0, 27), (20, 27)),
        "ice_cream": _shape("M-20 2H20L0 46Z", "#e8b068")
        + line("M-14 12L6 30M0 6L11 18M14 12L-6 30M0 6L-11 18", BROWN, 1.4)
        + _round(0, -4, 24, "#9be3c0", 14)
        + _round(0, -22, 19, PINK, 15)
        + _round(0, -39, 6, RED),
        "flower": line("M0 0V45", GREEN, 5)
        + both(_shape("M0 42Q6 20 28 24Q22 44 0 42Z", GREEN))
        + at(0, -15, petals + _round(0, 0, 13, YELLOW) + _face(0, 0, 0.6)),
        "strawberry": _shape("M0-26C52-40 36 28 0 45C-36 28-52-40 0-26Z", RED)
        + both(_dots(YELLOW, 2, (8, -4), (22, -6), (15, 10), (7, 24)))
        + line("M0-30L4-44", GREEN, 5)
        + _shape("M0-36L26-34L15-25L20-14L5-20L0-10L-5-20L-20-14L-15-25L-26-34Z", GREEN),
        "tree": _block(-7, 10, 14, 35, BROWN)
        + at(0, -12, path(scallops(28, 8, 9), GREEN, 1, darker(GREEN, 0.55), EDGE))
        + _dots(RED, 4.5, (-15, -18), (10, -26), (16, -4), (-6, 2)),
        "mushroom": _block(-16, 0, 32, 43, "#fff0d4", 12)
        + _shape("M-44 4C-44-54 44-54 44 4Q0 16-44 4Z", RED)
        + _dots(SNOW, 7, (-24, -10), (0, -25), (24, -10), (0, -2))
        + _face(0, 24, 0.8),
        "apple": line("M0-20Q-2-34-8-42", BROWN, 4)
        + _shape("M0-20C50-46 50 54 0 40C-50 54-50-46 0-20Z", "#8ed04a")
        + _shape("M0-28Q8-48 28-42Q20-24 0-28Z", "#2f9a58")
        + _face(0, 8, 1.2),
    }


def _things() -> dict[str, str]:
    door = _shape("M-9 42V24C-9 10 9 10 9 24V42Z", BROWN)
    tower = (
        _block(20, -14, 21, 56, STONE) + _shape("M16-14L30-44L45-14Z", PURPLE) + _block(27, -2, 7, 12, YELLOW)
    )
    return {
        "castle": _shape("M-22 42V-8H-13V0H-5V-8H5V0H13V-8H22V42Z", STONE) + both(tower) + door,
        "house": _block(17, -38, 10, 24, BROWN)
        + _block(-34, -6, 68, 48, "#ffe2a0")
        + _shape("M-45-4L0-42L45-4Z", RED)
        + both(_block(15, 6, 14, 14, SKY))
        + door,
        "drum": _shape("M-36-8V28C-36 46 36 46 36 28V-8Z", RED)
        + line("M-34 2L-20 35L-6 8L8 38L21 6L34 30", YELLOW, 3)
        + _round(0, -8, 36, "#fff0d4", 13)
        + both(line("M40-40L12-16", BROWN, 4) + _round(11, -15, 6, BLUE)),
        "ball": _round(0, 0, 40, YELLOW)
        + at(
            0,
            0,
            _shape("M0-40C-53-38-53 38 0 40C-26 24-26-24 0-40Z", RED)
            + _shape("M0-40C53-38 53 38 0 40C26 24 26-24 0-40Z", BLUE),
            1,
            25,
        )
        + oval(-4, -16, 5, 8, SNOW, 0.6),
        "treasure": _shape("M-38 0V-20C-38-46 38-46 38-20V0Z", darker(BROWN, 0.25))
        + "".join(_round(x, y, 11, YELLOW) for x, y in ((-24, -2), (24, -2), (-10, -12), (10, -10), (0, 0)))
        + _shape("M-22-22L-12-12L-22-2L-32-12Z", RED)
        + _shape("M22-24L31-14L22-4L13-14Z", BLUE)
        + _block(-40, 2, 80, 38, BROWN)
        + both(_block(24, 2, 8, 38, YELLOW))
        + _block(-7, 6, 14, 17, YELLOW),
    }


def pictures() -> Iterator[tuple[str, Picture]]:
    stickers = _sky() | _vehicles() | _creatures() | _food_and_plants() | _things()
    squares = (
        rect(-26 + 16 * x, -38 + 15 * y, 16, 15, DARK) for x in range(4) for y in range(3) if (x + y) % 2
    )
    flag = _block(-26, -38, 64, 45, SNOW, 0) + "".join(squares) + _block(-33, -42, 7, 86, YELLOW, 3)
    drawings = {f"stickers/{name}": body for name, body in stickers.items()}
    for name, body in (drawings | {"children/flag": flag}).items():
        yield name, Picture(100, 100, at(50, 50, body))
