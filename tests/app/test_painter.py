"""Pictures are prepared on a second thread, and no frame goes without one."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event, Thread, Timer, current_thread, main_thread

import pygame
import pytest

from game.art import fonts, frames
from game.art.raster import kept_parts, opaque
from game.screens.menus.crash import CrashNotice
from game.ui.geometry import Box
from game.ui.stage import Scene

RED, GREEN, BLUE = (200, 0, 0), (0, 200, 0), (0, 0, 200)


def filled(colour, gate, size):
    if current_thread() is not main_thread():
        gate.begun.set()
        gate.open.wait(30)
    gate.drawn.append((colour, current_thread() is main_thread()))
    surface = opaque(size)
    surface.fill(colour)
    return surface


class Gate:
    def __init__(self):
        self.begun, self.open, self.drawn = Event(), Event(), []


class Show(Scene):
    moving, ground = True, RED

    def __init__(self, stage):
        super().__init__(stage)
        self.gate = Gate()

    def draw(self, canvas):
        canvas.background(filled, self.ground, self.gate)

    def prepare(self, canvas):
        for colour in (BLUE, GREEN):
            canvas.background(filled, colour, self.gate)


@pytest.fixture
def show(launch):
    driver = launch(size=(1280, 720), paint=True)
    driver.stage.push(Show(driver.stage))
    driver.step()
    driver.app.composer.painter.start()
    driver.wait(0.2)
    assert driver.scene.gate.begun.wait(30)
    yield driver
    driver.scene.gate.open.set()


def shown(driver, colour):
    driver.scene.ground = colour
    driver.scene.refresh()
    return pygame.Color(driver.screenshot().get_at((600, 600)))[:3]


def test_a_frame_draws_what_the_painter_has_not_begun_and_does_not_wait_for_it(show):
    assert shown(show, GREEN) == GREEN
    assert show.scene.gate.drawn == [(RED, True), (GREEN, True)]


def test_a_frame_waits_for_the_picture_that_is_being_drawn(show):
    Timer(0.05, show.scene.gate.open.set).start()
    assert shown(show, BLUE) == BLUE
    assert (BLUE, True) not in show.scene.gate.drawn


def test_a_prepared_picture_that_fails_harms_only_a_frame_that_needs_it(launch):
    def failing(size):
        raise ValueError("no such picture")

    driver = launch(paint=True)
    driver.scene.prepare = lambda canvas: canvas.art(failing, Box(0, 0, 9, 9))
    driver.scene.unprepared = True
    driver.app.composer.painter.start()
    driver.step()
    driver.until(lambda: time.sleep(0.002) or not driver.app.composer.painter.busy, step=0.01)
    driver.scene.draw_motion = driver.scene.prepare
    driver.scene.refresh()
    for _frame in range(3):
        driver.app.step_or_recover([], 0.1)
    assert isinstance(driver.scene, CrashNotice) and len(driver.stage.folder.names("logs")) == 1


def test_two_threads_never_share_the_part_of_a_picture():
    part = kept_parts(1)(opaque)
    with ThreadPoolExecutor(1) as other:
        assert part((2, 2)) is part((2, 2)) is not other.submit(part, (2, 2)).result()


@pytest.mark.parametrize("size", [(10, 10), (25, 200), (300, 26), (300, 200)])
def test_a_glow_listed_as_four_sides_is_the_whole_glow(launch, size):
    driver, box = launch(size=(1920, 1080), paint=True), Box((100, 100), size)

    def painted(draw):
        driver.scene.draw_motion = draw
        driver.scene.refresh()
        return pygame.image.tobytes(driver.screenshot(), "RGB")

    whole = painted(lambda canvas: canvas.art(frames.glow, box.inflate(24, 24), RED, False, 1.5))
    assert painted(lambda canvas: canvas.glow(box, RED)) == whole != painted(lambda canvas: None)


def test_no_font_is_opened_while_another_thread_opens_one(monkeypatch):
    steps, real = [], fonts._Font
    other = Thread(target=fonts.font, args=("bold", 702))

    def opened(face, pixels):
        steps.append(pixels)
        if pixels == 701:
            other.start()
            other.join(0.1)
        steps.append(pixels)
        return real(face, pixels)

    monkeypatch.setattr(fonts, "_Font", opened)
    fonts.font("bold", 701)
    other.join()
    assert steps == [701, 701, 702, 702]


def test_a_scene_has_its_pictures_prepared_in_the_background(launch):
    driver = launch(paint=True)
    drawn_by = []

    def art(size):
        drawn_by.append(current_thread().name)
        return pygame.Surface(size)

    driver.scene.prepare = lambda canvas: canvas.art(art, Box(0, 0, 9, 9))
    driver.scene.unprepared = True
    driver.app.start_threads()
    driver.until(lambda: time.sleep(0.002) or (drawn_by and not driver.app.composer.painter.busy))
    driver.scene.draw_motion = driver.scene.prepare
    driver.scene.refresh()
    driver.step()
    assert drawn_by == ["painter_0"]
