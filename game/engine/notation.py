"""Reading a move from its text. docs/records.md lists the notation."""

from functools import lru_cache

from game.engine import moves as mv
from game.engine.box import COLOURS, Chips, count_chips
from game.errors import IllegalMove, quoted
from game.i18n import _

_MOST_WORDS = 20  # "buy 71 with" and the 14 chips of the dearest card fit.
_LONGEST_REMEMBERED = 100  # Letters.

# Shown to somebody who has the verb right and the rest wrong.
_EXAMPLES = {
    "take": "take white blue green",
    "reserve": "reserve 45, reserve deck 2",
    "buy": "buy 17, buy 17 with white gold",
    "return": "return blue gold",
    "noble": "noble 4",
    "pass": "pass",
    "resign": "resign 0",
    "reveal": "reveal 45",
    "set": "set card 17 to 45, set card 45 bought 0, set noble 3 to 5, set chips red 3 seat 0",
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


def parse_move(text: str) -> mv.Move:
    """Read a move in any letter case and spacing. Raises IllegalMove if the text is no move."""
    return _read_remembered(text) if len(text) < _LONGEST_REMEMBERED else _read(text)


def _read(text: str) -> mv.Move:
    words = text.lower().split(maxsplit=_MOST_WORDS)
    if move := _market_move(words) or _childrens_move(words) or _correction(words):
        return move
    if words and words[0] in _EXAMPLES:
        raise IllegalMove(
            "notation", _("This move is written like: {form}.").format(form=_EXAMPLES[words[0]])
        )
    raise IllegalMove("notation", _("A move starts with one of: {verbs}.").format(verbs=", ".join(_EXAMPLES)))


_read_remembered = lru_cache(maxsize=4096)(_read)


def _market_move(words: list[str]) -> mv.Move | None:
    match words:
        case ["take", *colours] if colours:
            return mv.Take(_chips(colours))
        case ["reserve", card]:
            return mv.Reserve(_number(card))
        case ["reserve", "deck", tier]:
            return mv.ReserveTop(_number(tier))
        case ["buy", card]:
            return mv.Buy(_number(card))
        case ["buy", card, "with", *colours]:
            return mv.Buy(_number(card), _chips(colours))
        case ["return", *colours] if colours:
            return mv.Return(_chips(colours))
        case ["noble", noble]:
            return mv.ChooseNoble(_number(noble))
        case ["pass"]:
            return mv.Pass()
        case ["resign", seat]:
            return mv.Resign(_number(seat))
        case ["reveal", card]:
            return mv.Reveal(_number(card))
        case ["city", city]:
            return mv.ChooseCity(_number(city))
        case ["extra", colour]:
            return mv.Extra(_colour(colour))
        case ["fortify", card]:
            return mv.Fortify(_number(card))
        case ["fortify", card, "from", source]:
            return mv.Fortify(_number(card), _number(source))
        case ["raze", card]:
            return mv.Raze(_number(card))
        case ["done"]:
            return mv.Done()
    return None


def _childrens_move(words: list[str]) -> mv.Move | None:
    match words:
        case ["deal", tier]:
            return mv.Deal(_number(tier))
        case ["flip", seat]:
            return mv.FlipCard(_number(seat))
        case ["throw", *signs] if signs:
            return mv.Throw(tuple(_one_of(mv.SIGNS, sign) for sign in signs))
        case ["winner", seat]:
            return mv.NameWinner(_number(seat))
        case ["chip", colour]:
            return mv.ChooseChip(_colour(colour))
        case ["stop"]:
            return mv.Stop()
    return None


def _correction(words: list[str]) -> mv.Correction | None:
    match words:
        case ["set", "card", wrong, "to", right]:
            return mv.RenameCard(_number(wrong), _number(right))
        case ["set", "card", card, "bought", seat]:
            return mv.PlaceCard(_number(card), "bought", _number(seat))
        case ["set", "card", card, "reserved", seat]:
            return mv.PlaceCard(_number(card), "reserved", _number(seat))
        case ["set", "card", card, "flipped"]:
            return mv.PlaceCard(_number(card), "flipped")
        case ["set", "card", card, "burned"]:
            return mv.PlaceCard(_number(card), "burned")
        case ["set", "card", card, "unseen"]:
            return mv.PlaceCard(_number(card), "unseen")
        case ["set", "noble", wrong, "to", right]:
            return mv.RenameNoble(_number(wrong), _number(right))
        case ["set", "noble", noble, "seat", seat]:
            return mv.PlaceNoble(_number(noble), _number(seat))
        case ["set", "noble", noble, "table"]:
            return mv.PlaceNoble(_number(noble), None)
        case ["set", "chips", colour, count, "seat", seat]:
            return mv.SetChips(_colour(colour), _number(count), _number(seat))
        case ["set", "chips", colour, count, "bank"]:
            return mv.SetChips(_colour(colour), _number(count), None)
    return None


def _chips(words: list[str]) -> Chips:
    return count_chips(map(_colour, words))


def _colour(word: str) -> int:
    return COLOURS.index(_one_of(COLOURS, word))


def _one_of(known: tuple[str, ...], word: str) -> str:
    if word not in known:
        message = _("{word} is not one of: {known}.").format(word=quoted(word), known=", ".join(known))
        raise IllegalMove("notation", message)
    return word


def _number(word: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) <= 6):
        message = _("{word} is not the number of a card, noble, deck or seat.").format(word=quoted(word))
        raise IllegalMove("notation", message)
    return int(word)
