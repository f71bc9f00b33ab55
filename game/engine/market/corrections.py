"""With a real box the table is right, so a correction sets the position to what lies there.

It takes nothing back and is no turn. Bonuses, points and the decks' sizes follow from where the pieces are.
"""

from game.engine.box import CARDS, GEMS, GEMS_IN_BOX, GOLD, GOLD_IN_BOX, NOBLES, hidden, is_hidden, replaced
from game.engine.market import position
from game.engine.market.position import RESERVE_LIMIT, MarketState, Seat, unseen_cards, with_seat
from game.engine.moves import Correction, PlaceCard, PlaceNoble, RenameCard, RenameNoble, SetChips
from game.errors import IllegalMove
from game.i18n import _


def corrected(state: MarketState, correction: Correction) -> MarketState:
    """Raises IllegalMove for a position that the box or the rules cannot have."""
    if not state.options.cardboard:
        raise IllegalMove("set-needless", _("Only a game with a real box is corrected."))
    if state.pending not in ("act", "reveal"):
        raise IllegalMove("set-mid-turn", _("Finish this turn first, and then correct the table."))
    match correction:
        case RenameCard(wrong, right):
            state = _rename_card(state, wrong, right)
        case PlaceCard():
            state = _place_card(state, correction)
        case RenameNoble(wrong, right):
            state = _rename_noble(state, wrong, right)
        case PlaceNoble(noble, seat):
            state = _place_noble(state, noble, seat)
        case SetChips(colour, count, seat):
            state = _set_chips(state, colour, count, seat)
    return state._replace(seats=tuple(map(_recounted, state.seats)), idle=0)


def _recounted(seat: Seat) -> Seat:
    bonuses = tuple(sum(CARDS[card].bonus == gem for card in seat.cards) for gem in GEMS)
    card_points = sum(CARDS[card].points for card in seat.cards if card not in seat.flipped)
    noble_points = sum(NOBLES[noble].points for noble in seat.nobles)
    return seat._replace(bonuses=bonuses, points=card_points + noble_points)


def _seat_at(state: MarketState, index: int | None) -> tuple[int, Seat]:
    if index is None or index not in range(len(state.seats)):
        raise IllegalMove("no-such-seat", _("This game has no such seat."))
    return index, state.seats[index]


def _is_named(state: MarketState, card: int) -> bool:
    return card in CARDS and card not in unseen_cards(state, CARDS[card].tier)


