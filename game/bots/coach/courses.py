"""A move played on with the cards in sight alone. What turns up stays hidden, so no guess decides."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from game.bots.brain import margins
from game.bots.coach.choices import actions
from game.bots.coach.unfolding import MOST_TURNS
from game.bots.play import choose_move
from game.engine import rules
from game.engine.box import is_hidden
from game.engine.market import legality, position, turns
from game.engine.market.position import MarketState, chips_short
from game.engine.moves import Buy, Move, Reserve

_VISITS = 6
_WITHIN_REACH = 5  # Chips short.


def start_of(view: MarketState) -> MarketState:
    """With a real box too, a course needs nobody to name its cards."""
    return view._replace(options=replace(view.options, cardboard=False))


def play_on(beginnings: Sequence[tuple[MarketState, Move]]) -> list[tuple[Move, ...]]:
    """For each start and first move, the moves of all seats. Each seat plays well, from what it can see.

    A course that begins with a reserve shows what the reserve is for: its mover saves for that card.
    """
    courses = [[move] for _start, move in beginnings]
    going = {number: turns.apply(*beginning)[0] for number, beginning in enumerate(beginnings)}
    turns_begun = Counter(going.keys())
    while True:
        for number, state in list(going.items()):
            turns_begun[number] += state.pending == "act" and state.turn == beginnings[number][0].turn
            if state.over or turns_begun[number] > MOST_TURNS:
                del going[number]
        if not going:
            return list(map(tuple, courses))
        among = [_open_to(state, beginnings[number][1]) for number, state in going.items()]
        for number, move in zip(going, _next_moves(list(going.values()), among), strict=True):
            courses[number].append(move)
            going[number] = turns.apply(going[number], move)[0]


def _open_to(state: MarketState, first: Move) -> list[Move]:
    moves = actions(state)
    seat = state.seats[state.turn]
    if not isinstance(first, Reserve) or first.card not in seat.reserved or state.pending != "act":
        return moves
    if Buy(first.card) in moves:
        return [Buy(first.card)]
    short = chips_short(seat, first.card)
    if short > _WITHIN_REACH:
        return moves
    after = {move: turns.perform(state, move, []).seats[state.turn] for move in moves}
    return [move for move in moves if chips_short(after[move], first.card) < short] or moves


def _next_moves(states: Sequence[MarketState], among: Sequence[list[Move]]) -> list[Move]:
    acting = [place for place, state in enumerate(states) if state.pending == "act"]
    views = [_in_sight(states[place]) for place in acting]
    favourites = iter(margins.favourites(views, [among[place] for place in acting], _VISITS))
    wishes = [next(favourites) if state.pending == "act" else _answer(state) for state in states]
    return [
        wish[0] if wish and rules.refusal(state, wish[0]) is None else legality.legal_moves(state)[0]
        for state, wish in zip(states, wishes, strict=True)
    ]


def _answer(state: MarketState) -> list[Move]:
    """To a return, a choice of nobles, or a module's question."""
    return [choose_move("expert", _in_sight(state)._replace(round=1), 0)]  # Never the hurried move.


def _in_sight(state: MarketState) -> MarketState:
    """The view of the seat on turn, with the hidden slots empty, so that it saves for no guess."""
    slots = tuple(None if card is None or is_hidden(card) else card for card in state.slots)
    return position.view(state, state.turn)._replace(slots=slots)
