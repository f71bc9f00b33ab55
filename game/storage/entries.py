"""What lists and statistics need to know of a game, without playing it through again."""

from typing import NamedTuple

from game.engine.records import Player
from game.notes import (
    DAILY,
    DEAL,
    DEAL_SEEN_BEFORE,
    GUIDED,
    HINTS,
    PLAYED,
    PUZZLE,
    RIVAL,
    UNDOS_PAST_REVEAL,
)
from game.session import ABANDONED, UNDOS, Session
from game.storage.people import seated
from game.storage.port_games import port_of, took_port
from game.storage.stamps import stamp_in


class Entry(NamedTuple):
    """`name` is the file's. `people` is None where a record knows players only by name: see `Family.ids_of`.

    `mode` is the game's shelf, and `title` its own, untranslated.
    `scores` and `winners` include a Guild, in the last seat. `rounds` is 0 for a game without them.
    """

    name: str
    mode: str = ""
    title: str = ""
    players: tuple[Player, ...] = ()
    people: tuple[int, ...] | None = None
    scores: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    over: bool = False
    has_guild: bool = False
    rounds: int = 0
    assisted: bool = False
    abandoned: bool = False
    played: str = ""
    rival: str = ""
    puzzle: str = ""
    daily: str = ""
    deal: str = ""
    module: str = ""
    cardboard: bool = False
    port: str = ""
    took_port: bool = False

    @property
    def begun(self) -> str:
        """Sorts games in the order in which they were dealt, whatever the clock said."""
        return stamp_in(self.name)

    @property
    def won(self) -> bool:
        """Whether the players together beat a Guild."""
        return self.over and self.has_guild and len(self.players) not in self.winners

    def won_by(self, seat: int) -> bool:
        return self.won if self.has_guild else seat in self.winners


class Finished(NamedTuple):
    """A game for the tallies. `people` has an id for each seat, GUEST for anyone outside the family."""

    id: str
    session: Session
    entry: Entry
    people: tuple[int, ...]


def entry_of(name: str, session: Session) -> Entry:
    state = session.state
    notes = session.notes
    setup = session.game.setup
    help_taken = (HINTS, UNDOS, UNDOS_PAST_REVEAL)
    last_turn = session.game.states[max(0, len(session.game.moves) - state.over)]
    port = port_of(session)
    return Entry(
        name,
        session.mode.shelf,
        session.mode.title,
        session.recorded_players,
        seated(notes.stored),
        tuple(state.scores),
        tuple(state.winners),
        state.over,
        setup.has_guild,
        getattr(last_turn, "round", 0),
        any(notes[note] for note in help_taken) or notes[DEAL_SEEN_BEFORE] or notes[GUIDED],
        notes[ABANDONED] and not state.over,
        notes[PLAYED][:32],
        notes[RIVAL][:64] if setup.mode == "guild" else "",
        notes[PUZZLE][:64],
        notes[DAILY][:64],
        notes[DEAL][:64],
        "" if setup.options.module == "none" else setup.options.module,
        setup.options.cardboard,
        port.key if port else "",
        took_port(session),
    )
