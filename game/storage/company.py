"""Who is at the laptop. Every game's seats start from that."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from game.bots.personas import PERSONAS
from game.storage.document import Count, Document, read_old
from game.storage.family import Family
from game.storage.folder import Folder
from game.storage.people import GUEST

PUZZLES = "puzzles"
DAILY_DEAL = "daily"
USUAL_BOT = "normal"
_GUESTS_AT_FIRST = 2


@dataclass(frozen=True)
class Sitter:
    """A person of the family, a bot by its level, or with neither a guest."""

    person: Count = GUEST
    bot: str = ""


@dataclass(frozen=True)
class Lineup:
    """A game's seats, as they were arranged while these people were `present`."""

    seats: tuple[Sitter, ...] = ()
    present: tuple[Count, ...] = ()


@dataclass(frozen=True)
class Attendance:
    """`children` sit down at the children's games. `lineups` are by game.

    A child who finds their own animal joins only `children`, and so is not dealt into the grown-ups' games.
    """

    present: tuple[Count, ...] = ()
    children: tuple[Count, ...] = ()
    lineups: dict[str, Lineup] = field(default_factory=dict)


class Company:
    """Open it with `stage.store(Company)`. It holds only ids, and passes over anyone who was removed."""

    def __init__(self, folder: Folder) -> None:
        self._family = folder.store(Family)
        self._document = Document(folder, "company.json", Attendance, first=lambda: _from_set_ups(folder))

    @property
    def present(self) -> tuple[int, ...]:
        return self._known(self._document.value.present)

    @property
    def children(self) -> tuple[int, ...]:
        return self._children_among(self._known(self._document.value.children))

    @property
    def for_grown_ups_games(self) -> tuple[int, ...]:
        """Who is given a seat unasked. Where a grown-up is here, a child must be chosen."""
        children = self._children_among(self.present)
        return tuple(id_ for id_ in self.present if id_ not in children) or children

    def set_present(self, people: Sequence[int]) -> None:
        children = self._children_among(people) or self.children
        self._document.update(present=tuple(people), children=children)

    def set_children(self, children: Sequence[int]) -> None:
        if children and tuple(children) != self.children:
            self._document.update(children=tuple(children))

    def seats(self, game: str, sizes: Sequence[int], bot: str = USUAL_BOT) -> list[Sitter]:
        """As they were left, if the same people are here. If too few are, `bot` makes up the number."""
        lineup = self._document.value.lineups.get(game, Lineup())
        present = self.present
        before = self._known(lineup.present)
        seats = self._valid(lineup.seats)
        if len(seats) in sizes and set(before) == set(present):
            return seats
        if len(seats) not in sizes:
            seats = []
            before = ()
        if not present and not lineup.seats and len(self._family.people) == 1 and not self._family.children:
            present = (self._family.people[0].id,)
            return _rearranged((), present, present, (), sizes, bot)
        if not present:
            guests = [Sitter()] * max(size for size in sizes if size <= _GUESTS_AT_FIRST)
            return [Sitter(bot=seat.bot) for seat in seats] or guests
        return _rearranged(seats, present, self.for_grown_ups_games, before, sizes, bot)

    def arrange(self, game: str, seats: Sequence[Sitter]) -> None:
        lineup = Lineup(tuple(seats), self.present)
        self._document.change(lambda old: replace(old, lineups=old.lineups | {game: lineup}))

    def sit(self, game: str, seats: Sequence[Sitter], seat: int, person: int) -> None:
        """Put somebody in a seat. One who has just come, or a guest, takes the place of who was there."""
        present = list(self.present)
        leaving = seats[seat].person
        if person not in present:
            place = present.index(leaving) if leaving in present else len(present)
            present[place : place + 1] = [person] if person != GUEST else []
        changed = [Sitter() if person != GUEST and other.person == person else other for other in seats]
        changed[seat] = Sitter(person)
        self.set_present(present)
        self.arrange(game, changed)

    def _known(self, ids: Sequence[int]) -> tuple[int, ...]:
        current = dict.fromkeys(map(self._family.owners.current, ids))
        return tuple(filter(self._family.get, current))

    def _children_among(self, ids: Sequence[int]) -> tuple[int, ...]:
        children = {child.id for child in self._family.children}
        return tuple(id_ for id_ in ids if id_ in children)

    def _valid(self, seats: Sequence[Sitter]) -> list[Sitter]:
        valid: list[Sitter] = []
        for seat in seats:
            person = Sitter(next(iter(self._known([seat.person])), GUEST))
            if seat.bot in PERSONAS:
                valid.append(Sitter(bot=seat.bot))
            else:
                valid.append(Sitter() if person in valid else person)
        return valid


def _rearranged(
    old: Sequence[Sitter],
    present: Sequence[int],
    due: Sequence[int],
    before: Sequence[int],
    sizes: Sequence[int],
    bot: str,
) -> list[Sitter]:
    """Bots and those who are still here keep their seats. Whoever is `due` one and has just come gets one."""
    waiting = [id_ for id_ in due if Sitter(id_) not in old]
    seats = []
    for seat in old:
        if seat.bot or seat.person in present:
            seats.append(seat)
        elif waiting:
            seats.append(Sitter(waiting.pop(0)))
    for id_ in waiting:
        bots = [index for index, seat in enumerate(seats) if seat.bot]
        if id_ in before:
            continue
        if len(seats) < max(sizes):
            seats.append(Sitter(id_))
        elif bots:
            seats[bots[-1]] = Sitter(id_)
    return seats + [Sitter(bot=bot)] * (min(sizes) - len(seats))


@dataclass(frozen=True)
class _OldSetUps:
    """What earlier releases kept in three files. A seat was a name, a face and a bot's level."""

    guild_seats: tuple[tuple[str, str, str], ...] = ()
    classic_seats: tuple[tuple[str, str, str], ...] = ()
    guild_people: tuple[Count, ...] = ()
    classic_people: tuple[Count, ...] = ()
    first: Count = GUEST
    second: Count = GUEST
    bot_partner: bool = False


def _from_set_ups(folder: Folder) -> Attendance | None:
    """Each game opens with the people that it had."""
    settings, market, solo = (
        read_old(folder, f"{name}.json", _OldSetUps) for name in ("settings", "market", "solo")
    )
    family = folder.store(Family)

    def sitters(rows: Sequence[tuple[str, str, str]], ids: Sequence[int]) -> tuple[Sitter, ...]:
        if len(ids) != len(rows):  # The first release knew people by name alone.
            ids = [person.id if (person := family.named(name)) else GUEST for name, _face, _bot in rows]
        return tuple(
            Sitter(GUEST if bot else id_, bot) for (_name, _face, bot), id_ in zip(rows, ids, strict=True)
        )

    games = {
        "guild": sitters(settings.guild_seats, market.guild_people),
        "classic": sitters(settings.classic_seats, market.classic_people),
    }
    if solo != _OldSetUps():
        games[PUZZLES] = (Sitter(solo.first),)
        games[DAILY_DEAL] = (
            Sitter(solo.first),
            Sitter(bot=USUAL_BOT) if solo.bot_partner else Sitter(solo.second),
        )
    tables = (tuple(seat.person for seat in seats if seat.person) for seats in games.values())
    present = next(filter(None, tables), ())
    lineups = {game: Lineup(seats, present) for game, seats in games.items() if seats}
    if DAILY_DEAL in lineups and Sitter() in games[DAILY_DEAL]:
        # Nobody had chosen that guest, so the seat is open to whoever is here.
        lineups[DAILY_DEAL] = Lineup(games[DAILY_DEAL])
    return Attendance(present, lineups=lineups) if lineups else None
