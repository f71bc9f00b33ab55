"""The stall where the animal's things are bought, and what is used for paying."""

from collections.abc import Iterator
from random import Random

from build.art import buildings, land
from build.art.gems import gem
from build.art.home_shapes import (
    BLUE,
    EDGE,
    GOLD,
    GREEN,
    IVORY,
    OAK,
    PINK,
    PURPLE,
    RED,
    SHADE,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    block,
    blossom,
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
from build.art.little_market import little_guild
from build.art.svg import (
    Picture,
    at,
    both,
    darker,
    disc,
    down,
    gilt,
    halo,
    lighter,
    line,
    oval,
    path,
    rect,
    symmetric,
)

_COUNTER = 330


def _awning(count: int, width: float, drop: float) -> str:
    """Stripes from x = 0, which end in round flaps."""
    body = ""
    for stripe in range(count):
        colour = (RED, IVORY)[stripe % 2]
        x = stripe * width
        flap = f"M{x} 0V{drop}a{width / 2} {width * 0.4} 0 0 0 {width} 0V0Z"
        body += path(
            flap,
            down(0, drop + width / 2, darker(colour, 0.16), colour, lighter(colour, 0.1)),
            1,
            darker(RED, 0.4),
            EDGE,
        )
    return body


def _view() -> str:
    town = land.COUNTRIES[2]._replace(roof="#d8684c")
    body = rect(0, 0, 1280, _COUNTER, down(60, _COUNTER, "#8ccaf0", "#fdf0cc"))
    dice = Random(3)
    for x in range(30, 1280, 76):
        body += at(
            x,
            _COUNTER,
            buildings.house(town, 9, dice.choice((21, 28, 35)), dice.choice((PINK, YELLOW, IVORY))),
            4,
        )
    body += (
        rect(0, 0, 1280, _COUNTER, "#fdf0d8", 0, 0.55)
        + block(4, -4, 22, 340, WOOD)
        + block(1254, -4, 22, 340, WOOD)
    )
    body += rect(0, 60, 1280, 70, down(60, 130, (0, SHADE, 0.3), (1, SHADE, 0))) + _awning(16, 80, 62)
    body += rect(0, _COUNTER, 1280, 390, down(_COUNTER, 720, "#c88c50", "#9c6034"))
    body += line("M0 430H1280M0 530H1280M0 630H1280", "#6c3c20", 2, 0.4)
    body += line(
        "".join(f"M{x} {y}q60-5 130 0" for x, y in scattered(2, 30, -40, 360, 1240, 710)), "#6c3c20", 1.4, 0.2
    )
    return body + rect(0, _COUNTER - 6, 1280, 16, down(_COUNTER - 6, _COUNTER + 10, "#f0c888", WOOD))


def _stall() -> str:
    body = shadow(44) + both(block(33, -24, 5, 50, WOOD)) + at(0, 36, little_guild("clap1"), 0.32)
    body += block(-42, 20, 84, 24, OAK) + line("M-40 32H40", WOOD, 1) + block(-45, 17, 90, 6, WOOD)
    return (
        body + at(-45, -46, _awning(5, 18, 13)) + orb(-27, 11, 6, RED) + orb(27, 11, 6, BLUE) + star(0, 33, 7)
    )


def _purse() -> str:
    body = shadow(30) + twin("M0-32L26-34Q24-22 15-14L0-14", darker(PURPLE, 0.2))
    body += "".join(
        at(x, y, gem(colour), 0.26, turn)
        for x, y, colour, turn in ((-14, -33, 1, -20), (14, -32, 2, 20), (0, -34, 3, 0))
    )
    body += twin("M0-25Q14-23 26-31Q24-20 16-14C48 6 46 44 0 44", PURPLE) + line(
        "M-9-10Q-18 0-20 10M9-10Q18 0 20 10", darker(PURPLE), 1.2, 0.6
    )
    return body + rod("M-17-14Q0-9 17-14M12-12Q26-10 28 0", GOLD, 2.6) + stud(28, 2, 3.4)


def _cottage() -> str:
    body = (
        oval(0, 42, 47, 6, GREEN)
        + block(18, -40, 11, 24, "#c8705c")
        + twin("M0-34L35-4L33 42L0 43", IVORY)
        + rod("M-42 0Q-16-18 0-39Q16-18 42 0", RED, 9)
    )
    body += (
        twin("M0 10C12 10 13 20 13 43L0 43", TEAL)
        + stud(7, 29, 2)
        + disc(0, -9, 8, YELLOW, 1, WOOD, 2.2)
        + line("M0-17V-1M-8-9H8", WOOD, 1.4)
    )
    return body + both(block(19, 12, 10, 12, YELLOW) + orb(32, 38, 11, GREEN, 8) + blossom(32, 36, 4.4, PINK))


def pictures() -> Iterator[tuple[str, Picture]]:
    chest = (
        shadow(42)
        + block(-40, 2, 80, 42, WOOD, 4)
        + twin("M0-26L26-26Q42-24 42 4L0 4", TEAL)
        + both(block(22, -26, 8, 70, GOLD))
        + block(-43, 0, 86, 7, GOLD)
        + stud(0, 8, 8)
        + star(0, -12, 7)
        + star(0, 29, 7, IVORY)
    )
    bell = (
        shadow(40)
        + rod("M0-20V-30", GOLD, 4)
        + orb(0, -32, 9, GOLD, 4.4)
        + path(symmetric("M0-22C24-22 36 0 36 28L0 28"), gilt(-22, 30), 1, "#6a3e0e", EDGE)
        + block(-43, 27, 86, 15, darker(WOOD), 6)
        + shine("M-24 12Q-22-8-8-14", 4)
    )
    small = {
        "stall": _stall(),
        "purse": _purse(),
        "cottage": _cottage(),
        "chest": chest,
        "bell": bell,
    }
    for name, body in small.items():
        yield f"animal_home/{name}", Picture(100, 100, at(50, 50, body))
    yield (
        "animal_home/dish",
        Picture(170, 132, block(2, 2, 166, 128, WHITE, 50) + rect(9, 8, 152, 116, IVORY, 45, 1, BLUE, 2)),
    )
    yield "animal_home/light", Picture(100, 100, halo(50, 50, 50, "#fff0a0", 0.85))
    yield (
        "animal_home/note",
        Picture(
            100,
            100,
            rod("M38 74V22L78 12V64", PURPLE, 6) + orb(26, 76, 15, PURPLE, 12) + orb(66, 66, 15, PURPLE, 12),
        ),
    )
    yield (
        "animal_home/drop",
        Picture(
            100,
            100,
            at(
                50,
                50,
                twin("M0-40C16-14 28 0 28 14C28 32 14 40 0 40", "#6cc8f5") + shine("M-16 10Q-16 24-6 28", 5),
            ),
        ),
    )
    yield (
        "animal_home/dream",
        Picture(
            100,
            100,
            solid("M58 8C-2 10-4 92 56 92C70 92 82 84 88 72C44 80 32 30 58 8Z", YELLOW) + star(74, 36, 14),
        ),
    )
    yield (
        "animal_home/tag",
        Picture(
            100,
            120,
            at(
                50,
                0,
                line("M0 0V22", WOOD, 2)
                + twin("M0 10L18 10L46 30L46 110Q46 117 39 117L0 117", IVORY)
                + stud(0, 21, 4.4),
            ),
        ),
    )
    yield "places/stall", Picture(1280, 720, _view())
