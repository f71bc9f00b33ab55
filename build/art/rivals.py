"""Whoever speaks for each rival Guild, in four moods, and the hand that takes a card."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from build.art import rival_dress as dress
from build.art.anatomy import GOLD, PEARL, Face, cloth, head, jewel, neck
from build.art.medallion import medallion
from build.art.svg import (
    Picture,
    at,
    both,
    darker,
    disc,
    form,
    glint,
    halo,
    line,
    mix,
    oval,
    path,
    symmetric,
)
from game.rivals.cast import CAST, MOODS

_LASH = "#24121a"


class Figure(NamedTuple):
    """`behind` and `worn` are in the head's frame, and move with it."""

    face: Face
    coat: str
    glove: str
    costume: Callable[[], dress.Costume]


FIGURES = {
    "apprentices": Figure(
        Face("#b87848", "#2a1614", "#5a3418", 10, "", 2.6, -0.8, 0.8, False, 4.8),
        "#3f8f52",
        "#b87848",
        dress.tansy,
    ),
    "salamanders": Figure(
        Face("#f4c4a0", "#8a2410", "#e08a18", 8.5, "", 2, 2.2, 1, False, 3.2),
        "#8e2420",
        "#3a2426",
        dress.cinder,
    ),
    "merchants": Figure(
        Face("#d9a074", "#f6f0e8", "#5a4a30", 14, "", 1.6, -1, 1.4, True, 3), "#6a34b0", PEARL, dress.aldous
    ),
    "magpies": Figure(
        Face("#fbe2d0", "#181424", "#38a0d0", 8.5, "#2c5cb8", 1.8, 2, 0.8, False, 3.4),
        "#20243c",
        "#f4f4ff",
        dress.pica,
    ),
    "tollkeepers": Figure(
        Face("#eaa888", "#4a2c18", "#3a4a6c", 17.5, "", -0.2, 0.6, 1.6, True, 2.8),
        "#2a56a8",
        "#a87440",
        dress.bartolo,
    ),
    "larks": Figure(
        Face("#7c4a2c", "#1c1014", "#3a1e10", 10.5, "#b03848", 3, 0, 1.05, False, 4.4),
        "#e07840",
        "#7c4a2c",
        dress.aurora,
    ),
    "serpents": Figure(
        Face("#d8c090", "#101c1a", "#c8d030", 8, "#3c6450", 1.4, 2.4, 0.8, False, 2.6),
        "#14665c",
        "#58b088",
        dress.vesper,
    ),
    "crown": Figure(
        Face("#e8dce0", "#585064", "#8a98b8", 10.5, "#5c1c38", -0.4, 1.8, 0.9, True, 2.8),
        "#3a3448",
        "#9aa4b8",
        dress.ferra,
    ),
}


def _expression(face: Face, mood: str) -> str:
    if mood == "pleased":
        return head(face._replace(smile=4, arch=face.arch + 0.6, lid=min(face.lid, 3.4)))
    if mood == "cross":
        flushed = face._replace(skin=mix(face.skin, "#e04838", 0.22), smile=-3, arch=5, lid=2.6)
        return head(flushed) + line("M.6-7L1.2-4M3.4-7L3-4", darker(face.skin, 0.4), 0.6)
    if mood == "beaten":
        shut = oval(0, -0.7, 5.6, 3.5, face.skin) + line("M-4.2-.4Q0 3.4 4.2-.4", _LASH, 1.2)
        return head(face._replace(smile=-1.6, arch=-3.4)) + at(-5.6, -1, shut) + at(9.2, -1, shut)
    return head(face)


def _fist(figure: Figure, held: str) -> str:
    edge = darker(figure.glove, 0.55)
    knuckles = "".join(oval(x, -1.5, 2.2, 4, figure.glove, 1, edge, 0.5) for x in (-4.8, -1.6, 1.6, 4.8))
    sleeve = cloth("M-8 7L8 7L12 20Q0 24-12 20Z", figure.coat) + line("M-8 7.5H8", GOLD, 2.4)
    return held + oval(0, 2, 7.6, 6, figure.glove, 1, edge, 0.6) + knuckles + sleeve


