"""A card as Little Market shows it: its price is a hollow for each chip."""

import math
from functools import cache
from typing import NamedTuple

import pygame

from game.art.cards import CardLayout
from game.art.chips import chip
from game.art.pictures import picture
from game.art.raster import Size, cut_corners, paint, stretched
from game.engine.box import CARDS, GOLD, each_chip

WIDTH, HEIGHT = 108, 152
"""A card's own units."""
_HEADER = 43
_PLATE_BOTTOM = 147
OWNED = GOLD + 1
"""Beside the colours of chips: a hollow filled by a card that is owned."""

Filling = tuple[int | None, ...]
"""What lies in each hollow: a colour of chip, OWNED, or nothing."""


class Hollow(NamedTuple):
    gem: int
    x: float
    y: float
    width: float


@cache
def hollows(card: int) -> tuple[Hollow, ...]:
    """In reading order, each gem's side by side."""
    gems = each_chip(CARDS[card].cost)
    across = 2 if len(gems) == 4 else 3 if len(gems) <= 6 else 4
    pitch = 23.5 if across == 4 else 30
    top = _PLATE_BOTTOM - 2 - pitch * math.ceil(len(gems) / across)
    places = []
    for index, colour in enumerate(gems):
        row, column = divmod(index, across)
        in_row = min(across, len(gems) - row * across)
        x = WIDTH / 2 + pitch * (column - (in_row - 1) / 2)
        places.append(Hollow(colour, x, top + pitch * (row + 0.5), pitch - 1.5))
    return tuple(places)


def hollow_card(card: int, starred: bool, size: Size) -> pygame.Surface:
    """With `starred`, its points show on a star."""
    facts = CARDS[card]
    unit = size[0] / WIDTH
    face = stretched(f"pieces/card-{card}", size)
    first = hollows(card)[0]
    top = first.y - first.width / 2 - 3
    # The illustration rises under the header, so that its subject shows over the price.
    rise, header = round(min(HEIGHT - top - 14, 54) * unit), round(_HEADER * unit)
    below = face.subsurface((0, header + rise, size[0], size[1] - header - rise - round(8 * unit)))
    face.blit(below.copy(), (0, header))
    plate = (
        f'<rect x="2" y="{_HEADER - 1}" width="104" height="2" fill="#edc568"/>'
        f'<rect x="3" y="{top:.1f}" width="102" height="{149 - top:.1f}" rx="6" fill="#fcf2d9" '
        'stroke="#c9973c" stroke-width="1.4"/>'
    )
    face.blit(paint(plate, size, unit, size[1] / HEIGHT))
    cut_corners(face, 8 * unit)
    layout = CardLayout(face, WIDTH, HEIGHT)
    layout.gem(facts.bonus, 86, 21, 30)
    for hollow in hollows(card):
        layout.put(picture(f"little/hollow-{hollow.gem}", layout.square(hollow.width)), hollow.x, hollow.y)
    if starred and facts.points:
        layout.put(picture("star", layout.square(44)), 25, 22)
        layout.numeral(facts.points, 25, 24, 23, GOLD)
    return face


def filled_card(card: int, filling: Filling, size: Size) -> pygame.Surface:
    """A still picture, for the rule book."""
    face = CardLayout(hollow_card(card, True, size), WIDTH, HEIGHT)
    for hollow, piece in zip(hollows(card), filling, strict=True):
        if piece is not None:
            face.put(filler(hollow.gem, piece, face.square(hollow.width)), hollow.x, hollow.y)
    return face.surface


def filler(colour: int, piece: int, size: Size) -> pygame.Surface:
    """What fills a hollow of this colour."""
    if piece == OWNED:
        return owned_card(colour, size)
    # A dark rim sets a chip off from the pale hollows beside it.
    filled = paint('<circle cx="50" cy="50" r="50" fill="#2e1c12"/>', size, size[0] / 100, size[1] / 100)
    top = chip(piece, (max(1, round(size[0] * 0.94)),) * 2)
    filled.blit(top, top.get_rect(center=filled.get_rect().center))
    return filled


def owned_card(colour: int, size: Size) -> pygame.Surface:
    return picture(f"little/card-{colour}", size)
