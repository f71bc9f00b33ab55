"""Turns the scene stack, the focus, dragged pieces, ripples and notices into one list of sprites."""

import gc
import math
import time
from collections.abc import Callable
from dataclasses import dataclass

from game import heap
from game.art.palette import INK
from game.ui.cache import OutOfTime, SurfaceCache
from game.ui.canvas import Canvas, Label, Rehearsal, Sprite
from game.ui.geometry import Box, Point, Size, Viewport, around, inset
from game.ui.gestures import Gestures
from game.ui.painter import Painter
from game.ui.stage import Scene, Stage
from game.ui.targets import Target

NOTICE = Box(326, 12, 644, 72)
_NOTICE_SECONDS = 9
_RIPPLE_SECONDS = 0.22
_DRAWING_SECONDS = 0.012  # What a frame may spend on missing pictures, or wait for them.
_FOCUS_COLOUR = (130, 225, 255)


@dataclass
class _Drawn:
    still: Canvas
    motion: Canvas
    was_moving: bool
    rehearsal: Rehearsal | None = None


class Composer:
    """A frame never freezes the window to draw pictures. Where many are missing, as on a new screen, the
    painter's thread draws them, and the composer is `waiting` with the last picture on show."""

    def __init__(self, stage: Stage, size: Size) -> None:
        self._stage = stage
        self.gestures = Gestures(stage, lambda: self.targets)
        self._ripples: list[tuple[Point, float]] = []
        self._notice_age = 0.0
        self._tidied = 1
        self._trim_shown: object = None
        self.painter = Painter()
        self.resize(size)

    def resize(self, size: Size) -> None:
        self.viewport = Viewport(size)
        # Room for a table and what it has prepared: about five windows of pixels.
        self._cache = SurfaceCache(20 * size[0] * size[1] + 3_000_000, self.painter)
        self._drawn: dict[Scene, _Drawn] = {}
        self._on_show: list[Sprite] = []
        self.waiting = False
        for scene in self._stage.scenes:
            scene.unprepared = True

    @property
    def targets(self) -> list[Target]:
        """Those of `all_targets` that answer a tap or a key."""
        return [target for target in self.all_targets if target.answers]

    @property
    def all_targets(self) -> list[Target]:
        """The top scene's, as it is now: of two taps in one frame, the second sees what the first did."""
        return self._up_to_date().targets

    def _up_to_date(self) -> Canvas:
        top = self._stage.top
        if top.stale or top not in self._drawn:
            self._draw(top)
            self._trim_shown = None
        return self._drawn[top].still

    @property
    def labels(self) -> list[Label]:
        drawn = self._drawn[self._stage.top]
        return drawn.still.labels + drawn.motion.labels

    @property
    def still_labels(self) -> list[Label]:
        """The top scene's texts as they are now, without any that are moving."""
        return self._up_to_date().labels

    def ripple(self, point: Point) -> None:
        self._ripples = [*self._ripples[-3:], (point, 0.0)]

    def dismiss_notice(self) -> None:
        del self._stage.notices[:1]
        self._notice_age = 0

    def update(self, seconds: float) -> None:
        self.gestures.update(seconds)
        if self._ripples:
            self._ripples = [(at, age + seconds) for at, age in self._ripples if age < _RIPPLE_SECONDS]
        if self._stage.notices:
            self._notice_age += seconds
            if self._notice_age > _NOTICE_SECONDS:
                self.dismiss_notice()

    def drop_hidden_scenes(self) -> bool:
        """Let go of their pictures before the next scene draws its own. True if there were any."""
        hidden = self._drawn.keys() - self._visible()
        for scene in hidden:
            del self._drawn[scene]
        return bool(hidden)

    def draw_ahead(self, draw: Callable[[Canvas], None]) -> None:
        """Have the painter begin the first frame's pictures. It works from the last, to meet the frame."""
        rehearsal = Rehearsal(self.viewport, self._cache)
        draw(rehearsal)
        self._cache.collect()
        self._cache.prepare(reversed(rehearsal.wishes))

    def sprites(self) -> list[Sprite] | None:
        """The whole frame, or None if nothing has changed since the last call."""
        visible = self._visible()
        self._cache.collect()
        busy_frame = visible[-1].stale
        changed = self._redraw_in_time(visible)
        if self.waiting:
            self._trim_shown = None
            return [*self._on_show, *self._ripple_canvas().sprites]
        if visible[-1].unprepared and not busy_frame:
            self._prepare(visible[-1])
        trim = (visible, self._ripples, self._stage.notices[:1], self.gestures.changes)
        if not changed and trim == self._trim_shown:
            self._tidy_up()
            return None
        self._trim_shown = trim
        canvases = [
            canvas for scene in visible for canvas in (self._drawn[scene].still, self._drawn[scene].motion)
        ]
        self._on_show = [sprite for canvas in canvases for sprite in canvas.sprites]
        return [*self._on_show, *self._trim().sprites]

    def _redraw_in_time(self, visible: list[Scene]) -> bool:
        """Whether anything was drawn anew."""
        if self.painter.started and self._on_show and not self.waiting:
            if all(scene in self._drawn for scene in visible):
                self._cache.deadline = time.perf_counter() + _DRAWING_SECONDS
                try:
                    return any([self._redraw(scene) for scene in visible])
                except OutOfTime:
                    for scene in visible:
                        scene.refresh()
                finally:
                    self._cache.deadline = math.inf
            self._order_pictures(visible)
        if self.waiting:
            self.waiting = not self.painter.finishes_within(_DRAWING_SECONDS / 2)
            self._cache.collect()
        return not self.waiting and any([self._redraw(scene) for scene in visible])

    def _order_pictures(self, visible: list[Scene]) -> None:
        rehearsal = Rehearsal(self.viewport, self._cache)
        for scene in visible:
            if scene.stale or scene not in self._drawn:
                scene.draw(rehearsal)
                scene.draw_motion(rehearsal)
        self._have_prepared(rehearsal)
        self.waiting = True
        for scene in visible:
            scene.unprepared = True  # Its earlier wishes have given way to these.

    def _tidy_up(self) -> None:
        """A new screen brings on a full collection, of some 40 ms. Have it at rest, not in an animation."""
        if self.painter.started and not self.painter.busy and self._tidied != self._stage.screens_shown:
            self._tidied = self._stage.screens_shown
            gc.collect()
            heap.trim()

    def _prepare(self, scene: Scene) -> None:
        drawn = self._drawn[scene]
        scene.unprepared = False
        rehearsal = drawn.rehearsal = Rehearsal(self.viewport, self._cache, drawn.rehearsal)
        if self.painter.started:
            scene.prepare(rehearsal)
        if rehearsal.wishes:  # A dialog that wants nothing leaves its table's wishes standing.
            self._have_prepared(rehearsal)

    def _have_prepared(self, rehearsal: Rehearsal) -> None:
        self._cache.prepare(rehearsal.wishes, (sprite.surface for sprite in self._on_show))

    def _visible(self) -> list[Scene]:
        scenes = self._stage.scenes
        return scenes[max(i for i, scene in enumerate(scenes) if not scene.overlay) :]

    def _redraw(self, scene: Scene) -> bool:
        drawn = self._drawn.get(scene)
        if drawn is None or scene.stale:
            self._draw(scene)
        elif scene is self._stage.top and (scene.moving or drawn.was_moving):
            drawn.motion = self._canvas()
            drawn.was_moving = scene.moving
            scene.draw_motion(drawn.motion)
        else:
            return False
        return True

    def _draw(self, scene: Scene) -> None:
        scene.stale = False
        before = self._drawn.get(scene)
        still = Canvas(self.viewport, self._cache, before.still if before else None)
        drawn = _Drawn(still, self._canvas(), scene.moving, before.rehearsal if before else None)
        scene.draw(drawn.still)
        scene.draw_motion(drawn.motion)
        self._drawn[scene] = drawn

    def _canvas(self) -> Canvas:
        return Canvas(self.viewport, self._cache)

    def _ripple_canvas(self) -> Canvas:
        canvas = self._canvas()
        for point, age in self._ripples:
            progress = min(1, age / _RIPPLE_SECONDS)
            size = 1 if self._stage.calm else 0.45 + 0.55 * progress
            canvas.ripple(around(point, 64), 0.7 * (1 - progress), size)
        return canvas

    def _trim(self) -> Canvas:
        canvas = self._canvas()
        top = self._stage.top
        if top.focus.visible and (focused := top.focus.current(self.targets)):
            canvas.glow(focused.box.inflate(4, 4), _FOCUS_COLOUR)
        self.gestures.draw(canvas)
        canvas.sprites += self._ripple_canvas().sprites
        if self._stage.notices:
            canvas.shadow(NOTICE)
            canvas.panel("parchment", NOTICE)
            canvas.text(self._stage.notices[0], inset(NOTICE, 18, 6), 19, INK)
        return canvas
