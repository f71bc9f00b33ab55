"""The set-up's right-hand panel: who sits in each seat."""

from dataclasses import replace
from functools import partial

from game.art.palette import GOLD, MUTED
from game.bots.personas import PERSONAS
from game.engine.records import Player, clean_name, default_name
from game.i18n import _
from game.modes import Mode
from game.screens.common.faces import AVATARS, face_of
from game.screens.common.marks import NIGHT
from game.screens.family.picker import AvatarPicker, PersonPicker, avatar_of
from game.storage.climb import Ladder
from game.storage.family import Family
from game.storage.people import GUEST, Person
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, columns, inset, rows
from game.ui.stage import Stage
from game.ui.widgets import button, chooser, disc

_MOST_SEATS = 4


class Seats:
    """Every seat keeps its person, so that trying a bot there does not lose them."""

    def __init__(self, stage: Stage, mode: Mode) -> None:
        self._stage, self._mode, self._family = stage, mode, stage.store(Family)
        stored = getattr(stage.settings, f"{mode.name}_seats")[:_MOST_SEATS]
        ids = getattr(stage.store(Ladder).document.value, f"{mode.name}_people")
        self.count = len(stored) if len(stored) in mode.rules.players else 2
        self._seats = [_guest(seat) for seat in range(_MOST_SEATS)]
        self._ids = [GUEST] * _MOST_SEATS
        for seat, (name, avatar, bot) in enumerate(stored):
            level = bot if bot in PERSONAS else None
            self._seats[seat] = Player(clean_name(name) or default_name(seat), avatar, level)
            # The first release knew people by name alone.
            person = self._family.get(ids[seat]) if len(ids) == len(stored) else self._family.named(name)
            if person is not None and person.id not in self._ids:
                self._sit(seat, person)

    @property
    def players(self) -> tuple[Player, ...]:
        players = []
        for index, seat in enumerate(self._seats[: self.count]):
            if seat.bot is None:
                players.append(seat)
                continue
            persona, twins = PERSONAS[seat.bot], sum(other.bot == seat.bot for other in self._seats[:index])
            name = f"{persona.name} {twins + 1}" if twins else persona.name
            players.append(Player(name, persona.avatar, seat.bot))
        return tuple(players)

    @property
    def people(self) -> list[int]:
        return [GUEST if seat.bot else id_ for seat, id_ in zip(self.players, self._ids, strict=False)]

    @property
    def learners(self) -> list[tuple[Player, int]]:
        """The first two people with their ids; with only bots seated, whoever waits behind the first."""
        seats = [index for index, player in enumerate(self.players) if player.bot is None][:2] or [0]
        return [(replace(self._seats[seat], bot=None), self._ids[seat]) for seat in seats]

    def remember(self) -> None:
        seats = tuple((seat.name, seat.avatar or "", seat.bot or "") for seat in self._seats[: self.count])
        self._stage.change_settings(**{f"{self._mode.name}_seats": seats})
        self._stage.store(Ladder).document.update(
            **{f"{self._mode.name}_people": tuple(self._ids[: self.count])}
        )

    def draw(self, canvas: Canvas, room: Box, heading: str) -> None:
        counts = [(count, str(count)) for count in self._mode.rules.players]
        box = Box(room.right - 62 * len(counts), room.y, 62 * len(counts), 48)
        canvas.text(heading, Box(room.x, room.y, box.x - room.x - 6, 48), 26, GOLD, "title", "left")
        chooser(canvas, "count", box, counts, self.count, partial(setattr, self, "count"), size=22)
        height = min(room.h - 60, 140 * self.count)
        lines = rows(Box(room.x, room.y + 60, room.w, height), self.count, 6 if self.count > 3 else 12)
        for seat, (player, line) in enumerate(zip(self.players, lines, strict=True)):
            self._draw_seat(canvas, seat, player, line)

    def _draw_seat(self, canvas: Canvas, seat: int, player: Player, line: Box) -> None:
        canvas.panel("well", line)
        portrait = around((line.x + 50, line.centery), 82)
        canvas.picture(face_of(player, seat), portrait)
        top, kinds = rows(Box(line.x + 100, line.y + 6, line.w - 108, line.h - 12), 2, 4)
        name = around(top.center, top.w, min(top.h, 48))
        if player.bot is None:
            canvas.target(f"avatar:{seat}", portrait, partial(self._pick_face, seat))
            disc(canvas, GOLD, "replay", around((portrait.right - 10, portrait.bottom - 10), 26), 0.62)
            button(canvas, f"name:{seat}", name, partial(self._pick_person, seat), player.name, size=21)
        else:
            persona = PERSONAS[player.bot]
            title = f"{player.name} · {_(persona.skill)}"
            roomy = top.h > 50
            canvas.text(title, Box(top.x, top.y, top.w, 24 if roomy else top.h), 19, GOLD, "bold", "left")
            if roomy:
                canvas.text(
                    _(persona.style), Box(top.x, top.y + 22, top.w, top.h - 18), 14, MUTED, align="left"
                )
        self._draw_kinds(
            canvas, seat, player.bot or "person", around(kinds.center, kinds.w, min(kinds.h, 50))
        )

    def _draw_kinds(self, canvas: Canvas, seat: int, chosen: str, box: Box) -> None:
        """A person, and then the bots from the easiest up."""
        kinds = ("person", *PERSONAS)
        for kind, cell in zip(kinds, columns(box, len(kinds), 4), strict=True):
            style, choose = "chosen" if kind == chosen else "button", partial(self._set_kind, seat, kind)
            icon = None if kind in PERSONAS else "person"
            button(canvas, f"kind:{seat}:{kind}", cell, choose, icon=icon, style=style)
            if kind in PERSONAS:
                face = around((cell.centerx, cell.centery - 1), min(cell.w, cell.h) - 10)
                canvas.picture(f"avatars/{PERSONAS[kind].avatar}", face)
                canvas.pill(NIGHT, robot := around((face.right - 3, face.bottom - 4), 17))
                canvas.picture("icons/robot", inset(robot, 2))

    def _set_kind(self, seat: int, kind: str) -> None:
        self._seats[seat] = replace(self._seats[seat], bot=kind if kind in PERSONAS else None)

    def _sit(self, seat: int, person: Person | None) -> None:
        """Someone who was waiting behind a bot or an empty seat moves here."""
        for other, id_ in enumerate(self._ids):
            if other == seat or (person is not None and id_ == person.id):
                self._seats[other], self._ids[other] = (
                    replace(_guest(other), bot=self._seats[other].bot),
                    GUEST,
                )
        if person is not None:
            self._seats[seat] = replace(self._seats[seat], name=person.title, avatar=avatar_of(person))
            self._ids[seat] = person.id

    def _pick_person(self, seat: int) -> None:
        taken = [id_ for other, id_ in enumerate(self.people) if other != seat]
        self._stage.push(PersonPicker(self._stage, partial(self._sit, seat), taken))

    def _pick_face(self, seat: int) -> None:
        def accept(avatar: str) -> None:
            self._seats[seat] = replace(self._seats[seat], avatar=avatar)
            if self._ids[seat] != GUEST:
                self._family.set_face(self._ids[seat], avatar)

        self._stage.push(AvatarPicker(self._stage, accept))


def _guest(seat: int) -> Player:
    return Player(default_name(seat), AVATARS[seat])
