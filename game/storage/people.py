"""A person of the family, and how a record tells who sat where."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from random import SystemRandom
from typing import Annotated, Any

from msgspec import Meta

from game.engine.records import Record
from game.i18n import _
from game.notes import CHILDREN_SEATED, RIVAL, Note, seat_ids, text
from game.rivals.rules import rival_played
from game.words.animals import ANIMALS

GUEST = 0
LAST_ID = 10**9
Id = Annotated[int, Meta(gt=GUEST, lt=LAST_ID)]
FIRST_CHILDREN = (1, 2, 3, 4)
"""The numbers that format 1 gave to children."""
_FIRST_NEW_ID = LAST_ID // 2
AVATARS = (*(f"noble-{number}" for number in range(1, 11)), *ANIMALS)
"""The faces that the family can choose from."""
GUEST_FACES = tuple(f"guest-{seat}" for seat in range(1, 5))
"""One for each seat. Nobody in the family can have them."""

PEOPLE = Note("people", seat_ids)
"""A person's id for each seat; GUEST for a bot or for someone who is not in the family."""


@dataclass(frozen=True)
class Person:
    """`face` is an avatar's name. `former_name` is what format 1's records call them, if anything.

    Children who have the same animal differ in their `badge`: 0 is none, and 1 to 5 are the gems.

    A child may have the number of one who was erased. Theirs are only the games begun `after` a stamp or,
    as format 1 of the family's file had it, played `since` a local time.
    """

    id: Id
    name: str
    face: str
    is_child: bool = False
    former_name: str = ""
    since: str = ""
    after: str = ""
    badge: Annotated[int, Meta(ge=0)] = 0

    @property
    def avatar(self) -> str:
        """Their face, or a stand-in if the stored one does not exist."""
        return self.face if self.face in AVATARS else AVATARS[self.id % len(AVATARS)]

    @property
    def animal(self) -> str:
        """Who they are in the children's games."""
        return self.face if self.face in ANIMALS else next(iter(ANIMALS))

    @property
    def title(self) -> str:
        """What to show. A child who has no name goes by their animal."""
        animal = _(ANIMALS[self.animal])
        return self.name or (f"{animal} {self.badge + 1}" if self.badge else animal)


def new_id() -> int:
    """Earlier releases hand out ids below these, even when they cannot read the list of people.

    It is random, so that a list that was lost or never saved cannot make it anybody else's.
    """
    return SystemRandom().randrange(_FIRST_NEW_ID, LAST_ID)


def seated(notes: Mapping[str, Any]) -> tuple[int, ...] | None:
    """The ids that a record's notes give its seats, or None if it knows its players only by name."""
    return next((note.read(notes[note.key]) for note in (PEOPLE, CHILDREN_SEATED) if note.key in notes), None)


def with_people(record: Record, people: Iterable[int]) -> Record:
    return replace(record, notes={**record.notes, PEOPLE.key: list(people)})


def with_guests(record: Record) -> Record:
    """For a record that comes from another household or goes to one, where the ids mean other people."""
    notes = {key: value for key, value in record.notes.items() if key != CHILDREN_SEATED.key}
    return with_people(replace(record, notes=notes), [GUEST] * len(record.players))


def from_elsewhere(record: Record) -> Record:
    """A record that is opened from a file. It names a rival only if it has that rival's rules and target."""
    genuine = rival_played(text(record.notes.get(RIVAL.key)), record.setup)
    return with_guests(
        replace(record, notes={k: v for k, v in record.notes.items() if genuine or k != RIVAL.key})
    )


def name_key(name: str) -> str:
    return name.casefold()
