"""Saved games. Each has a file of its own, so starting one never costs another."""

import time
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import PurePosixPath
from weakref import WeakSet

from game.engine.deals import NOBLE_MIXES, deal_code, read_deal_code
from game.engine.records import Player, Record, dump_record, parse_record
from game.errors import RecordError
from game.i18n import _
from game.jsonfile import MAX_BYTES
from game.modes import mode_for
from game.notes import CHILDREN_SEATED, DAILY, PLAYED, PUZZLE, Notes
from game.session import ABANDONED, Session
from game.storage.entries import Entry, entry_of
from game.storage.family import Family
from game.storage.folder import DELETED, GAMES, UNCOUNTED, Folder
from game.storage.index import Index
from game.storage.people import GUEST, PEOPLE, from_elsewhere, seated
from game.storage.stamps import stamp_in, unique_stamp

_SOLO_ENDING = ".solo.json"
_ROOM_FOR_MOVES = 1024 * 1024
_MILLISECOND = 10**6


@dataclass(eq=False)
class _GameFile:
    """Where a game is kept. `spare` is what was read in place of a file that could not be."""

    name: str
    session: Session
    over: bool
    spare: bytes | None = None
    dated: int = 0
    marked: bool = True


class SavedGames:
    """Open it with `stage.games`.

    A game that the disk refuses stays in memory, where it can be continued, until a write succeeds.

    A game's name is marked in `uncounted/` from before its last move is saved until every tally has it.
    """

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._unwritten: dict[_GameFile, Record] = {}
        self._open_files: WeakSet[_GameFile] = WeakSet()
        self._counted: set[str] = set()
        self.unread = 0
        """How many games the last call of `entries` had no time for."""
        self.changes = 0
        """Goes up whenever a game is saved, deleted or brought back."""
        self._bring_back_missing()
        self.count_finished()

    @property
    def all_written(self) -> bool:
        return not self._unwritten

    def preview(self, record: Record) -> Session:
        """A session of the family's people that is never saved."""
        return Session(record, look_up=partial(self._look_up, self._new_name(record)))

    def begin(self, record: Record) -> Session:
        """A session that gets its file with its first move. Raises RecordError if it does not replay."""
        return self._session(self._new_name(record), record)

    def adopt(self, record: Record) -> Session:
        """Begin with a record from elsewhere. Raises RecordError too if it leaves no room for more moves."""
        if len(_bytes(record)) > MAX_BYTES - _ROOM_FOR_MOVES:
            raise RecordError(_("its notes leave no room for more moves within the limit of 5 MB"))
        return self.begin(from_elsewhere(record))

    def name_of(self, session: Session) -> str | None:
        """The file of a game that is open. None for one that is only looked at."""
        return next((file.name for file in self._open_files if file.session is session), None)

    def has_seen(self, code: str, people: Collection[int]) -> bool:
        """Whether one of these people has played this deal, even in a game since deleted.

        A game of guests alone may have been anybody's.
        """
        seed = read_deal_code(code)[0]
        codes = [deal_code(seed, mix) for mix in NOBLE_MIXES]
        owners = self._folder.store(Family).owners
        files = self._folder.listing(GAMES) | self._folder.listing(DELETED)
        waiting = [entry_of(file.name, file.session) for file in self._unwritten]
        tables = (
            set(owners.ids_of(entry)) - {GUEST}
            for entry in (*waiting, *self._index.mentioning(files, codes))
            if entry.deal in codes
        )
        return any(not family or family.intersection(people) for family in tables)

    def names(self, mode: str = "*") -> list[str]:
        """The last played first."""
        start = "" if mode == "*" else f"{mode}-"
        waiting = [f.name for f in reversed(self._unwritten) if f.name.startswith(f"{GAMES}/{start}")]
        return list(dict.fromkeys([*waiting, *self._folder.listing(GAMES, start)]))

    def entries(
        self, mode: str = "*", seconds: float = 0.25, deleted: bool = False, solo: bool = False
    ) -> list[Entry]:
        """The last played first; with `solo`, only puzzles and daily deals.

        Games that are new to the index are read for `seconds`. One that cannot be opened has no mode.
        """
        self._bring_back_missing()
        ending = _SOLO_ENDING if solo else ".json"
        waiting = [f for f in reversed(self._unwritten) if f.name.endswith(ending) and not deleted]
        files = self._folder.listing(DELETED if deleted else GAMES, "" if mode == "*" else f"{mode}-", ending)
        for file in waiting:
            files.pop(file.name, None)
        stored, self.unread = self._index.entries(files, seconds)
        found = [entry_of(file.name, file.session) for file in waiting] + stored
        return found if mode == "*" else [entry for entry in found if entry.mode == mode]

    def open(self, name: str) -> Session | None:
        """The game as its file is now. None if the file cannot be used; the player has then been told why."""
        for file, record in self._unwritten.items():
            if file.name == name:
                file.session = Session(record, partial(self._save, file), partial(self._look_up, name))
                return file.session
        return self._folder.read(
            name, lambda data: self._session(name, parse_record(data), data), _("A saved game")
        )

    def in_progress(self, mode: str) -> Session | None:
        """The game of this kind that was played last, unless it is over or abandoned.

        Puzzles and daily deals do not count.
        """
        for name in self.names(mode):
            session = None if name.endswith(_SOLO_ENDING) else self.open(name)
            if session is not None and session.mode.shelf == mode and not _is_solo(session.record):
                return None if session.state.over or session.notes[ABANDONED] else session
        return None

    def abandon(self, name: str) -> None:
        """It is no longer offered, and keeps its place in the list. Another move takes it up again."""
        session = self.open(name)
        if session is not None and not session.state.over:
            session.notes[ABANDONED] = True
            self._save_in_place(name, session)

    def reseat(self, name: str, seat: int, person: int) -> Session | None:
        """Make one seat of a game somebody else's, and give the game. It keeps its place in the list."""
        session = self.open(name)
        if session is not None:
            people = list(self._folder.store(Family).ids_of(entry_of(name, session)))
            people[seat] = person
            session.notes.stored.pop(PEOPLE.key, None)
            session.notes[CHILDREN_SEATED if session.mode.for_children else PEOPLE] = tuple(people)
            self._save_in_place(name, session)
        return session

    def delete(self, name: str) -> str | None:
        """Move a game among the deleted ones, and give its name there. None if the disk refuses."""
        self._folder.write_waiting()
        return self._move(name, DELETED)

    def restore(self, name: str) -> str | None:
        return self._move(name, GAMES)

    def count_finished(self) -> None:
        """Give the tallies every marked game, as after a kill. One that they have had changes nothing."""
        folder = self._folder
        for mark in sorted(set(folder.names(UNCOUNTED)) - self._counted):
            name = next(filter(folder.stamp, (f"{GAMES}/{mark}", f"{DELETED}/{mark}")), None)
            session = self.open(name) if name else None
            if name and session and session.state.over:
                self._count(name, session)
        self._unmark()

    def _bring_back_missing(self) -> None:
        """Opening a game puts its spare copy in the place of a file that is gone."""
        if missing := self._folder.only_spared(GAMES):
            for name in sorted(missing - set(self._folder.names(DELETED))):
                self.open(f"{GAMES}/{name}")

    def _count(self, name: str, session: Session) -> None:
        """A game that could not be counted keeps its mark, and is tried again at the next launch."""
        from game.storage import tallies  # Most launches have nothing to count.

        if tallies.count(self._folder, name, session):
            self._counted.add(PurePosixPath(name).name)

    def _unmark(self) -> None:
        if not self._folder.waiting:
            self._counted = {mark for mark in self._counted if not self._folder.remove(f"{UNCOUNTED}/{mark}")}

    def _session(self, name: str, record: Record, content: bytes | None = None) -> Session:
        look_up = partial(self._look_up, name)
        session = Session(self._after_merging(record), lambda changed: self._save(file, changed), look_up)
        spare = content if self._folder.is_untouchable(name) else None
        file = _GameFile(name, session, session.state.over, spare)
        self._open_files.add(file)
        return session

    def _after_merging(self, record: Record) -> Record:
        current = self._folder.store(Family).owners.current
        for note in (PEOPLE, CHILDREN_SEATED):
            ids = note.read(record.notes.get(note.key))
            if any(current(id_) != id_ for id_ in ids):
                record = replace(record, notes={**record.notes, note.key: list(map(current, ids))})
        return record

    def _look_up(self, name: str, players: tuple[Player, ...], notes: Notes) -> tuple[Player, ...]:
        """Format 1 had no guests, so there only those who are in the family change."""
        owners = self._folder.store(Family).owners
        noted = seated(notes.stored)
        ids = owners.ids(players, noted, notes[PLAYED], stamp_in(name))
        found = owners.looked_up(players, ids)
        if noted is None:
            return tuple(new if id_ else old for old, new, id_ in zip(players, found, ids, strict=True))
        return found

    def _save_in_place(self, name: str, session: Session) -> None:
        self.changes += 1
        stamp = self._folder.stamp(name)
        is_waiting = any(file.name == name for file in self._unwritten)
        if is_waiting or not (stamp and self._folder.write(name, _bytes(session.record), dated=stamp[0])):
            session.save()
        self._index.forget(name)

    def _save(self, file: _GameFile, record: Record) -> None:
        ends = file.session.state.over and not file.over
        file.over = file.session.state.over
        file.marked &= not ends
        self.changes += 1
        self._unwritten.pop(file, None)  # To keep the last played last.
        self._unwritten[file] = record
        # What waits goes first, such as the person who is playing.
        self._folder.waiting.pop(self, None)
        self._folder.waiting[self] = self._write_all
        self._folder.write_waiting()
        if ends:
            self._count(file.name, file.session)
        self._unmark()

    def _write_all(self) -> None:
        self._unwritten = {f: r for f, r in self._unwritten.items() if not self._write(f, r)}
        if not self._unwritten:
            del self._folder.waiting[self]

    def _write(self, file: _GameFile, record: Record) -> bool:
        folder = self._folder
        try:
            if file.spare is not None and folder.raw(file.name) != file.spare:
                # The file is damaged or ahead of its spare, so the game goes on in a new one.
                file.name = self._new_name(record)
        except OSError as error:
            return folder.refused(file.name, error)
        file.spare = None
        if not file.marked:
            file.marked = folder.write(f"{UNCOUNTED}/{PurePosixPath(file.name).name}", b"", spare=False)
        # The last played is the latest file, even if the clock has been set back.
        latest = file.dated or max((dated for dated, _size in folder.listing(GAMES).values()), default=0)
        file.dated = max(time.time_ns(), latest + _MILLISECOND)
        return file.marked and folder.write(file.name, _bytes(record), dated=file.dated, checked=True)

    def _new_name(self, record: Record) -> str:
        """The ending finds puzzles and daily deals, and passes them by, without opening a file."""
        ending = _SOLO_ENDING if _is_solo(record) else ".json"
        return f"{GAMES}/{mode_for(record).shelf}-{self._folder.next_stamp()}{ending}"

    @cached_property
    def _index(self) -> Index:
        return Index(self._folder, self._read_entry)

    def _read_entry(self, name: str) -> Entry | None:
        if session := self.open(name):
            return entry_of(name, session)
        return Entry(name) if self._folder.stamp(name) else None

    def _move(self, name: str, folder: str) -> str | None:
        path = PurePosixPath(name)
        moved = f"{folder}/{path.name}"
        if self._folder.stamp(moved):
            moved = f"{folder}/{path.name.partition('-')[0]}-{unique_stamp()}{''.join(path.suffixes)}"
        self.changes += 1
        return moved if self._folder.move(name, moved) else None


def _is_solo(record: Record) -> bool:
    return any(record.notes.get(note.key) for note in (PUZZLE, DAILY))


def _bytes(record: Record) -> bytes:
    return dump_record(record).encode()
