"""What saves memory changes no pixel, and lets go of what is no longer shown. `bench` measures the sum."""

import gc
from concurrent.futures import wait

import pygame
import pytest

from game.art import frames
from game.art.raster import blank, lay_stretched, opaque
from game.autoplay.games import bot_game, record_of
from game.autoplay.little import play_to_the_party
from game.autoplay.players import play_market
from game.modes import MODES
from game.ui.cache import SurfaceCache
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Viewport
from game.ui.painter import Painter
from game.ui.screen import Screen

FRAMES = {
    **{style: lambda canvas, box, style=style: canvas.panel(style, box) for style in frames.STYLES},
    "shadow": lambda canvas, box: canvas.shadow(box, 0.7),
    "pill": lambda canvas, box: canvas.pill((200, 90, 30), box),
    "rounded": lambda canvas, box: canvas.pill((200, 90, 30), box, 0.5, 9),
    "mat": lambda canvas, box: canvas.frame(frames.mat, box, (200, 90, 30), True, canvas.viewport.unit),
}


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("window", [(1024, 576), (1366, 768), (1920, 1080)])
@pytest.mark.parametrize("name", FRAMES)
def test_a_frame_shown_in_slices_is_the_frame_drawn_whole(name, window, monkeypatch):
    def painted(box):
        canvas = Canvas(Viewport(window), SurfaceCache(1 << 30, Painter()))
        FRAMES[name](canvas, box)
        surface = opaque(window)
        surface.fill((40, 90, 70))
        Screen().paint(surface, canvas.sprites)
        return len(canvas.sprites), pixels(surface)

    boxes = [Box(20.3, 31, 1201.5, 52), Box(100, 40, 701, 420)]
    sliced = [painted(box) for box in boxes]
    monkeypatch.setattr("game.ui.canvas._FRAME_MIDDLE", 5000)
    for (slices, seen), (wholes, expected) in zip(sliced, map(painted, boxes), strict=True):
        is_the_same = seen == expected
        assert slices > wholes == 1 and is_the_same


def test_a_picture_stretched_in_strips_is_the_picture_stretched_whole():
    small = blank((32, 18))
    for x in range(32):
        for y in range(18):
            small.set_at((x, y), (8 * x, 14 * y, x * y % 256, 60 + 6 * x))
    place, whole, in_strips = pygame.Rect(7, 5, 601, 333), opaque((640, 360)), opaque((640, 360))
    whole.blit(pygame.transform.smoothscale(small, place.size), place)
    lay_stretched(in_strips, small, place)
    assert max(abs(a - b) for a, b in zip(pixels(whole), pixels(in_strips), strict=True)) <= 1


def square(_name, size):
    return blank(size)


def test_the_cache_drops_neither_what_is_on_show_nor_what_is_wished_for():
    painter = Painter()
    cache = SurfaceCache(3 * 4 * 100 * 100, painter)
    shown, forgotten, *wishes = [(square, (name, (100, 100))) for name in "abcdefg"]
    on_show = cache.picture(square, *shown[1])
    cache.picture(square, *forgotten[1])
    cache.prepare(wishes, [on_show.subsurface(0, 0, 10, 10)])
    wait(painter._orders.values())
    cache.collect()
    assert all(map(cache.kept, [shown, *wishes])) and not cache.kept(forgotten)
    cache.prepare([])
    assert sum(cache.kept(wish) is not None for wish in [shown, *wishes]) == 2


@pytest.mark.parametrize("mode", MODES)
def test_a_screen_that_is_left_holds_no_pictures_until_the_collector_comes(launch, no_pictures, mode):
    driver = launch(paint=True)
    gc.collect()
    before = [one for one in gc.get_objects() if isinstance(one, Canvas)]
    gc.disable()
    try:
        driver.sit(record_of(bot_game(mode, 2, 1), -3))
        (play_to_the_party if MODES[mode].for_children else play_market)(driver, step=0.5)
        driver.stage.home()
        driver.wait(0.1)
        (home,) = driver.app.composer._drawn.values()
        in_use = [*before, home.still, home.motion, home.rehearsal]
        assert [one for one in gc.get_objects() if isinstance(one, Canvas) and one not in in_use] == []
    finally:
        gc.enable()
