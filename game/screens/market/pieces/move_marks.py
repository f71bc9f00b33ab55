"""A move shown where its pieces lie: for a hint, and for the two moves that a review compares."""

from game.art.palette import INK, Colour
from game.engine import moves as mv
from game.engine.market.position import MarketState
from game.screens.market.pieces.places import MarketPlaces
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around

_TAG_HEIGHT = 25


def card_box(places: MarketPlaces, state: MarketState, card: int) -> Box | None:
    if card in state.slots:
        return places.slots[state.slots.index(card)]
    for house, seat in zip(places.houses, state.seats, strict=False):
        if card in seat.reserved:
            return house.reserved[seat.reserved.index(card)]
    return None


def pieces_of(places: MarketPlaces, state: MarketState, move: mv.Move) -> list[tuple[Box, str]]:
    """Each piece that the move handles, with the number of chips that come or go."""
    match move:
        case mv.Take(chips):
            return [(box.inflate(-4, -4), f"+{n}") for box, n in zip(places.bank, chips, strict=True) if n]
        case mv.Return(chips):
            return [
                (box, f"−{n}") for box, n in zip(places.houses[state.turn].chips, chips, strict=True) if n
            ]
        case mv.Buy(card) | mv.Reserve(card) | mv.Raze(card) if box := card_box(places, state, card):
            return [(box, "")]
        case mv.ReserveTop(tier):
            return [(places.decks[tier], "")]
        case mv.ChooseNoble(noble):
            return [(places.nobles[noble], "")]
        case mv.ChooseCity(city):
            return [(places.cities[city], "")]
        case mv.Extra(gem):
            return [(places.bank[gem].inflate(-4, -4), "+1")]
        case mv.Fortify(card, source):
            ends = ((card, "+1"), (source, "−1"))
            return [(places.slots[state.slots.index(end)], words) for end, words in ends if end is not None]
    return []


def mark_move(
    canvas: Canvas,
    places: MarketPlaces,
    state: MarketState,
    move: mv.Move,
    colour: Colour,
    icon: str,
    row: int = 0,
) -> None:
    """The icon tells moves apart for eyes that do not tell the colours. A second move goes in `row` 1."""
    for box, words in pieces_of(places, state, move):
        canvas.glow(box, colour)
        if words:
            tag = around((box.x + 16, box.y + 12 + row * (_TAG_HEIGHT + 3)), 48, _TAG_HEIGHT)
        else:
            # Beside the card's cost and below its gem, where it hides nothing.
            side = min(34, box.h * 0.3)
            tag = around((box.right - side * 0.7, box.y + box.h * (0.44 + 0.25 * row)), side)
        draw_tag(canvas, tag, words, colour, icon)


def draw_tag(canvas: Canvas, box: Box, words: str, colour: Colour, icon: str) -> None:
    canvas.pill(INK, box.inflate(3, 3))
    canvas.pill(colour, box)
    canvas.picture(
        f"icons/{icon}-dark", around((box.x + 13 if words else box.centerx, box.centery), box.h * 0.7)
    )
    canvas.text(words, Box(box.x + 20, box.y, box.w - 24, box.h), 16, INK, "bold")
