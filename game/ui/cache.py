"""Pictures that were drawn once, kept within a memory budget."""

import math
import time
from collections import OrderedDict
from collections.abc import Iterable
from typing import Any

import pygame

from game import heap
from game.ui.painter import Art, Painter, Wish

_BYTES_BETWEEN_TRIMS = 4_000_000
_SHARE_FOR_THE_UNFORESEEN = 10  # One part in so many, for what a frame draws without having wished for it.


class OutOfTime(Exception):
    """A picture is missing, and the frame has no time left to draw it."""


class SurfaceCache:
    """Past its `deadline`, by `time.perf_counter`, it draws no more pictures."""

    def __init__(self, budget_bytes: int, painter: Painter) -> None:
        self.deadline = math.inf
        self._budget = self._limit = budget_bytes
        self._painter = painter
        self._used = 0
        self._freed = 0
        self._surfaces: OrderedDict[Wish, pygame.Surface] = OrderedDict()

    def get(self, draw: Art, *arguments: Any) -> pygame.Surface:
        """`draw(*arguments)`, which must depend on nothing but its hashable arguments."""
        return self.kept((draw, arguments)) or self._keep((draw, arguments), draw(*arguments))

    def picture(self, draw: Art, *arguments: Any) -> pygame.Surface:
        """As `get`, for one that the painter may have in hand."""
        key = (draw, arguments)
        if surface := self.kept(key):
            return surface
        if time.perf_counter() > self.deadline:
            raise OutOfTime
        self._make_room(_bytes_to_draw([key]))
        return self._keep(key, self._painter.draw(draw, arguments))

    def prepare(self, wishes: Iterable[Wish], on_show: Iterable[pygame.Surface] = ()) -> None:
        """Room is made first. The budget gives way rather than drop what is wished for or `on_show`."""
        shown = {surface.get_abs_parent() for surface in on_show}
        in_use = [key for key, surface in self._surfaces.items() if surface.get_abs_parent() in shown]
        wanted = {key: self.kept(key) for key in (*in_use, *wishes)}
        missing = [key for key, surface in wanted.items() if surface is None]
        to_draw = _bytes_to_draw(missing)
        needed = to_draw + sum(map(_bytes, filter(None, wanted.values())))
        self._limit = max(self._budget, needed + self._budget // _SHARE_FOR_THE_UNFORESEEN)
        self._make_room(to_draw)
        self._painter.prepare(missing)

    def collect(self) -> None:
        for key, surface in self._painter.finished():
            if key not in self._surfaces:
                self._keep(key, surface)

    def kept(self, key: Wish) -> pygame.Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
        return surface

    def _keep(self, key: Wish, surface: pygame.Surface) -> pygame.Surface:
        self._surfaces[key] = surface
        self._used += _bytes(surface)
        self._make_room(0)
        return surface

    def _make_room(self, needed_bytes: int) -> None:
        while self._used + needed_bytes > self._limit and len(self._surfaces) > 1:
            dropped = _bytes(self._surfaces.popitem(last=False)[1])
            self._used -= dropped
            self._freed += dropped
        if self._freed > _BYTES_BETWEEN_TRIMS:
            # A background cannot use the holes that small pictures leave, so the peak would count both.
            self._freed = 0
            heap.trim()


def _bytes(surface: pygame.Surface) -> int:
    pixels = 0 if surface.get_parent() else surface.width * surface.height
    return 4 * pixels + 500  # Even a slice of another surface costs its key and header.


def _bytes_to_draw(wishes: Iterable[Wish]) -> int:
    """Drawing a picture takes twice its size for a moment."""
    sizes = [_bytes_wished(wish) for wish in wishes]
    return sum(sizes) + max(sizes, default=0)


def _bytes_wished(wish: Wish) -> int:
    match wish[1][-1]:
        case (int(width), int(height)):
            return 4 * width * height
    return 0  # A text, whose size is not known yet.
