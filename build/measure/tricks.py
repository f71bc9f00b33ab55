"""Scripted Houses that try to jam the Guild. Each plays as `normal` does, but for its one habit."""

from collections.abc import Callable

from game.bots.plans import finishes
from game.bots.play import choose_move
from game.engine.box import GOLD, RED
from game.engine.market import guild, legality, position
from game.engine.market.position import MarketState
from game.engine.moves import Buy, Move, Reserve, Return, Take

House = Callable[[MarketState, int], Move]


def plain(view: MarketState, seed: int) -> Move:
    return choose_move("normal", view, seed)


def hoard_gold(view: MarketState, seed: int) -> Move:
    """Reserve while the bank has gold, and spend it only to win."""
    reserves = _reserves(view) if view.bank[GOLD] else []
    seat = view.seats[view.turn]
    return (
        min(reserves, key=lambda m: position.chips_short(seat, m.card))
        if reserves
        else _keeping(GOLD, view, seed)
    )


def starve_a_colour(view: MarketState, seed: int) -> Move:
    """Take rubies whenever there are any, and spend them only to win."""
    takes = [move for move in legality.legal_moves(view) if isinstance(move, Take) and move.chips[RED]]
    return max(takes, key=lambda take: take.chips[RED]) if takes else _keeping(RED, view, seed)


def fill_reserves(view: MarketState, seed: int) -> Move:
    """Reserve the Guild's next card whenever there is room for it."""
    slot = guild.plan(view).slot
    usual = plain(view, seed)
    denials = [move for move in _reserves(view) if slot is not None and move.card == view.slots[slot]]
    return denials[0] if denials and not finishes(view, usual) else usual


def drain_the_bank(view: MarketState, seed: int) -> Move:
    """Fill the hand before doing anything else."""
    usual = plain(view, seed)
    takes = [move for move in legality.legal_moves(view) if isinstance(move, Take)]
    greedy = takes and legality.room(view) > 0 and not isinstance(usual, Take) and not finishes(view, usual)
    return max(takes, key=lambda take: sum(take.chips)) if greedy else usual


def _reserves(view: MarketState) -> list[Reserve]:
    return [move for move in legality.legal_moves(view) if isinstance(move, Reserve)]


def _keeping(colour: int, view: MarketState, seed: int) -> Move:
    """What `normal` does with the rest of its chips."""
    usual = plain(view, seed)
    seat = view.seats[view.turn]
    legal = legality.legal_moves(view)
    if isinstance(usual, Return):
        returns = [move for move in legal if isinstance(move, Return)]
        return min([usual, *returns], key=lambda back: back.chips[colour])
    if view.pending != "act" or finishes(view, usual):
        return usual
    rest = seat._replace(chips=tuple(0 if c == colour else held for c, held in enumerate(seat.chips)))
    move = plain(position.with_seat(view, view.turn, rest), seed)
    if isinstance(move, Buy):
        return Buy(move.card, position.usual_payment(rest, move.card))
    return move if move in legal else usual


TRICKS: dict[str, House] = {
    "Play as `normal` does": plain,
    "Hoard gold": hoard_gold,
    "Starve one colour": starve_a_colour,
    "Reserve the Guild's next card": fill_reserves,
    "Keep their hands full": drain_the_bank,
}
