"""A position of Classic or Guilds vs Houses, and the steps that Houses and the Guild share."""

from itertools import combinations, product
from operator import add, ge, sub
from typing import NamedTuple

from game.engine.box import (
    CARDS,
    GOLD,
    GOLD_IN_BOX,
    NO_CHIPS,
    NOBLES,
    TIER_CARDS,
    Chips,
    count_chips,
    each_chip,
    hidden,
    replaced,
    tier_of,
)
from game.engine.events import Bought, Event, NobleVisited, Refilled
from game.engine.moves import Buy
from game.engine.options import Options
from game.engine.setup import Setup

RESERVE_LIMIT = 3
PAIR_NEEDS = 4
SLOT_TIERS = (3,) * 4 + (2,) * 4 + (1,) * 4
_GEMS_FOR_SEATS = {2: 4, 3: 5, 4: 7, 5: 7}

# Only the gems that each card costs: pricing cards is the engine's hottest loop.
_COST_PAIRS = {card.id: tuple((gem, n) for gem, n in enumerate(card.cost) if n) for card in CARDS.values()}


class Seat(NamedTuple):
    """Ids are in the order they came. `blind` are the reserved cards that came off a deck.

    `tokens` are the module's: cities, posts, or the card under each stronghold, in ascending order.
    A gold pays for `gold_worth` chips of one gem.
    """

    chips: Chips = NO_CHIPS
    bonuses: Chips = (0,) * 5
    points: int = 0
    cards: tuple[int, ...] = ()
    reserved: tuple[int, ...] = ()
    blind: tuple[int, ...] = ()
    nobles: tuple[int, ...] = ()
    flipped: tuple[int, ...] = ()
    tokens: tuple[int, ...] = ()
    gold_worth: int = 1


class MarketState(NamedTuple):
    """`turn` is the seat that owes the `pending` decision. `idle` counts turns in a row with no action.

    `pending` is "act", "return", "noble", "reveal", "over" or one of a module's `decisions`. The slot `gap`
    is refilled when a module's decision is made, and the `agenda` goes on when a card is named.
    `just_taken` is the gem of a pair, while its extra gem is due.
    """

    has_guild: bool
    options: Options
    bank: Chips
    decks: tuple[tuple[int, ...], ...]
    slots: tuple[int | None, ...]
    nobles: tuple[int, ...]
    seats: tuple[Seat, ...]
    turn: int = 0
    pending: str = "act"
    round: int = 1
    idle: int = 0
    winners: tuple[int, ...] = ()
    burned: tuple[int, ...] = ()
    cities: tuple[int, ...] = ()
    gap: int | None = None
    just_taken: int | None = None
    agenda: tuple[str, ...] = ()
    resigned: int | None = None

    @property
    def over(self) -> bool:
        return self.pending == "over"

    @property
    def players(self) -> int:
        """The seats that make moves. The Guild, if there is one, is the seat after them."""
        return len(self.seats) - self.has_guild

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(seat.points for seat in self.seats)

    @property
    def houses_points(self) -> int:
        return sum(seat.points for seat in self.seats[: self.players])


def chips_laid(seats: int) -> Chips:
    return (_GEMS_FOR_SEATS[seats],) * 5 + (GOLD_IN_BOX,)


def lay(setup: Setup) -> MarketState:
    seats = setup.players + setup.has_guild
    decks = setup.decks or tuple((hidden(tier),) * len(cards) for tier, cards in TIER_CARDS.items())
    return MarketState(
        has_guild=setup.has_guild,
        options=setup.options,
        bank=chips_laid(seats),
        decks=tuple(deck[4:] for deck in decks),
        slots=tuple(card for deck in reversed(decks) for card in deck[:4]),
        nobles=setup.nobles,
        seats=(Seat(),) * seats,
        cities=setup.cities,
    )


def view(state: MarketState, viewer: int | None) -> MarketState:
    """The position with a hidden id for each card in a deck or in another seat's blind reserve."""
    return state._replace(
        decks=tuple((hidden(tier),) * len(deck) for tier, deck in enumerate(state.decks, 1)),
        seats=tuple(
            seat if index == viewer or not seat.blind else _hide_blind(seat)
            for index, seat in enumerate(state.seats)
        ),
    )


def _hide_blind(seat: Seat) -> Seat:
    return seat._replace(
        reserved=tuple(hidden(tier_of(card)) if card in seat.blind else card for card in seat.reserved),
        blind=tuple(hidden(tier_of(card)) for card in seat.blind),
    )


def unseen_cards(seen: MarketState, tier: int) -> list[int]:
    """The cards of a tier that a view does not show, by id."""
    shown = {*seen.slots, *seen.burned, *(card for seat in seen.seats for card in seat.cards + seat.reserved)}
    return [card for card in TIER_CARDS[tier] if card not in shown]


def price(seat: Seat, card: int) -> Chips:
    """The cost in each gem after the seat's bonuses."""
    return tuple(max(0, cost - bonus) for cost, bonus in zip(CARDS[card].cost, seat.bonuses, strict=True))


def shortfall(seat: Seat, card: int) -> Chips:
    """The gems of the price that the seat lacks, before gold."""
    return tuple(max(0, due - held) for due, held in zip(price(seat, card), seat.chips, strict=False))


