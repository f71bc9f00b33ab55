"""Things that stay as a tap leaves them: on or off, open or shut, or an hour later."""

import math

from game.screens.children.animal_home import acts, ground
from game.screens.children.animal_home.playtime import Playtime, Stir
from game.screens.children.animal_home.things import THINGS
from game.screens.children.animal_home.toys.toy import OUTING_SECONDS, Toy
from game.storage.homes import Belonging
from game.ui.canvas import Canvas
from game.ui.geometry import around
from game.ui.targets import Piece

OFF, ON = 0, 1
_STEADY_SECONDS = 0.35  # So that a drumming hand cannot make a light flash.


class Light(Toy):
    def play(self, now: Playtime, me: Belonging) -> None:
        if me.name in now.stirs and now.stirs[me.name].age < _STEADY_SECONDS:
            now.sound("look")
        elif me.state == ON:
            now.sound("tap")
            now.stir(me, _STEADY_SECONDS, OFF)
        else:
            now.announce(me)
            now.sound("star")
            now.stir(me, 1.8, ON)
            now.resident.dance()

    def draw_glow(self, canvas: Canvas, me: Belonging) -> None:
        if me.state == ON:
            canvas.picture("animal_home/light", ground.box_of(me).inflate(150, 150))

    def draw_stirred(self, canvas: Canvas, me: Belonging, piece: Piece, stir: Stir, calm: bool) -> None:
        box = ground.box_of(me)
        canvas.art(piece[0], box, *piece[1:])
        if me.state == ON:
            acts.draw_puffs(canvas, "sparkle", box, stir.age, calm)


class Campfire(Light):
    """A tap lights it, and the animal comes to warm its paws. Only water puts it out."""

    def play(self, now: Playtime, me: Belonging) -> None:
        now.announce(me)
        self.light(now, me)
        now.resident.play_with(THINGS[me.name], ground.box_of(me))

    @staticmethod
    def light(now: Playtime, me: Belonging) -> None:
        now.sound("star")
        now.stir(me, OUTING_SECONDS, ON)

    def draw_stirred(self, canvas: Canvas, me: Belonging, piece: Piece, stir: Stir, calm: bool) -> None:
        box = ground.box_of(me)
        acts.draw_moving(canvas, "breathe", piece, box, stir.progress, calm or me.state == OFF)
        acts.draw_puffs(canvas, "sparkle" if me.state == ON else "toys/smoke", box, stir.age, calm)


class Clock(Toy):
    """Its state is the hour. A tap moves it on by one, the cuckoo comes out, and the voice tells the hour."""

    def play(self, now: Playtime, me: Belonging) -> None:
        hour = me.state % 12 + 1
        if me.name in now.stirs:
            now.narrator.cut_in("number", number=hour)
        else:
            now.announce(me)
            now.narrator.say("number", number=hour)
        now.sound("cuckoo")
        now.stir(me, OUTING_SECONDS, hour % 12)

    def draw_stirred(self, canvas: Canvas, me: Belonging, piece: Piece, stir: Stir, calm: bool) -> None:
        box = ground.box_of(me)
        canvas.art(piece[0], box, *piece[1:])
        out = 1 if calm else min(1, 4 * math.sin(math.pi * stir.progress))
        nod = 0 if calm else 14 * math.sin(12 * stir.age)
        door = around((box.centerx + 22 * out, box.y + box.h * 0.26), box.w * 0.8)
        canvas.picture("toys/cuckoo", door, scale=(out, out), angle=nod)
