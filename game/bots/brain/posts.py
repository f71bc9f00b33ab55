"""Trading Posts, as hooks of the board. A seat's mark has a bit for each post, and then one for a noble."""

from operator import ge
from typing import ClassVar

import numpy as np

from game.bots.brain import board as at
from game.bots.brain.board import BANK, BONUSES, DETAIL, MARK, POINTS, SEAT_SIZE, SEATS, SINGLE, STEP, Classic
from game.bots.brain.facts import EACH_GEM, Array, Extras, Facts, flag, ones, positive, total
from game.engine.box import GEMS, GOLD
from game.engine.market.modules import posts
from game.engine.market.position import MarketState

EXTRA = 1  # The step. Its actions are the takes of one chip, and its detail is 1 + the gem that is barred.
NEEDS = np.array([post.needs for post in posts.POSTS.values()], np.int8)
_BITS = {post: 1 << (post - 1) for post in posts.POSTS}
_NOBLE = 32
_SCORES = [posts.points_of(tuple(post for post, bit in _BITS.items() if mark & bit)) for mark in range(64)]
_SCORE_TABLE = np.array(_SCORES, np.int8)
_NOBLE_AS_CARDS = 2


class Posts(Classic):
    name: ClassVar = "posts"

    __slots__ = ()

    def _has(self, post: int) -> int:
        return self.board[self.seat + MARK] & _BITS[post]

    def _offer(self, detail: int) -> None:
        if any(self.board[BANK + gem] and gem + 1 != detail for gem in GEMS):
            self.board[STEP] = EXTRA
            self.board[DETAIL] = detail

    def take(self, action: int) -> None:
        super().take(action)
        if action >= at.PAIR and self._has(posts.AFTER_A_PAIR):
            self._offer(action - at.PAIR + 1)

    def buy(self, row: int) -> None:
        super().buy(row)
        if self._has(posts.AFTER_BUYING):
            self._offer(0)

    def pay(self, gem: int, due: int) -> None:
        if self._has(posts.DOUBLE_GOLD) and (lacking := due - self.board[self.seat + gem]) > 0:
            gold = (lacking + 1) // 2
            self.give(GOLD, -gold)
            due = max(0, due - 2 * gold)
        super().pay(gem, due)

    def decide(self, step: int, action: int) -> None:
        self.give(action - SINGLE, 1)
        self.board[DETAIL] = 0

    def visit(self) -> None:
        board, seat = self.board, self.seat
        points, had = board[seat + POINTS], board[seat + MARK]
        super().visit()
        mark = had | _NOBLE * (board[seat + POINTS] > points)
        bonuses = board[seat + BONUSES : seat + POINTS]
        for post, facts in posts.POSTS.items():
            if all(map(ge, bonuses, facts.needs)) and (mark & _NOBLE or not facts.nobles):
                mark |= _BITS[post]
        board[seat + MARK] = mark
        board[seat + POINTS] += _SCORES[mark] - _SCORES[had]

    @staticmethod
    def read(view: MarketState, board: bytearray) -> None:
        Classic.read(view, board)
        marks = [sum(map(_BITS.__getitem__, seat.tokens)) + _NOBLE * bool(seat.nobles) for seat in view.seats]
        board[SEATS + MARK :: SEAT_SIZE] = marks
        if view.pending == "extra":
            board[STEP] = EXTRA
            board[DETAIL] = 0 if view.just_taken is None else view.just_taken + 1

    @staticmethod
    def lack(seats: Array, gap: Array, missing: Array) -> Array:
        doubles = (seats[GOLD] * ones(seats[MARK] & _BITS[posts.DOUBLE_GOLD] > 0))[..., None]
        return Classic.lack(seats, gap, missing - np.minimum(doubles, total(gap >> 1)))

    @staticmethod
    def extras(facts: Facts) -> Extras:
        """Posts ask for particular gems, so here alone the network is told which gem is which."""
        mark = facts.seats[MARK]
        each_post = EACH_GEM
        unmet = positive(
            NEEDS.T[..., None, None] - facts.seats[BONUSES:POINTS, None]
        )  # [gem, post, seat, board]
        short = total(unmet)
        held = mark >> each_post & 1
        wanted = ones(unmet > 0)
        short[posts.FIVE_POINTS - 1] += _NOBLE_AS_CARDS * ones(mark < _NOBLE)
        near = positive(5 - short) * (1 - held)
        gained = total(wanted * (ones(short == 1) << each_post), 1)  # [gem, seat, board]
        gives = facts.gives[:, None] * facts.reachable
        points = total(gives * (_SCORE_TABLE[mark | gained] - _SCORE_TABLE[mark])[..., None])
        finishes = flag(facts.gain + points >= facts.to_go[..., None]) * facts.reachable
        return Extras(
            cards_by_seat=(total(gives * flag(gained > 0)[..., None]), 2 * points, finishes),
            gems=list(flag(EACH_GEM[:, 0] == EACH_GEM).repeat(len(facts.rows), 2)),
            gems_by_seat=((wanted * near).max(1),),
            table=(6 * facts.rows[:, STEP],),
            table_by_seat=(*3 * held, *near, flag(mark >= _NOBLE)),
        )

    @staticmethod
    def restrict(facts: Facts, legal: Array) -> None:
        rows = facts.rows
        asked = facts.rows[:, STEP] > 0
        gems = (rows[:, BANK : BANK + GOLD] > 0) & (rows[:, DETAIL, None] != EACH_GEM.ravel() + 1)
        legal[asked] = False
        legal[asked, SINGLE : at.PAIR] = gems[asked]
