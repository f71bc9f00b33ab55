"""The loop: events go to the top scene, time moves on, and what changed is painted.

What needs the engine is imported where it is used, so that the window opens while that loads.
"""

import gc
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

import pygame

from game import heap
from game.i18n import _
from game.screens.menus.closing import ask_to_close
from game.screens.menus.loading import DrawAhead, load_first_screen
from game.storage.document import Document
from game.storage.folder import default_root
from game.storage.only_copy import answer_knock
from game.storage.settings import WindowPlace
from game.thinker import Thinker
from game.ui.composer import Composer
from game.ui.controls import Controls
from game.ui.geometry import Size
from game.ui.screen import Screen
from game.ui.stage import Scene, Stage
from game.ui.window import GameWindow

FRAME_SECONDS = 1 / 60
_LONGEST_STEP = 0.1  # After a closed lid or a dragged window, animations go on from where they were.
_HIDDEN_SECONDS = 0.1
_KNOCK_SECONDS = 0.25
_RESTS_AFTER = 2
_OBJECTS_BETWEEN_COLLECTIONS = 10_000  # Python's 700 would bring one on in every frame that draws much.
_KEY_REPEAT_MS = (450, 40)
_REPAINT_EVENTS = (
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWRESTORED,
    pygame.WINDOWDISPLAYCHANGED,
    pygame.RENDER_DEVICE_RESET,
)


