"""What the network is told about a batch of boards, and which actions are legal on them.

No number says which gem it is about, so what is learnt of one gem holds for all five.
build/training/features.h is the twin.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.bots.brain import board as at
from game.bots.brain.facts import EACH_GEM, YES, Array, Facts, flag, ones, positive, total
from game.bots.brain.worlds import GAMES
from game.engine.box import CARDS, GEMS, GOLD, NOBLES
from game.engine.market.position import PAIR_NEEDS

_NOBLE_WON = 9  # Nearness to a noble: this less the cards still needed.

_FACES = np.array(
    [(0,) * 8, *((*c.cost, c.bonus, c.points, c.tier) for c in CARDS.values())], np.int8
).T.copy()
_NEEDS = np.array([(0,) * 5, *(noble.needs for noble in NOBLES.values())], np.int8).T.copy()
TAKES = np.array([[gems.count(gem) for gem in GEMS] for gems in at.TAKEN], np.int8)
_TAKE_SIZES = np.array([len(gems) if len(set(gems)) == len(gems) else 0 for gems in at.TAKEN], np.int8)
_TAKE_NEEDS = np.where(TAKES == 2, PAIR_NEEDS, TAKES).T[:, None]


class Features(NamedTuple):
    """A link is a card's bonus, or the gems that it lacks: for the mover, for rivals, and for partners."""

    cards: Array  # [feature, board, card]
    gems: Array  # [feature, board, gem]
    table: Array  # [feature, board]
    links: Array  # [gem, kind, board, card]
    present: Array  # [board, card]
    legal: Array  # [board, action]


