"""A seat's mat: fanned cards, chips, nobles and the reserve."""

from collections.abc import Collection

import pygame

from game.art.cards import bought_face, card_back, figure, noble_tile, reserved_face
from game.art.chips import TALLEST_STACK, chip, chip_stack, gem
from game.art.frames import mat as leather
from game.art.palette import CREAM, INK, MUTED, WARN, Colour
from game.engine.box import CARDS, GEMS, GOLD, is_hidden, tier_of
from game.i18n import _
from game.screens.common.marks import badge, score
from game.screens.market.pieces.board import Holdings
from game.screens.market.pieces.market_view import CHOSEN, Marks, mark_card
from game.screens.market.pieces.places import HouseMat, Mat
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Size, around

_DYES: tuple[Colour, ...] = ((255, 255, 255), (70, 130, 255), (60, 220, 120), (255, 60, 70), (130, 105, 95))


def cards_of(hand: Holdings, colour: int) -> list[int]:
    """In the order of its fan, where a flipped card lies over the two that it came with."""
    cards = [card for card in hand.cards if CARDS[card].bonus == colour]
    return sorted(cards[:3], key=lambda card: card in hand.flipped) + cards[3:]


def draw_mat(canvas: Canvas, mat: Mat, colour: Colour, lit: bool) -> None:
    canvas.frame(leather, mat.panel, colour, lit, canvas.viewport.unit)


def draw_name(canvas: Canvas, mat: Mat, hand: Holdings, name: str, colour: Colour = CREAM) -> None:
    room = around(mat.name.center, mat.name.w, 35)
    if hand.nobles and room.colliderect(mat.nobles):
        room.w = mat.nobles.x - room.x - 1
    canvas.name(name, room, 19 if mat.name.h > 30 else 16, colour)


def draw_reserve(
    canvas: Canvas, mat: HouseMat, hand: Holdings, face_down: Collection[int], marks: Marks
) -> None:
    if not hand.reserved:
        canvas.panel("well", mat.reserve, alpha=0.55)
        canvas.text(_("Reserved"), mat.reserve.inflate(-8, 0), 15, MUTED, alpha=0 if marks.priced else 0.8)
    elif not mat.fanned:
        for box in mat.reserved:
            canvas.panel("well", box, alpha=0.55)
    for card, box in zip(hand.reserved, mat.reserved, strict=False):
        if card not in marks.away:
            canvas.shadow(box)
            if card in face_down or is_hidden(card):
                canvas.art(card_back, box, tier_of(card))
            else:
                canvas.art(reserved_face, box, card, mat.fanned)
                mark_card(canvas, box, card, marks)


def draw_holdings(canvas: Canvas, mat: Mat, hand: Holdings, leaving: Collection[int] = ()) -> None:
    """`leaving` are chips that have been picked to go back."""
    score(canvas, hand.points, mat.points)
    for colour in GEMS:
        _draw_fan(canvas, mat, hand, colour)
    for colour in range(GOLD + 1):
        draw_chips(canvas, mat.chips[colour], colour, hand.chips[colour] - list(leaving).count(colour))
    roomy = mat.nobles.w > 30
    for index, noble in enumerate(hand.nobles if roomy else hand.nobles[-1:]):
        shift = index / max(2, len(hand.nobles) - 1) * 0.3 * mat.nobles.w
        canvas.art(noble_tile, mat.nobles.move(shift, shift / 2), noble)
    if len(hand.nobles) > 1 and not roomy:
        badge(canvas, str(len(hand.nobles)), mat.nobles.move(-4, -6).bottomright, 18, INK, CREAM)


def draw_waiting_chips(canvas: Canvas, mat: Mat, chips: Collection[int]) -> None:
    """Those that have been carried here, and are not yet taken."""
    for colour in sorted(set(chips)):
        box = around(mat.chips[colour].center, 40).move(0, -6)
        canvas.glow(box.inflate(-4, -4), CHOSEN, circle=True)
        canvas.art(chip, box, colour)
        badge(canvas, f"+{list(chips).count(colour)}", (box.centerx, box.y - 4), 20, INK, CHOSEN)


def draw_chip_total(canvas: Canvas, mat: Mat, total: int, limit: int) -> None:
    box = Box(mat.fans[GOLD].x - 5, mat.chips[GOLD].y - 25, mat.fans[GOLD].w + 5, 22)
    canvas.text(f"{total}/{limit}", box, 15, WARN if total > limit else MUTED, "bold")


def draw_chips(canvas: Canvas, box: Box, colour: int, count: int) -> None:
    """A stack with its number, or in a low place, one chip."""
    if box.h > 40:
        stack = Box(box.x, box.y, box.w, box.h - 12)
        canvas.art(chip_stack, stack, colour, min(count, TALLEST_STACK), alpha=1 if count else 0.6)
        at = (box.centerx, box.bottom - 9)
    elif count:
        canvas.art(chip, around(box.move(-3, 0).center, 31), colour)
        at = (box.centerx + 10, box.bottom - 9)
    if count:
        badge(canvas, str(count), at, 20 if box.h > 40 else 18, INK, CREAM)


def _draw_fan(canvas: Canvas, mat: Mat, hand: Holdings, colour: int) -> None:
    cards = cards_of(hand, colour)
    box = mat.card(colour)
    if not cards:
        canvas.panel("well", box, alpha=0.5)
        canvas.art(gem, around(box.center, 18), colour, alpha=0.3)
        return
    for index, card in enumerate(cards):
        box = mat.card(colour, index, len(cards))
        if card in hand.flipped:
            canvas.art(flipped_card, box, card)
        else:
            canvas.art(bought_face, box, card, False)
    canvas.art(figure, around((box.centerx, box.bottom - 0.36 * box.h), 40, 29), len(cards))
    if not set(cards).isdisjoint(hand.flipped):
        canvas.picture("seal", around(mat.card(colour).move(0, 7).midtop, 26))


def flipped_card(card: int, size: Size) -> pygame.Surface:
    """Its back, dyed in its gem's colour: tier 1's own green would pass for an emerald."""
    surface = pygame.transform.grayscale(card_back(CARDS[card].tier, size))
    surface.fill((70, 70, 70), special_flags=pygame.BLEND_RGB_ADD)
    surface.fill(_DYES[CARDS[card].bonus], special_flags=pygame.BLEND_RGB_MULT)
    return surface
