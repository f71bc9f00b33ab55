"""The garden of the animal's home, and its things."""

from collections.abc import Iterator
from random import Random

from build.art import buildings, land
from build.art.faces import DARK
from build.art.home_shapes import (
    BLUE,
    COAL,
    GOLD,
    GREEN,
    IVORY,
    OAK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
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
    polygon,
    rect,
    star_points,
    symmetric,
)

_SUMMER = land.COUNTRIES[2]


def _view() -> str:
    """Stickers keep their places, so the horizon, the path and the pond must stay where they are."""
    body = (
        rect(0, 0, 1280, 420, down(0, 370, "#58aeea", "#b4e2f4", "#fdf6cc"))
        + halo(230, 110, 240, "#fffbdc")
        + disc(230, 110, 44, "#fffbe8")
    )
    body += "".join(
        at(x, y, land.cloud(WHITE, 0.9), size)
        for x, y, size in ((520, 170, 4), (900, 130, 3), (1150, 210, 4.6))
    )
    body += at(150, 0, land.mountains(land.COUNTRIES[0], Random(4), 92, 36), 4.2) + at(
        760, 190, land.birds(_SUMMER, 0, 0), 5
    )
    body += path("M0 350Q200 330 420 350T820 335T1280 310V460H0Z", down(300, 420, "#b4dea0", "#88c884"))
    body += "".join(
        at(x, y, land.tree(_SUMMER, 0.4), size)
        for x, y, size in ((60, 358, 2.6), (800, 345, 1.8), (850, 340, 2.4), (1130, 318, 2), (1230, 322, 3))
    )
    body += "".join(
        at(x, 326, buildings.house(_SUMMER._replace(roof=RED), 9, tall), 2)
        for x, tall in ((960, 14), (1000, 21), (1040, 12))
    )
    body += path("M0 380Q400 330 700 372T1280 350V720H0Z", down(340, 720, "#a6dc74", "#6cbc54", "#469c4c"))
    body += line("M0 356Q300 326 600 350M0 378Q300 348 600 372", "#d8c8a8", 6)
    body += "".join(
        at(x, 380 - 22 * (1 - (x / 330 - 1) ** 2), twin("M0-48L8-39L8 8L0 8", IVORY))
        for x in range(14, 620, 30)
    )
    body += path(
        "M0 470Q380 420 640 500Q800 560 760 720H560Q660 590 560 540Q360 470 0 530Z",
        down(440, 720, "#f4e4b4", "#e0c48c"),
    )
    body += "".join(
        oval(x, y, 17, 6, "#cfb07c", 0.6)
        for x, y in ((120, 490), (260, 476), (410, 484), (560, 510), (670, 580), (690, 660))
    )
    body += path("M1280 396C1000 376 730 430 770 510C800 570 1100 570 1280 556Z", "#efdca4")
    body += path(
        "M1280 408C1000 390 760 440 790 504C820 556 1100 556 1280 542Z", down(400, 550, "#a4e4f0", "#3f9be0")
    )
    body += line("M900 470q12-8 24 0t24 0M1090 440q12-8 24 0t24 0M1060 516q12-8 24 0t24 0", WHITE, 3, 0.6)
    body += (
        oval(1200, 490, 28, 9, "#48a860") + blossom(1200, 483, 10, PINK) + oval(860, 500, 20, 7, "#48a860")
    )
    tuft = line("M-6 0L-9-10M0 0V-14M6 0L9-10", "#3c9444", 2.4, 0.7)
    meadow = [
        *scattered(1, 22, 0, 560, 530, 710),
        *scattered(2, 16, 800, 590, 1280, 710),
        *scattered(3, 8, 0, 395, 720, 430),
    ]
    return body + "".join(
        at(x, y, tuft + blossom(12, -4, 6, (WHITE, PINK, IVORY)[n % 3]) * (n % 2))
        for n, (x, y) in enumerate(meadow)
    )


