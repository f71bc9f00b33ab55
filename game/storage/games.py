"""Saved games. Each has a file of its own, so starting one never costs another."""

import time
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import PurePosixPath

from game.engine.deals import NOBLE_MIXES, deal_code, read_deal_code
from game.engine.errors import RecordError
from game.engine.jsonfile import MAX_BYTES
from game.engine.records import Record, dump_record, parse_record
from game.i18n import _
from game.modes import mode_for
from game.notes import DAILY, PUZZLE
from game.session import ABANDONED, Session
from game.storage import tallies
from game.storage.entries import Entry, entry_of
from game.storage.family import Family, Seating
from game.storage.folder import DELETED, GAMES, UNCOUNTED, Folder, Stamp
from game.storage.index import Index
from game.storage.people import GUEST, from_elsewhere
from game.storage.stamps import unique_stamp

_SOLO_ENDING = ".solo.json"
_ROOM_FOR_MOVES = 1024 * 1024
_MILLISECOND = 10**6


@dataclass(eq=False)
class _GameFile:
    """Where a game is kept, and what this copy of the program last saw there."""

    name: str
    session: Session
    over: bool
    content: bytes | None = None
    stamp: Stamp | None = None
    dated: int = 0
    marked: bool = True


class SavedGames:
    """A game that the disk refuses stays in memory, where it can be continued, until a write succeeds.

    A game's name is marked in `uncounted/` from before its last move is saved until every tally has it.
    """

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._unwritten: dict[_GameFile, Record] = {}
        self._counted: set[str] = set()
        self.unread = 0
        """How many games the last call of `entries` had no time for."""
        self.count_finished()

    @property
    def all_written(self) -> bool:
        return not self._unwritten

    def begin(self, record: Record) -> Session:
        """A session that gets its file with its first move. Raises RecordError if it does not replay."""
        return self._session(self._new_name(record), record)

    def adopt(self, record: Record) -> Session:
        """Begin with a record from elsewhere. Raises RecordError too if it leaves no room for more moves."""
        if len(_bytes(record)) > MAX_BYTES - _ROOM_FOR_MOVES:
            raise RecordError(_("its notes leave no room for more moves within the limit of 5 MB"))
        return self.begin(from_elsewhere(record))

    def has_seen(self, code: str, people: Collection[int]) -> bool:
        """Whether one of these people has played this deal, even in a game since deleted.

        A game of guests alone may have been anybody's.
        """
        seed = read_deal_code(code)[0]
        codes = [deal_code(seed, mix) for mix in NOBLE_MIXES]
        seating = Seating(self._folder.store(Family).people)
        files = self._folder.listing(GAMES) | self._folder.listing(DELETED)
        waiting = [entry_of(file.name, file.session) for file in self._unwritten]
        seated = (
            set(seating.ids_of(entry)) - {GUEST}
            for entry in (*waiting, *self._index.mentioning(files, codes))
            if entry.deal in codes
        )
        return any(not family or family.intersection(people) for family in seated)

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
                file.session = Session(record, partial(self._save, file))
                return file.session
        return self._folder.read(
            name, lambda data: self._session(name, parse_record(data), data), _("A saved game")
        )

    def in_progress(self, mode: str) -> Session | None:
        """The game of this kind that was played last, unless it is over or abandoned.

        Puzzles and daily deals do not count. Ask again at the tap, as another copy may have played on.
        """
        for name in self.names(mode):
            session = None if name.endswith(_SOLO_ENDING) else self.open(name)
            if session is not None and session.mode.shelf == mode and not _is_solo(session.record):
                return None if session.state.over or session.notes[ABANDONED] else session
        return None

    def abandon(self, name: str) -> None:
        """It is no longer offered, and keeps its place in the list. Another move takes it up again."""
        with self._folder.locked():
            session, stamp = self.open(name), self._folder.stamp(name)
            if session is None or session.state.over:
                return
            session.notes[ABANDONED] = True
            in_place = stamp and all(file.name != name for file in self._unwritten)
            if not (stamp and in_place and self._folder.write(name, _bytes(session.record), dated=stamp[0])):
                session.save()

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
            with folder.locked():
                name = next(filter(folder.stamp, (f"{GAMES}/{mark}", f"{DELETED}/{mark}")), None)
                session = self.open(name) if name else None
                if name and session and session.state.over:
                    self._count(name, session)
        self._unmark()

    def _count(self, name: str, session: Session) -> None:
        tallies.count(self._folder, name, session)
        self._counted.add(PurePosixPath(name).name)

    def _unmark(self) -> None:
        if not self._folder.waiting:
            self._counted = {mark for mark in self._counted if not self._folder.remove(f"{UNCOUNTED}/{mark}")}

    def _session(self, name: str, record: Record, content: bytes | None = None) -> Session:
        session = Session(record, lambda changed: self._save(file, changed))
        file = _GameFile(name, session, session.state.over, content)
        return session

    def _save(self, file: _GameFile, record: Record) -> None:
        ends, file.over = file.session.state.over and not file.over, file.session.state.over
        file.marked &= not ends
        self._unwritten.pop(file, None)  # To keep the last played last.
        self._unwritten[file] = record
        with self._folder.locked():
            # What waits goes first, such as the person who is playing.
            self._folder.waiting.pop(self, None)
            self._folder.waiting[self] = self._write_all
            self._folder.write_waiting()
            if ends:
                self._count(file.name, file.session)
            self._unmark()

    def _write_all(self) -> None:
        with self._folder.locked():
            self._unwritten = {f: r for f, r in self._unwritten.items() if not self._write(f, r)}
        if not self._unwritten:
            del self._folder.waiting[self]

    def _write(self, file: _GameFile, record: Record) -> bool:
        folder, content = self._folder, _bytes(record)
        try:
            if folder.stamp(file.name) != file.stamp and folder.raw(file.name) != file.content:
                # Something else has changed the file, so the game goes on in a new one.
                file.name, file.content, file.stamp = self._new_name(record), None, None
        except OSError as error:
            return folder.refused(file.name, error)
        if not file.marked:
            file.marked = folder.write(f"{UNCOUNTED}/{PurePosixPath(file.name).name}", b"", spare=False)
        # The last played is the latest file, even if the clock has been set back.
        latest = file.dated or max((dated for dated, _size in folder.listing(GAMES).values()), default=0)
        file.dated = max(time.time_ns(), latest + _MILLISECOND)
        if not (file.marked and folder.write(file.name, content, dated=file.dated, checked=True)):
            return False
        file.content, file.stamp = content, folder.stamp(file.name)
        return True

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
        with self._folder.locked():
            moved = f"{folder}/{path.name}"
            if self._folder.stamp(moved):
                moved = f"{folder}/{path.name.partition('-')[0]}-{unique_stamp()}{''.join(path.suffixes)}"
            return moved if self._folder.move(name, moved) else None


def _is_solo(record: Record) -> bool:
    return any(record.notes.get(note.key) for note in (PUZZLE, DAILY))


def _bytes(record: Record) -> bytes:
    return dump_record(record).encode()
