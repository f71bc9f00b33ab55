"""What a scene draws on. Drawing only lists sprites and tap targets; `Screen` paints what changed."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple

import pygame

from game.art import frames, pictures
from game.art.palette import CREAM, GOLD, Colour
from game.ui import painter
from game.ui import text as words
from game.ui.cache import SurfaceCache
from game.ui.geometry import Box, Size, Viewport

Art = painter.Art
Piece = tuple[Art, *tuple[Any, ...]]
"""A drawing function and its arguments, such as `(chip, RED)`."""

_HALO = 12
_DIM_STRIP = 96
_LAST_LATIN_LETTER = "ž"  # The title face has no other alphabet, and a name may be in one.


class Sprite(NamedTuple):
    surface: pygame.Surface
    x: int
    y: int
    alpha: int


class Drop(NamedTuple):
    """A landing place. `action` gets the box where the piece was let go, and returns whether it stays.

    One that will refuse, and only says why, is not `lit`.
    """

    name: str
    box: Box
    action: Callable[[Box], bool]
    lit: bool = True


class Drag(NamedTuple):
    """What follows the finger from `home`, or from the target's box, and where it may land.

    The target acts on touch-down, unless it `waits`: then the piece rises at once, and only a finger that
    leaves without dragging is a tap. `lifted` is called as a drag begins, `missed` for a drop on no place.
    """

    pieces: tuple[Piece, ...]
    drops: tuple[Drop, ...] = ()
    home: Box | None = None
    waits: bool = False
    lifted: Callable[[], object] | None = None
    missed: Callable[[Box], bool] | None = None


@dataclass(frozen=True)
class Target:
    """Something to tap. `keys` are pygame key names; a target that `glows` is what the game asks for.

    A finger that starts on a target of a `sweep` also taps each other one of it that it crosses. The scene
    is told when the mouse is over one that `previews`.
    """

    name: str
    box: Box
    action: Callable[[], object]
    keys: tuple[str, ...] = ()
    glows: bool = False
    sound: str | None = "tap"
    drag: Drag | None = None
    sweep: str = ""
    previews: bool = False


class Label(NamedTuple):
    """A drawn text, for checks of the layout. `rect` is in pixels, and `pixels` is the type's size."""

    text: str
    rect: pygame.Rect
    cut: bool
    pixels: int


