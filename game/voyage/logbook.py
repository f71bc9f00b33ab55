"""How a game's contracts stand. It holds only what everyone at the table has seen, so a bot may read it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, cast

from game.engine.events import Event
from game.engine.history import Game
from game.engine.market import position, turns
from game.engine.market.position import MarketState
from game.engine.moves import Move
from game.engine.rules import view_event
from game.voyage.contracts import CONTRACTS
from game.voyage.terms import Contract, Deed, Status


class Standing(NamedTuple):
    contract: Contract
    status: Status
    reached: int
    figure: int


class Logbook(NamedTuple):
    """`counts` has one for each of the contracts' `keys`, and `state` is the position without its secrets."""

    keys: tuple[str, ...]
    counts: tuple[int, ...]
    state: MarketState
    earlier: tuple[tuple[int, Event], ...] = ()

    @property
    def standings(self) -> list[Standing]:
        state = self.state
        found = []
        for key, count in zip(self.keys, self.counts, strict=True):
            contract = CONTRACTS[key]
            figure = contract.figure_for(state.players, state.options)
            found.append(Standing(contract, contract.status(count, state), count, figure))
        return found

    @property
    def broken(self) -> list[Contract]:
        return [standing.contract for standing in self.standings if standing.status is Status.BROKEN]

    @property
    def fulfilled(self) -> bool:
        """Whether the Houses have won, and kept every contract."""
        return 0 in self.state.winners and not self.broken

    def after(self, events: Iterable[Event], state: MarketState) -> "Logbook":
        seen = tuple(view_event(event, None) for event in events)
        deed = Deed(self.state, seen, position.view(state, None), self.earlier)
        counts = (CONTRACTS[key].counted(deed, n) for key, n in zip(self.keys, self.counts, strict=True))
        earlier = self.earlier + tuple([(self.state.round, event) for event in seen])
        return Logbook(self.keys, tuple(counts), deed.after, earlier)

    def foreseen(self, view: MarketState, moves: Sequence[Move]) -> "Logbook":
        """After these moves, and the Guild's turn as far as the mover's view shows it."""
        log = self
        if view.options.cardboard:  # Or the Guild would wait for a card's name.
            view = view._replace(options=replace(view.options, cardboard=False))
        for move in moves:
            view, events = turns.apply(view, move)
            log = log.after(events, view)
        return log


def blank_logbook(keys: Sequence[str], first: MarketState) -> Logbook:
    return Logbook(tuple(keys), (0,) * len(keys), position.view(first, None))


def logbooks(keys: Sequence[str], game: Game) -> list[Logbook]:
    """One for each position of the game."""
    states = cast("list[MarketState]", game.states)
    logs = [blank_logbook(keys, states[0])]
    for events, state in zip(game.events, states[1:], strict=True):
        logs.append(logs[-1].after(events, state))
    return logs
