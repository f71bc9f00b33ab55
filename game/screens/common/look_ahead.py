"""While a home screen is at rest, the set-ups that it leads to get ready, so that a tap opens one at once."""

from collections.abc import Sequence
from threading import Thread

from game.modes import Mode
from game.screens.common.routes import screens_of
from game.ui.canvas import Canvas
from game.ui.stage import Scene


class LookAhead:
    """The home calls `prepare` and `update` from its own. `modes` have the likeliest first."""

    def __init__(self, home: Scene, modes: Sequence[Mode]) -> None:
        self._home = home
        self._modes = modes
        self._importer: Thread | None = None
        self._set_ups: list[Scene] = []

    def again(self) -> None:
        """For a home that has come back to the top, as a game has since pushed the pictures out."""
        self._set_ups = []

    def prepare(self, canvas: Canvas) -> None:
        if self._importer is None:
            # Importing a game's screens takes several frames' time.
            self._importer = Thread(target=lambda: list(map(screens_of, self._modes)), name="importer")
            self._importer.start()
        for set_up in self._set_ups:
            set_up.draw(canvas)

    def update(self) -> None:
        """One set-up a frame, since each reads its saved game."""
        imported = self._importer is not None and not self._importer.is_alive()
        if imported and len(self._set_ups) < len(self._modes):
            mode = self._modes[len(self._set_ups)]
            self._set_ups.append(screens_of(mode).set_up(self._home.stage, mode))
            self._home.unprepared = True
