"""What the Guild would do if it moved now, worked out from face-up cards alone."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.engine import events as ev
from game.engine.box import NO_CHIPS, Chips, is_hidden, replaced, tier_of
from game.engine.market import guild, position, turns
from game.engine.market.position import MarketState
from game.engine.moves import Move

TURNS_AHEAD = 3


class Forecast(NamedTuple):
    """It would buy `card` at `slot`, or else take `chips`, all the gold if it `sweeps`.

    `unsure_slots` are refilled unseen, with a card that might change the turn. The other fields are what
    would follow in the same turn, after which it has `points`.
    """

    slot: int | None
    card: int | None
    chips: Chips
    sweeps: bool
    unsure_slots: tuple[int, ...]
    second: ev.Bought | None = None
    flips: tuple[ev.GuildFlipped, ...] = ()
    burn: ev.GuildBurned | None = None
    noble: int | None = None
    points: int = 0

    @property
    def wins(self) -> bool:
        return self.points >= guild.TARGET


def forecast(state: MarketState, composing: Iterable[Move] = ()) -> Forecast:
    """`composing` is what the House on turn has picked so far; a take need not be whole yet."""
    return next(_turns(state, composing))


def outlook(state: MarketState, composing: Iterable[Move] = ()) -> list[Forecast]:
    """Its next turns if the Houses did nothing more. The list stops at a win, or at a turn that is unsure."""
    ahead = []
    for turn in _turns(state, composing):
        ahead.append(turn)
        if turn.unsure_slots or turn.wins or len(ahead) == TURNS_AHEAD:
            break
    return ahead


def _turns(state: MarketState, composing: Iterable[Move]) -> Iterator[Forecast]:
    seen = _after(position.view(state, state.turn), list(composing))
    while True:
        events: list[ev.Event] = []
        before = seen
        seen = guild.play_turn(seen, events)
        yield _summed_up(events, _unsure_slots(before, events), seen.seats[-1].points)


def _after(seen: MarketState, moves: list[Move]) -> MarketState:
    for move in moves:
        seen = turns.perform(seen, move, [])
    nobles = position.willing_nobles(seen, seen.seats[seen.turn])
    return position.welcome(seen, seen.turn, nobles[0], []) if moves and len(nobles) == 1 else seen


def _summed_up(events: list[ev.Event], unsure: tuple[int, ...], points: int) -> Forecast:
    turn = Forecast(None, None, NO_CHIPS, False, unsure, points=points)
    for event in events:
        match event:
            case ev.Bought() if turn.card is None:
                turn = turn._replace(slot=event.slot, card=event.card)
            case ev.Bought():
                turn = turn._replace(second=event)
            case ev.GuildTookEach():
                turn = turn._replace(chips=event.chips)
            case ev.GuildSweptGold():
                turn = turn._replace(chips=(*NO_CHIPS[:-1], event.gold), sweeps=True)
            case ev.GuildFlipped():
                turn = turn._replace(flips=(*turn.flips, event))
            case ev.GuildBurned():
                turn = turn._replace(burn=event)
            case ev.NobleVisited():
                turn = turn._replace(noble=event.noble)
    return turn


def _unsure_slots(seen: MarketState, events: list[ev.Event]) -> tuple[int, ...]:
    """Tries every card that an unseen one could be, so no option needs reasoning of its own here."""
    hidden = {slot: card for slot, card in enumerate(seen.slots) if card is not None and is_hidden(card)}
    doubts = {slot: _with_slot_shown(seen, slot, tier_of(card)) for slot, card in hidden.items()}
    refill = next((event for event in events if isinstance(event, ev.Refilled)), None)
    if refill is not None and seen.options.buys > 1:  # Only then does it see a refill in the same turn.
        doubts[refill.slot] = _with_deck_shown(seen, tier_of(refill.card))
    expected = _cards_taken(events)
    return tuple(
        slot for slot in sorted(doubts) if any(_would_take(guess) != expected for guess in doubts[slot])
    )


def _with_slot_shown(seen: MarketState, slot: int, tier: int) -> Iterator[MarketState]:
    for card in position.unseen_cards(seen, tier):
        yield seen._replace(slots=replaced(seen.slots, slot, card))


def _with_deck_shown(seen: MarketState, tier: int) -> Iterator[MarketState]:
    for card in position.unseen_cards(seen, tier):
        yield seen._replace(decks=replaced(seen.decks, tier - 1, (card, *seen.decks[tier - 1][1:])))


def _would_take(state: MarketState) -> list[ev.Event]:
    events: list[ev.Event] = []
    guild.play_turn(state, events)
    return _cards_taken(events)


def _cards_taken(events: list[ev.Event]) -> list[ev.Event]:
    return [event for event in events if isinstance(event, ev.Bought | ev.GuildBurned)]
