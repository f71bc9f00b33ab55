"""Dragging, sweeping and hovering, on a scene of its own."""

from functools import partial

import pygame
import pytest

from game.art.chips import chip
from game.ui.canvas import Drag, Drop
from game.ui.geometry import Box
from game.ui.layout import table_top
from game.ui.stage import Scene


class Tabletop(Scene):
    def __init__(self, stage):
        super().__init__(stage)
        self.done, self.colour = [], 0

    def land(self, name, place, _box):
        self.done.append(f"{name} on {place}")
        return place == "dish"

    def draw(self, canvas):
        canvas.background(table_top, "market")
        for name, y in (("eager", 100), ("patient", 300)):
            drops = (
                Drop("dish", Box(900, 100, 200, 200), partial(self.land, name, "dish")),
                Drop("wall", Box(900, 400, 200, 200), partial(self.land, name, "wall"), lit=False),
            )
            drag = Drag(((chip, self.colour),), drops, waits=name == "patient")
            canvas.target(
                name, Box(100, y, 100, 100), partial(self.done.append, name), drag=drag, previews=True
            )
        for n in range(4):
            canvas.target(
                f"s{n}", Box(300 + 100 * n, 600, 100, 100), partial(self.done.append, n), sweep="row"
            )


@pytest.fixture
def driver(launch):
    driver = launch(size=(1280, 720))
    driver.app.show(Tabletop(driver.stage))
    driver.step()
    return driver


def sprites(driver):
    driver.scene.refresh()
    return [s.surface.get_rect(topleft=(s.x, s.y)) for s in driver.app.composer.sprites()]


def test_a_tap_is_still_a_tap_even_with_a_shaky_finger(driver):
    for name in ("eager", "patient"):
        x, y = driver.pixel(name)
        driver.drag(name, (x + 6, y - 6))
    assert driver.scene.done == ["eager", "patient"]


@pytest.mark.parametrize("how", ["drag", "mouse_drag"])
def test_a_drop_acts_and_a_piece_that_waits_is_not_also_tapped(driver, how):
    getattr(driver, how)("eager", "dish")
    getattr(driver, how)("patient", "dish")
    assert driver.scene.done == ["eager", "eager on dish", "patient on dish"]
    assert not driver.scene.lifted


def test_the_piece_follows_on_the_next_frame_and_only_a_willing_place_lights_up(driver):
    driver.drag("patient", (500, 400), release=False)
    driver.finger(pygame.FINGERMOTION, (640, 420))
    driver.step()
    shown = sprites(driver)
    assert pygame.Rect(590, 364, 100, 100) in shown
    sides = [rect for rect in shown if rect.x > 800]
    assert sides[0].unionall(sides).center == (1000, 200)


def test_a_refused_piece_flies_home(driver):
    driver.drag("patient", "wall")
    assert (driver.scene.done, driver.scene.lifted) == (["patient on wall"], {"patient"})
    driver.step(0.1)
    assert any(rect.size == (100, 100) and 150 < rect.x < 900 for rect in sprites(driver))
    driver.wait(0.3)
    assert not driver.scene.lifted


def test_two_fingers_carry_two_pieces_past_a_resting_palm(driver):
    driver.finger(pygame.FINGERDOWN, driver.pixel("patient"), finger=9)
    driver.drag("patient", (500, 300), release=False, finger=1)
    driver.drag("eager", "dish", finger=2)
    driver.finger(pygame.FINGERUP, (1000, 200), finger=1)
    driver.finger(pygame.FINGERUP, driver.pixel("patient"), finger=9)
    driver.step()
    assert driver.scene.done == ["eager", "eager on dish", "patient on dish"]


@pytest.mark.parametrize("upset", ["another piece", "focus lost", "another scene"])
def test_a_piece_that_was_taken_away_lands_nowhere(driver, upset):
    scene = driver.scene
    driver.drag("patient", "dish", release=False)
    if upset == "another piece":
        scene.colour = 1
        scene.refresh()
    elif upset == "focus lost":
        driver.post(pygame.WINDOWFOCUSLOST)
    else:
        driver.stage.push(Tabletop(driver.stage))
    driver.finger(pygame.FINGERUP, (1000, 200))
    driver.step()
    assert not (scene.done or scene.lifted or driver.scene.done)


def test_a_sweep_taps_each_target_once_and_can_pass_one_by(driver):
    driver.drag("s0", "s3", "s0")
    driver.drag("s0", (450, 605), "s2")
    assert driver.scene.done == [0, 1, 2, 3, 0, 2]


def test_only_the_mouse_hovers(driver):
    driver.hover("eager")
    assert driver.scene.hovered == "eager"
    driver.hover("s0")
    driver.finger(pygame.FINGERMOTION, driver.pixel("eager"))
    driver.step()
    assert driver.scene.hovered is None and not driver.scene.done
