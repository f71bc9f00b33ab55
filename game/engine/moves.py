"""The moves of every game and their notation: `str(move)` writes it, `parse_move` reads it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import Any

from game.engine.box import COLOURS, Chips, count_chips, each_chip
from game.engine.errors import IllegalMove, quoted
from game.i18n import _

SIGNS = ("rock", "paper", "scissors")
_LONGEST_MOVE = 20  # Words: "buy 71 with" and the 14 chips of the dearest card fit.
_LONGEST_KEPT = 100  # Letters.


class _Written:
    __slots__ = ()

    def __str__(self) -> str:
        return _text(self)


@dataclass(frozen=True, slots=True)
class Take(_Written):
    chips: Chips


@dataclass(frozen=True, slots=True)
class Reserve(_Written):
    card: int


@dataclass(frozen=True, slots=True)
class ReserveTop(_Written):
    tier: int


@dataclass(frozen=True, slots=True)
class Buy(_Written):
    """Without a payment, gems are paid first and gold covers the rest."""

    card: int
    payment: Chips | None = None


@dataclass(frozen=True, slots=True)
class Return(_Written):
    chips: Chips


@dataclass(frozen=True, slots=True)
class ChooseNoble(_Written):
    noble: int


@dataclass(frozen=True, slots=True)
class Pass(_Written):
    pass


@dataclass(frozen=True, slots=True)
class Reveal(_Written):
    """On cardboard: the card that was turned up."""

    card: int


@dataclass(frozen=True, slots=True)
class ChooseCity(_Written):
    city: int


@dataclass(frozen=True, slots=True)
class Extra(_Written):
    """The chip that a trading post gives."""

    gem: int


@dataclass(frozen=True, slots=True)
class Fortify(_Written):
    """Without a `source`, the stronghold is a spare one."""

    card: int
    source: int | None = None


@dataclass(frozen=True, slots=True)
class Raze(_Written):
    card: int


@dataclass(frozen=True, slots=True)
class Done(_Written):
    """Declines a conquest."""


@dataclass(frozen=True, slots=True)
class Deal(_Written):
    tier: int


@dataclass(frozen=True, slots=True)
class FlipCard(_Written):
    seat: int


@dataclass(frozen=True, slots=True)
class Throw(_Written):
    """One of SIGNS for each tied seat, in seat order."""

    signs: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class NameWinner(_Written):
    """The tie was played with real hands, and this seat won."""

    seat: int


@dataclass(frozen=True, slots=True)
class ChooseChip(_Written):
    gem: int


@dataclass(frozen=True, slots=True)
class Stop(_Written):
    pass


ModuleMove = ChooseCity | Extra | Fortify | Raze | Done
MarketMove = Take | Reserve | ReserveTop | Buy | Return | ChooseNoble | Pass | Reveal | ModuleMove
BattleMove = Deal | FlipCard | Throw | NameWinner | ChooseChip | Stop
Move = MarketMove | BattleMove

# The notation, and an example of each form. A word in capitals is one of the move's fields.
_FORMS: tuple[tuple[type, str, str], ...] = (
    (Take, "take CHIPS", "take white blue green"),
    (Reserve, "reserve CARD", "reserve 45"),
    (ReserveTop, "reserve deck TIER", "reserve deck 2"),
    (Buy, "buy CARD", "buy 17"),
    (Buy, "buy CARD with PAYMENT", "buy 17 with white gold"),
    (Return, "return CHIPS", "return blue gold"),
    (ChooseNoble, "noble NOBLE", "noble 4"),
    (Pass, "pass", "pass"),
    (Reveal, "reveal CARD", "reveal 45"),
    (ChooseCity, "city CITY", "city 5"),
    (Extra, "extra GEM", "extra red"),
    (Fortify, "fortify CARD", "fortify 45"),
    (Fortify, "fortify CARD from SOURCE", "fortify 45 from 17"),
    (Raze, "raze CARD", "raze 45"),
    (Done, "done", "done"),
    (Deal, "deal TIER", "deal 2"),
    (FlipCard, "flip SEAT", "flip 0"),
    (Throw, "throw SIGNS", "throw rock paper"),
    (NameWinner, "winner SEAT", "winner 1"),
    (ChooseChip, "chip GEM", "chip red"),
    (Stop, "stop", "stop"),
)
_LEAST_WORDS = {"CHIPS": 1, "SIGNS": 1, "PAYMENT": 0}  # These fields take all the words that are left.


@lru_cache(maxsize=4096)
def _text(move: _Written) -> str:
    def spelt(word: str) -> Iterable[str]:
        value: Any = getattr(move, word.lower()) if word.isupper() else word
        if word in ("CHIPS", "PAYMENT"):
            return (COLOURS[colour] for colour in each_chip(value))
        return value if word == "SIGNS" else [COLOURS[value] if word == "GEM" else str(value)]

    forms = (form.split() for kind, form, _example in reversed(_FORMS) if kind is type(move))
    form = next(form for form in forms if getattr(move, form[-1].lower(), "") is not None)
    return " ".join(chain.from_iterable(map(spelt, form)))


def parse_move(text: str) -> Move:
    """Read a move in any letter case and spacing. Raises IllegalMove if the text is no move."""
    return (_read if len(text) < _LONGEST_KEPT else _read.__wrapped__)(text)


@lru_cache(maxsize=4096)
def _read(text: str) -> Move:
    words, examples = text.lower().split(maxsplit=_LONGEST_MOVE), []
    for kind, written, example in _FORMS:
        form = written.split()
        if words[:1] != form[:1]:
            continue
        examples.append(example)
        spare = len(words) - len(form)
        fits = spare >= _LEAST_WORDS[form[-1]] - 1 if form[-1] in _LEAST_WORDS else spare == 0
        if fits and all(part.isupper() or part == word for part, word in zip(form, words, strict=False)):
            move: Move = kind(*(_field(part, words[n:]) for n, part in enumerate(form) if part.isupper()))
            return move
    if forms := ", ".join(examples):
        raise IllegalMove("notation", _("This move is written like: {form}.").format(form=forms))
    verbs = dict.fromkeys(form.split()[0] for _kind, form, _example in _FORMS)
    raise IllegalMove("notation", _("A move starts with one of: {verbs}.").format(verbs=", ".join(verbs)))


def _field(name: str, words: list[str]) -> object:
    if name in ("CHIPS", "PAYMENT"):
        return count_chips(_index(word, COLOURS) for word in words)
    if name == "SIGNS":
        return tuple(SIGNS[_index(word, SIGNS)] for word in words)
    return _index(words[0], COLOURS) if name == "GEM" else _number(words[0])


def _index(word: str, known: tuple[str, ...]) -> int:
    if word not in known:
        message = _("{word} is not one of: {known}.").format(word=quoted(word), known=", ".join(known))
        raise IllegalMove("notation", message)
    return known.index(word)


def _number(word: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) <= 6):
        message = _("{word} is not the number of a card, noble, deck or seat.").format(word=quoted(word))
        raise IllegalMove("notation", message)
    return int(word)
