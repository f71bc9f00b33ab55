"""Touching dots to count them, while a question waits. It is never an answer."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.art.palette import CREAM
from game.engine.box import CARDS
from game.screens.children import pieces
from game.screens.children.storyteller import Choice, Storyteller
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, around, centred_row
from game.ui.widgets import disc

# As shares of a card's face.
_DOTS_FROM, _DOTS_AT, _DOT_STEP, _DOTS_WIDTH = 104 / 152, 122 / 152, 22.4 / 108, 92 / 108


class Countable(NamedTuple):
    """Where their number is the answer, things are only ticked off, and not counted `aloud`."""

    area: Box
    things: Sequence[Box]
    aloud: bool = True


def above_dots(face: Box) -> Box:
    return Box(face.topleft, (face.w, face.h * _DOTS_FROM))


def beside_dots(face: Box) -> Box:
    """An aim for the hand, from which it hides no dot."""
    return Box(face.right - 40, face.y, 20, face.h * _DOTS_FROM - 56)


def card_choice(name: str, face: Box, number: int, dots: bool = True, glows: bool = True) -> Choice:
    """A touch on its dots counts them, and is no answer."""
    box = above_dots(face) if dots else face
    return Choice(
        name, box, number, (str(number),), aim=beside_dots(face), frame=face, glows=glows, label=str(number)
    )


def dots_of(card: int, face: Box) -> Countable:
    top = above_dots(face).bottom
    count = CARDS[card].points
    step = face.w * min(_DOT_STEP, _DOTS_WIDTH / max(1, count))
    dots = centred_row((face.centerx, face.y + face.h * _DOTS_AT), count, step, step, 0)
    return Countable(Box(face.x, top, face.w, face.bottom - top), dots)


class FingerCount:
    """Each touch counts the next thing, wherever in its area the finger lands."""

    def __init__(self, scene: Storyteller, groups: Sequence[Countable], ask: Callable[[], object]) -> None:
        self._scene = scene
        self._groups = groups
        self._ask = ask
        self._counted = [0] * len(groups)

    def touch(self, point: Point) -> bool:
        for index, group in enumerate(self._groups):
            if group.area.collidepoint(point):
                self._counted[index] = min(self._counted[index] + 1, len(group.things))
                self._scene.sound("pop")
                if group.aloud:
                    self._scene.narrator.cut_in("number", number=self._counted[index])
                    if self._counted == [len(each.things) for each in self._groups]:
                        self._ask()
                return True
        return False

    def draw(self, canvas: Canvas) -> None:
        for group, counted in zip(self._groups, self._counted, strict=True):
            for number, thing in enumerate(group.things[:counted], 1):
                mark = around(thing.center, min(52, thing.w * 0.92))
                if group.aloud:
                    pieces.numeral(canvas, number, mark)
                else:
                    disc(canvas, CREAM, "check", mark)