class App:
    """`step` is one frame, with the events and the clock in the caller's hands; `run` is the real loop."""

    def __init__(
        self, size: Size | None = None, data_root: Path | None = None, thinker: Thinker | None = None
    ) -> None:
        heap.share_between_threads()
        self.stage = Stage(data_root or default_root(), thinker or Thinker())
        self._place = None if size else Document(self.stage.folder, "window.json", WindowPlace)
        place = self._place.value if self._place else None
        self.window = GameWindow(size, place)
        fullscreen = self.stage.settings.fullscreen
        self.composer = Composer(self.stage, self.window.expected_size(fullscreen))
        self.controls = Controls(self.stage, self.composer)
        self.frames_painted = 0
        self._screen = Screen()
        self._clock = 0.0
        self._typing = False
        self._minimised = False
        self._repaint = True
        try:
            self._load(fullscreen, self.composer.draw_ahead if size is None else lambda _draw: None)
        except Exception:
            self.composer.painter.stop()
            self.window.close()  # Or it would cover the message.
            raise

    def _load(self, fullscreen: bool, draw_ahead: DrawAhead) -> None:
        """Only this thread may touch the window, and the system keeps it waiting. So another one loads."""
        with ThreadPoolExecutor(1, "loader") as loader:
            loading = loader.submit(load_first_screen, self.stage, draw_ahead)
            self.window.set_fullscreen(fullscreen)
        loading.result()

    def run(self, until: float = float("inf")) -> None:
        """Play until the window closes, or `time.perf_counter()` reaches `until`.

        Not `time.monotonic`, which on Windows before Python 3.13 ticks only every 15.6 ms.
        """
        self.start_threads()
        if self.stage.settings.speech == "auto":
            self.stage.speech.look_for_a_screen_reader()
        last = last_activity = time.perf_counter()
        while self.stage.running and last < until:
            now = time.perf_counter()
            events = pygame.event.get()
            painted = self.frames_painted
            self.step_or_recover(events, min(now - last, _LONGEST_STEP))
            last = now
            if events or self.frames_painted > painted:
                last_activity = now
            # Sleeping and polling costs less processor time than pygame.event.wait does.
            time.sleep(max(0, now + self._pause(now - last_activity) - time.perf_counter()))

    def step_or_recover(self, events: Sequence[pygame.Event], seconds: float) -> None:
        from game.screens.menus.crash import recover  # Beforehand, as the fault may be that nothing loads.

        try:
            self.step(events, seconds)
        except Exception as error:
            recover(self.stage, error)

    def start_threads(self) -> None:
        """From now on pictures are prepared before they are needed, and no frame waits for a clip."""
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        self.composer.painter.start()
        self.stage.audio.clips.start()
        self.stage.top.unprepared = True

    def _pause(self, still_for: float) -> float:
        if self._minimised:
            return _HIDDEN_SECONDS
        return FRAME_SECONDS if still_for < _RESTS_AFTER else 2 * FRAME_SECONDS

    def warm_up(self) -> None:
        """Show the home screen, and only then do the start-up work that it can do without."""
        self.step([], 0)
        self.window.show_icon()
        self.stage.audio.open()
        self.stage.audio.start_music()
        pygame.event.clear(pygame.AUDIODEVICEADDED)
        self.stage.folder.sweep()
        heap.return_freed_pictures()

    def step(self, events: Sequence[pygame.Event], seconds: float, paint: bool = True) -> None:
        if int(self._clock + seconds) > int(self._clock):
            self.stage.folder.try_again()
        if int((self._clock + seconds) / _KNOCK_SECONDS) > int(self._clock / _KNOCK_SECONDS):
            self._answer_second_launch()
        self._clock += seconds
        self.controls.tick(seconds)
        self.window.follow(events)
        for event in events:
            self._handle(event)
            self.controls.screen_was_asked_for()
        self.stage.thinker.poll()
        if not self._minimised:
            self.stage.top.update(seconds)
            self.composer.update(seconds)
        self.controls.reader.update()
        if self.stage.top.typing != self._typing:
            self._typing = self.stage.top.typing
            self.window.set_typing(self._typing)
            pygame.key.set_repeat(*_KEY_REPEAT_MS if self._typing else ())
        self.window.keep_awake(not self._minimised and any(scene.keeps_awake for scene in self.stage.scenes))
        with suppress(pygame.error):
            self.window.set_fullscreen(self.stage.settings.fullscreen)
        if self.composer.drop_hidden_scenes():
            self._screen.forget()
        if paint and not self._minimised:
            self._paint()
        self.stage.audio.poll()  # Last, since the thread that it wakes can take the frame's core for a while.
        if not events and not self.stage.top.moving:
            self.stage.audio.prepare_an_effect()

    def show(self, scene: Scene) -> None:
        """Open a scene over the home screen, as if a tap had asked for it."""
        self.stage.home(then=scene)
        self.controls.screen_was_asked_for()

    def open(self, path: str) -> str | None:
        """Show the record in a file, or else show and return why not."""
        from game.screens.common.routes import open_file

        return open_file(self.stage, path)

    def close(self) -> None:
        self.stage.top.leave()
        self.stage.folder.write_waiting()
        self.stage.thinker.close()
        self.stage.audio.close()
        self.stage.speech.close()
        if self._place and self._place.value != self.window.place:
            self._place.update(**asdict(self.window.place))
        self.composer.painter.stop()
        self.window.close()

    def _answer_second_launch(self) -> None:
        record = answer_knock(self.stage.folder.root)
        if record is not None:
            self.window.come_forward()
            self.stage.notify(_("The game is already open, in this window."))
        if record:
            self.open(record)

    def _paint(self) -> None:
        if self._repaint:
            try:
                size = self.window.surface.size
            except pygame.error:
                return  # A display that is being changed has no surface for a moment.
            if min(size) < 16:
                return
            self._screen.forget()
            if size != self.composer.viewport.size:
                self.composer.resize(size)
            self.stage.top.refresh()
            self._repaint = False
        sprites = self.composer.sprites()
        if sprites is None:
            return
        try:
            if self._screen.paint(self.window.surface, sprites):
                self.window.flip()
                self.frames_painted += 1
        except pygame.error:
            self._repaint = True

    def _handle(self, event: pygame.Event) -> None:
        stage = self.stage
        if self.controls.handle(event, self.window.size_in_points):
            return
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            ask_to_close(stage)
        elif event.type == pygame.DROPFILE and not stage.top.for_children:
            self.open(event.file)
        elif event.type in (pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED):
            if not getattr(event, "iscapture", False):
                stage.audio.reopen()
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self._minimise(event.type == pygame.WINDOWMINIMIZED)
        self._repaint |= event.type in _REPAINT_EVENTS

    def _minimise(self, minimised: bool) -> None:
        """To a scene that speaks, it is like being covered: what was cut off is said again."""
        if minimised == self._minimised:
            return
        self._minimised = minimised
        scene = self.stage.top
        if minimised and scene.for_children:
            scene.leave()
        self.stage.audio.pause(minimised)
        if not minimised and scene.for_children:
            scene.enter()
