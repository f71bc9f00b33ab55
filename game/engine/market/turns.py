"""The course of a turn in Classic and Guilds vs Houses: the action, the limit, the noble, the end."""

from game.engine.box import CARDS, GOLD, NOBLES, replaced
from game.engine.events import (
    Corrected,
    Ending,
    Event,
    GameOver,
    LastRound,
    Passed,
    Reserved,
    Resigned,
    Returned,
    Took,
)
from game.engine.market import cardboard, corrections, guild, legality, position
from game.engine.market.modules import MODULES
from game.engine.market.position import MarketState
from game.engine.moves import (
    Buy,
    ChooseNoble,
    Correction,
    Move,
    Pass,
    Reserve,
    ReserveTop,
    Resign,
    Return,
    Reveal,
    Take,
)

_ONE_GOLD = (0, 0, 0, 0, 0, 1)


def open_guild_game(state: MarketState) -> tuple[MarketState, list[Event]]:
    events: list[Event] = []
    return _carry_on(state, ("guild",) * state.options.head_start + ("begin",), events), events


def apply(before: MarketState, move: Move) -> tuple[MarketState, list[Event]]:
    legality.check(before, move)
    events: list[Event] = []
    if isinstance(move, Resign):
        return _resign(before, move.seat, events), events
    if isinstance(move, Correction):
        return _correct(before, move, events), events
    if isinstance(move, Reveal):
        named = cardboard.name(before, move.card, events)._replace(pending="act", agenda=())
        return _carry_on(named, before.agenda, events), events
    state = perform(before, move, events)
    module = MODULES[before.options.module]
    if before.pending == "act" and (state.idle or isinstance(move, Pass)):
        state = state._replace(idle=state.idle + 1 if isinstance(move, Pass) else 0)
    for step in (module.second_action, _limit_and_noble, module.close_turn):
        if state.pending == "act":
            state = step(state, move, events)
    if not state.has_guild and _opens_last_round(before, state):
        events.append(LastRound(state.turn))
    if state.pending == "act":
        state = _end_house_turn(state, events) if state.has_guild else _end_classic_turn(state, events)
    return state, events


def _resign(state: MarketState, seat: int, events: list[Event]) -> MarketState:
    events.append(Resigned(seat))
    state = state._replace(resigned=seat)
    winners = (state.players,) if state.has_guild else _leaders(state)
    return _finish(state, GameOver(winners, "resigned"), events)


def _correct(state: MarketState, correction: Correction, events: list[Event]) -> MarketState:
    """The same seat stays on turn, unless the real table shows that the game is won."""
    events.append(Corrected(correction))
    agenda = state.agenda or ("judge", "begin")
    return _carry_on(
        corrections.corrected(state, correction)._replace(pending="act", agenda=()), agenda, events
    )


def perform(state: MarketState, move: Move, events: list[Event]) -> MarketState:
    """Move the pieces that a move names, unchecked, up to the refill, and leave the turn where it is."""
    slot = state.gap
    if state.pending != "act":
        state = state._replace(pending="act", gap=None)
    state, left = _move_pieces(state, move, events)
    state = MODULES[state.options.module].follow_up(state, move, events)
    slot = slot if left is None else left
    if slot is None:
        return state
    if state.pending == "act":
        return position.refill(state, slot, events)
    return state._replace(slots=replaced(state.slots, slot, None), gap=slot)


def _move_pieces(state: MarketState, move: Move, events: list[Event]) -> tuple[MarketState, int | None]:
    """Also gives the slot that a card has left."""
    index = state.turn
    match move:
        case Take(chips):
            events.append(Took(index, chips))
            state = position.take_chips(state, index, chips)
        case Return(chips):
            events.append(Returned(index, chips))
            state = position.return_chips(state, index, chips)
        case Buy(card, payment):
            payment = payment or position.usual_payment(state.seats[index], card)
            return position.pay_and_take(state, index, card, payment, events)
        case Reserve(card):
            slot = state.slots.index(card)
            return _reserve(state, card, slot, events), slot
        case ReserveTop(tier):
            state, top = position.draw(state, tier)
            state = state if top is None else _reserve(state, top, None, events)
        case ChooseNoble(noble):
            state = position.welcome(state, index, noble, events)
        case Pass():
            events.append(Passed(index))
        case _:
            state = MODULES[state.options.module].perform(state, move, events)
    return state, None


def _limit_and_noble(state: MarketState, move: Move, events: list[Event]) -> MarketState:
    if legality.excess(state):
        return state._replace(pending="return")
    nobles = [] if isinstance(move, ChooseNoble) else position.willing_nobles(state, state.seats[state.turn])
    if len(nobles) > 1:
        return state._replace(pending="noble")
    return position.welcome(state, state.turn, nobles[0], events) if nobles else state


