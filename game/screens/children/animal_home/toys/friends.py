"""The swing and the pinwheel; and the pets, who eat, sing and light the fire."""

import math
from functools import partial

from game.screens.children.animal_home import acts, ground, looks
from game.screens.children.animal_home.playtime import Playtime, Stir
from game.screens.children.animal_home.things import THINGS
from game.screens.children.animal_home.toys.lights import Campfire
from game.screens.children.animal_home.toys.toy import OUTING_SECONDS, Toy, there_and_back
from game.storage.homes import Belonging
from game.ui.canvas import Canvas
from game.ui.geometry import around
from game.ui.motion import ease
from game.ui.targets import Piece

_OWN_SONG = (5, 3, 5, 3, 4, 5)
_NOTE_SECONDS = 0.28
_ROPE_LENGTH = 0.69  # As a share of the swing's size.


class Swing(Toy):
    def draw_stirred(self, canvas: Canvas, me: Belonging, piece: Piece, stir: Stir, calm: bool) -> None:
        box = ground.box_of(me)
        canvas.picture("toys/swing-frame", box)
        swung = acts.Look() if calm else acts.look("sway", stir.progress)
        angle = math.degrees(math.asin(swung.right / _ROPE_LENGTH))
        for side in (-0.18, 0.18):
            hook = (box.centerx + side * box.w, box.y + 0.08 * box.h)
            canvas.picture("toys/swing-rope", around(hook, 0.06 * box.w, 1.5 * box.h), angle=angle)
        canvas.picture("toys/swing-plank", box.move(swung.right * box.w, -swung.up * box.h))


class Pinwheel(Toy):
    def draw_stirred(self, canvas: Canvas, me: Belonging, piece: Piece, stir: Stir, calm: bool) -> None:
        box = ground.box_of(me)
        canvas.picture("toys/pinwheel-stick", box)
        turns = 1 if calm else 4
        canvas.picture(
            "toys/pinwheel-sails", box.move(0, -0.13 * box.h), angle=-360 * turns * ease(stir.progress)
        )


class Pet(Toy):
    """Dropped on anything with a seat, it gets in and has a go."""

    def goes_with(self, other: str) -> bool:
        return THINGS[other].use.seat is not None

    def meet(self, now: Playtime, me: Belonging, other: Belonging) -> None:
        now.announce(other)
        now.sound(THINGS[other.name].use.sound)
        now.stir(other, OUTING_SECONDS)
        now.stir(me, OUTING_SECONDS, partner=other)

    def draw_stirred(self, canvas: Canvas, me: Belonging, piece: Piece, stir: Stir, calm: bool) -> None:
        if stir.partner is None or (use := THINGS[stir.partner.name].use).seat is None:
            super().draw_stirred(canvas, me, piece, stir, calm)
            return
        ride, home = ground.box_of(stir.partner), ground.box_of(me)
        moved = acts.Look() if calm else acts.look(use.motion, stir.progress)
        feet = (
            ride.centerx + moved.right * ride.w,
            ride.centery + (use.seat - moved.up) * ride.h - 14 * use.inside,
        )
        seated = home.move_to(midbottom=feet)
        canvas.art(piece[0], there_and_back(home, seated, stir.progress, calm), *piece[1:])
        if use.inside and 0.25 < stir.progress < 0.75:
            front = (looks.thing, stir.partner.name, False)
            acts.draw_moving(canvas, use.motion, front, ride, stir.progress, calm)


class Songbird(Pet):
    """It sings what it has heard on the xylophone, or else a song of its own."""

    def play(self, now: Playtime, me: Belonging) -> None:
        if me.name in now.stirs:
            now.sound("pop")
            return
        now.announce(me)
        song = now.tune or _OWN_SONG
        after_the_line = now.narrator.seconds_left
        for index, note in enumerate(song):
            now.later(after_the_line + index * _NOTE_SECONDS, partial(now.sound, f"chirp-{note}"))
        now.stir(me, after_the_line + len(song) * _NOTE_SECONDS)
        now.later(after_the_line, now.resident.dance)


class Traveller(Toy):
    """It goes to the thing that it was dropped on, and comes back."""

    motion = "hop"

    def draw_stirred(self, canvas: Canvas, me: Belonging, piece: Piece, stir: Stir, calm: bool) -> None:
        if stir.partner is None:
            super().draw_stirred(canvas, me, piece, stir, calm)
            return
        home = ground.box_of(me)
        goal = ground.box_of(stir.partner)
        beside = home.move_to(bottomright=(goal.x + home.w * 0.3, goal.bottom))
        box = there_and_back(home, beside, stir.progress, calm)
        acts.draw_moving(canvas, self.motion, piece, box, stir.progress, calm)


class Food(Traveller):
    motion = "bite"

    def goes_with(self, other: str) -> bool:
        return THINGS[other].is_alive

    def meet(self, now: Playtime, me: Belonging, other: Belonging) -> None:
        now.announce(me)
        now.sound("pop")
        now.stir(me, OUTING_SECONDS, partner=other)
        now.stir(other, OUTING_SECONDS)
        now.later(OUTING_SECONDS / 2, partial(now.sound, "correct"))


class Dragon(Traveller):
    def goes_with(self, other: str) -> bool:
        return other == "campfire"

    def meet(self, now: Playtime, me: Belonging, other: Belonging) -> None:
        now.sound("noble")
        now.stir(me, OUTING_SECONDS, partner=other)
        now.later_with(OUTING_SECONDS / 3, other.name, partial(Campfire.light, now))
