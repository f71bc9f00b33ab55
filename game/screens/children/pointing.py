"""Showing what to tap: a glow that breathes, then a hand. Both come to rest, so that waiting is free."""

import math
from collections.abc import Sequence

from game.ui.canvas import Canvas
from game.ui.geometry import HEIGHT, Box, Point, around

HAND_AFTER = 3.5
REST_AFTER = 26.0
SPARKLE_SECONDS = 0.4

_BREATH_SECONDS = 1.6
_GLOW_LEVELS = 8  # A large glow is dear to paint, so it changes on few frames.
_GLOW_WEIGHT = 2.2  # Far bolder than on the grown-ups' tables.
_GLOW_COLOUR = (255, 238, 110)
_HAND = 96
_FINGERTIP = (0.42, 0.04)
_POINT_SECONDS = 1.1


def glow(canvas: Canvas, boxes: Sequence[Box], waited: float, calm: bool) -> None:
    still = calm or waited >= REST_AFTER
    breath = 1 if still else 0.5 + 0.5 * math.cos(2 * math.pi * waited / _BREATH_SECONDS)
    for box in boxes:
        alpha = 0.55 + 0.45 * round(breath * _GLOW_LEVELS) / _GLOW_LEVELS
        canvas.glow(box, _GLOW_COLOUR, alpha=alpha, weight=_GLOW_WEIGHT)


def hand(canvas: Canvas, boxes: Sequence[Box], waited: float, calm: bool, at_all: bool = False) -> None:
    """Among several answers it favours none: it visits each in turn, or at rest points `at_all`."""
    if waited < HAND_AFTER or not boxes:
        return
    turns = (waited - HAND_AFTER) / _POINT_SECONDS
    still = calm or waited >= REST_AFTER
    drop = 0 if still else 9 + 9 * math.cos(2 * math.pi * turns)
    for box in boxes if still or at_all else [boxes[int(turns) % len(boxes)]]:
        x, y = box.centerx + box.w * 0.2, box.bottom - 36
        top = min(y - _HAND * _FINGERTIP[1], HEIGHT - _HAND - 18) + drop
        canvas.picture("hands/pointer", Box(x - _HAND * _FINGERTIP[0], top, _HAND, _HAND))


def sparkle(canvas: Canvas, point: Point, age: float, calm: bool) -> None:
    progress = min(1, age / SPARKLE_SECONDS)
    canvas.picture("sparkle", around(point, 64).move(0, 0 if calm else -20 * progress), alpha=1 - progress)
