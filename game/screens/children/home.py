"""The children's home: their games and their animal's home as pictures, with all else behind the gate."""

from collections.abc import Callable
from functools import partial

from game.art.palette import GOLD
from game.i18n import _
from game.modes import MODES
from game.screens.children import pieces
from game.screens.children.animal_home import door, looks
from game.screens.children.asleep import Asleep
from game.screens.children.gate import gated
from game.screens.children.storyteller import Choice, Prompt, Story, Storyteller
from game.screens.common.look_ahead import LookAhead
from game.screens.common.routes import screens_of
from game.screens.common.title import draw_title
from game.storage.evening import Evening
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, inset
from game.ui.stage import Scene, Stage
from game.ui.widgets import button

_FIRST_WIDTH = 350
_GAP = 32


class ChildrensHome(Storyteller):
    is_home = True

    def __init__(self, stage: Stage, grown_ups_home: Callable[[Stage], Scene]) -> None:
        super().__init__(stage)
        self._grown_ups_home = grown_ups_home
        self._modes = [mode for mode in MODES.values() if mode.for_children]
        *self._tiles, self._animal_home = _tiles(len(self._modes) + 1)
        self._greets = False
        self._ahead = LookAhead(self, self._modes)

    def enter(self) -> None:
        self._greets = True
        self._ahead.again()
        if self.stage.store(Evening).is_over:
            self.stage.push(Asleep(self.stage, self._grown_ups_home))

    def update(self, seconds: float) -> None:
        # At launch the sound starts after the first frame, which takes no time.
        if self._greets and seconds:
            self._greets = False
            self.tell(self._invite())
        self._ahead.update()
        super().update(seconds)

    def prepare(self, canvas: Canvas) -> None:
        self._ahead.prepare(canvas)

    def _invite(self) -> Story[None]:
        invite = partial(self.narrator.say, "home")
        invite()
        choices = [
            Choice(f"mode:{mode.name}", tile, index, (str(index + 1),), sound="tap", label=_(mode.title))
            for index, (mode, tile) in enumerate(zip(self._modes, self._tiles, strict=True))
        ]
        choices.append(
            Choice(
                "animal_home",
                self._animal_home,
                -1,
                ("a", "h"),
                pointed=False,
                sound="tap",
                label=_("My home"),
            )
        )
        index = yield from self.ask(Prompt(choices, invite))
        mode = self._modes[index]
        self.stage.push(door.way_in(self.stage) if index < 0 else screens_of(mode).set_up(self.stage, mode))

    def back(self) -> None:
        gated(self.stage, self.stage.opener(self._grown_ups_home))

    def spoken_title(self) -> str:
        return _("Children's home")

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas)
        for mode, tile in zip(self._modes, self._tiles, strict=True):
            canvas.picture(mode.picture, _draw_tile(canvas, tile, _(mode.title)))
        self._draw_animal_home(canvas, _draw_tile(canvas, self._animal_home, _("My home")))
        pieces.caption(canvas, self.narrator, around((640, 616), 780, 56))
        self.offer_choices(canvas)
        button(canvas, "parents", Box(1040, 26, 206, 52), self.back, _("Grown-ups"), "lock", size=19)

    def _draw_animal_home(self, canvas: Canvas, page: Box) -> None:
        canvas.art(looks.glimpse, page, "garden")
        canvas.picture(
            "animal_home/cottage", around((page.x + page.w * 0.7, page.y + page.h * 0.45), page.h * 0.76)
        )
        for index, child in enumerate(door.residents(self.stage)[:2]):
            place = around((page.x + page.w * (0.25 + 0.3 * index), page.y + page.h * 0.64), page.h * 0.66)
            door.draw_resident(canvas, self.stage, child, place)


def _tiles(count: int) -> list[Box]:
    """The first game is the one that a child starts with, so it is the largest."""
    widths = [_FIRST_WIDTH, *[min(_FIRST_WIDTH, (1200 - _FIRST_WIDTH) / (count - 1) - _GAP)] * (count - 1)]
    left = 640 - (sum(widths) + _GAP * (count - 1)) / 2
    return [
        around((left + sum(widths[:index]) + _GAP * index + width / 2, 384), width, width * 0.94)
        for index, width in enumerate(widths)
    ]


def _draw_tile(canvas: Canvas, tile: Box, title: str) -> Box:
    """Returns the place of its picture."""
    canvas.panel("dark", tile)
    art = Box(tile.x + 12, tile.y + 12, tile.w - 24, (tile.w - 24) * 220 / 300)
    canvas.text(
        title, inset(Box(tile.x, art.bottom, tile.w, tile.bottom - art.bottom), 12, 8), 30, GOLD, "title"
    )
    return art
