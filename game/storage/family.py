"""The one list of people that all games share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, repeat
from secrets import randbelow
from typing import Any

from game.engine.errors import RecordError
from game.engine.records import clean_name
from game.i18n import _
from game.storage import migration
from game.storage.document import Document
from game.storage.entries import Entry
from game.storage.folder import GAMES, Folder
from game.storage.people import FIRST_CHILDREN, GUEST, LAST_ID, Id, Person, name_key

FILE = "family.json"
MOST_PEOPLE = 40
_RANDOM_IDS_FROM = 10**6


@dataclass(frozen=True)
class Household:
    """`retired` are the ids of those removed, which `add` gives to nobody."""

    people: tuple[Person, ...] = ()
    retired: tuple[Id, ...] = ()

    def __post_init__(self) -> None:
        if len(self.ids) < len(self.people) + len(self.retired):
            raise RecordError("each person has an id of their own")

    @property
    def ids(self) -> set[int]:
        return {person.id for person in self.people} | set(self.retired)


def _name_the_columns(stored: dict[str, Any]) -> dict[str, Any]:
    columns = ("id", "name", "face", "is_child", "former_name", "since")
    return stored | {"people": [dict(zip(columns, row, strict=True)) for row in stored.get("people", ())]}


class Seating:
    """Ties the seats of games to people. A bot, a stranger and someone who was removed are GUEST."""

    def __init__(self, people: Sequence[Person]) -> None:
        self._people = {person.id: person for person in people}
        self._former = {name_key(person.former_name): person.id for person in people if person.former_name}

    def ids_of(self, entry: Entry) -> tuple[int, ...]:
        ids = entry.people
        if ids is None:
            ids = tuple([self._former.get(name_key(player.name), GUEST) for player in entry.players])
        seats = zip(entry.players, chain(ids, repeat(GUEST)), strict=False)
        return tuple(
            [id_ if player.bot is None and self._owns(id_, entry) else GUEST for player, id_ in seats]
        )

    def _owns(self, id_: int, entry: Entry) -> bool:
        person = self._people.get(id_)
        return (
            person is not None
            and person.since <= entry.played
            and (not person.after or person.after < entry.begun)
        )


class Family:
    """Open it with `stage.store(Family)`. A name that cannot be used raises RecordError, saying why."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._document = Document(folder, FILE, Household, [_name_the_columns], self._from_older_files)

    @property
    def people(self) -> tuple[Person, ...]:
        return _people(self._document.value)

    @property
    def children(self) -> tuple[Person, ...]:
        return tuple(person for person in self.people if person.is_child)

    def get(self, id_: int) -> Person | None:
        return next((person for person in self.people if person.id == id_), None)

    def named(self, name: str) -> Person | None:
        """Whoever has this name, or had it in format 1."""
        key, people = name_key(clean_name(name)), self.people
        found = [p for p in people if name_key(p.name) == key]
        found += [p for p in people if name_key(p.former_name) == key]
        return found[0] if key and found else None

    def ids_of(self, entry: Entry) -> tuple[int, ...]:
        """Who sat in each seat of a game. To ask about many games, keep a `Seating`."""
        return Seating(self.people).ids_of(entry)

    def add(self, name: str, face: str, is_child: bool = False) -> Person:
        """Only a child may go without a name. The first four children get the ids 1 to 4."""

        def added(household: Household, id_: int) -> Household:
            if len(household.people) >= MOST_PEOPLE:
                raise RecordError(_("The family is full: its limit is {count}.").format(count=MOST_PEOPLE))
            person = _checked(Person(id_, clean_name(name), face, is_child), household)
            return replace(household, people=(*household.people, person))

        with self._folder.locked():
            if not self._document.change_at_once(lambda now: added(now, _next_id(now, is_child))):
                # The list may be lost while their games are kept, so nobody else may get the id.
                unique = _RANDOM_IDS_FROM + randbelow(LAST_ID // 2 - _RANDOM_IDS_FROM)
                self._document.change(lambda now: added(now, unique))
            return self.people[-1]

    def enrol(self, child: int, face: str) -> None:
        """List a child who plays under this number, without a name, unless they are listed already."""
        if self.get(child) is not None:
            return
        latest = self._folder.latest_stamp() or "0"

        def enrolled(household: Household) -> Household:
            if any(person.id == child for person in household.people):
                return household
            person = Person(child, "", face, True, after=latest if child in household.retired else "")
            return Household((*household.people, person), tuple(i for i in household.retired if i != child))

        self._document.change(enrolled)

    def rename(self, id_: int, name: str) -> None:
        """A child whose name is taken away loses the former one too."""
        names: Any = {"name": clean_name(name)} if clean_name(name) else {"name": "", "former_name": ""}
        self._edit(id_, lambda person, household: _checked(replace(person, **names), household))

    def set_face(self, id_: int, face: str) -> None:
        self._edit(id_, lambda person, _household: replace(person, face=face))

    def set_child(self, id_: int, is_child: bool) -> None:
        """A nameless child who grows up keeps their title as a name."""
        self._edit(id_, lambda person, _household: replace(person, name=person.title, is_child=is_child))

    def remove(self, id_: int) -> None:
        """Their games stay, as a guest's."""

        def removed(household: Household) -> Household:
            people = tuple(person for person in household.people if person.id != id_)
            return replace(household, people=people, retired=tuple(sorted({*household.retired, id_})))

        self._document.change(removed)
        migration.forget_child(self._folder, id_)

    def _edit(self, id_: int, edit: Callable[[Person, Household], Person]) -> None:
        def edited(household: Household) -> Household:
            people = (edit(p, household) if p.id == id_ else p for p in _people(household))
            return replace(household, people=tuple(people))

        self._document.change(edited)

    def _from_older_files(self) -> Household | None:
        people = tuple(migration.old_people(self._folder))
        if not people and not self._folder.stamp(GAMES):
            return None
        migration.keep_old_files(self._folder)
        return Household(people)


def _people(household: Household) -> tuple[Person, ...]:
    return tuple(
        p if clean_name(p.name) == p.name else replace(p, name=clean_name(p.name)) for p in household.people
    )


def _next_id(household: Household, is_child: bool) -> int:
    free = [id_ for id_ in FIRST_CHILDREN if is_child and id_ not in household.ids]
    return free[0] if free else max(i for i in (*household.ids, *FIRST_CHILDREN) if i < _RANDOM_IDS_FROM) + 1


def _checked(person: Person, household: Household) -> Person:
    if not person.name and not person.is_child:
        raise RecordError(_("Type a name first."))
    others = {name_key(other.name) for other in _people(household) if other.id != person.id}
    if person.name and name_key(person.name) in others:
        raise RecordError(_("Someone in the family is already called {name}.").format(name=person.name))
    return person