def _reserve(state: MarketState, card: int, slot: int | None, events: list[Event]) -> MarketState:
    index = state.turn
    gold = state.bank[GOLD] > 0
    events.append(Reserved(index, card, slot, gold))
    seat = state.seats[index]
    blind = (*seat.blind, card) if slot is None else seat.blind
    state = position.with_seat(state, index, seat._replace(reserved=(*seat.reserved, card), blind=blind))
    return position.take_chips(state, index, _ONE_GOLD) if gold else state


def target_reached(state: MarketState) -> bool:
    """Whether a Classic game is in its last round."""
    return any(MODULES[state.options.module].ends_game(state, seat) for seat in state.seats)


def points_to_go(state: MarketState) -> int:
    """What the side on turn still needs to reach its target."""
    points = state.houses_points if state.has_guild else state.seats[state.turn].points
    return max(0, state.options.target - points)


def points_gained(state: MarketState, card: int) -> int:
    """What buying the card would score for the seat on turn, a noble included."""
    nobles = position.willing_nobles(state, position.with_bonus(state.seats[state.turn], CARDS[card].bonus))
    return CARDS[card].points + (NOBLES[nobles[0]].points if nobles else 0)


def standings(state: MarketState) -> list[int]:
    """Each seat's place in Classic, from 1: by a city, most points, then fewest cards.

    Equals share a place, and a seat that resigned comes last.
    """
    ends_game = MODULES[state.options.module].ends_game
    ranks = [
        (index != state.resigned, ends_game(state, seat), seat.points, -len(seat.cards))
        for index, seat in enumerate(state.seats)
    ]
    return [1 + sum(other > rank for other in ranks) for rank in ranks]


def _leaders(state: MarketState) -> tuple[int, ...]:
    return tuple(index for index, place in enumerate(standings(state)) if place == 1)


def _opens_last_round(before: MarketState, after: MarketState) -> bool:
    reached = MODULES[after.options.module].ends_game(after, after.seats[after.turn])
    return reached and after.turn < after.players - 1 and not target_reached(before)


def _end_classic_turn(state: MarketState, events: list[Event]) -> MarketState:
    all_passed = state.idle >= len(state.seats)
    if not all_passed and not (state.turn == state.players - 1 and target_reached(state)):
        return _next_seat(state)
    winners = _leaders(state)
    return _finish(state, GameOver(winners, _why_won(state, winners), all_passed), events)


def _why_won(state: MarketState, winners: tuple[int, ...]) -> Ending:
    if len(winners) > 1:
        return "shared"
    best = state.scores[winners[0]]
    ends_game = MODULES[state.options.module].ends_game
    running = [seat.points for seat in state.seats if ends_game(state, seat)] or state.scores
    if running.count(best) > 1:
        return "fewest-cards"
    return "city" if state.seats[winners[0]].tokens and state.options.has_cities else "most-points"


def _end_house_turn(state: MarketState, events: list[Event]) -> MarketState:
    guilds_turn = ("guild", "judge") if state.turn == state.players - 1 else ()
    return _carry_on(state, ("judge", *guilds_turn, "next"), events)


def _carry_on(state: MarketState, agenda: tuple[str, ...], events: list[Event]) -> MarketState:
    """All that needs no House. On cardboard it waits for each card's name, unless the game ends first."""
    while agenda:
        step = agenda[0]
        if step == "judge":
            if ending := _guild_game_ending(state):
                return _finish(state, ending, events)
        elif cardboard.unnamed(state):
            return state._replace(pending="reveal", agenda=agenda)
        agenda = agenda[1:]
        if step == "guild":
            state, looks_again = guild.begin_turn(state, events)
            agenda = ("again", *agenda) if looks_again else agenda
        elif step == "again":
            state = guild.buy_again(state, events)
        elif step == "next":
            state = _next_seat(state)
    return state


def _guild_game_ending(state: MarketState) -> GameOver | None:
    if state.houses_points >= state.options.target:
        return GameOver(tuple(range(state.players)), "target")
    if state.seats[-1].points >= guild.TARGET:
        return GameOver((state.players,), "target")
    if state.idle >= len(state.seats):
        return GameOver((state.players,), "stalemate", all_passed=True)
    return None


def _next_seat(state: MarketState) -> MarketState:
    turn = (state.turn + 1) % state.players
    return state._replace(turn=turn, round=state.round + (turn == 0))


def _finish(state: MarketState, ending: GameOver, events: list[Event]) -> MarketState:
    events.append(ending)
    return state._replace(pending="over", winners=ending.winners)
