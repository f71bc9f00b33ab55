"""The places in a turn where a module has its say. Left as they are, they give the game without one."""

from game.engine.events import Event
from game.engine.market.position import MarketState, Seat, with_seat
from game.engine.moves import Move


class Module:
    """A turn: the action; `follow_up`; the refill; `second_action`; the chip limit; a noble; `close_turn`.

    Each of the three gets the move just made, and asks for one of the module's `decisions` by making it the
    state's `pending`. The answer goes to `perform`, and the turn goes on from `follow_up`.
    """

    decisions: tuple[str, ...] = ()

    def choices(self, state: MarketState) -> list[Move]:
        """The answers to the pending decision."""
        return []

    def barred(self, state: MarketState) -> tuple[int, ...]:
        """The face-up cards that the seat on turn may neither buy nor reserve."""
        return ()

    def check(self, state: MarketState, move: Move) -> None:
        """Raise IllegalMove for a wrong answer, or for an action that the module forbids."""

    def perform(self, state: MarketState, move: Move, events: list[Event]) -> MarketState:
        """Move the pieces that one of the module's own moves names."""
        return state

    def follow_up(self, state: MarketState, move: Move, events: list[Event]) -> MarketState:
        return state

    def second_action(self, state: MarketState, move: Move, events: list[Event]) -> MarketState:
        return state

    def close_turn(self, state: MarketState, move: Move, events: list[Event]) -> MarketState:
        return state

    def ends_game(self, state: MarketState, seat: Seat) -> bool:
        """Whether the seat has what makes this round the last. Only such a seat wins, if there is one."""
        return seat.points >= state.options.target


def with_tokens(state: MarketState, index: int, *tokens: int) -> MarketState:
    return with_seat(state, index, state.seats[index]._replace(tokens=tuple(sorted(tokens))))
