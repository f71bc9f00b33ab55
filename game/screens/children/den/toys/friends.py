"""The swing and the pinwheel; and the pets, who eat, sing and light the fire."""

from functools import partial

from game.screens.children.den import acts, ground
from game.screens.children.den.playtime import Playtime, Stir
from game.screens.children.den.things import THINGS
from game.screens.children.den.toys.lights import Campfire
from game.screens.children.den.toys.toy import OUTING_SECONDS, Toy, there_and_back
from game.storage.homes import Belonging
from game.ui.canvas import Canvas, Piece
from game.ui.geometry import around
from game.ui.motion import ease

_OWN_SONG = (5, 3, 5, 3, 4, 5)
_NOTE_SECONDS = 0.28


class Swing(Toy):
    def draw_stirred(self, canvas: Canvas, me: Belonging, piece: Piece, stir: Stir, calm: bool) -> None:
        box = ground.box_of(me)
        canvas.picture("toys/swing-frame", box)
        hanging = around((box.centerx, box.y + box.h * 0.08), box.w * 0.5, box.h * 1.5)
        canvas.picture(
            "toys/swing-seat", hanging, angle=0 if calm else acts.look("sway", stir.progress).angle
        )


class Pinwheel(Toy):
    def draw_stirred(self, canvas: Canvas, me: Belonging, piece: Piece, stir: Stir, calm: bool) -> None:
        box = ground.box_of(me)
        canvas.picture("toys/pinwheel-stick", box)
        turns = 1 if calm else 4
        canvas.picture(
            "toys/pinwheel-sails", box.move(0, -0.13 * box.h), angle=-360 * turns * ease(stir.progress)
        )


class Songbird(Toy):
    """It sings what it has heard on the xylophone, or else a song of its own."""

    def play(self, now: Playtime, me: Belonging) -> None:
        if me.name in now.stirs:
            now.sound("pop")
            return
        now.announce(me)
        song, after_the_line = now.tune or _OWN_SONG, now.narrator.seconds_left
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
        beside = home.move_to(bottomright=(stir.partner.x + home.w * 0.3, stir.partner.bottom))
        box = there_and_back(home, beside, stir.progress, calm)
        acts.draw_moving(canvas, self.motion, piece, box, stir.progress, calm)


class Food(Traveller):
    motion = "bite"

    def goes_with(self, other: str) -> bool:
        return THINGS[other].is_alive

    def meet(self, now: Playtime, me: Belonging, other: Belonging) -> None:
        now.sound("pop")
        now.stir(me, OUTING_SECONDS, partner=ground.box_of(other))
        now.stir(other, OUTING_SECONDS)
        now.later(OUTING_SECONDS / 2, partial(now.sound, "correct"))


class Dragon(Traveller):
    def goes_with(self, other: str) -> bool:
        return other == "campfire"

    def meet(self, now: Playtime, me: Belonging, other: Belonging) -> None:
        now.sound("noble")
        now.stir(me, OUTING_SECONDS, partner=ground.box_of(other))
        now.later_with(OUTING_SECONDS / 3, other.name, partial(Campfire.light, now))
