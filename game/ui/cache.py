"""Pictures that were drawn once, kept within a memory budget."""

import ctypes
import sys
from collections import OrderedDict
from collections.abc import Hashable, Iterable
from contextlib import suppress
from typing import Any

import pygame

from game.ui.painter import Art, Painter

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


class SurfaceCache:
    def __init__(self, budget_bytes: int, painter: Painter | None = None) -> None:
        self._budget = budget_bytes
        self._painter = painter or Painter()
        self._used = 0
        self._latest: dict[Any, Any] = {}  # A picture's key by all but its size.
        self.last_background: pygame.Surface | None = None
        self._surfaces: OrderedDict[Any, pygame.Surface] = OrderedDict()

    def get(self, draw: Art, *arguments: Any) -> pygame.Surface:
        """`draw(*arguments)`, which must depend on nothing but its hashable arguments."""
        key = (draw, arguments)
        return self.kept(key) or self._keep(key, draw(*arguments))

    def get_in_time(self, draw: Art, *arguments: Any) -> pygame.Surface | None:
        """As `get`, but by the painter: None while the picture is late."""
        key = (draw, arguments)
        if (surface := self.kept(key)) is None and (surface := self._painter.draw(draw, arguments)):
            self._keep(key, surface)
        return surface

    def stand_in(self, draw: Art, *arguments: Any) -> pygame.Surface | None:
        """The same picture in the size that was drawn last, stretched to this one."""
        surface = self._surfaces.get(self._latest.get((draw, arguments[:-1])))
        return surface and pygame.transform.scale(surface, arguments[-1])

    def collect(self) -> bool:
        """Take in the late pictures that are ready. True if there were any."""
        for key, surface in self._painter.prepared():
            self._keep(key, surface)
        return bool([self._keep(key, surface) for key, surface in self._painter.finished()])

    def prepare(self, wishes: Iterable[tuple[Art, tuple[Any, ...]]]) -> None:
        self._painter.prepare([key for key in dict.fromkeys(wishes) if self.kept(key) is None])

    def kept(self, key: Hashable) -> pygame.Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
        return surface

    def _keep(self, key: Any, surface: pygame.Surface) -> pygame.Surface:
        if key in self._surfaces:
            return self._surfaces[key]
        self._surfaces[key], self._latest[key[0], key[1][:-1]] = surface, key
        self._used += _bytes(surface)
        self.make_room(0)
        return surface

    def has(self, draw: Art, *arguments: Any) -> bool:
        return (draw, arguments) in self._surfaces

    def make_room(self, needed_bytes: int) -> None:
        while self._used + needed_bytes > self._budget and len(self._surfaces) > 1:
            key, surface = self._surfaces.popitem(last=False)
            self._used -= _bytes(surface)
            if self._latest.get((key[0], key[1][:-1])) == key:
                del self._latest[key[0], key[1][:-1]]


def _bytes(surface: pygame.Surface) -> int:
    return surface.width * surface.height * 4 + 500  # Even a tiny surface costs its key and header.


def return_freed_pictures() -> None:
    """Have glibc give large freed blocks back at once. Left alone, it soon hoards 40 to 80 MB of them."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # Another C library.
            set_option = ctypes.CDLL(None).mallopt
            set_option(_M_MMAP_THRESHOLD, 256 << 10)
            set_option(_M_TRIM_THRESHOLD, 2 << 20)  # Moving pieces are scaled anew each frame, in this slack.
