"""An exact search for the Houses' win within a few turns, with the order of the decks known."""

from collections.abc import Iterator

from game.engine.box import CARDS
from game.engine.market import legality, turns
from game.engine.market.position import MarketState
from game.engine.moves import Buy, Move
from game.solo.reach import Reach

Line = tuple[Move, ...]


class TooLarge(Exception):
    """The search has used up its budget of moves."""


def houses_won(state: MarketState) -> bool:
    return 0 in state.winners


class Solver:
    """A turn is an action with its return of chips and its choice of noble. The one under way counts."""

    def __init__(self, start: MarketState, allowed: int, budget: float = float("inf")) -> None:
        self.moves_tried = 0
        self._start = start
        self._allowed = allowed
        self._budget = budget
        self._reach = Reach(start, allowed)
        self._lost: set[tuple[MarketState, int]] = set()

    def winning_lines(self) -> Iterator[Line]:
        """One for each first move that wins. Every legal move is tried, each way of paying too."""
        return self._lines(self._start, self._allowed)

    def _lines(self, state: MarketState, left: int) -> Iterator[Line]:
        if state.pending == "act" and self._reach.most_points(state, left) < turns.points_to_go(state):
            return
        for move in sorted(legality.legal_moves(state), key=_promise, reverse=True):
            self.moves_tried += 1
            if self.moves_tried > self._budget:
                raise TooLarge
            after = turns.apply(state, move)[0]
            if houses_won(after):
                yield (move,)
            elif (rest := self._line(after, left - (after.pending == "act"))) is not None:
                yield (move, *rest)

    def _line(self, state: MarketState, left: int) -> Line | None:
        if state.over or not left or (state, left) in self._lost:
            return None
        line = next(self._lines(state, left), None)
        if line is None:
            self._lost.add((state, left))
        return line


def _promise(move: Move) -> int:
    return 1 + CARDS[move.card].points if isinstance(move, Buy) else 0


def winning_line(state: MarketState, allowed: int) -> Line | None:
    return next(Solver(state, allowed).winning_lines(), None)
