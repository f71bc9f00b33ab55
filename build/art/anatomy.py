"""Parts of a portrait. The head is centred on the origin, 36 units wide; the bust ends at y = 66."""

from typing import NamedTuple

from build.art.gems import gem
from build.art.svg import (
    at,
    both,
    darker,
    disc,
    down,
    form,
    gilt,
    halo,
    lighter,
    line,
    linear,
    mix,
    num,
    oval,
    path,
    symmetric,
)

PEARL = "#fff8ec"
GOLD = "#f0c45c"
TURN = 2.2
"""How far the features sit off centre, for a slight three-quarter view."""


class Face(NamedTuple):
    skin: str
    brows: str
    iris: str = "#4a2a18"
    jaw: float = 12
    lips: str = ""
    """Set for painted lips and lashes."""
    smile: float = 1.5
    arch: float = 0
    """Lifts the outer ends of the brows."""
    nose: float = 1
    aged: bool = False
    lid: float = 3.6
    """How wide the eyes open."""


def _shade(skin: str, amount: float) -> str:
    return mix(skin, "#5a1e24", amount)


def neck(face: Face) -> str:
    fill = down(16, 36, _shade(face.skin, 0.45), _shade(face.skin, 0.08))
    return path(symmetric("M0 10L8 10L8.5 27Q12 32 24 35L20 52L0 54"), fill)


def _eye(face: Face, side: int) -> str:
    lid = f"M-4.2 .4Q-.6 {num(-face.lid - 1)} 4.2 0"
    lashes = line("M3.6-.4L5.4-1.6", "#24121a", 0.9) if face.lips else ""
    white = oval(0, -1, 5.6, 3.8, _shade(face.skin, 0.5), 0.22) + path(f"{lid}Q.4 3.6-4.2 .4Z", "#fdf6ee")
    iris = (
        disc(0.3, -0.2, 2.05, face.iris) + disc(0.3, -0.2, 1.05, "#140a10") + disc(-0.4, -0.8, 0.6, "#ffffff")
    )
    brow = line(
        f"M-4-5Q.5 {num(-7.6 - face.arch / 2)} 5 {num(-4.6 - face.arch)}", face.brows, 1.1 if face.lips else 2
    )
    lines = line("M-2.6 3.6Q1 5 4 3M5.4 .8L7 1.8", _shade(face.skin, 0.4), 0.5) if face.aged else ""
    upper = line(lid, "#24121a", 1.15) + lashes + brow + lines
    return at(TURN * 0.8 + side * 7.4, -1, at(0, 0, white, side) + iris + at(0, 0, upper, side))


def lips(face: Face) -> str:
    bend, colour = face.smile, face.lips or mix(face.skin, "#a83c40", 0.45)
    if bend > 3:
        grin = path("M-6-1.4Q0 .4 6-1.4Q4.6 5 0 5Q-4.6 5-6-1.4Z", "#6e1a26")
        return at(TURN, 13.6, grin + path("M-5.2-1Q0 .5 5.2-1L4.4 1.4Q0 2.4-4.4 1.4Z", "#ffffff"))
    corner = num(-bend * 0.6)
    full = path(f"M-4.8 {corner}Q-2-2 0-1.1Q2-2 4.8 {corner}Q3 3 0 3Q-3 3-4.8 {corner}Z", colour)
    parting = line(f"M-5.2 {corner}Q0 {num(bend * 0.9)} 5.2 {corner}", darker(colour, 0.55), 0.7)
    return at(TURN, 14.2, full + parting + oval(-0.5, 1.8, 1.5, 0.45, "#ffffff", 0.35))


def head(face: Face) -> str:
    skin, jaw = face.skin, face.jaw
    outline = symmetric(f"M0-23C12-23 17.5-14 17.5-3C17.5 5 {jaw + 4} 12 {jaw} 17Q{jaw / 2 + 1} 23.5 0 23.5")
    light = linear(
        -18, -6, 18, 2, (0, _shade(skin, 0.25)), (0.3, skin), (0.75, lighter(skin, 0.14)), (1, skin)
    )
    shadow = f"M-17.4-6C-18 5 {-jaw - 4} 12 {-jaw} 17Q-7 23 0 23.5Q-10 18-12 8Q-15 0-12-14Z"
    nose = path("M-1-5Q-.6 1-3 6Q-2.6 8.8 1 8.6Q-1.4 6 .4 2Z", _shade(skin, 0.5), 0.4)
    nose += line("M-2.4 7.4Q.6 9.8 3.2 7.2", _shade(skin, 0.55), 0.8) + oval(1.2, 5, 0.9, 1.6, "#ffffff", 0.3)
    creases = line("M-6-12Q2-14 9-12M-4 8Q-7 11-6.4 15M8 8Q10.6 11 10 15", _shade(skin, 0.35), 0.55)
    return (
        both(oval(17, 2, 2.8, 4.8, _shade(skin, 0.18)))
        + path(outline, light, 1, _shade(skin, 0.55), 0.5)
        + path(shadow, _shade(skin, 0.6), 0.18)
        + halo(-8, 8, 7, "#e8505a", 0.4)
        + halo(11, 8, 6, "#e8505a", 0.4)
        + (creases if face.aged else "")
        + _eye(face, -1)
        + _eye(face, 1)
        + at(TURN, 0, nose, face.nose, 0, 1)
        + lips(face)
    )


