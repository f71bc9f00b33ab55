"""The moves of every game and their notation: `str(move)` writes it, `parse_move` reads it."""

from dataclasses import dataclass

from game.engine.box import COLOURS, Chips, count_chips, each_chip
from game.engine.errors import IllegalMove, quoted
from game.i18n import _

SIGNS = ("rock", "paper", "scissors")
_LONGEST_MOVE = 20  # Words: "buy 71 with" and the 14 chips of the dearest card fit.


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
        paid = [] if self.payment is None else ["with", *_chip_words(self.payment)]
        return " ".join(["buy", str(self.card), *paid])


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
class Reveal:
    """On cardboard: the card that was turned up."""

    card: int

    def __str__(self) -> str:
        return f"reveal {self.card}"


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
        return f"fortify {self.card}" + ("" if self.source is None else f" from {self.source}")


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


ModuleMove = ChooseCity | Extra | Fortify | Raze | Done
MarketMove = Take | Reserve | ReserveTop | Buy | Return | ChooseNoble | Pass | Reveal | ModuleMove
BattleMove = Deal | FlipCard | Throw | NameWinner | ChooseChip | Stop
Move = MarketMove | BattleMove

_FORMS = {
    "take": "take white blue green",
    "reserve": "reserve 45, reserve deck 2",
    "buy": "buy 17, buy 17 with white gold",
    "return": "return blue gold",
    "noble": "noble 4",
    "pass": "pass",
    "reveal": "reveal 45",
    "city": "city 5",
    "extra": "extra red",
    "fortify": "fortify 45, fortify 45 from 17",
    "raze": "raze 45",
    "done": "done",
    "deal": "deal 2",
    "flip": "flip 0",
    "throw": "throw rock paper",
    "winner": "winner 1",
    "chip": "chip red",
    "stop": "stop",
}


def parse_move(text: str) -> Move:
    """Read a move in any letter case and spacing. Raises IllegalMove if the text is no move."""
    words = text.lower().split(maxsplit=_LONGEST_MOVE)
    match words:
        case ["take", *colours] if colours:
            return Take(_chips(colours))
        case ["reserve", "deck", tier]:
            return ReserveTop(_number(tier))
        case ["reserve", card]:
            return Reserve(_number(card))
        case ["buy", card]:
            return Buy(_number(card))
        case ["buy", card, "with", *colours]:
            return Buy(_number(card), _chips(colours))
        case ["return", *colours] if colours:
            return Return(_chips(colours))
        case ["noble", noble]:
            return ChooseNoble(_number(noble))
        case ["pass"]:
            return Pass()
        case ["reveal", card]:
            return Reveal(_number(card))
        case ["city", city]:
            return ChooseCity(_number(city))
        case ["extra", colour]:
            return Extra(_index(colour, COLOURS))
        case ["fortify", card]:
            return Fortify(_number(card))
        case ["fortify", card, "from", source]:
            return Fortify(_number(card), _number(source))
        case ["raze", card]:
            return Raze(_number(card))
        case ["done"]:
            return Done()
        case ["deal", tier]:
            return Deal(_number(tier))
        case ["flip", seat]:
            return FlipCard(_number(seat))
        case ["throw", *signs] if signs:
            return Throw(tuple(SIGNS[_index(sign, SIGNS)] for sign in signs))
        case ["winner", seat]:
            return NameWinner(_number(seat))
        case ["chip", colour]:
            return ChooseChip(_index(colour, COLOURS))
        case ["stop"]:
            return Stop()
        case [verb, *_rest] if verb in _FORMS:
            raise IllegalMove("notation", _("This move is written like: {form}.").format(form=_FORMS[verb]))
    raise IllegalMove("notation", _("A move starts with one of: {verbs}.").format(verbs=", ".join(_FORMS)))


def _index(word: str, known: tuple[str, ...]) -> int:
    if word not in known:
        message = _("{word} is not one of: {known}.").format(word=quoted(word), known=", ".join(known))
        raise IllegalMove("notation", message)
    return known.index(word)


def _chips(words: list[str]) -> Chips:
    return count_chips(_index(word, COLOURS) for word in words)


def _number(word: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) <= 6):
        message = _("{word} is not the number of a card, noble, deck or seat.").format(word=quoted(word))
        raise IllegalMove("notation", message)
    return int(word)
