"""The race track: the Houses together against the Guild, or in Classic, everyone on one lane."""

from collections.abc import Sequence

import pygame

from game.art.palette import CREAM, GOLD, MUTED, Colour
from game.art.raster import Size, blank
from game.engine.market.guild import TARGET as GUILD_TARGET
from game.i18n import _
from game.screens.common.marks import NIGHT, SEAT_COLOURS
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, rows

_MOST_TICKS = 36


def draw_sides(canvas: Canvas, box: Box, points: Sequence[int], target: int, rival: Colour) -> None:
    guild, houses = rows(box, 2)
    _draw_side(canvas, guild, _("Guild"), points[-1], GUILD_TARGET, rival)
    _draw_side(canvas, houses, _("Houses"), sum(points[:-1]), target, GOLD)


def draw_runners(canvas: Canvas, box: Box, points: Sequence[int], target: int, faces: Sequence[str]) -> None:
    lane = Box(box.x + 34, box.centery - 4, box.w - 112, 8)
    _draw_lane(canvas, lane, 0, target, GOLD)
    canvas.picture("crown", around((box.right - 44, box.centery), 26))
    canvas.text(str(target), Box(box.right - 30, box.y, 30, box.h), 19, CREAM, "bold")
    _draw_tokens(canvas, lane, points, target, faces)


def draw_city_race(canvas: Canvas, box: Box, to_go: Sequence[int], length: int, faces: Sequence[str]) -> None:
    """Each seat stands as many steps from the end as it lacks points and cards for its nearest city."""
    lane = Box(box.x + 34, box.centery - 4, box.w - 112, 8)
    _draw_lane(canvas, lane, 0, length, GOLD)
    canvas.text(_("City"), Box(box.right - 60, box.y, 60, box.h), 17, GOLD, "bold")
    _draw_tokens(canvas, lane, [length - steps for steps in to_go], length, faces)


def _draw_tokens(canvas: Canvas, lane: Box, points: Sequence[int], target: int, faces: Sequence[str]) -> None:
    places = [min(score, target) for score in points]
    for seat, place in enumerate(places):
        shift = (places[:seat].count(place) - (places.count(place) - 1) / 2) * 11
        token = around((lane.x + lane.w * place / target + shift, lane.centery), 28)
        canvas.pill(SEAT_COLOURS[seat], token.inflate(4, 4))
        canvas.picture(faces[seat], token)


def _draw_side(canvas: Canvas, row: Box, name: str, points: int, goal: int, colour: Colour) -> None:
    canvas.text(name, Box(row.x + 4, row.y - 2, 58, row.h + 4), 15, CREAM, "bold", "left")
    _draw_lane(canvas, Box(row.x + 62, row.centery - 5.5, row.w - 124, 11), points, goal, colour)
    tally = Box(row.right - 62, row.y - 2, 60, row.h + 4)
    canvas.text(f"{points} / {goal}", tally, 16, CREAM, "bold", "right")


def _draw_lane(canvas: Canvas, lane: Box, points: int, goal: int, colour: Colour) -> None:
    canvas.pill(NIGHT if points else MUTED, lane, alpha=0.6 if points else 0.22)
    if points:
        canvas.pill(colour, Box(lane.x, lane.y, lane.w * min(1, points / goal), lane.h))
    canvas.art(_ticks, lane, goal)


def _ticks(goal: int, size: Size) -> pygame.Surface:
    surface = blank(size)
    for point in range(0, goal, 1 if goal <= _MOST_TICKS else goal // 10)[1:]:
        width = max(1, size[0] // (170 if point % 5 else 70))
        surface.fill((*NIGHT, 200), (size[0] * point // goal - width // 2, 0, width, size[1]))
    return surface