class Canvas:
    """Boxes are in design units. Later calls draw over earlier ones, and later targets win a tap."""

    def __init__(self, viewport: Viewport, cache: SurfaceCache) -> None:
        self.viewport = viewport
        self.sprites: list[Sprite] = []
        self.targets: list[Target] = []
        self.labels: list[Label] = []
        self._cache = cache

    def art(
        self,
        draw: Art,
        box: Box,
        *arguments: Any,
        alpha: float = 1,
        scale: tuple[float, float] = (1, 1),
        angle: float = 0,
    ) -> None:
        """Show `draw(*arguments, size)`, cached by size. To animate a size, keep the box and use `scale`."""
        if alpha <= 0:
            return
        rect = self.viewport.pixels(box)
        order = (*arguments, rect.size)
        surface = self._cache.kept((draw, order)) or self._new_picture(draw, order)
        if surface is None:
            return
        if scale != (1, 1) or angle:
            size = (round(rect.w * scale[0]), round(rect.h * scale[1]))
            if min(size) < 1:
                return
            if size != rect.size:
                surface = pygame.transform.smoothscale(surface, size)
            if angle:
                surface = pygame.transform.rotozoom(surface, angle, 1)
            rect = surface.get_rect(center=rect.center)
        self.sprites.append(Sprite(surface, rect.x, rect.y, 255 if alpha >= 1 else round(alpha * 255)))

    def _new_picture(self, draw: Art, order: tuple[Any, ...]) -> pygame.Surface | None:
        if math.prod(order[-1]) < _DRAWN_AT_ONCE.get(draw, 0):
            return self._cache.get(draw, *order)
        return self._cache.get_in_time(draw, *order) or self._cache.stand_in(draw, *order)

    def background(self, draw: Art, *arguments: Any) -> None:
        """Fill the whole window, whatever its shape, with an opaque picture."""
        size = self.viewport.size
        if not self._cache.has(draw, *arguments, size):
            # Painting one takes a second window's worth for a moment, which is the game's peak of memory.
            self._cache.make_room(8 * size[0] * size[1])
        # While a new one is late, the one before stays.
        surface = self._cache.get_in_time(draw, *arguments, size) or self._cache.last_background
        self._cache.last_background = surface
        self.sprites.append(Sprite(surface or self._cache.get(_shade, 255, size), 0, 0, 255))

    def dim(self, alpha: float = 0.66, but: Box | None = None) -> None:
        """Darken all that is drawn so far, the scenes below included, perhaps leaving one box lit."""
        width, height = self.viewport.size
        parts = [pygame.Rect(0, 0, width, height)]
        if but is not None:
            lit = self.viewport.pixels(but)
            parts = [
                pygame.Rect(0, 0, width, lit.y),
                pygame.Rect(0, lit.bottom, width, height - lit.bottom),
                pygame.Rect(0, lit.y, lit.x, lit.h),
                pygame.Rect(lit.right, lit.y, width - lit.right, lit.h),
            ]
        # Strips share one small picture, where a sheet the size of the window would fill the cache.
        for part in parts:
            for y in range(part.y, part.bottom, _DIM_STRIP):
                size = (max(0, part.w), min(_DIM_STRIP, part.bottom - y))
                self.sprites.append(Sprite(self._cache.get(_shade, round(alpha * 255), size), part.x, y, 255))

    def picture(
        self, name: str, box: Box, alpha: float = 1, scale: tuple[float, float] = (1, 1), angle: float = 0
    ) -> None:
        self.art(pictures.picture, box, name, alpha=alpha, scale=scale, angle=angle)

    def panel(self, style: str, box: Box, alpha: float = 1) -> None:
        self.art(frames.panel, box, style, self.viewport.unit, alpha=alpha)

    def glow(self, box: Box, colour: Colour = GOLD, circle: bool = False, alpha: float = 1) -> None:
        self.art(
            frames.glow, box.inflate(2 * _HALO, 2 * _HALO), colour, circle, self.viewport.unit, alpha=alpha
        )

    def ripple(self, box: Box, alpha: float, scale: float) -> None:
        self.art(_ring, box, alpha=alpha, scale=(scale, scale))

    def shadow(self, box: Box, alpha: float = 1) -> None:
        self.art(frames.shadow, box.inflate(2 * _HALO, 2 * _HALO), self.viewport.unit, alpha=alpha)

    def pill(self, colour: Colour, box: Box, alpha: float = 1, radius: float = 1000) -> None:
        """A flat shape: a disc or a bar with round ends, or with a small `radius`, a rounded box."""
        self.art(_pill, box, colour, round(radius * self.viewport.unit), alpha=alpha)

    def text(
        self,
        text: str,
        box: Box,
        size: float,
        colour: Colour = CREAM,
        face: str = "body",
        align: str = "centre",
        valign: str = "centre",
        alpha: float = 1,
    ) -> None:
        """Words in as many lines as fit. `align` is left, centre or right; `valign` top or centre."""
        if not text or alpha <= 0:
            return
        if face == "title" and max(text) > _LAST_LATIN_LETTER:
            face = "bold"
        room = self.viewport.pixels(box)
        fitted = words.fit(text, face, size, self.viewport.unit, room.w, room.h)
        surface = self._cache.get(words.render, fitted, face, colour, align)
        x = room.x + words.aligned(align, room.w, surface.width)
        y = room.y + words.aligned(valign, room.h, surface.height)
        self.sprites.append(Sprite(surface, x, y, min(255, round(alpha * 255))))
        self.labels.append(Label(text, surface.get_rect(topleft=(x, y)), fitted.cut, fitted.pixels))

    def name(self, name: str, box: Box, size: float, colour: Colour = CREAM, align: str = "left") -> None:
        """A player's name. One too long for its place ends in dots, which is no fault of the layout."""
        drawn = len(self.labels)
        self.text(name, box, size, colour, "bold", align)
        self.labels[drawn:] = [label._replace(cut=False) for label in self.labels[drawn:]]

    def target(
        self,
        name: str,
        box: Box,
        action: Callable[[], object],
        keys: tuple[str, ...] = (),
        glows: bool = False,
        sound: str | None = "tap",
        drag: Drag | None = None,
        sweep: str = "",
        previews: bool = False,
    ) -> None:
        self.targets.append(Target(name, box, action, keys, glows, sound, drag, sweep, previews))


class Rehearsal(Canvas):
    """Shows nothing, and lists the pictures that drawing on a real canvas would need."""

    def __init__(self, viewport: Viewport, cache: SurfaceCache) -> None:
        super().__init__(viewport, cache)
        self.wishes: list[tuple[Art, tuple[Any, ...]]] = []

    def art(self, draw: Art, box: Box, *arguments: Any, **_looks: Any) -> None:
        self.wishes.append((draw, (*arguments, self.viewport.pixels(box).size)))

    def background(self, draw: Art, *arguments: Any) -> None:
        self.wishes.append((draw, (*arguments, self.viewport.size)))

    def text(self, *_words: Any, **_looks: Any) -> None:
        pass


def _shade(alpha: int, size: Size) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill((6, 10, 16, alpha))
    return surface


def _pill(colour: Colour, radius: int, size: Size) -> pygame.Surface:
    surface, radius = pygame.Surface(size, pygame.SRCALPHA), min(radius, min(size) // 2)
    surface.fill(colour)
    # Its corners are a disc, drawn large and reduced, since pygame's rounded rectangles have hard edges.
    large = pygame.Surface((6 * radius, 6 * radius), pygame.SRCALPHA)
    large.fill((255, 255, 255, 0))
    pygame.draw.circle(large, "white", large.get_rect().center, 3 * radius)
    disc = pygame.transform.smoothscale(large, (2 * radius, 2 * radius))
    for x, y in product((0, 1), repeat=2):
        corner = (x * (size[0] - radius), y * (size[1] - radius))
        surface.blit(disc, corner, (x * radius, y * radius, radius, radius), pygame.BLEND_RGBA_MIN)
    return surface


def _ring(size: Size) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    radius = min(size) / 2 - 1
    pygame.draw.aacircle(surface, CREAM, surface.get_rect().center, radius, max(1, round(radius / 7)))
    return surface


_DRAWN_AT_ONCE: dict[Art, int] = {_pill: 40_000, _ring: 50_000, frames.panel: 120_000}
"""Up to so many pixels, these are drawn sooner than the painter is asked, and share no part with its work."""
