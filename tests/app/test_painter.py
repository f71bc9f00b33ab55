"""An animation goes on while a slow picture is drawn."""

import time
from threading import Event, Thread, Timer, current_thread

import pygame

from game.art import fonts
from game.art.raster import opaque
from game.screens.menus.crash import CrashNotice
from game.ui.geometry import Box
from game.ui.painter import Painter
from game.ui.stage import Scene

RED, BLUE = (200, 0, 0), (0, 0, 200)


def filled(colour, may_finish, size):
    if may_finish is not None:
        may_finish.wait(30)
    surface = opaque(size)
    surface.fill(colour)
    return surface


class Show(Scene):
    moving = False
    ground, card = (RED, None), None

    def draw(self, canvas):
        canvas.background(filled, *self.ground)
        if self.card:
            canvas.art(filled, self.card[0], *self.card[1:])


def colours(driver):
    driver.scene.refresh()
    picture = driver.screenshot()
    return tuple(pygame.Color(picture.get_at(point))[:3] for point in ((600, 600), (150, 150)))


def test_late_pictures_have_stand_ins_and_appear_when_ready(launch):
    driver, may_finish = launch(size=(1280, 720)), Event()
    driver.app.composer.painter.start()
    show = Show(driver.stage)
    driver.stage.push(show)
    may_finish.set()
    show.card = (Box(0, 0, 50, 50), (0, 200, 0), may_finish)
    assert colours(driver) == (RED, RED)
    may_finish.clear()
    show.moving, show.ground, show.card = True, (BLUE, may_finish), (Box(0, 0, 200, 200), *show.card[1:])
    assert colours(driver) == (RED, (0, 200, 0))
    may_finish.set()
    driver.app.composer.painter._thread.submit(int).result()
    assert pygame.Color(driver.screenshot().get_at((600, 600)))[:3] == BLUE


def test_a_still_frame_draws_for_itself_but_never_while_a_late_picture_is_being_drawn():
    painter, may_finish, ended = Painter(), Event(), []

    def noted(name, wait):
        if wait:
            may_finish.wait(30)
        ended.append((name, current_thread()))
        return opaque((1, 1))

    painter.start()
    painter.draw(noted, ("alone", False))
    painter.hurried = True
    assert painter.draw(noted, ("late", True)) is None
    painter.hurried = False
    Timer(0.05, may_finish.set).start()
    painter.draw(noted, ("still", False))
    painter.stop()
    assert [name for name, _thread in ended] == ["alone", "late", "still"]
    assert ended[0][1] is current_thread()


def failing(first, may_finish, size):
    may_finish.wait(30)
    raise ValueError("no such picture")


def test_two_late_pictures_that_fail_are_one_error(launch):
    class Broken(Show):
        moving = overlay = True

        def draw(self, canvas):
            for first in (True, False):
                canvas.art(failing, Box(0, 0, 50, 50), first, may_finish)

    driver, may_finish = launch(), Event()
    driver.app.composer.painter.start()
    driver.stage.push(Broken(driver.stage))
    driver.app.step_or_recover([], 0.1)
    may_finish.set()
    driver.app.composer.painter._thread.submit(int).result()
    for _frame in range(3):
        driver.app.step_or_recover([], 0.1)
    assert isinstance(driver.scene, CrashNotice) and len(driver.stage.folder.names("logs")) == 1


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
