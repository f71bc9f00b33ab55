"""Things to build, and a ball to knock them down with."""

import math

from game.screens.children.animal_home import acts, ground, tower
from game.screens.children.animal_home.playtime import Playtime, Stir
from game.screens.children.animal_home.toys.toy import Toy, draw_growing, draw_splash
from game.storage.homes import Belonging
from game.ui.canvas import Canvas
from game.ui.geometry import blend
from game.ui.motion import ease
from game.ui.targets import Piece

_PLAYMATES = ("seal", "puppy", "penguin", "octopus")


class Blocks(Toy):
    """Its state is the tower's height. Each tap adds a block, and the tap after the last topples them."""

    def play(self, now: Playtime, me: Belonging) -> None:
        if me.state >= tower.BLOCKS:
            self.topple(now, me)
            return
        if me.state == 0:
            now.announce(me)
            now.narrator.say("number", number=1)
        else:
            now.narrator.cut_in("number", number=me.state + 1)
        now.sound(f"note-{me.state}")
        now.stir(me, 0.4, me.state + 1)
        if me.state + 1 == tower.BLOCKS:
            now.resident.dance()

    @staticmethod
    def topple(now: Playtime, me: Belonging) -> None:
        now.sound("tumble")
        now.stir(me, 0.8, 0)

    def draw_stirred(self, canvas: Canvas, me: Belonging, piece: Piece, stir: Stir, calm: bool) -> None:
        toy = ground.box_of(me)
        ways = zip(tower.block_boxes(toy, stir.before), tower.block_boxes(toy, me.state), strict=True)
        falling = me.state < stir.before
        arch = math.sin(math.pi * stir.progress)
        for number, (start, end) in enumerate(ways, 1):
            if calm or start == end:
                canvas.picture(f"toys/block-{number}", end)
                continue
            outward = (-1) ** number * 16 * number * arch if falling else 0
            middle = blend(start, end, ease(stir.progress)).move(outward, -30 * arch).center
            spin = (-1) ** number * 360 * stir.progress if falling else 0
            canvas.picture(f"toys/block-{number}", end.move_to(center=middle), angle=spin)


class Sandcastle(Toy):
    """Each tap builds on, until a wave takes the grand castle and leaves a heap."""

    GRAND, HEAP, WALLS = 1, 2, 3

    def play(self, now: Playtime, me: Belonging) -> None:
        if me.state == self.GRAND:
            self.wash_away(now, me)
            return
        now.announce(me)
        now.sound("reveal")
        now.stir(me, 1.0, (me.state + 1) % (self.WALLS + 1))

    @classmethod
    def wash_away(cls, now: Playtime, me: Belonging) -> None:
        now.sound("splash")
        now.stir(me, 1.4, cls.HEAP)

    def draw_stirred(self, canvas: Canvas, me: Belonging, piece: Piece, stir: Stir, calm: bool) -> None:
        draw_growing(canvas, me, stir, calm)
        if me.state == self.HEAP:
            box = ground.box_of(me)
            across = 0 if calm else 2 * stir.progress - 1
            canvas.picture(
                "toys/wave", box.move(across * box.w, 0), alpha=2 * math.sin(math.pi * stir.progress)
            )
            draw_splash(canvas, box, stir.progress, calm)


class Ball(Toy):
    """It flies to a playmate, who heads it back; or else up high."""

    _SECONDS = 1.6

    def play(self, now: Playtime, me: Belonging) -> None:
        now.announce(me)
        if playmate := now.find(*_PLAYMATES):
            self.meet(now, me, playmate)
            return
        now.sound("pop")
        now.stir(me, self._SECONDS)
        now.resident.dance()

    def goes_with(self, other: str) -> bool:
        return other in (*_PLAYMATES, "blocks", "sandcastle", "fountain")

    def meet(self, now: Playtime, me: Belonging, other: Belonging) -> None:
        now.sound("pop")
        now.stir(me, self._SECONDS, partner=other)
        now.later_with(self._SECONDS / 2, other.name, lambda hit: self._hit(now, hit))

    def _hit(self, now: Playtime, other: Belonging) -> None:
        if other.name == "blocks":
            Blocks.topple(now, other)
        elif other.name == "sandcastle":
            now.sound("tumble")
            now.stir(other, 0.8, Sandcastle.WALLS if other.state < Sandcastle.HEAP else other.state)
        else:
            now.sound("splash" if other.name == "fountain" else "drum")
            now.stir(other, 1.4)

    def draw_stirred(self, canvas: Canvas, me: Belonging, piece: Piece, stir: Stir, calm: bool) -> None:
        home = ground.box_of(me)
        if calm:
            canvas.art(piece[0], home, *piece[1:])
            acts.draw_puffs(canvas, "star", home, stir.age, calm)
            return
        goal = (
            home.move_to(midbottom=ground.box_of(stir.partner).move(0, 24).midtop) if stir.partner else home
        )
        way = 1 - abs(2 * stir.progress - 1)
        height = 150 if stir.partner else (home.y - 40) * (1 if stir.progress < 0.5 else 0.35)
        box = blend(home, goal, way).move(0, -height * math.sin(math.pi * way))
        canvas.art(piece[0], box, *piece[1:], angle=-720 * stir.progress)
