"""One interface to the rules of every game. States are immutable."""

from dataclasses import replace
from typing import Any, TypeVar

from game.engine.battle.rules import BATTLE
from game.engine.box import hidden, tier_of
from game.engine.events import Event, Reserved, Revealed
from game.engine.little.rules import LITTLE
from game.engine.market.rules import CLASSIC, GUILD
from game.engine.moves import Move
from game.engine.setup import Rules, Setup, State
from game.engine.trail.rules import TRAIL
from game.errors import IllegalMove, RecordError, quoted
from game.i18n import _

S = TypeVar("S", bound=State)

GAMES = {rules.name: rules for rules in (BATTLE, TRAIL, LITTLE, CLASSIC, GUILD)}
# Games that share a type of state share the functions on it too.
_BY_STATE = {rules.state: rules for rules in GAMES.values()}


def rules_of(mode: str) -> Rules:
    if mode not in GAMES:
        message = _("the mode {mode} is not one of: {known}")
        raise RecordError(message.format(mode=quoted(mode), known=", ".join(GAMES)))
    return GAMES[mode]


def opening(setup: Setup) -> tuple[State, list[Event]]:
    """The first position that needs a decision, and what led to it from the table as it was laid."""
    laid = setup.rules.lay(setup)
    return setup.rules.open(laid) if setup.rules.open else (laid, [])


def start(setup: Setup) -> State:
    return opening(setup)[0]


def legal_moves(state: State) -> list[Move]:
    """Every move of the turn once, in a fixed order. The usual payment is listed as a plain `Buy(card)`."""
    return _BY_STATE[type(state)].legal_moves(state)


def refusal(state: State, move: Move) -> IllegalMove | None:
    """Why the move is not legal, or None if it is."""
    try:
        _BY_STATE[type(state)].check(state, move)
    except IllegalMove as error:
        return error.with_traceback(None)  # Its frames would keep all that the caller holds.
    return None


def apply(state: S, move: Move) -> tuple[S, list[Event]]:
    """The next position that needs a decision, and all that led to it. Raises IllegalMove."""
    return _BY_STATE[type(state)].apply(state, move)


def view(state: S, seat: int | None) -> S:
    """The position as a seat sees it, or as an onlooker does for None. See `hidden`."""
    seen: S = _BY_STATE[type(state)].view(state, seat)
    return seen


def summary(state: State) -> dict[str, Any]:
    """The position as `replay --json` prints it."""
    return {"over": state.over, "winners": list(state.winners)} | _BY_STATE[type(state)].summary(state)


def view_event(event: Event, seat: int | None) -> Event:
    """The event as a seat sees it, or as an onlooker does for None."""
    if isinstance(event, Reserved | Revealed) and event.slot is None and event.seat != seat:
        return replace(event, card=hidden(tier_of(event.card)))
    return event
