"""Cities, as hooks of the board. A seat's mark is 1 once it has a city."""

from typing import ClassVar

import numpy as np

from game.bots.brain.board import (
    BONUSES,
    MARK,
    OWN,
    POINTS,
    SEAT_SIZE,
    SEATS,
    TARGET,
    Classic,
    Ending,
    ranked,
)
from game.bots.brain.facts import Array, Extras, Facts, flag, ones, positive, total
from game.engine.box import CITIES
from game.engine.market.position import MarketState

TILES = slice(OWN, OWN + 3)
ASKS = np.array([(0,) * 7, *((*city.needs, city.other, city.points) for city in CITIES.values())], np.int8)
_FEWEST_POINTS = min(city.points for city in CITIES.values())
_CITY_AS_LEAD = 6
_GONE_POINTS, _GONE_CARDS = 17, 12  # How far a city seems once it is taken.


class CitiesBoard(Classic):
    name: ClassVar = "cities"
    options = ()

    __slots__ = ()

    def visit(self) -> None:
        board, seat = self.board, self.seat
        if board[seat + POINTS] < _FEWEST_POINTS:
            return
        for place in range(TILES.start, TILES.stop):
            if (city := CITIES.get(board[place])) and board[seat + POINTS] >= city.points:
                pairs = list(zip(board[seat + BONUSES : seat + POINTS], city.needs, strict=True))
                other = max((owned for owned, need in pairs if not need), default=0)
                if other >= city.other and all(owned >= need for owned, need in pairs):
                    board[place] = 0
                    board[seat + MARK] = 1
                    return

    def goal_reached(self) -> bool:
        return any(self.board[SEATS + MARK :: SEAT_SIZE])

    @staticmethod
    def result(board: bytearray) -> Ending:
        seats = list(zip(board[SEATS + POINTS :: SEAT_SIZE], board[SEATS + MARK :: SEAT_SIZE], strict=True))
        ranks = [points + 256 * city for points, city in seats]
        return ranked(board, ranks, [points + _CITY_AS_LEAD * city for points, city in seats])

    @staticmethod
    def read(view: MarketState, board: bytearray) -> None:
        """The target ends nothing. It is what the network counts points from."""
        board[TARGET] = 15
        board[TILES] = bytes(view.cities).ljust(3, b"\0")
        board[SEATS + POINTS :: SEAT_SIZE] = [min(points, 100) for points in view.scores]
        board[SEATS + MARK :: SEAT_SIZE] = [len(seat.tokens) for seat in view.seats]

    @staticmethod
    def extras(facts: Facts) -> Extras:
        """How far each seat is from each city, the nearest first, and what a card would do for it."""
        tiles = facts.rows[:, TILES].T
        bonuses = facts.seats[BONUSES:POINTS, None]
        asks, gone = ASKS.T.take(tiles, 1)[:, :, None], (tiles == 0)[:, None]  # [ask, city, seat, board]
        unnamed = ones(asks[:5] == 0)
        unmet = positive(asks[:5] - bonuses)
        top = (unnamed * bonuses).max(0)
        other = positive(asks[5] - top)
        cards = np.where(gone, np.int8(_GONE_CARDS), total(unmet) + other)
        points = np.where(gone, np.int8(_GONE_POINTS), positive(asks[6] - facts.seats[POINTS]))
        unmet += unnamed * ones(bonuses == top) * other
        distance = 2 * points + 3 * cards
        wanted = total(ones(unmet > 0)[..., None] * facts.gives[:, None, None])
        after = (2 * positive(points[..., None] - facts.faces[6]) + 3 * (cards[..., None] - wanted)).min(0)
        nearest = distance.min(0)
        order = distance.argsort(0, kind="stable")
        wins = flag(after == 0) * facts.reachable

        def sorted_(values: Array) -> Array:
            return np.take_along_axis(values, order if values.ndim == 3 else order[:, None], 0)

        return Extras(
            cards_by_seat=(
                *((nearest[..., None] - after) * facts.reachable, wins, wins * facts.affords),
                positive(8 - after) * facts.reachable,
            ),
            gems_by_seat=list(2 * sorted_(unmet.swapaxes(0, 1))),
            table_by_seat=(
                *sorted_(points) - 8,
                *sorted_(cards) - 4,
                positive(12 - nearest),
                6 * facts.seats[MARK],
            ),
        )
