"""Strongholds, as hooks of the board. Each slot has a byte: 4 times the owner, plus its towers.

A tower moves by the action that would reserve the slot: it razes a rival's tower, or else places one.
With none to spare, a second such action says where it came from.
"""

from typing import ClassVar

import numpy as np

from game.bots.brain import board as at
from game.bots.brain.board import BONUSES, BUY, COSTS, DETAIL, OWN, PASS, RESERVE, SLOTS, STEP, TURN, Classic
from game.bots.brain.facts import Array, Extras, Facts, ones, positive, total
from game.engine.box import GOLD
from game.engine.market.modules.strongholds import STRONGHOLDS
from game.engine.market.position import MarketState

FORTIFY, WITHDRAW, CONQUER = 1, 2, 3  # The steps. A withdrawal's detail is 1 + the slot just fortified.
_SLOT_NUMBERS = np.arange(1, 13)


class StrongholdsBoard(Classic):
    name: ClassVar = "strongholds"

    __slots__ = ()

    def lift(self, slot: int) -> int:
        self.board[OWN + slot] = 0
        return super().lift(slot)

    def buy(self, row: int) -> None:
        super().buy(row)
        board = self.board
        full = 4 * self.board[TURN] + STRONGHOLDS
        if any(board[SLOTS + slot] and board[OWN + slot] != full for slot in range(12)):
            board[STEP] = FORTIFY

    def decide(self, step: int, action: int) -> None:
        board = self.board
        turn = self.board[TURN]
        board[DETAIL] = 0
        if step == CONQUER:
            if action != PASS:
                self.buy(action - BUY)
            return
        place = OWN + action - RESERVE
        owner, count = divmod(board[place], 4)
        if step == WITHDRAW or (count and owner != turn):
            board[place] = board[place] - 1 if count > 1 else 0
        else:
            board[place] = 4 * turn + count + 1
            if sum(towers % 4 for towers in board[OWN : at.SEATS] if towers // 4 == turn) > STRONGHOLDS:
                board[STEP] = WITHDRAW
                board[DETAIL] = action - RESERVE + 1

    def after_refill(self) -> None:
        board, seat = self.board, self.seat
        place = board.find(4 * board[TURN] + STRONGHOLDS, OWN, at.SEATS)
        if place >= 0:
            costs = COSTS[board[SLOTS + place - OWN]]
            lacking = sum(
                max(0, cost - board[seat + gem] - board[seat + BONUSES + gem]) for gem, cost in costs
            )
            board[STEP] = CONQUER * (lacking <= board[seat + GOLD])

    @staticmethod
    def read(view: MarketState, board: bytearray) -> None:
        Classic.read(view, board)
        for index, seat in enumerate(view.seats):
            for card in seat.tokens:
                board[OWN + view.slots.index(card)] = 4 * index + seat.tokens.count(card)
        board[STEP] = {"stronghold": FORTIFY, "conquest": CONQUER}.get(view.pending, 0)

    @staticmethod
    def barred(rows: Array, seats: Array, order: Array, faces: Array) -> Array:
        towers = _towers(rows, order, faces)
        barred: Array = total(towers) > towers
        return barred

    @staticmethod
    def extras(facts: Facts) -> Extras:
        own = _towers(facts.rows, facts.order, facts.faces)
        near = positive(4 - facts.lack)
        shut = ones(total(own) > own) * positive(6 - facts.lack)
        return Extras(
            cards_by_seat=(2 * own, shut, ones(own == 3) * near, ones(own == 2) * near),
            table=[6 * ones(facts.rows[:, STEP] == step) for step in (FORTIFY, WITHDRAW, CONQUER)],
            table_by_seat=(total(own, 2), 2 * own.max(2)),
        )

    @staticmethod
    def restrict(facts: Facts, legal: Array) -> None:
        rows = facts.rows
        own = _towers(rows, facts.order, facts.faces)[0, :, :12]
        step = rows[:, STEP, None]
        legal[step[:, 0] > 0] = False
        legal[:, RESERVE:] |= (step == FORTIFY) & (rows[:, SLOTS : at.TILES] > 0) & (own < STRONGHOLDS)
        legal[:, RESERVE:] |= (step == WITHDRAW) & (own > 0) & (rows[:, DETAIL, None] != _SLOT_NUMBERS)
        legal[:, BUY : BUY + 12] |= (step == CONQUER) & (own == STRONGHOLDS)
        legal[:, PASS] = step[:, 0] == CONQUER


def _towers(rows: Array, order: Array, faces: Array) -> Array:
    """[seat, board, card]"""
    towers = np.zeros((len(order), *faces.shape[1:]), np.int8)
    slots = rows[:, OWN : at.SEATS]
    towers[..., :12] = (slots & 3) * ones(slots >> 2 == order[..., None])
    return towers