def cloth(outline: str, colour: str) -> str:
    return form(outline, colour, 0.6, 0.3)


def hair(outline: str, colour: str, strands: str = "") -> str:
    return form(outline, colour, 0.5, 0.2) + (
        line(strands, lighter(colour, 0.35), 0.7, 0.7) if strands else ""
    )


def robe(colour: str, neckline: float = 33) -> str:
    """Shoulders with slashed sleeves; a `neckline` below 36 or so is a gown's."""
    side = 10 if neckline < 36 else 19
    top = f"M0 {neckline}Q{side} {neckline} {side} {26 if side == 10 else 33}"
    body = cloth(symmetric(f"{top}Q26 33 34 37Q46 42 48 70L0 70"), colour)
    slashes = both(line("M33 42Q37 50 36 62M39 45Q43 52 42 62", lighter(colour, 0.45), 1.5, 0.8))
    return body + slashes + both(line(top, GOLD, 1.5) + line("M28 36Q24 50 27 70", darker(colour, 0.5), 0.9))


def beads(half: float, top: float, sag: float, count: int, colour: str = PEARL, size: float = 1.25) -> str:
    places = (2 * bead / (count - 1) - 1 for bead in range(count))
    return "".join(
        disc(t * half, top + sag * (1 - t * t), size, colour, 1, darker(colour, 0.45), 0.3) for t in places
    )


def jewel(colour: int, x: float, y: float, size: float = 1) -> str:
    return at(x, y, disc(0, 0, 4.6, gilt(-5, 5), 1, "#6a3e0e", 0.5) + at(0, 0, gem(colour), 0.07), size)


def ruff() -> str:
    pleats = ((-21, 20), (21, 20), (-17, 24), (17, 24), (-12, 27), (12, 27), (-6, 29), (6, 29), (0, 30))
    return "".join(
        at(x, y, oval(0, 0, 3.8, 6.6, down(-6, 6, "#c8c0cc", PEARL), 1, "#8c8094", 0.5), 1, -x * 3)
        for x, y in pleats
    )


def fur(colour: str, spotted: bool = False) -> str:
    stole = cloth("M10 25Q24 25 35 36Q30 40 31 45Q25 48 25 54Q20 58 19 70L8 70Q14 44 10 25Z", colour)
    tufts = "M19 33v2.6M26 37v2.6M18 43v2.6M21 50v2.6M15 56v2.6"
    return both(stole + line(tufts, "#24181c" if spotted else lighter(colour), 1.3))


def beard(colour: str, length: float = 30) -> str:
    outline = f"M0 19Q6 19 7.5 12Q14 10 17-1L18 4Q18 18 11 {length - 5}Q6 {length} 0 {length + 1}"
    strands = f"M-9 17Q-8 22-5 {length - 3}M1 22V{length - 2}M10 17Q9 22 6 {length - 3}"
    return at(0.4, 0, hair(symmetric(outline), colour, strands)) + moustache(colour)


def moustache(colour: str, curled: bool = False) -> str:
    half = "M0 10Q4 8.6 7 11Q10 12.4 12 8.6Q12 14.6 6 13.6Q2 13.4 0 11.8Z"
    return at(
        TURN,
        0,
        both(path(half if curled else "M0 9.6Q7 8.4 10 16Q4 13.6 0 12.4Z", colour, 1, darker(colour), 0.4)),
    )


def plume(colour: str) -> str:
    """A feather that springs from the origin and curls to the right."""
    vane = "M0 0C-3-14 8-26 22-21Q29-17 27-9L24-13L22-8L19-13L15-7L13-11L9-4L7-7Z"
    return form(vane, colour, 0.4, 0.2) + line("M0 0C2-12 11-21 23-17", darker(colour, 0.35), 0.6)


def earrings(colour: str = PEARL) -> str:
    return both(line("M17.6 6V9", GOLD, 0.7) + oval(17.6, 10.6, 1.6, 2.2, colour, 1, darker(colour), 0.3))
