"""Every contract. Each is one function that counts, with its terms above it. None changes a rule.

What the Houses own is read from the position, so that a correction with the real box counts too.
Stored games are judged again by these terms: to change a released contract, add another in its place.
"""

from collections.abc import Callable
from typing import Any, Literal

from game.engine import events as ev
from game.engine.box import BLACK, CARDS, GEMS, GOLD, RED
from game.engine.market import guild
from game.engine.market.position import MarketState, cards_short
from game.engine.options import Options
from game.i18n import N_
from game.voyage.terms import Contract, Deed, Figure, Reading

CONTRACTS: dict[str, Contract] = {}


def contract(
    title: str, sentence: str, terms: Literal["least", "most", "exactly"], figure: Figure, **more: Any
) -> Callable[[Reading], Reading]:
    """Lists the function under its own name, which is also the name of its picture."""

    def listed(read: Reading) -> Reading:
        key = read.__name__.replace("_", "-")
        CONTRACTS[key] = Contract(key, title, sentence, terms, figure, read, **more)
        return read

    return listed


def always(figure: int) -> Figure:
    return lambda _houses, _options: figure


def by_houses(*figures: int) -> Figure:
    return lambda houses, _options: figures[houses - 1]


def share_of_goal(percent: int) -> Figure:
    """Of what each House would score if all scored alike."""
    return lambda houses, options: options.target * percent // (100 * houses)


NEVER = always(0)


# Between partners.


def _no_points_to_spare(state: MarketState) -> float:
    share = share_of_goal(100)(state.players, state.options)
    return -0.4 * sum(max(0, points - share) for points in state.scores[:-1])


@contract(
    N_("Fair shares"),
    N_("Each House scores at least {figure} points."),
    "least",
    share_of_goal(100),
    price=3,
    topic="scores",
    alone="a-small-hold",
    step=0,
    lean=_no_points_to_spare,
)
def fair_shares(deed: Deed, _count: int) -> int:
    return min(house.points for house in deed.houses)


@contract(
    N_("Side by side"),
    N_("No House is ever more than {figure} points ahead of another."),
    "most",
    by_houses(3, 3, 5, 6),
    price=2,
    topic="scores",
    alone="small-change",
)
def side_by_side(deed: Deed, count: int) -> int:
    points = [house.points for house in deed.houses]
    return max(count, max(points) - min(points))


@contract(
    N_("Silent partner"),
    N_("One House scores no more than {figure} points."),
    "most",
    share_of_goal(60),
    price=6,
    topic="scores",
    alone="small-change",
)
def silent_partner(deed: Deed, _count: int) -> int:
    return min(house.points for house in deed.houses)


@contract(
    N_("After you"),
    N_("No House buys two cards with points unless another buys one in between."),
    "most",
    NEVER,
    price=3,
    topic="scores",
    alone="two-at-a-time",
)
def after_you(deed: Deed, count: int) -> int:
    for bought in deed.by_houses(ev.Bought):
        if CARDS[bought.card].points:
            purchases = (event for _round, event in reversed(deed.earlier) if isinstance(event, ev.Bought))
            scorers = (e.seat for e in purchases if e.seat < len(deed.houses) and CARDS[e.card].points)
            count += next(scorers, None) == bought.seat
    return count


@contract(
    N_("In step"),
    N_("All Houses buy a card in the same round, {figure} times."),
    "least",
    by_houses(6, 6, 4, 2),
    price=1,
    topic="timing",
    alone="sealed-crates",
)
def in_step(deed: Deed, count: int) -> int:
    last = len(deed.houses) - 1
    if not any(bought.seat == last for bought in deed.by_houses(ev.Bought)):
        return count
    now = deed.before.round
    buyers = {event.seat for when, event in deed.earlier if when == now and isinstance(event, ev.Bought)}
    return count + (buyers >= set(range(last)))


@contract(
    N_("Separate trades"),
    N_("Collect different gems: all Houses have at most {figure} kinds of bonus in common."),
    "most",
    always(2),
    price=3,
    topic="gems",
    alone="no-onyx",
)
def separate_trades(deed: Deed, _count: int) -> int:
    return sum(all(house.bonuses[gem] for house in deed.houses) for gem in GEMS)


@contract(
    N_("Matching pair"),
    N_("Two Houses buy cards of the same gem in the same round, {figure} times."),
    "least",
    by_houses(2, 2, 5, 8),
    price=3,
    topic="matching",
    alone="two-at-a-time",
)
def matching_pair(deed: Deed, count: int) -> int:
    for bought in deed.by_houses(ev.Bought):
        now = deed.before.round
        others = (event for when, event in deed.earlier if when == now and isinstance(event, ev.Bought))
        count += any(
            other.seat < bought.seat and CARDS[other.card].bonus == CARDS[bought.card].bonus
            for other in others
        )
    return count


