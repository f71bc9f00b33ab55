"""The masked master of the Guild, in four moods."""

from collections.abc import Iterator

from build.art.anatomy import GOLD, PEARL, beads, cloth, jewel, plume
from build.art.gems import gem
from build.art.medallion import medallion
from build.art.svg import (
    Picture,
    at,
    both,
    disc,
    down,
    form,
    gilt,
    glint,
    halo,
    line,
    linear,
    oval,
    path,
    symmetric,
)

MOODS = ("idle", "look", "pleased", "cross")
_VELVET = "#6a34b0"
_RIM = "#d8b8ff"
_WHISKERS = "#2a1a30"


def _eye(mood: str, side: int) -> str:
    hole = {"cross": "M-5 1L5.6-3.4Q5 4-5 1Z", "look": "M-5 1.4Q-1-6 6-1.6Q2 5-5 1.4Z"}.get(
        mood, "M-5 1.4Q-1-4.4 6-1.8Q2 4.4-5 1.4Z"
    )
    if mood == "pleased":
        return at(side * 9, -2, line("M-4.6 1.6Q0-5 5.6 .6", _WHISKERS, 2), side)
    gaze = -2.2 if mood == "look" else side * 0.4
    iris = (
        disc(gaze, -0.2, 2.1, "#7a3cd0")
        + disc(gaze, -0.2, 1.1, "#140a20")
        + disc(gaze - 0.6, -0.9, 0.55, "#ffffff")
    )
    return at(
        side * 9,
        -2,
        at(0, 0, path(hole, "#fffaf0"), side) + iris + at(0, 0, line(hole, "#2a1410", 1.3), side),
    )


def _mask(mood: str) -> str:
    outline = symmetric("M0-12Q10-16 19-12Q24-13 28-18Q27-4 20 3Q13 9 5 5Q3 10 0 12")
    brow = {"cross": "M3-4.6L16-10.5", "pleased": "M4-8Q9-13 16-8"}.get(mood, "M3.6-6Q10-11 16.5-7.6")
    raised = "M4-8Q10-15 17-9" if mood in ("idle", "look") else brow
    return (
        path(outline, linear(-18, -16, 16, 12, "#fff6c8", "#f4c858", "#d09430"), 1, "#5e370a", 0.8)
        + path("M0-8L4 5Q3 10 0 12Z", "#8a5414", 0.45)
        + both(line("M18 0Q23-4 23-9Q20-10 20-7M8 4Q13 6 17 2", "#9a6218", 0.6))
        + _eye(mood, -1)
        + _eye(mood, 1)
        + line(raised, "#4a2470", 1.8)
        + at(0, 0, line(brow, "#4a2470", 1.8), -1)
    )


def _mouth(mood: str) -> str:
    shape = {
        "idle": line("M-5 17.4Q2 20.4 7 15.6", "#7a2430", 1.3),
        "look": oval(-1, 18, 2, 1.7, "#6e1a26"),
        "pleased": path("M-8 15Q0 17 8 15Q6 22.4 0 22.4Q-6 22.4-8 15Z", "#6e1a26")
        + path("M-7 15.6Q0 17 7 15.6L6 18.4Q0 20-6 18.4Z", "#ffffff"),
        "cross": line("M-5.5 20Q0 15.6 5.5 20", "#7a2430", 1.5),
    }[mood]
    half = path("M0 11.6Q5 9.6 10 12.6Q16 15 17 8.6Q20 17 11 16.4Q4 16 0 13.8Z", _WHISKERS)
    tilt = {"cross": 20, "pleased": -9}.get(mood, 0)
    return (
        shape
        + both(at(0, 12, at(0, -12, half), 1, tilt))
        + path("M-4 23.4Q0 22 4 23.4Q4 31-1 36Q-1 30-4 23.4Z", _WHISKERS)
    )


def _head(mood: str) -> str:
    skin = "#eea088" if mood == "cross" else "#f0c09c"
    face = form(symmetric("M0-20L18-18Q20 4 14 16Q7 27 0 27"), skin, 0.6, 0.22)
    locks = both(form("M16-16Q27-4 24 8Q28 16 18 20Q12 18 14 8Z", "#d8d0e0", 0.5))
    brim = "M-45-12C-42-28-16-28 2-28C22-29 42-34 47-24C46-14 26-15 2-15C-18-15-38-4-45-12Z"
    hat = (
        at(10, -30, plume("#38c0b0"), 1.15, 22)
        + at(8, -30, plume(PEARL), 1.15, -8)
        + cloth("M-21-24C-30-46-8-50 2-48C16-51 28-44 21-26Z", _VELVET)
        + line("M-10-29Q-15-38-11-45M1-30V-46", "#3c1c70", 0.9)
        + line("M-22-31C-26-45-9-49 1-47.6", _RIM, 0.9)
        + cloth(brim, "#4a2288")
        + line(brim, GOLD, 1.1)
        + jewel(3, 10, -29, 1.2)
    )
    return locks + face + at(-2.2 if mood == "look" else 0, 0, _mouth(mood) + _mask(mood)) + hat


