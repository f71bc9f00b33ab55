"""Rock, paper and scissors as characters, with the hand sign for each, and the pointing hand."""

from collections.abc import Iterator

from build.art.faces import Mood, cheeks, eyes, mouth
from build.art.svg import (
    Picture,
    at,
    ball,
    darker,
    disc,
    down,
    form,
    gilt,
    glint,
    line,
    oval,
    path,
    polygon,
    rect,
    star_points,
)

SKIN = "#f8cfa4"
_SKIN_EDGE = "#7a4028"


def _face(mood: Mood) -> str:
    return cheeks(30, 14) + eyes(mood, 18, 1.1) + at(0, 14, mouth(mood))


def rock(mood: Mood) -> str:
    outline = "M-66 18L-58-22Q-56-30-48-35L-22-54Q-16-58-8-57L30-52Q38-50 42-44L64-10Q68-2 67 6L62 36"
    outline += "Q60 46 48 50Q0 60-48 51Q-58 48-61 40Z"
    return (
        form(outline, "#9aa0ac", 3, 0.36)
        + path("M-55-24L-20-52L-8-54L28-49L8-33L-28-28L-48-4L-62 12Z", "#ffffff", 0.28)
        + path("M40-43L63-6L60 37L47 48L0 54L38 36L48 0Z", "#2c2840", 0.22)
        + line("M24-50L20-40L27-33M-58 30L-47 28L-42 36", "#4c4a5c", 2.2)
        + disc(-36, -22, 2.4, "#6c7080")
        + disc(45, 26, 2.8, "#6c7080")
        + at(0, 0, _face(mood), 1.12)
    )


def paper(mood: Mood) -> str:
    return (
        form("M-50-66L26-68L52-42Q48 10 54 64Q0 70-52 66Q-46 0-50-66Z", "#fffaf0", 3, 0.1)
        + form("M26-68L27-41L52-42Z", "#e6d8bc", 2.4)
        + line("M-36-48H12M-36-34H16M-36 40H38M-36 52H20", "#8fbce6", 2.8)
        + at(0, -4, _face(mood))
    )


def scissors(mood: Mood, opening: float = 27) -> str:
    """Two crossed blades, with the face on the screw."""
    blade = form("M-8 30L-11-20Q-12-58 5-88L11-10L5 30Z", "#d5dfec", 2.6)
    blade += path("M5-84L9.6-10L3-10Q0-50 5-84Z", "#ffffff", 0.8)
    grip = oval(-3, 58, 16, 21, "none", 1, "#64141e", 14) + line("M-1 24V38", "#64141e", 19)
    grip += line("M-1 24V36", "#f05a52", 14)
    grip += oval(-3, 58, 16, 21, "none", 1, down(30, 82, "#f4645a", "#cc2c3c"), 9)
    half = at(0, 0, blade + grip, 1, opening)
    return half + at(0, 0, half, -1) + ball(0, 0, 25, 24, "#f8d060", 2.4) + at(0, -4, _face(mood), 0.58)


def _fingers(outline: str, width: float = 11) -> str:
    return line(outline, _SKIN_EDGE, width + 4) + line(outline, SKIN, width)


def _sign(name: str) -> str:
    raised = {
        "rock": "",
        "paper": "M-13 0L-19-26M-4 0L-6-33M5 0L7-32M13 2L19-22M-12 16L-29 2",
        "scissors": "M-11 0L-19-30M-1 0L4-33",
    }[name]
    curled = {"rock": (-14, -4.5, 5, 14), "paper": (), "scissors": (6, 15)}[name]
    hand = rect(-18, -8, 37, 36, SKIN, 13, 1, _SKIN_EDGE, 2.2) + (_fingers(raised, 8.5) if raised else "")
    hand += rect(-16.5, -4, 34, 30, SKIN, 12) + "".join(_fingers(f"M{x} -8V3", 7.5) for x in curled)
    hand += _fingers("M-15 13L0 11", 8) if curled else ""
    return disc(0, 0, 44, "#1d5a64", 1, gilt(-44, 44), 4) + at(
        0, -5 if name == "rock" else 4, hand, 1.1 if name == "rock" else 0.95
    )


