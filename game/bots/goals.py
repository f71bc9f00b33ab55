"""What a module gives the quick bots to aim for."""

from collections.abc import Callable

from game.bots.plans import city_distance, rivals
from game.engine.box import CARDS, CITIES, GEMS
from game.engine.market.modules import cities, posts
from game.engine.market.position import MarketState, chips_short
from game.engine.moves import Fortify, Move, Raze

# In hundredths of a point, as `normal` counts.
_CITY_BONUS, _CITY_STEP = 60, 22  # The second is for each point that is no longer missing, of the last ten.
_POST_WORTH = {1: 150, 2: 40, 3: 120, 4: 120, 5: 180}
_ANY_CARD = {"posts": 100, "strongholds": 120}  # For the gem or the tower that a purchase brings.

_THREAT_NEAR = 3  # Chips short.


def bonus_worth(view: MarketState) -> list[int]:
    """For each gem, what one more bonus is worth beyond its worth in plain Classic."""
    seat = view.seats[view.turn]
    worth = [_ANY_CARD.get(view.options.module, 0)] * len(GEMS)
    if view.cities:
        city = min(view.cities, key=lambda city: city_distance(seat, city))
        needs = list(CITIES[city].needs)
        needs[cities.other_gem(seat, city)] += CITIES[city].other
        urgency = _CITY_BONUS + _CITY_STEP * max(0, 10 - cities.points_short(seat, city))
        worth = [urgency * (need > owned) for need, owned in zip(needs, seat.bonuses, strict=True)]
    if view.options.module == "posts":
        for post, facts in posts.POSTS.items():
            for gem in GEMS:
                if facts.needs[gem] > seat.bonuses[gem]:
                    worth[gem] += _POST_WORTH[post] // posts.cards_short(seat, post)
    return worth


def tower_move(view: MarketState, moves: list[Move], appeal: Callable[[int], int]) -> Move:
    """Break up a conquest that is near. Or else build on the card that appeals most, best on one begun."""
    mine = view.seats[view.turn].tokens

    def liking(card: int) -> int:
        return (1 + appeal(card)) * (1 + mine.count(card))

    def merit(move: Move) -> tuple[bool, int, int]:
        if isinstance(move, Fortify):
            return False, liking(move.card), 0 if move.source is None else -liking(move.source)
        assert isinstance(move, Raze)
        owner = next(rival for rival in rivals(view) if move.card in rival.tokens)
        towers = owner.tokens.count(move.card)
        near = chips_short(owner, move.card) <= _THREAT_NEAR
        return towers > 1 and near and CARDS[move.card].points > 1, appeal(move.card) // towers, 0

    return max(moves, key=merit)
