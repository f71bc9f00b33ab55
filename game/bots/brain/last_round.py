"""The end of a game, worked out exactly. In a module the search alone finds it."""

from game.bots.plans import cards_in_reach, finishes
from game.engine.box import CARDS, NOBLES, TIERS
from game.engine.market import position, turns
from game.engine.market.position import MarketState
from game.engine.moves import Buy

_Rank = tuple[int, int]  # Most points, then fewest cards.


def sure_win(view: MarketState) -> Buy | None:
    """A purchase that wins alone whatever turns up, and whatever the seats still to move then do."""
    if view.options.module != "none":
        return None
    seat = view.seats[view.turn]
    ranks = {card: _after(view, card) for card in cards_in_reach(view) if position.can_afford(seat, card)}
    card = max(ranks, key=ranks.__getitem__, default=None)
    if view.has_guild:
        return Buy(card) if card and finishes(view, Buy(card)) else None
    if card is None or ranks[card][0] < view.options.target:
        return None
    rivals = (index for index in range(view.players) if index != view.turn)
    return Buy(card) if all(ranks[card] > _best_possible(view, index, card) for index in rivals) else None


def _after(view: MarketState, card: int) -> _Rank:
    seat = view.seats[view.turn]
    return seat.points + turns.points_gained(view, card), -len(seat.cards) - 1


def _best_possible(view: MarketState, index: int, gone: int) -> _Rank:
    rival = view.seats[index]
    if index < view.turn:
        return rival.points, -len(rival.cards)
    unseen = (card for tier in TIERS for card in position.unseen_cards(view, tier))
    cards = [card for card in (*view.slots, *rival.reserved, *unseen) if card in CARDS and card != gone]
    bought = [_after(view._replace(turn=index), card) for card in cards if position.can_afford(rival, card)]
    waiting = sum(NOBLES[noble].points for noble in position.willing_nobles(view, rival)[:1])
    return max([(rival.points + waiting, -len(rival.cards)), *bought])
