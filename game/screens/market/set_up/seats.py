"""The set-up's right-hand panel: who sits in each seat."""

from functools import partial

from game.art.palette import GOLD, MUTED
from game.bots.personas import PERSONAS, nearest_level
from game.engine.records import Player
from game.i18n import _
from game.modes import Mode
from game.screens.common.faces import face_of
from game.screens.common.lineup import players_in
from game.screens.common.marks import NIGHT
from game.screens.family.picker import AvatarPicker, PersonPicker
from game.storage.company import USUAL_BOT, Company, Sitter
from game.storage.family import Family
from game.storage.people import GUEST, Person
from game.storage.profiles import Profile, profile_of
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, columns, inset, rows
from game.ui.stage import Stage
from game.ui.widgets import button, chooser, disc

_SECONDS_FOR_A_RATING = 0.01


class Seats:
    """They start from who is at the laptop, and each change is kept at once."""

    def __init__(self, stage: Stage, mode: Mode) -> None:
        self._stage = stage
        self._mode = mode
        self._family = stage.store(Family)
        self._company = stage.store(Company)
        self._even_match = self._nearest_bot()

    @property
    def sitters(self) -> list[Sitter]:
        return self._company.seats(self._mode.name, self._mode.rules.players, self._even_match or USUAL_BOT)

    @property
    def players(self) -> tuple[Player, ...]:
        return players_in(self._stage, self.sitters)

    @property
    def count(self) -> int:
        return len(self.sitters)

    @property
    def learners(self) -> list[Sitter]:
        """The first two people; with only bots seated, whoever is here."""
        return [seat for seat in self.sitters if not seat.bot][:2] or [self._next_person()]

    def _nearest_bot(self) -> str:
        """The level nearest the rating of the first person here. Nobody is rated against the Guild."""
        if self._mode.rules.guild is not None:
            return ""
        entries = self._stage.games.entries(self._mode.name, _SECONDS_FOR_A_RATING)
        person = next(iter(self._company.for_grown_ups_games), None)
        rated = profile_of(person, entries, self._family.owners) if person else Profile()
        return nearest_level(rated.ratings[-1])

    def draw(self, canvas: Canvas, room: Box, heading: str) -> None:
        counts = [(count, str(count)) for count in self._mode.rules.players]
        box = Box(room.right - 62 * len(counts), room.y, 62 * len(counts), 48)
        canvas.text(heading, Box(room.x, room.y, box.x - room.x - 6, 48), 26, GOLD, "title", "left")
        chooser(canvas, "count", box, counts, self.count, self._set_count, size=22, about=heading)
        height = min(room.h - 60, 146 * self.count)
        lines = rows(Box(room.x, room.y + 60, room.w, height), self.count, 6 if self.count > 3 else 12)
        for seat, (player, line) in enumerate(zip(self.players, lines, strict=True)):
            self._draw_seat(canvas, seat, player, line)
        note = Box(room.x + 30, lines[-1].bottom + 8, room.w - 30, room.bottom - lines[-1].bottom - 8)
        if self._even_match and note.h > 44:
            bot = PERSONAS[self._even_match]
            canvas.picture("star", around((room.x + 12, note.y + 22), 22))
            words = _("{name} plays nearest to your level.").format(name=bot.name)
            canvas.text(words, Box(note.topleft, (note.w, 44)), 17, MUTED, align="left")

    def _draw_seat(self, canvas: Canvas, seat: int, player: Player, line: Box) -> None:
        canvas.panel("well", line)
        kinds = Box(line.x + 8, line.bottom - 52, line.w - 16, 46)
        side = min(76, kinds.y - line.y - 8)
        portrait = Box(line.x + 10, line.y + 4, side, side)
        beside = Box(portrait.right + 10, portrait.y, line.right - portrait.right - 18, side)
        canvas.picture(face_of(player, seat), portrait)
        if player.bot is None:
            pick = partial(self._pick_person, seat)
            name = around(beside.center, beside.w, min(side, 52))
            button(
                canvas, f"name:{seat}", name, pick, player.name, size=21, spoken=_in_seat(seat, player.name)
            )
            if person := self._family.get(self.sitters[seat].person):
                change = self._stage.opener(AvatarPicker, person)
                canvas.target(f"avatar:{seat}", portrait, change, label=_("Change face"), value=player.name)
                disc(canvas, GOLD, "replay", around((portrait.right - 8, portrait.bottom - 10), 24), 0.62)
        else:
            persona = PERSONAS[player.bot]
            roomy = side > 64
            title = Box(beside.x, beside.y, beside.w, 28 if roomy else side)
            canvas.text(f"{player.name} · {_(persona.skill)}", title, 19, GOLD, "bold", "left")
            if roomy:
                canvas.text(
                    _(persona.style),
                    Box(beside.x, title.bottom, beside.w, side - 28),
                    15,
                    MUTED,
                    align="left",
                )
        self._draw_kinds(canvas, seat, player.bot or "person", kinds)

    def _draw_kinds(self, canvas: Canvas, seat: int, chosen: str, box: Box) -> None:
        """A person, and then the bots from the easiest up."""
        kinds = ("person", *PERSONAS)
        for kind, cell in zip(kinds, columns(box, len(kinds), 4), strict=True):
            style = "chosen" if kind == chosen else "button"
            choose = partial(self._set_kind, seat, kind)
            bot = PERSONAS.get(kind)
            spoken = _in_seat(seat, f"{_(bot.skill)}, {bot.name}" if bot else _("A person"))
            icon = None if bot else "person"
            button(
                canvas,
                f"kind:{seat}:{kind}",
                cell,
                choose,
                icon=icon,
                style=style,
                spoken=spoken,
                role="option",
            )
            if bot:
                face = around((cell.centerx, cell.centery - 1), min(cell.w, cell.h) - 10)
                canvas.picture(f"avatars/{bot.avatar}", face)
                canvas.pill(NIGHT, robot := around((face.right - 3, face.bottom - 4), 17))
                canvas.picture("icons/robot", inset(robot, 2))
            if kind == self._even_match:
                canvas.picture("star", around((cell.x + 9, cell.y + 8), 19))

    def _next_person(self, seats: list[Sitter] | None = None) -> Sitter:
        """Somebody who is here and has no seat, or else a guest."""
        waiting = (Sitter(id_) for id_ in (*self._company.for_grown_ups_games, *self._company.present))
        return next((sitter for sitter in waiting if sitter not in (seats or self.sitters)), Sitter())

    def _set_count(self, count: int) -> None:
        seats = self.sitters[:count]
        while len(seats) < count:
            seats.append(self._next_person(seats))
        self._company.arrange(self._mode.name, seats)

    def _set_kind(self, seat: int, kind: str) -> None:
        seats = self.sitters
        if kind in PERSONAS:
            seats[seat] = Sitter(bot=kind)
        elif seats[seat].bot:
            seats[seat] = self._next_person()
        self._company.arrange(self._mode.name, seats)

    def _pick_person(self, seat: int) -> None:
        seats = self.sitters

        def sit(person: Person | None) -> None:
            self._company.sit(self._mode.name, seats, seat, person.id if person else GUEST)
            self._even_match = self._nearest_bot()

        taken = [sitter.person for other, sitter in enumerate(seats) if other != seat]
        self._stage.push(PersonPicker(self._stage, sit, taken))


def _in_seat(seat: int, who: str) -> str:
    return _("Seat {number}: {who}").format(number=seat + 1, who=who)
