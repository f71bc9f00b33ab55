"""What each step of Little Market plays with, and its table as it is laid."""

from dataclasses import replace
from typing import NamedTuple

from game.engine.market.position import MarketState, Seat
from game.engine.setup import Setup
from game.errors import RecordError
from game.i18n import _

ROW = 4
PLAYERS_TOGETHER = range(1, 3)
PLAYERS_AGAINST = range(2, 4)
_BANK = (7, 7, 7, 7, 7, 0)


class Step(NamedTuple):
    """`tiers` are the face-up rows. Without `points`, each card scores one."""

    tiers: tuple[int, ...]
    any_three: bool
    bonuses: bool
    points: bool
    goal: int


STEPS = {
    1: Step((1,), any_three=True, bonuses=False, points=False, goal=3),
    2: Step((1,), any_three=True, bonuses=True, points=False, goal=6),
    3: Step((2, 1), any_three=False, bonuses=True, points=True, goal=6),
}


class LittleState(MarketState):
    """The market's position with fewer slots. A seat's `points` and `bonuses` are what its step counts."""

    __slots__ = ()


def step_of(state: MarketState) -> Step:
    return STEPS[state.options.step]


def check_setup(setup: Setup) -> None:
    allowed = PLAYERS_TOGETHER if setup.has_guild else PLAYERS_AGAINST
    if setup.players not in allowed:
        message = (
            _("a little game played together has {least} or {most} players, not {count}")
            if setup.has_guild
            else _("a little game without the option together has {least} or {most} players, not {count}")
        )
        raise RecordError(message.format(least=allowed[0], most=allowed[-1], count=setup.players))


def lay(setup: Setup) -> LittleState:
    tiers = STEPS[setup.options.step].tiers
    return LittleState(
        has_guild=setup.has_guild,
        options=replace(setup.options, no_gold="gems"),  # So that the Guild never waits for gold.
        bank=_BANK,
        decks=tuple(deck[ROW:] if tier in tiers else deck for tier, deck in enumerate(setup.decks, 1)),
        slots=tuple(card for tier in tiers for card in setup.decks[tier - 1][:ROW]),
        nobles=(),
        seats=(Seat(),) * (setup.players + setup.has_guild),
    )
