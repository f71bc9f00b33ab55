"""The computer in Little Market, and in the spoken first game of Classic."""

from random import Random

from game.engine import rules
from game.engine.box import CARDS
from game.engine.deals import pick, shuffled
from game.engine.little.steps import LittleState, step_of
from game.engine.market import position
from game.engine.market.position import MarketState
from game.engine.moves import Buy, Move, Take
from game.errors import game_is_over

GENTLE = "easy"
# A point's worth in chips: to a planner, and in a card that is suggested to a child, who wants one soon.
_POINT_TO_PLANNER, _POINT_TO_CHILD = 8, 1.5


def choose_move(level: str, view: MarketState, seed: int) -> Move:
    """`easy` buys what it can and takes chips at random, as a small child does. Higher levels all plan."""
    if view.over:
        raise game_is_over()
    rng = Random(seed)
    moves = rules.legal_moves(view)
    if level == "random":
        return pick(rng, moves)
    buys = [move for move in shuffled(rng, moves) if isinstance(move, Buy) and move.payment is None]
    takes = [move for move in moves if isinstance(move, Take)]
    if level == GENTLE:
        return buys[0] if buys else pick(rng, takes or moves)
    if buys:
        return max(buys, key=lambda buy: _points(view, buy.card))
    return max(shuffled(rng, takes), key=lambda take: _prospects(view, take)) if takes else pick(rng, moves)


def promising_cards(view: MarketState) -> list[int]:
    """The cards that the seat on turn might save up for, the best first."""
    seat = view.seats[view.turn]

    def distance(card: int) -> tuple[bool, float]:
        lacking = position.shortfall(seat, card)
        sold_out = any(count > left for count, left in zip(lacking, view.bank, strict=False))
        return sold_out, position.chips_short(seat, card) - _POINT_TO_CHILD * _points(view, card)

    return sorted((card for card in (*view.slots, *seat.reserved) if card in CARDS), key=distance)


def _points(view: MarketState, card: int) -> int:
    counts_points = not isinstance(view, LittleState) or step_of(view).points
    return CARDS[card].points * counts_points


def _prospects(view: MarketState, take: Take) -> list[float]:
    """How near each card would then be, the nearest first."""
    seat = position.take_chips(view, view.turn, take.chips).seats[view.turn]
    cards = (card for card in view.slots if card in CARDS)
    shorts = ((position.chips_short(seat, card), card) for card in cards)
    worths = (_POINT_TO_PLANNER * _points(view, card) / (1 + short) - short for short, card in shorts)
    return sorted(worths, reverse=True)