def _glove(held: str) -> str:
    fingers = "M-5-1L-6-8M-1-2L-1-10M3-2L4-9M6 2L9-4"
    sleeve = cloth("M-8 6L8 6L12 18Q0 22-12 18Z", _VELVET) + line("M-8 6.5H8", GOLD, 2.4)
    return (
        held
        + line(fingers, "#6a5878", 4.4)
        + oval(0, 2, 7.4, 6, PEARL, 1, "#6a5878", 0.6)
        + line(fingers, PEARL, 3.3)
        + sleeve
    )


def _gesture(mood: str) -> str:
    if mood == "look":
        glass = (
            line("M0 0L-3-14", "#8a5414", 2.6)
            + disc(-5, -23, 9.5, "#cfeaff", 0.5)
            + disc(-5, -23, 9.5, "none", 1, gilt(-33, -13), 2.2)
        )
        return at(-35, 40, _glove(glass + line("M-11-24Q-10-29-5-29.4", "#ffffff", 1.2)), 1, -6)
    if mood == "pleased":
        prize = halo(0, -17, 17, "#ffe9a0") + at(0, -17, gem(3), 0.2) + glint(11, -27, 4.5, "#fff6c8")
        return at(-34, 40, _glove(prize), 1, -6)
    if mood == "cross":
        arms = cloth("M-44 42Q-30 38-14 44L28 45L28 56Q-10 62-38 60Q-50 54-44 42Z", "#55289c")
        arms += oval(31, 46, 5.5, 5, PEARL, 1, "#6a5878", 0.6) + line(
            "M29 43.4L35 42.6M29 47H36", "#6a5878", 0.6
        )
        arms += cloth("M45 44Q50 56 40 60Q10 64-25 56L-23 45Q8 50 28 49Q38 48 45 44Z", _VELVET)
        arms += line("M-20 46.4Q8 51 28 50", _RIM, 0.8) + oval(-29, 49, 6, 5.2, PEARL, 1, "#6a5878", 0.6)
        arms += line("M-34 46.6L-29 47.6M-34.6 50L-29 50.6", "#6a5878", 0.6)
        huff = line("M-47 6q-5-1-4-5M-41 2q-3-4 0-7M-47 12q-4 2-6-1", "#ffb8a8", 1.5)
        return arms + line("M-23 45.6L-24.6 55.6", GOLD, 2.4) + huff
    return at(-30, 42, _glove(at(0, -14, gem(5), 0.16)), 0.95, 6)


def master(mood: str) -> str:
    """The bust, about 110 units square, with the face on the origin."""
    collar = symmetric("M0 30L16 34Q34 18 37-6Q22 0 0 0")
    cloak = symmetric("M0 24L16 24Q44 28 50 46Q52 56 44 58Q22 63 0 63")
    shift, tilt = {"look": (-5, -7), "pleased": (0, 5), "cross": (0, -2)}.get(mood, (0, 0))
    return (
        path(collar, down(-6, 34, "#d84868", "#5c1438"), 1, GOLD, 1.2)
        + form(cloak, _VELVET, 0.7, 0.36)
        + both(line("M22 25.6Q44 29 49.4 46", _RIM, 1) + line("M36 38Q38 48 36 58", "#3c1c70", 1))
        + cloth(symmetric("M0 22L14 22L11 62L0 63"), "#b83858")
        + both(line("M15 25L11.6 62", GOLD, 2))
        + both(cloth("M0 28L12 20L16 28L7 38Z", PEARL))
        + beads(27, 30, 17, 17, GOLD, 2)
        + at(0, 51, gem(5), 0.18)
        + at(shift, 0, _head(mood), 1, tilt)
        + _gesture(mood)
    )


def pictures() -> Iterator[tuple[str, Picture]]:
    for mood in MOODS:
        yield f"guild/{mood}", Picture(124, 124, at(62, 60, halo(0, 2, 61, "#b884ff", 0.7) + master(mood)))
    yield "avatars/guild", medallion(at(50, 53, master("idle"), 1.08), "#9a70d0")
