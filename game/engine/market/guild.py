"""The automatic Guild: what it decides, and its turn."""

from dataclasses import replace
from typing import NamedTuple, cast

from game.engine.box import CARDS, GEMS, GOLD, NO_CHIPS, TIER_CARDS, Chips, is_hidden
from game.engine.events import Event, GuildBurned, GuildFlipped, GuildLooked, GuildSweptGold, GuildTookEach
from game.engine.market import position
from game.engine.market.position import SLOT_TIERS, MarketState
from game.engine.options import Options

TARGET = 20
FLIP_AT = 3


class Plan(NamedTuple):
    """The Guild buys at `slot`; or, with no slot, takes `chips`, all the gold if it `sweeps`.

    It passed over the slots in `too_dear`, and could have bought at those in `outscored`.
    """

    too_dear: tuple[int, ...]
    slot: int | None
    chips: Chips = NO_CHIPS
    sweeps: bool = False
    outscored: tuple[int, ...] = ()


def today(options: Options) -> Options:
    """With the ruling of every new game: a Guild that finds no gold takes gems, and so cannot be frozen."""
    return replace(options, no_gold="gems")


def closed_gems(state: MarketState) -> tuple[int, ...]:
    """The bonus gems whose tier-1 cards the Guild no longer buys."""
    flipped = state.seats[-1].flipped
    if flipped and state.options.ban == "all":
        return GEMS
    return tuple(CARDS[card].bonus for card in flipped)


def is_closed(state: MarketState, card: int) -> bool:
    return CARDS[card].tier == 1 and CARDS[card].bonus in closed_gems(state)


def closed_cards(state: MarketState) -> frozenset[int]:
    return frozenset(card for card in TIER_CARDS[1] if is_closed(state, card))


def plan(state: MarketState) -> Plan:
    """What the Guild does first in this position. It passes over a slot whose card a view hides."""
    guild = state.seats[-1]
    bank = state.bank
    too_dear: list[int] = []
    points: dict[int, int] = {}
    for slot, card in enumerate(state.slots):
        if card is None or is_hidden(card) or (SLOT_TIERS[slot] == 1 and is_closed(state, card)):
            continue
        if not position.can_afford(guild, card):
            too_dear.append(slot)
            continue
        points[slot] = CARDS[card].points
        if state.options.picks == "first":
            break
    if points:
        best = max(points, key=points.__getitem__)  # The first of equals, which is the lowest slot.
        return Plan(tuple(too_dear), best, outscored=tuple(slot for slot in points if slot != best))
    if all(guild.chips[:GOLD]) and (bank[GOLD] or state.options.no_gold == "nothing"):
        return Plan(tuple(too_dear), None, (0, 0, 0, 0, 0, bank[GOLD]), sweeps=True)
    gems = tuple(min(1, bank[gem]) for gem in GEMS)
    return Plan(tuple(too_dear), None, (*gems, min(gems.count(0), bank[GOLD])))


def play_turn(state: MarketState, events: list[Event]) -> MarketState:
    state, looks_again = begin_turn(state, events)
    return buy_again(state, events) if looks_again else state


def begin_turn(state: MarketState, events: list[Event]) -> tuple[MarketState, bool]:
    """Its turn, or its first purchase if it will look for a second; and whether it will."""
    decided = plan(state)
    if decided.slot is None:
        state = _take(state, decided, events)
        state = _burn(state, events) if state.options.burns else state
        return _close_turn(state, any(decided.chips), events), False
    state = _buy(state, decided, events)
    return (state, True) if state.options.buys > 1 else (_close_turn(state, True, events), False)


def buy_again(state: MarketState, events: list[Event]) -> MarketState:
    if (second := plan(state)).slot is not None:
        state = _buy(state, second, events, again=True)
    return _close_turn(state, True, events)


def _close_turn(state: MarketState, acted: bool, events: list[Event]) -> MarketState:
    if nobles := position.willing_nobles(state, state.seats[-1]):
        state = position.welcome(state, state.players, nobles[0], events)
    return state._replace(idle=0 if acted else state.idle + 1)


def _buy(state: MarketState, decided: Plan, events: list[Event], again: bool = False) -> MarketState:
    index = state.players
    card = cast("int", state.slots[cast("int", decided.slot)])
    events.append(GuildLooked(index, decided.too_dear, decided.slot, decided.outscored, again))
    state = position.buy(state, index, card, position.usual_payment(state.seats[index], card), events)
    return _flip_after_three(state, CARDS[card].bonus, events)


def _take(state: MarketState, decided: Plan, events: list[Event]) -> MarketState:
    index = state.players
    events.append(GuildLooked(index, decided.too_dear, None))
    if decided.sweeps:
        events.append(GuildSweptGold(index, decided.chips[GOLD]))
    else:
        events.append(GuildTookEach(index, decided.chips, tuple(g for g in GEMS if not state.bank[g])))
    return position.take_chips(state, index, decided.chips)


def _burn(state: MarketState, events: list[Event]) -> MarketState:
    shown = [CARDS[card] for card in state.slots if card in CARDS]
    if not shown:
        return state
    card = max(shown, key=lambda facts: facts.points).id
    slot = state.slots.index(card)
    events.append(GuildBurned(state.players, card, slot))
    return position.refill(state._replace(burned=(*state.burned, card)), slot, events)


def _flip_after_three(state: MarketState, gem: int, events: list[Event]) -> MarketState:
    guild = state.seats[-1]
    if guild.bonuses[gem] < FLIP_AT or gem in closed_gems(state):
        return state
    # min keeps the first of equals, which is the earliest bought.
    card = min((CARDS[c] for c in guild.cards if CARDS[c].bonus == gem), key=lambda owned: owned.points)
    guild = guild._replace(flipped=(*guild.flipped, card.id), points=guild.points - card.points)
    after = position.with_seat(state, state.players, guild)
    closes = closed_cards(after) - closed_cards(state)
    events.append(GuildFlipped(state.players, card.id, gem, card.points, state.options.ban == "all", closes))
    return after
