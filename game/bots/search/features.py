"""What the playout policy sees of a batch: small whole numbers, all known to the seat on turn.

The weights in weights/ belong to exactly these features. After a change, run build/training/train_bots.py.
"""

from typing import NamedTuple

import numpy as np

from game.bots.search.arrays import Array, at_most, one_hot, ones, positive, total
from game.bots.search.batch import BONUS, COST, ID, NOBLE_POINTS, POINTS, SLOTS, Batch
from game.engine.box import GOLD
from game.engine.market.guild import TARGET as GUILD_TARGET
from game.engine.market.position import RESERVE_LIMIT

_FAR = 8  # Chips short of a card, or cards short of a noble: any more is all the same.
_LONG_WAY = 40  # Points to go, likewise.
_PLACES = SLOTS + RESERVE_LIMIT
_IN_HAND = ones(np.arange(_PLACES) >= SLOTS)[:, None]


class Sight(NamedTuple):
    """Places are the slots and then the hand."""

    cards: Array  # [feature, place]
    gems: Array  # [feature, gem]
    context: Array  # [feature]
    present: Array  # [place]
    affordable: Array  # [place]
    price: Array  # [gem, place], after bonuses
    paid: Array  # [gem, place], the part of the price that the seat's gems cover
    lacking: Array  # [gem, place], the rest
    bonus: Array  # [gem, place]


class _Rival(NamedTuple):
    """The Guild; in Classic, the next seat."""

    seat: int
    to_go: Array
    short: Array  # [slot]
    buys: Array  # [slot]: the Guild's next purchase, or all that the next seat can afford
    buys_soon: Array  # [slot]: the same with one more chip of each gem
    craving: Array  # [gem]: how many points wait on it


def points_to_go(batch: Batch, seat: int) -> Array:
    """What the seat's side still needs."""
    if not batch.has_guild:
        return positive(batch.options.target - batch.points[seat])
    if seat == batch.players:
        return positive(GUILD_TARGET - batch.points[seat])
    return positive(batch.options.target - total(batch.points[:-1]))


def look(batch: Batch) -> Sight:
    seat, places = batch.turn, batch.places()
    gems, gold, bonuses = batch.chips[seat, :GOLD], batch.chips[seat, GOLD], batch.bonuses[seat]
    held, bank = total(batch.chips[seat]), batch.bank[:GOLD]
    present, points = places[ID] > 0, places[POINTS]
    price = positive(places[COST] - bonuses[:, None])
    paid = np.minimum(price, gems[:, None])
    lacking = price - paid
    missing, spend = total(lacking), total(price)
    short = positive(missing - gold)
    affordable = (short == 0) & present
    bonus = one_hot(places[BONUS], 5)
    to_go = _small(points_to_go(batch, seat))
    rival = _rival(batch)
    noble_pull, noble_short, brings_noble = _nobles(batch, seat)
    gain = points + NOBLE_POINTS * total(bonus * brings_noble[:, None])
    # How much a bonus would help with the scoring cards that are not far off.
    demand = total(ones(price > 0) * (points * ones(short <= 6)), 1)

    own = [
        points,
        gain,
        at_most(short, _FAR),
        ones(affordable),
        ones(short == 1),
        positive(lacking.max(0) - gold),
        spend,
        np.minimum(missing, gold),
        total(positive(lacking - bank[:, None])),
        positive(short + held - batch.options.hand),
        total(bonus * noble_pull[:, None]),
        total(bonus * demand[:, None]) >> 1,
        ones(gain >= to_go),
        _IN_HAND,
    ]
    shared = [
        rival.short,
        rival.buys,
        rival.buys * points[:SLOTS],
        rival.buys_soon * (1 + points[:SLOTS]),
        (rival.buys | rival.buys_soon) * ones(points[:SLOTS] >= rival.to_go),
        _others_short(batch),
    ]
    if batch.has_guild:
        shared += _twists_on_cards(batch, rival)
    cards = np.zeros((len(own) + len(shared), _PLACES, batch.lanes), np.int8)
    for row, feature in enumerate(own):
        cards[row] = feature
    for row, feature in enumerate(shared, len(own)):
        cards[row, :SLOTS] = feature

    rival_gems = batch.chips[rival.seat, :GOLD]
    gem_features = [
        bank,
        ones(bank == 1),
        gems,
        bonuses,
        noble_pull,
        demand >> 1,
        rival_gems,
        ones(rival_gems == 0),
        rival.craving,
    ]
    context = [
        np.ones(batch.lanes, np.int8),
        to_go,
        at_most(to_go, _FAR),
        rival.to_go,
        at_most(rival.to_go, _FAR),
        total(bonuses),
        held,
        positive(held - (batch.options.hand - 3)),
        gold,
        total(ones(present[SLOTS:])),
        at_most(batch.bank[GOLD], 1),
        batch.bank[GOLD],
        total(ones(bank > 0)),
        noble_short,
        total(batch.bonuses[rival.seat]),
        total(batch.chips[rival.seat]),
        batch.chips[rival.seat, GOLD],
        total(ones(rival_gems > 0)),
        at_most(total(rival.buys), 2),
        (rival.buys * points[:SLOTS]).max(0),
        _nobles_short(batch, rival.seat)[1].min(0),
        total(batch.guild_closed),
        np.full(batch.lanes, batch.players, np.int8),
        np.full(batch.lanes, batch.players - 1 - seat, np.int8),
    ]
    if batch.has_guild:
        context += _twists(batch)
    lane_context = np.array(context).astype(np.float32)
    return Sight(
        cards, np.array(gem_features), lane_context, present, affordable, price, paid, lacking, bonus
    )


