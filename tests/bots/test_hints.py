"""Every kind of reason is checked against what the engine does next."""

import re
from collections import Counter
from collections.abc import Iterator
from inspect import getsource

from game.bots.coach import hints, reasons
from game.bots.coach.hints import explain
from game.bots.coach.reasons import Reason
from game.engine.box import CARDS, GOLD, NOBLES, TIER_CARDS
from game.engine.deals import new_setup
from game.engine.events import Event, NobleVisited
from game.engine.market import guild, legality, position, turns
from game.engine.market.position import MarketState, Seat
from game.engine.moves import Buy, ChooseNoble, Move, Pass, Reserve, Return, Take
from game.rivals.rules import RIVALS
from game.words.pieces import gem_name
from tests.bots.games import positions


def odd_positions() -> Iterator[MarketState]:
    start = position.lay(new_setup("classic", 2, 1))._replace(nobles=(1, 3, 5))
    courted = (Seat(bonuses=(4,) * 5), Seat(bonuses=(3, 0, 0, 0, 0)))
    yield start._replace(seats=courted, pending="noble")
    hand = tuple(card for card in TIER_CARDS[3] if card not in start.slots)[:3]
    yield position.with_seat(start, 0, Seat(reserved=hand))._replace(bank=(0,) * 6)
    bare = start._replace(slots=(None,) * 11 + (2,), decks=((), (), ()), nobles=())
    yield position.with_seat(bare, 0, Seat((0, 3, 0, 0, 0, 0)))
    yield position.with_seat(bare, 0, Seat((3, 2, 2, 2, 2, 0)))._replace(slots=(None,) * 12, pending="return")
    yield position.with_seat(start, 0, Seat((2, 2, 2, 2, 2, 0)))._replace(bank=(2, 2, 2, 2, 2, 5))
    yield start._replace(slots=(None,) * 12)
    yield position.with_seat(start, 1, Seat(bonuses=(3,) * 5, points=14))._replace(nobles=())
    dear = position.lay(new_setup("guild", 2, 3))._replace(
        slots=(72, 76, 80, 84, 46, 52, 58, 64, 8, 16, 24, 2)
    )
    for gold in (0, 1):
        seats = (Seat((0, 3, 0, 0, 0, 2)), Seat((0, 0, 0, 0, 0, 2 - gold)), Seat((1,) * 6))
        yield dear._replace(seats=seats, bank=(4, 1, 4, 4, 4, gold))
    seats = (Seat((0, 3, 0, 0, 0, 3)), Seat((0, 1, 0, 0, 0, 2)), Seat())
    yield dear._replace(seats=seats, bank=(5, 1, 5, 5, 5, 0))


def all_positions() -> Iterator[MarketState]:
    yield from positions("classic", "easy normal")
    yield from positions("classic", "random easy normal", seed=1)[::3]
    yield from positions("guild", "normal normal", seed=2, target=10)
    yield from positions("guild", "easy random", ban="kind")[::-2]
    yield from positions("guild", "normal easy easy", target=40)[::-2]
    for rival in RIVALS[1::2]:
        yield from positions("guild", "normal easy", no_gold="gems", **rival.twists)[::4]
    yield from odd_positions()


def gap(seat: Seat, noble: int) -> int:
    return sum(max(0, need - has) for need, has in zip(NOBLES[noble].needs, seat.bonuses, strict=True))


def gold_needed(seat: Seat, card: int) -> int:
    """How many more wild chips it takes before the engine allows the purchase."""
    richer = (seat._replace(chips=(*seat.chips[:GOLD], seat.chips[GOLD] + more)) for more in range(20))
    return next(more for more, rich in enumerate(richer) if position.can_afford(rich, card))


def turn_endings(state: MarketState, move: Move) -> list[tuple[MarketState, list[Event]]]:
    """Every way in which the turn can end, after returns and the choice of a noble."""
    after, events = turns.apply(state, move)
    if after.pending in ("act", "over"):
        return [(after, events)]
    ways = (turn_endings(after, more) for more in legality.legal_moves(after))
    return [(end, events + later) for way in ways for end, later in way]


