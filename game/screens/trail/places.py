"""Where things lie, from the Tiled map for a trail of this length."""

import pygame

from game.art.pictures import picture
from game.screens.children.animal_home import looks
from game.ui.geometry import Box, Size, Viewport, around, centred_row
from game.ui.layout import layout

_NUMBER_HEIGHT = 52
_SMALLEST_TARGET = 96
_HAND = 100


class TrailPlaces:
    """`squares` go by their number, and 0 is the start. `sights` are named after their stickers."""

    def __init__(self, length: int, players: int) -> None:
        self.map = f"trail-{length}"
        tiled = layout(self.map)
        self.squares = [tiled.box("squares", number) for number in range(length + 1)]
        self.sights = dict(tiled.objects("sights"))
        self.caption = tiled.box("table", "caption")
        self.lock = tiled.box("table", "lock")
        self.pile = tiled.box("table", "pile")
        self.card = tiled.box("table", "card")
        self.arena = tiled.box("table", "arena")
        self.mats = centred_row(self.arena.center, players, min(340, self.arena.w / players - 12), 116, 12)

    def number(self, square: int) -> Box:
        """At the near end of its stone, where nobody stands."""
        stone = self.squares[square]
        return Box(stone.x, stone.bottom - _NUMBER_HEIGHT - 6, stone.w, _NUMBER_HEIGHT)

    def walker(self, seat: int, square: int) -> Box:
        """Each seat has a lane of its own, the first seat's in front."""
        stone = self.squares[square]
        players = len(self.mats)
        depth = seat / (players - 1)
        side = (62 + self.squares[1].w * 0.52) * (1 if players == 2 else 0.86)
        feet = stone.bottom - _NUMBER_HEIGHT - 2 - depth * (48 + 20 * (players - 2))
        aside = (0.5 - seat % 2) * stone.w * (0.36 if players == 2 else 0.5)
        return around((stone.centerx + aside, feet - side / 2), side)

    def below(self, square: int) -> Box:
        """An aim for the hand, from which it hides no number."""
        return self.squares[square].move(0, 24)

    def within_reach(self, square: int) -> Box:
        """A stone as a child's target: wide enough, and with the hand that points at it."""
        stone = self.squares[square]
        wide = around(stone.center, max(stone.w, _SMALLEST_TARGET), stone.h)
        return wide.union(wide.move(24, _HAND))


def landscape(map_name: str, size: Size) -> pygame.Surface:
    """The land, with all the map's scenery. Each of its objects is named after a picture."""
    surface = looks.view("trail", size)
    viewport = Viewport(size)
    for name, box in layout(map_name).objects("scenery"):
        place = viewport.pixels(box)
        surface.blit(picture(name, place.size), place)
    return surface
