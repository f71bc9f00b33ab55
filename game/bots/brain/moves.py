"""Between the board's actions and the engine's moves. A return, or moving a tower, takes several actions."""

from collections.abc import Sequence

from game.bots.brain import board as at
from game.bots.brain.board import BLIND, BUY, PASS, RESERVE, RETURN, SINGLE, SLOTS, STEP, TAKEN, TURN
from game.bots.brain.strongholds import WITHDRAW
from game.engine.box import count_chips, each_chip
from game.engine.market.modules.strongholds import STRONGHOLDS
from game.engine.moves import Buy, Done, Extra, Fortify, Move, Pass, Raze, Reserve, ReserveTop, Return, Take


def _cards(board: bytearray) -> bytearray:
    hand = at.SEATS + at.SEAT_SIZE * board[TURN] + at.HAND
    return board[SLOTS : at.TILES] + board[hand : hand + 3]


def unfinished(action: int, after: bytearray) -> bool:
    """Whether the engine's move takes in the next action too."""
    seat = at.SEATS + at.SEAT_SIZE * after[TURN]
    over_limit = sum(after[seat : seat + at.BONUSES]) > after[at.LIMIT]
    return after[STEP] == WITHDRAW or (RETURN <= action < PASS and over_limit)


def as_move(board: bytearray, actions: Sequence[int]) -> Move:
    action = actions[0]
    asked = board[STEP]
    if action < RETURN:
        return Extra(action - SINGLE) if asked else Take(count_chips(TAKEN[action]))
    if action < PASS:
        return Return(count_chips(each - RETURN for each in actions))
    if action == PASS:
        return Done() if asked else Pass()
    if action < RESERVE:
        return ReserveTop(action - BLIND + 1) if action < BUY else Buy(_cards(board)[action - BUY])
    cards = [board[SLOTS + each - RESERVE] for each in actions]
    towers = board[at.OWN + action - RESERVE]
    if not asked:
        return Reserve(*cards)
    return Raze(*cards) if towers and towers // 4 != board[TURN] else Fortify(*cards)


def as_actions(board: bytearray, move: Move) -> list[int]:
    """Of a legal move. A purchase is paid for as usual, and a tower comes from the spares if there is one."""
    match move:
        case Take(chips):
            return [TAKEN.index(tuple(each_chip(chips)))]
        case Extra(gem):
            return [SINGLE + gem]
        case Return(chips):
            return [RETURN + colour for colour in each_chip(chips)]
        case Pass() | Done():
            return [PASS]
        case ReserveTop(tier):
            return [BLIND + tier - 1]
        case Buy(card):
            return [BUY + _cards(board).index(card)]
        case Fortify(card, int(source)) if _placed(board) == STRONGHOLDS:
            return [RESERVE + _cards(board).index(each) for each in (card, source)]
        case Reserve(card) | Raze(card) | Fortify(card):
            return [RESERVE + _cards(board).index(card)]
    raise ValueError(f"the search does not weigh the move {move}")


def _placed(board: bytearray) -> int:
    return sum(towers % 4 for towers in board[at.OWN : at.SEATS] if towers // 4 == board[TURN])