# Nobles.


def _nobles_near(wanted: Figure) -> Callable[[MarketState], float]:
    def lean(state: MarketState) -> float:
        houses = state.seats[:-1]
        won = sum(len(house.nobles) for house in houses)
        gaps = sorted(min((cards_short(house, n) for n in state.nobles), default=9) for house in houses)
        still_due = wanted(state.players, state.options) - won
        return 14 * won + 1.5 * sum(9 - gap for gap in gaps[:still_due])

    return lean


_TWO_NOBLES = by_houses(2, 2, 3, 3)


@contract(
    N_("An audience"),
    N_("Win a noble."),
    "least",
    always(1),
    price=5,
    topic="nobles",
    lean=_nobles_near(always(1)),
)
def an_audience(deed: Deed, _count: int) -> int:
    return sum(len(house.nobles) for house in deed.houses)


@contract(
    N_("Friends at court"),
    N_("Win {figure} nobles."),
    "least",
    _TWO_NOBLES,
    price=14,
    topic="nobles",
    alone="an-audience",
    shuns=("apprentices", "salamanders", "crown"),
    lean=_nobles_near(_TWO_NOBLES),
)
def friends_at_court(deed: Deed, _count: int) -> int:
    return sum(len(house.nobles) for house in deed.houses)


# Chips.


@contract(N_("Open dealing"), N_("Nobody reserves a card."), "most", NEVER, price=9, topic="reserving")
def open_dealing(deed: Deed, count: int) -> int:
    return count + len(deed.by_houses(ev.Reserved))


@contract(
    N_("Waste nothing"),
    N_("Never give a chip back: make no take that would pass the chip limit."),
    "most",
    NEVER,
    price=2,
    topic="purse",
)
def waste_nothing(deed: Deed, count: int) -> int:
    return count + (deed.after.pending == "return")


def _two_under_the_limit(_houses: int, options: Options) -> int:
    return options.hand - 2


@contract(
    N_("Travel light"),
    N_("No House ever holds more than {figure} chips."),
    "most",
    _two_under_the_limit,
    price=8,
    topic="purse",
    shuns=("tollkeepers", "crown"),
)
def travel_light(deed: Deed, count: int) -> int:
    return max(count, *(sum(house.chips) for house in deed.houses))


@contract(
    N_("Two at a time"),
    N_("Take two chips of one gem, {figure} times."),
    "least",
    by_houses(3, 8, 13, 13),
    price=2,
    topic="taking",
)
def two_at_a_time(deed: Deed, count: int) -> int:
    return count + sum(max(took.chips) == 2 for took in deed.by_houses(ev.Took))


@contract(N_("No rubies"), N_("No House ever keeps a ruby chip."), "most", NEVER, price=7, topic="taking")
def no_rubies(deed: Deed, count: int) -> int:
    if deed.after.pending == "return":  # It may still be given back.
        return count
    return max(count, *(house.chips[RED] for house in deed.houses))


def _gold_held(state: MarketState) -> float:
    return 2.0 * sum(house.chips[GOLD] for house in state.seats[:-1])


@contract(
    N_("The treasury"),
    N_("Hold {figure} gold between you at one time."),
    "least",
    by_houses(3, 4, 5, 5),
    price=1,
    topic="reserving",
    lean=_gold_held,
)
def the_treasury(deed: Deed, count: int) -> int:
    return max(count, sum(house.chips[GOLD] for house in deed.houses))


@contract(
    N_("To the last chip"),
    N_("Pay for a card with all the chips that you hold, {figure} times."),
    "least",
    by_houses(2, 2, 3, 4),
    price=5,
    topic="paying",
)
def to_the_last_chip(deed: Deed, count: int) -> int:
    purchases = deed.by_houses(ev.Bought)
    return count + sum(any(each.paid) and not any(deed.houses[each.seat].chips) for each in purchases)


# Cards.


@contract(
    N_("On the house"),
    N_("Get {figure} cards without paying a chip."),
    "least",
    by_houses(2, 4, 7, 9),
    price=6,
    topic="paying",
)
def on_the_house(deed: Deed, count: int) -> int:
    return count + sum(not any(bought.paid) for bought in deed.by_houses(ev.Bought))


def _owned_of_tier(deed: Deed, tier: int) -> int:
    return sum(CARDS[card].tier == tier for house in deed.houses for card in house.cards)


@contract(
    N_("Grand designs"),
    N_("Buy {figure} cards from the top row."),
    "least",
    by_houses(2, 3, 4, 5),
    price=7,
    topic="rows",
    alone="waste-nothing",
)
def grand_designs(deed: Deed, _count: int) -> int:
    return _owned_of_tier(deed, 3)


