"""The rule for gestures, on a scene of its own."""

from functools import partial

import pygame
import pytest

from game.art.chips import chip
from game.ui.geometry import Box
from game.ui.layout import table_top
from game.ui.stage import Scene
from game.ui.targets import Drag, Drop
from game.ui.widgets import button


class Tabletop(Scene):
    def __init__(self, stage):
        super().__init__(stage)
        self.done, self.colour = [], 0

    def land(self, name, place, _box):
        self.done.append(f"{name} on {place}")
        return place == "dish"

    def draw(self, canvas):
        canvas.background(table_top, "market")
        for name, y in (("sapphire", 100), ("diamond", 300)):
            drops = (
                Drop("dish", Box(900, 100, 200, 200), partial(self.land, name, "dish")),
                Drop("wall", Box(900, 400, 200, 200), partial(self.land, name, "wall"), lit=False),
            )
            drag = Drag(((chip, self.colour),), drops)
            canvas.target(
                name, Box(100, y, 100, 100), partial(self.done.append, name), drag=drag, previews=True
            )
        canvas.target("mat", Box(300, 500, 200, 200), partial(self.done.append, "mat"), role="area")
        button(canvas, "go", Box(600, 600, 200, 60), partial(self.done.append, "go"), "Go")
        button(canvas, "wait", Box(900, 640, 200, 60), None, "Wait", reason="Not yet.")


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
    for name in ("sapphire", "diamond"):
        x, y = driver.pixel(name)
        driver.drag(name, (x + 6, y - 6))
    assert driver.scene.done == ["sapphire", "diamond"]


@pytest.mark.parametrize("how", ["drag", "mouse_drag"])
def test_a_drop_acts_and_the_piece_is_not_also_tapped(driver, how):
    getattr(driver, how)("sapphire", "dish")
    getattr(driver, how)("diamond", "dish")
    assert driver.scene.done == ["sapphire on dish", "diamond on dish"]
    assert not driver.scene.lifted


def test_the_piece_follows_on_the_next_frame_and_only_a_willing_place_lights_up(driver):
    driver.drag("diamond", (500, 400), release=False)
    driver.finger(pygame.FINGERMOTION, (640, 420))
    driver.step()
    shown = sprites(driver)
    assert pygame.Rect(590, 364, 100, 100) in shown
    sides = [rect for rect in shown if rect.x > 800 and rect.y < 600]
    assert sides[0].unionall(sides).center == (1000, 200)


def test_a_refused_piece_flies_home(driver):
    driver.drag("diamond", "wall")
    assert (driver.scene.done, driver.scene.lifted) == (["diamond on wall"], {"diamond"})
    driver.step(0.1)
    assert any(rect.size == (100, 100) and 150 < rect.x < 900 for rect in sprites(driver))
    driver.wait(0.3)
    assert not driver.scene.lifted


def test_two_children_carry_two_pieces_past_a_resting_palm(driver):
    driver.scene.for_children = True
    driver.finger(pygame.FINGERDOWN, driver.pixel("diamond"), finger=9)
    driver.drag("diamond", (500, 300), release=False, finger=1)
    driver.drag("sapphire", "dish", finger=2)
    driver.finger(pygame.FINGERUP, (1000, 200), finger=1)
    driver.finger(pygame.FINGERUP, driver.pixel("diamond"), finger=9)
    driver.step()
    assert driver.scene.done == ["sapphire on dish", "diamond on dish"]


@pytest.mark.parametrize("upset", ["another piece", "focus lost", "another scene"])
def test_a_piece_that_was_taken_away_lands_nowhere(driver, upset):
    scene = driver.scene
    driver.drag("diamond", "dish", release=False)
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


def test_only_the_mouse_hovers(driver):
    driver.hover("sapphire")
    assert driver.scene.hovered == "sapphire"
    driver.hover("go")
    driver.finger(pygame.FINGERMOTION, driver.pixel("sapphire"))
    driver.step()
    assert driver.scene.hovered is None and not driver.scene.done


def test_hover_ends_when_the_mouse_leaves_the_window(driver):
    driver.hover("sapphire")
    driver.post(pygame.WINDOWLEAVE)
    driver.step()
    assert driver.scene.hovered is None


def mouse(driver, kind, pixel, **more):
    driver.post(kind, pos=pixel, touch=False, **more)
    driver.step()


def let_go(driver, pixel=(1000, 200), finger=1):
    driver.finger(pygame.FINGERUP, pixel, finger)
    driver.wait(0.4)


