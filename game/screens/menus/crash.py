"""What happens after an error that nobody foresaw: a log with the game's record, and a way back."""

import sys
from pathlib import Path

import pygame

from game.art.palette import GOLD
from game.art.raster import opaque
from game.engine.records import dump_record
from game.i18n import _
from game.session import Session
from game.storage.error_log import error_report, write_report
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, Size, around
from game.ui.stage import Stage
from game.ui.tiled_files import MapError
from game.ui.widgets import button


def recover(stage: Stage, error: Exception) -> None:
    """Write the log and show where it is. An error in that screen itself ends the program."""
    sessions = [s for scene in stage.scenes if isinstance(s := getattr(scene, "session", None), Session)]
    report = error_report(error, *(dump_record(session.record) for session in sessions[-1:]))
    log = write_report(stage.folder, report)
    print(report, file=sys.stderr)
    if isinstance(stage.top, CrashNotice):
        raise error
    if isinstance(error, MapError):
        stage.notify(str(error))
    stage.thinker.forget()
    stage.audio.hush()
    # The broken scenes are dropped without running any more of their code.
    stage.scenes = [stage.scenes[0], CrashNotice(stage, log)]


class CrashNotice(Dialog):
    overlay = False

    def __init__(self, stage: Stage, log: Path | None) -> None:
        super().__init__(stage)
        self._log = log

    def draw(self, canvas: Canvas) -> None:
        canvas.background(_plain)
        room = self.frame(canvas, 980, 420, _("Something went wrong"), closable=False)
        if self._log is None:
            canvas.text(
                _("A report of the error could not be written."), Box(room.x, room.y, room.w, 200), 22
            )
        else:
            words = _("Your game is saved up to its last move. A report, with the game's record, is here:")
            canvas.text(words, Box(room.x, room.y, room.w, 70), 22)
            path = str(self._log)
            lines = "\n".join(path[start : start + 80] for start in range(0, len(path), 80))
            canvas.text(lines, Box(room.x, room.y + 80, room.w, 130), 19, GOLD)
        home = around((room.centerx, room.bottom - 34), 280, 62)
        button(canvas, "home", home, self.back, _("Home"), "home", "primary", glows=True)


def _plain(size: Size) -> pygame.Surface:
    surface = opaque(size)
    surface.fill((20, 60, 62))
    return surface
