"""The pieces as they are shown. It starts as a copy of a position, and the director moves them one by one."""

from dataclasses import dataclass

from game.engine.market import guild
from game.engine.market.position import MarketState, Seat


@dataclass
class Holdings:
    chips: list[int]
    points: int
    cards: list[int]
    reserved: list[int]
    nobles: list[int]
    flipped: list[int]
    tokens: list[int]
    tokens_flying: int = 0

    @classmethod
    def of(cls, seat: Seat) -> "Holdings":
        lists = (seat.cards, seat.reserved, seat.nobles, seat.flipped, seat.tokens)
        cards, reserved, nobles, flipped, tokens = map(list, lists)
        return cls(list(seat.chips), seat.points, cards, reserved, nobles, flipped, tokens)


@dataclass
class Board:
    """`closed` are the cards that are closed to the Guild; `turn` is the seat that is lit."""

    bank: list[int]
    decks: dict[int, int]
    slots: list[int | None]
    nobles: list[int]
    hands: list[Holdings]
    closed: set[int]
    turn: int | None
    round: int
    chip_limit: int

    @classmethod
    def of(cls, state: MarketState) -> "Board":
        return cls(
            list(state.bank),
            {tier: len(deck) for tier, deck in enumerate(state.decks, 1)},
            list(state.slots),
            list(state.nobles),
            list(map(Holdings.of, state.seats)),
            set(guild.closed_cards(state)),
            None if state.over else state.turn,
            state.round,
            state.options.hand,
        )
