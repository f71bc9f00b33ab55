"""New pictures are drawn on a second thread, so that an animation never waits long for one."""

import sys
import time
from collections import Counter, deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any

import pygame

Art = Callable[..., pygame.Surface]
"""A pure drawing function whose last argument is the size in pixels."""

_PATIENCE_SECONDS = 0.010
_SWITCH_SECONDS = 0.0005  # How long the thread may keep Python from the frame.


class Painter:
    """Until `start` it draws at once in the caller's thread, which makes every frame of a test whole."""

    def __init__(self) -> None:
        self.late_pictures: Counter[str] = Counter()
        self._thread: ThreadPoolExecutor | None = None
        self._orders: dict[Hashable, Future[pygame.Surface]] = {}
        self._wishes: deque[tuple[Art, tuple[Any, ...]]] = deque()
        self._prepared: dict[Hashable, pygame.Surface] = {}
        self._preparing: Future[None] | None = None
        self.hurried = False
        self._deadline = 0.0

    def start(self) -> None:
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._thread = self._thread or ThreadPoolExecutor(1, "painter")

    @property
    def started(self) -> bool:
        return self._thread is not None

    @property
    def busy(self) -> bool:
        return bool(self._orders or self._wishes or self._preparing)

    def stop(self) -> None:
        self._wishes = deque()
        if self._thread is not None:
            self._thread.shutdown(cancel_futures=True)
        self._thread, self._orders, self._preparing = None, {}, None

    def prepare(self, wishes: list[tuple[Art, tuple[Any, ...]]]) -> None:
        """Draw these in order, in place of any earlier wishes, whenever nothing is more urgent."""
        self._wishes = deque(wishes)

    def _grant_wishes(self) -> None:
        while not self._orders and (wishes := self._wishes):
            art, arguments = wishes.popleft()
            self._prepared[art, arguments] = art(*arguments)

    def prepared(self) -> list[tuple[Hashable, pygame.Surface]]:
        if self._preparing is not None and self._preparing.done():
            done, self._preparing = self._preparing, None
            done.result()
        if self._thread is not None and self._wishes and self._preparing is None:
            self._preparing = self._thread.submit(self._grant_wishes)
        return [(key, self._prepared.pop(key)) for key in list(self._prepared)]

    def forget(self) -> None:
        """Drop the late pictures, which may fail as the one that caused an error did."""
        wait([order for order in self._orders.values() if not order.cancel()])
        self._orders = {}

    def begin_frame(self) -> None:
        self._deadline = time.perf_counter() + _PATIENCE_SECONDS

    def draw(self, art: Art, arguments: tuple[Any, ...]) -> pygame.Surface | None:
        """None if a hurried frame cannot wait for it. It is then among the `finished` of a later frame."""
        if (art, arguments) in self._prepared:
            return self._prepared.pop((art, arguments))
        # Handing over has its cost. The two threads must never draw at once, as pictures share parts.
        if self._thread is None or not (self.hurried or self._orders or self._preparing):
            return art(*arguments)
        key = (art, arguments)
        if key not in self._orders:
            self._orders[key] = self._thread.submit(art, *arguments)
        patience = max(0, self._deadline - time.perf_counter()) if self.hurried else None
        if wait([self._orders[key]], patience).done:
            return self._orders.pop(key).result()
        self.late_pictures[getattr(art, "__name__", "")] += 1
        return None

    def finished(self) -> list[tuple[Hashable, pygame.Surface]]:
        done = [key for key, order in self._orders.items() if order.done()]
        return [(key, self._orders.pop(key).result()) for key in done]
