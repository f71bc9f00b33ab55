"""Strongholds: each purchase moves a tower, a tower keeps a card for its owner, and three conquer it."""

from game.engine.box import CARDS
from game.engine.events import ConquestDeclined, Event, Fortified, Razed, StrongholdsFreed
from game.engine.market.modules.hooks import Module, with_tokens
from game.engine.market.position import MarketState, can_afford, purchases
from game.engine.moves import Buy, ChooseNoble, Done, Fortify, Move, Raze, Reserve, Return
from game.errors import IllegalMove
from game.i18n import _

STRONGHOLDS = 3


def owner_of(state: MarketState, card: int) -> int | None:
    """The seat whose strongholds stand on the card."""
    return next((index for index, seat in enumerate(state.seats) if card in seat.tokens), None)


def _without(tokens: tuple[int, ...], card: int | None) -> list[int]:
    left = list(tokens)
    if card is not None:
        left.remove(card)
    return left


class Strongholds(Module):
    decisions = ("stronghold", "conquest")

    def choices(self, state: MarketState) -> list[Move]:
        seat = state.seats[state.turn]
        rivals = self.barred(state)
        if state.pending == "conquest":
            return [*purchases(seat, seat.tokens[0]), Done()]
        sources = [None] * (len(seat.tokens) < STRONGHOLDS) + list(dict.fromkeys(seat.tokens))
        # The card just bought may not have left its slot yet.
        free = [card for card in state.slots if card in CARDS and card not in rivals + seat.cards]
        placings = [Fortify(card, source) for source in sources for card in free if card != source]
        return [*placings, *map(Raze, dict.fromkeys(rivals))]

    def barred(self, state: MarketState) -> tuple[int, ...]:
        return tuple(card for n, seat in enumerate(state.seats) if n != state.turn for card in seat.tokens)

    def check(self, state: MarketState, move: Move) -> None:
        if state.pending == "stronghold":
            self._check_tower(state, move)
        elif state.pending == "conquest":
            conquers = isinstance(move, Buy) and move.card in state.seats[state.turn].tokens
            if not conquers and move != Done():
                message = _("Your three strongholds stand on one card: buy it too, or decline.")
                raise IllegalMove("conquest-first", message)
        elif isinstance(move, Buy | Reserve) and move.card in self.barred(state):
            message = _("Only a stronghold's owner may buy or reserve the card that it stands on.")
            raise IllegalMove("stronghold-bars", message)

    def _check_tower(self, state: MarketState, move: Move) -> None:
        if move in self.choices(state):
            return
        if isinstance(move, Raze):
            raise IllegalMove("raze-absent", _("No rival's stronghold stands on that card."))
        if not isinstance(move, Fortify):
            message = _("After a purchase, place or move a stronghold, or send a rival's back.")
            raise IllegalMove("stronghold-first", message)
        if move.card not in state.slots or move.card in self.barred(state):
            raise IllegalMove("fortify-card", _("A stronghold goes on a face-up card that holds no rival's."))
        if move.source is None:
            raise IllegalMove("fortify-spare", _("You have no spare stronghold: move one from another card."))
        raise IllegalMove("fortify-source", _("Move one of your own strongholds, from another card."))

    def perform(self, state: MarketState, move: Move, events: list[Event]) -> MarketState:
        index = state.turn
        mine = state.seats[state.turn].tokens
        if isinstance(move, Fortify):
            events.append(Fortified(index, move.card, move.source))
            return with_tokens(state, index, move.card, *_without(mine, move.source))
        if isinstance(move, Raze):
            owner = owner_of(state, move.card)
            assert owner is not None
            events.append(Razed(index, move.card, owner))
            return with_tokens(state, owner, *_without(state.seats[owner].tokens, move.card))
        events.append(ConquestDeclined(index, mine[0]))
        return state

    def follow_up(self, state: MarketState, move: Move, events: list[Event]) -> MarketState:
        index = state.turn
        mine = state.seats[state.turn].tokens
        if isinstance(move, Buy | Reserve) and move.card in mine:
            events.append(StrongholdsFreed(index, move.card, mine.count(move.card)))
            state = with_tokens(state, index, *(card for card in mine if card != move.card))
        return (
            state._replace(pending="stronghold") if isinstance(move, Buy) and self.choices(state) else state
        )

    def second_action(self, state: MarketState, move: Move, events: list[Event]) -> MarketState:
        seat = state.seats[state.turn]
        together = len(seat.tokens) == STRONGHOLDS and len(set(seat.tokens)) == 1
        too_late = isinstance(move, Done | Return | ChooseNoble)
        if together and not too_late and can_afford(seat, seat.tokens[0]):
            return state._replace(pending="conquest")
        return state
