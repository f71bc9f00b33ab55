"""One game in progress: its players, its undo and redo, and saving after every change."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import chain
from random import SystemRandom
from typing import Any
from zlib import crc32

from game.engine.deals import CODED_SEEDS
from game.engine.events import Event, Refilled, Reserved
from game.engine.history import replay
from game.engine.moves import Correction, Move, Resign
from game.engine.records import MAX_MOVES, Player, Record
from game.engine.setup import State
from game.errors import IllegalMove
from game.i18n import _
from game.modes import mode_for
from game.notes import PLAYED, RIVAL, UNDOS_PAST_REVEAL, Note, Notes, count, flag, texts
from game.rivals.cast import Character, character_of
from game.words.chronicle import Chronicler

randbelow = SystemRandom().randrange  # As `secrets` does it, which would load OpenSSL at launch.

ABANDONED = Note("abandoned", flag)
UNDOS = Note("undos", count)
UNDONE = Note("undone", lambda stored: tuple(map(texts, stored)) if isinstance(stored, list | tuple) else ())
"""What each redo would play, the next one last."""


def fresh_seed() -> int:
    """For a new deal. Nothing else decides the cards."""
    return randbelow(CODED_SEEDS)


def unsaved(record: Record) -> None:
    """The `save` of a game that is only looked at."""


def as_recorded(players: tuple[Player, ...], _notes: Notes) -> tuple[Player, ...]:
    """The `look_up` of a game that is nobody's in the family."""
    return players


class Session:
    """Raises RecordError if the record does not replay. `notes` are saved as the record's extra keys."""

    def __init__(
        self,
        record: Record,
        save: Callable[[Record], None] = unsaved,
        look_up: Callable[[tuple[Player, ...], Notes], tuple[Player, ...]] = as_recorded,
    ) -> None:
        self.game = replay(record)
        self.mode = mode_for(record)
        self.notes = Notes(record.notes)
        self.recorded_players = record.players
        self._save = save
        self._look_up = look_up
        if not self._redo_fits():
            self.notes.stored.pop(UNDONE.key, None)

    @property
    def players(self) -> tuple[Player, ...]:
        """With the names and faces that they have now. A children's game has its animals."""
        if self.mode.for_children:
            return self.recorded_players
        return self._look_up(self.recorded_players, self.notes)

    @property
    def key(self) -> str:
        """Tells this game from others, by its deal."""
        return f"{crc32(repr(self.game.setup.decks).encode()):08x}"

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def on_cardboard(self) -> bool:
        """There an undo mends a slip of the finger, so it is free, even after the end."""
        return self.game.setup.options.cardboard

    @property
    def chronicler(self) -> Chronicler:
        leader = (Player(self.character.name),) if self.game.setup.mode == "guild" else ()
        return self.mode.chronicler(self.game.setup, self.players + leader)

    @property
    def character(self) -> Character:
        """Who leads the Guild, in a game of Guilds vs Houses."""
        return character_of(self.notes[RIVAL])

    @property
    def record(self) -> Record:
        return Record(
            self.game.setup, self.recorded_players, tuple(map(str, self.game.moves)), dict(self.notes.stored)
        )

    def from_move(self, index: int) -> Record:
        """The record of this game before its move `index`."""
        record = self.record
        notes = {key: value for key, value in record.notes.items() if key not in (UNDONE.key, ABANDONED.key)}
        return replace(record, moves=record.moves[:index], notes=notes)

    def play(self, *moves: Move) -> list[Event]:
        """Make the moves as one, save, and return their events. An IllegalMove changes nothing."""
        return self._play_all(moves, undone=())

    def save(self) -> None:
        self.notes[PLAYED] = datetime.now().isoformat(timespec="minutes")
        self._save(self.record)

    def seed(self) -> int:
        """For a bot's or a hint's choice: fixed by the moves so far, so it tells nothing of the decks."""
        return crc32(" ".join(map(str, self.game.moves)).encode())

    @property
    def can_undo(self) -> bool:
        return self.undo_index() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self.notes[UNDONE])

    def undo_passes_reveal(self) -> bool:
        """Whether a person saw a card come off a deck in the moves that `undo` would take back."""
        index = self.undo_index()
        later = [] if index is None or self.on_cardboard else self.game.events[index:]
        return any(self._reveals(event) for events in later for event in events)

    def undo(self) -> None:
        """Go back to the start of a person's latest turn, or to the latest card named or correction made."""
        index = self.undo_index()
        if index is None:
            return
        if self.undo_passes_reveal():
            self.notes[UNDOS_PAST_REVEAL] += 1
        if not self.on_cardboard:
            self.notes[UNDOS] += 1
        taken_back = [str(self.game.undo()) for _move in self.game.moves[index:]]
        self.notes[UNDONE] = (*self.notes[UNDONE], tuple(reversed(taken_back)))
        self.save()

    def redo(self) -> None:
        if undone := self.notes[UNDONE]:
            self._play_all(undone[-1], undone[:-1])

    def _redo_fits(self) -> bool:
        """It may not: the first release plays on without clearing it, and people edit records."""
        before = len(self.game.moves)
        undone = self.notes[UNDONE]
        if not all(undone) or before + sum(map(len, undone)) > MAX_MOVES or (undone and not self.mode.undo):
            return False
        try:
            for move in chain.from_iterable(reversed(undone)):
                self.game.play(move)
        except IllegalMove:
            return False
        finally:
            self._go_back_to(before)
        return True

    def _go_back_to(self, moves: int) -> None:
        while len(self.game.moves) > moves:
            self.game.undo()

    def _play_all(self, moves: Sequence[Move | str], undone: tuple[tuple[str, ...], ...]) -> list[Event]:
        before = len(self.game.moves)
        if before + len(moves) > MAX_MOVES:
            raise IllegalMove("move-limit", _("This game has reached the limit of 20,000 moves."))
        try:
            events = [event for move in moves for event in self.game.play(move)]
        except IllegalMove:
            self._go_back_to(before)
            raise
        for note in (UNDONE, ABANDONED):
            self.notes.stored.pop(note.key, None)
        if undone:
            self.notes[UNDONE] = undone
        self.save()
        return events

    def _reveals(self, event: Event) -> bool:
        if isinstance(event, Reserved):
            return event.slot is None and self.players[event.seat].bot is None
        return isinstance(event, Refilled)

    def undo_index(self) -> int | None:
        """The number of moves that `undo` would leave, or None if it can do nothing."""
        if (self.state.over and not self.on_cardboard) or not self.mode.undo:
            return None  # A result stands. The replay can start a new game from any move.
        for index, move in reversed(list(enumerate(self.game.moves))):
            state: Any = self.game.states[index]
            if isinstance(move, Resign):
                return None
            if isinstance(move, Correction):
                return index
            if state.pending == "reveal" or (state.pending == "act" and self.players[state.turn].bot is None):
                return index
        return None
