"""The moves of every game. `str(move)` writes a move's notation, and `notation.py` reads it."""

from dataclasses import dataclass
from typing import Literal

from game.engine.box import COLOURS, Chips, each_chip

SIGNS = ("rock", "paper", "scissors")


def _chip_words(chips: Chips) -> list[str]:
    return [COLOURS[colour] for colour in each_chip(chips)]


@dataclass(frozen=True, slots=True)
class Take:
    chips: Chips

    def __str__(self) -> str:
        return " ".join(["take", *_chip_words(self.chips)])


@dataclass(frozen=True, slots=True)
class Reserve:
    card: int

    def __str__(self) -> str:
        return f"reserve {self.card}"


@dataclass(frozen=True, slots=True)
class ReserveTop:
    tier: int

    def __str__(self) -> str:
        return f"reserve deck {self.tier}"


@dataclass(frozen=True, slots=True)
class Buy:
    """Without a payment, gems are paid first and gold covers the rest."""

    card: int
    payment: Chips | None = None

    def __str__(self) -> str:
        if self.payment is None:
            return f"buy {self.card}"
        return " ".join([f"buy {self.card} with", *_chip_words(self.payment)])


@dataclass(frozen=True, slots=True)
class Return:
    chips: Chips

    def __str__(self) -> str:
        return " ".join(["return", *_chip_words(self.chips)])


@dataclass(frozen=True, slots=True)
class ChooseNoble:
    noble: int

    def __str__(self) -> str:
        return f"noble {self.noble}"


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class Resign:
    """Any player may give up, whoever is on turn. A House does so for all the Houses."""

    seat: int

    def __str__(self) -> str:
        return f"resign {self.seat}"


@dataclass(frozen=True, slots=True)
class Reveal:
    """On cardboard: the card that was turned up."""

    card: int

    def __str__(self) -> str:
        return f"reveal {self.card}"


@dataclass(frozen=True, slots=True)
class RenameCard:
    """On cardboard: the card known as `wrong` is `right`. If that was named too, the two change places."""

    wrong: int
    right: int

    def __str__(self) -> str:
        return f"set card {self.wrong} to {self.right}"


@dataclass(frozen=True, slots=True)
class PlaceCard:
    """On cardboard: where a card really is. Only a card that is bought or reserved has a `seat`."""

    card: int
    place: Literal["bought", "reserved", "flipped", "burned", "unseen"]
    seat: int | None = None

    def __str__(self) -> str:
        if self.seat is None:
            return f"set card {self.card} {self.place}"
        return f"set card {self.card} {self.place} {self.seat}"


@dataclass(frozen=True, slots=True)
class RenameNoble:
    """On cardboard: the noble known as `wrong` is `right`. If both are in play, they change places."""

    wrong: int
    right: int

    def __str__(self) -> str:
        return f"set noble {self.wrong} to {self.right}"


@dataclass(frozen=True, slots=True)
class PlaceNoble:
    """On cardboard: the noble is with this seat, or still on the table for None."""

    noble: int
    seat: int | None

    def __str__(self) -> str:
        if self.seat is None:
            return f"set noble {self.noble} table"
        return f"set noble {self.noble} seat {self.seat}"


@dataclass(frozen=True, slots=True)
class SetChips:
    """On cardboard: how many chips of one colour this seat holds, or the bank for None."""

    colour: int
    count: int
    seat: int | None

    def __str__(self) -> str:
        holder = "bank" if self.seat is None else f"seat {self.seat}"
        return f"set chips {COLOURS[self.colour]} {self.count} {holder}"


@dataclass(frozen=True, slots=True)
class ChooseCity:
    city: int

    def __str__(self) -> str:
        return f"city {self.city}"


@dataclass(frozen=True, slots=True)
class Extra:
    """The chip that a trading post gives."""

    gem: int

    def __str__(self) -> str:
        return f"extra {COLOURS[self.gem]}"


@dataclass(frozen=True, slots=True)
class Fortify:
    """Without a `source`, the stronghold is a spare one."""

    card: int
    source: int | None = None

    def __str__(self) -> str:
        if self.source is None:
            return f"fortify {self.card}"
        return f"fortify {self.card} from {self.source}"


@dataclass(frozen=True, slots=True)
class Raze:
    card: int

    def __str__(self) -> str:
        return f"raze {self.card}"


@dataclass(frozen=True, slots=True)
class Done:
    """Declines a conquest."""

    def __str__(self) -> str:
        return "done"


@dataclass(frozen=True, slots=True)
class Deal:
    tier: int

    def __str__(self) -> str:
        return f"deal {self.tier}"


@dataclass(frozen=True, slots=True)
class FlipCard:
    seat: int

    def __str__(self) -> str:
        return f"flip {self.seat}"


@dataclass(frozen=True, slots=True)
class Throw:
    """One of SIGNS for each tied seat, in seat order."""

    signs: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join(["throw", *self.signs])


@dataclass(frozen=True, slots=True)
class NameWinner:
    """The tie was played with real hands, and this seat won."""

    seat: int

    def __str__(self) -> str:
        return f"winner {self.seat}"


@dataclass(frozen=True, slots=True)
class ChooseChip:
    gem: int

    def __str__(self) -> str:
        return f"chip {COLOURS[self.gem]}"


@dataclass(frozen=True, slots=True)
class Stop:
    def __str__(self) -> str:
        return "stop"


Correction = RenameCard | PlaceCard | RenameNoble | PlaceNoble | SetChips
OutOfTurn = Correction | Resign
"""These are no part of a turn, so `legal_moves` never lists them."""
ModuleMove = ChooseCity | Extra | Fortify | Raze | Done
MarketMove = Take | Reserve | ReserveTop | Buy | Return | ChooseNoble | Pass | Reveal | ModuleMove
BattleMove = Deal | FlipCard | Throw | NameWinner | ChooseChip | Stop
Move = MarketMove | BattleMove | OutOfTurn
