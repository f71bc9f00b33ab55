"""Telling a parent why the game could not start. A windowed program has no console to print to."""

import sys
from contextlib import suppress

from game.i18n import _
from game.storage.error_log import error_report, write_report
from game.storage.folder import Folder, default_root


def explain(error: Exception) -> None:
    log = write_report(Folder(default_root(), lambda _notice: None), error_report(error))
    cause = _("The game cannot start: {cause}").format(cause=str(error) or type(error).__name__)
    place = (
        _("A report is in this file:\n{file}").format(file=log)
        if log
        else _("A report of the error could not be written.")
    )
    print(cause, place, sep="\n", file=sys.stderr)
    # The fault may be that there is no display, or no pygame, to show this with.
    with suppress(Exception):
        import pygame

        pygame.display.message_box("Gems & Guilds", f"{cause}\n\n{place}", "error")
