"""The normal bot: it saves up for the card that is worth most for the effort it takes."""

from random import Random

from game.bots import goals
from game.bots.contracts import Steering
from game.bots.plans import cards_in_reach, choose_tile, finishes
from game.engine.box import CARDS, GEMS, GOLD, NOBLES, Chips, count_chips
from game.engine.deals import shuffled
from game.engine.market import legality, position
from game.engine.market.position import MarketState, Seat, cards_short, chips_short
from game.engine.market.turns import points_gained, points_to_go
from game.engine.moves import Buy, Extra, Move, Reserve, Return, Take

# A card's worth, in whole numbers so that every machine ranks cards alike.
_POINT = 100
_FRESH_BONUS = 100
_NOBLE_STEP = 8  # For each card by which a noble who needs the bonus is nearer than _NOBLE_FAR.
_POINT_HELPED = 4  # For each point on a card, at most _CARD_NEAR chips away, that the bonus makes cheaper.
_CHIP_SPENT = 22
_NOBLE_FAR = 10
_CARD_NEAR = 5

# The effort of getting a card.
_BUYING = 14
_TURN = 3
_CHIP_SHORT = 2
_CHIP_OUT_OF_STOCK = 12
_CHIP_OVER_LIMIT = 6

_AIMS = 3


def aim(view: MarketState) -> int | None:
    """The card that the seat on turn is saving for."""
    bonus_worth = _bonus_worth(view)
    return max(cards_in_reach(view), key=lambda card: _appeal(view, card, bonus_worth), default=None)


def choose(view: MarketState, rng: Random, steer: Steering | None = None) -> Move:
    if view.pending in ("noble", "city"):
        return choose_tile(view)
    seat = view.seats[view.turn]
    moves = shuffled(rng, steer.best_moves if steer else legality.legal_moves(view))
    bonus_worth = _bonus_worth(view)
    if view.pending == "stronghold":
        return goals.tower_move(view, list(moves), lambda card: _appeal(view, card, bonus_worth))
    if view.pending == "conquest":
        return Buy(seat.tokens[0])
    wishes = steer.wishes if steer else dict.fromkeys(cards_in_reach(view), 0)
    appeal = {card: _appeal(view, card, bonus_worth, wishes[card]) for card in shuffled(rng, list(wishes))}
    ranked = sorted(appeal, key=lambda card: -appeal[card])
    if not ranked:
        return moves[0]
    aims = [card for card in ranked if not position.can_afford(seat, card)][:_AIMS]

    def progress(change: Chips, sign: int) -> int:
        chips = tuple(held + sign * count for held, count in zip(seat.chips, change, strict=True))
        return _readiness(seat._replace(chips=chips), aims)

    if view.pending == "return":
        return max((m for m in moves if isinstance(m, Return)), key=lambda back: progress(back.chips, -1))
    if extras := [move for move in moves if isinstance(move, Extra)]:
        return max(extras, key=lambda extra: progress(count_chips([extra.gem]), 1))
    affordable = [card for card in ranked if Buy(card) in moves]
    for card in affordable:
        if finishes(view, Buy(card)):
            return Buy(card)
    take = max((m for m in moves if isinstance(m, Take)), key=lambda m: progress(m.chips, 1), default=None)
    room = legality.room(view)
    if affordable and (affordable[0] == ranked[0] or take is None or room < 2):
        return Buy(affordable[0])
    helps = 0 if take is None else sum(map(min, take.chips, position.shortfall(seat, ranked[0])))
    # Against the Guild a reserve is worth more, as its gold is one that the Guild cannot sweep.
    if (helps < (2 if view.has_guild else 1) or room < 2) and view.bank[GOLD] and Reserve(ranked[0]) in moves:
        return Reserve(ranked[0])
    if affordable and not helps:
        return Buy(affordable[0])
    return take or moves[0]


def _bonus_worth(view: MarketState) -> list[int]:
    """For each gem. A bonus is worth less as the end nears, and more the nearer a noble who needs it."""
    seat = view.seats[view.turn]
    fresh = _FRESH_BONUS * points_to_go(view) // view.options.target
    worth = [fresh + for_module for for_module in goals.bonus_worth(view)]
    for noble in view.nobles:
        nearness = max(0, _NOBLE_FAR - cards_short(seat, noble))
        for gem in GEMS:
            if NOBLES[noble].needs[gem] > seat.bonuses[gem]:
                worth[gem] += _NOBLE_STEP * nearness
    for card in cards_in_reach(view):
        if chips_short(seat, card) <= _CARD_NEAR:
            for gem, due in enumerate(position.price(seat, card)):
                worth[gem] += _POINT_HELPED * CARDS[card].points * (due > 0)
    return worth


def _appeal(view: MarketState, card: int, bonus_worth: list[int], wish: float = 0) -> int:
    seat = view.seats[view.turn]
    price = position.price(seat, card)
    lacking = position.shortfall(seat, card)
    short = chips_short(seat, card)
    worth = _POINT * points_gained(view, card) + bonus_worth[CARDS[card].bonus] - _CHIP_SPENT * sum(price)
    worth += round(_POINT * wish)
    out_of_stock = sum(max(0, lack - left) for lack, left in zip(lacking, view.bank, strict=False))
    turns = max((short + 2) // 3, max(lacking) - seat.chips[GOLD])
    effort = _BUYING + _TURN * turns + _CHIP_SHORT * short
    effort += _CHIP_OUT_OF_STOCK * max(0, out_of_stock - seat.chips[GOLD])
    effort += _CHIP_OVER_LIMIT * max(0, sum(price) - view.options.hand + 1)
    return 100 * max(1, worth) // effort


def _readiness(seat: Seat, aims: list[int]) -> int:
    """Higher the nearer the seat is to its aims, the first above all, and the more chips it holds."""
    distance = 0
    for rank, card in enumerate(aims):
        distance += 3 ** (_AIMS - rank) * (chips_short(seat, card) + max(position.shortfall(seat, card)))
    return sum(seat.chips) + 100 * seat.chips[GOLD] - distance
