"""The Guild, as hooks of the board. Its seat's mark has a bit for each gem whose first tier it has closed."""

from typing import ClassVar

import numpy as np

from game.bots.brain import board as at
from game.bots.brain.board import BANK, BONUSES, COSTS, MARK, POINTS, SEAT_SIZE, SEATS, SLOTS, Classic, Ending
from game.bots.brain.facts import EACH_GEM, Array, Extras, Facts, constant, flag, ones, positive, total
from game.engine.box import CARDS, GEMS, GOLD
from game.engine.market import guild
from game.engine.market.position import MarketState
from game.engine.market.turns import points_to_go

BY_KIND, FREEZES, PICKS_POINTS, BUYS_TWICE, BURNS = range(at.OWN, at.OWN + 5)
LEAST = at.OWN + 5  # For each gem, the fewest points on a card of the Guild's: what a flip would cost it.
_NO_CARD, _ALL_GEMS = 9, 31
_FARTHEST_FOR_A_HOUSE = 28
USUAL_ROUNDS = 24
_POINTS = bytes([0, *(card.points for card in CARDS.values())])


class Guild(Classic):
    name: ClassVar = "guild"
    # A head start is over before the first decision, and cardboard only leaves the decks unknown.
    options = ("target", "ban", "no_gold", "picks", "buys", "burns", "hand", "head_start", "cardboard")
    has_guild: ClassVar = True
    per_point: ClassVar = 0.01

    __slots__ = ()

    def end_turn(self) -> None:
        board = self.board
        guilds = len(self.board) - SEAT_SIZE
        if _to_go(board) <= 0:
            board[at.OVER] = 1
        elif self.seat + SEAT_SIZE < guilds:
            board[at.TURN] += 1
        else:
            self.seat = guilds
            board[at.TURN] = 0
            self._guilds_turn()
            board[at.ROUNDS] += 1
        if board[guilds + POINTS] >= guild.TARGET or SEATS + board[at.IDLE] * SEAT_SIZE >= len(board):
            board[at.OVER] = 1

    def _guilds_turn(self) -> None:
        board = self.board
        acts = self._buys()
        if not acts:
            acts = self._takes()
            if board[BURNS] and (shown := [slot for slot in range(12) if board[SLOTS + slot]]):
                self.lift(max(shown, key=lambda slot: _POINTS[board[SLOTS + slot]]))
                self.refill()
        elif board[BUYS_TWICE]:
            self._buys()
        self.visit()
        board[at.IDLE] = 0 if acts else board[at.IDLE] + 1

    def _choice(self) -> int | None:
        board = self.board
        seat = self.seat
        best = None
        most = -1
        means = [board[seat + gem] + board[seat + BONUSES + gem] for gem in GEMS]
        for slot, card in enumerate(board[SLOTS : at.TILES]):
            if (
                not card
                or _POINTS[card] <= most
                or (slot > 7 and board[seat + MARK] >> CARDS[card].bonus & 1)
            ):
                continue
            gold = board[seat + GOLD]
            for gem, cost in COSTS[card]:
                if cost > means[gem]:
                    gold -= cost - means[gem]
            if gold >= 0:
                if not board[PICKS_POINTS]:
                    return slot
                best = slot
                most = _POINTS[card]
        return best

    def _buys(self) -> bool:
        board = self.board
        seat = self.seat
        slot = self._choice()
        if slot is None:
            return False
        card = CARDS[board[SLOTS + slot]]
        self.buy(slot)
        self.refill()
        least = board[LEAST + card.bonus] = min(board[LEAST + card.bonus], card.points)
        if board[seat + BONUSES + card.bonus] == guild.FLIP_AT and not board[seat + MARK] >> card.bonus & 1:
            board[seat + POINTS] -= least
            board[seat + MARK] |= 1 << card.bonus if board[BY_KIND] else _ALL_GEMS
        return True

    def _takes(self) -> bool:
        board = self.board
        gold = self.board[BANK + GOLD]
        gems = [gem for gem in GEMS if board[BANK + gem]]
        if all(board[self.seat : self.seat + GOLD]) and (gold or board[FREEZES]):
            gems = []
        else:
            gold = min(gold, len(GEMS) - len(gems))
        for gem in gems:
            self.give(gem, 1)
        self.give(GOLD, gold)
        return bool(gems or gold)

    @staticmethod
    def result(board: bytearray) -> Ending:
        """A loss trails by what the Houses still needed. A win leads by more if it is clear, and quick."""
        houses = (len(board) - SEATS) // SEAT_SIZE - 1
        to_go = _to_go(board)
        clear = (guild.TARGET - board[POINTS - SEAT_SIZE]) // 2
        lead = -to_go if to_go > 0 else clear + USUAL_ROUNDS - board[at.ROUNDS]
        return [float(to_go <= 0)] * houses, [lead] * houses

    @staticmethod
    def read(view: MarketState, board: bytearray) -> None:
        """The Houses' points are told from now."""
        options = view.options
        guilds = view.seats[-1]
        board[at.TARGET] = min(points_to_go(view), _FARTHEST_FOR_A_HOUSE * view.players)
        board[POINTS - SEAT_SIZE] = guilds.points
        board[MARK - SEAT_SIZE] = sum(1 << gem for gem in guild.closed_gems(view))
        board[BY_KIND] = options.ban == "kind"
        board[FREEZES] = options.no_gold == "nothing"
        board[PICKS_POINTS] = options.picks == "points"
        board[BUYS_TWICE] = options.buys > 1
        board[BURNS] = options.burns
        for gem in GEMS:
            owned = (CARDS[card].points for card in guilds.cards if CARDS[card].bonus == gem)
            board[LEAST + gem] = min(owned, default=_NO_CARD)

    @staticmethod
    def to_go(rows: Array, seats: Array) -> Array:
        to_go = np.repeat(np.minimum(_houses_to_go(rows, seats), guild.TARGET)[None], seats.shape[1], 0)
        to_go[1] = guild.TARGET - seats[POINTS, 1]
        return to_go

    @staticmethod
    def barred(rows: Array, seats: Array, order: Array, faces: Array) -> Array:
        barred = np.zeros((len(order), *faces.shape[1:]), bool)
        barred[1] = (seats[MARK, 1, :, None] >> faces[5] & 1) * (faces[7] == 1)
        return barred

    @staticmethod
    def extras(facts: Facts) -> Extras:
        """What the Guild would do now, and after its next chips."""
        rows = facts.rows
        guilds = facts.seats[:, 1]
        houses = len(facts.order) - 1
        points = facts.faces[6]
        reachable = facts.reachable[1]
        affords = facts.affords[1]
        bank = rows[:, BANK : BANK + GOLD].T
        bank_gold = rows[:, BANK + GOLD]
        sweeps = (guilds[:GOLD] > 0).all(0) & ((bank_gold > 0) | (rows[:, FREEZES] > 0))
        gold = guilds[GOLD] + np.where(sweeps, bank_gold, np.minimum(bank_gold, total(ones(bank == 0))))
        gap = positive(facts.gap[:, 1] - ones((bank > 0) & ~sweeps)[..., None])
        lack = positive(total(gap) - gold[:, None]) * reachable
        soon = ones(lack == 0) * reachable

        early = positive(np.arange(12, 12 - points.shape[1], -1, dtype=np.int8))
        liking = 12 * points * rows[:, PICKS_POINTS, None] + early
        now, later = _favourite(liking * affords), _favourite(liking * soon)
        burnt = _favourite((12 * points + early) * ones((facts.faces[7] > 0) & (early > 0)))
        closed = guilds[MARK] >> EACH_GEM[:, 0] & 1
        flips = total(
            facts.gives * (ones(guilds[BONUSES:POINTS] == guild.FLIP_AT - 1) * (1 - closed))[..., None]
        )
        waits = houses - 1 - rows[:, at.TURN]
        share = (_houses_to_go(rows, facts.seats).astype(int) * 2 // houses - 16).astype(np.int8)
        return Extras(
            cards=(
                *(3 * now, 3 * _favourite(liking * (affords - now)), 3 * later, 3 * soon, lack),
                *(early // 2 * reachable, 3 * burnt * rows[:, BURNS, None], 3 * flips * reachable),
            ),
            gems=(3 * closed, flag(guilds[:GOLD] == 0)),
            table=(
                *(3 * rows[:, BY_KIND : BURNS + 1].T),
                *(2 * (10 - rows[:, at.LIMIT]), 2 * waits, flag(waits == 0), share),
                *(constant(facts, 3 * (houses == count)) for count in (1, 3, 4)),
                *(flag(sweeps), 3 * now.max(1), flag(guilds[MARK] > 0)),
                *(2 * total(now * facts.gain[1], 1), 2 * total(later * facts.gain[1], 1)),
            ),
        )


def _to_go(board: bytearray) -> int:
    return board[at.TARGET] - sum(board[SEATS + POINTS : -SEAT_SIZE : SEAT_SIZE])


def _houses_to_go(rows: Array, seats: Array) -> Array:
    to_go: Array = rows[:, at.TARGET] - (total(seats[POINTS]) - seats[POINTS, 1])
    return to_go


def _favourite(liking: Array) -> Array:
    return ones((liking == liking.max(1, keepdims=True)) & (liking > 0))
