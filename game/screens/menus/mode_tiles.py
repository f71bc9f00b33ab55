"""The home screen's row of games, each with its picture and a line about it."""

from game.art.palette import CREAM, GOLD
from game.i18n import _
from game.modes import MODES, Mode
from game.ui.canvas import Canvas
from game.ui.geometry import Box

_MAIN_TILE = 290
_GAP = 12


def tiles() -> list[tuple[Mode, Box]]:
    """The first game for children and the first for grown-ups are the main ones, and the largest."""
    modes = list(MODES.values())
    main = [next(mode for mode in modes if mode.for_children == young) for young in (True, False)]
    others = min(_MAIN_TILE - 30, (1244 - 2 * _MAIN_TILE - _GAP * (len(modes) - 1)) / (len(modes) - 2))
    sizes = [(_MAIN_TILE, 332.0) if mode in main else (others, 176 + others * 0.55) for mode in modes]
    left = 640 - (sum(width + _GAP for width, _height in sizes) - _GAP) / 2
    placed = []
    for mode, (width, height) in zip(modes, sizes, strict=True):
        placed.append((mode, Box(left, 538 - height, width, height)))
        left += width + _GAP
    return placed


def draw_tiles(canvas: Canvas) -> None:
    for mode, tile in tiles():
        canvas.panel("dark", tile)
        art = Box(tile.x + 12, tile.y + 12, tile.w - 24, (tile.w - 24) * 220 / 300)
        canvas.picture(mode.picture, art)
        title = Box(tile.x + 10, art.bottom + 6, tile.w - 20, 38)
        canvas.text(_(mode.title), title, 27 if tile.w == _MAIN_TILE else 22, GOLD, "title")
        blurb = Box(tile.x + 14, title.bottom - 2, tile.w - 28, tile.bottom - title.bottom - 10)
        canvas.text(_(mode.blurb), blurb, 17, CREAM)
