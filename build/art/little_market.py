"""Little Market: the little Guild, who is a raccoon in the master's hat, and the hollows of a price."""

from collections.abc import Iterator

from build.art.anatomy import GOLD, PEARL, cloth, jewel, plume
from build.art.animal_heads import CREAM_FUR, EDGE
from build.art.animals import POSES, Pose
from build.art.cards import ENAMELS, border
from build.art.chips import CLAYS
from build.art.faces import DARK, Mood, cheeks, eyes, mouth
from build.art.gems import OUTLINES, gem
from build.art.medallion import medallion
from build.art.svg import (
    Picture,
    at,
    ball,
    both,
    darker,
    disc,
    down,
    form,
    gilt,
    lighter,
    line,
    oval,
    path,
    polygon,
    rect,
    symmetric,
)
from game.engine.box import GEMS, WHITE

_FUR, _MASK, _VELVET = "#a9a4b4", "#4a4258", "#6a34b0"
_POSES = POSES | {"look": Pose("calm", ((-48, -70), (30, -36)), -4, -8)}


def _head(mood: Mood) -> str:
    ear = form("M-15 8Q-14-16 2-24Q17-12 15 8Z", _FUR, EDGE) + path("M-8 4Q-7-10 2-15Q9-7 8 4Z", _MASK)
    skull = symmetric("M0-38C26-38 42-24 47-2L58 10L50 12L53 20C40 33 18 40 0 40")
    brows = symmetric("M0-8C10-24 36-24 46-2L52 18C39 32 18 39 0 39")
    mask = symmetric("M0-4C10-18 34-17 43 0L47 12C34 19 14 17 0 6")
    whites = both(disc(20, 0, 11.5, "#fffaf0"))
    brim = "M-45-12C-42-28-16-28 2-28C22-29 42-34 47-24C46-14 26-15 2-15C-18-15-38-4-45-12Z"
    hat = (
        at(10, -30, plume("#38c0b0"), 1.0, 30)
        + at(8, -30, plume(PEARL), 0.9, 2)
        + cloth("M-21-24C-30-46-8-50 2-48C16-51 28-44 21-26Z", _VELVET)
        + cloth(brim, "#4a2288")
        + line(brim, GOLD, 1.6)
        + jewel(3, 10, -29, 1.4)
    )
    return (
        both(at(38, -24, ear, 1, 32))
        + form(skull, _FUR, EDGE)
        + path(brows, CREAM_FUR)
        + path(mask, _MASK)
        + whites
        + eyes(mood, 20)
        + cheeks(31, 23)
        + at(0, 24, mouth(mood, True), 0.9)
        + oval(0, 15, 6.5, 4.6, DARK)
        + oval(-1.5, 13.5, 2.2, 1, "#ffffff", 0.55)
        + at(0, -13, hat, 0.88)
    )


def _limb(outline: str, colour: str, width: float) -> str:
    return line(outline, darker(colour, 0.62), width + 2 * EDGE) + line(outline, colour, width)


def little_guild(name: str) -> str:
    """Standing on the origin, as tall as the animals."""
    pose = _POSES[name]
    tail = _limb("M26-22C56-14 70-32 68-58", _FUR, 19) + line(
        "M47-14L43-30M67-26L54-36M76-48L61-48", _MASK, 6
    )
    feet = "".join(
        at(side * 20, -20 if pose.kick == side else -7, ball(0, 0, 15, 9, _MASK, EDGE)) for side in (-1, 1)
    )
    robe = (
        form(symmetric("M0-76L24-76Q40-50 42-16Q24-9 0-10"), _VELVET, EDGE)
        + path(symmetric("M0-70L9-70L12-11L0-11"), "#b83858")
        + both(line("M9-68L12-12M13-12Q28-12 40-17", GOLD, 2.4))
        + at(0, -42, gem(5), 0.2)
    )
    arms = "".join(
        _limb(f"M{side * 25} -60L{x} {y}", _VELVET, 14) + ball(x, y, 8.5, 8.5, PEARL, EDGE, 0.14)
        for side, (x, y) in zip((-1, 1), pose.paws, strict=True)
    )
    glass = line("M-48-70L-56-88", "#8a5414", 5) + disc(-63, -104, 18, "#cfeaff", 0.6)
    glass += disc(-63, -104, 18, "none", 1, gilt(-122, -86), 4.4) + line("M-74-106q1-9 10-10", "#ffffff", 2.4)
    head = at(0, -102, _head(pose.mood), 0.96, pose.nod)
    body = tail + feet + robe + head + glass * (name == "look") + arms
    return oval(0, 0, 46, 6, "#000000", 0.22) + at(0, 0, body, 1, pose.lean)


def hollow(colour: int) -> str:
    """A dent for one chip, centred on the origin. The gem's outline tells its kind without colour."""
    clay = "#5f779f" if colour == WHITE else CLAYS[colour]
    floor = "#f4f6fa" if colour == WHITE else lighter(clay, 0.74)
    depth = down(-45, 45, (0, darker(floor, 0.45)), (0.28, floor), (1, floor))
    shape = path(polygon(OUTLINES[colour]), "#ffffff" if colour == WHITE else lighter(clay, 0.48), 1, clay, 7)
    return disc(0, 0, 44, depth, 1, clay, 5) + at(0, 2, shape, 0.52)


def _owned_card(colour: int) -> str:
    base = ENAMELS[colour]
    ground = ("#55698e", "#2c3a5a") if colour == WHITE else ("#fffaf0", "#ecdcb8")
    return (
        rect(0, 0, 44, 58, down(0, 58, lighter(base, 0.2), base, darker(base, 0.25)))
        + disc(22, 29, 17.5, down(11, 47, *ground), 1, "#dcae4e", 1.4)
        + at(22, 29, gem(colour), 0.29)
        + border(44, 58, 6, 2.2)
    )


def pictures() -> Iterator[tuple[str, Picture]]:
    for name in _POSES:
        yield f"animals/guild-{name}", Picture(200, 200, at(100, 193, little_guild(name)))
    bust = at(50, 59, ball(0, 66, 44, 40, _VELVET, EDGE) + _head("calm"), 0.66)
    yield "avatars/little-guild", medallion(bust, "#b08ce0")
    for colour in GEMS:
        yield f"little/hollow-{colour}", Picture(100, 100, at(50, 50, hollow(colour)))
        yield f"little/card-{colour}", Picture(44, 58, _owned_card(colour), 6)
