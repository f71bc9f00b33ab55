"""`--window-test`: proof that this copy opens a real window as on a first launch, and takes a tap."""

import sys
import time
import traceback
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.app import App
from game.ui.window import UNSEEN_DRIVERS

_SETTLING_SECONDS = 2  # macOS slides into full screen.


def window_test(screenshot: str) -> int:
    try:
        with TemporaryDirectory() as root, closing(App(data_root=Path(root))) as app:
            _open_and_tap(app, screenshot)
    except Exception:
        # A windowed program that lets this escape shows a dialog and waits, which would hang a build.
        traceback.print_exc()
        print("window test failed", file=sys.stderr)
        return 1
    print("window test passed")
    return 0


def _open_and_tap(app: App, screenshot: str) -> None:
    driver = pygame.display.get_driver()
    if driver in UNSEEN_DRIVERS:
        raise RuntimeError(f"SDL's {driver} driver shows no window")
    app.warm_up()
    app.run(until=time.perf_counter() + _SETTLING_SECONDS)
    home = app.stage.top
    (width, height) = app.window.surface.size
    print(f"ok: a window of {width} by {height} pixels on the {driver} driver")
    tile = next(target for target in app.composer.targets if target.name == "mode:guild")
    x, y = app.composer.viewport.pixels(tile.box).center
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        pygame.event.post(pygame.Event(kind, touch_id=1, finger_id=1, x=x / width, y=y / height))
    app.run(until=time.perf_counter() + _SETTLING_SECONDS)
    pygame.image.save(app.window.surface, screenshot)
    if app.stage.top is home or list(app.stage.folder.root.glob("logs/*")):
        raise RuntimeError(f"a tap on Guilds vs Houses led to {type(app.stage.top).__name__}")
    print(f"ok: a tap opened {type(app.stage.top).__name__}")
