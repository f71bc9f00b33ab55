"""The trail as it looks now, which lags behind the game's state while a walk is being shown."""

from collections.abc import Collection, Iterable, Sequence

import pygame

from game.art.chips import gem as gem_art
from game.art.palette import CREAM, GOLD, INK, Colour
from game.art.raster import paint
from game.engine.box import CARDS
from game.engine.trail.rules import TrailState
from game.screens.children import pieces
from game.screens.children.seating import Member
from game.screens.trail.places import TrailPlaces, landscape
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Size, around, grid, inset
from game.ui.widgets import disc

# The colours come round in fives, so that 6 looks like 1, and 16 like 6.
_STONES = (
    ("#f7b2a8", "#d9695f"),
    ("#fbd596", "#dd9a38"),
    ("#b9e3a2", "#62a852"),
    ("#a9d3f5", "#4f8fd0"),
    ("#d6bdf2", "#9468cc"),
)


class TrailView:
    """The numbers of `misty` squares are hidden. A `bare` trail has only its last stone."""

    def __init__(self, state: TrailState) -> None:
        self.length = state.options.length
        self.places = TrailPlaces(self.length, state.players)
        self.squares = list(state.squares)
        self.gems = [[CARDS[card].bonus for card in cards] for cards in state.cards]
        self.lit: Collection[int] = ()
        self.misty: set[int] = set()
        self.footsteps: dict[int, int] = {}
        self.walkers_hidden = False
        self.bare = False

    def put(self, seat: int, square: int) -> None:
        self.squares[seat] = square

    def keep(self, seat: int, card: int) -> None:
        self.gems[seat].append(CARDS[card].bonus)

    def light(self, *squares: int) -> None:
        self.lit = squares

    def hide_numbers_but(self, square: int) -> None:
        self.misty = set(range(1, self.length + 1)) - {square}

    def hide_everything(self) -> None:
        self.misty = set(range(1, self.length + 1))
        self.walkers_hidden = True

    def lay_bare(self) -> None:
        self.bare = True
        self.walkers_hidden = True

    def reveal(self, squares: Iterable[int]) -> None:
        self.misty -= set(squares)

    def count_footstep(self, square: int) -> None:
        self.footsteps[square] = len(self.footsteps) + 1

    def restore_stones(self) -> None:
        self.misty = set()
        self.bare = False

    def restore(self) -> None:
        self.restore_stones()
        self.walkers_hidden = False
        self.footsteps = {}

    def draw_path(self, canvas: Canvas, animals: Sequence[str]) -> None:
        """A number takes the colour of the animal that stands on it."""
        canvas.background(landscape, self.places.map)
        for square in [self.length] if self.bare else range(1, self.length + 1):
            stone = self.places.squares[square]
            canvas.art(stone_picture, stone, (square - 1) % len(_STONES))
            if square in self.lit:
                canvas.glow(stone, GOLD, weight=1.6)
            if square not in self.misty:
                owners = (
                    [] if self.walkers_hidden else [s for s, at in enumerate(self.squares) if at == square]
                )
                self._draw_number(canvas, square, pieces.HALOS[animals[owners[0]]] if owners else CREAM)
        for square in sorted(self.misty):
            place = self.places.number(square)
            canvas.picture("trail/mist", around(place.center, max(82, place.w), 62))

    def draw_over_walkers(self, canvas: Canvas) -> None:
        for square, step in self.footsteps.items():
            stone = self.places.squares[square]
            pieces.numeral(canvas, step, around((stone.centerx, stone.y - 2), 46))
        if self.walkers_hidden and self.misty:
            for index in range(7):
                canvas.picture(
                    "trail/mist", around((115 + 175 * index, 392 + index % 2 * 22), 230, 138), 0.92
                )

    def draw_mats(self, canvas: Canvas, cast: Sequence[Member], turn: int | None) -> None:
        """Each with the gems of the cards that its animal has kept."""
        for seat, mat in enumerate(self.places.mats):
            canvas.panel("active" if seat == turn else "dark", mat)
            face = around((mat.x + 46, mat.centery), 68)
            canvas.picture(f"avatars/{cast[seat].animal}", face)
            if cast[seat].computer:
                disc(canvas, CREAM, "robot", around((face.x + 8, face.bottom - 4), 32))
            for gem, place in zip(self.gems[seat], self.gem_places(seat), strict=False):
                canvas.art(gem_art, place, gem)

    def gem_places(self, seat: int) -> list[Box]:
        """For its gems and one more. They shrink when there are many."""
        mat = self.places.mats[seat]
        down, across = (2, 5) if len(self.gems[seat]) < 10 else (3, 7)
        cells = grid(inset(Box(mat.x + 74, mat.y, mat.w - 74, mat.h), 12), down, across)
        return [around(cell.center, min(cell.size)) for cell in cells]

    def _draw_number(self, canvas: Canvas, square: int, colour: Colour) -> None:
        place = self.places.number(square)
        plate = around(place.center, min(place.w - 6, 68), place.h - 2)
        canvas.pill(colour, plate, radius=14)
        canvas.text(str(square), plate.inflate(8, 14), 44 if plate.w > 60 else 33, INK, "bold")


def stone_picture(colour: int, size: Size) -> pygame.Surface:
    top, edge = _STONES[colour]
    width = 164 * size[0] / size[1]
    body = (
        f'<rect x="1" y="5" width="{width - 2:.1f}" height="158" rx="16" fill="{edge}"/>'
        f'<rect x="1.5" y="1.5" width="{width - 3:.1f}" height="155" rx="16" fill="{top}" stroke="{edge}" '
        'stroke-width="2"/>'
        f'<path d="M8 46V20Q8 8 20 8H{width * 0.6:.1f}" fill="none" stroke="#fff" stroke-width="3.5" '
        'stroke-linecap="round" opacity=".6"/>'
        f'<ellipse cx="{width * 0.7:.1f}" cy="{30 + 11 * colour}" rx="6" ry="3" fill="{edge}" opacity=".3"/>'
        f'<ellipse cx="{width * 0.3:.1f}" cy="{88 - 7 * colour}" rx="4" ry="2.4" fill="{edge}" opacity=".3"/>'
    )
    return paint(body, size, size[1] / 164, size[1] / 164)
