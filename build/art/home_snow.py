"""The snowy mountain above the animal's home, and its things."""

from collections.abc import Iterator

from build.art import land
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
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    block,
    dots,
    face,
    gallery,
    leaf,
    orb,
    rod,
    scattered,
    shadow,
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
    polygon,
    rect,
    scallops,
    star_points,
    symmetric,
)

_ALPS = land.COUNTRIES[0]
_ICE = "#e4f0fc"


def _peak(x: float, top: float, half: float) -> str:
    rock = path(f"M{-half} {420 - top}L0 0L{half} {420 - top}Z", down(0, 420 - top, "#5860a8", "#9c94cc"))
    cap = "M0 0L60 70L34 60L20 88L0 62L-26 84L-36 58L-60 70Z"
    shade = path(f"M0 0L{half} {420 - top}H30L-6 110Z", "#28286c", 0.25)
    return at(x, top, rock + at(0, 0, path(cap, _ICE), half / (420 - top) * 70 / 60, 0, 1) + shade)


def _view() -> str:
    body = rect(0, 0, 1280, 440, down(0, 400, "#1c2468", "#4c4ca0", "#e8a4b8"))
    body += path(
        "M0 70Q240 0 520 70T1280 20V150Q860 260 540 170T0 200Z",
        down(20, 210, (0, "#7cf4c8", 0), (0.65, "#7cf4c8", 0.38), (1, "#7cf4c8", 0)),
    )
    body += dots("#fff6dc", 1.5, *scattered(9, 70, 0, 0, 1280, 250)) + "".join(
        glint(x, y, 8, "#fff0b8") for x, y in scattered(10, 10, 140, 90, 1260, 220)
    )
    body += (
        halo(1090, 130, 130, "#fff6dc", 0.5)
        + disc(1090, 130, 40, "#fff8e0")
        + dots("#ece0c4", 7, (1078, 120), (1104, 142))
    )
    body += "".join(
        _peak(*peak)
        for peak in ((90, 220, 260), (900, 230, 250), (1210, 250, 220), (380, 170, 300), (660, 250, 220))
    )
    body += path("M0 380Q260 340 560 390T1280 360V500H0Z", down(340, 460, "#d8dcf8", "#a8b0e4"))
    firs = (
        (40, 392, 3.6),
        (110, 376, 2.4),
        (170, 380, 3),
        (520, 392, 1.8),
        (760, 410, 2),
        (1110, 404, 2.6),
        (1180, 396, 3.4),
        (1250, 390, 4.2),
    )
    body += "".join(at(x, y, land.tree(_ALPS), size) for x, y, size in firs)
    body += path("M0 430Q320 390 660 430T1280 420V720H0Z", down(400, 720, "#fbfaff", "#dce4fa", "#bcc8f0"))
    body += path("M0 600Q240 540 520 610T1280 590V720H0Z", down(560, 720, (0, WHITE, 0.8), (1, WHITE, 0)))
    body += "".join(glint(x, y, 5) for x, y in scattered(11, 24, 0, 450, 1280, 710))
    return body + "".join(disc(x, y, 3, WHITE, 0.7) for x, y in scattered(12, 40, 0, 100, 1280, 430))


