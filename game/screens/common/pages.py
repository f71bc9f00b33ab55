"""What a page of the illustrated rules is made of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from game.art.cards import card_back, card_face
from game.art.chips import chip, chip_stack
from game.art.pictures import picture
from game.ui.targets import Piece


@dataclass(frozen=True)
class Figure:
    """A row of pictures, each (piece, width, height), over a caption."""

    pieces: tuple[tuple[Piece, float, float], ...]
    caption: str


@dataclass(frozen=True)
class Page:
    """`facts` fills the blanks of its words, from the engine."""

    title: str
    words: str
    figures: tuple[Figure, ...]
    facts: Callable[[], Mapping[str, object]] = dict


def card_piece(card: int) -> tuple[Piece, float, float]:
    return (card_face, card), 108, 152


def back_piece(tier: int) -> tuple[Piece, float, float]:
    return (card_back, tier), 108, 152


def chip_pieces(*colours: int) -> tuple[tuple[Piece, float, float], ...]:
    return tuple(((chip, colour), 64, 64) for colour in colours)


def picture_piece(name: str, side: float = 130) -> tuple[Piece, float, float]:
    return (picture, name), side, side


def stack_piece(colour: int, count: int) -> tuple[Piece, float, float]:
    return (chip_stack, colour, count), 110, 130


THEN: tuple[Piece, float, float] = ((picture, "icons/next-dark"), 32, 32)