def _clothes() -> dict[str, str]:
    wreath = rod("M-40 24Q0 4 40 24", GREEN, 3) + both(
        leaf(34, 22, 0.55, 50) + leaf(10, 14, 0.6, 15) + leaf(24, 18, 0.55, 30)
    )
    wreath += both(blossom(35, 25, 10, PURPLE) + blossom(19, 20, 12, WHITE)) + blossom(0, 17, 14, PINK)
    straw = (
        orb(0, 25, 47, "#f0cc78", 12)
        + oval(0, 25, 39, 8, "none", 0.5, WOOD, 0.8)
        + twin("M0-12C22-12 26 4 27 22Q14 28 0 28", "#f4d484")
    )
    straw += (
        line("M-19-1Q0 5 19-1M-23 6Q0 12 23 6", WOOD, 0.8, 0.5)
        + twin("M0 18Q14 18 26 12L27 22Q14 28 0 28", TEAL)
        + blossom(19, 18, 9, WHITE)
    )
    wing = solid("M2 2C26 0 46 14 38 30C26 42 8 26 2 2Z", PURPLE) + solid(
        "M2 0C8-30 34-44 45-32C54-12 30 4 2 0Z", PINK
    )
    wing += (
        path("M12-6C18-24 33-34 39-28C42-16 28-7 12-6Z", IVORY, 0.7)
        + dots(YELLOW, 3.6, (34, -24), (31, 25))
        + dots(WHITE, 1.6, (42, -17), (35, 16), (23, 27))
    )
    return {"wreath": wreath, "straw_hat": straw, "wings": both(wing) + stud(0, 1, 4)}


def _outdoors() -> dict[str, str]:
    tent = (
        shadow(46)
        + rod("M-7-46L4-28M7-46L-4-28", WOOD, 2)
        + twin("M0-36Q16 10 46 43L0 45", IVORY)
        + path("M-7-17H7L12-6H-12Z", TEAL)
    )
    tent += (
        both(path("M36 31L45 42L20 44L17 33Z", RED) + star(21, 20, 4, ORANGE))
        + twin("M0-2Q6 26 19 44L0 44", "#6a3c48")
        + orb(0, 39, 11, YELLOW, 5)
        + both(solid("M0-2Q6 26 19 44L23 30Q8 20 0-2Z", ORANGE))
    )
    wagon = (
        shadow(42)
        + rod("M30 22L43-10M39-12L47-8", COAL, 2.2)
        + twin("M0 6L40 6L35 28L0 28", RED)
        + block(-42, 3, 84, 6, lighter(RED, 0.15), 3)
        + star(0, 18, 6)
    )
    wagon += both(orb(23, 33, 12, COAL) + disc(23, 33, 7.5, IVORY) + stud(23, 33, 3.4))
    stone = "#d8d0dc"
    fountain = shadow(42) + both(
        line("M0-18C2-52 30-46 33 16M0-18C2-38 16-34 17-10", "#8cd8f8", 3.4)
        + shine("M3-30C10-46 26-36 30-8", 1.2)
        + dots("#8cd8f8", 1.8, (38, 4), (28, -36))
    )
    fountain += (
        twin("M0 22L44 22Q42 44 24 44L0 45", stone)
        + orb(0, 22, 44, stone, 8)
        + oval(0, 22, 38, 5, "#58b8ec")
        + twin("M0-4L5-4Q2 12 10 23L0 25", stone)
    )
    fountain += (
        twin("M0-9L23-9Q18 4 0 4", stone)
        + oval(0, -9, 22, 3.4, "#58b8ec", 1, darker(stone), 1)
        + stud(0, -15, 5)
        + stud(-22, 36, 2.4)
        + stud(0, 38, 2.4)
        + stud(22, 36, 2.4)
    )
    return {"tent": tent, "wagon": wagon, "fountain": fountain}


def _playthings() -> dict[str, str]:
    can = (
        shadow(30)
        + rod("M-20 0C-52-8-48 34-22 32", TEAL, 4)
        + rod("M14 32L35-2", TEAL, 6)
        + at(36, -5, orb(0, 0, 10, GOLD, 5), 1, 35)
    )
    can += (
        solid("M-24-8L14-8L19 41Q-5 48-29 41Z", TEAL)
        + orb(-5, -8, 19, darker(TEAL, 0.3), 4.4)
        + blossom(-5, 20, 12, WHITE)
        + dots("#8cd8f8", 2.2, (41, -17), (46, -10), (45, -24), (36, -23))
    )
    return {"watering_can": can}


