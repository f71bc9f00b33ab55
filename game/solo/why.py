"""Why a puzzle's winning line works, whichever line the player found."""

from collections.abc import Iterator
from operator import add, sub
from typing import cast

from game.engine import events as ev
from game.engine.box import GEMS
from game.engine.history import Game
from game.engine.market import guild
from game.engine.market.position import PAIR_NEEDS, MarketState, can_afford, take_chips
from game.engine.market.turns import perform
from game.engine.moves import Buy, Reserve, Take
from game.i18n import _
from game.words.pieces import card_text, gem_name


def why_it_works(game: Game, first: int, idea: str) -> str:
    """Of the moves from `first` on: the puzzle's own idea if they show it, and one more fact."""
    facts: dict[str, str] = {}
    for kind, text, card, gem in _facts(game, first):
        facts.setdefault(kind, text.format(card=card_text(card), gem=gem_name(gem)))
    told = " ".join(facts[kind] for kind in sorted(facts, key=lambda kind: kind != idea)[:2])
    return told or _("You found a line that reaches the goal before the Guild does.")


def _facts(game: Game, first: int) -> Iterator[tuple[str, str, int, int]]:
    states = cast("list[MarketState]", game.states)
    due = guild.plan(states[first])
    withheld = None
    for n in range(first, len(game.moves)):
        before = states[n]
        move = game.moves[n]
        after = states[n + 1]
        mover = before.seats[before.turn]
        rival = before.seats[-1]
        slot = guild.plan(before).slot
        if isinstance(move, Buy | Reserve) and slot is not None and move.card == before.slots[slot]:
            if guild.play_turn(before, []).scores[-1] >= guild.TARGET:
                yield "card", _("You took {card} before the Guild could win with it."), move.card, 0
            yield "card", _("You kept {card} from the Guild."), move.card, 0
        if withheld and due.slot is None:
            slot = guild.plan(fed := take_chips(perform(before, move, []), before.players, withheld)).slot
            if slot is not None and not can_afford(rival, card := fed.slots[slot] or 0):
                yield "starve", _("You left the Guild too few chips to pay for {card}."), card, 0
        elif any(isinstance(event, ev.GuildLooked) for event in game.events[n]):
            withheld = tuple(map(sub, map(add, rival.chips, due.chips), after.seats[-1].chips))
        later = (event for events in game.events[n:] for event in events)
        buys = [event for event in later if isinstance(event, ev.Bought) and event.seat == before.turn]
        for gem in GEMS if before.players > 1 and n > first else ():
            scarce = isinstance(move, Take) and before.bank[gem] == {1: 1, 2: PAIR_NEEDS}.get(move.chips[gem])
            if scarce and sum(buy.paid[gem] for buy in buys) > mover.chips[gem]:
                text = _("One House left just enough {gem} chips for the other to pay for {card}.")
                yield "partner", text, next(buy.card for buy in reversed(buys) if buy.paid[gem]), gem
        if (has := after.seats[before.turn]).nobles != mover.nobles:
            yield "noble", _("With {card} came a noble: 3 points for no turn."), has.cards[-1], 0