def _clothes() -> dict[str, str]:
    hat = (
        at(0, -27, path(scallops(10, 9, 4), WHITE, 1, darker(WHITE, 0.5), EDGE))
        + twin("M0-20C24-20 36 0 37 22L0 22", TEAL)
        + line("M-30 4l7-6l8 6l7-6l8 6l8-6l7 6l8-6l7 6", WHITE, 3)
    )
    hat += twin("M0 13Q22 13 39 18L39 32Q22 27 0 27", IVORY) + both(
        line("M4 16v8M12 16v9M20 17v9M28 18v9M35 20v8", OAK, 1.2)
    )
    scarf = (
        solid("M8-16L25-18L32 22L14 25Z", RED)
        + line("M12 0L27-2M14 12L29 10", IVORY, 4)
        + line("M17 26v6M22 25v6M26 24v6M31 23v6", GOLD, 2)
    )
    scarf += twin("M0-23Q20-23 33-31Q40-22 34-15Q18-7 0-7", RED) + both(
        line("M8-21V-10M23-24L25-13", IVORY, 4)
    )
    rim = polygon(star_points(5, 24, 14.5))
    crown = (
        twin("M0-8C22-8 28 6 26 24L0 24", RED)
        + twin("M0-18L10 6L20-10L25 8L37-6L31 28Q16 32 0 32", GOLD)
        + twin("M0 22Q16 22 32 18L31 29Q16 33 0 33", WHITE)
    )
    crown += (
        both(
            orb(20, -12, 3.6, WHITE)
            + orb(37, -8, 3.6, WHITE)
            + orb(19, 12, 3.4, BLUE)
            + dots(COAL, 1.3, (8, 27), (23, 25))
        )
        + orb(0, -20, 4.4, WHITE)
        + orb(0, 11, 5, RED, 6.5)
        + glint(-2, 8, 4)
    )
    return {
        "bobble_hat": hat,
        "scarf": scarf,
        "star_glasses": both(at(22, 0, path(rim, "#ffc8e8", 0.35) + rod(rim, PINK, 2.2), 1, 8)),
        "crown": crown,
    }


def _winter() -> dict[str, str]:
    sledge = shadow(44) + rod("M-26 28V42M20 28V42", WOOD, 3) + rod("M-44 42H30C50 42 50 18 38 20", GOLD, 3)
    sledge += (
        solid("M-42-6Q-28-10-24 8Q-4 20 16 12Q26 0 36 6Q36 32 18 32L-28 32Q-42 28-42-6Z", RED)
        + line("M-37-1Q-36 26-26 27H16Q29 26 31 9", GOLD, 1.6)
        + star(-4, 21, 4.4)
    )
    igloo = (
        shadow(47)
        + twin("M0-22C30-22 46 8 46 42Q24 46 0 46", _ICE)
        + line(
            "M-27-10Q0-4 27-10M-39 7Q0 14 39 7M-44 25Q0 32 44 25M-8-21L-10-7M12-20L15-8"
            "M0-6V10M-24-8L-28 8M26-8L30 8M-34 10L-37 26M36 9L38 26M-27 28V44M28 28V44",
            "#8cacd8",
            1.1,
        )
    )
    igloo += (
        twin("M0 10C14 10 20 24 20 46L0 46", WHITE)
        + path(symmetric("M0 18C9 18 13 28 13 45L0 45"), down(18, 46, "#e8843c", "#ffe48c"))
        + line("M0-22V-40", WOOD, 1.6)
        + solid("M0-40L15-35L0-30Z", RED)
    )
    tube = (
        block(-38, -4, 14, 8, GOLD)
        + block(-26, -7, 28, 14, BLUE)
        + block(0, -10, 34, 20, darker(BLUE, 0.15))
        + block(32, -12, 7, 24, GOLD)
        + star(16, 0, 6)
    )
    telescope = (
        shadow(28) + rod("M0-6L-22 43M0-6L22 43M0-6V41", WOOD, 3) + at(0, -18, tube, 1, -25) + stud(0, -7, 5)
    )
    return {
        "sledge": sledge,
        "igloo": igloo,
        "telescope": telescope,
    }


