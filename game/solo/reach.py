"""An upper bound on what the Houses can still score, which lets the solver skip most lines.

It only ever errs upwards: the bank is taken to be full, the hand to have no limit, all chips to come before
the first purchase, and the Guild to leave every card and noble alone.
"""

from collections.abc import Iterator
from operator import ge

from game.engine.box import CARDS, GEMS, GOLD, NOBLES, Chips, replaced
from game.engine.market.position import MarketState, Seat

Haul = tuple[int, frozenset[int]]
"""Points, and the cards that bring them."""


class Reach:
    """For `turns` of the Houses' turns from `start`, and for every position on the way."""

    def __init__(self, start: MarketState, turns: int) -> None:
        held = (card for seat in start.seats for card in seat.reserved)
        self._cards = sorted({*_on_offer(start, turns - 1), *held})
        self._nobles = [NOBLES[noble] for noble in start.nobles]
        self._hauls: dict[tuple[Chips, Chips, int], list[Haul]] = {}

    def most_points(self, state: MarketState, turns: int) -> int:
        total = 0
        for wait in range(min(turns, state.players)):
            seat = state.seats[(state.turn + wait) % state.players]
            own = range(wait, turns, state.players)
            offered = _on_offer(state, own[-1]).union(seat.reserved)
            # A noble that has come is no longer to be had.
            had = sum(noble.points for noble in self._nobles if noble.id in seat.nobles)
            total += max(
                0, next(p for p, cards in self._best_first(seat, len(own)) if cards <= offered) - had
            )
        return total

    def _best_first(self, seat: Seat, turns: int) -> list[Haul]:
        key = (seat.chips, seat.bonuses, turns)
        if key not in self._hauls:
            hauls = set(self._extend(seat.chips, seat.bonuses, turns, 0, frozenset()))
            self._hauls[key] = sorted(hauls, key=lambda haul: -haul[0])
        return self._hauls[key]

    def _extend(
        self, chips: Chips, bonuses: Chips, turns: int, points: int, cards: frozenset[int]
    ) -> Iterator[Haul]:
        """`chips` go below 0 for what has yet to be taken, in the `turns` that are not spent on buying."""
        yield (
            points + sum(noble.points for noble in self._nobles if all(map(ge, bonuses, noble.needs))),
            cards,
        )
        for card in self._cards if turns else ():
            facts = CARDS[card]
            left = [chips[gem] - max(0, facts.cost[gem] - bonuses[gem]) for gem in GEMS]
            if card not in cards and _can_make_up(left, chips[GOLD], turns - 1):
                more = replaced(bonuses, facts.bonus, bonuses[facts.bonus] + 1)
                yield from self._extend(
                    (*left, chips[GOLD]), more, turns - 1, points + facts.points, cards | {card}
                )


def _can_make_up(left: list[int], gold: int, turns: int) -> bool:
    """A turn brings at most three chips, one of each gem; or else two, which may be of one gem."""
    owed = [-count for count in left if count < 0]
    lacking = sum(owed) - gold
    if lacking > 3 * turns:
        return False
    for pairs in range(turns + 1):
        singles = min(3 * (turns - pairs), sum(min(count, turns - pairs) for count in owed))
        if singles + 2 * pairs >= lacking:
            return True
    return False


def most_draws(state: MarketState, turns: int) -> int:
    """How many cards can leave one deck in so many of the Houses' turns, with the Guild's in between."""
    return turns + (state.turn + turns) // state.players * state.options.buys


def _on_offer(state: MarketState, turns: int) -> set[int]:
    """Every card that may have left the decks after so many of the Houses' turns, and those in the slots."""
    draws = most_draws(state, turns)
    return {card for card in state.slots if card is not None}.union(*(deck[:draws] for deck in state.decks))
