"""What the things of the animal's home are made of: outlined solids in the animals' own manner.

A thing is drawn around the origin, within 48 units of it, and stands on y = 45. What is worn has the scale
of a head: a hat's rim is on y = 28, glasses are centred, and a collar hangs from y = -25.
"""

from collections.abc import Iterable, Iterator, Mapping
from random import Random

from build.art.faces import DARK, Mood, cheeks, eyes, mouth
from build.art.svg import (
    Picture,
    Point,
    at,
    ball,
    darker,
    disc,
    form,
    gilt,
    lighter,
    line,
    linear,
    oval,
    path,
    polar,
    polygon,
    rect,
    star_points,
    symmetric,
)

EDGE = 1.4
RED, ORANGE, YELLOW, GREEN, TEAL = "#e0484a", "#f28a30", "#fbcf48", "#58b054", "#27a098"
BLUE, PURPLE, PINK, WHITE, IVORY = "#3f86dc", "#8a5cd0", "#f590b4", "#fbfaf6", "#fff0d2"
WOOD, OAK, GOLD, COAL = "#a8683a", "#dca664", "#f2c557", "#3c3446"
SAND = "#f0c87c"
SHADE = "#2a1420"


def solid(outline: str, colour: str) -> str:
    return form(outline, colour, EDGE, 0.22)


def twin(half: str, colour: str) -> str:
    return solid(symmetric(half), colour)


def orb(x: float, y: float, radius: float, colour: str, tall: float | None = None) -> str:
    return ball(x, y, radius, tall or radius, colour, EDGE, 0.22)


def block(x: float, y: float, across: float, tall: float, colour: str, radius: float = 2) -> str:
    shades = (lighter(colour, 0.2), colour, darker(colour, 0.2))
    fill = linear(x + across * 0.3, y, x + across * 0.7, y + tall, *shades)
    return rect(x, y, across, tall, fill, radius, 1, darker(colour, 0.62), EDGE)


def rod(outline: str, colour: str, width: float) -> str:
    shine = at(-width / 8, -width / 8, line(outline, lighter(colour, 0.3), width / 3, 0.8))
    return line(outline, darker(colour, 0.62), width + 2 * EDGE) + line(outline, colour, width) + shine


def star(x: float, y: float, radius: float, colour: str = GOLD, turn: float = 0) -> str:
    outline = polygon(star_points(5, radius, radius * 0.48))
    return at(x, y, path(outline, colour, 1, darker(colour, 0.45), min(1, radius / 8)), 1, turn)


def stud(x: float, y: float, radius: float) -> str:
    return disc(x, y, radius, gilt(y - radius, y + radius), 1, "#6a3e0e", 0.9)


def dots(colour: str, radius: float, *places: Point) -> str:
    return "".join(disc(x, y, radius, colour) for x, y in places)


def blossom(x: float, y: float, radius: float, colour: str, heart: str = YELLOW) -> str:
    petals = (
        disc(*polar(radius * 0.58, turn), radius * 0.46, colour, 1, darker(colour, 0.4), radius / 12)
        for turn in range(0, 360, 72)
    )
    return at(x, y, "".join(petals) + disc(0, 0, radius * 0.36, heart))


def leaf(x: float, y: float, scale: float, turn: float, colour: str = GREEN) -> str:
    blade = form("M0 0Q-11-14 0-28Q11-14 0 0Z", colour, EDGE / scale)
    return at(x, y, blade + line("M0-3V-21", darker(colour), 1), scale, turn)


def face(x: float, y: float, scale: float, mood: Mood = "calm") -> str:
    return at(x, y, cheeks(28, 14) + eyes(mood, 17) + at(0, 13, mouth(mood), 0.8), scale)


def eye(x: float, y: float, radius: float = 3) -> str:
    return oval(x, y, radius, radius * 1.2, DARK) + disc(
        x - radius * 0.3, y - radius * 0.4, radius * 0.4, WHITE
    )


def shine(outline: str, width: float = 2.4) -> str:
    return line(outline, "#ffffff", width, 0.6)


def steam(*places: Point) -> str:
    return "".join(at(x, y, line("M0 0q-5-5 0-10t0-10", WHITE, 2.6, 0.8)) for x, y in places)


def plate(colour: str = WHITE) -> str:
    return orb(0, 37, 43, colour, 8) + oval(0, 36, 36, 5.4, "none", 1, BLUE, 1.2)


def shadow(reach: float = 38) -> str:
    return oval(0, 44, reach, 4, SHADE, 0.2)


def scattered(seed: int, count: int, left: int, top: int, right: int, bottom: int) -> Iterable[Point]:
    dice = Random(seed)
    return [(dice.randint(left, right), dice.randint(top, bottom)) for _each in range(count)]


def gallery(place: str, view: str, things: Mapping[str, str]) -> Iterator[tuple[str, Picture]]:
    yield f"places/{place}", Picture(1280, 720, view)
    for name, body in things.items():
        yield f"things/{name}", Picture(100, 100, at(50, 50, body))