def _rename_card(state: MarketState, wrong: int, right: int) -> MarketState:
    if not _is_named(state, wrong):
        raise IllegalMove("set-absent", _("That card has not been named in this game."))
    if right not in CARDS or CARDS[right].tier != CARDS[wrong].tier:
        raise IllegalMove("set-tier", _("The right card is one of the same tier."))
    swap = {wrong: right, right: wrong}

    def swapped(cards: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(swap.get(card, card) for card in cards)

    seats = tuple(
        seat._replace(
            cards=swapped(seat.cards),
            reserved=swapped(seat.reserved),
            blind=swapped(seat.blind),
            flipped=swapped(seat.flipped),
        )
        for seat in state.seats
    )
    slots = tuple(None if card is None else swap.get(card, card) for card in state.slots)
    return state._replace(slots=slots, burned=swapped(state.burned), seats=seats)


def _place_card(state: MarketState, placing: PlaceCard) -> MarketState:
    if placing.card not in CARDS:
        raise IllegalMove("no-such-card", _("The box has no such card."))
    state = _lay_card(_lift_card(state, placing.card), placing)
    for slot, card in enumerate(state.slots):
        if card is None:  # Whatever lies there on the real table is named next.
            state = position.refill(state, slot, [])
    return state


def _lift_card(state: MarketState, card: int) -> MarketState:
    """Take the card from wherever the game believes it to be."""
    if not _is_named(state, card):
        state, drawn = position.draw(state, CARDS[card].tier)
        if drawn is None:
            raise IllegalMove(
                "set-deck-empty", _("That deck is empty: name the cards that are face up first.")
            )
        return state

    def without(cards: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(other for other in cards if other != card)

    seats = tuple(
        seat._replace(
            cards=without(seat.cards),
            reserved=without(seat.reserved),
            blind=without(seat.blind),
            flipped=without(seat.flipped),
        )
        for seat in state.seats
    )
    slots = tuple(None if other == card else other for other in state.slots)
    return state._replace(slots=slots, burned=without(state.burned), seats=seats)


def _lay_card(state: MarketState, placing: PlaceCard) -> MarketState:
    card = placing.card
    tier = CARDS[placing.card].tier
    match placing.place:
        case "unseen":
            deck = (*state.decks[tier - 1], hidden(tier))
            return state._replace(decks=replaced(state.decks, tier - 1, deck))
        case "burned":
            return state._replace(burned=(*state.burned, card))
        case "flipped":
            guild = state.seats[-1]
            guild = guild._replace(cards=(*guild.cards, card), flipped=(*guild.flipped, card))
            return with_seat(state, state.players, guild)
        case "bought":
            index, seat = _seat_at(state, placing.seat)
            return with_seat(state, index, seat._replace(cards=(*seat.cards, card)))
        case "reserved":
            index, seat = _seat_at(state, placing.seat)
            if index == state.players:
                raise IllegalMove("set-guild-reserves", _("The Guild never reserves a card."))
            if len(seat.reserved) >= RESERVE_LIMIT:
                raise IllegalMove("reserve-limit", _("At most three cards may be reserved at a time."))
            # A blind reserve that waits for its name stays the last.
            reserved = tuple(sorted((*seat.reserved, card), key=is_hidden))
            return with_seat(state, index, seat._replace(reserved=reserved))


def _check_in_play(state: MarketState, noble: int) -> None:
    if noble not in state.nobles and all(noble not in seat.nobles for seat in state.seats):
        raise IllegalMove("set-absent", _("That noble is not in this game."))


def _rename_noble(state: MarketState, wrong: int, right: int) -> MarketState:
    _check_in_play(state, wrong)
    if right not in NOBLES:
        raise IllegalMove("no-such-noble", _("The box has no such noble."))
    swap = {wrong: right, right: wrong}

    def swapped(nobles: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(swap.get(noble, noble) for noble in nobles)

    seats = tuple(seat._replace(nobles=swapped(seat.nobles)) for seat in state.seats)
    return state._replace(nobles=swapped(state.nobles), seats=seats)


def _place_noble(state: MarketState, noble: int, holder: int | None) -> MarketState:
    _check_in_play(state, noble)

    def without(nobles: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(other for other in nobles if other != noble)

    seats = tuple(seat._replace(nobles=without(seat.nobles)) for seat in state.seats)
    state = state._replace(nobles=without(state.nobles), seats=seats)
    if holder is None:
        return state._replace(nobles=(*state.nobles, noble))
    index, seat = _seat_at(state, holder)
    return with_seat(state, index, seat._replace(nobles=(*seat.nobles, noble)))


def _set_chips(state: MarketState, colour: int, count: int, holder: int | None) -> MarketState:
    """The bank makes up a seat's difference as far as it can, since that is where a miscounted chip is."""
    in_bank = count
    if holder is not None:
        index, seat = _seat_at(state, holder)
        chips = replaced(seat.chips, colour, count)
        if index < state.players and sum(chips) > state.options.hand:
            message = _("A House holds at most {limit} chips: correct a count that is too high first.")
            raise IllegalMove("chip-limit", message.format(limit=state.options.hand))
        state = with_seat(state, index, seat._replace(chips=chips))
        # A chip that the game counted twice is not in the bank when it is struck off.
        not_held = position.chips_laid(len(state.seats))[colour] - _held(state, colour)
        made_up = state.bank[colour] + seat.chips[colour] - count
        in_bank = max(0, min(made_up, max(state.bank[colour], not_held)))
    in_box = GOLD_IN_BOX if colour == GOLD else GEMS_IN_BOX
    if count < 0 or in_bank + _held(state, colour) > in_box:
        message = _("The box has only {count} of these chips: correct a count that is too high first.")
        raise IllegalMove("set-too-many", message.format(count=in_box))
    return state._replace(bank=replaced(state.bank, colour, in_bank))


def _held(state: MarketState, colour: int) -> int:
    return sum(seat.chips[colour] for seat in state.seats)
