"""Where every piece lies. A map for each size of market gives the boxes, and a seat divides its own."""

import math
from typing import NamedTuple

from game.art import hollows
from game.engine.box import COLOURS, GEMS, TIERS
from game.engine.little.rules import HANDFUL
from game.engine.little.steps import STEPS, LittleState, Step, step_of
from game.engine.market.position import RESERVE_LIMIT, MarketState
from game.ui.geometry import Box, around, centred_row, columns, inset, rows
from game.ui.layout import layout

LONGEST_TRACK = 12
_CLASSIC = STEPS[3]._replace(tiers=TIERS[::-1])


def step_at(state: MarketState) -> Step:
    """Classic takes, prices and scores as step 3 does."""
    return step_of(state) if isinstance(state, LittleState) else _CLASSIC


class Side(NamedTuple):
    """Seats that add their scores, and the track that they fill. A goal too long to lay out is a number."""

    seats: tuple[int, ...]
    goal: int
    panel: Box
    faces: list[Box]
    marks: list[Box]


class SeatPlaces:
    """`hand` are the chips as large as the panel allows, for giving some back."""

    def __init__(self, panel: Box, colours: int, bonuses: bool) -> None:
        self.panel = panel
        x = panel.centerx
        y = panel.y
        room = inset(panel, 10, 0)
        self.reserved: list[Box] = []
        self.hand = [cell for row in rows(inset(panel, 10, 14), 2, 14) for cell in columns(row, 3, 12)]
        if colours > len(GEMS):
            self.animal = Box(panel.x + 6, y + 2, 70, 70)
            self.chips = columns(Box(room.x, y + 68, room.w, 58), colours, 2)
            self.cards = [around((box.centerx, y + 149), 32, 40) for box in self.chips]
            self.reserved = centred_row((x, y + 224), RESERVE_LIMIT, 90, 104, 12)
        elif panel.h > 2 * panel.w:
            self.animal = around((x, y + (122 if bonuses else 136)), 212)
            top = y + (282 if bonuses else 316)
            self.chips = centred_row((x, top), 3, 70, 96, 4) + centred_row((x, top + 104), 2, 70, 96, 4)
            self.cards = centred_row((x, panel.bottom - 52), colours, 40, 54, 4)
        else:
            side = 116 if bonuses else 160
            self.animal = around((x, y + 8 + side / 2), side)
            self.chips = columns(Box(room.x, y + side + 6, room.w, 68), colours, 0)
            self.cards = centred_row((x, panel.bottom - 38), colours, 38, 50, 6)


class Places:
    def __init__(self, start: MarketState) -> None:
        self.map = f"little-{len(start.slots)}"
        tiled = layout(self.map)
        self.step = step_at(start)
        seats = len(start.seats)
        whole_box = not isinstance(start, LittleState)
        self.slots = [tiled.box("slots", slot + 1) for slot in range(len(start.slots))]
        self.bank = [tiled.box("bank", colour) for colour in COLOURS[: len(GEMS) + whole_box]]
        self.decks = {tier: tiled.box("decks", tier) for tier in TIERS if whole_box}
        self.nobles = {noble: tiled.box("nobles", n) for n, noble in enumerate(start.nobles, 1)}
        self.tray = [tiled.box("tray", place + 1) for place in range(HANDFUL)]
        self.done = tiled.box("tray", "done")
        self.caption = tiled.box("table", "caption")
        self.lock = tiled.box("table", "lock")
        self.home = tiled.box("table", "home")
        panels = (tiled.box(f"seats of {seats}", seat + 1) for seat in range(seats))
        self.seats = [SeatPlaces(panel, len(self.bank), self.step.bonuses) for panel in panels]
        teams: list[tuple[tuple[int, ...], int]] = [((seat,), start.options.target) for seat in range(seats)]
        if start.has_guild:
            teams = [(tuple(range(start.players)), start.options.target), ((start.players,), self.step.goal)]
        self.sides = [
            _side(team, goal, tiled.box(f"tracks of {len(teams)}", number), with_faces=not whole_box)
            for number, (team, goal) in enumerate(teams, 1)
        ]

    def side_of(self, seat: int) -> Side:
        return next(side for side in self.sides if seat in side.seats)


def _side(seats: tuple[int, ...], goal: int, panel: Box, with_faces: bool) -> Side:
    faces = [Box(panel.x + 8 + 50 * n, panel.centery - 27, 54, 54) for n in range(len(seats) * with_faces)]
    left = faces[-1].right + 8 if faces else panel.x
    room = Box(left, panel.y, panel.right - left - 8 * with_faces, panel.h)
    count = goal if goal <= LONGEST_TRACK else 0
    across = count if with_faces else math.ceil(count / 2)
    side = min(56 if with_faces else room.h / 2 + 2, room.w / max(1, across))
    lines = [(room.centery, count)]
    if across < count:
        lines = [(room.centery - side / 2 + 1, across), (room.centery + side / 2 - 1, count - across)]
    gap = min(10, room.w / max(1, across) - side)
    marks = [box for y, n in lines for box in centred_row((room.centerx, y), n, side, side, gap)]
    return Side(seats, goal, panel, faces, marks)


def card_in(box: Box) -> Box:
    """The card that lies in a place of any shape."""
    return around(box.center, box.h * hollows.WIDTH / hollows.HEIGHT, box.h)


def hollow_boxes(card: int, box: Box) -> list[Box]:
    face = card_in(box)
    unit = box.h / hollows.HEIGHT
    return [
        around((face.x + hollow.x * unit, face.y + hollow.y * unit), (hollow.width + 1) * unit)
        for hollow in hollows.hollows(card)
    ]


def top_chip(stack: Box) -> Box:
    return around(stack.center, min(stack.size) * 0.8)
