"""What moves in the home: a thing that has been touched, and the animal that goes to play with it."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from game.art.clothes import dressed, standing
from game.screens.children.animal_home.things import Thing
from game.ui.canvas import Canvas
from game.ui.geometry import WIDTH, Box, Point, around
from game.ui.motion import ease
from game.ui.targets import Piece

HEIGHT = 260
WALK, PLAY = 0.45, 2.0


class Look(NamedTuple):
    """`right` and `up` are shares of the thing's size."""

    right: float = 0
    up: float = 0
    wide: float = 1
    tall: float = 1
    angle: float = 0


def look(motion: str, progress: float) -> Look:
    """Each begins and ends at rest."""
    arch, wave = math.sin(math.pi * progress), math.sin(4 * math.pi * progress)
    hops = abs(wave)
    breath = 1 + 0.04 * abs(wave)
    bitten = 1 - 0.2 * int(max(0, progress - 0.1) * 5) if progress < 0.85 else 0.4 + 4 * (progress - 0.85)
    return {
        "hop": Look(0, 0.2 * hops, angle=8 * wave),
        "bounce": Look(0, 0.9 * hops * (1 - progress), 1 - 0.1 * hops, 1 + 0.1 * hops, 14 * wave),
        "rock": Look(angle=14 * wave),
        "sway": Look(0.2 * wave, 0.03 * hops, angle=5 * wave),
        "spin": Look(wide=max(0.1, abs(math.cos(8 * math.pi * ease(progress)))), angle=5 * wave),
        "drive": Look(0.5 * math.sin(2 * math.pi * progress), 0.03 * hops, angle=3 * wave),
        "fly": Look(0.6 * math.sin(2 * math.pi * progress), 0.9 * arch, angle=10 * wave),
        "swell": Look(0, 0.15 * arch, 1 + 0.3 * arch, 1 + 0.3 * arch),
        "shine": Look(0, 0, breath, breath),
        "breathe": Look(0, 0, breath, 2 - breath),
        "bite": Look(0, 0, bitten, bitten, 5 * wave),
    }[motion]


def draw_moving(canvas: Canvas, motion: str, piece: Piece, box: Box, progress: float, calm: bool) -> None:
    now = Look() if calm else look(motion, progress)
    moved = box.move(now.right * box.w, -now.up * box.h)
    canvas.art(piece[0], moved, *piece[1:], scale=(now.wide, now.tall), angle=now.angle)


def draw_puffs(canvas: Canvas, picture: str, box: Box, age: float, calm: bool) -> None:
    for index, across in enumerate((-0.35, 0.35, 0)):
        life = (age - 0.4 * index) / 1.4
        if 0 < life < 1:
            place = (box.centerx + across * box.w, box.y + 10 - 70 * (0.5 if calm else life))
            canvas.picture(picture, around(place, 46), alpha=min(1, 3 - 3 * life))


@dataclass
class _Outing:
    start: Point
    thing: Thing | None
    box: Box
    age: float = 0


class Resident:
    """The animal stands on its `spot`, and comes back there from whatever it plays with."""

    def __init__(self, animal: str) -> None:
        self.animal = animal
        self.spot = (630.0, 640.0)
        self._outing: _Outing | None = None

    @property
    def busy(self) -> bool:
        return self._outing is not None

    @property
    def box(self) -> Box:
        return standing(self.spot, HEIGHT)

    @property
    def body(self) -> Box:
        return Box(self.spot[0] - 75, self.spot[1] - 215, 150, 215)

    @property
    def inside(self) -> str | None:
        """The thing that hides its legs just now."""
        outing = self._outing
        seated = outing and outing.thing and outing.thing.use.inside and WALK < outing.age < WALK + PLAY
        return outing.thing.name if seated and outing and outing.thing else None

    def play_with(self, thing: Thing, box: Box) -> None:
        self._outing = _Outing(self._state(calm=True)[0], thing, box)

    def dance(self, spot: Point | None = None, walks: bool = False) -> None:
        """Where it stands, or at a new spot."""
        start = self._state(calm=True)[0]
        if spot is not None:
            self.spot = (min(max(spot[0], 210), WIDTH - 90), min(max(spot[1], 300), 680))
        self._outing = _Outing(start if walks else self.spot, None, self.body)

    def update(self, seconds: float) -> None:
        if self._outing is not None:
            self._outing.age += seconds
            if self._outing.age > (2 * WALK + PLAY if self._outing.thing else 2 * WALK):
                self._outing = None

    def draw(self, canvas: Canvas, clothes: tuple[str, ...], calm: bool) -> None:
        feet, scale, angle, pose = self._state(calm)
        box = around(standing(feet, HEIGHT * scale).center, self.box.w)
        canvas.art(dressed, box, self.animal, pose, clothes, scale=(scale, scale), angle=angle)

    def _state(self, calm: bool) -> tuple[Point, float, float, str]:
        """Its feet, size, angle and pose."""
        outing = self._outing
        if outing is None:
            return self.spot, 1, 0, "idle"
        step = 1 if calm else int(outing.age / WALK) % 2 + 1
        hop = 0 if calm else 26 * abs(math.sin(math.pi * outing.age / WALK))
        (x, y), scale = self._goal(outing)
        if outing.thing is not None and WALK <= outing.age <= WALK + PLAY:
            use = outing.thing.use
            if use.seat is None:
                pose = f"clap{step}" if use.motion in ("bite", "shine") else f"dance{step}"
                return (x, y - hop / 3), scale, 0, pose
            now = Look() if calm else look(use.motion, outing.age / (WALK + PLAY))
            feet = (x + now.right * outing.box.w, y - now.up * outing.box.h)
            return feet, scale, now.angle + use.tilt, "sleep" if use.puff == "animal_home/dream" else "clap1"
        leaving = outing.age < WALK or outing.thing is None
        share = min(1, outing.age / WALK) if leaving else 1 - (outing.age - WALK - PLAY) / WALK
        share = round(share) if calm else ease(max(0, share))
        from_x, from_y = outing.start if leaving else self.spot
        feet = (from_x + (x - from_x) * share, from_y + (y - from_y) * share - hop)
        return feet, 1 + (scale - 1) * share, 0, f"dance{step}"

    def _goal(self, outing: _Outing) -> tuple[Point, float]:
        box, thing = outing.box, outing.thing
        if thing is None:
            return self.spot, 1
        if thing.use.seat is not None:
            to_the_pillow = 0.14 if thing.use.tilt else 0.03
            return (
                box.centerx - box.w * to_the_pillow,
                box.centery + thing.use.seat * box.h,
            ), thing.use.rider_size
        side = 1 if box.centerx < self.spot[0] else -1
        return (box.centerx + side * (box.w / 2 + 56), min(max(box.bottom + 20, 430), 690)), 1
