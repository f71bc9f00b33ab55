"""What else can be done with a past game: export it, abandon it, delete it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from textwrap import wrap

from game.art.palette import GOLD, MUTED
from game.i18n import _
from game.screens.menus.who_played import WhoPlayed
from game.storage.entries import Entry
from game.storage.export import export
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, around
from game.ui.stage import Action, Stage
from game.ui.widgets import button


class GameActions(Dialog):
    def __init__(self, stage: Stage, entry: Entry, title: str, delete: Callable[[], None]) -> None:
        super().__init__(stage)
        self._entry = entry
        self._title = title
        self._delete = delete

    def draw(self, canvas: Canvas) -> None:
        entry = self._entry
        actions = list[tuple[str, str, str, Action, str]]()
        if entry.mode and any(player.bot is None for player in entry.players):
            words = _("Give the game, and what it earned, to the person who really played it.")
            correct = partial(self.stage.replace, WhoPlayed(self.stage, entry.name))
            actions.append(("who_played", _("Who played"), "person", correct, words))
        if entry.mode:
            words = _("Save a copy as a file, to keep or to send. Dropping it on the window opens it.")
            actions.append(("export", _("Export"), "log", self._export, words))
        if entry.mode and not entry.over and not entry.abandoned:
            words = _("Home stops offering it, and it counts for nobody. You can still take it up here.")
            actions.append(("abandon", _("Abandon"), "close", self._abandon, words))
        words = _("It leaves the list and all results. Show the deleted games to bring it back.")
        actions.append(("delete", _("Delete"), "trash", self.stage.closer(self._delete), words))
        room = self.frame(canvas, 860, 100 + 84 * len(actions), self._title)
        for number, (name, label, icon, action, words) in enumerate(actions):
            box = Box(room.x, room.y + 84 * number, 230, 68)
            button(canvas, name, box, action, label, icon, size=21)
            canvas.text(words, Box(box.right + 20, box.y, room.w - 250, box.h), 18, MUTED, align="left")

    def _export(self) -> None:
        session = self.stage.games.open(self._entry.name)
        if session is None:
            self.back()
            return
        try:
            path = export(self.stage.folder, self._entry.name, session)
        except OSError as error:
            self.stage.notify(
                _("The game could not be exported: {cause}").format(cause=error.strerror or error)
            )
        else:
            self.stage.replace(Exported(self.stage, path))

    def _abandon(self) -> None:
        self.stage.games.abandon(self._entry.name)
        self.back()


class Exported(Dialog):
    def __init__(self, stage: Stage, path: Path) -> None:
        super().__init__(stage)
        self._path = path

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, 900, 340, _("The game is in this file"), closable=False)
        well = Box(room.x, room.y, room.w, 150)
        canvas.panel("well", well)
        folder = "\n".join(wrap(str(self._path.parent), 76, break_on_hyphens=False))
        canvas.text(self._path.name, Box(well.x + 8, well.y + 12, well.w - 16, 44), 26, GOLD, "bold")
        canvas.text(folder, Box(well.x + 8, well.y + 56, well.w - 16, 84), 19, MUTED)
        done = around((room.centerx, room.bottom - 30), 260, 60)
        button(canvas, "done", done, self.back, _("Done"), "check", "primary", glows=True)
