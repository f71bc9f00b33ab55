"""What a game's contracts make of each move and each card. Every level steers by it, and so do the hints."""

from collections.abc import Mapping
from typing import NamedTuple

from game.bots.plans import cards_in_reach, finishes
from game.engine.events import Event
from game.engine.market import legality, position, turns
from game.engine.market.forecast import forecast
from game.engine.market.position import MarketState, chips_short
from game.engine.moves import Buy, Move
from game.voyage.logbook import Logbook
from game.voyage.terms import Status

# In points.
_KEPT = 100.0  # More than any lean, which ends when its contract is kept.
_MOST_WISHED = 6.0
_SLACK = 1.4  # A quick bot follows its own taste among moves that are this close to the best.
_FAR = 8  # Chips short.


class Steering(NamedTuple):
    """`gains` has the moves that break nothing, each with what it does for the contracts, in points.

    `wishes` says the same of owning each card, and a card that is `shunned` would break one.
    """

    gains: Mapping[Move, float]
    wishes: Mapping[int, float]
    shunned: frozenset[int]

    @property
    def best_moves(self) -> list[Move]:
        best = max(self.gains.values())
        return [move for move, gain in self.gains.items() if gain >= best - _SLACK]


def steering(view: MarketState, log: Logbook | None) -> Steering | None:
    """None where only the win is left to play for."""
    if log is None or log.broken:
        return None
    now = _worth(log)
    gains = {}
    moves = [move for move in legality.legal_moves(view) if not (isinstance(move, Buy) and move.payment)]
    for move in moves:
        after = log.foreseen(view, [move])
        if after.fulfilled:
            return Steering({move: _MOST_WISHED}, {}, frozenset())
        if not after.broken:
            gains[move] = min(_MOST_WISHED, _worth(after) - now)
    if not gains or _last_chance(view, moves, list(gains)):
        return None
    owning = {card: _owning(view, log, card) for card in cards_in_reach(view)}
    shunned = frozenset(card for card, after in owning.items() if after.broken)
    wishes = {card: min(_MOST_WISHED, _worth(owning[card]) - now) for card in owning if card not in shunned}
    return Steering(gains, wishes, shunned)


def with_saving(view: MarketState, steer: Steering) -> dict[Move, float]:
    """The gains, and a part of the wish for a card that the move brings nearer."""
    wished = {card: wish for card, wish in steer.wishes.items() if wish > 0}
    gains = dict(steer.gains)
    for move in gains if wished else ():
        after = turns.perform(view, move, [])
        seat = after.seats[view.turn]
        near = (
            wished[c] * (_FAR - chips_short(seat, c)) / _FAR for c in cards_in_reach(after) if c in wished
        )
        gains[move] += 0.7 * max([0, *near])
    return gains


def _worth(log: Logbook) -> float:
    worth = 0.0
    for contract, status, reached, _figure in log.standings:
        if status is Status.KEPT:
            worth += _KEPT * (contract.terms == "least")
        else:
            worth += contract.step * reached * (contract.terms == "least")
            worth += contract.lean(log.state) if contract.lean else 0
    return worth


def _last_chance(view: MarketState, moves: list[Move], harmless: list[Move]) -> bool:
    """Whether a win without the port is there to be had, and the Guild would otherwise win at once."""
    if view.turn < view.players - 1 or not any(finishes(view, move) for move in moves):
        return False
    return all(forecast(view, [move]).wins for move in harmless)


def _owning(view: MarketState, log: Logbook, card: int) -> Logbook:
    """As if the seat on turn had the chips for the card, and bought it."""
    seat = view.seats[view.turn]
    events = list[Event]()
    state = position.take_chips(view, view.turn, (*position.shortfall(seat, card), 0))
    state = turns.perform(state, Buy(card), events)
    for noble in position.willing_nobles(state, state.seats[view.turn])[:1]:
        state = position.welcome(state, view.turn, noble, events)
    if not turns.points_to_go(state):
        state = state._replace(pending="over", winners=tuple(range(state.players)))
    return log.after(events, state)
