"""Whose the seats of a game are."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, repeat

from game.engine.records import Player
from game.storage.entries import Entry
from game.storage.people import GUEST, GUEST_FACES, Id, Person, name_key


@dataclass(frozen=True)
class Merged:
    """A second entry for somebody. Its games now belong to the person that it went `into`."""

    person: Person
    into: Id


class SeatOwners:
    """Ties the seats of games to people. A bot, a stranger and someone who was removed are GUEST."""

    def __init__(self, people: Sequence[Person], merged: Sequence[Merged] = ()) -> None:
        self.people = {person.id: person for person in people}
        self._entries = {each.person.id: each.person for each in merged} | self.people
        self._into = {each.person.id: each.into for each in merged if each.person.id not in self.people}
        self._former = {name_key(p.former_name): p.id for p in self._entries.values() if p.former_name}

    def current(self, id_: int) -> int:
        """The id that somebody has now, after any merging."""
        return self._into.get(id_, id_)

    def ids_of(self, entry: Entry) -> tuple[int, ...]:
        return self.ids(entry.players, entry.people, entry.played, entry.begun)

    def ids(
        self, players: Sequence[Player], noted: Iterable[int] | None, played: str, begun: str
    ) -> tuple[int, ...]:
        """`noted` is None for a record that knows its players only by name. Nobody has two seats."""
        if noted is None:
            noted = [self._former.get(name_key(player.name), GUEST) for player in players]
        ids: list[int] = []
        for player, id_ in zip(players, chain(noted, repeat(GUEST)), strict=False):
            owner = self.current(id_) if player.bot is None and self._owns(id_, played, begun) else GUEST
            ids.append(GUEST if owner in ids else owner)
        return tuple(ids)

    def looked_up(self, players: Sequence[Player], ids: Sequence[int]) -> tuple[Player, ...]:
        """With the family's names and faces as they are now. Anybody else looks like a guest."""
        found = []
        for player, id_, guest_face in zip(players, ids, GUEST_FACES, strict=False):
            if person := self.people.get(id_):
                found.append(Player(person.title, person.avatar))
            else:
                found.append(player if player.bot else replace(player, avatar=guest_face))
        return tuple(found)

    def _owns(self, id_: int, played: str, begun: str) -> bool:
        person = self._entries.get(id_)
        if person is None:
            return False
        return (not played or person.since <= played) and (not person.after or person.after < begun)
