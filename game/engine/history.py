"""A game with its past: every position, move and event so far."""

from game.engine import rules
from game.engine.events import Event
from game.engine.moves import Move
from game.engine.notation import parse_move
from game.engine.records import Record
from game.engine.setup import Setup, State
from game.errors import IllegalMove, RecordError, quoted
from game.i18n import _


class Game:
    """`opening` led to `states[0]`; `moves[i]` leads from `states[i]` to the next, with `events[i]`."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        first, self.opening = rules.opening(setup)
        self.states: list[State] = [first]
        self.moves: list[Move] = []
        self.events: list[list[Event]] = []

    @property
    def state(self) -> State:
        return self.states[-1]

    def play(self, move: Move | str) -> list[Event]:
        """Make a move, given as such or in notation. An IllegalMove changes nothing."""
        parsed = parse_move(move) if isinstance(move, str) else move
        state, events = rules.apply(self.state, parsed)
        self.states.append(state)
        self.moves.append(parsed)
        self.events.append(events)
        return events

    def undo(self) -> Move:
        """Take the last move back. Raises IndexError if there is none."""
        move = self.moves.pop()
        del self.states[-1], self.events[-1]
        return move


def replay(record: Record) -> Game:
    """Play a record's moves. Raises RecordError, with the number, text and rule of an illegal one."""
    game = Game(record.setup)
    for number, text in enumerate(record.moves, 1):
        try:
            game.play(text)
        except IllegalMove as error:
            message = _("move {number}, {text}, is illegal: {rule}")
            raise RecordError(message.format(number=number, text=quoted(text), rule=error)) from error
    return game
