"""The slow pictures that a table may need within a turn or two, so that they are ready when a piece moves."""

from collections.abc import Sequence

from game.art.cards import bought_face, card_back, card_face, noble_tile, reserved_face
from game.art.chips import TALLEST_STACK, chip, chip_stack
from game.art.palette import Colour
from game.art.pictures import fading
from game.engine.box import CARDS, GOLD, TIERS
from game.engine.market import position
from game.engine.market.position import MarketState
from game.rivals.cast import MOODS, Character
from game.screens.market.pieces.director import NOBLE_SHOWN
from game.screens.market.pieces.guild_director import HAND_SIZE, SEAL_SIZE, backdrop, flip_stand
from game.screens.market.pieces.places import MarketPlaces, Mat, chip_box, stack_box
from game.screens.market.pieces.seat_view import draw_chips, draw_mat, flipped_card
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around


def preload_cards(canvas: Canvas, places: MarketPlaces, state: MarketState, mats: Sequence[Mat]) -> None:
    held = (card for seat in state.seats for card in seat.reserved)
    coming = (card for deck in state.decks for card in deck[:2])
    for card in filter(CARDS.__contains__, (*state.slots, *held, *coming)):
        canvas.part(_preload_card, places, mats, card)
    for card in state.seats[-1].cards if state.has_guild else ():
        if state.seats[-1].bonuses[CARDS[card].bonus] in (2, 3):  # It may be shown in a flip.
            canvas.art(card_face, places.slots[0], card)
            for box in (places.slots[0], mats[-1].card(0)):
                canvas.art(flipped_card, box, card)
    for seat, mat in zip(state.seats, mats, strict=True):
        for card in seat.cards[-2:]:
            canvas.art(bought_face, mat.card(0), card, False)
        for noble in (*seat.nobles[-1:], *(n for n in state.nobles if position.cards_short(seat, n) <= 1)):
            for box in (around((0, 0), NOBLE_SHOWN), mat.nobles):
                canvas.art(noble_tile, box, noble)


def _preload_card(canvas: Canvas, places: MarketPlaces, mats: Sequence[Mat], card: int) -> None:
    canvas.art(card_face, places.slots[0], card)
    canvas.art(reserved_face, places.houses[0].reserved[0], card, places.houses[0].fanned)
    for mat in (mats[0], mats[-1]):
        canvas.art(bought_face, mat.card(0), card, False)


def preload_pieces(canvas: Canvas, places: MarketPlaces, mats: Sequence[Mat], inks: Sequence[Colour]) -> None:
    for tier in TIERS:
        for box in (places.slots[0], places.houses[0].reserved[0], mats[-1].card(0)):
            canvas.art(card_back, box, tier)
    for mat, ink in zip(mats, inks, strict=True):
        for lit in (False, True):
            draw_mat(canvas, mat, ink, lit)
    for colour in range(GOLD + 1):
        canvas.art(chip, chip_box(places.bank[0]), colour)
        for count in range(TALLEST_STACK + 1):
            canvas.art(chip_stack, stack_box(places.bank[0]), colour, count)
            for mat in (mats[0], mats[-1]):
                draw_chips(canvas, mat.chips[0], colour, count)


def preload_rival(canvas: Canvas, places: MarketPlaces, rival: Character) -> None:
    canvas.art(fading, Box((0, 0), HAND_SIZE), rival.hand)
    for mood in MOODS:
        canvas.picture(rival.picture(mood), places.guild.figure)
    backdrop(flip_stand(places))(canvas, 0)
    for name in ("seal", "flame"):
        canvas.picture(name, around((0, 0), SEAL_SIZE))
