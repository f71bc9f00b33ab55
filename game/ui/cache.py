"""Pictures that were drawn once, kept within a memory budget."""

import math
import time
from collections import OrderedDict
from collections.abc import Iterable
from typing import Any

import pygame

from game.ui import heap
from game.ui.painter import Art, Painter, Wish

_BYTES_BETWEEN_TRIMS = 4_000_000


class OutOfTime(Exception):
    """A picture is missing, and the frame has no time left to draw it."""


class SurfaceCache:
    """Past its `deadline`, by `time.perf_counter`, it draws no more pictures."""

    def __init__(self, budget_bytes: int, painter: Painter) -> None:
        self.deadline = math.inf
        self._budget = budget_bytes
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
        return self._keep(key, self._painter.draw(draw, arguments))

    def prepare(self, wishes: Iterable[Wish]) -> None:
        """Room is made first, since painting a background takes twice its size for a moment."""
        missing = [key for key in dict.fromkeys(wishes) if self.kept(key) is None]
        self.make_room(2 * max(map(_bytes_wished, missing), default=0))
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
        self.make_room(0)
        return surface

    def make_room(self, needed_bytes: int) -> None:
        while self._used + needed_bytes > self._budget and len(self._surfaces) > 1:
            dropped = _bytes(self._surfaces.popitem(last=False)[1])
            self._used -= dropped
            self._freed += dropped
        if self._freed > _BYTES_BETWEEN_TRIMS:
            # A background cannot use the holes that small pictures leave, so the peak would count both.
            self._freed = 0
            heap.trim()


def _bytes(surface: pygame.Surface) -> int:
    return surface.width * surface.height * 4 + 500  # Even a tiny surface costs its key and header.


def _bytes_wished(wish: Wish) -> int:
    match wish[1][-1]:
        case (int(width), int(height)):
            return width * height * 4
    return 0  # A text, whose size is not known yet.
