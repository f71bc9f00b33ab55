"""What a scene draws on. Drawing only lists sprites and tap targets; `Screen` paints what changed."""

from collections.abc import Callable
from typing import Any, NamedTuple, ParamSpec

import pygame

from game.art import frames, pictures
from game.art.palette import CREAM, GOLD, Colour
from game.art.raster import cut_corners
from game.i18n import language
from game.ui import text as words
from game.ui.cache import SurfaceCache
from game.ui.geometry import Box, Size, Viewport, inset
from game.ui.painter import Art, Wish
from game.ui.targets import Target

P = ParamSpec("P")

_DIM_STRIP = 96
_FRAME_MIDDLE = 200  # With its ends, wide enough for a panel to keep its ornaments.
_MOST_SMOOTHED = 120_000  # Pixels. Smoothing a larger picture as it moves would take most of the frame.


class Sprite(NamedTuple):
    surface: pygame.Surface
    x: int
    y: int
    alpha: int


class Label(NamedTuple):
    """A drawn text, for checks of the layout. `rect` is in pixels, and `pixels` is the type's size."""

    text: str
    rect: pygame.Rect
    cut: bool
    pixels: int
    face: str


class Canvas:
    """Boxes are in design units. Later calls draw over earlier ones, and later targets win a tap."""

    def __init__(self, viewport: Viewport, cache: SurfaceCache, before: "Canvas | None" = None) -> None:
        self.viewport = viewport
        self.sprites: list[Sprite] = []
        self.targets: list[Target] = []
        self.labels: list[Label] = []
        self.target = _listing(Target, self.targets)
        self._cache = cache
        self._lists: tuple[list[Any], ...] = (self.sprites, self.labels)
        self._parts: dict[object, list[list[Any]]] = {}
        self._parts_before = before._parts if before else {}

    def part(self, draw: Callable[..., None], *arguments: object) -> None:
        """`draw(self, *arguments)`, unless the canvas before had the same, whose sprites then serve again.

        All that it shows must follow from the arguments' `repr` and the language, and it adds no targets.
        """
        key = (draw, repr(arguments), language())
        lengths = [len(listed) for listed in self._lists]
        if key in self._parts_before:
            for listed, again in zip(self._lists, self._parts_before[key], strict=True):
                listed += again
        else:
            draw(self, *arguments)
        self._parts[key] = [listed[length:] for listed, length in zip(self._lists, lengths, strict=True)]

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
        surface = self._cache.picture(draw, *arguments, rect.size)
        if scale != (1, 1) or angle:
            size = (round(rect.w * scale[0]), round(rect.h * scale[1]))
            if min(size) < 1:
                return
            if size != rect.size:
                smooth = size[0] * size[1] < _MOST_SMOOTHED
                surface = (pygame.transform.smoothscale if smooth else pygame.transform.scale)(surface, size)
            if angle:
                surface = pygame.transform.rotozoom(surface, angle, 1)
            rect = surface.get_rect(center=rect.center)
        self.sprites.append(Sprite(surface, rect.x, rect.y, 255 if alpha >= 1 else round(alpha * 255)))

    def background(self, draw: Art, *arguments: Any) -> None:
        """Fill the whole window, whatever its shape, with an opaque picture."""
        self.sprites.append(Sprite(self._cache.picture(draw, *arguments, self.viewport.size), 0, 0, 255))

    def frame(self, draw: Art, box: Box, *arguments: Any, alpha: float = 1, end: float = frames.END) -> None:
        """As `art`, for a picture whose columns are all alike but for `end` units at its left and right.

        A wide one is drawn narrow and its middle is shown again and again, which saves most of its memory.
        """
        widest = 2 * end + _FRAME_MIDDLE
        if box.w <= widest:
            self.art(draw, box, *arguments, alpha=alpha)
            return
        drawn = len(self.sprites)
        self.art(draw, Box(box.x, box.y, widest, box.h), *arguments, alpha=alpha)
        for surface, x, y, opacity in self.sprites[drawn:]:  # None in a rehearsal, or if it is invisible.
            slices = _slices(surface.width, self.viewport.pixels(box).w, round(end * self.viewport.unit))
            self.sprites[drawn:] = [
                Sprite(self._cache.get(_cut_out, surface, left, 0, width, surface.height), x + at, y, opacity)
                for left, width, at in slices
            ]

    def dim(self, alpha: float = 0.66, but: Box | None = None) -> None:
        """Darken all that is drawn so far, the scenes below included, perhaps leaving one box lit."""
        window = pygame.Rect((0, 0), self.viewport.size)
        shade = (6, 10, 16, round(alpha * 255))
        parts = [window] if but is None else _round_about(window, self.viewport.pixels(but).clip(window))
        # Strips share one small picture, where a sheet the size of the window would fill the cache.
        for part in parts:
            for y in range(part.y, part.bottom, _DIM_STRIP):
                size = (part.w, min(_DIM_STRIP, part.bottom - y))
                self.sprites.append(Sprite(self._cache.get(_pill, shade, 0, size), part.x, y, 255))

    def picture(
        self, name: str, box: Box, alpha: float = 1, scale: tuple[float, float] = (1, 1), angle: float = 0
    ) -> None:
        self.art(pictures.picture, box, name, alpha=alpha, scale=scale, angle=angle)

    def panel(self, style: str, box: Box, alpha: float = 1) -> None:
        self.frame(frames.panel, box, style, self.viewport.unit, alpha=alpha)

    def glow(
        self, box: Box, colour: Colour = GOLD, circle: bool = False, alpha: float = 1, weight: float = 1
    ) -> None:
        halo = 2 * frames.MARGIN * weight
        unit = self.viewport.unit * weight
        drawn = len(self.sprites)
        self.art(frames.glow, box.inflate(halo, halo), colour, circle, unit, alpha=alpha)
        # Only its four sides are listed, so that what it surrounds is not painted again as it breathes.
        for surface, x, y, opacity in [] if circle else self.sprites[drawn:]:
            whole = surface.get_rect()
            rim = -2 * int(frames.RIM * unit)
            if min((hollow := whole.inflate(rim, rim)).size) > 0:
                self.sprites[drawn:] = [
                    Sprite(self._cache.get(_cut_out, surface, *side), x + side.x, y + side.y, opacity)
                    for side in _round_about(whole, hollow)
                ]

    def ripple(self, box: Box, alpha: float, scale: float) -> None:
        self.art(_ring, box, alpha=alpha, scale=(scale, scale))

    def shadow(self, box: Box, alpha: float = 1) -> None:
        self.frame(frames.shadow, inset(box, -frames.MARGIN), self.viewport.unit, alpha=alpha)

    def pill(self, colour: Colour, box: Box, alpha: float = 1, radius: float = 1000) -> None:
        """A flat shape: a disc or a bar with round ends, or with a small `radius`, a rounded box."""
        end = min(radius, box.h / 2) + 2
        self.frame(_pill, box, colour, round(radius * self.viewport.unit), alpha=alpha, end=end)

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
        if text and alpha > 0:
            room = self.viewport.pixels(box)
            self._set((text, face, size, self.viewport.unit, *room.size), room, colour, align, valign, alpha)

    def _set(
        self, setting: words.Setting, room: pygame.Rect, colour: Colour, align: str, valign: str, alpha: float
    ) -> None:
        fitted = words.fit(*setting)
        surface = self._cache.get(words.render, colour, align, *setting)
        x = room.x + words.aligned(align, room.w, surface.width)
        y = room.y + words.aligned(valign, room.h, surface.height)
        self.sprites.append(Sprite(surface, x, y, min(255, round(alpha * 255))))
        self.labels.append(
            Label(setting[0], surface.get_rect(topleft=(x, y)), fitted.cut, fitted.pixels, setting[1])
        )

    def name(self, name: str, box: Box, size: float, colour: Colour = CREAM, align: str = "left") -> None:
        """A player's name. One too long for its place ends in dots, which is no fault of the layout."""
        drawn = len(self.labels)
        self.text(name, box, size, colour, "bold", align)
        self.labels[drawn:] = [label._replace(cut=False) for label in self.labels[drawn:]]


