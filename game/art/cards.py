"""Card faces and backs, bonus tiles and nobles: an illustration with figures laid over it."""

import pygame

from game.art.chips import gem as draw_gem
from game.art.fonts import font
from game.art.palette import CREAM, INK, Colour
from game.art.raster import Size, blank, cut_corners, fitted, kept_parts, load, paint, stretched
from game.engine.box import CARDS, CITIES, GOLD, NOBLES, WHITE, Chips, is_hidden, tier_of

_OUTLINE: Colour = (24, 16, 20)
_ORNATE_PIXELS = 60
"""A back narrower than this trades its ornaments for a larger emblem and rank."""
_DOT_COLUMNS = {1: (0,), 2: (-1, 1), 3: (-2, 0, 2), 4: (-3, -1, 1, 3), 5: (-4, -2, 0, 2, 4)}


class CardLayout:
    """A surface on which things are placed in the design units of one piece."""

    def __init__(self, surface: pygame.Surface, width: float, height: float) -> None:
        self.surface = surface
        self._scale_x = surface.width / width
        self._scale_y = surface.height / height
        self._scale = min(self._scale_x, self._scale_y)

    def put(self, image: pygame.Surface, x: float, y: float) -> None:
        corner = (round(x * self._scale_x - image.width / 2), round(y * self._scale_y - image.height / 2))
        self.surface.blit(image, corner)

    def part(self, name: str, x: float, y: float, height: float) -> None:
        self.put(_part(name, self._pixels(height)), x, y)

    def gem(self, colour: int, x: float, y: float, height: float) -> None:
        self.put(_gem(colour, self._pixels(height)), x, y)

    def numeral(self, value: int, x: float, y: float, em: float, on_gem: int | None = None) -> None:
        self.put(_numeral(value, self._pixels(em), on_gem in (WHITE, GOLD)), x, y)

    def square(self, units: float) -> Size:
        return self._pixels(units), self._pixels(units)

    def _pixels(self, units: float) -> int:
        return max(1, round(units * self._scale))


def card_face(card_id: int, size: Size) -> pygame.Surface:
    """Or for an id that a view hides, the back."""
    if is_hidden(card_id):
        return card_back(tier_of(card_id), size)
    card = CARDS[card_id]
    face = CardLayout(stretched(f"pieces/card-{card_id}", size), 108, 152)
    if card.points:
        face.numeral(card.points, 20, 20.5, 36, card.bonus)
    face.gem(card.bonus, 86, 21, 30)
    for colour, height in cost_heights(card_id).items():
        face.part(f"cost-{colour}", 26.5, 152 * height, 25)
        face.numeral(card.cost[colour], 17, 152 * height, 22, colour)
    return face.surface


def battle_face(card_id: int, size: Size) -> pygame.Surface:
    """The card as a child needs it: the number, the gem, and the number again as dots."""
    card = CARDS[card_id]
    # The illustration rises, so that its subject shows between the deeper band and the dots.
    illustration = f'<g transform="translate(0 -22)">{load(f"pieces/card-{card_id}").body}</g>'
    face = CardLayout(paint(illustration, size, size[0] / 108, size[1] / 152), 108, 152)
    face.surface.blit(stretched(f"pieces/battle-{card.bonus}", size))
    cut_corners(face.surface, 8 * min(size[0] / 108, size[1] / 152))
    face.numeral(card.points, 27, 28, 58, card.bonus)
    face.gem(card.bonus, 79, 28, 41)
    for column in _DOT_COLUMNS.get(card.points, ()):
        crowded = card.points == 5
        face.part("dot", 54 + column * (9.2 if crowded else 11.2), 122, 17.5 if crowded else 20.5)
    return face.surface


def reserved_face(card_id: int, fanned: bool, size: Size) -> pygame.Surface:
    """A small card with large figures. When `fanned`, its gem is also on the left, which stays in view."""
    card = CARDS[card_id]
    face = CardLayout(stretched(f"pieces/card-{card_id}", size), 108, 152)
    if card.points:
        face.numeral(card.points, 18, 19, 36, card.bonus)
    if fanned:
        face.gem(card.bonus, 46 if card.points else 20, 19, 24)
    face.gem(card.bonus, 86, 21, 30)
    for row, (colour, count) in enumerate(reversed(_listed(card.cost))):
        face.part(f"cost-{colour}", 29, 134 - row * 28.5, 29)
        face.numeral(count, 18, 134 - row * 28.5, 28, colour)
    return face.surface


def bought_face(card_id: int, scored: bool, size: Size) -> pygame.Surface:
    """A card in a tableau, whose price no longer matters. Its points show if it is `scored`."""
    card = CARDS[card_id]
    face = CardLayout(stretched(f"pieces/card-{card_id}", size), 108, 152)
    if card.points and scored:
        face.numeral(card.points, 20, 20.5, 36, card.bonus)
    face.gem(card.bonus, *((86, 21, 30) if scored else (82, 24, 44)))
    return face.surface


