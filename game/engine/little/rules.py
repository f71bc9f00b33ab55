"""Little Market's moves, turns and endings. Prices, payments and the Guild's choice are the market's."""

from functools import lru_cache
from itertools import combinations
from operator import gt
from typing import Any, cast

from game.engine.box import CARDS, GOLD, Chips, by_colour, count_chips, each_chip
from game.engine.events import Event, GameOver, GuildLooked, GuildTookEach, LastRound
from game.engine.little import steps
from game.engine.little.steps import STEPS, LittleState, step_of
from game.engine.market import guild, legality, position, turns
from game.engine.market.position import MarketState, Seat
from game.engine.moves import Buy, Move, Pass, Take
from game.engine.options import Options
from game.engine.setup import Rules
from game.errors import IllegalMove, game_is_over
from game.i18n import _

HANDFUL = 3


@lru_cache(maxsize=1024)
def _any_three(bank: Chips) -> tuple[Take, ...]:
    chips = each_chip(bank)
    handfuls = dict.fromkeys(combinations(chips, min(HANDFUL, len(chips)))) if chips else {}
    return tuple(Take(count_chips(handful)) for handful in handfuls)


def _takes(state: MarketState) -> tuple[Take, ...]:
    if not step_of(state).any_three:
        return legality.legal_takes(state.bank)
    return _any_three(tuple(min(HANDFUL, left) for left in state.bank))


def legal_moves(state: MarketState) -> list[Move]:
    if state.over:
        return []
    seat = state.seats[state.turn]
    buys = [Buy(card) for card in state.slots if card in CARDS and position.can_afford(seat, card)]
    return [*_takes(state), *buys] or [Pass()]


def check(state: MarketState, move: Move) -> None:
    """Raise IllegalMove, naming the rule, unless the move is legal."""
    if state.over:
        raise game_is_over()
    match move:
        case Take(chips) if any(chips[GOLD:]):
            raise IllegalMove("take-gold", _("Little Market has no gold."))
        case Take(chips) if step_of(state).any_three:
            if any(map(gt, chips, state.bank)):
                raise IllegalMove("take-empty", _("The bank does not hold these chips."))
            if move not in _takes(state):
                raise IllegalMove("take-three", _("Take any three chips, or all that are left if fewer."))
        case Buy(card) if card not in state.slots:
            raise IllegalMove("buy-absent", _("Only a face-up card can be bought."))
        case Take() | Buy():
            legality.check(state, move)
        case Pass():
            if move not in legal_moves(state):
                raise IllegalMove("pass", _("You may pass only when no other move is legal."))
        case _:
            raise IllegalMove("other-game", _("In Little Market, a turn is to take chips or to buy a card."))


def apply(state: MarketState, move: Move) -> tuple[MarketState, list[Event]]:
    check(state, move)
    events: list[Event] = []
    before = state
    last = state.turn == state.players - 1
    state = _counted(turns.perform(state, move, events), acted=move != Pass())
    if not state.has_guild and not last and turns.target_reached(state) and not turns.target_reached(before):
        events.append(LastRound(state.turn))
    ending = _ending(state)
    if ending is None and state.has_guild and last:
        state = _guild_turn(state, events)
        ending = _ending(state)
    if ending is not None:
        return state._replace(pending="over", winners=ending.winners), [*events, ending]
    return state._replace(turn=0 if last else state.turn + 1, round=state.round + last), events


def _counted(state: MarketState, acted: bool) -> MarketState:
    """After a turn: leave each seat only the points and bonuses that this step counts."""
    step = step_of(state)
    seats = tuple(
        seat._replace(
            points=seat.points if step.points else len(seat.cards),
            bonuses=seat.bonuses if step.bonuses else Seat().bonuses,
        )
        for seat in state.seats
    )
    return state._replace(seats=seats, idle=0 if acted else state.idle + 1)


def _guild_turn(state: MarketState, events: list[Event]) -> MarketState:
    index = state.players
    plan = guild.plan(state)
    events.append(GuildLooked(index, plan.too_dear, plan.slot))
    if plan.slot is None:
        empty = tuple(gem for gem, left in enumerate(state.bank[:GOLD]) if not left)
        events.append(GuildTookEach(index, plan.chips, empty))
        return _counted(position.take_chips(state, index, plan.chips), acted=any(plan.chips))
    card = cast("int", state.slots[plan.slot])
    payment = position.usual_payment(state.seats[index], card)
    return _counted(position.buy(state, index, card, payment, events), acted=True)


def _ending(state: MarketState) -> GameOver | None:
    all_passed = state.idle >= len(state.seats)
    if state.has_guild:
        if state.houses_points >= state.options.target:
            return GameOver(tuple(range(state.players)), "target")
        if state.seats[-1].points >= step_of(state).goal:
            return GameOver((state.players,), "target")
        return GameOver((state.players,), "stalemate", all_passed) if all_passed else None
    if not all_passed and not (state.turn == state.players - 1 and turns.target_reached(state)):
        return None
    winners = tuple(seat for seat, score in enumerate(state.scores) if score == max(state.scores))
    return GameOver(winners, "shared" if len(winners) > 1 else "most-points", all_passed)


def _summary(state: MarketState) -> dict[str, Any]:
    seats = [
        {"points": seat.points, "chips": by_colour(seat.chips[:GOLD]), "cards": list(seat.cards)}
        for seat in state.seats
    ]
    return {"bank": by_colour(state.bank[:GOLD]), "slots": list(state.slots), "seats": seats}


def _goal(options: Options) -> int:
    return STEPS[options.step].goal


def _together(options: Options) -> bool:
    return options.together


LITTLE = Rules(
    "little",
    LittleState,
    players=range(1, 4),
    options=("target", "step", "together"),
    lay=steps.lay,
    legal_moves=legal_moves,
    check=check,
    apply=apply,
    view=position.view,
    summary=_summary,
    target=_goal,
    guild=_together,
    check_setup=steps.check_setup,
    format=2,
)