def _gesture(figure: Figure, mood: str, prop: str) -> str:
    if mood == "pleased":
        sparks = glint(-52, 2, 4.5, "#fff6c8") + glint(-27, 14, 3, "#fff6c8") + glint(48, -6, 4, "#fff6c8")
        return halo(-42, 14, 18, "#ffe9a0") + at(-39, 34, _fist(figure, prop), 1.05, -10) + sparks
    if mood == "cross":
        steam = both(line("M38-14q6-2 5-8M42-6q7 0 9-5M35-22q3-3 1-7", "#ffb8a8", 1.7))
        return both(at(33, 41, _fist(figure, ""), 1.05, 14)) + steam
    if mood == "beaten":
        flag = line("M0 2V-34", "#8a5a2c", 1.8) + form("M0-34Q-8-38-17-33L-16-20Q-8-25 0-21Z", PEARL, 0.6)
        return at(-36, 42, _fist(figure, flag), 1, -8)
    return at(-34, 41, _fist(figure, prop), 1, 2)


def bust(figure: Figure, mood: str) -> str:
    """About 120 units square, with the face near the origin."""
    costume = figure.costume()
    sink, tilt = {"pleased": (-1, 7), "cross": (2, -3), "beaten": (7, -11)}.get(mood, (0, 0))

    def with_head(part: str) -> str:
        return at(0, sink, part, 1.12, tilt)

    shoulders = symmetric("M0 36Q9 36 11 27Q42 30 49 47Q52 57 44 59Q22 64 0 64")
    return (
        costume.backdrop
        + with_head(costume.behind)
        + neck(figure.face)
        + form(shoulders, figure.coat, 0.7, 0.36)
        + both(line("M35 40Q38 49 36 59", darker(figure.coat, 0.5), 1))
        + costume.body
        + with_head(_expression(figure.face, mood) + costume.worn)
        + _gesture(figure, mood, costume.prop)
    )


def _hand(coat: str, glove: str) -> Picture:
    """It reaches to the left, with the thumb over whatever it takes."""
    fingers = "M62 34Q36 22 14 28M60 44Q32 36 8 42M60 54Q34 50 11 56M64 64Q44 62 24 69"
    thumb = "M74 40Q60 16 40 13"
    edge = darker(glove, 0.6)
    return Picture(
        200,
        100,
        line(fingers + thumb, edge, 13.6)
        + oval(70, 50, 26, 24, edge)
        + line(fingers + thumb, glove, 11.4)
        + oval(70, 50, 25, 23, glove)
        + line("M56 39L74 43M54 49H74M56 59L74 56", darker(glove, 0.25), 1.2)
        + line("M30 33V44", GOLD, 3.4)
        + jewel(3, 30, 38, 0.9)
        + "".join(disc(92, y, 7, PEARL, 1, "#8c8094", 0.8) for y in range(28, 80, 11))
        + form("M94 24Q140 8 200 10L200 90Q140 92 94 76Z", coat, 1, 0.36)
        + path("M94 24L104 20L104 80L94 76Z", GOLD, 1, "#6a3e0e", 0.8)
        + line("M114 32Q150 25 190 26M114 50H194M114 68Q150 75 190 74", darker(coat, 0.45), 1.6),
    )


def pictures() -> Iterator[tuple[str, Picture]]:
    """A bust is cut off flat, to stand behind a mat or a panel."""
    for character in CAST.values():
        figure, ground = FIGURES[character.key], darker("#" + bytes(character.colour).hex())
        for mood in MOODS:
            yield character.picture(mood), Picture(124, 124, at(62, 68, bust(figure, mood)))
        yield character.hand, _hand(figure.coat, figure.glove)
        yield character.face, medallion(at(50, 56, bust(figure, "calm"), 0.98), ground)
