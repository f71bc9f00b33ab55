"""Pictures that a scene will need are drawn on a second thread. A frame draws any other for itself."""

import sys
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from itertools import takewhile
from typing import Any

import pygame

Art = Callable[..., pygame.Surface]
"""A pure drawing function whose last argument is the size in pixels."""
Wish = tuple[Art, tuple[Any, ...]]

# How long the thread may keep Python from the frame. Windows rounds anything shorter to 0, and then spins.
_SWITCH_SECONDS = 0.001


class Painter:
    """It prepares nothing until `start`. `unforeseen` counts what frames have had to draw, by kind."""

    def __init__(self) -> None:
        self.unforeseen: Counter[str] = Counter()
        self.started = False
        self._thread = ThreadPoolExecutor(1, "painter")
        self._orders: dict[Wish, Future[pygame.Surface]] = {}

    def start(self) -> None:
        sys.setswitchinterval(_SWITCH_SECONDS)
        self.started = True

    @property
    def busy(self) -> bool:
        return bool(self._orders)

    def finishes_within(self, seconds: float) -> bool:
        return not wait(self._orders.values(), seconds).not_done

    def stop(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    def prepare(self, wishes: Iterable[Wish]) -> None:
        """Draw these in order, in place of any earlier wishes that have not been begun."""
        begun = {wish: order for wish, order in self._orders.items() if not order.cancel()}
        self._orders = begun | {w: self._thread.submit(w[0], *w[1]) for w in wishes if w not in begun}

    def draw(self, art: Art, arguments: tuple[Any, ...]) -> pygame.Surface:
        """It waits for the thread only if that is already drawing this very picture."""
        order = self._orders.pop((art, arguments), None)
        if order is not None and not order.cancel():
            return order.result()
        self.unforeseen[getattr(art, "__name__", "")] += 1
        return art(*arguments)

    def finished(self) -> list[tuple[Wish, pygame.Surface]]:
        """One that failed is left out, to fail again in the frame that needs it."""
        done = list(takewhile(lambda wish: self._orders[wish].done(), self._orders))
        orders = [(wish, self._orders.pop(wish)) for wish in done]
        return [(wish, order.result()) for wish, order in orders if not order.exception()]
