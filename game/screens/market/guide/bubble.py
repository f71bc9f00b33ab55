"""What the guide says, a page at a time."""

from collections.abc import Callable, Sequence
from functools import partial

from game.art.palette import GOLD, INK
from game.i18n import _
from game.screens.market.lessons import (
    Remark,
)
from game.screens.market.pieces.places import MarketPlaces
from game.ui.canvas import Canvas
from game.ui.geometry import HEIGHT, WIDTH, Box, columns
from game.ui.stage import Scene, Stage
from game.ui.widgets import button
from game.words.options import rule_facts

GUIDE_FACE = "avatars/normal"


class GuideBubble(Scene):
    """A speech bubble beside the one part of the table that stays lit."""

    overlay = True

    def __init__(
        self,
        stage: Stage,
        remarks: Sequence[Remark],
        places: MarketPlaces,
        step_back: Callable[[], None] | None,
        skip: Callable[[], None],
    ) -> None:
        super().__init__(stage)
        self._remarks = remarks
        self._places = places
        self._step_back = step_back
        self._skip = skip
        self._index = 0

    def draw(self, canvas: Canvas) -> None:
        remark = self._remarks[self._index]
        spot = remark.spot(self._places).inflate(10, 10)
        canvas.dim(0.62, but=spot)
        canvas.glow(spot, GOLD)
        bubble = _beside(spot)
        canvas.shadow(bubble)
        canvas.panel("parchment", bubble)
        canvas.picture(GUIDE_FACE, Box(bubble.x + 18, bubble.y + 20, 76, 76))
        words = _(remark.words).format(**rule_facts())
        canvas.text(words, Box(bubble.x + 106, bubble.y + 16, bubble.w - 126, 176), 21, INK, align="left")
        skip, back, go_on = columns(Box(bubble.x + 18, bubble.bottom - 72, bubble.w - 36, 54), 3, 8)
        button(canvas, "skip", skip, self.stage.closer(self._skip), _("Skip the guide"), size=17)
        earlier = self._step_back and self.stage.closer(self._step_back)
        earlier = partial(self._turn, -1) if self._index else earlier
        button(
            canvas,
            "back",
            back,
            earlier,
            _("Back"),
            "back",
            keys=("backspace",),
            reason=_("This is the first thing that I said."),
        )
        button(canvas, "next", go_on, partial(self._turn, 1), _("Next"), "next", "primary", glows=True)

    def _turn(self, pages: int) -> None:
        if self._index + pages < len(self._remarks):
            self._index += pages
        else:
            self.stage.pop()


def _beside(spot: Box) -> Box:
    bubble = Box(0, 0, 460, 276)
    if spot.bottom < HEIGHT / 4:
        bubble.midtop = (spot.centerx, spot.bottom + 20)
    elif spot.centerx > WIDTH / 2:
        bubble.midright = (spot.x - 20, spot.centery)
    else:
        bubble.midleft = (spot.right + 20, spot.centery)
    return bubble.clamp(Box(14, 14, WIDTH - 28, HEIGHT - 28))
