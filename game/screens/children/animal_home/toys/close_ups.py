"""The xylophone and the telescope, which fill the screen while they are played with."""

import math
from functools import partial
from random import Random

from game.art.palette import CREAM, GOLD
from game.i18n import _
from game.screens.children import pointing
from game.screens.children.animal_home import acts
from game.screens.children.animal_home.playtime import Playtime
from game.screens.children.animal_home.toys.toy import Toy
from game.storage.homes import Belonging
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, centred_row

NOTES = 6
_LONGEST_TUNE = 12
_HAND_AFTER = 1.5
_RINGS_FOR = 0.6
_RAIL = (150, 96, 52)
_NIGHT_SKY = (18, 20, 64)
_SKY = around((640, 396), 600)
_STAR_PLACES = [
    (640 + 190 * math.sin(n * math.tau / 7), 396 - 190 * math.cos(n * math.tau / 7)) for n in range(7)
]


class Xylophone(Toy):
    def play(self, now: Playtime, me: Belonging) -> None:
        now.announce(me)
        now.sound("note-0")
        now.close_up = Keys(now)


class Keys:
    def __init__(self, now: Playtime) -> None:
        self._now = now
        self._struck: dict[int, float] = {}
        self._played: list[int] = []

    def update(self, seconds: float) -> bool:
        ringing = bool(self._struck)
        self._struck = {note: age + seconds for note, age in self._struck.items() if age < _RINGS_FOR}
        return ringing

    def draw(self, canvas: Canvas) -> None:
        canvas.panel("parchment", around((640, 396), 1090, 560))
        for y in (310, 480):
            canvas.pill(_RAIL, around((640, y), 1010, 26))
        for note, column in enumerate(centred_row((640, 396), NOTES, 144, 480, 22)):
            key = around(column.center, 144, 480 - 43.2 * note)
            age = self._struck.get(note)
            pressed = age is not None and age < 0.12
            canvas.shadow(key.inflate(-16, -16))
            canvas.picture(f"toys/key-{note}", key.move(0, 8 * pressed))
            if age is not None:
                rise = 0 if self._now.stage.calm else 90 * age
                canvas.picture(
                    "animal_home/note", around((key.centerx, key.y - 10 - rise), 64), alpha=2 - 3 * age
                )
            label = _("Note {number}").format(number=note + 1)
            strike = partial(self._strike, note)
            canvas.target(f"note:{note}", column, strike, (str(note + 1),), sound=None, label=label)

    def _strike(self, note: int) -> None:
        self._now.sound(f"note-{note}")
        self._struck[note] = 0
        self._played.append(note)
        self._now.tune = self._played[-_LONGEST_TUNE:]


class Telescope(Toy):
    def play(self, now: Playtime, me: Belonging) -> None:
        now.announce(me)
        now.sound("star")
        now.close_up = Stars(now)


class Stars:
    """Each star lights up when it is tapped, and is counted. When all shine, other stars come."""

    def __init__(self, now: Playtime) -> None:
        self._now = now
        self._dice = Random()
        self._look_elsewhere()

    def _look_elsewhere(self) -> None:
        self._stars = self._dice.sample([*_STAR_PLACES, _SKY.center], self._dice.randint(3, NOTES))
        self._lit: set[int] = set()
        self._shining_for = 0.0
        self._waited = 0.0

    def update(self, seconds: float) -> bool:
        if len(self._lit) < len(self._stars):
            self._waited += seconds
            return self._waited < pointing.REST_AFTER
        self._shining_for += seconds
        if self._shining_for > 2.2:
            self._look_elsewhere()
        return True

    def draw(self, canvas: Canvas) -> None:
        canvas.pill(GOLD, _SKY.inflate(28, 28))
        canvas.pill(_NIGHT_SKY, _SKY)
        for speck in range(40):
            reach, turn = 45 * math.sqrt(speck), 2.4 * speck
            place = (_SKY.centerx + reach * math.cos(turn), _SKY.centery + reach * math.sin(turn))
            canvas.pill(CREAM, around(place, 3 + speck % 3), alpha=0.5)
        for index, place in enumerate(self._stars):
            self._draw_star(canvas, index, around(place, 124))
        dark = [around(place, 124) for index, place in enumerate(self._stars) if index not in self._lit]
        if dark and self._waited > _HAND_AFTER:
            pointing.hand(canvas, dark[:1], pointing.HAND_AFTER + self._waited, self._now.stage.calm)

    def _draw_star(self, canvas: Canvas, index: int, box: Box) -> None:
        lit = index in self._lit
        if lit:
            canvas.picture("animal_home/light", box.inflate(70, 70))
        canvas.picture("star", box if lit else box.scale_by(0.66), alpha=1 if lit else 0.55)
        acts.draw_puffs(canvas, "sparkle", box, self._shining_for, self._now.stage.calm)
        label = _("Star {number}").format(number=index + 1)
        light = partial(self._light, index)
        canvas.target(f"star:{index}", box, light, (str(index + 1),), sound=None, label=label)

    def _light(self, index: int) -> None:
        if index not in self._lit:
            self._lit.add(index)
            self._waited = 0
            self._now.narrator.cut_in("number", number=len(self._lit))
        self._now.sound(f"note-{len(self._lit) - 1}")
