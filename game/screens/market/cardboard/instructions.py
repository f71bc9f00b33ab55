"""What people must do with the real pieces for the Guild or a bot, and the lines that say it."""

from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple

from game.engine import events as ev
from game.engine.box import GOLD, NO_CHIPS, Chips
from game.engine.history import Game
from game.engine.moves import ChooseNoble, Correction, Reveal
from game.voice.cardboard import CHIP_CUES, MOST_COUNTED, ROW_CUES

Deed = Literal["buy", "reserve", "burn", "flip", "noble", "pay", "take", "return", "pass"]
Cue = tuple[str, dict[str, int]]
PER_ROW = 4


class Errand(NamedTuple):
    """`piece` is a card, or for the deed "noble" a noble. A card with no `slot` is not from the market."""

    deed: Deed
    piece: int = 0
    slot: int | None = None
    chips: Chips = NO_CHIPS


class Instruction(NamedTuple):
    """A seat's turn, or as much of it as is known. It began in the record's `move`, counted from 0."""

    move: int
    seat: int
    steps: tuple[Errand, ...]


def steps_of(event: ev.Event) -> tuple[Errand, ...]:
    match event:
        case ev.Bought(_seat, card, slot, paid):
            return Errand("buy", card, slot), Errand("pay", chips=paid)
        case ev.Reserved(_seat, card, slot, gold):
            return Errand("reserve", card, slot), *[_taking(_golds(1))] * gold
        case ev.Took(_seat, chips) | ev.GuildTookEach(_seat, chips):
            return (_taking(chips),)
        case ev.GuildSweptGold(_seat, gold):
            return (_taking(_golds(gold)),)
        case ev.Returned(_seat, chips):
            return (Errand("return", chips=chips),)
        case ev.GuildBurned(_seat, card, slot):
            return (Errand("burn", card, slot),)
        case ev.GuildFlipped(_seat, card):
            return (Errand("flip", card),)
        case ev.NobleVisited(_seat, noble):
            return (Errand("noble", noble),)
        case ev.Passed():
            return (Errand("pass"),)
    return ()


def _golds(count: int) -> Chips:
    return (*NO_CHIPS[:GOLD], count)


def _taking(chips: Chips) -> Errand:
    return Errand("take", chips=chips) if any(chips) else Errand("pass")


def instructions(game: Game, people: Collection[int]) -> list[Instruction]:
    """All since a person's last move. A person is told only of a noble that came by itself."""
    own = (
        index
        for index in reversed(range(len(game.moves)))
        if not isinstance(game.moves[index], Reveal | Correction) and game.states[index].turn in people
    )
    found: list[Instruction] = []
    for index in range(next(own, 0), len(game.moves)):
        move = game.moves[index]
        # A bot's return of chips or choice of a noble is a move of its own, but part of the same turn.
        begins = getattr(game.states[index], "pending", "") in ("act", "reveal")
        for event in game.events[index]:
            seat = getattr(event, "seat", 0)
            begins |= isinstance(event, ev.GuildLooked)
            unasked = isinstance(event, ev.NobleVisited) and not isinstance(move, ChooseNoble)
            if not (steps := steps_of(event)) or (seat in people and not unasked):
                continue
            if begins or not found:
                found.append(Instruction(index, seat, ()))
            found[-1] = found[-1]._replace(steps=found[-1].steps + steps)
            begins = False
    return found


def cues(instruction: Instruction, of_guild: bool) -> Iterator[Cue]:
    who = "guild" if of_guild else "partner"
    for deed, _piece, slot, chips in instruction.steps:
        if deed == "take" and of_guild and chips == (1,) * GOLD + (0,):
            yield "guild_each", {}
            continue
        if deed in ("buy", "reserve") and slot is None:
            yield "partner_buy_held" if deed == "buy" else "partner_reserve_deck", {}
        elif deed in ("buy", "reserve", "take"):
            yield f"{who}_{deed}", {}
        else:
            yield "free" if deed == "pay" and not any(chips) else deed, {}
        if slot is not None:
            yield ROW_CUES[slot // PER_ROW], {"place": slot % PER_ROW + 1}
        if max(chips) > MOST_COUNTED:
            yield "many", {}
        else:
            yield from ((cue, {"count": n}) for cue, n in zip(CHIP_CUES, chips, strict=True) if n)
