"""A finished game of Little Market, move by move, for a grown-up."""

from typing import cast

from game.art.palette import INK
from game.engine.market.position import MarketState
from game.i18n import _
from game.screens.children.seating import cast_of
from game.screens.common.playback import Playback
from game.screens.little.board import LittleBoard
from game.screens.little.places import SeatPlaces
from game.session import Session
from game.ui.canvas import Canvas
from game.ui.geometry import WIDTH, Box, inset, rows
from game.ui.stage import Scene, Stage
from game.ui.widgets import button


class LittleReplay(Scene):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage)
        self.session = session
        self._chronicler = session.chronicler
        self._board = LittleBoard(cast("MarketState", session.game.states[0]), cast_of(session))
        self._playback = Playback(len(session.game.moves), lambda _one_forward: self.refresh())
        # The last seat's panel is tall, and gives half of its room to the controls.
        places = self._board.places
        seat, self._controls = rows(places.seats[-1].panel, 2, 8)
        places.seats[-1] = SeatPlaces(seat, len(places.bank), places.step.bonuses)

    def update(self, seconds: float) -> None:
        self._playback.run_on(seconds * self.stage.speed / 2)

    def draw(self, canvas: Canvas) -> None:
        game = self.session.game
        moves_shown = self._playback.moves_shown
        places = self._board.places
        self._board.lay(cast("MarketState", game.states[moves_shown]))
        self._board.draw(canvas, self)
        turns = self._chronicler.turns(game.events[moves_shown - 1]) if moves_shown else []
        story = Box(places.caption.x, places.caption.y, WIDTH - 28 - places.caption.x, places.caption.h)
        canvas.panel("parchment", story)
        words = " ".join(line for _seat, line in turns) or _("Step through the game.")
        canvas.text(words, inset(story, 16, 3), 19, INK)
        button(canvas, "back", Box(28, story.y + 2, 124, 52), self.back, _("Back"), "back")
        canvas.panel("dark", self._controls)
        self._playback.draw(canvas, inset(self._controls, 14, 70))
