"""The operating system's window: resizable, full screen on request, and in real pixels on a dense display."""

import ctypes
import sys
from collections.abc import Sequence
from dataclasses import replace

import pygame

from game.art.pictures import picture
from game.storage.settings import WindowPlace
from game.ui import display
from game.ui.geometry import Size
from game.ui.optional import optional
from game.ui.window_place import SMALLEST, find_screens, restored, roomy_size
from game.ui.windows_touch import calm_touches

TITLE = "Gems & Guilds"
UNSEEN_DRIVERS = ("offscreen", "dummy")
"""With no display, SDL falls back to one of these: a window that nobody can see."""
_PLACE_EVENTS = (
    pygame.WINDOWMOVED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWMINIMIZED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWRESTORED,
)


class GameWindow:
    """Raises pygame.error where there is no display. Given a `size`, it never goes full screen."""

    def __init__(self, size: Size | None = None, place: WindowPlace | None = None) -> None:
        display.connect()
        first_size = size or roomy_size(pygame.display.get_desktop_sizes()[0])
        self._window = pygame.Window(TITLE, first_size, resizable=True, allow_high_dpi=True, hidden=True)
        self._window.minimum_size = SMALLEST
        self._may_fill_screen = size is None
        self._fullscreen = False
        self._minimised = False
        self.place = place or WindowPlace()
        spot = None
        with optional("Finding the window's old place"):
            spot = restored(self.place, find_screens(self._window)) if self.place.width else None
        if spot:
            self._window.size = spot.size
            self._window.position = spot.topleft
        self._window.show()
        if spot:
            # Again, now that X11 knows the title bar's height: or the window creeps down at every launch.
            self._window.position = spot.topleft
        self._note_place()
        if self.place.maximised:
            self._window.maximize()
        self._window.get_surface()  # Gives pygame the pixel format that pictures are converted to.
        if sys.platform == "win32" and pygame.display.get_driver() == "windows":
            with optional("Keeping palms and edge swipes out"):
                calm_touches(self._window.handle, ctypes.windll, ctypes.WINFUNCTYPE)
        self.set_typing(False)

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size_in_points(self) -> Size:
        """What mouse positions are measured in: on a Mac's dense display, half the pixels."""
        return self._window.size

    def expected_size(self, fullscreen: bool) -> Size:
        """In pixels, after `set_fullscreen`. With several screens it is a guess."""
        if not (fullscreen and self._may_fill_screen):
            return self.surface.size
        density = self.surface.width / self._window.size[0]
        width, height = pygame.display.get_desktop_sizes()[0]
        return round(width * density), round(height * density)

    def resize(self, size: Size) -> None:
        self._window.size = size

    def come_forward(self) -> None:
        with optional("Bringing the window forward"):
            if self._minimised:
                self._window.restore()
            self._window.focus()

    def show_icon(self) -> None:
        # On a Mac this is the Dock's icon, in place of the app's own.
        side = 512 if sys.platform == "darwin" else 64
        with optional("Setting the window's icon"):
            self._window.set_icon(picture("icon", (side, side)))

    def follow(self, events: Sequence[pygame.Event]) -> None:
        """Keep `place` at the window's ordinary size and position. A frame's events come in any order."""
        kinds = [event.type for event in events if event.type in _PLACE_EVENTS]
        for kind in kinds:
            if kind in (pygame.WINDOWMINIMIZED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
                self._minimised = kind == pygame.WINDOWMINIMIZED
                if not (self._minimised or self._fullscreen):
                    self.place = replace(self.place, maximised=kind == pygame.WINDOWMAXIMIZED)
        if kinds and not (self._fullscreen or self._minimised or self.place.maximised):
            self._note_place()

    def _note_place(self) -> None:
        self.place = WindowPlace(*self._window.position, *self._window.size, self.place.maximised)

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self._fullscreen and self._may_fill_screen:
            self._fullscreen = fullscreen
            with optional("Changing to or from full screen"):
                if fullscreen:
                    display.fill_screen(self._window)
                else:
                    self._window.set_windowed()

    def set_typing(self, typing: bool) -> None:
        """Off except in a text field, so that no system keyboard or accent pop-up covers the table."""
        with optional("Switching the system's text input"):
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def keep_awake(self, awake: bool) -> None:
        if awake == pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(not awake)

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()
