"""A game with a real box. A card is drawn unnamed, as in a view, and a `reveal` then names it."""

from typing import NamedTuple

from game.engine.box import CARDS, is_hidden, replaced, tier_of
from game.engine.events import Event, Revealed
from game.engine.market.position import MarketState, unseen_cards, with_seat
from game.engine.moves import Move, Reveal
from game.errors import IllegalMove
from game.i18n import _


class Unnamed(NamedTuple):
    """With no `slot`, it is the card that the seat on turn reserved blind."""

    tier: int
    slot: int | None


def unnamed(state: MarketState) -> Unnamed | None:
    """The card that is to be named next."""
    if not state.options.cardboard:
        return None
    for slot, card in enumerate(state.slots):
        if card is not None and is_hidden(card):
            return Unnamed(tier_of(card), slot)
    held = state.seats[state.turn].reserved
    return Unnamed(tier_of(held[-1]), None) if held and is_hidden(held[-1]) else None


def choices(state: MarketState) -> list[Move]:
    due = unnamed(state)
    return [Reveal(card) for card in unseen_cards(state, due.tier)] if due else []


def check(state: MarketState, move: Move) -> None:
    """For a `reveal`, and for any move while one is due."""
    due = unnamed(state) if state.pending == "reveal" else None
    if due is None:
        raise IllegalMove("reveal-needless", _("A card is named only when one has been turned up."))
    if not isinstance(move, Reveal):
        message = _("A tier {tier} card has been turned up: name it first.")
        raise IllegalMove("reveal-first", message.format(tier=due.tier))
    if move.card not in CARDS or CARDS[move.card].tier != due.tier:
        message = _("The card that was turned up is one of tier {tier}.")
        raise IllegalMove("reveal-tier", message.format(tier=due.tier))
    if move.card not in unseen_cards(state, due.tier):
        raise IllegalMove("reveal-seen", _("That card has been named already, and the box has one of each."))


def name(state: MarketState, card: int, events: list[Event]) -> MarketState:
    due = unnamed(state)
    assert due is not None
    events.append(Revealed(state.turn, card, due.slot))
    if due.slot is not None:
        return state._replace(slots=replaced(state.slots, due.slot, card))
    seat = state.seats[state.turn]
    seat = seat._replace(reserved=(*seat.reserved[:-1], card), blind=(*seat.blind[:-1], card))
    return with_seat(state, state.turn, seat)
