"""Taps, drags and hovering, for any number of fingers and the mouse.

The rule: a target acts only when the contact that began on it ends deliberately, on the target or on one of
its landing places. Nothing else completes, changes or blocks that. Children tap together and cannot wait, so
on their screens every contact counts, and a target with nothing to drag acts on touch-down.

A scene only describes its targets. A grip looks its target up again by name, so what the game has taken away
or changed meanwhile never acts.
"""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from game.art.palette import CREAM
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, blend
from game.ui.grip import BRUSH, Grip, draw_landing_labels, draw_landings, draw_pieces, home_of
from game.ui.motion import ease
from game.ui.pointer import MOUSE
from game.ui.stage import Scene, Stage
from game.ui.targets import Drag, Target

# Distances, in design units.
_SLOP = 14  # A contact that strays less than this has not begun to carry.
_SHAKE = 28  # One that never strays farther was a tap.
_STRAY_SLOP = 70  # A second contact must go this far to show that it is no brush.
_FAR = 110  # A piece that comes back from here is a second thought.
_SKIP_REACH = 70

# Times, in seconds.
_AT_WORK = 2.5  # A finger that is still for longer is a resting palm, or its release was never reported.
_CHILD_AT_WORK = 0.3
_ABANDONED = 8
_HOMING = 0.22
_SKIP = 0.08  # A dragging finger can leave the glass for so long by accident, so its drop waits as long.


@dataclass
class _Homing:
    name: str
    drag: Drag
    start: Box
    home: Box
    age: float = 0


