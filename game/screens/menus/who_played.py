"""Giving a past game's seat to the person who really sat in it."""

from functools import partial

from game.art.palette import MUTED
from game.i18n import _
from game.screens.children.transfers import move_game
from game.screens.common.faces import face_of
from game.screens.family.picker import PersonPicker
from game.session import Session
from game.storage.entries import entry_of
from game.storage.family import Family
from game.storage.people import GUEST, Person
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, around
from game.ui.stage import Stage
from game.ui.widgets import button


class WhoPlayed(Dialog):
    def __init__(self, stage: Stage, game: str) -> None:
        super().__init__(stage)
        self._game = game
        self._session: Session | None = None

    def enter(self) -> None:
        self._session = self.stage.games.open(self._game)
        if self._session is None:
            self.back()

    def draw(self, canvas: Canvas) -> None:
        if (session := self._session) is None:
            return
        family = self.stage.store(Family)
        ids = family.ids_of(entry_of(self._game, session))
        seats = [seat for seat, player in enumerate(session.players) if player.bot is None]
        room = self.frame(canvas, 700, 240 + 80 * len(seats), _("Who played"))
        note = _("Tap a seat to give it to someone else.")
        canvas.text(note, Box(room.x, room.y - 10, room.w, 44), 20, MUTED)
        nobody = _("A grown-up or a guest") if session.mode.for_children else _("A guest")
        for place, seat in enumerate(seats):
            line = Box(room.x + 84, room.y + 48 + 80 * place, room.w - 84, 68)
            player = session.players[seat]
            person = family.get(ids[seat])
            canvas.picture(face_of(player, seat), around((room.x + 34, line.centery), 68))
            taken = [id_ for other, id_ in enumerate(ids) if other != seat]
            pick = self.stage.opener(
                PersonPicker, partial(self._give, session, seat), taken, session.mode.for_children
            )
            button(
                canvas,
                f"seat:{seat}",
                line,
                pick,
                person.title if person else nobody,
                size=23,
                value=player.name,
            )
        done = around((room.centerx, room.bottom - 30), 260, 60)
        button(canvas, "done", done, self.back, _("Done"), "check", "primary", glows=True)

    def _give(self, session: Session, seat: int, person: Person | None) -> None:
        move_game(self.stage, entry_of(self._game, session), seat, person.id if person else GUEST)
        self.enter()
