"""The game itself says that the last game has come, so that the parent does not have to."""

from game.screens.children import pieces
from game.screens.children.storyteller import Story, Storyteller
from game.session import ABANDONED, Session
from game.storage.evening import Evening
from game.ui.canvas import Canvas
from game.ui.geometry import around
from game.ui.stage import Stage
from game.ui.timeline import Tween
from game.voice.evening import EVENING_LINES


def last_game_waiting(stage: Stage) -> Session | None:
    """The game that was announced as the last, if it was left unfinished."""
    name = stage.store(Evening).last_game
    session = stage.games.open(name) if name else None
    return session if session and not (session.state.over or session.notes[ABANDONED]) else None


class LastGameCall(Storyteller):
    """It lies over the table until its line has been said. No tap or key cuts it short."""

    overlay = True

    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, EVENING_LINES)
        self._begun = False
        stage.store(Evening).name_last_game(stage.games.name_of(session) or "")

    def update(self, seconds: float) -> None:
        # Not on entering, as the table that opens this one may still begin a line of its own.
        if not self._begun:
            self._begun = True
            self.tell(self._announce())
        super().update(seconds)

    def _announce(self) -> Story[None]:
        yield from self.say("last_game")
        yield Tween(0.4, steady=True)
        self.stage.pop()

    def back(self) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        canvas.dim(0.82)
        canvas.picture("night/moon", around((640, 290), 380))
        pieces.caption(canvas, self.narrator, around((640, 530), 1000, 84))