class Rehearsal(Canvas):
    """Shows nothing, and lists the pictures that drawing on a real canvas would need."""

    def __init__(self, viewport: Viewport, cache: SurfaceCache, before: Canvas | None = None) -> None:
        super().__init__(viewport, cache, before)
        self.wishes: list[Wish] = []
        self._lists = (self.wishes,)

    def art(self, draw: Art, box: Box, *arguments: Any, **_looks: Any) -> None:
        self.wishes.append((draw, (*arguments, self.viewport.pixels(box).size)))

    def background(self, draw: Art, *arguments: Any) -> None:
        self.wishes.append((draw, (*arguments, self.viewport.size)))

    def dim(self, *_looks: Any, **_more: Any) -> None:
        pass

    def _set(self, setting: words.Setting, room: pygame.Rect, colour: Colour, align: str, *_how: Any) -> None:
        self.wishes.append((words.render, (colour, align, *setting)))


def _listing(make: Callable[P, Target], targets: list[Target]) -> Callable[P, None]:
    return lambda *arguments, **options: targets.append(make(*arguments, **options))


def _round_about(outer: pygame.Rect, inner: pygame.Rect) -> list[pygame.Rect]:
    return [
        pygame.Rect(outer.x, outer.y, outer.w, inner.y - outer.y),
        pygame.Rect(outer.x, inner.bottom, outer.w, outer.bottom - inner.bottom),
        pygame.Rect(outer.x, inner.y, inner.x - outer.x, inner.h),
        pygame.Rect(inner.right, inner.y, outer.right - inner.right, inner.h),
    ]


def _slices(has: int, wants: int, end: int) -> list[tuple[int, int, int]]:
    """How to widen a picture. For each slice: where it is cut from, its width, and where it is shown."""
    middle = has - 2 * end
    right_end = wants - end
    middles = [(end, min(middle, right_end - at), at) for at in range(end + middle, right_end, middle)]
    return [(0, end + middle, 0), *middles, (has - end, end, right_end)]


def _cut_out(surface: pygame.Surface, *area: int) -> pygame.Surface:
    return surface.subsurface(area)


def _ring(size: Size) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    radius = min(size) / 2 - 1
    pygame.draw.aacircle(surface, CREAM, surface.get_rect().center, radius, max(1, round(radius / 7)))
    return surface


def _pill(colour: tuple[int, ...], radius: int, size: Size) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(colour)
    cut_corners(surface, radius)
    return surface