def _burst(x: float, y: float, radius: float) -> str:
    return at(x, y, path(polygon(star_points(9, radius, radius * 0.55)), "#ffd84e", 1, "#e88a1c", 2))


def _rock_blunts_scissors() -> str:
    squashed = at(112, 146, scissors("wistful", 20), 1.0, -88)
    fall = line("M22 16L27 32M48 4L51 16M108 8L104 22", "#ffe9a8", 3.5)
    return _burst(62, 122, 46) + squashed + at(70, 76, rock("cheer"), 0.84, -8) + fall


def _scissors_cut_paper() -> str:
    sheet = form("M-44-58L44-58L46-8L2 6L40 26L34 64L-46 58Z", "#fffaf0", 3, 0.1)
    sheet += at(-8, -32, _face("wistful"), 0.76) + line("M-40 7H-33M-25 7H-18M-10 7H-4", "#4a6a94", 2.6)
    sheet += line("M-32 32H18M-32 45H12", "#8fbce6", 2.8)
    scraps = path("M104 24l14 4l-9 11ZM112 170l13-5l1 13Z", "#fffaf0", 1, darker("#fffaf0", 0.6), 1.6)
    return at(54, 98, sheet, 1.05, -4) + scraps + at(128, 112, scissors("cheer", 22), 0.86, -88)


def _paper_wraps_rock() -> str:
    sheet = "M-84 50C-88-10-74-62-40-78L46-80C78-56 88-10 86 52L56 66Q52 6 0 0Q-52 6-56 66Z"
    hug = form("M-84 50Q-76 10-58 22Q-50 56-18 68Q-50 84-84 50Z", "#fffaf0", 3, 0.14)
    return (
        at(100, 134, rock("wistful"), 0.86)
        + at(100, 98, form(sheet, "#fffaf0", 3, 0.12) + hug + at(0, 0, hug, -1))
        + at(100, 98, form("M46-80L42-56L68-56Z", "#e6d8bc", 2.4) + at(0, -42, _face("joy")))
        + line("M28 92H46M26 106H40M156 92H174M162 106H176", "#8fbce6", 2.8)
        + glint(20, 26, 11, "#ffe07a")
    )


def _pointer() -> str:
    outline = "M-9 10C-9-1 9-1 9 10L9 36C12 30 22 31 23 39C27 34 35 36 36 44C41 41 47 44 46 53"
    outline += "C46 68 42 76 37 84L-2 84C-10 76-22 66-29 55C-33 46-22 42-16 49L-9 56Z"
    return (
        form(outline, "#fffaf0", 3, 0.14)
        + line("M9 36V48M23 39V50M36 44V53", "#8a7470", 2)
        + rect(-6, 81, 47, 15, gilt(81, 96), 5, 1, "#5e370a", 2.4)
    )


def pictures() -> Iterator[tuple[str, Picture]]:
    characters = {"rock": at(92, 88, rock("calm"), 1.22), "paper": at(88, 94, paper("calm"), 1.2, -6)}
    characters["scissors"] = at(80, 100, scissors("calm"), 1.2)
    for name, character in characters.items():
        yield f"hands/{name}", Picture(200, 200, character + at(166, 166, _sign(name), 0.7))
    yield "hands/rock-beats-scissors", Picture(200, 200, _rock_blunts_scissors())
    yield "hands/scissors-beats-paper", Picture(200, 200, _scissors_cut_paper())
    yield "hands/paper-beats-rock", Picture(200, 200, _paper_wraps_rock())
    yield "hands/pointer", Picture(100, 100, at(50, 0, _pointer()))
