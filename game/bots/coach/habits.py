"""Habits as the record shows them, found with the engine alone. Their cost is not judged here."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, cast

from game.engine import events as ev
from game.engine.box import CARDS, GEMS, NOBLES
from game.engine.history import Game
from game.engine.market import guild, legality, position
from game.engine.market.modules import cities, posts
from game.engine.market.position import MarketState, Seat, cards_short, chips_short
from game.engine.market.turns import perform
from game.engine.moves import Buy, Move, OutOfTurn, Take

LATE_ROUNDS = 10
_SAVING_TURNS = 4
_SAVED_CHIPS = 2
_WITHIN_REACH = 5
_GUILDS_AIMS = 2


class Traces(NamedTuple):
    """How often a seat did it, or with how many chips, and the index at which each such turn began."""

    times: int
    turns: tuple[int, ...]
    out_of: int = 0


class PlayedTurn(NamedTuple):
    """A player's action and all that followed before the next one, the Guild's turn included."""

    begins: int
    before: MarketState
    after: MarketState
    events: list[ev.Event]
    action: Move

    @property
    def bought(self) -> int | None:
        return self.action.card if isinstance(self.action, Buy) else None

    @property
    def took(self) -> bool:
        return isinstance(self.action, Take)

    @property
    def seat(self) -> int:
        return self.before.turn


def played_turns(game: Game) -> list[PlayedTurn]:
    states = cast("list[MarketState]", game.states)
    starts = [
        index
        for index, move in enumerate(game.moves)
        if states[index].pending == "act" and not isinstance(move, OutOfTurn)
    ]
    return [
        PlayedTurn(
            begins,
            states[begins],
            states[ends],
            [event for events in game.events[begins:ends] for event in events],
            game.moves[begins],
        )
        for begins, ends in pairwise([*starts, len(game.moves)])
    ]


def _each(found: Iterator[PlayedTurn]) -> Traces:
    turns = tuple(turn.begins for turn in found)
    return Traces(len(turns), turns)


def _own(turns: Sequence[PlayedTurn], seat: int) -> list[PlayedTurn]:
    return [turn for turn in turns if turn.seat == seat]


def idle_chips(turns: Sequence[PlayedTurn], seat: int) -> Traces:
    """Chips that went back over the limit, or were still there at the end. The newest is spent first."""
    own = _own(turns, seat)
    stacks: list[list[int]] = [[] for _gem in GEMS]
    returned = 0
    overfull = set()
    for turn in own:
        for event in turn.events:
            if isinstance(event, ev.Returned):
                returned += sum(event.chips)
                overfull.add(turn.begins)
        for stack, held in zip(stacks, turn.after.seats[seat].chips, strict=False):
            stack[held:] = []
            stack += [turn.begins] * (held - len(stack))
    unspent = [index for stack in stacks for index in stack]
    found = (
        turn.begins
        for turn in own
        if turn.took and (turn.begins in overfull or unspent.count(turn.begins) > 1)
    )
    return Traces(returned + sum(turns[-1].after.seats[seat].chips), tuple(found))


def idle_reserves(turns: Sequence[PlayedTurn], seat: int) -> Traces:
    """Its turns reserved a card that was never bought, or could have bought it and bought nothing."""
    own = _own(turns, seat)
    left = set(turns[-1].after.seats[seat].reserved)
    reserving = [turn for turn in own if any(isinstance(event, ev.Reserved) for event in turn.events)]
    idle = [
        turn.begins
        for turn in reserving
        if left & (set(turn.after.seats[seat].reserved) - set(turn.before.seats[seat].reserved))
    ]
    passed_up = [
        turn.begins
        for turn in own
        if not turn.bought
        and left & set(turn.before.seats[seat].reserved) & legality.affordable_cards(turn.before)
    ]
    return Traces(len(idle), tuple(sorted({*idle, *passed_up})), len(reserving))


def late_cheap_cards(turns: Sequence[PlayedTurn], seat: int) -> Traces:
    """Cards without points in the last rounds, whose bonus brought no noble, post or city either."""
    end = turns[-1].after
    has = end.seats[seat]
    return _each(
        turn
        for turn in _own(turns, seat)
        if turn.bought
        and not CARDS[turn.bought].points
        and turn.before.round > max(turns[-1].before.round - LATE_ROUNDS, LATE_ROUNDS)
        and not _needed(end, has, turn.before.seats[seat], CARDS[turn.bought].bonus)
    )


def _needed(end: MarketState, has: Seat, had: Seat, gem: int) -> bool:
    """Whether one more of this bonus brought `had` nearer to something that `has` went on to get."""
    shorts: list[tuple[Callable[[Seat, int], int], tuple[int, ...]]] = [(cards_short, has.nobles)]
    if end.options.module in ("posts", "cities"):
        shorts.append((cities.cards_short if end.options.has_cities else posts.cards_short, has.tokens))
    richer = position.with_bonus(had, gem)
    return any(short(richer, each) < short(had, each) for short, won in shorts for each in won)


def missed_noble(turns: Sequence[PlayedTurn], seat: int) -> Traces:
    """Turns on which one affordable card would have brought a noble that the seat never got."""
    won = turns[-1].after.seats[seat].nobles

    def passes_up(turn: PlayedTurn) -> bool:
        had = turn.before.seats[seat]
        near = [noble for noble in turn.before.nobles if noble not in won and cards_short(had, noble) == 1]
        wanted = {gem for noble in near for gem in GEMS if NOBLES[noble].needs[gem] > had.bonuses[gem]}
        cards = legality.affordable_cards(turn.before) if wanted else ()
        bought = turn.bought and CARDS[turn.bought].bonus in wanted
        return not bought and any(CARDS[card].bonus in wanted for card in cards)

    return _each(filter(passes_up, _own(turns, seat)))


def fed_guild(turns: Sequence[PlayedTurn], seat: int) -> Traces:
    """Of the turns on which a take or purchase could keep a chip from the Guild, those that kept none."""
    if not turns[0].before.has_guild:
        return Traces(0, ())
    chances = {turn.begins: fed for turn in _own(turns, seat) if (fed := _feeds(turn)) is not None}
    feeding = tuple(index for index, fed in chances.items() if fed)
    return Traces(len(feeding), feeding, len(chances))


def _feeds(turn: PlayedTurn) -> bool | None:
    """None if there was no such choice. A Guild that can buy takes no chips, so none can be kept from it."""
    view = position.view(turn.before, turn.seat)
    if turn.after.over or guild.plan(view).slot is not None:
        return None
    wanted = [card for card in view.slots if card in CARDS and not guild.is_closed(view, card)]
    nearest = sorted(wanted, key=lambda card: chips_short(view.seats[-1], card))[:_GUILDS_AIMS]

    def counts(move: Move) -> bool:
        return isinstance(move, Take) or (isinstance(move, Buy) and move.card not in nearest)

    def guild_lacks(state: MarketState) -> int:
        """Once it has taken its chips, if it moved next."""
        fed = position.take_chips(state, state.players, guild.plan(state).chips).seats[-1]
        return sum(chips_short(fed, card) for card in nearest)

    if not counts(turn.action):
        return None
    possible = {guild_lacks(perform(view, move, [])) for move in legality.legal_moves(view) if counts(move)}
    if len(possible) < 2:
        return None
    played = perform(view, turn.action, [])
    for event in turn.events:
        if isinstance(event, ev.Returned):
            played = position.return_chips(played, turn.seat, event.chips)
    return guild_lacks(played) <= min(possible)


def shared_aims(turns: Sequence[PlayedTurn], seat: int) -> Traces:
    """Cards that a partner took when the seat had just gathered chips for them, and had them within reach."""
    times = 0
    saving = set[int]()
    for place, turn in enumerate(turns if turns[0].before.has_guild else ()):
        taken = [
            card for card in turn.before.slots if card in CARDS and _holds(turn.after.seats[turn.seat], card)
        ]
        if turn.seat == seat or not taken or chips_short(turn.before.seats[seat], taken[0]) > _WITHIN_REACH:
            continue
        steps = {
            earlier.begins: chips_short(earlier.before.seats[seat], taken[0])
            - chips_short(earlier.after.seats[seat], taken[0])
            for earlier in _own(turns[:place], seat)[-_SAVING_TURNS:]
            if earlier.took and taken[0] in earlier.before.slots
        }
        if sum(steps.values()) >= _SAVED_CHIPS:
            times += 1
            saving |= {index for index, step in steps.items() if step > 0}
    return Traces(times, tuple(sorted(saving)))


def _holds(seat: Seat, card: int) -> bool:
    return card in seat.cards or card in seat.reserved


HABITS: dict[str, Callable[[Sequence[PlayedTurn], int], Traces]] = {
    "idle-chips": idle_chips,
    "idle-reserves": idle_reserves,
    "late-cheap-cards": late_cheap_cards,
    "missed-noble": missed_noble,
    "fed-guild": fed_guild,
    "shared-aims": shared_aims,
}
