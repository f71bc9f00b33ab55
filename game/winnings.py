"""What a finished children's game puts into a child's purse."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.battle.rules import BattleState
from game.engine.box import CARDS, GEMS
from game.engine.market.position import MarketState
from game.engine.trail.rules import TrailState

_LEAST = 3
_ROUNDS_OF_A_GAME = 5


class Winnings(NamedTuple):
    """Only a `whole_game` brings another thing to the stall."""

    gems: list[int]
    whole_game: bool = True


def of_battle(state: BattleState, seat: int) -> Winnings:
    """A gem for each chip. The gift to an unlucky child grows with the rounds, so stopping gains nothing."""
    rounds = sum(map(sum, state.chips))
    won = [gem for gem in GEMS for _chip in range(state.chips[seat][gem])]
    return Winnings(_at_least(won, min(_LEAST, (rounds + 1) // 2)), rounds >= _ROUNDS_OF_A_GAME)


def of_trail(state: TrailState, seat: int) -> Winnings:
    return _for_cards(state.cards[seat])


def of_market(state: MarketState, seat: int) -> Winnings:
    return _for_cards(state.seats[seat].cards)


def _for_cards(cards: Iterable[int]) -> Winnings:
    return Winnings(_at_least(sorted(CARDS[card].bonus for card in cards), _LEAST))


def _at_least(won: list[int], least: int) -> list[int]:
    return won + [gem for gem in GEMS if gem not in won][: max(0, least - len(won))]