class Gestures:
    """`targets` gives the top scene's as they are now. `changes` counts what alters this layer's picture."""

    def __init__(self, stage: Stage, targets: Callable[[], list[Target]]) -> None:
        self._stage = stage
        self._targets = targets
        self._grips: dict[Hashable, Grip] = {}
        self._homing: list[_Homing] = []
        self._scene: Scene | None = None
        self._clock = 0.0
        self.changes = 0

    @property
    def carrying(self) -> bool:
        """Whether somebody has a piece in the air."""
        return any(grip.carrying and self._at_work(who, grip) for who, grip in self._grips.items())

    @property
    def dropping(self) -> bool:
        """Whether a piece has been let go, and has yet to land."""
        return any(grip.lifted_at is not None for grip in self._grips.values())

    @property
    def engaged(self) -> bool:
        """Whether a grown-up is in the middle of a gesture, beside which any other contact is a stray."""
        self._follow_scene()
        return not self._for_children and any(self._at_work(who, grip) for who, grip in self._grips.items())

    def target_at(self, point: Point) -> Target | None:
        """A piece that hangs where a lost finger left it can be picked up there."""
        for who, grip in self._grips.items():
            if grip.carrying and not self._at_work(who, grip) and grip.box.collidepoint(point):
                return grip.target
        return next((target for target in reversed(self._targets()) if target.box.collidepoint(point)), None)

    def continues(self, who: Hashable, point: Point, button: int) -> bool:
        """Whether a contact that comes down belongs to a gesture that is under way, and so begins none."""
        self._follow_scene()
        held = self._grips.get(who)
        if who == MOUSE and held is not None and held.button != button:
            if not self._for_children:  # Children press every button at once.
                self._send_home(who)
            return True
        for other, grip in self._grips.items():
            if who != MOUSE and grip.lifted_at is not None and math.dist(point, grip.point) <= _SKIP_REACH:
                if who != other:
                    self._drop_grip(who)
                self._grips[who] = self._grips.pop(other)
                grip.lifted_at = None
                return True
        if held is not None and held.lifted_at is not None:
            self._finish(who)
        self._drop_grip(who)  # It has come down again, so its release was lost.
        return False

    def press(self, who: Hashable, point: Point, target: Target, button: int = 0) -> None:
        carried = any(
            grip.carrying and grip.target.name == target.name and self._at_work(other, grip)
            for other, grip in self._grips.items()
        )
        if target.drag is None and self._for_children:
            self._stage.activate(target)
            return
        # Two contacts on one button mean the same, so whichever ends deliberately presses it.
        at_work = (grip for other, grip in self._grips.items() if self._at_work(other, grip))
        pressed_again = target.drag is None and all(grip.target.name == target.name for grip in at_work)
        hanging = (grip.box for grip in self._grips.values() if grip.carrying and grip.target is target)
        home = next((box for box in hanging if box.collidepoint(point)), home_of(target))
        self._grips[who] = Grip(
            target,
            start=point,
            point=point,
            offset=(home.centerx - point[0], home.centery - point[1]),
            button=button,
            began=self._clock,
            heard=self._clock,
            stray=carried or (self.engaged and not pressed_again),
            of_child=self._for_children,
        )
        self._tell_scene()

    def adopt(self, finger: Hashable) -> None:
        """What began as a click was this finger."""
        if MOUSE in self._grips:
            self._grips[finger] = self._grips.pop(MOUSE)
            self._grips[finger].button = 0

    def move(self, who: Hashable, point: Point) -> None:
        self._follow_scene()
        grip = self._grips.get(who)
        if grip is None:
            if who == MOUSE:
                self.hover(point)
            return
        grip.follow(point, self._clock)
        if grip.target.drag is not None and grip.reach > (_STRAY_SLOP if grip.stray else _SLOP):
            grip.carrying = True
        self._tell_scene()

    def release(self, who: Hashable, point: Point, button: int = 0) -> None:
        if who not in self._grips or self._grips[who].button != button:
            return
        self.move(who, point)
        grip = self._grips.get(who)
        if grip is None:
            return
        if grip.carrying and grip.reach > BRUSH and who != MOUSE and not self._for_children:
            grip.lifted_at = self._clock
        else:
            self._finish(who)

    def hover(self, point: Point | None) -> None:
        """The mouse is here with no button held, or has left the window."""
        if point is not None:
            self._drop_grip(MOUSE)
        under = None if point is None else self.target_at(point)
        name = under.name if under is not None and under.previews else None
        scene = self._stage.top
        if name != scene.hovered:
            scene.hovered = name
            scene.refresh()

    def cancel(self) -> bool:
        """Every piece flies back, and nothing has happened. False if nothing was under way."""
        under_way = any(grip.carrying or self._at_work(who, grip) for who, grip in self._grips.items())
        for who in list(self._grips):
            self._send_home(who)
        return under_way

    def let_go(self) -> None:
        """Every piece is back in its place at once, and nothing has happened."""
        self._grips = {}
        self._homing = []
        self._tell_scene()
        if self._scene is not None:
            self._scene.hovered = None
            self._scene.refresh()

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self._follow_scene()
        if self._homing:
            for homing in self._homing:
                homing.age += seconds
            self._homing = [homing for homing in self._homing if homing.age < _HOMING]
            self._tell_scene()
        for who in list(self._grips):
            grip = self._grips.get(who)
            if grip is None:
                continue
            if not self._renew(grip):
                del self._grips[who]
                self._tell_scene()
            elif grip.lifted_at is not None and self._clock - grip.lifted_at >= _SKIP:
                self._finish(who)
            elif who != MOUSE and self._clock - grip.heard > self._patience(grip):
                self._send_home(who)

    def draw(self, canvas: Canvas) -> None:
        shown = self._shown()
        for grip in shown:
            if grip.carrying:
                draw_landings(canvas, grip)
            elif grip.target.drag is None and grip.target.enabled and grip.at_home and not grip.stray:
                canvas.pill(CREAM, grip.target.box, alpha=0.2, radius=10)
        for homing in self._homing:
            share = 1 if self._stage.calm else ease(homing.age / _HOMING)
            draw_pieces(canvas, homing.drag, blend(homing.start, homing.home, share))
        for grip in shown:
            if grip.target.drag is not None and grip.raised:
                draw_pieces(canvas, grip.target.drag, grip.box)
            if grip.carrying:
                draw_landing_labels(canvas, grip)

    @property
    def _for_children(self) -> bool:
        return self._stage.top.for_children

    def _at_work(self, who: Hashable, grip: Grip) -> bool:
        if not grip.carrying and grip.target.role == "area":
            return False
        # A palm trembles, so only carrying shows that a finger is still at work.
        still_for = self._clock - (grip.heard if grip.carrying else grip.began)
        return who == MOUSE or still_for <= (_CHILD_AT_WORK if self._for_children else _AT_WORK)

    def _patience(self, grip: Grip) -> float:
        return _ABANDONED if grip.carrying or self._for_children else _AT_WORK

    def _shown(self) -> list[Grip]:
        """Of several contacts on one piece, the one that was last heard of has it."""
        order = sorted(self._grips.values(), key=lambda grip: (grip.raised, grip.heard))
        return list({grip.target.name: grip for grip in order}.values())

    def _finish(self, who: Hashable) -> None:
        grip = self._grips.pop(who)
        if self._renew(grip):
            self._stage.top.refresh()
            is_tap = not grip.carrying or (grip.reach <= _SHAKE and not self._for_children)
            if not is_tap and grip.target.drag is not None:
                self._drop(grip, grip.target.drag)
            elif self._is_deliberate(who, grip):
                self._outrank_others(grip)
                self._stage.activate(grip.target)
        self._tell_scene()

    def _is_deliberate(self, who: Hashable, grip: Grip) -> bool:
        if grip.stray:
            return False
        if self._for_children:
            return True
        if who == MOUSE:
            return grip.reach <= _SHAKE or grip.at_home
        return grip.reach <= _SHAKE and self._clock - grip.began <= _AT_WORK

    def _outrank_others(self, grip: Grip) -> None:
        """What lay still throughout a gesture was a palm or a lost finger, and does nothing when it lifts."""
        for who, other in list(self._grips.items()):
            if self._for_children:
                outranked = other.target.name == grip.target.name and not self._is_moving(who, other)
            else:
                outranked = not other.carrying or other.heard <= grip.began
            if outranked:
                self._send_home(who)

    def _is_moving(self, who: Hashable, grip: Grip) -> bool:
        return grip.carrying and self._at_work(who, grip)

    def _drop(self, grip: Grip, drag: Drag) -> None:
        drop = grip.landing()
        answer = drag.missed if drop is None else drop.action
        second_thought = grip.at_home and grip.reach > _FAR
        if answer is not None:
            self._outrank_others(grip)
        if second_thought or answer is None or not answer(grip.box):
            self._homing.append(_Homing(grip.target.name, drag, grip.box, home_of(grip.target)))

    def _drop_grip(self, who: Hashable) -> None:
        if who in self._grips:
            self._send_home(who)

    def _send_home(self, who: Hashable) -> None:
        grip = self._grips.pop(who)
        if grip.carrying and grip.target.drag is not None:
            self._homing.append(_Homing(grip.target.name, grip.target.drag, grip.box, home_of(grip.target)))
        self._tell_scene()

    def _follow_scene(self) -> None:
        if self._scene is not self._stage.top:
            self.let_go()
            self._scene = self._stage.top

    def _renew(self, grip: Grip) -> bool:
        """Whether its target is still there, and is still the same thing."""
        now = next((target for target in self._targets() if target.name == grip.target.name), None)
        if now is None or _identity(now) != _identity(grip.target):
            return False
        grip.target = now
        return True

    def _tell_scene(self) -> None:
        self.changes += 1
        lifted = {homing.name for homing in self._homing}
        lifted |= {grip.target.name for grip in self._grips.values() if grip.raised}
        if self._scene is not None and lifted != self._scene.lifted:
            self._scene.lifted = lifted
            self._scene.hovered = None
            self._scene.refresh()


def _identity(target: Target) -> object:
    return target.drag.pieces if target.drag else (target.label, target.enabled)
