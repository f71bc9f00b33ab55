"""Spoken clips are decoded on a thread of their own, because one can take longer than a frame."""

from collections import OrderedDict
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

import pygame

_KEPT = 8


class Clips:
    """Until `start` it waits for each clip, so that in a test a line begins when it is asked for."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "clips")
        self._kept: OrderedDict[Path, Future[pygame.mixer.Sound]] = OrderedDict()
        self._waits = True

    def start(self) -> None:
        self._waits = False

    @property
    def decoding(self) -> bool:
        return not all(order.done() for order in self._kept.values())

    def get(self, path: Path) -> pygame.mixer.Sound | None:
        """None until it is decoded. Raises what decoding raised, and tries afresh the next time."""
        order = self._kept.pop(path, None) or self._thread.submit(pygame.mixer.Sound, path)
        sound = order.result() if self._waits or order.done() else None
        self._kept[path] = order
        if len(self._kept) > _KEPT:
            self._kept.popitem(last=False)
        return sound

    def clear(self) -> None:
        """Returns only when the thread has finished with the mixer."""
        wait(self._kept.values())
        self._kept.clear()
