"""What every thing in a home does, unless it knows better."""

import math

from game.screens.children.animal_home import acts, ground, looks
from game.screens.children.animal_home.playtime import Playtime, Stir
from game.screens.children.animal_home.things import THINGS
from game.storage.homes import Belonging
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, blend
from game.ui.motion import ease
from game.ui.targets import Piece

OUTING_SECONDS = acts.WALK + acts.PLAY


class Toy:
    """A toy keeps nothing itself: its state is the belonging's, and its animation is the playtime's."""

    def play(self, now: Playtime, me: Belonging) -> None:
        """It was tapped."""
        now.announce(me)
        now.sound(THINGS[me.name].use.sound)
        now.stir(me, OUTING_SECONDS)
        now.resident.play_with(THINGS[me.name], ground.box_of(me))

    def goes_with(self, other: str) -> bool:
        """Whether something happens when it is dropped on that thing."""
        return False

    def meet(self, now: Playtime, me: Belonging, other: Belonging) -> None:
        """It was dropped on a thing that it goes with."""

    def draw_stirred(self, canvas: Canvas, me: Belonging, piece: Piece, stir: Stir, calm: bool) -> None:
        box = ground.box_of(me)
        use = THINGS[me.name].use
        acts.draw_moving(canvas, use.motion, piece, box, stir.progress, calm)
        acts.draw_puffs(canvas, use.puff, box, stir.age, calm)

    def draw_glow(self, canvas: Canvas, me: Belonging) -> None:
        """What lies behind it, astir or not."""


def there_and_back(home: Box, goal: Box, progress: float, calm: bool) -> Box:
    """It takes a quarter of the time for each way."""
    share = min(1, 4 * progress, 4 - 4 * progress)
    return blend(home, goal, round(share) if calm else ease(share))


def draw_growing(canvas: Canvas, me: Belonging, stir: Stir, calm: bool) -> None:
    """The new state rises out of the ground, in front of the old one."""
    box = ground.box_of(me)
    share = min(1, 2 * stir.progress)
    old = around(box.center, box.w, box.w * looks.tallness(me.name, stir.before)).move_to(bottom=box.bottom)
    canvas.art(looks.at_home, old, me.name, stir.before, False, alpha=1 - share)
    tall = 1 if calm else old.h / box.h + (1 - old.h / box.h) * ease(share) + 0.08 * math.sin(math.pi * share)
    risen = box.move(0, box.h * (1 - tall) / 2)
    canvas.art(looks.at_home, risen, me.name, me.state, False, alpha=share, scale=(1, tall))
    acts.draw_puffs(canvas, "sparkle", box, stir.age, calm)


def draw_splash(canvas: Canvas, box: Box, progress: float, calm: bool) -> None:
    """Drops fly up from the box, and fall all round it."""
    for index in range(12):
        life = 0.5 if calm else progress * 1.5 - index % 3 * 0.25
        if 0 < life < 1:
            across = (index / 11 - 0.5) * 2.2 * box.w * life
            up = (0.5 + index * 7 % 5 * 0.14) * box.w * 4 * life * (1 - life) - 0.5 * box.h * life
            place = around((box.centerx + across, box.y + box.h * 0.3 - up), 30)
            canvas.picture("animal_home/drop", place, alpha=min(1, 4 - 4 * life))
