"""A screen whose pictures are slow is drawn on the painter's thread, while the window goes on answering."""

import threading

import pygame

from game.ui.geometry import Box
from game.ui.layout import table_top
from game.ui.stage import Scene


class SlowScreen(Scene):
    def __init__(self, stage):
        super().__init__(stage)
        self.may_finish = threading.Event()
        self.drawn_by = []
        self.keys = []

    def slow_picture(self, size):
        self.drawn_by.append(threading.current_thread())
        assert self.may_finish.wait(20)
        picture = pygame.Surface(size)
        picture.fill((255, 0, 0))
        return picture

    def draw(self, canvas):
        canvas.background(table_top, "market")
        canvas.art(self.slow_picture, Box(0, 0, 100, 100))

    def key(self, name):
        self.keys.append(name)
        return True


def test_the_last_picture_stays_and_input_is_kept_until_a_new_screen_is_ready(launch):
    driver = launch(paint=True)
    composer, scene = driver.app.composer, SlowScreen(driver.stage)
    composer.painter.start()
    before = driver.screenshot().get_at((9, 9))
    driver.stage.push(scene)
    driver.step()
    driver.press("a", "b")
    assert composer.waiting and not scene.keys and driver.screenshot().get_at((9, 9)) == before
    scene.may_finish.set()
    assert composer.painter.finishes_within(20)
    driver.wait(0.2)
    assert scene.keys == ["a", "b"] and driver.screenshot().get_at((9, 9)) == (255, 0, 0)
    assert threading.current_thread() not in scene.drawn_by
