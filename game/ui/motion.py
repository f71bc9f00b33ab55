"""Ways for a piece to move. Each returns the `draw` of a Tween; `calm` is the reduced-motion form."""

import math
from collections.abc import Callable, Sequence

import pytweening

from game.art.palette import Colour
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, around, blend
from game.ui.targets import Piece

Draw = Callable[[Canvas, float], None]


def ease(progress: float) -> float:
    return float(pytweening.easeInOutCubic(progress))


def fly(piece: Piece, start: Box, end: Box, calm: bool, lift: float = 24) -> Draw:
    """Travel in an arc, changing size on the way; or when calm, fade from one place to the other."""
    art, *arguments = piece
    largest = max(start, end, key=lambda box: box.w)

    def draw_at(canvas: Canvas, box: Box, alpha: float = 1) -> None:
        scale = box.w / largest.w
        canvas.art(art, around(box.center, *largest.size), *arguments, scale=(scale, scale), alpha=alpha)

    def draw(canvas: Canvas, progress: float) -> None:
        if calm:
            draw_at(canvas, start, 1 - progress)
            draw_at(canvas, end, progress)
        else:
            draw_at(canvas, blend(start, end, ease(progress)).move(0, -lift * math.sin(math.pi * progress)))

    return draw


def turn_over(before: Piece, after: Piece, box: Box, calm: bool, start: Box | None = None) -> Draw:
    """Show the other side of a card where it lies, or on its way there from `start`."""

    def draw(canvas: Canvas, progress: float) -> None:
        if calm:
            canvas.art(before[0], box, *before[1:], alpha=start is None)
            canvas.art(after[0], box, *after[1:], alpha=progress)
            return
        side = before if progress < 0.5 else after
        now = blend(start or box, box, ease(progress))
        swell = now.w / box.w * (1 + 0.1 * math.sin(math.pi * progress))
        scale = (abs(math.cos(math.pi * progress)) * swell, swell)
        canvas.art(side[0], around(now.center, *box.size), *side[1:], scale=scale)

    return draw


def pop_in(piece: Piece, box: Box, calm: bool) -> Draw:
    def draw(canvas: Canvas, progress: float) -> None:
        size = 1 if calm else pytweening.easeOutBack(progress)
        canvas.art(piece[0], box, *piece[1:], scale=(size, size), alpha=min(1, progress * 2))

    return draw


def hold(piece: Piece, box: Box) -> Draw:
    return lambda canvas, _progress: canvas.art(piece[0], box, *piece[1:])


def ring(boxes: Sequence[Box], colour: Colour) -> Draw:
    def draw(canvas: Canvas, _progress: float) -> None:
        for box in boxes:
            canvas.glow(box, colour)

    return draw


def burst(centre: Point, reach: float, sparks: Sequence[str], calm: bool) -> Draw:
    def draw(canvas: Canvas, progress: float) -> None:
        for spark, name in enumerate(sparks):
            turn = spark * math.tau / len(sparks)
            out = reach * (1 - spark % 3 * 0.19) * (1 if calm else pytweening.easeOutCubic(progress))
            place = around((centre[0] + out * math.sin(turn), centre[1] + out * math.cos(turn) * 0.8), 28)
            canvas.picture(name, place, alpha=min(1, 3 - 3 * progress))

    return draw
