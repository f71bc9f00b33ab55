"""A finished game, move by move."""

from collections.abc import Sequence

from game.i18n import _
from game.screens.common.playback import Playback
from game.screens.market.base import MarketScene
from game.screens.market.pieces.market_view import Marks
from game.screens.market.rematch import play_on_from
from game.session import Session
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.stage import Stage
from game.ui.widgets import button


class Replay(MarketScene):
    desk = 60
    first = 0  # The moves before the part that is shown.

    def __init__(self, stage: Stage, session: Session) -> None:
        self.playback = Playback(len(session.game.moves) - self.first, self._went)
        super().__init__(stage, session)
        self._went(False)

    @property
    def moves_shown(self) -> int:
        return self.first + self.playback.moves_shown

    def face_down(self, seat: int) -> Sequence[int]:
        """The game is over, so nothing is secret any more."""
        return ()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.timeline.busy:
            self.playback.run_on(seconds * self.stage.speed)

    def _went(self, one_forward: bool) -> None:
        self.timeline.clear()
        if one_forward:
            self.show_before_last_move()
            self.timeline.play(self.animate(self.session.game.events[self.moves_shown - 1]))
        else:
            self.show_position()
            self.recall_last_turn()

    def on_desk(self, left: float, top: float, width: float, height: float) -> Box:
        return Box(self.places.desk.x + left, self.places.desk.y + top, width, height)

    def draw(self, canvas: Canvas) -> None:
        self.draw_table(canvas, Marks())
        self.draw_controls(canvas)

    def draw_controls(self, canvas: Canvas) -> None:
        desk = self.places.desk
        canvas.panel("dark", desk)
        words = _("After move {number} of {count}").format(number=self.moves_shown, count=self.playback.last)
        canvas.text(words, Box(desk.x + 16, desk.y, 300, desk.h), 20, face="bold", align="left")
        self.playback.draw_buttons(canvas, Box(desk.right - 526, desk.y + 5, 520, desk.h - 10))
        self.draw_ways_out(canvas, "primary")

    def draw_ways_out(self, canvas: Canvas, style: str, label: str = "") -> None:
        box = self.places.buttons
        button(canvas, "back", Box(box.x, box.y, 124, box.h), self.back, _("Back"), "back", size=18)
        resume = None if self.state.over and not label else self.play_on
        rest = Box(box.x + 130, box.y, box.w - 130, box.h)
        button(
            canvas,
            "play on",
            rest,
            resume,
            label or _("Play on from here"),
            style=style,
            size=18,
            reason=_("The game is over here."),
        )

    def play_on(self) -> None:
        play_on_from(self.stage, self.session, self.moves_shown)
