"""A finished game, move by move."""

from collections.abc import Sequence
from functools import partial

from game.art.palette import GOLD, MUTED
from game.i18n import _
from game.screens.common.playback import Playback
from game.screens.market.base import MarketScene
from game.screens.market.pieces.market_view import Marks
from game.screens.market.rematch import play_on_from
from game.session import Session
from game.ui.canvas import Canvas
from game.ui.geometry import Box, columns, inset
from game.ui.stage import Stage
from game.ui.widgets import button


class Replay(MarketScene):
    def __init__(self, stage: Stage, session: Session) -> None:
        self.playback = Playback(len(session.game.moves), self._went)
        super().__init__(stage, session)
        self._went(False)

    @property
    def position(self) -> int:
        return self.playback.position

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
            self.timeline.play(self.animate(self.session.game.events[self.position - 1]))
        else:
            self.show_position()
            self.recall_last_turn()

    def draw(self, canvas: Canvas) -> None:
        self.draw_table(canvas, Marks())
        corner = columns(self.places.left_buttons, 2, 6)[0]
        button(canvas, "back", corner, self.back, _("Back"), "back", size=17)
        self.draw_controls(canvas)

    def draw_controls(self, canvas: Canvas) -> None:
        canvas.text(_("Replay"), self.places.right_buttons, 26, GOLD, "title")
        room = inset(self.places.action, 14, 12)
        self.playback.draw(canvas, Box(room.x, room.y, room.w, 104))
        words = _("Step through the game. You can play on from any move.")
        canvas.text(words, Box(room.x, room.y + 112, room.w, 120), 17, MUTED)
        self.draw_play_on(canvas, Box(room.x, room.bottom - 50, room.w, 50), "primary")

    def draw_play_on(self, canvas: Canvas, box: Box, style: str) -> None:
        resume = None if self.state.over else partial(play_on_from, self.stage, self.session, self.position)
        button(canvas, "play on", box, resume, _("Play on from here"), style=style)
