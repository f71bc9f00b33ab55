"""Which ideas a winning line shows, the rarest first."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.engine import IllegalMove, apply
from game.engine import events as ev
from game.engine.box import GEMS, GOLD
from game.engine.market import guild
from game.engine.market.position import PAIR_NEEDS, MarketState, with_seat
from game.engine.moves import Buy, Move, Reserve, Take
from game.solo.solver import Line, houses_won

_LOW_BANK = 9


class _Step(NamedTuple):
    number: int
    before: MarketState
    move: Move
    events: list[ev.Event]
    after: MarketState


def might_show(idea: str, state: MarketState) -> bool:
    """A quick look, which spares most searches."""
    if idea == "starve":
        after_one = guild.play_turn(state, [])
        takes_then_wins = (
            guild.plan(state).slot is None and guild.play_turn(after_one, []).scores[-1] >= guild.TARGET
        )
        return takes_then_wins and state.turn == state.players - 1
    if idea == "partner":
        return state.players > 1 and sum(state.bank[:GOLD]) <= _LOW_BANK
    return state.players > 1 and (idea != "card" or guild.plan(state).slot is not None)


def ideas_of(state: MarketState, line: Line) -> list[str]:
    steps = list(_steps(state, line))
    shown = {
        "starve": _starves(steps, line),
        "partner": _leaves_chips(steps),
        "card": _takes_its_card(steps),
        "noble": any(
            isinstance(event, ev.NobleVisited) and event.seat < state.players
            for step in steps
            for event in step.events
        ),
    }
    return [idea for idea, is_shown in shown.items() if is_shown]


def _steps(state: MarketState, line: Line) -> Iterator[_Step]:
    for index, move in enumerate(line):
        after, events = apply(state, move)
        yield _Step(index, state, move, events, after)
        state = after


def _wins(state: MarketState, line: Line) -> bool:
    try:
        return houses_won(list(_steps(state, line))[-1].after)
    except IllegalMove:
        return False


def _starves(steps: list[_Step], line: Line) -> bool:
    """The Houses' moves leave the Guild fewer chips than it stood to get, and with those the line fails."""
    start = steps[0].before
    due = guild.plan(start)
    step = next((s for s in steps if any(isinstance(e, ev.GuildLooked) for e in s.events)), None)
    if step is None or due.slot is not None or step.after.seats[-1].cards != start.seats[-1].cards:
        return False
    had = start.seats[-1].chips
    has = step.after.seats[-1].chips
    fed = tuple(map(sum, zip(had, due.chips, strict=True)))
    gets_less = sum(has) < sum(fed) or has[GOLD] < fed[GOLD]
    well_fed = with_seat(step.after, start.players, step.after.seats[-1]._replace(chips=fed))
    return gets_less and not _wins(well_fed, line[step.number + 1 :])


def _leaves_chips(steps: list[_Step]) -> bool:
    """A House leaves or pays in a gem of which its partner then takes the last that it may, and spends it."""
    actions = [step for step in steps if step.before.pending == "act"]
    for mine, theirs in pairwise(actions):
        partner = theirs.before.turn
        if partner == mine.before.turn or not isinstance(theirs.move, Take):
            continue
        later = (event for step in steps[theirs.number :] for event in step.events)
        paid = [event.paid for event in later if isinstance(event, ev.Bought) and event.seat == partner]
        for gem in GEMS:
            taken = theirs.move.chips[gem]
            bank = theirs.before.bank[gem]
            scarce = taken and bank == (1 if taken == 1 else PAIR_NEEDS)
            spared = isinstance(mine.move, Take) and not mine.move.chips[gem]
            needed = sum(chips[gem] for chips in paid) > theirs.before.seats[partner].chips[gem]
            if scarce and needed and (spared or mine.before.bank[gem] < bank):
                return True
    return False


def _takes_its_card(steps: list[_Step]) -> bool:
    """Before the Guild's next turn, a House takes the card that it would buy."""
    for step in steps[:-1]:
        slot = guild.plan(step.before).slot
        moves_next = step.before.turn == step.before.players - 1
        if slot is not None and moves_next and isinstance(step.move, Buy | Reserve):
            return step.move.card == step.before.slots[slot]
        if moves_next:
            break
    return False
