"""The pictures that a table may need within a turn or two, so that they are ready when a piece moves."""

from collections.abc import Sequence

from game.art.cards import bought_face, card_back, card_face, figure, noble_tile, reserved_face
from game.art.chips import TALLEST_STACK, chip, chip_stack
from game.art.palette import GOLD as GOLD_INK
from game.art.palette import GOOD, GUILD, WARN, Colour
from game.art.pictures import fading
from game.engine.box import CARDS, GEMS, GOLD
from game.engine.market import position
from game.engine.market.position import MarketState
from game.rivals.cast import MOODS, Character
from game.screens.common.marks import NIGHT
from game.screens.market.pieces.director import NOBLE_SHOWN
from game.screens.market.pieces.guild_director import HAND_SIZE, SEAL_SIZE, backdrop, flip_stand
from game.screens.market.pieces.market_view import CHOSEN
from game.screens.market.pieces.places import MarketPlaces, Mat, chip_box, stack_box
from game.screens.market.pieces.seat_view import COUNT_SIZE, draw_chips, draw_mat
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around


def stock_cards(canvas: Canvas, places: MarketPlaces, state: MarketState, mats: Sequence[Mat]) -> None:
    slot, shelf = places.slots[0], places.houses[0].reserved[0]
    held = [card for seat in state.seats for card in seat.reserved if card in CARDS]
    open_cards = [card for card in state.slots if card in CARDS]
    coming = [card for deck in state.decks for card in deck[:2] if card in CARDS]
    guild = state.seats[-1]
    flippable = [
        card for card in guild.cards if state.has_guild and guild.bonuses[CARDS[card].bonus] in (2, 3)
    ]
    for card in (*open_cards, *coming, *held, *flippable):
        canvas.art(card_face, slot, card)
    for card in (*open_cards, *held, *coming):
        canvas.art(reserved_face, shelf, card, places.houses[0].fanned)
        for mat in mats:
            canvas.art(bought_face, mat.card(0), card, False)
    for seat, mat in zip(state.seats, mats, strict=True):
        for card in seat.cards[-2:]:
            canvas.art(bought_face, mat.card(0), card, False)
        for noble in (*seat.nobles[-1:], *(n for n in state.nobles if position.cards_short(seat, n) <= 1)):
            for box in (around((0, 0), NOBLE_SHOWN), mat.nobles):
                canvas.art(noble_tile, box, noble)


def stock_pieces(
    canvas: Canvas, places: MarketPlaces, mats: Sequence[Mat], colours: Sequence[Colour]
) -> None:
    slot, house, cell = places.slots[0], places.houses[0], places.bank[0]
    for colour in range(GOLD + 1):
        canvas.art(chip, chip_box(cell), colour)
    canvas.glow(chip_box(cell).inflate(-4, -4), CHOSEN, circle=True)
    for box in (slot, house.reserved[0], places.decks[1]):
        canvas.glow(box, CHOSEN)
        canvas.glow(box.inflate(-4, -4), GOOD)
        for shifted in (box, box.move(0, 3)):
            canvas.shadow(shifted)
    canvas.glow(house.chips[0].unionall(house.chips), WARN)
    for ink in (GOLD_INK, GOOD):
        for box in (house.hand, house.reserve, house.panel, places.bank[0].unionall(places.bank)):
            canvas.glow(box, ink)
    canvas.glow(around((0, 0), NOBLE_SHOWN), GOLD_INK)
    for side in (13.5, 18, 22.5):
        canvas.picture("icons/check-dark", around((0, 0), side))
    for tier in (1, 2, 3):
        for box in (slot, house.reserved[0], mats[-1].card(0)):
            canvas.art(card_back, box, tier)
    for mat, ink in zip(mats, colours, strict=True):
        for lit in (False, True):
            draw_mat(canvas, mat, ink, lit)
    for count in range(1, 13):
        canvas.art(figure, Box((0, 0), COUNT_SIZE), count)
    for count in range(TALLEST_STACK + 1):
        for colour in range(GOLD + 1):
            canvas.art(chip_stack, stack_box(cell), colour, count)
            for mat in (mats[0], mats[-1]):
                draw_chips(canvas, mat.chips[0], colour, count)


def stock_rival(canvas: Canvas, places: MarketPlaces, rival: Character) -> None:
    slot, mat = places.slots[0], places.guild
    canvas.art(fading, Box((0, 0), HAND_SIZE), rival.hand)
    for mood in MOODS:
        canvas.picture(rival.picture(mood), mat.figure)
    canvas.panel("parchment", mat.bubble)
    for box in (slot, slot.inflate(3, 3), mat.fans[GEMS[0]], *list(places.nobles.values())[:1]):
        canvas.glow(box, GUILD)
    canvas.glow(places.bank[0], WARN)
    canvas.glow(mat.chips[0].union(mat.chips[GOLD - 1]), GOLD_INK)
    canvas.pill(NIGHT, slot, radius=10)
    backdrop(flip_stand(places))(canvas, 0)
    for name, sides in (
        ("eye", (22, 28, 46)),
        ("seal", (SEAL_SIZE,)),
        ("flame", (38, SEAL_SIZE)),
        ("sparkle", (24,)),
    ):
        for side in sides:
            canvas.picture(name, around((0, 0), side))
