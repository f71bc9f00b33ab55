"""The one list of people that all games share."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from game.engine.records import clean_name
from game.errors import RecordError
from game.i18n import _
from game.notes import PLAYED
from game.session import Session
from game.storage import migration
from game.storage.document import Document
from game.storage.entries import Entry
from game.storage.folder import GAMES, Folder
from game.storage.people import Id, Person, name_key, new_id, seated
from game.storage.seat_owners import Merged, SeatOwners
from game.storage.stamps import unique_stamp
from game.words.animals import ANIMALS

FILE = "family.json"
MOST_PEOPLE = 40
GROWN_UPS_ANIMAL = "bear"


@dataclass(frozen=True)
class Household:
    """`retired` are the ids of those who were removed or merged."""

    people: tuple[Person, ...] = ()
    retired: tuple[Id, ...] = ()
    merged: tuple[Merged, ...] = ()

    def __post_init__(self) -> None:
        ids = [*(person.id for person in self.people), *self.retired]
        if len(set(ids)) < len(ids):
            raise RecordError("each person has an id of their own")

    def without(self, id_: int) -> "Household":
        people = tuple(person for person in self.people if person.id != id_)
        return replace(self, people=people, retired=tuple(sorted({*self.retired, id_})))


def _name_the_columns(stored: dict[str, Any]) -> dict[str, Any]:
    columns = ("id", "name", "face", "is_child", "former_name", "since")
    return stored | {"people": [dict(zip(columns, row, strict=True)) for row in stored.get("people", ())]}


class Family:
    """Open it with `stage.store(Family)`. A name that cannot be used raises RecordError, saying why."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._document = Document(folder, FILE, Household, [_name_the_columns], self._from_older_files)
        self._owners: tuple[Household, SeatOwners] | None = None

    @property
    def owners(self) -> SeatOwners:
        """Tables ask for it in every frame, so it is made again only when the list has changed."""
        household = self._document.value
        if self._owners is None or self._owners[0] is not household:
            self._owners = household, SeatOwners(_tidied(household.people), household.merged)
        return self._owners[1]

    @property
    def people(self) -> tuple[Person, ...]:
        return tuple(self.owners.people.values())

    @property
    def children(self) -> tuple[Person, ...]:
        return tuple(person for person in self.people if person.is_child)

    @property
    def is_full(self) -> bool:
        return len(self.people) >= MOST_PEOPLE

    def get(self, id_: int) -> Person | None:
        return self.owners.people.get(id_)

    def named(self, name: str) -> Person | None:
        """Whoever has this name, or had it in format 1."""
        key = name_key(clean_name(name))
        found = [p for p in self.people if name_key(p.name) == key]
        found += [p for p in self.people if name_key(p.former_name) == key]
        return found[0] if key and found else None

    def ids_of(self, entry: Entry) -> tuple[int, ...]:
        """Who sat in each seat of a game."""
        return self.owners.ids_of(entry)

    def seated_in(self, session: Session) -> tuple[int, ...]:
        """Who sits in each seat of a game that is open."""
        notes = session.notes
        return self.owners.ids(session.recorded_players, seated(notes.stored), notes[PLAYED], unique_stamp())

    def animals_by_rarity(self) -> list[str]:
        """Those that no child has come first. The grown-up's usual animal is the last of its equals."""
        worn = [child.animal for child in self.children]
        return sorted(ANIMALS, key=lambda animal: (worn.count(animal), animal == GROWN_UPS_ANIMAL))

    def add(self, name: str, face: str, is_child: bool = False) -> Person:
        """Only a child may go without a name."""
        person = Person(new_id(), clean_name(name), face, is_child)

        def added(household: Household) -> Household:
            if len(household.people) >= MOST_PEOPLE:
                raise RecordError(family_is_full())
            return replace(household, people=_tidied((*household.people, _checked(person, household))))

        self._document.change(added)
        return self.people[-1]

    def enrol(self, child: int, face: str) -> None:
        """List a child who plays under this id, without a name, unless they are listed already."""
        if self.get(self.owners.current(child)) is not None or self.is_full:
            return
        latest = self._folder.latest_stamp() or "0"

        def enrolled(household: Household) -> Household:
            if any(person.id == child for person in household.people):
                return household
            person = Person(child, "", face, True, after=latest if child in household.retired else "")
            retired = tuple(id_ for id_ in household.retired if id_ != child)
            return replace(household, people=_tidied((*household.people, person)), retired=retired)

        self._document.change(enrolled)

    def rename(self, id_: int, name: str) -> None:
        """A child whose name is taken away loses the former one too."""
        names: Any = {"name": clean_name(name)} if clean_name(name) else {"name": "", "former_name": ""}
        self._edit(id_, lambda person, household: _checked(replace(person, **names), household))

    def set_face(self, id_: int, face: str) -> None:
        self._edit(id_, lambda person, household: _badged(replace(person, face=face), household.people))

    def set_child(self, id_: int, is_child: bool) -> None:
        """A nameless child who grows up keeps their title as a name. A new child gets an animal."""
        animal = self.animals_by_rarity()[0]

        def aged(person: Person, household: Household) -> Person:
            if person.is_child == is_child:
                return person
            face = animal if is_child and person.face not in ANIMALS else person.face
            return _badged(replace(person, name=person.title, face=face, is_child=is_child), household.people)

        self._edit(id_, aged)

    def remove(self, id_: int) -> None:
        """Their games stay, as a guest's."""

        def removed(household: Household) -> Household:
            merged = tuple(each for each in household.merged if each.into != id_)
            return replace(household.without(id_), merged=merged)

        self._document.change(removed)
        migration.forget_child(self._folder, id_)

    def merge(self, keep: int, gone: int) -> None:
        """The games of `gone` become those of `keep`, who also takes their name if they had none."""

        def merged(household: Household) -> Household:
            people = {person.id: person for person in household.people}
            if keep == gone or keep not in people or gone not in people:
                return household
            people[keep] = replace(people[keep], name=people[keep].name or people[gone].name)
            earlier = (replace(each, into=keep) if each.into == gone else each for each in household.merged)
            all_merged = (*earlier, Merged(people[gone], keep))
            return replace(household, people=tuple(people.values()), merged=all_merged).without(gone)

        self._document.change(merged)

    def _edit(self, id_: int, edit: Callable[[Person, Household], Person]) -> None:
        def edited(household: Household) -> Household:
            household = replace(household, people=_tidied(household.people))
            people = (edit(p, household) if p.id == id_ else p for p in household.people)
            return replace(household, people=tuple(people))

        self._document.change(edited)

    def _from_older_files(self) -> Household | None:
        people = tuple(migration.old_people(self._folder))
        if not people and not self._folder.stamp(GAMES):
            return None
        migration.keep_old_files(self._folder)
        return Household(people)


def family_is_full() -> str:
    return _("The family is full: its limit is {count}.").format(count=MOST_PEOPLE)


def _tidied(people: Iterable[Person]) -> tuple[Person, ...]:
    """Names are on one line, and no two children look alike, whatever the file says."""
    tidy: list[Person] = []
    for person in people:
        tidy.append(_badged(replace(person, name=clean_name(person.name)), tidy))
    return tuple(tidy)


def _badged(person: Person, people: Iterable[Person]) -> Person:
    """They keep their badge unless another child with the same animal has it."""
    if not person.is_child:
        return replace(person, badge=0)
    taken = {p.badge for p in people if p.is_child and p.animal == person.animal and p.id != person.id}
    if person.badge not in taken:
        return person
    return replace(person, badge=next(badge for badge in count() if badge not in taken))


def _checked(person: Person, household: Household) -> Person:
    if not person.name and not person.is_child:
        raise RecordError(_("Type a name first."))
    others = {name_key(clean_name(other.name)) for other in household.people if other.id != person.id}
    if person.name and name_key(person.name) in others:
        raise RecordError(_("Someone in the family is already called {name}.").format(name=person.name))
    return person
