"""Who sails. The crew are the Houses of Guilds vs Houses, so they are seated once for both."""

from collections.abc import Callable

from game.art.palette import CREAM, MUTED
from game.i18n import _
from game.modes import MODES
from game.screens.common.faces import face_of
from game.screens.market.set_up.seats import Seats
from game.storage.entries import Entry
from game.storage.family import Family
from game.storage.voyages import Voyages, aboard
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, around
from game.ui.stage import Stage
from game.ui.widgets import button
from game.voyage.passage import Crew

_SECONDS_TO_LOOK = 0.05


def seats_of(stage: Stage) -> Seats:
    return Seats(stage, MODES["guild"])


def people_aboard(stage: Stage) -> list[int]:
    return aboard(sitter.person for sitter in seats_of(stage).sitters if not sitter.bot)


def crew_of(stage: Stage) -> Crew:
    return stage.store(Voyages).crew(people_aboard(stage))


def unfinished_games(stage: Stage) -> dict[str, Entry]:
    """The latest at each port. Only a game of just this crew goes on, or others would get the credit."""
    wanted = sorted((sitter.person, sitter.bot) for sitter in seats_of(stage).sitters)
    found: dict[str, Entry] = {}
    for entry in stage.games.entries("guild", _SECONDS_TO_LOOK):
        if entry.port and not (entry.over or entry.abandoned):
            bots = (player.bot or "" for player in entry.players)
            if sorted(zip(stage.store(Family).ids_of(entry), bots, strict=False)) == wanted:
                found.setdefault(entry.port, entry)
    return found


def draw_crew(canvas: Canvas, stage: Stage, box: Box, change: Callable[[], object]) -> None:
    """A button with their faces and names."""
    players = seats_of(stage).players
    names = ", ".join(player.name for player in players)
    canvas.panel("button", box)
    for seat, player in enumerate(players):
        canvas.picture(face_of(player, seat), around((box.x + 28 + 28 * seat, box.centery - 1), 38))
    left = box.x + 28 * len(players) + 26
    canvas.name(names, Box(left, box.y + 4, box.right - left - 10, box.h - 10), 18, CREAM)
    canvas.target("crew", box, change, label=_("Crew"), value=names)


class CrewChoice(Dialog):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._seats = seats_of(stage)

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, 620, 700, _("Crew"))
        self._seats.draw(canvas, Box(room.x, room.y - 4, room.w, 522), _("Houses"))
        words = _("A port counts for everyone who plays it. What is open to one of you is open to all.")
        canvas.text(words, Box(room.x, room.bottom - 66, room.w - 170, 70), 16, MUTED, align="left")
        done = Box(room.right - 160, room.bottom - 58, 160, 56)
        button(canvas, "done", done, self.back, _("Done"), "check", "primary", glows=True)
