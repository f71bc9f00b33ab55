"""One contact's hold on one target, and how the piece in it is drawn."""

import math
from dataclasses import dataclass

from game.art.palette import CREAM, GOLD, GOOD, INK
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, around
from game.ui.targets import Drag, Drop, Target

BRUSH = 60
"""A grown-up's contact that has gone no farther may only be brushing the screen, so it lands nowhere."""
_RAISED = 6
_MOST_LABELS = 2
_LABEL_SIZE = (190, 36)


@dataclass
class Grip:
    """`offset` leads from the contact to the piece's centre, and `reach` is the farthest that it has strayed.

    It was last `heard` of when it came down or moved. It is `stray` if it came down while another contact
    was at work. `lifted_at` is when a finger left a piece that it may only have skipped on.
    """

    target: Target
    start: Point
    point: Point
    offset: Point
    button: int
    began: float
    heard: float
    stray: bool
    of_child: bool
    carrying: bool = False
    reach: float = 0
    lifted_at: float | None = None

    def follow(self, point: Point, now: float) -> None:
        if point != self.point:
            self.point = point
            self.heard = now
            self.reach = max(self.reach, math.dist(point, self.start))

    @property
    def raised(self) -> bool:
        """Whether its piece is off the table."""
        return self.target.drag is not None and (self.carrying or not self.stray)

    @property
    def box(self) -> Box:
        """Where its piece is."""
        x, y = self.point if self.carrying else self.start
        return around((x + self.offset[0], y + self.offset[1] - _RAISED), *home_of(self.target).size)

    @property
    def at_home(self) -> bool:
        return bool(self.target.box.collidepoint(self.point))

    def landing(self) -> Drop | None:
        """Under the contact, or for a child also under the piece's middle. Later places win."""
        drag = self.target.drag
        if drag is None or (self.at_home and drag.missed is None):
            return None
        if self.reach <= BRUSH and not self.of_child:
            return None
        points = (self.point, self.box.center) if self.of_child else (self.point,)
        return next((drop for at in points for drop in drag.drops[::-1] if drop.box.collidepoint(at)), None)


def home_of(target: Target) -> Box:
    return target.drag.home if target.drag is not None and target.drag.home else target.box


def draw_landings(canvas: Canvas, grip: Grip) -> None:
    under = grip.landing()
    for drop in grip.target.drag.drops if grip.target.drag else ():
        if drop.lit:
            canvas.glow(drop.box, GOOD if drop is under else GOLD)


def draw_landing_labels(canvas: Canvas, grip: Grip) -> None:
    """Along each place's top edge and over the piece, so that neither it nor the finger hides them.

    Where there are many places, labels would hide the table, so only the one under the contact has its own.
    """
    under = grip.landing()
    labelled = (
        [drop for drop in grip.target.drag.drops if drop.lit and drop.label] if grip.target.drag else []
    )
    for drop in labelled:
        if drop is under or len(labelled) <= _MOST_LABELS:
            width, height = _LABEL_SIZE
            label = around((drop.box.centerx, drop.box.y - height / 4), min(width, drop.box.w), height)
            label.y = max(label.y, 2)
            canvas.pill(GOOD if drop is under else CREAM, label)
            canvas.text(drop.label, label.inflate(-12, 0), 19, INK, "bold")


def draw_pieces(canvas: Canvas, drag: Drag, box: Box) -> None:
    if box.h > 1.2 * box.w:  # A card. A square shadow would not suit a chip.
        canvas.shadow(box.move(0, _RAISED))
    for art, *arguments in drag.pieces:
        canvas.art(art, box, *arguments)