def _food() -> dict[str, str]:
    cocoa = (
        shadow(30)
        + rod("M22 4C48 0 46 34 20 32", RED, 5)
        + solid("M-30-8L26-8L24 34Q22 44-2 44Q-26 44-28 34Z", RED)
        + orb(-2, -8, 28, IVORY, 7)
        + oval(-2, -7.5, 24, 4.6, "#7a4428")
    )
    cocoa += (
        block(-16, -16, 11, 9, WHITE, 3)
        + block(0, -15, 11, 9, PINK, 3)
        + at(-2, 21, line("M0-12V12M-10-6L10 6M-10 6L10-6", WHITE, 2.4))
        + steam((-12, -22), (8, -23))
    )
    dough = "#cc8444"
    biscuit = (
        rod("M-30-2L0 2L30-2M-16 36L0 10L16 36", dough, 16)
        + orb(0, -24, 20, dough)
        + oval(0, 9, 15, 17, dough)
        + face(0, -26, 0.45)
    )
    biscuit += (
        both(line("M28-8l-3 4l3 3l-3 4M8 35l3-4l4 1l4-5", WHITE, 1.8))
        + dots(RED, 3, (0, 4))
        + dots(GREEN, 3, (0, 14))
    )
    pretzel = shadow(26) + rod(
        "M-22 32L6 0C24-26 48-4 36 20C24 44-24 44-36 20C-48-4-24-26-6 0L22 32", "#c47430", 10
    )
    return {
        "cocoa": cocoa,
        "gingerbread": shadow(26) + biscuit,
        "pretzel": pretzel
        + dots(
            WHITE,
            1.3,
            (-30, -6),
            (-38, 8),
            (-18, -10),
            (28, -8),
            (38, 6),
            (0, 38),
            (-12, 37),
            (13, 36),
            (0, 7),
        ),
    }


def _friends() -> dict[str, str]:
    navy, brown, scale = "#3c4870", "#b87848", "#58bc84"
    penguin = (
        shadow(28)
        + both(orb(12, 42, 10, ORANGE, 4) + solid("M24-6Q44 4 43 22Q30 20 24 10Z", navy))
        + twin("M0-42C26-42 28-14 31 12C33 36 16 42 0 42", navy)
    )
    penguin += (
        path(symmetric("M0-22C8-36 24-28 20-8C28 24 18 38 0 38"), WHITE)
        + face(0, -16, 0.55)
        + twin("M0-14L7-10L0-3", ORANGE)
        + rod("M-24 2Q0 12 24 2M14 7L17 22", YELLOW, 5)
    )
    deer = (
        shadow(28)
        + both(
            rod("M10-24Q14-36 26-44M15-34L11-44M20-39L32-34", IVORY, 2.6)
            + leaf(17, -16, 0.75, 75, brown)
            + orb(19, 36, 9, brown)
        )
        + orb(0, 26, 18, brown)
        + oval(0, 26, 9, 12, IVORY)
    )
    deer += (
        both(block(3, 28, 9, 17, brown, 4) + rect(3.6, 40, 7.8, 4.4, COAL, 2))
        + rod("M-13 13Q0 20 13 13", GREEN, 3)
        + stud(0, 20, 4)
        + orb(0, -7, 23, brown, 21)
        + oval(0, 4, 13, 9, IVORY)
        + face(0, -8, 0.55)
        + orb(0, -2, 4, RED)
        + dots(IVORY, 1.6, (-5, -22), (4, -20), (0, -25))
    )
    dragon = (
        shadow(34)
        + rod("M14 38Q40 42 40 24", scale, 6)
        + solid("M33 24L42 12L47 26Z", ORANGE)
        + both(
            solid("M14 8Q24-16 46-14Q40-6 43 2Q34 2 33 11Q24 8 18 18Z", PURPLE)
            + solid("M8-34L19-47L20-29Z", YELLOW)
        )
    )
    dragon += (
        orb(0, 23, 20, scale, 21)
        + oval(0, 26, 11, 15, "#fff0b0")
        + line("M-9 20H9M-10 27H10M-8 34H8", OAK, 1)
        + both(orb(15, 41, 9, scale, 4.4) + orb(16, 20, 4.4, scale, 7))
    )
    dragon += (
        twin("M0-45L5-35L0-33", ORANGE)
        + orb(0, -15, 25, scale, 22)
        + oval(0, -5, 15, 10, lighter(scale, 0.35))
        + face(0, -17, 0.62, "cheer")
        + dots(darker(scale), 1, (-3, -12), (3, -12))
    )
    return {"penguin": penguin, "reindeer": deer, "dragon": dragon}


def pictures() -> Iterator[tuple[str, Picture]]:
    return gallery("snow", _view(), _clothes() | _winter() | _food() | _friends())
