"""Loading the game while its window opens, in an order that keeps the painter's thread busy too."""

from collections.abc import Callable

from game.screens.common.title import draw_title
from game.ui.canvas import Canvas
from game.ui.stage import Stage

DrawAhead = Callable[[Callable[[Canvas], None]], None]


def load_first_screen(stage: Stage, draw_ahead: DrawAhead) -> None:
    """Each part of the home screen is begun as soon as it is imported."""
    draw_ahead(draw_title)

    from game.screens.menus.mode_tiles import draw_tiles

    draw_ahead(draw_tiles)

    from game.screens.menus.first_scene import first_scene

    stage.open_games()
    stage.push(first_scene(stage))
    draw_ahead(stage.top.draw)