def is_true(reason: Reason, state: MarketState, move: Move) -> bool:
    """`state` is the whole truth, of which the reason saw only a view."""
    me, card, number = state.turn, reason.card or 0, reason.number
    moved = turns.perform(state, move, [])
    seen = turns.perform(position.view(state, me), move, [])
    had, has = state.seats[me], moved.seats[me]
    rivals = state.seats[-1:] if state.has_guild else [s for i, s in enumerate(state.seats) if i != me]
    match reason.kind:
        case "forced":
            return legality.legal_moves(state) == [Pass()]
        case "any-noble":
            return isinstance(move, ChooseNoble) and len(position.willing_nobles(state, had)) > 1
        case "finishes":
            ends = [end for end, _events in turn_endings(state, move)]
            if state.has_guild:
                return all(me in end.winners for end in ends)
            return all(end.seats[me].points >= state.options.target > had.points for end in ends)
        case "brings-noble":
            return all(
                any(isinstance(event, NobleVisited) and event.seat == me for event in events)
                for _end, events in turn_endings(state, move)
            )
        case "guild-wins" | "guild-buys":
            after = guild.play_turn(position.view(state, me), []).seats[-1]
            return (
                card in after.cards
                and card not in moved.slots
                and (after.points >= 20) == ("win" in reason.text)
            )
        case "guild-burns":
            return guild.play_turn(state, []).burned[-1] == card and card not in moved.slots
        case "rival-buys" | "rival-wins":
            near = [rival for rival in rivals if gold_needed(rival, card) == number]
            enough = state.options.target - CARDS[card].points - 3 * bool(state.nobles)
            return card not in moved.slots and any(r.points >= enough or "buys" in reason.kind for r in near)
        case "starves":
            return sum(guild.plan(seen).chips) < sum(guild.plan(state).chips)
        case "free":
            return isinstance(move, Buy) and has.chips == had.chips
        case "scores":
            return has.points - had.points == number > 0
        case "nears-noble":
            return any(gap(has, noble) == number == gap(had, noble) - 1 for noble in state.nobles)
        case "discount":
            in_sight = [other for other in (*seen.slots, *has.reserved) if other in CARDS]
            return number == sum(position.price(has, c) != position.price(had, c) for c in in_sight)
        case "affords" | "nears-card":
            ends = [end.seats[me] for end, _events in turn_endings(state, move)]
            return (
                card in (*has.reserved, *seen.slots)
                and min(gold_needed(seat, card) for seat in ends) == number
            )
        case "keeps-card":
            return len(has.reserved) > len(had.reserved)
        case "stock":
            return isinstance(move, Take)
        case "limit":
            return isinstance(move, Return) and sum(has.chips) == state.options.hand
    raise AssertionError(f"no check for {reason.kind}")


def test_every_kind_of_reason_is_true_whenever_it_is_given() -> None:
    given = Counter[str]()
    for state in all_positions():
        view = position.view(state, state.turn)
        moves = legality.legal_moves(state)
        plan = guild.plan(state).slot if state.has_guild else None
        rare = [m for m in moves if isinstance(m, Buy) or m == Reserve(state.slots[plan or 0] or 0)]
        for move in moves if state.round == 1 else [*rare[:3], *moves[state.round % 9 :: 9]]:
            reason = explain(view, move)
            assert is_true(reason, state, move), (reason, move, state)
            assert len(reason.text) <= 110 and "{" not in reason.text
            assert not reason.number or str(reason.number) in reason.text
            if gems := [gem for gem in range(GOLD) if f" {gem_name(gem)} " in reason.text]:
                assert gems == [CARDS[reason.card or 0].bonus]
            if points := re.search(r"(\d)-point", reason.text):
                assert int(points[1]) == CARDS[reason.card or 0].points
            assert state.has_guild or "Guild" not in reason.text
            given[reason.kind] += 1
    written = re.findall(r'Reason\(\s*"([a-z-]+)"', "".join(map(getsource, (hints, reasons))))
    # The two reasons that need a logbook are checked in tests/voyage/test_contracts.py.
    assert set(given) == set(written) - {"takes-port", "contract"}
