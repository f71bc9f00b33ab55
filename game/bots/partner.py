"""A bot as a partner: it leaves alone the cards that people have marked, and says which it is saving for."""

from collections.abc import Collection
from typing import NamedTuple

from game.bots import easy, normal
from game.bots.contracts import steering
from game.bots.plans import cards_in_reach, finishes
from game.bots.play import choose_move
from game.engine import rules
from game.engine.market import legality, turns
from game.engine.market.forecast import forecast
from game.engine.market.position import MarketState
from game.engine.moves import Buy, Move, Pass
from game.voyage.logbook import Logbook

_QUICK_AIMS = {"random": lambda _view: None, "easy": easy.aim, "normal": normal.aim}
_AIMING_VISITS = 300


class Intent(NamedTuple):
    move: Move
    saving_for: int | None = None


def intend(
    level: str, view: MarketState, seed: int, claimed: Collection[int] = (), log: Logbook | None = None
) -> Intent:
    if not view.has_guild or view.players == 1:
        return Intent(choose_move(level, view, seed, log=log))
    spared = leaving(view, claimed, log)
    move = choose_move(level, spared, seed, log=log)
    steer = steering(view, log)
    after = _without(turns.perform(view, move, []), {*claimed, *(steer.shunned if steer else ())})
    if level in _QUICK_AIMS:
        return Intent(move, _QUICK_AIMS[level](after))
    return Intent(move, _next_purchase(spared, move, seed, cards_in_reach(after)) or normal.aim(after))


def leaving(view: MarketState, claimed: Collection[int], log: Logbook | None = None) -> MarketState:
    """The view without the claimed cards, unless the game or a port is at stake, or no move is left."""
    without = _without(view, claimed)
    needed = not claimed or legality.legal_moves(without) == [Pass()] or at_stake(view, claimed)
    needed = needed or (steering(without, log) is None and steering(view, log) is not None)
    return view if needed else without


def at_stake(view: MarketState, claimed: Collection[int]) -> bool:
    """Whether a claimed card wins the game now, or the Guild is about to win it."""
    winning = (Buy(card) for card in claimed if finishes(view, Buy(card)))
    return any(rules.refusal(view, buy) is None for buy in winning) or forecast(view).wins


def _without(view: MarketState, cards: Collection[int]) -> MarketState:
    gone = tuple(card for card in cards if card in view.slots)
    slots = tuple(None if card in gone else card for card in view.slots)
    return view._replace(slots=slots, burned=view.burned + gone)


def _next_purchase(view: MarketState, move: Move, seed: int, cards: Collection[int]) -> int | None:
    """The first of these cards that the search expects the mover to buy."""
    from game.bots.brain.analysis import expected_after  # Only now, as it loads NumPy.

    if view.pending == "noble":
        return None
    expected = expected_after(view, move, _AIMING_VISITS, seed)
    state = expected.start
    for later in expected.moves:
        if state.turn == view.turn and isinstance(later, Buy) and later.card in cards:
            return later.card
        state = turns.apply(state, later)[0]
    return None