def chips_short(seat: Seat, card: int) -> int:
    """How many more chips the seat needs for the card, after its gold."""
    missing = shortfall(seat, card)
    gold = seat.chips[GOLD]
    doubled = min(gold, sum(count // 2 for count in missing)) if seat.gold_worth > 1 else 0
    return max(0, sum(missing) - gold - doubled)


def can_afford(seat: Seat, card: int) -> bool:
    chips, bonuses = seat.chips, seat.bonuses
    gold = chips[GOLD]
    for gem, cost in _COST_PAIRS[card]:
        lacking = cost - bonuses[gem] - chips[gem]
        if lacking > 0:
            gold += -lacking // seat.gold_worth
            if gold < 0:
                return False
    return True


def _with_gold(seat: Seat, due: Chips, gems: Chips) -> Chips:
    """The gems, and the gold that makes up the rest of the price. Gold gives no change."""
    return (*gems, -sum((paid - owed) // seat.gold_worth for paid, owed in zip(gems, due, strict=True)))


def usual_payment(seat: Seat, card: int) -> Chips:
    """As little gold as possible, and then as few gems."""
    due = price(seat, card)
    worth = seat.gold_worth
    gems = tuple(map(min, due, seat.chips))
    if worth == 1:
        return (*gems, sum(due) - sum(gems))
    fewest = tuple(max(0, paid - (paid - owed) % worth) for paid, owed in zip(gems, due, strict=True))
    return _with_gold(seat, due, fewest)


def payments(seat: Seat, card: int) -> list[Chips]:
    """Every way to pay for a card that the seat can afford, the usual one first."""
    usual = usual_payment(seat, card)
    gold = seat.chips[GOLD]
    ways = [usual]
    if seat.gold_worth == 1:  # Listing moves is the engine's hot path, and here each swap is one for one.
        for swaps in range(1, gold - usual[GOLD] + 1):
            for kept in dict.fromkeys(combinations(each_chip(usual[:GOLD]), swaps)):
                ways.append((*map(sub, usual[:GOLD], count_chips(kept)), usual[GOLD] + swaps))
        return ways
    due = price(seat, card)
    every = (
        _with_gold(seat, due, gems) for gems in product(*(range(n + 1) for n in map(min, due, seat.chips)))
    )
    return ways + [way for way in every if way[GOLD] <= gold and way != usual]


def purchases(seat: Seat, card: int) -> list[Buy]:
    """The moves that buy a card which the seat can afford."""
    others = payments(seat, card)[1:] if seat.chips[GOLD] else ()
    return [Buy(card), *(Buy(card, payment) for payment in others)]


def willing_nobles(state: MarketState, seat: Seat) -> list[int]:
    """The nobles on the table whose needs the seat's bonuses meet, left to right."""
    return [noble for noble in state.nobles if all(map(ge, seat.bonuses, NOBLES[noble].needs))]


def bonuses_short(seat: Seat, needs: Chips) -> int:
    return sum(max(0, needed - owned) for needed, owned in zip(needs, seat.bonuses, strict=True))


def cards_short(seat: Seat, noble: int) -> int:
    """How many more cards the seat needs for the noble."""
    return bonuses_short(seat, NOBLES[noble].needs)


def with_bonus(seat: Seat, gem: int) -> Seat:
    return seat._replace(bonuses=replaced(seat.bonuses, gem, seat.bonuses[gem] + 1))


def with_seat(state: MarketState, index: int, seat: Seat) -> MarketState:
    return state._replace(seats=replaced(state.seats, index, seat))


def take_chips(state: MarketState, index: int, chips: Chips) -> MarketState:
    seat = state.seats[index]
    seat = seat._replace(chips=tuple(map(add, seat.chips, chips)))
    return state._replace(bank=tuple(map(sub, state.bank, chips)), seats=replaced(state.seats, index, seat))


def return_chips(state: MarketState, index: int, chips: Chips) -> MarketState:
    return take_chips(state, index, tuple(-count for count in chips))


def draw(state: MarketState, tier: int) -> tuple[MarketState, int | None]:
    deck = state.decks[tier - 1]
    if not deck:
        return state, None
    return state._replace(decks=replaced(state.decks, tier - 1, deck[1:])), deck[0]


def refill(state: MarketState, slot: int, events: list[Event]) -> MarketState:
    """Replace the card that is leaving the slot, or has left it, from its own deck."""
    leaving = state.slots[slot]
    state, card = draw(state, SLOT_TIERS[slot] if leaving is None else tier_of(leaving))
    if card is not None:
        events.append(Refilled(slot, card))
    return state._replace(slots=replaced(state.slots, slot, card))


def buy(state: MarketState, index: int, card: int, payment: Chips, events: list[Event]) -> MarketState:
    state, slot = pay_and_take(state, index, card, payment, events)
    return state if slot is None else refill(state, slot, events)


def pay_and_take(
    state: MarketState, index: int, card: int, payment: Chips, events: list[Event]
) -> tuple[MarketState, int | None]:
    """A purchase up to the refill, and the slot that needs one."""
    state = return_chips(state, index, payment)
    seat = state.seats[index]
    facts = CARDS[card]
    slot = None if card in seat.reserved else state.slots.index(card)
    events.append(Bought(index, card, slot, payment))
    seat = seat._replace(
        cards=(*seat.cards, card),
        bonuses=replaced(seat.bonuses, facts.bonus, seat.bonuses[facts.bonus] + 1),
        points=seat.points + facts.points,
        reserved=tuple(held for held in seat.reserved if held != card),
        blind=tuple(held for held in seat.blind if held != card),
    )
    return with_seat(state, index, seat), slot


def welcome(state: MarketState, index: int, noble: int, events: list[Event]) -> MarketState:
    seat = state.seats[index]
    seat = seat._replace(nobles=(*seat.nobles, noble), points=seat.points + NOBLES[noble].points)
    events.append(NobleVisited(index, noble))
    return with_seat(state, index, seat)._replace(nobles=tuple(n for n in state.nobles if n != noble))
