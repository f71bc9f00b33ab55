"""Every saved game: finished ones with their results and replays, unfinished ones to go on with."""

from datetime import datetime
from functools import partial
from pathlib import PurePosixPath

from game.art.palette import CREAM, GOLD, MUTED
from game.engine.moves import Resign
from game.i18n import _, ngettext
from game.rivals.rules import rival_named
from game.screens.common.faces import faces_of
from game.screens.common.routes import has_result, replay_for, table_for
from game.screens.family.shelf import Shelf
from game.screens.menus.game_actions import GameActions
from game.screens.menus.game_filter import SOLO_TITLES, GameFilter, kind_of
from game.session import Session
from game.storage.entries import Entry
from game.storage.family import Family
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, inset, rows
from game.ui.paging import Pager
from game.ui.stage import Stage
from game.ui.widgets import button
from game.voyage.ports import PORTS
from game.words.modules import MODULE_NAMES

_PER_PAGE = 6


class PastGames(Dialog):
    """The index gives the list, and only the games on show are opened."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._shelf = Shelf(stage.games)
        self._filter = GameFilter()
        self.listed: list[Entry] = []
        self._pager = Pager(0, _PER_PAGE)
        self._opened: dict[Entry, Session | None] = {}
        self._just_deleted: str | None = None

    @property
    def _in_bin(self) -> bool:
        return self._filter.state == "deleted"

    def enter(self) -> None:
        self._opened = {}
        self._read()

    def update(self, seconds: float) -> None:
        if self._shelf.unread and seconds:
            self._read()

    def _read(self) -> None:
        self._shelf.read(self._in_bin)
        self.listed = self._filter.apply(self._shelf.entries, self.stage.store(Family))
        page = self._pager.page
        self._pager = Pager(len(self.listed), _PER_PAGE)
        self._pager.page = min(page, self._pager.pages - 1)
        self.refresh()

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, 1140, 704, _("Past games"))
        self._filter.draw(canvas, Box(room.x, room.y - 8, room.w, 46), self.stage, self._set_filter)
        page = Box(room.x, room.y + 46, room.w, room.h - 96)
        before = self._opened
        games = self.stage.games
        self._opened = {e: before.get(e) or games.open(e.name) for e in self._pager.shown(self.listed)}
        for number, (entry, line) in enumerate(zip(self._opened, rows(page, _PER_PAGE, 5), strict=False), 1):
            canvas.panel("well", line)
            if session := self._opened[entry]:
                _draw_game(canvas, entry, session, line, self.stage.store(Family))
            else:
                words = _("{file} cannot be opened.").format(file=PurePosixPath(entry.name).name)
                canvas.text(words, inset(line, 170, 4), 18, MUTED)
            self._draw_buttons(canvas, number, entry, line)
        if not self.listed and not self._shelf.unread:
            unfiltered = self._filter == GameFilter()
            words = _("Every game that you play will be kept here.") if unfiltered else _("No such games.")
            canvas.text(words, page, 24, MUTED)
        self._draw_foot(canvas, Box(room.x, room.bottom - 42, room.w, 50))

    def _draw_buttons(self, canvas: Canvas, number: int, entry: Entry, line: Box) -> None:
        more = Box(line.right - 68, line.centery - 26, 58, 52)
        first, second = (Box(more.x - 292 + 146 * place, more.y, 138, 52) for place in (0, 1))
        if self._in_bin:
            restore = partial(self._restore, entry.name)
            button(canvas, f"restore:{number}", second.union(more), restore, _("Bring back"), "undo", size=18)
            return
        session = self._opened[entry]
        resume = partial(self._resume, entry)
        if session and has_result(session):
            button(canvas, f"result:{number}", first, resume, _("Result"), size=18)
        if session and session.state.over:
            button(canvas, f"replay:{number}", second, partial(self._replay, session), _("Replay"), size=18)
        elif session:
            style = "button" if entry.abandoned else "primary"
            button(canvas, f"continue:{number}", second, resume, _("Continue"), style=style, size=18)
        actions = GameActions(self.stage, entry, _title(entry), partial(self._delete, entry.name))
        button(
            canvas, f"more:{number}", more, partial(self.stage.push, actions), "…", size=26, spoken=_("More")
        )

    def _draw_foot(self, canvas: Canvas, foot: Box) -> None:
        count = ngettext("{count} game", "{count} games", len(self.listed)).format(count=len(self.listed))
        canvas.text(self._shelf.progress or count, Box(foot.x + 8, foot.y, 340, 50), 18, MUTED, align="left")
        if self._pager.pages > 1:
            self._pager.draw(canvas, foot.center)
        if self._just_deleted:
            box = Box(foot.right - 300, foot.y, 300, 50)
            restore = partial(self._restore, self._just_deleted)
            button(canvas, "undelete", box, restore, _("Undo deleting"), "undo", "primary", size=18)

    def _set_filter(self, chosen: GameFilter) -> None:
        self._filter = chosen
        self._pager.page = 0
        self._just_deleted = None

    def _resume(self, entry: Entry) -> None:
        if session := self.stage.games.open(entry.name):
            self.stage.home(then=table_for(self.stage, session))
        else:
            self._read()

    def _replay(self, session: Session) -> None:
        self.stage.push(replay_for(self.stage, session))

    def _delete(self, name: str) -> None:
        self._just_deleted = self.stage.games.delete(name)
        if self._just_deleted is None:
            self.stage.notify(_("The game could not be deleted, as its file cannot be moved."))
        self._read()

    def _restore(self, name: str) -> None:
        self._just_deleted = None
        if self.stage.games.restore(name) is None:
            self.stage.notify(_("The game could not be brought back, as its file cannot be moved."))
        self._read()


def _draw_game(canvas: Canvas, entry: Entry, session: Session, line: Box, family: Family) -> None:
    state = session.state
    canvas.picture(session.mode.picture, Box(line.x + 6, line.y + 6, 92, line.h - 12))
    marks = _marks(entry, session, family)
    title, when = (3, 51) if marks else (9, 41)
    canvas.text(_title(entry), Box(line.x + 108, line.y + title, 200, 30), 19, GOLD, "title", "left")
    if marks:
        canvas.name(marks, Box(line.x + 108, line.y + 30, 204, 24), 16)
    canvas.text(_when(entry), Box(line.x + 108, line.y + when, 200, 24), 16, MUTED, align="left")
    unfinished = _("Abandoned") if entry.abandoned else _("Unfinished")
    headline = session.chronicler.headline(state.winners) if state.over else unfinished
    if resigned := _resigned(session):
        headline = f"{resigned} {headline}"
    headline = " · ".join([headline, *[_("On cardboard")] * entry.cardboard])
    canvas.text(headline, Box(line.x + 314, line.y + 4, 396, 32), 20, CREAM, "bold", "left")
    faces = faces_of(session)
    if session.game.setup.mode == "guild":
        faces[-1] = session.character.face
    for seat, (face, points) in enumerate(zip(faces, state.scores, strict=True)):
        token = Box(line.x + 314 + 79 * seat, line.y + 38, 34, 34)
        canvas.picture(face, token)
        canvas.text(str(points), Box(token.right + 6, token.y, 38, 34), 19, MUTED, "bold", "left")


def _title(entry: Entry) -> str:
    title = SOLO_TITLES.get(kind_of(entry), entry.title)
    return _(title) if title else _("A saved game")


def _marks(entry: Entry, session: Session, family: Family) -> str:
    """What sets a game apart: its rival, its module, or whose it is where nothing else says."""
    marks = [_(rival.name)] if (rival := rival_named(entry.rival)) else []
    if entry.port:
        port = PORTS[entry.port].name if entry.port in PORTS else _("The open sea")
        marks = [(_("Voyage: {port}, taken") if entry.took_port else _("Voyage: {port}")).format(port=port)]
    marks += [_(MODULE_NAMES[entry.module])] if entry.module else []
    if session.mode.for_children or entry.puzzle or entry.daily:
        marks += [person.title for person in map(family.get, family.ids_of(entry)) if person]
    return " · ".join(marks)


def _resigned(session: Session) -> str:
    last = session.game.moves[-1] if session.game.moves else None
    return (
        _("{name} resigned.").format(name=session.players[last.seat].name) if isinstance(last, Resign) else ""
    )


def _when(entry: Entry) -> str:
    try:
        return datetime.fromisoformat(entry.played).strftime("%Y-%m-%d %H:%M")
    except ValueError:
        return ""
