"""Small marks that several parts of the table share."""

from game.art.chips import chip, chip_stack
from game.art.palette import CREAM, GOLD, INK, Colour
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, around

NIGHT: Colour = (12, 20, 24)
SEAT_COLOURS: tuple[Colour, ...] = (GOLD, (96, 176, 255), (226, 104, 116), (244, 250, 246))
"""They differ in lightness or in blueness, so they stay apart for eyes that confuse red and green."""


def badge(
    canvas: Canvas, text: str, centre: Point, size: float, ink: Colour = CREAM, paper: Colour = NIGHT
) -> None:
    box = around(centre, size * max(1, 0.45 + 0.42 * len(text)), size)
    canvas.pill(paper, box, alpha=0.92)
    canvas.text(text, box.inflate(2, size * 0.3), size * 0.74, ink, "bold")


def counted_stack(canvas: Canvas, colour: int, count: int, box: Box) -> None:
    """A player's chips of one colour: a stack over its number, or in a low box, one chip that bears it."""
    if box.h >= 44:
        canvas.art(chip_stack, Box(box.x, box.y, box.w, box.h - 19), colour, min(count, 7))
        if count:
            canvas.text(str(count), Box(box.x, box.bottom - 23, box.w, 27), 19, CREAM, "bold")
    elif count:
        canvas.art(chip, around((box.centerx + 2, box.centery + 1), 29), colour)
        badge(canvas, str(count), (box.centerx + 2, box.centery), 19, INK, CREAM)


def score(canvas: Canvas, points: int, box: Box) -> None:
    side = min(box.h * 0.5, 24)
    canvas.picture("star", around((box.right - side / 2, box.centery), side))
    number = Box(box.x, box.y - 6, box.w - side - 2, box.h + 12)
    canvas.text(str(points), number, min(34, box.h * 0.86), GOLD, "bold", "right")
