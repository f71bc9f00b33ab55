"""A hand on the real app, for the self-test, the benchmark and the tests.

Its taps go through pygame's event queue, and it steps the clock itself.
"""

from collections.abc import Callable
from pathlib import Path

import pygame

from game.app import App
from game.engine import Record
from game.screens.common.routes import table_for
from game.session import Session
from game.thinker import Thinker
from game.ui.geometry import Size
from game.ui.stage import Scene
from game.ui.targets import Target


class Stuck(AssertionError):
    """The app does not offer what the hand is looking for."""


class Hand:
    """With `paint` off, frames are laid out but not painted, which makes whole games quick."""

    drag_frames = 2

    def __init__(
        self, data_root: Path, size: Size = (1366, 768), paint: bool = False, thinker: Thinker | None = None
    ) -> None:
        self.app = App(size, data_root, thinker or Thinker(in_process=True))
        self.stage = self.app.stage
        self.paint = paint
        self.gestures = 0
        pygame.event.clear()
        self.step()

    @property
    def scene(self) -> Scene:
        return self.stage.top

    @property
    def targets(self) -> dict[str, Target]:
        """Those that are enabled."""
        return {target.name: target for target in self.app.composer.targets if target.enabled}

    @property
    def disabled(self) -> dict[str, Target]:
        return {target.name: target for target in self.app.composer.all_targets if not target.enabled}

    def target(self, name: str) -> Target:
        found = self.targets.get(name) or self.disabled.get(name)
        if found is None or not found.answers:
            raise Stuck(f"no {name} in {type(self.scene).__name__}: {list(self.targets)}")
        return found

    @property
    def glowing(self) -> list[str]:
        return [name for name, target in self.targets.items() if target.glows]

    def sit(self, record: Record) -> Session:
        """Open a table on a record."""
        session = self.stage.games.begin(record)
        self.show(session)
        return session

    def show(self, session: Session) -> None:
        self.app.show(table_for(self.stage, session))
        self.step()

    def step(self, seconds: float = 1 / 60) -> None:
        self.app.step(pygame.event.get(), seconds, self.paint)

    def wait(self, seconds: float, step: float = 0.1) -> None:
        for _frame in range(round(seconds / step)):
            self.step(step)

    def until(self, condition: Callable[[], object], limit: float = 120, step: float = 0.1) -> None:
        """Let time pass until `condition()` holds."""
        for _frame in range(round(limit / step)):
            if condition():
                return
            self.step(step)
        raise Stuck(f"still waiting after {limit} s in {type(self.scene).__name__}: {list(self.targets)}")

    def settle(self) -> None:
        self.step()
        self.until(lambda: not self.scene.timeline.busy and not self.stage.thinker.busy)

    def post(self, kind: int, **attributes: object) -> None:
        pygame.event.post(pygame.Event(kind, attributes))

    def pixel(self, name: str) -> tuple[int, int]:
        return self.app.composer.viewport.pixels(self.target(name).box).center

    def aim(self, name: str) -> tuple[int, int]:
        """A target's pixel, after the moment that a person needs to see a new screen."""
        pixel = self.pixel(name)
        point = self.target(name).box.center
        while self.app.controls.too_soon(point, 1 / 60):
            self.step(0.1)
        return pixel

    def finger(self, kind: int, pixel: tuple[float, float], finger: int = 1) -> None:
        self.gestures += kind == pygame.FINGERDOWN
        width, height = self.app.composer.viewport.size
        self.post(kind, touch_id=1, finger_id=finger, x=pixel[0] / width, y=pixel[1] / height)

    def touch(self, pixel: tuple[float, float], finger: int = 1) -> None:
        self.finger(pygame.FINGERDOWN, pixel, finger)
        self.finger(pygame.FINGERUP, pixel, finger)
        self.step()

    def tap(self, *names: str) -> None:
        for name in names:
            self.touch(self.aim(name))

    def drag(self, name: str, *way: str | tuple[float, float], release: bool = True, finger: int = 1) -> None:
        """From a target, through landing places, other targets or pixels, with a frame for each step."""
        here: tuple[float, float] = self.aim(name)
        self.finger(pygame.FINGERDOWN, here, finger)
        self.step()
        for stop in way:
            start = here
            here = self.landing(name, stop) if isinstance(stop, str) else stop
            for step in range(1, self.drag_frames + 1):
                x, y = pygame.Vector2(start).lerp(here, step / self.drag_frames)
                self.finger(pygame.FINGERMOTION, (x, y), finger)
                self.step()
        if release:
            self.finger(pygame.FINGERUP, here, finger)
            self.step()
            while self.app.composer.gestures.dropping:
                self.step()

    def landing(self, name: str, place: str) -> tuple[int, int]:
        """The pixel of one of a target's landing places, or else of the target called `place`."""
        drag = self.targets[name].drag if name in self.targets else None
        boxes = [drop.box for drop in (drag.drops if drag else ()) if drop.name == place]
        return self.app.composer.viewport.pixels(boxes[0]).center if boxes else self.pixel(place)

    def screenshot(self, path: Path | str | None = None) -> pygame.Surface:
        self.app.step([], 0)
        picture = self.app.window.surface.copy()
        if path:
            pygame.image.save(picture, path)
        return picture

    def close(self) -> None:
        self.app.close()
