"""Classic as a row of bytes, for a search that makes thousands of moves. The other games fill its hooks.

tests/bots/test_forms.py holds it equal to the engine. It differs in three ways: chips over the limit go
back one at a time, gold pays only for what is missing, and of several nobles or cities the leftmost comes.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import ClassVar

from game.bots.brain.facts import Array, Extras, Facts, positive
from game.engine.box import CARDS, GEMS, GOLD, NOBLES
from game.engine.market.position import MarketState

# Where things stand in the row, and then in each seat's part of it. An id of 0 is no card, or no noble.
OVER, TURN, TARGET, IDLE, BANK, SLOTS, TILES, LEFT, GAME, LIMIT = 0, 1, 2, 3, 4, 10, 22, 27, 30, 31
STEP, DETAIL, HOLE = 32, 33, 34  # A module's decision that is due; what it is about; 1 + the slot to refill.
ROUNDS = 35  # Against the Guild, those played since the view.
OWN, SEATS = 36, 48  # OWN and MARK are each game's to use.
BONUSES, POINTS, HAND, MARK, SEAT_SIZE = 6, 11, 12, 15, 16

# The first action of each kind. Buying counts the 12 slots and then the mover's hand.
RETURN, PASS, BLIND, BUY, RESERVE, ACTIONS = 30, 36, 37, 40, 55, 67
TAKEN = (*(gems for count in (3, 2, 1) for gems in combinations(GEMS, count)), *((g, g) for g in GEMS))
SINGLE, PAIR = 20, 25

COSTS = {card.id: tuple((gem, n) for gem, n in enumerate(card.cost) if n) for card in CARDS.values()}
_NEEDS = {noble.id: tuple((gem, n) for gem, n in enumerate(noble.needs) if n) for noble in NOBLES.values()}
_FEWEST_FOR_NOBLE = min(sum(noble.needs) for noble in NOBLES.values())
_FARTHEST_GOAL = 21  # The network has never been further from the target, so it aims at one this near.

Decks = tuple[bytes, ...]
Ending = tuple[list[float], list[int]]


class Classic:
    """One action, made on a copy of the board. `pick` says which card of a deck turns up."""

    name: ClassVar = "classic"
    options: ClassVar[tuple[str, ...]] = ("target",)
    has_guild: ClassVar = False
    per_point: ClassVar = 0.002
    """A point of lead, in wins. It keeps play sensible once the result is clear."""

    __slots__ = ("board", "decks", "pick", "seat")

    def __init__(self, before: bytearray, decks: Decks, action: int, pick: int) -> None:
        board = self.board = before[:]
        self.decks = decks
        self.pick = pick
        self.seat = SEATS + SEAT_SIZE * board[TURN]
        step = board[STEP]
        board[STEP] = 0
        board[IDLE] = board[IDLE] + 1 if action == PASS and not step else 0
        if step:
            self.decide(step, action)
        elif action < RETURN:
            self.take(action)
        elif action < PASS:
            self.give(action - RETURN, -1)
        elif BUY <= action < RESERVE:
            self.buy(action - BUY)
        elif action != PASS:
            self.reserve(action)
        if not board[STEP]:
            self.refill()
            if not RETURN <= action <= PASS:
                self.after_refill()
        if not board[STEP] and sum(board[self.seat : self.seat + BONUSES]) <= board[LIMIT]:
            self.visit()
            self.end_turn()

    def give(self, colour: int, count: int) -> None:
        self.board[self.seat + colour] += count
        self.board[BANK + colour] -= count

    def take(self, action: int) -> None:
        for gem in TAKEN[action]:
            self.give(gem, 1)

    def draw(self, tier: int) -> int:
        decks = self.decks
        deck = self.decks[tier]
        if not deck:
            return 0
        pick = self.pick % len(deck)
        self.decks = (*decks[:tier], deck[:pick] + deck[pick + 1 :], *decks[tier + 1 :])
        self.board[LEFT + tier] -= 1
        return deck[pick]

    def lift(self, slot: int) -> int:
        card = self.board[SLOTS + slot]
        self.board[SLOTS + slot] = 0
        self.board[HOLE] = slot + 1
        return card

    def refill(self) -> None:
        if hole := self.board[HOLE]:
            self.board[SLOTS + hole - 1] = self.draw(2 - (hole - 1) // 4)
            self.board[HOLE] = 0

    def reserve(self, action: int) -> None:
        card = self.lift(action - RESERVE) if action >= RESERVE else self.draw(action - BLIND)
        self.board[self.board.index(0, self.seat + HAND)] = card
        if self.board[BANK + GOLD]:
            self.give(GOLD, 1)

    def buy(self, row: int) -> None:
        board, seat = self.board, self.seat
        if row < 12:
            card = self.lift(row)
        else:
            card = board.pop(seat + HAND + row - 12)
            board.insert(seat + HAND + 2, 0)
        for gem, cost in COSTS[card]:
            if (due := cost - board[seat + BONUSES + gem]) > 0:
                self.pay(gem, due)
        board[seat + BONUSES + CARDS[card].bonus] += 1
        board[seat + POINTS] += CARDS[card].points

    def pay(self, gem: int, due: int) -> None:
        if (lacking := due - self.board[self.seat + gem]) > 0:
            self.give(GOLD, -lacking)
            due -= lacking
        self.give(gem, -due)

    def decide(self, step: int, action: int) -> None:
        """A module's own decision."""
        raise NotImplementedError

    def after_refill(self) -> None:
        """Where a module may ask for one more decision."""

    def visit(self) -> None:
        board, seat = self.board, self.seat
        bonuses = board[seat + BONUSES : seat + POINTS]
        if sum(bonuses) >= _FEWEST_FOR_NOBLE:
            for place in range(TILES, LEFT):
                if noble := board[place]:
                    for gem, need in _NEEDS[noble]:
                        if bonuses[gem] < need:
                            break
                    else:
                        board[place] = 0
                        board[seat + POINTS] += NOBLES[noble].points
                        return

    def end_turn(self) -> None:
        board = self.board
        if self.seat + SEAT_SIZE < len(board):
            board[TURN] += 1
        else:
            board[TURN] = 0
            board[OVER] = self.goal_reached()
        if SEATS + board[IDLE] * SEAT_SIZE >= len(board):
            board[OVER] = 1

    def goal_reached(self) -> bool:
        return max(self.board[SEATS + POINTS :: SEAT_SIZE]) >= self.board[TARGET]

    @staticmethod
    def result(board: bytearray) -> Ending:
        return ranked(board, board[SEATS + POINTS :: SEAT_SIZE], board[SEATS + POINTS :: SEAT_SIZE])

    @staticmethod
    def read(view: MarketState, board: bytearray) -> None:
        """Writes the target, the points, and what is the game's own."""
        # Only the distance to the target counts, so points are told from the last seat's and fit a byte.
        floor = min(max(min(view.scores), max(view.scores) - 100), view.options.target - 1)
        points = [max(0, scored - floor) for scored in view.scores]
        board[TARGET] = min(view.options.target - floor, max(points) + _FARTHEST_GOAL)
        board[SEATS + POINTS :: SEAT_SIZE] = points

    # What follows is asked of a batch of boards, for the network.

    @staticmethod
    def to_go(rows: Array, seats: Array) -> Array:
        """[seat, board]"""
        points: Array = rows[:, TARGET] - seats[POINTS]
        return points

    @staticmethod
    def lack(seats: Array, gap: Array, missing: Array) -> Array:
        """The chips that each seat lacks for each card, after its gold."""
        return positive(missing - seats[GOLD][..., None])

    @staticmethod
    def barred(rows: Array, seats: Array, order: Array, faces: Array) -> Array | None:
        """The cards that each seat may not buy, whatever it holds: [seat, board, card]."""
        return None

    @staticmethod
    def extras(facts: Facts) -> Extras:
        return Extras()

    @staticmethod
    def restrict(facts: Facts, legal: Array) -> None:
        """Turns Classic's legal actions into this game's."""


def ranked(board: bytearray, ranks: Sequence[int], scores: Sequence[int]) -> Ending:
    """For each seat, its share of the win by rank and then fewest cards, and its lead in score."""
    cards = (sum(board[seat + BONUSES : seat + POINTS]) for seat in range(SEATS, len(board), SEAT_SIZE))
    places = [(rank, -count) for rank, count in zip(ranks, cards, strict=True)]
    best = max(places)
    (*_rest, second, first) = sorted(scores)
    shares = [(place == best) / places.count(best) for place in places]
    return shares, [score - (second if score == first else first) for score in scores]
