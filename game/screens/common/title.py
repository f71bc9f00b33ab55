"""The harbour and the game's name. They are slow to draw, so they are begun before the home screen loads."""

from game.art.pictures import backdrop
from game.ui.canvas import Canvas
from game.ui.geometry import Box


def draw_title(canvas: Canvas) -> None:
    canvas.background(backdrop)
    canvas.picture("logo", Box(360, 22, 560, 170))
