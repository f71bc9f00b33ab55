"""What the network is told about a batch of boards, in small whole numbers.

Seats are counted from the mover. No number says which gem it is about, so what is learnt of one gem holds
for all five. The cards are the 12 slots and then each seat's hand. build/training/features.h is the twin.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.bots.master import board as at
from game.bots.search.arrays import Array, ones, total
from game.engine.box import CARDS, GEMS, GOLD, NOBLES
from game.engine.market.position import PAIR_NEEDS

_YES = 3  # A flag counts as much as a usual number.
_NOBLE_WON = 9  # Nearness to a noble: this less the cards still needed.

_FACES = np.array(
    [(0,) * 8, *((*c.cost, c.bonus, c.points, c.tier) for c in CARDS.values())], np.int8
).T.copy()
_NEEDS = np.array([(0,) * 5, *(noble.needs for noble in NOBLES.values())], np.int8).T.copy()
_GEMS = np.array(GEMS, np.int8)[:, None, None]
TAKES = np.array([[gems.count(gem) for gem in GEMS] for gems in at.TAKEN], np.int8)
_TAKE_SIZES = np.array([len(gems) if len(set(gems)) == len(gems) else 0 for gems in at.TAKEN], np.int8)
_TAKE_NEEDS = np.where(TAKES == 2, PAIR_NEEDS, TAKES).T[:, None]


class Features(NamedTuple):
    cards: Array  # [feature, board, card]
    gems: Array  # [feature, board, gem]
    table: Array  # [feature, board]
    links: Array  # [gem, kind, board, card]: the card's bonus; what the mover lacks for it; what rivals lack
    present: Array  # [board, card]
    legal: Array  # [board, action]


def _positive(counts: Array) -> Array:
    clipped: Array = counts * ones(counts > 0)
    return clipped


def describe(boards: Sequence[bytearray]) -> Features:
    rows = np.frombuffer(b"".join(boards), np.int8).reshape(len(boards), -1)
    count, seats = len(boards), (rows.shape[1] - at.SEATS) // at.SEAT_SIZE
    order = (rows[:, at.TURN] + np.arange(seats)[:, None]) % seats
    mine = rows[:, at.SEATS :].reshape(count, seats, -1)[np.arange(count), order].transpose(2, 0, 1).copy()
    chips, gold, bonuses = mine[:GOLD], mine[GOLD], mine[at.BONUSES : at.POINTS]  # [gem, seat, board]
    hands, to_go = mine[at.HAND : at.HAND + 3], rows[:, at.TARGET] - mine[at.POINTS]
    bank, bank_gold = rows[:, at.BANK : at.BANK + GOLD].T, rows[:, at.BANK + GOLD]
    ids = np.concatenate([rows[:, at.SLOTS : at.NOBLE_TILES], hands.T.reshape(count, -1)], 1)
    faces = _FACES.take(ids, 1)
    cost, (bonus, points, tier), present = faces[:5], faces[5:], ids > 0

    tiles = rows[:, at.NOBLE_TILES : at.LEFT].T
    needs = _NEEDS.take(tiles, 1)  # [gem, noble, board]
    unmet = _positive(needs[:, :, None] - bonuses[:, None])
    near = (_NOBLE_WON - total(unmet)) * ones(tiles > 0)[:, None]  # [noble, seat, board]
    pull, wanted = near * near >> 3, ones(unmet > 0)
    nearest = (wanted * near).max(1)  # [gem, seat, board]

    holder = np.arange(-12, 3 * seats) // 3
    held = (holder == np.arange(seats)[:, None])[:, None]
    reachable = ones(present & (held | (holder < 0)))  # [seat, board, card]
    stock = bank[:, None, :, None]
    due = _positive(cost[:, None] - bonuses[..., None])  # [gem, seat, board, card]
    gap = _positive(due - chips[..., None])
    missing = total(gap)
    lack = _positive(missing - gold[..., None])
    singles = total(ones((gap > 0) & (stock > 0)))
    pair = 2 * ones((gap > 1) & (stock >= PAIR_NEEDS)).max(0)
    after_taking = _positive(lack - np.maximum(singles - _positive(singles - 3), pair))
    gives = ones((bonus == _GEMS) & present)
    noble = 3 * total(gives[:, None] * ones(nearest == _NOBLE_WON - 1)[..., None])
    gain, affords = points + noble, ones(lack == 0) * reachable
    card_facts = (
        *(_YES * ones(held) * reachable, total(due), missing, lack, gap.max(0), _YES * affords),
        *(after_taking, _YES * ones(after_taking == 0), total(_positive(gap - stock))),
        *(noble, _YES * ones(gain >= to_go[..., None]), affords * gain),
    )
    cards = _joined(
        (2 * points, total(cost), _YES * ones(tier == 1), _YES * ones(tier == 3)),
        np.array(card_facts) * reachable,
    )
    gap *= reachable
    links = np.array((4 * gives, gap[:, 0], gap[:, 1:].max(1))).swapaxes(0, 1)

    gems = _joined(
        (bank, _YES * ones(bank >= PAIR_NEEDS), _YES * ones(bank == 0), total(ones(needs > 0), 1)),
        np.array((2 * chips, 2 * bonuses, total(wanted * pull, 1), nearest)).swapaxes(1, 2),
    ).swapaxes(1, 2)

    purse, in_hand = total(chips) + gold, total(ones(hands > 0))
    excess = _positive(purse[0] - at.CHIP_LIMIT)
    seat_facts = (
        *(to_go - 8, _positive(6 - to_go), _YES * ones(to_go <= 0), total(bonuses) - 6),
        *(purse - 5, _positive(purse - 7), 2 * gold, 2 * in_hand, _YES * ones(in_hand == 3)),
        *(near.max(0), total(pull), _YES * ones(order == 0)),
    )
    table = _joined(
        (bank_gold, _YES * ones(bank_gold == 0), _YES * excess, _YES * rows[:, at.IDLE]), np.array(seat_facts)
    )
    legal = _legal(rows, affords[0, :, :15], in_hand[0] < 3, excess > 0, mine[: at.BONUSES, 0].T)
    return Features(cards, gems, table, links, present, legal)


def _joined(shared: Sequence[Array], by_seat: Array) -> Array:
    """The shared features, then each seat's, from [feature, seat, ...]."""
    return np.concatenate([np.array(shared), *by_seat.swapaxes(0, 1)])


def _legal(rows: Array, affords: Array, has_room: Array, returning: Array, chips: Array) -> Array:
    legal = np.zeros((len(rows), at.ACTIONS), bool)
    bank = rows[:, at.BANK : at.BANK + GOLD].T[..., None]
    widest = np.minimum(total(ones(bank > 0)), 3)
    legal[:, : at.RETURN] = (bank >= _TAKE_NEEDS).all(0) & ((widest == _TAKE_SIZES) | (_TAKE_SIZES == 0))
    legal[:, at.BLIND : at.BUY] = rows[:, at.LEFT : at.LEFT + 3] * has_room[:, None]
    legal[:, at.BUY : at.RESERVE] = affords
    legal[:, at.RESERVE :] = rows[:, at.SLOTS : at.NOBLE_TILES] * has_room[:, None]
    legal[:, at.PASS] = ~legal.any(1)
    legal[returning] = False
    legal[:, at.RETURN : at.PASS] = chips * returning[:, None]
    return legal