@pytest.mark.parametrize("for_children", [True, False])
def test_only_a_childs_piece_lands_by_its_middle_when_the_finger_is_outside(driver, for_children):
    driver.scene.for_children = for_children
    driver.finger(pygame.FINGERDOWN, (105, 350))
    driver.finger(pygame.FINGERMOTION, (880, 200))
    let_go(driver, (880, 200))
    assert driver.scene.done == ["diamond on dish"] * for_children


@pytest.mark.parametrize("upset", ["escape", "right click", "release not reported"])
def test_a_drag_that_is_called_off_plays_nothing(driver, upset):
    scene = driver.scene
    mouse(driver, pygame.MOUSEBUTTONDOWN, driver.pixel("diamond"), button=1)
    mouse(driver, pygame.MOUSEMOTION, (1000, 200), buttons=(1, 0, 0))
    if upset == "escape":
        driver.press("escape")
    elif upset == "right click":
        mouse(driver, pygame.MOUSEBUTTONDOWN, (1000, 200), button=3)
        mouse(driver, pygame.MOUSEBUTTONUP, (1000, 200), button=3)
    else:
        mouse(driver, pygame.MOUSEMOTION, (1001, 200), buttons=(0, 0, 0))
    mouse(driver, pygame.MOUSEBUTTONUP, (1000, 200), button=1)
    driver.wait(0.4)
    assert driver.scene is scene and not (scene.done or scene.lifted)


@pytest.mark.parametrize("brushed", ["mat", "go", "diamond"])
def test_a_second_finger_neither_acts_nor_loses_the_drag(driver, brushed):
    driver.drag("diamond", (500, 300), release=False)
    driver.wait(2)
    driver.touch(driver.pixel(brushed), finger=2)
    let_go(driver)
    assert driver.scene.done == ["diamond on dish"]


def test_a_finger_that_skips_over_a_landing_place_carries_on(driver):
    driver.drag("diamond", "wall", release=False)
    driver.finger(pygame.FINGERUP, (1000, 500))
    driver.step(0.04)
    driver.finger(pygame.FINGERDOWN, (1000, 470), finger=2)
    let_go(driver, finger=2)
    assert driver.scene.done == ["diamond on dish"]


def test_a_button_acts_when_the_finger_leaves_it_and_once_if_that_bounces(driver):
    pixel = driver.pixel("go")
    driver.finger(pygame.FINGERDOWN, pixel)
    driver.wait(2)
    assert driver.scene.done == []
    driver.finger(pygame.FINGERUP, pixel)
    driver.step(0.03)
    driver.touch(pixel)
    assert driver.scene.done == ["go"]


def test_a_brush_on_the_button_that_is_being_pressed_does_not_undo_the_press(driver):
    driver.finger(pygame.FINGERDOWN, (620, 630))
    driver.finger(pygame.FINGERDOWN, (700, 630), finger=2)
    driver.finger(pygame.FINGERUP, (750, 630), finger=2)
    let_go(driver, (620, 630))
    assert driver.scene.done == ["go"]


def test_sliding_off_a_button_and_a_palm_that_rested_on_it_press_nothing(driver):
    driver.drag("go", (700, 400))
    driver.finger(pygame.FINGERDOWN, driver.aim("go"), finger=9)
    driver.wait(3)
    driver.tap("diamond")
    let_go(driver, driver.pixel("go"), finger=9)
    assert driver.scene.done == ["diamond"]


@pytest.mark.parametrize("for_children", [True, False])
@pytest.mark.parametrize("where", ["at home", "where it hangs"])
def test_a_piece_whose_release_was_never_reported_can_be_picked_up_again(driver, for_children, where):
    driver.scene.for_children = for_children
    driver.drag("diamond", (500, 300), release=False, finger=7)
    driver.wait(0.5 if for_children or where == "at home" else 3)
    driver.finger(pygame.FINGERDOWN, driver.pixel("diamond") if where == "at home" else (500, 300))
    driver.finger(pygame.FINGERMOTION, (1000, 200))
    let_go(driver)
    assert driver.scene.done == ["diamond on dish"]
    driver.wait(9)
    assert not driver.scene.lifted


def test_a_touch_whose_click_comes_first_still_carries_the_piece(driver):
    pixel = driver.pixel("diamond")
    driver.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1, touch=False)
    driver.finger(pygame.FINGERDOWN, pixel)
    driver.finger(pygame.FINGERMOTION, (1000, 200))
    driver.post(pygame.MOUSEBUTTONUP, pos=(1000, 200), button=1, touch=False)
    let_go(driver)
    assert driver.scene.done == ["diamond on dish"]


def test_a_disabled_target_gives_its_reason(driver):
    assert driver.disabled["wait"].label == "Wait" and "wait" not in driver.targets
    driver.tap("wait")
    assert driver.stage.notices == ["Not yet."]
