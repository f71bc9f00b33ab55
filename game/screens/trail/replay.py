"""A finished Gem Trail, turn by turn."""

from typing import cast

from game.engine.trail.rules import TrailState
from game.i18n import _
from game.screens.children import pieces
from game.screens.children.seating import cast_of
from game.screens.common.playback import Playback
from game.screens.trail.view import TrailView
from game.session import Session
from game.ui.canvas import Canvas
from game.ui.geometry import Box, inset
from game.ui.stage import Scene, Stage
from game.ui.widgets import heading


class TrailReplay(Scene):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage)
        self.session = session
        self._cast = cast_of(session)
        self._chronicler = session.chronicler
        self._playback = Playback(len(session.game.moves), lambda _one_forward: self.refresh())

    def update(self, seconds: float) -> None:
        self._playback.run_on(seconds * self.stage.speed / 2)

    def draw(self, canvas: Canvas) -> None:
        game = self.session.game
        moves_made = self._playback.moves_shown
        view = TrailView(cast("TrailState", game.states[moves_made]))
        view.draw_path(canvas, [member.animal for member in self._cast])
        for seat in reversed(range(len(self._cast))):
            pieces.member(canvas, self._cast[seat], view.places.walker(seat, view.squares[seat]))
        canvas.panel("dark", Box(490, 16, 300, 68))
        heading(canvas, _("Replay"), self.back, _("Back"))
        story, controls = Box(28, 566, 880, 130), Box(918, 566, 334, 130)
        canvas.panel("dark", story)
        events = game.events[moves_made - 1] if moves_made else []
        words = " ".join(line for _seat, line in self._chronicler.turns(events))
        canvas.text(words or _("Step through the game."), inset(story, 22, 10), 21)
        canvas.panel("dark", controls)
        self._playback.draw(canvas, inset(controls, 18, 12))