def _twists_on_cards(batch: Batch, guild: _Rival) -> list[Array]:
    """[slot]: the card that the Guild is about to burn, and the others that it can afford."""
    threatened = (batch.table[ID] > 0) & (total(guild.buys) == 0) & batch.options.burns
    return [batch.most_points(threatened), ones(guild.short == 0) - guild.buys]


def _twists(batch: Batch) -> list[Array]:
    rules = batch.options
    values = (rules.ban == "kind", rules.picks == "points", rules.buys - 1, rules.burns, 10 - rules.hand)
    return [np.full(batch.lanes, value, np.int8) for value in values]


def _small(points: Array) -> Array:
    return at_most(points, _LONG_WAY).astype(np.int8)


def _rival(batch: Batch) -> _Rival:
    seat = batch.players if batch.has_guild else (batch.turn + 1) % batch.players
    allowed = batch.open_to_guild() if batch.has_guild else batch.table[ID] > 0
    lacking = batch.lacking(seat, batch.table[COST])
    needs = ones(lacking > 0)
    short = total(lacking) - batch.chips[seat, GOLD]
    now = (short <= 0) & allowed
    soon = (short <= total(needs)) & allowed
    craving = total(needs * (batch.table[POINTS] * ones((short <= 3) & allowed)), 1)
    choose = batch.guild_pick if batch.has_guild else ones
    short = at_most(positive(short) + _FAR * ones(~allowed), _FAR)
    return _Rival(seat, _small(points_to_go(batch, seat)), short, choose(now), choose(soon & ~now), craving)


def _others_short(batch: Batch) -> Array:
    """[slot]: how near the nearest other player is."""
    nearest: Array = np.full((SLOTS, batch.lanes), _FAR, np.int8)
    for seat in range(batch.players):
        if seat != batch.turn:
            short = total(batch.lacking(seat, batch.table[COST])) - batch.chips[seat, GOLD]
            nearest = np.minimum(nearest, short)
    return positive(nearest)


def _nobles_short(batch: Batch, seat: int) -> tuple[Array, Array]:
    """The cards that the seat lacks: [gem, noble] and [noble]."""
    lacking = positive(batch.noble_needs - batch.bonuses[seat][:, None])
    return lacking, at_most(total(lacking) + _FAR * (1 - batch.nobles), _FAR)


def _nobles(batch: Batch, seat: int) -> tuple[Array, Array, Array]:
    """[gem]: how hard the nobles pull; the way to the nearest; [gem]: whether one more card brings one."""
    lacking, short = _nobles_short(batch, seat)
    needs = ones(lacking > 0)
    return total(needs * (_FAR - short), 1), short.min(0), (needs * ones(short == 1)).max(1)