def describe(boards: Sequence[bytearray]) -> Features:
    game = GAMES[boards[0][at.GAME]]
    rows = np.frombuffer(b"".join(boards), np.int8).reshape(len(boards), -1)
    count = len(boards)
    seats = (rows.shape[1] - at.SEATS) // at.SEAT_SIZE
    players = seats - game.has_guild
    order = (rows[:, at.TURN] + np.arange(players)[:, None]) % players
    holders = [place for place in range(seats) if place != 1 or not game.has_guild]
    if game.has_guild:
        order = np.concatenate([order[:1], np.full((1, count), players), order[1:]])
    mine = rows[:, at.SEATS :].reshape(count, seats, -1)[np.arange(count), order].transpose(2, 0, 1).copy()
    chips, gold, bonuses = mine[:GOLD], mine[GOLD], mine[at.BONUSES : at.POINTS]  # [gem, seat, board]
    hands = mine[at.HAND : at.MARK]
    to_go = game.to_go(rows, mine)
    bank = rows[:, at.BANK : at.BANK + GOLD].T
    bank_gold = rows[:, at.BANK + GOLD]
    ids = np.concatenate([rows[:, at.SLOTS : at.TILES], hands[:, holders].T.reshape(count, -1)], 1)
    faces = _FACES.take(ids, 1)
    cost = faces[:5]
    (bonus, points, tier) = faces[5:]
    present = ids > 0

    tiles = rows[:, at.TILES : at.LEFT].T
    needs = _NEEDS.take(tiles, 1)  # [gem, noble, board]
    unmet = positive(needs[:, :, None] - bonuses[:, None])
    near = (_NOBLE_WON - total(unmet)) * ones(tiles > 0)[:, None]  # [noble, seat, board]
    pull = near * near >> 3
    wanted = ones(unmet > 0)
    nearest = (wanted * near).max(1)  # [gem, seat, board]

    holder = np.repeat([-1] * 4 + holders, 3)
    held = (holder == np.arange(seats)[:, None])[:, None]
    reachable = ones(present & (held | (holder < 0)))  # [seat, board, card]
    if (barred := game.barred(rows, mine, order, faces)) is not None:
        reachable = reachable * ones(~barred)
    in_bank = bank[:, None, :, None]
    due = positive(cost[:, None] - bonuses[..., None])  # [gem, seat, board, card]
    gap = positive(due - chips[..., None])
    missing = total(gap)
    lack = game.lack(mine, gap, missing)
    singles = total(ones((gap > 0) & (in_bank > 0)))
    pair = 2 * ones((gap > 1) & (in_bank >= PAIR_NEEDS)).max(0)
    after_taking = positive(lack - np.maximum(singles - positive(singles - 3), pair))
    gives = ones((bonus == EACH_GEM) & present)
    noble = 3 * total(gives[:, None] * ones(nearest == _NOBLE_WON - 1)[..., None])
    gain, affords = points + noble, ones(lack == 0) * reachable
    facts = Facts(rows, order, mine, faces, gives, gap, lack, reachable, affords, gain, to_go)
    extras = game.extras(facts)

    card_facts = (
        *(flag(held) * reachable, total(due), missing, lack, gap.max(0), YES * affords),
        *(after_taking, flag(after_taking == 0), total(positive(gap - in_bank))),
        *(noble, flag(gain >= to_go[..., None]), affords * gain),
    )
    cards = _joined(
        (2 * points, total(cost), flag(tier == 1), flag(tier == 3), *extras.cards),
        np.array([*np.array(card_facts) * reachable, *extras.cards_by_seat]),
    )
    gap = gap * reachable
    others = (gap[:, 1], gap[:, 2:].max(1, initial=0)) if game.has_guild else (gap[:, 1:].max(1),)
    links = np.array((4 * gives, gap[:, 0], *others)).swapaxes(0, 1)

    gems = _joined(
        (bank, flag(bank >= PAIR_NEEDS), flag(bank == 0), total(ones(needs > 0), 1), *extras.gems),
        np.array((2 * chips, 2 * bonuses, total(wanted * pull, 1), nearest, *extras.gems_by_seat)).swapaxes(
            1, 2
        ),
    ).swapaxes(1, 2)

    purse = total(chips) + gold
    in_hand = total(ones(hands > 0))
    limit = rows[:, at.LIMIT]
    excess = positive(purse[0] - limit)
    seat_facts = (
        *(to_go - 8, positive(6 - to_go), flag(to_go <= 0), total(bonuses) - 6),
        *(purse - 5, positive(purse + 3 - limit), 2 * gold, 2 * in_hand, flag(in_hand == 3)),
        *(near.max(0), total(pull), flag(order == 0), *extras.table_by_seat),
    )
    table = _joined(
        (bank_gold, flag(bank_gold == 0), YES * excess, YES * rows[:, at.IDLE], *extras.table),
        np.array(seat_facts),
    )
    legal = _legal(facts, in_hand[0] < 3, excess > 0)
    game.restrict(facts, legal)
    legal[:, at.PASS] |= ~legal.any(1)
    return Features(cards, gems, table, links, present, legal)


def _joined(shared: Sequence[Array], by_seat: Array) -> Array:
    """The shared features, then each seat's, from [feature, seat, ...]."""
    return np.concatenate([np.array(shared), *by_seat.swapaxes(0, 1)])


def _legal(facts: Facts, has_room: Array, returning: Array) -> Array:
    rows = facts.rows
    legal = np.zeros((len(rows), at.ACTIONS), bool)
    bank = rows[:, at.BANK : at.BANK + GOLD].T[..., None]
    widest = np.minimum(total(ones(bank > 0)), 3)
    legal[:, : at.RETURN] = (bank >= _TAKE_NEEDS).all(0) & ((widest == _TAKE_SIZES) | (_TAKE_SIZES == 0))
    legal[:, at.BLIND : at.BUY] = rows[:, at.LEFT : at.LEFT + 3] * has_room[:, None]
    legal[:, at.BUY : at.RESERVE] = facts.affords[0, :, :15]
    legal[:, at.RESERVE :] = facts.reachable[0, :, :12] * has_room[:, None]
    legal[returning] = False
    legal[:, at.RETURN : at.PASS] = facts.seats[: at.BONUSES, 0].T * returning[:, None]
    return legal