def _food() -> dict[str, str]:
    carrot = (
        leaf(0, -18, 0.7, -28)
        + leaf(0, -18, 0.7, 28)
        + leaf(0, -18, 0.85, 0)
        + twin("M0-20C16-20 8 14 0 30", ORANGE)
        + line("M-7-10h6M2-2h5", darker(ORANGE), 1.2)
    )
    basket = (
        twin("M0 14L36 14Q34 44 22 44L0 45", OAK)
        + line("M-33 26H33M-30 35H30M-20 16L-17 43M-7 16V44M7 16V44M20 16L17 43", WOOD, 1.4)
        + block(-39, 10, 78, 8, WOOD, 4)
    )
    melon = (
        shadow(28)
        + twin("M0-2L46-2C44 30 22 44 0 44", "#2f9450")
        + path(symmetric("M0-2L41-2C39 26 20 39 0 39"), "#e8f6c0")
        + twin("M0-4L37-4C35 22 18 35 0 35", "#f45c64")
    )
    melon += (
        face(0, 11, 0.42)
        + both(oval(27, 4, 1.6, 2.8, DARK) + oval(20, 19, 1.6, 2.8, DARK))
        + oval(0, 28, 1.6, 2.6, DARK)
    )
    honey = (
        shadow(30)
        + rod("M6-14L26-42", OAK, 3.4)
        + twin("M0-18L22-18C44 2 38 40 20 44L0 45", "#d8803c")
        + block(-27, -24, 54, 11, "#e4944c", 5)
    )
    honey += solid(
        "M-24-23Q0-30 24-23Q26-12 18-12Q17 2 11-2L9-12Q0-10-8-12Q-11 8-17 2L-18-12Q-27-13-24-23Z", YELLOW
    ) + orb(0, 21, 19, IVORY, 14)
    honey += (
        orb(-3, 14, 3.4, "#cfeeff", 4.4)
        + orb(3, 14, 3.4, "#cfeeff", 4.4)
        + orb(0, 23, 10, YELLOW, 6.5)
        + line("M-4 18V28M1 17V29", DARK, 2.2)
        + disc(6, 22, 1, DARK)
    )
    return {
        "carrots": shadow(32)
        + at(-18, 4, carrot, 0.9, -20)
        + at(18, 4, carrot, 0.9, 20)
        + at(0, -2, carrot)
        + basket,
        "watermelon": melon,
        "honey": honey,
    }


def _friends() -> dict[str, str]:
    fur = "#f4d8ac"
    hedgehog = shadow() + at(
        0,
        8,
        solid(polygon(star_points(18, 46, 36)), "#8a5434")
        + path(polygon(star_points(14, 36, 28)), "#b07848"),
        1,
        0,
        0.8,
    )
    hedgehog += (
        both(orb(13, 42, 8, fur, 4) + orb(19, -6, 6, fur))
        + twin("M0-2C14-16 28 0 28 18C28 36 14 42 0 42", fur)
        + face(0, 14, 0.58)
        + oval(0, 19, 3.6, 2.8, DARK)
    )
    hedgehog += leaf(15, -34, 0.42, 50) + orb(14, -27, 9, RED)
    bird = (
        shadow(22)
        + line("M-4 30V44h-5h10M10 30V44h-5h10", "#b86c20", 2.2)
        + solid("M-20 0L-46-16L-42-2L-46 6L-20 18Z", darker(BLUE, 0.1))
        + leaf(6, -26, 0.5, -25, BLUE)
        + leaf(6, -26, 0.5, 15, BLUE)
    )
    bird += (
        solid("M30-14L45-8L30-2Z", YELLOW)
        + orb(3, 3, 31, BLUE)
        + path("M33 0C34 22 18 34 0 33C0 14 14 0 33 0Z", "#ffc490")
        + solid("M-22 2Q-4-6 2 8Q-4 26-26 16Z", lighter(BLUE, 0.3))
        + eye(19, -11, 3.6)
    )
    hen = (
        shadow()
        + leaf(-28, 6, 1, -30, OAK)
        + leaf(-26, 4, 1.1, -5, ORANGE)
        + "".join(orb(x, y, 5, RED, 7) for x, y in ((3, -34), (10, -38), (17, -34)))
        + line("M-12 34V44h6M2 34V44h6", "#b86c20", 2.4)
    )
    hen += (
        solid("M-34 0Q-16 4-6-6C-8-38 28-38 26-10C34 24 14 38-6 37C-26 36-36 20-34 0Z", WHITE)
        + solid("M-22 12Q-4 4 6 14Q-6 32-22 12Z", IVORY)
        + orb(25, -9, 3.4, RED, 5)
        + solid("M24-21L36-16L24-12Z", YELLOW)
        + eye(16, -20)
    )
    chick = (
        solid("M42 27L48 30L42 32Z", ORANGE)
        + orb(33, 34, 11, YELLOW)
        + eye(38, 29, 1.7)
        + line("M27 35q3 5 7 1", ORANGE, 1.4)
    )
    return {"hedgehog": hedgehog, "bird": bird, "hen": hen + chick}


def pictures() -> Iterator[tuple[str, Picture]]:
    return gallery("garden", _view(), _clothes() | _outdoors() | _playthings() | _food() | _friends())
