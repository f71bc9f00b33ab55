"""Animals that answer a poke, each time in another way."""

import math
from itertools import cycle
from weakref import ref

from game.screens.children import pieces
from game.screens.children.seating import Member
from game.ui.canvas import Canvas, Rehearsal
from game.ui.geometry import Box, Point

_SECONDS = 0.7
_SOUNDS = {"hop": "pop", "wiggle": "turn", "squash": "pop", "clap": "correct"}


class Pokes:
    def __init__(self) -> None:
        self._canvas: ref[Canvas] | None = None  # Weak, or its pictures would outlive the screen.
        self._places: dict[str, Box] = {}
        self._reacting: dict[str, tuple[str, float]] = {}
        self._kinds = cycle(_SOUNDS)

    @property
    def busy(self) -> bool:
        return bool(self._reacting)

    def at(self, point: Point) -> str | None:
        return next((animal for animal, box in self._places.items() if box.collidepoint(point)), None)

    def poke(self, animal: str) -> str | None:
        """Returns the sound to play, unless the animal is reacting already."""
        if animal in self._reacting:
            return None
        kind = next(self._kinds)
        self._reacting[animal] = (kind, 0)
        return _SOUNDS[kind]

    def update(self, seconds: float) -> None:
        aged = {animal: (kind, age + seconds) for animal, (kind, age) in self._reacting.items()}
        self._reacting = {animal: reaction for animal, reaction in aged.items() if reaction[1] < _SECONDS}

    def draw(self, canvas: Canvas, who: Member, box: Box, pose: str, calm: bool) -> None:
        if not isinstance(canvas, Rehearsal):
            self._places = (self._places if ref(canvas) == self._canvas else {}) | {who.animal: box}
            self._canvas = ref(canvas)
        kind, age = self._reacting.get(who.animal, ("", 0))
        progress = age / _SECONDS
        swing = math.sin(4 * math.pi * progress) * (1 - progress)
        if not kind or calm:
            pieces.member(canvas, who, box, "dance1" if kind else pose)
        elif kind == "hop":
            pieces.hopping(who, box, 2, calm)(canvas, progress)
        elif kind == "clap":
            pieces.member(canvas, who, box, f"clap{int(progress * 4) % 2 + 1}")
        elif kind == "wiggle":
            pieces.likeness(canvas, who, box, "dance2", angle=16 * swing)
        else:
            squashed = box.move(0, box.h * 0.1 * swing)
            pieces.likeness(canvas, who, squashed, "dance1", scale=(1 + 0.2 * swing, 1 - 0.2 * swing))
