"""Things that pour, splash and bubble, and a flower that grows when it is watered."""

import math

from game.screens.children.animal_home import acts, ground, looks
from game.screens.children.animal_home.playtime import Playtime, Stir
from game.screens.children.animal_home.things import THINGS
from game.screens.children.animal_home.toys.building import Sandcastle
from game.screens.children.animal_home.toys.toy import (
    OUTING_SECONDS,
    Toy,
    draw_growing,
    draw_splash,
    there_and_back,
)
from game.storage.homes import Belonging
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, around
from game.ui.targets import Piece

_POURING_SECONDS = 2.0


def _draw_rain(canvas: Canvas, spout: Point, spread: float, fall: float, stir: Stir, calm: bool) -> None:
    for index in range(9):
        life = (index * 0.37 + (0 if calm else 2 * stir.age)) % 1
        place = (spout[0] + spread * (index % 3 - 1) * (0.4 + 0.6 * life), spout[1] + fall * life)
        canvas.picture("animal_home/drop", around(place, 20))


class Sunflower(Toy):
    """A tap calls the watering can, or a cloud where there is none. The giant leaves a seedling."""

    def play(self, now: Playtime, me: Belonging) -> None:
        if me.name in now.stirs:
            now.sound("pop")
        elif can := now.find("watering_can"):
            now.announce(me)
            WateringCan().meet(now, can, me)
        else:
            now.announce(me)
            now.sound("splash")
            now.stir(me, _POURING_SECONDS / 2)
            now.later_with(_POURING_SECONDS / 2, me.name, lambda watered: self.grow(now, watered))

    @staticmethod
    def grow(now: Playtime, me: Belonging) -> None:
        now.sound("star")
        now.stir(me, 1.4, (me.state + 1) % len(looks.TALLNESS["sunflower"]))
        now.resident.dance()

    def draw_stirred(self, canvas: Canvas, me: Belonging, piece: Piece, stir: Stir, calm: bool) -> None:
        if stir.before != me.state:
            draw_growing(canvas, me, stir, calm)
            return
        box = ground.box_of(me)
        canvas.art(piece[0], box, *piece[1:])
        _draw_rain(canvas, (box.centerx, box.y - 30), 36, 110, stir, calm)
        canvas.picture("toys/cloud", around((box.centerx, box.y - 46), 130), alpha=5 * stir.progress)


class WateringCan(Toy):
    """It makes the flower grow, puts out the fire, washes the castle away, and gives friends a shower."""

    def play(self, now: Playtime, me: Belonging) -> None:
        now.announce(me)
        if flower := now.find("sunflower"):
            self.meet(now, me, flower)
        else:
            now.sound("splash")
            now.stir(me, _POURING_SECONDS)

    def goes_with(self, other: str) -> bool:
        return other in ("sunflower", "campfire", "sandcastle", "pinwheel") or THINGS[other].is_alive

    def meet(self, now: Playtime, me: Belonging, other: Belonging) -> None:
        if me.name in now.stirs:
            return
        now.stir(me, _POURING_SECONDS, partner=other)
        now.later(_POURING_SECONDS / 4, lambda: now.sound("splash"))
        now.later_with(_POURING_SECONDS * 0.6, other.name, lambda wet: self._wet(now, wet))

    def _wet(self, now: Playtime, other: Belonging) -> None:
        if other.name == "sunflower":
            Sunflower.grow(now, other)
        elif other.name == "sandcastle":
            Sandcastle.wash_away(now, other)
        else:
            now.sound(THINGS[other.name].use.sound)
            now.stir(other, OUTING_SECONDS, 0)

    def draw_stirred(self, canvas: Canvas, me: Belonging, piece: Piece, stir: Stir, calm: bool) -> None:
        home = ground.box_of(me)
        wet = ground.box_of(stir.partner) if stir.partner else Box(home.right - 30, home.y + 20, 60, home.h)
        box = there_and_back(home, home.move_to(bottomright=(wet.centerx, wet.y + 20)), stir.progress, calm)
        pouring = 0.25 < stir.progress < 0.75
        if pouring:
            _draw_rain(canvas, (box.right, box.centery + 26), 26, 90, stir, calm)
        tilt = pouring if calm else min(1, 4 * stir.progress, 4 - 4 * stir.progress)
        canvas.art(piece[0], box, *piece[1:], angle=-42 * tilt)


class Fountain(Toy):
    def play(self, now: Playtime, me: Belonging) -> None:
        super().play(now, me)
        now.stir(me, 1.4)

    def draw_stirred(self, canvas: Canvas, me: Belonging, piece: Piece, stir: Stir, calm: bool) -> None:
        box = ground.box_of(me)
        acts.draw_moving(canvas, "breathe", piece, box, stir.progress, calm)
        draw_splash(canvas, box, stir.progress, calm)


class Goldfish(Toy):
    def draw_stirred(self, canvas: Canvas, me: Belonging, piece: Piece, stir: Stir, calm: bool) -> None:
        box = ground.box_of(me)
        canvas.art(piece[0], box, *piece[1:])
        for index in range(7):
            life = 0.15 * index if calm else stir.progress * 1.6 - 0.1 * index
            if 0 < life < 1:
                place = (
                    box.centerx + 14 + 70 * life * math.sin(index * 2 + 3 * life),
                    box.centery - 150 * life,
                )
                size = 0.3 + 0.7 * life
                canvas.picture("toys/bubble", around(place, 40 + index % 3 * 12), scale=(size, size))
