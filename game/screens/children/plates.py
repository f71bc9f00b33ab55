"""Answers to tap, on plates: a numeral, dots, or both."""

from collections.abc import Sequence

from game.art.palette import INK
from game.screens.children.finger_count import beside_dots
from game.screens.children.storyteller import Choice
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, around, centred_row

_DOTS_UP_TO = 6
_SIDES = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_DICE = {
    1: ((0, 0),),
    2: ((-0.8, 0), (0.8, 0)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: _SIDES,
    5: (*_SIDES, (0, 0)),
    6: (*_SIDES, (-1, 0), (1, 0)),
}


class Plates:
    """In a row. Only small numbers get `dots`."""

    def __init__(
        self, numbers: Sequence[int], centre: Point, side: float, numerals: bool = True, dots: bool = True
    ) -> None:
        self.boxes = dict(zip(numbers, centred_row(centre, len(numbers), side, side, side / 5), strict=True))
        self._numerals = numerals
        self._dots = dots and max(numbers) <= _DOTS_UP_TO

    def choices(self) -> list[Choice]:
        return [
            Choice(f"answer:{n}", box, n, (str(n % 10),), aim=beside_dots(box), label=str(n))
            for n, box in self.boxes.items()
        ]

    def keep_only(self, answer: int) -> None:
        self.boxes = {answer: self.boxes[answer]}

    def draw(self, canvas: Canvas) -> None:
        for number, box in self.boxes.items():
            canvas.shadow(box)
            canvas.panel("parchment", box)
            if self._numerals:
                face = Box(box.topleft, (box.w, box.h * (0.74 if self._dots else 1)))
                canvas.text(str(number), face, box.h * 0.55, INK, "bold")
            for dot in self._places_of_dots(number, box):
                canvas.picture("pieces/dot", dot)

    def _places_of_dots(self, number: int, box: Box) -> list[Box]:
        if self._numerals:
            side = box.w * 0.135
            return centred_row((box.centerx, box.y + box.h * 0.8), number * self._dots, side, side, 2)
        spread = box.w * 0.26
        return [
            around((box.centerx + x * spread, box.centery + y * spread), box.w * 0.23)
            for x, y in _DICE[number]
        ]
