"""Windows and macOS cannot run here, so each test simulates what their documentation says."""

import ctypes
import struct
import sys
import time
from types import SimpleNamespace
from uuid import UUID

import pygame
import pytest

from game.app import App
from game.i18n import best_language
from game.storage.settings import WindowPlace
from game.ui import locale, window
from game.ui.window_place import restored
from game.ui.windows_touch import calm_touches
from tests.positions import record

LAPTOP, ON_ITS_LEFT = pygame.Rect(0, 0, 1366, 768), pygame.Rect(-2560, -200, 2560, 1440)


def test_frames_are_even_under_the_coarse_clock_of_windows(launch, monkeypatch):
    app, now, steps = launch().app, [100.0], []
    monkeypatch.setattr(time, "perf_counter", lambda: now[0])
    monkeypatch.setattr(time, "monotonic", lambda: now[0] // 0.015625 * 0.015625)
    monkeypatch.setattr(time, "sleep", lambda seconds: now.__setitem__(0, now[0] + seconds))
    monkeypatch.setattr(app, "step", lambda _events, seconds: steps.append(seconds))
    app.run(until=101)
    assert steps[1:60] == pytest.approx([1 / 60] * 59)


class ConvertsAsOnAMac(pygame.Surface):
    def convert(self, *_like):
        return super().convert(pygame.Surface((1, 1), pygame.SRCALPHA))


@pytest.mark.parametrize("mode", ["guild", "battle"])
def test_a_window_with_an_alpha_channel_shows_the_same_picture(launch, monkeypatch, mode):
    def picture():
        driver = launch(paint=True)
        driver.sit(record(mode))
        return driver.screenshot()

    usual = pygame.image.tobytes(picture(), "RGB")
    canvas = pygame.Surface((1366, 768), pygame.SRCALPHA)
    monkeypatch.setattr(window.GameWindow, "surface", canvas)
    monkeypatch.setattr(pygame, "Surface", ConvertsAsOnAMac)
    shown = picture()
    assert min(pygame.image.tobytes(shown, "RGBA")[3::4]) >= 250
    assert (
        max(abs(a - b) for a, b in zip(usual[::7], pygame.image.tobytes(shown, "RGB")[::7], strict=True)) <= 8
    )


@pytest.mark.parametrize(("system", "side"), [("darwin", 512), ("linux", 64)])
def test_the_dock_gets_a_large_icon(launch, monkeypatch, system, side):
    shown, icons = launch().app.window, []
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(shown, "_window", SimpleNamespace(set_icon=icons.append))
        shown.show_icon()
    assert [icon.size for icon in icons] == [(side, side)]


@pytest.mark.parametrize("failure", [0, -2147467259])
def test_windows_is_asked_to_reject_palms_and_edge_swipes(failure):
    calls = []

    def set_value(_store, key, value):
        key, value = ctypes.string_at(key, 20), ctypes.string_at(value, 24)
        calls.append((str(UUID(bytes_le=key[:16])), key[16], *struct.unpack_from("<H6xh", value)))
        return 0

    pointer = ctypes.c_void_p
    setter = ctypes.CFUNCTYPE(ctypes.c_int32, pointer, pointer, pointer)(set_value)
    release = ctypes.CFUNCTYPE(ctypes.c_uint32, pointer)(lambda _store: calls.append("released") or 0)
    # QueryInterface, AddRef, Release, GetCount, GetAt, GetValue, SetValue, Commit
    methods = (pointer * 8)(0, 0, ctypes.cast(release, pointer), 0, 0, 0, ctypes.cast(setter, pointer), 0)
    store = ctypes.pointer(methods)

    def get_store(handle, interface, found):
        assert (handle.value, str(UUID(bytes_le=interface))) == (77, "886d8eeb-8cf2-4446-8d02-cdba1dbdcf99")
        found.contents.value = None if failure else ctypes.addressof(store)
        return failure

    libraries = SimpleNamespace(
        user32=SimpleNamespace(RegisterTouchWindow=lambda _handle, flags: calls.append(flags)),
        shell32=SimpleNamespace(SHGetPropertyStoreForWindow=get_store),
    )
    assert calm_touches(77, libraries, ctypes.CFUNCTYPE) == (not failure)
    swipes_off = [("32ce38b2-2c9a-41b1-9bc5-b3784394aa44", 2, 11, -1), "released"]
    assert calls == [1] + ([] if failure else swipes_off)


@pytest.mark.parametrize(
    ("place", "screens", "expected"),
    [
        ((100, 80, 1000, 600), [LAPTOP], (100, 80, 1000, 600)),
        ((-2000, 0, 1920, 1080), [LAPTOP, ON_ITS_LEFT], (-2000, 0, 1920, 1080)),
        ((-2000, 0, 1000, 600), [LAPTOP], (183, 100, 1000, 600)),
        ((-2000, 0, 1920, 1080), [LAPTOP], (0, 32, 1366, 736)),
        ((1300, -500, 5, 600), [LAPTOP], (566, 32, 800, 600)),
    ],
)
def test_the_window_comes_back_on_a_screen_that_still_exists(place, screens, expected):
    assert restored(WindowPlace(*place), screens) == pygame.Rect(expected)


def test_the_window_remembers_its_ordinary_place_through_maximising(data_root):
    app = App()
    app.stage.change_settings(fullscreen=False)
    app.step([], 0)
    app.window._window.size, app.window._window.position = (900, 500), (40, 60)
    app.step([pygame.Event(pygame.WINDOWMOVED)], 0)
    app.window._window.size = (1024, 768)
    app.step([pygame.Event(pygame.WINDOWSIZECHANGED), pygame.Event(pygame.WINDOWMAXIMIZED)], 0)
    app.close()
    again = App()
    assert again.window.place == WindowPlace(40, 60, 900, 500, maximised=True)
    again.close()


def test_the_language_follows_a_system_that_sets_no_lang(monkeypatch):
    monkeypatch.setattr("game.i18n.languages", lambda: ["en", "de", "es"])
    monkeypatch.delenv("LANGUAGE")
    wishes = [{"language": "ca", "country": "ES"}, {"language": "es", "country": "MX"}]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: wishes)
    assert locale.system_language() == "es"
    assert [best_language([tag]) for tag in ("DE-at", "de_CH.UTF-8", "fr", "../de")] == [
        "de",
        "de",
        "en",
        "en",
    ]
