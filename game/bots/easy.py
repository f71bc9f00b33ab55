"""The easy bot: it buys what it can, as soon as it can, and looks no further than the nearest card."""

from random import Random

from game.bots import goals
from game.bots.contracts import Steering
from game.bots.plans import cards_in_reach
from game.engine.box import CARDS, GOLD
from game.engine.deals import pick, shuffled
from game.engine.market import legality, position
from game.engine.market.position import MarketState, chips_short
from game.engine.moves import Buy, Extra, Move, Return, Take


def aim(view: MarketState) -> int | None:
    """The card that the seat on turn is saving for."""
    seat = view.seats[view.turn]
    return min(
        cards_in_reach(view), key=lambda card: (chips_short(seat, card), -CARDS[card].points), default=None
    )


def choose(view: MarketState, rng: Random, steer: Steering | None = None) -> Move:
    seat = view.seats[view.turn]
    moves = shuffled(rng, steer.best_moves if steer else legality.legal_moves(view))
    if buys := [move for move in moves if isinstance(move, Buy) and move.payment is None]:
        wanted = goals.bonus_worth(view)
        return max(buys, key=lambda buy: (CARDS[buy.card].points, wanted[CARDS[buy.card].bonus]))
    if view.pending == "stronghold":
        return goals.tower_move(view, list(moves), lambda card: 100 // (1 + chips_short(seat, card)))
    if cards := shuffled(
        rng, [card for card in cards_in_reach(view) if not steer or card not in steer.shunned]
    ):
        nearest = min(cards, key=lambda card: chips_short(seat, card))
        lacking = position.shortfall(seat, nearest)
        due = position.price(seat, nearest)
        if takes := [move for move in moves if isinstance(move, Take)]:
            return max(takes, key=lambda take: sum(map(min, take.chips, lacking)))
        if extras := [move for move in moves if isinstance(move, Extra)]:
            return max(extras, key=lambda extra: lacking[extra.gem])
        if returns := [move for move in moves if isinstance(move, Return)]:
            return min(returns, key=lambda back: (back.chips[GOLD], sum(map(min, back.chips, due))))
    return pick(rng, moves)