def figure(value: int, size: Size) -> pygame.Surface:
    """An outlined number that can be read on any picture."""
    surface = blank(size)
    number = _numeral(value, size[1], False, 2)
    surface.blit(number, number.get_rect(center=surface.get_rect().center))
    return surface


def cost_heights(card_id: int) -> dict[int, float]:
    """How far down its face each gem's cost stands, from 0 to 1."""
    costs = reversed(_listed(CARDS[card_id].cost))
    return {colour: (135 - row * 26.4) / 152 for row, (colour, _count) in enumerate(costs)}


def card_back(tier: int, size: Size) -> pygame.Surface:
    return stretched(
        f"pieces/back-{tier}" if size[0] >= _ORNATE_PIXELS else f"pieces/back-small-{tier}", size
    )


def bonus_tile(gem: int, size: Size) -> pygame.Surface:
    """A little card with room for a CREAM numeral in its lower 55%."""
    tile = CardLayout(stretched(f"pieces/bonus-{gem}", size), 38, 44)
    tile.gem(gem, 19, 10.8, 18)
    return tile.surface


def noble_tile(noble_id: int, size: Size) -> pygame.Surface:
    noble = NOBLES[noble_id]
    tile = CardLayout(stretched(f"pieces/noble-{noble_id}", size), 84, 84)
    tile.numeral(noble.points, 72.5, 70.5, 17, GOLD)
    for row, (colour, count) in enumerate(reversed(_listed(noble.needs))):
        y = 67.5 - row * 25.5
        tile.part(f"need-{colour}", 19.5, y, 24)
        tile.numeral(count, 12.5, y, 19, colour)
    return tile.surface


def city_needs(city_id: int) -> list[tuple[int | None, int, float]]:
    """Each need's gem, or None for any other; its count; and its height on the tile, from 0 to 1."""
    city = CITIES[city_id]
    needs: list[tuple[int | None, int]] = [*_listed(city.needs), *[(None, city.other)] * bool(city.other)]
    return [(*need, (179 - 28 * (len(needs) - 1 - row)) / 196) for row, need in enumerate(needs)]


def city_tile(city_id: int, size: Size) -> pygame.Surface:
    tile = CardLayout(stretched(f"pieces/city-{city_id}", size), 112, 196)
    tile.numeral(CITIES[city_id].points, 80, 34, 25, GOLD)
    side = (round(37 * size[0] / 112), round(27 * size[1] / 196))
    for colour, count, height in city_needs(city_id):
        tile.put(need_tab(colour, count, side), 24, 196 * height)
    return tile.surface


def need_tab(colour: int | None, count: int, size: Size) -> pygame.Surface:
    """So many cards of a gem, as a noble shows it; with no `colour`, of any one gem."""
    tab = CardLayout(stretched(f"pieces/need-{'any' if colour is None else colour}", size), 32, 24)
    tab.numeral(count, 9, 12, 19, colour)
    return tab.surface


def cost_tab(colour: int, count: int, size: Size) -> pygame.Surface:
    """So many chips of a gem, as a card shows it."""
    tab = CardLayout(stretched(f"pieces/cost-{colour}", size), 44, 25)
    tab.numeral(count, 12.5, 12.5, 22, colour)
    return tab.surface


def _listed(chips: Chips) -> list[tuple[int, int]]:
    return [(colour, count) for colour, count in enumerate(chips) if count]


@kept_parts(24)
def _part(name: str, height: int) -> pygame.Surface:
    drawing = load(f"pieces/{name}")
    return fitted(f"pieces/{name}", (round(height * drawing.width / drawing.height), height))


@kept_parts(16)
def _gem(colour: int, pixels: int) -> pygame.Surface:
    return draw_gem(colour, (pixels, pixels))


@kept_parts(64)
def _numeral(value: int, em: int, on_light: bool, edge_weight: int = 1) -> pygame.Surface:
    """A figure cropped to its ink, so that it centres exactly: dark on light, or else outlined cream."""
    typeface = font("bold", em)
    digits = typeface.render(str(value), True, INK if on_light else CREAM)
    digits = digits.subsurface(digits.get_bounding_rect())
    if on_light:
        return digits
    reach = max(1, round(edge_weight * em / 24))
    edge = digits.copy()
    edge.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    edge.fill((*_OUTLINE, 0), special_flags=pygame.BLEND_RGBA_ADD)
    outlined = pygame.Surface((digits.width + 2 * reach, digits.height + 2 * reach), pygame.SRCALPHA)
    for angle in range(0, 360, 90 if reach == 1 else 30):
        offset = pygame.Vector2(reach, 0).rotate(angle)
        outlined.blit(edge, (reach + round(offset.x), reach + round(offset.y)))
    outlined.blit(digits, (reach, reach))
    return outlined
