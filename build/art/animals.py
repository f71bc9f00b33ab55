"""The animals' bodies and poses, and their avatars."""

from collections.abc import Iterator
from typing import NamedTuple

from build.art.animal_heads import CREAM_FUR, EDGE, FURS, HEADS, PINK
from build.art.faces import Mood
from build.art.medallion import medallion
from build.art.svg import (
    Picture,
    Point,
    at,
    ball,
    both,
    darker,
    disc,
    form,
    gilt,
    glint,
    lighter,
    line,
    oval,
    path,
    scallops,
    symmetric,
)

CAPES = {
    "fox": "#1f8f8a",
    "bear": "#d23c3c",
    "rabbit": "#e8679a",
    "owl": "#f0b030",
    "cat": "#7c50c8",
    "frog": "#f07c2c",
    "panda": "#38a852",
    "lion": "#3468d4",
}


class Pose(NamedTuple):
    """Places are relative to the ground between the feet."""

    mood: Mood
    paws: tuple[Point, Point]
    lean: float = 0
    nod: float = 0
    kick: int = 0
    """The side whose foot is in the air: -1, 1 or neither."""


POSES = {
    "idle": Pose("calm", ((-41, -38), (41, -38))),
    "dance1": Pose("joy", ((-60, -82), (54, -54)), -7, -5, 1),
    "dance2": Pose("joy", ((-54, -54), (60, -82)), 7, 5, -1),
    "clap1": Pose("cheer", ((-47, -61), (47, -61)), 0, -3),
    "clap2": Pose("joy", ((-7, -52), (7, -52)), 0, 3),
    "sad": Pose("wistful", ((-11, -33), (11, -33)), 0, 7),
}
_SLEEP = Pose("asleep", ((-13, -46), (13, -46)), 0, -9)


def _limb(outline: str, colour: str, width: float) -> str:
    return line(outline, darker(colour, 0.62), width + 2 * EDGE) + line(outline, colour, width)


def _tail(animal: str) -> str:
    fur = FURS[animal]
    if animal == "fox":
        brush = form("M20-16C60-6 84-34 72-76C56-62 36-62 24-36Z", fur, EDGE)
        return brush + path("M71.5-74C66-69 58-66 52-62L59-58L58-50L66-53L72-44Q76-58 71.5-74Z", CREAM_FUR)
    if animal == "cat":
        return _limb("M24-20C62-12 54-44 66-54", fur, 10) + line("M63-50L66-54", "#fbf7f0", 10)
    if animal == "lion":
        tuft = form("M62-38C50-46 58-58 70-62C74-52 74-40 62-38Z", "#c85c22", EDGE)
        return _limb("M24-20C52-10 58-26 63-42", fur, 5) + tuft
    if animal == "rabbit":
        return at(37, -20, path(scallops(9, 7, 4), "#ffffff", 1, darker(fur, 0.62), EDGE))
    return ""


def _foot(animal: str, colour: str) -> str:
    if animal in ("owl", "frog"):
        toes = "#f59c28" if animal == "owl" else colour
        return _limb("M0-8L-10 4M0-8L0 5M0-8L11 4", toes, 7)
    pads = PINK if animal in ("rabbit", "cat") else lighter(colour, 0.45)
    return ball(0, 0, 15, 9.5, colour, EDGE) + line("M-4 3V7M4 3V7", pads, 1.8)


def _arm(animal: str, colour: str, side: int, paw: Point) -> str:
    x, y = paw
    reach = f"M{side * 26} -62Q{(side * 42 + x) / 2} {(y - 52) / 2} {x} {y}"
    if animal == "owl":
        feathers = at(x, y, path(scallops(8, 6, 4), darker(colour, 0.15), 1, darker(colour, 0.62), EDGE))
        return _limb(reach, darker(colour, 0.15), 17) + feathers + line(reach, darker(colour, 0.15), 15)
    mitten = {"fox": "#6a3420", "cat": "#fbf7f0"}.get(animal, colour)
    return _limb(reach, colour, 14) + ball(x, y, 9, 9, mitten, EDGE, 0.14)


def _collar(cape: str) -> str:
    band = form(symmetric("M0-76L27-79Q34-72 30-66Q14-58 0-61"), cape, EDGE)
    return band + disc(0, -62, 6.5, gilt(-69, -55), 1, "#6a3e0e", 1.3) + glint(0, -62, 4.5)


def figure(animal: str, pose: Pose, held: str = "") -> str:
    """A whole animal standing on the origin, about 190 units tall; `held` goes under its paws."""
    fur = FURS[animal]
    cape = CAPES[animal]
    limbs = "#38323e" if animal == "panda" else fur
    flare = 58 if pose.kick else 47
    cloak = form(symmetric(f"M0-74L26-74Q{flare - 4}-50 {flare}-17Q30-8 0-14"), darker(cape, 0.12), EDGE)
    cloak += both(line(f"M{flare - 3}-20Q40-15 28-15", "#f6ca60", 2.4))
    legs = ""
    for side in (-1, 1):
        x, y, turn = (side * 42, -26, -side * 55) if pose.kick == side else (side * 19, -8, 0)
        boot = "#6a3420" if animal == "fox" else limbs
        legs += _limb(f"M{side * 16} -28L{x} {y - 3}", limbs, 16) + at(x, y, _foot(animal, boot), 1, turn)
    belly = {"frog": "#e2f2a8", "bear": "#f2d3a6", "panda": "#ffffff"}.get(animal, CREAM_FUR)
    trunk = form(symmetric("M0-80C24-80 34-56 34-38C34-18 18-14 0-14"), fur, EDGE, 0.2)
    trunk += oval(0, -38, 20, 20, belly)
    if animal == "owl":
        trunk += line("M-13-42q4 6 8 0M5-42q4 6 8 0M-4-32q4 6 8 0", "#c4a0c0", 1.8)
    arms = "".join(_arm(animal, limbs, side, paw) for side, paw in zip((-1, 1), pose.paws, strict=True))
    head = at(0, -109, HEADS[animal](pose.mood), 1, pose.nod)
    body = cloak + _tail(animal) + legs + trunk + _collar(cape) + head + held + arms
    return oval(0, 0, 46, 6, "#000000", 0.22) + at(0, 0, body, 1, pose.lean)


def _flourish(pose: str) -> str:
    if pose == "clap2":
        return at(100, 141, both(line("M18 12L25 18M7 16L9 24", "#ffcf40", 2.6)))
    if pose.startswith("dance"):
        sparks = (
            glint(74, -140, 10, "#ffe07a") + glint(86, -112, 6, "#fff6d0") + glint(-78, -40, 7, "#ffe07a")
        )
        return at(100, 193, sparks, 1 if pose == "dance1" else -1)
    return ""


def pictures() -> Iterator[tuple[str, Picture]]:
    for animal, cape in CAPES.items():
        for name, pose in (POSES | {"sleep": _SLEEP}).items():
            yield (
                f"animals/{animal}-{name}",
                Picture(200, 200, at(100, 193, figure(animal, pose)) + _flourish(name)),
            )
        scale, level = {"rabbit": (0.6, 59), "fox": (0.65, 54)}.get(animal, (0.69, 51))
        shoulders = ball(0, 66, 44, 40, cape, EDGE) + disc(0, 47, 6.5, gilt(40, 54), 1, "#6a3e0e", 1.3)
        bust = at(50, level, shoulders + HEADS[animal]("calm"), scale)
        yield f"avatars/{animal}", medallion(bust, lighter(cape, 0.25))
