"""Whole games played by tapping."""

from collections.abc import Callable

from game.autoplay.hand import Hand, Stuck
from game.bots.play import choose_move
from game.engine import moves as mv
from game.engine import rules
from game.engine.box import GOLD, each_chip
from game.engine.market import position
from game.engine.market.position import MarketState
from game.screens.market.table.draft import Draft
from game.screens.market.table.playing import MarketTable
from game.session import Session


def taps_for(state: MarketState, move: mv.Move) -> list[str]:
    """The targets that a person taps, in order, to make a move."""
    seat = state.seats[state.turn]
    match move:
        case mv.Take(chips):
            return [*(f"bank:{colour}" for colour in each_chip(chips)), "take"]
        case mv.Return(chips):
            return [*(f"held:{colour}" for colour in each_chip(chips)), "return"]
        case mv.Reserve(card):
            return [f"slot:{state.slots.index(card) + 1}", "reserve"]
        case mv.ReserveTop(tier):
            return [f"deck:{tier}", "reserve"]
        case mv.ChooseNoble(noble):
            return [f"noble:{noble}", "choose"]
        case mv.ChooseCity(city):
            return [f"city:{city}", "choose"]
        case mv.Extra(gem):
            return [f"bank:{gem}", "take"]
        case mv.Fortify(card, int(source)):
            return [f"tower:{state.slots.index(source) + 1}", f"slot:{state.slots.index(card) + 1}", "tower"]
        case mv.Fortify(card) | mv.Raze(card):
            return [f"slot:{state.slots.index(card) + 1}", "tower"]
        case mv.Done():
            return ["done"]
        case mv.Buy(card, payment):
            usual = position.usual_payment(seat, card)
            kept = tuple(a - b for a, b in zip(usual[:GOLD], payment or usual, strict=False))
            swaps = [f"pay:{colour}" for colour in each_chip(kept)]
            if card in seat.reserved:
                return [f"reserved:{state.turn}:{seat.reserved.index(card)}", *swaps, "buy"]
            return [f"slot:{state.slots.index(card) + 1}", *swaps, "buy"]
    return ["pass"]


def drags_for(state: MarketState, move: mv.Move) -> list[tuple[str, str]]:
    """Each piece that a person carries to make a move, and its landing place. Empty if it takes taps."""
    *pieces, _button = taps_for(state, move)
    match move:
        case mv.Take() if Draft(state).whole_take(each_chip(move.chips)) is None:
            return []
        case mv.Take() | mv.Extra() | mv.Buy(payment=None):
            return [(piece, "hand") for piece in pieces]
        case mv.Return():
            return [(piece, "bank") for piece in pieces]
        case mv.Reserve() | mv.ReserveTop():
            return [(pieces[0], "reserve")]
        case mv.Fortify(source=source):
            return [(pieces[0] if source else "tower:spare", pieces[-1])]
        case mv.Raze():
            return [(pieces[0].replace("slot", "tower"), "home")]
    return []


def drag_move(hand: Hand, state: MarketState, move: mv.Move) -> None:
    """Make a move by carrying its pieces, one at a time and in a straight line, where the table allows."""
    drags = drags_for(state, move)
    for piece, place in drags:
        hand.drag(piece, place)
    if not drags:
        hand.tap(*taps_for(state, move))


def play_market(hand: Hand, tap: Callable[..., None] | None = None, step: float = 0.5) -> Session:
    """Play the open table to its result, making the `normal` bot's moves for every person."""
    table = hand.scene
    if not isinstance(table, MarketTable):
        raise Stuck(f"{type(table).__name__} is not a market table")
    while True:
        hand.until(lambda: table.awaits_person or hand.scene is not table, limit=600, step=step)
        if table.state.over:
            return table.session
        if hand.scene is not table:
            hand.tap(hand.glowing[0])
            continue
        before = table.moves_shown
        state = table.state
        move = choose_move("normal", rules.view(state, state.turn), before)
        (tap or hand.tap)(*taps_for(state, move))
        if table.moves_shown == before:
            raise Stuck(f"{move} was not accepted: {table.refusal}")
