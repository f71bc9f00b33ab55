"""Points by round, as lines."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, cast

from game.art.palette import GOLD, MUTED, Colour
from game.engine.history import Game
from game.engine.market.position import MarketState
from game.i18n import _
from game.screens.common.marks import SEAT_COLOURS, draw_line
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around


class Series(NamedTuple):
    """`points` starts at 0, before the first round. `pattern` indexes the dashes."""

    face: str
    colour: Colour
    pattern: int
    points: tuple[int, ...]


def points_by_round(game: Game, faces: Sequence[str], guild_colour: Colour) -> list[Series]:
    """A line for each seat in Classic; otherwise one for the Houses together and one for the Guild."""
    states = cast("list[MarketState]", game.states)
    ends = [
        states[0],
        *(after for before, after in pairwise(states) if after.round > before.round or after.over),
    ]
    seats = [tuple(state.seats[seat].points for state in ends) for seat in range(len(faces))]
    if not states[0].has_guild:
        return [Series(*line) for line in zip(faces, SEAT_COLOURS, range(len(faces)), seats, strict=False)]
    houses = tuple(state.houses_points for state in ends)
    return [Series(faces[0], GOLD, 0, houses), Series(faces[-1], guild_colour, 1, seats[-1])]


def draw_graph(canvas: Canvas, box: Box, lines: Sequence[Series]) -> None:
    canvas.panel("well", box)
    plot = Box(box.x + 44, box.y + 24, box.w - 96, box.h - 74)
    rounds = max(1, len(lines[0].points) - 1)
    highest = max(max(line.points) for line in lines)
    step = 5 * (1 + highest // 36)
    top = max(step, -(-highest // step) * step)
    for points in range(0, top + 1, step):
        y = plot.bottom - plot.h * points / top
        canvas.pill(MUTED, Box(plot.x, y - 0.5, plot.w, 1), alpha=0.25, radius=0)
        canvas.text(str(points), Box(box.x + 4, y - 11, 32, 22), 15, MUTED, align="right")
    for number in range(0, rounds + 1, 5 * (1 + rounds // 50)):
        canvas.text(
            str(number), around((plot.x + plot.w * number / rounds, plot.bottom + 14), 44, 22), 15, MUTED
        )
    canvas.text(_("Points by round"), Box(plot.x, box.bottom - 27, plot.w, 22), 16, MUTED)
    for line in lines:
        shares = tuple((number / rounds, points / top) for number, points in enumerate(line.points))
        draw_line(canvas, plot, line.colour, line.pattern, shares)
    finals = [line.points[-1] for line in lines]
    for index, line in enumerate(lines):
        crowd = sum(abs(other - finals[index]) * plot.h / top < 24 for other in finals[:index])
        token = around((plot.right + 16 + 9 * crowd, plot.bottom - plot.h * finals[index] / top), 28)
        canvas.pill(line.colour, token.inflate(5, 5))
        canvas.picture(line.face, token)


def draw_key(canvas: Canvas, box: Box, line: Series) -> None:
    """A short piece of the line, to stand beside its owner's name."""
    draw_line(canvas, box.inflate(-8, -8), line.colour, line.pattern, ((0, 0.5), (1, 0.5)))
