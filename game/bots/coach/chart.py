"""The margin over a game, with each change split into a player's choice and the luck of the cards."""

from collections.abc import Sequence
from dataclasses import replace
from operator import sub
from random import Random
from typing import NamedTuple

from game.bots.brain import margins
from game.bots.coach.choices import Weighing
from game.bots.coach.findings import ChartPoint, Decision
from game.engine.box import CARDS, TIERS, is_hidden, tier_of
from game.engine.deals import shuffled
from game.engine.market import legality, position, turns
from game.engine.market.position import MarketState
from game.engine.moves import Move, OutOfTurn

_REDEALS = 10
_TRUST = 0.25
MOST_DRIFT = 0.5
"""The most that the line moves in one step for any reason but a choice or a card."""


class Luck(NamedTuple):
    """How much better than the average card those `turned_up` were, for each player."""

    turned_up: tuple[int, ...]
    margins: tuple[float, ...]


def luck_of(
    states: Sequence[MarketState], moves: Sequence[Move], decisions: Sequence[Decision], visits: int
) -> dict[int, Luck]:
    """By index, for the moves that turned up a card: what came of it, against other deals of the unseen."""
    drawn = {}
    sequels = []
    for decision in decisions:
        before, after = states[decision.index], _sequel(states, moves, decision.index)
        if after is not None and (cards := _seen(after) - _seen(before)):
            rng = Random(decision.index)
            move = moves[decision.index]
            redealt = [_settled(turns.apply(_dealt(before, rng), move)[0]) for _ in range(_REDEALS)]
            drawn[decision.index] = tuple(sorted(cards))
            sequels.append([after, *redealt])
    found = margins.foresee([states[index] for index in drawn], sequels, visits)
    return {
        index: Luck(cards, tuple(map(sub, real.margins, margins.mean(others).margins)))
        for (index, cards), (real, *others) in zip(drawn.items(), found, strict=True)
    }


def draw_up(
    choices: Sequence[Weighing], lucks: dict[int, Luck], end: MarketState, moves: int, exact: set[int]
) -> tuple[ChartPoint, ...]:
    """Works back from the result, taking away each step's choice and luck.

    What those leave unexplained is the brain's own error. So the line leans only a little towards its
    judgement of each position, and at the `exact` indexes not at all.
    """
    nothing = (0.0,) * end.players
    played_out = end.over and end.resigned is None
    later = margins.final_margins(end) if played_out or not choices else choices[-1].after.margins
    points = [
        ChartPoint(moves, end.round, later if choices or played_out else nothing, None, nothing, nothing)
    ]
    for choice in reversed(choices):
        index = choice.decision.index
        view = choice.decision.view
        judged = choice.before.margins
        chosen = tuple(map(sub, choice.after.margins, judged))
        cards, luck = lucks.get(index, ((), nothing))
        explained = [
            margin - by_choice - by_luck
            for margin, by_choice, by_luck in zip(later, chosen, luck, strict=True)
        ]
        later = tuple(explained if index in exact else map(_leaning, explained, judged))
        points.append(ChartPoint(index, view.round, later, view.turn, chosen, luck, cards))
    return tuple(reversed(points))


def _leaning(margin: float, towards: float) -> float:
    return margin + max(-MOST_DRIFT, min(MOST_DRIFT, _TRUST * (towards - margin)))


def _sequel(states: Sequence[MarketState], moves: Sequence[Move], index: int) -> MarketState | None:
    """The position once the move's cards are named. There is none if a correction or the end comes first."""
    for later in range(index + 1, len(states)):
        if states[later].pending not in ("reveal", "noble", "city"):
            return states[later]
        if later < len(moves) and isinstance(moves[later], OutOfTurn):
            break
    return None


def _seen(state: MarketState) -> set[int]:
    held = (card for seat in state.seats for card in (*seat.cards, *seat.reserved))
    return {card for card in (*state.slots, *state.burned, *held) if card in CARDS}


def _dealt(state: MarketState, rng: Random) -> MarketState:
    """With the unseen cards in a new order. With a real box, that names those which still wait for a name."""
    decks = [list(shuffled(rng, position.unseen_cards(state, tier))) for tier in TIERS]

    def named(card: int) -> int:
        return decks[tier_of(card) - 1].pop() if is_hidden(card) else card

    slots = tuple(card and named(card) for card in state.slots)
    seats = tuple(seat._replace(reserved=tuple(map(named, seat.reserved)), blind=()) for seat in state.seats)
    options = replace(state.options, cardboard=False) if state.options.cardboard else state.options
    return state._replace(options=options, slots=slots, seats=seats, decks=tuple(map(tuple, decks)))


def _settled(state: MarketState) -> MarketState:
    while state.pending in ("noble", "city"):
        state = turns.apply(state, legality.legal_moves(state)[0])[0]
    return state
