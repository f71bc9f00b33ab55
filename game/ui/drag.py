"""Dragging, sweeping and hovering, for any number of fingers and the mouse.

A scene only describes: it gives a target a `Drag`, a `sweep` or `previews`. What a grip needs is looked
up again by the target's name, so a piece that the game has taken away meanwhile is never dropped anywhere.
"""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from game.art.palette import GOLD, GOOD
from game.ui.canvas import Canvas, Drag, Drop, Target
from game.ui.geometry import Box, Point, blend
from game.ui.motion import ease
from game.ui.pointer import MOUSE
from game.ui.stage import Scene, Stage

_SLOP = 14  # A finger that strays less than this is still tapping.
_RAISED = 6
_HOME_SECONDS = 0.22
_SWEEP_STEP = 12
_SWEEP_CORE = 0.6  # Of a target's width and height: a finger can pass by one that it does not want.
_FAN = 0.3


@dataclass
class _Grip:
    """One finger on one target. `offset` leads from the finger to the piece's centre."""

    target: Target
    start: Point
    point: Point
    offset: Point
    swept: set[str]
    waiting: bool
    moved: bool = False


@dataclass
class _Homing:
    name: str
    drag: Drag
    start: Box
    home: Box
    age: float = 0


class Drags:
    """`targets` gives the top scene's as they are now, and `activate` acts on one as a tap does."""

    def __init__(
        self, stage: Stage, targets: Callable[[], list[Target]], activate: Callable[[Target], None]
    ) -> None:
        self._stage, self._targets, self._activate = stage, targets, activate
        self._grips: dict[Hashable, _Grip] = {}
        self._homing: list[_Homing] = []
        self._scene: Scene | None = None
        self.changes = 0

    def press(self, who: Hashable, point: Point, target: Target) -> None:
        self._follow_scene()
        self._grips.pop(who, None)
        if any(grip.moved and grip.target.name == target.name for grip in self._grips.values()):
            return  # It is in another hand.
        waits = target.drag is not None and target.drag.waits
        if target.drag is not None or target.sweep:
            home = _home(target)
            offset = (home.centerx - point[0], home.centery - point[1])
            # The newest finger gets the piece, so a palm that rests on it blocks nothing.
            self._grips = {w: grip for w, grip in self._grips.items() if grip.target.name != target.name}
            self._grips[who] = _Grip(target, point, point, offset, {target.name}, waits)
        if not waits:
            self._activate(target)
        self._tell_scene()

    def move(self, who: Hashable, point: Point) -> None:
        self._follow_scene()
        grip = self._grips.get(who)
        if grip is None:
            if who == MOUSE:
                self._hover(point)
            return
        before, grip.point = grip.point, point
        if not grip.moved and math.dist(point, grip.start) > _SLOP and self._renew(grip):
            grip.moved = True
        if grip.moved and grip.target.sweep:
            self._sweep(grip, before)
        self._tell_scene()

    def release(self, who: Hashable, point: Point) -> None:
        if who not in self._grips:
            return
        self.move(who, point)
        grip = self._grips.pop(who, None)
        if grip is not None and self._renew(grip) and grip.target.drag is not None:
            self._stage.top.refresh()
            if grip.moved:
                self._drop(grip, grip.target.drag)
            elif grip.waiting:
                self._activate(grip.target)
        self._tell_scene()

    def let_go(self) -> None:
        """Every piece is back in its place, and nothing has happened."""
        self._grips, self._homing = {}, []
        self._tell_scene()
        if self._scene is not None:
            self._scene.hovered = None
            self._scene.refresh()

    def update(self, seconds: float) -> None:
        self._follow_scene()
        if self._homing or self._grips:
            for homing in self._homing:
                homing.age += seconds
            flying, holding = len(self._homing), len(self._grips)
            self._homing = [homing for homing in self._homing if homing.age < _HOME_SECONDS]
            self._grips = {who: grip for who, grip in self._grips.items() if self._renew(grip)}
            if flying or holding != len(self._grips):
                self._tell_scene()

    def draw(self, canvas: Canvas) -> None:
        for grip in self._grips.values():
            if grip.target.drag is not None and grip.moved:
                under = _landing(grip, grip.target.drag)
                for drop in grip.target.drag.drops:
                    if drop.lit:
                        canvas.glow(drop.box, GOOD if drop is under else GOLD)
        for homing in self._homing:
            share = 1 if self._stage.calm else ease(homing.age / _HOME_SECONDS)
            _draw_pieces(canvas, homing.drag, blend(homing.start, homing.home, share))
        for grip in self._grips.values():
            if grip.target.drag is not None and (grip.moved or grip.waiting):
                _draw_pieces(canvas, grip.target.drag, _carried(grip))

    def _follow_scene(self) -> None:
        if self._scene is not self._stage.top:
            self.let_go()
            self._scene = self._stage.top

    def _renew(self, grip: _Grip) -> bool:
        """Whether its target is still there, with the same piece unless a sweep gathers them."""
        now = next((target for target in self._targets() if target.name == grip.target.name), None)
        if now is None or not (now.sweep or _pieces(now) == _pieces(grip.target)):
            return False
        grip.target = now
        return True

    def _sweep(self, grip: _Grip, before: Point) -> None:
        """A quick finger jumps far between two events, so the way between them counts."""
        steps = math.ceil(math.dist(before, grip.point) / _SWEEP_STEP)
        for step in range(1, steps + 1):
            x, y = (a + (b - a) * step / steps for a, b in zip(before, grip.point, strict=True))
            for target in self._targets():
                fresh = target.sweep == grip.target.sweep and target.name not in grip.swept
                if fresh and target.box.scale_by(_SWEEP_CORE).collidepoint(x, y):
                    grip.swept.add(target.name)
                    if target.drag is None or not target.drag.waits:
                        self._activate(target)

    def _drop(self, grip: _Grip, drag: Drag) -> None:
        box, drop = _carried(grip), _landing(grip, drag)
        answer = drag.missed if drop is None else drop.action
        if answer is None or not answer(box):
            self._homing.append(_Homing(grip.target.name, drag, box, _home(grip.target)))

    def _hover(self, point: Point) -> None:
        scene = self._stage.top
        under = next((target for target in reversed(self._targets()) if target.box.collidepoint(point)), None)
        name = under.name if under is not None and under.previews else None
        if name != scene.hovered:
            scene.hovered = name
            scene.refresh()

    def _tell_scene(self) -> None:
        self.changes += 1
        lifted = {homing.name for homing in self._homing}
        lifted |= {g.target.name for g in self._grips.values() if g.target.drag and (g.moved or g.waiting)}
        if self._scene is not None and lifted != self._scene.lifted:
            self._scene.lifted, self._scene.hovered = lifted, None
            self._scene.refresh()


def _pieces(target: Target) -> object:
    return target.drag and target.drag.pieces


def _home(target: Target) -> Box:
    return target.drag.home if target.drag is not None and target.drag.home else target.box


def _carried(grip: _Grip) -> Box:
    box = _home(grip.target).copy()
    box.center = (grip.point[0] + grip.offset[0], grip.point[1] + grip.offset[1] - _RAISED)
    return box


def _landing(grip: _Grip, drag: Drag) -> Drop | None:
    """Under the finger, or else under the piece's middle. Later places win, as later targets do."""
    points = (grip.point, _carried(grip).center)
    return next((drop for at in points for drop in reversed(drag.drops) if drop.box.collidepoint(at)), None)


def _draw_pieces(canvas: Canvas, drag: Drag, box: Box) -> None:
    if box.h > 1.2 * box.w:  # A card. A square shadow would not suit a chip.
        canvas.shadow(box.move(0, _RAISED))
    for index, (art, *arguments) in enumerate(drag.pieces):
        canvas.art(art, box.move(_FAN * box.w * (index - (len(drag.pieces) - 1) / 2), 0), *arguments)
