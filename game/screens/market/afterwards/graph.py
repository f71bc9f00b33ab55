"""Points by round, as lines."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, cast

import pygame

from game.art.palette import GOLD, GUILD, MUTED, Colour
from game.engine.history import Game
from game.engine.market.position import MarketState
from game.i18n import _
from game.screens.common.marks import SEAT_COLOURS
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Size, around

_SMOOTHING = 2


class Series(NamedTuple):
    """`points` starts at 0, before the first round."""

    face: str
    colour: Colour
    points: tuple[int, ...]


def points_by_round(game: Game, faces: Sequence[str]) -> list[Series]:
    """A line for each seat in Classic; otherwise one for the Houses together and one for the Guild."""
    states = cast("list[MarketState]", game.states)
    ends = [
        states[0],
        *(after for before, after in pairwise(states) if after.round > before.round or after.over),
    ]
    seats = [tuple(state.seats[seat].points for state in ends) for seat in range(len(faces))]
    if not states[0].has_guild:
        return [Series(*line) for line in zip(faces, SEAT_COLOURS, seats, strict=False)]
    return [Series(faces[-1], GUILD, seats[-1]), Series(faces[0], GOLD, tuple(s.houses_points for s in ends))]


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
    shapes = tuple((line.colour, line.points) for line in lines)
    canvas.art(_lines, plot.inflate(8, 8), shapes, top, canvas.viewport.unit)
    finals = [line.points[-1] for line in lines]
    for index, line in enumerate(lines):
        crowd = sum(abs(other - finals[index]) * plot.h / top < 24 for other in finals[:index])
        token = around((plot.right + 16 + 9 * crowd, plot.bottom - plot.h * finals[index] / top), 28)
        canvas.pill(line.colour, token.inflate(5, 5))
        canvas.picture(line.face, token)


def _lines(
    shapes: tuple[tuple[Colour, tuple[int, ...]], ...], top: int, unit: float, size: Size
) -> pygame.Surface:
    large = pygame.Surface((size[0] * _SMOOTHING, size[1] * _SMOOTHING), pygame.SRCALPHA)
    large.fill((120, 120, 110, 0))
    margin, radius = 4 * unit * _SMOOTHING, 1.7 * unit * _SMOOTHING
    width, height = large.width - 2 * margin, large.height - 2 * margin
    for colour, points in shapes:
        corners = [
            pygame.Vector2(
                margin + width * index / max(1, len(points) - 1), margin + height * (1 - value / top)
            )
            for index, value in enumerate(points)
        ]
        for start, end in pairwise(corners):
            side = (end - start).normalize().rotate(90) * radius
            pygame.draw.polygon(large, colour, [start + side, end + side, end - side, start - side])
            pygame.draw.circle(large, colour, end, radius)
    return pygame.transform.smoothscale(large, size)