@contract(N_("Small change"), N_("Buy no card from the top row."), "most", NEVER, price=3, topic="rows")
def small_change(deed: Deed, _count: int) -> int:
    return _owned_of_tier(deed, 3)


def _few_pointless_cards(state: MarketState) -> float:
    return -0.6 * sum(not CARDS[card].points for house in state.seats[:-1] for card in house.cards)


@contract(
    N_("A small hold"),
    N_("No House buys more than {figure} cards."),
    "most",
    always(8),
    price=4,
    topic="nobles",
    lean=_few_pointless_cards,
)
def a_small_hold(deed: Deed, _count: int) -> int:
    return max(len(house.cards) for house in deed.houses)


def _gems_owned_twice(state: MarketState) -> float:
    return 1.5 * max(sum(min(2, owned) for owned in house.bonuses) for house in state.seats[:-1])


@contract(
    N_("Full cargo"),
    N_("One House owns two cards of each of the {figure} gems."),
    "least",
    always(5),
    price=7,
    topic="gems",
    alone="no-onyx",
    lean=_gems_owned_twice,
)
def full_cargo(deed: Deed, _count: int) -> int:
    return max(sum(owned >= 2 for owned in house.bonuses) for house in deed.houses)


@contract(
    N_("The specialist"),
    N_("One House owns {figure} cards of one gem."),
    "least",
    by_houses(5, 6, 6, 6),
    price=7,
    topic="gems",
    alone="small-change",
)
def specialist(deed: Deed, _count: int) -> int:
    return max(max(house.bonuses) for house in deed.houses)


@contract(N_("No onyx"), N_("Buy no card that gives an onyx."), "most", NEVER, price=5, topic="gems")
def no_onyx(deed: Deed, _count: int) -> int:
    return sum(house.bonuses[BLACK] for house in deed.houses)


def _holds_a_blind_card(state: MarketState) -> float:
    return 1.5 * min(2, sum(-1 in house.blind for house in state.seats[:-1]))


@contract(
    N_("Sealed crates"),
    N_("Between you, reserve {figure} cards unseen from the top of a deck, and buy them."),
    "least",
    by_houses(2, 2, 3, 4),
    price=1,
    topic="reserving",
    lean=_holds_a_blind_card,
)
def sealed_crates(deed: Deed, count: int) -> int:
    from_hand = (bought for bought in deed.by_houses(ev.Bought) if bought.slot is None)
    return count + sum(bought.card not in deed.before.seats[bought.seat].reserved for bought in from_hand)


def _goal(_houses: int, options: Options) -> int:
    return options.target


@contract(
    N_("On the nose"), N_("Win with exactly {figure} points."), "exactly", _goal, price=1, topic="finish"
)
def on_the_nose(deed: Deed, _count: int) -> int:
    return deed.after.houses_points


# Against the Guild, and the clock.


@contract(
    N_("Under its nose"),
    N_("Buy or reserve {figure} cards that the Guild was about to buy."),
    "least",
    by_houses(4, 7, 9, 11),
    price=3,
    topic="reserving",
)
def under_its_nose(deed: Deed, count: int) -> int:
    slots = [event.slot for event in deed.by_houses(ev.Bought)]
    slots += [event.slot for event in deed.by_houses(ev.Reserved)]
    return count + sum(slot is not None and slot == guild.plan(deed.before).slot for slot in slots)


def _guild_held_back(state: MarketState) -> float:
    slot = guild.plan(state).slot
    card = None if slot is None else state.slots[slot]
    return -0.8 * state.seats[-1].points - (0.5 * CARDS[card].points if card else 0)


@contract(
    N_("The blockade"),
    N_("The Guild never has more than {figure} points."),
    "most",
    always(12),
    price=7,
    topic="guild",
    lean=_guild_held_back,
)
def the_blockade(deed: Deed, count: int) -> int:
    return max(count, deed.guild.points)


@contract(
    N_("A flying start"),
    N_("Have {figure} points between you by round {round}."),
    "least",
    by_houses(4, 8, 12, 14),
    price=6,
    topic="clock",
    by_round=12,
    shuns=("crown",),
    step=0.4,
)
def a_flying_start(deed: Deed, _count: int) -> int:
    return deed.after.houses_points


@contract(
    N_("Catch the tide"),
    N_("Win by round {round}."),
    "least",
    _goal,
    price=9,
    topic="clock",
    by_round=22,
    shuns=("serpents", "crown"),
    step=0,
)
def catch_the_tide(deed: Deed, _count: int) -> int:
    return deed.after.houses_points
