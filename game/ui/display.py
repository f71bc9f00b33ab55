"""The two calls in which the system keeps a starting game waiting.

pygame holds Python's lock through both. On Linux they go straight to SDL, so that the game loads meanwhile.
"""

import ctypes
import os
import sys

import pygame

from game.ui.optional import optional

_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_IME_SHOW_UI": "1",  # Or Windows lists no candidates for a Chinese, Japanese or Korean name.
    "SDL_TOUCH_MOUSE_EVENTS": "0",
    "SDL_MOUSE_TOUCH_EVENTS": "0",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_WMCLASS": "gems-and-guilds",
}
_SDL_INIT_VIDEO = 0x20
_SDL_WINDOW_FULLSCREEN_DESKTOP = 0x1001


def connect() -> None:
    """It may be called again. Raises pygame.error where there is no display."""
    for hint, value in _HINTS.items():
        os.environ.setdefault(hint, value)
    if sys.platform == "linux" and not pygame.display.get_init():
        with optional("Connecting to the display"):
            _sdl().SDL_InitSubSystem(_SDL_INIT_VIDEO)
    pygame.display.init()
    if pygame.display.get_driver() == "x11":
        # Otherwise SDL loads OpenGL just to copy our pixels, at a cost in memory and launch time.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def fill_screen(window: pygame.Window) -> None:
    """On X11, SDL gives the window manager 100 ms. pygame's own call then finds nothing left to do."""
    if sys.platform == "linux":
        with optional("Waiting for the window manager"):
            sdl = _sdl()
            sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
            handle = ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))
            sdl.SDL_SetWindowFullscreen(handle, _SDL_WINDOW_FULLSCREEN_DESKTOP)
    window.set_fullscreen(desktop=True)


def _sdl() -> ctypes.CDLL:
    """Through pygame's own module, so that it is the same copy of SDL."""
    return ctypes.CDLL(pygame.display.__file__)
