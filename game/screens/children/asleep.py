"""After the last game the animals sleep, until the next day or until a grown-up wakes them."""

from collections.abc import Callable
from random import Random

import pygame

from game.art.palette import MUTED
from game.art.raster import opaque
from game.i18n import _
from game.screens.children import pieces
from game.screens.children.gate import Gate
from game.screens.children.storyteller import Storyteller
from game.storage.company import Company
from game.storage.evening import Evening
from game.storage.family import Family
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, Point, Size, around, centred_row
from game.ui.stage import Action, Scene, Stage
from game.ui.widgets import button
from game.voice.evening import EVENING_LINES

_SKY = ((12, 16, 52), (26, 32, 88), (52, 52, 116), (30, 30, 70))
_STARS = 34
_BED = (240, 290)


class Asleep(Storyteller):
    """Nothing here is fun to tap: a touch only hears that the animals are asleep."""

    is_home = True

    def __init__(self, stage: Stage, grown_ups_home: Callable[[Stage], Scene]) -> None:
        super().__init__(stage, EVENING_LINES)
        self._grown_ups_home = grown_ups_home
        children = map(stage.store(Family).get, stage.store(Company).children)
        self._animals = [child.animal for child in children if child] or ["fox"]
        self._said_good_night = False
        self._quiet = False

    def update(self, seconds: float) -> None:
        if not self.stage.store(Evening).is_over:
            self.stage.pop()
            return
        # At launch the sound starts after the first frame, which takes no time.
        if seconds and not self._quiet:
            self._quiet = True
            self.stage.audio.stop_music()
        if seconds and not self._said_good_night:
            self._said_good_night = True
            self.narrator.cut_in("good_night")
            self.refresh()
        super().update(seconds)

    def leave(self) -> None:
        super().leave()
        if not self.stage.store(Evening).is_over:
            self.stage.audio.start_music()

    def miss(self, point: Point) -> None:
        self.narrator.remark("asleep")

    def back(self) -> None:
        self.stage.push(Gate(self.stage, self.stage.opener(_Waking, self._to_grown_ups)))

    def _to_grown_ups(self) -> None:
        self._quiet = False
        self.stage.audio.start_music()
        self.stage.push(self._grown_ups_home(self.stage))

    def spoken_title(self) -> str:
        return _("The animals are asleep")

    def draw(self, canvas: Canvas) -> None:
        canvas.background(_night_sky)
        chance = Random(3)
        for star in range(_STARS):
            place = (1280 * (star + chance.random()) / _STARS, chance.uniform(100, 420))
            canvas.picture(
                "sparkle", around(place, chance.choice((16, 22, 32))), alpha=chance.uniform(0.3, 0.8)
            )
        canvas.picture("night/moon", around((170, 170), 280))
        scale = min(1.55, 1180 / len(self._animals) / (_BED[0] + 20))
        beds = centred_row((640, 450), len(self._animals), _BED[0] * scale, _BED[1] * scale, 24)
        for animal, bed in zip(self._animals, beds, strict=True):
            canvas.picture("night/headboard", bed)
            pieces.animal(canvas, animal, around((bed.centerx, bed.y + 146 * scale), 200 * scale), "sleep")
            canvas.picture("night/quilt", bed)
            for size, x, y in ((30, 196, 16), (42, 224, -16)):
                canvas.text("z", around((bed.x + x * scale, bed.y + y * scale), 56), size, MUTED, "bold")
        pieces.caption(canvas, self.narrator, pieces.CAPTION)
        pieces.padlock(canvas, pieces.LOCK, self.back)


class _Waking(Dialog):
    def __init__(self, stage: Stage, to_grown_ups: Action) -> None:
        super().__init__(stage)
        self._to_grown_ups = to_grown_ups

    def draw(self, canvas: Canvas) -> None:
        evening = self.stage.store(Evening)
        room = self.frame(canvas, 900, 446, _("The animals are asleep"))
        ways = (
            (
                "grown-ups",
                _("Grown-ups' games"),
                _("The animals sleep on until tomorrow."),
                self._to_grown_ups,
            ),
            ("one_more", _("One more game"), _("Then they go back to sleep."), evening.call_last_game),
            ("wake", _("Wake them up"), _("There is no limit for the rest of today."), evening.play_on),
            ("quit", _("Quit the game"), _("The animals sleep on until tomorrow."), _quit),
        )
        for index, (name, label, note, action) in enumerate(ways):
            box = Box(room.x, room.y + 86 * index, 340, 70)
            button(canvas, name, box, self.stage.closer(action), label, size=22)
            canvas.text(note, Box(box.right + 22, box.y, room.w - 362, box.h), 20, MUTED, align="left")


def _quit() -> None:
    """As the window's own cross does, which full screen hides."""
    pygame.event.post(pygame.Event(pygame.QUIT))


def _night_sky(size: Size) -> pygame.Surface:
    bands = opaque((1, len(_SKY)))
    for row, colour in enumerate(_SKY):
        bands.set_at((0, row), colour)
    return pygame.transform.smoothscale(bands, size)
