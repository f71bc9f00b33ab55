"""Double taps, other mouse buttons and other keyboards."""

import pygame
import pytest

from game.ui.dialogs import Question
from tests.positions import record


def click(driver, pixel, button=1):
    driver.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button, touch=False)
    driver.post(pygame.MOUSEBUTTONUP, pos=pixel, button=button, touch=False)
    driver.step()


def ask(driver, answers):
    driver.stage.push(Question(driver.stage, "Really?", "Yes", lambda: answers.append("yes")))
    driver.step()


def test_a_double_click_on_any_tile_or_button_of_home_acts_once(launch):
    driver = launch()
    for name in driver.targets.keys() - {"window", "leave"}:  # These two open no screen.
        for shift in (-40, 0, 40):
            driver.stage.home()
            driver.wait(1)
            box = driver.app.composer.viewport.pixels(driver.targets[name].box)
            pixel = (box.centerx + shift * box.w // 120, box.centery + shift * box.h // 120)
            click(driver, pixel)
            opened, acted = driver.scene, []
            opened.miss = acted.append
            driver.app.composer.gestures.press = lambda *tap, acted=acted: acted.append(tap)
            for _again in range(2):
                driver.wait(0.3)
                click(driver, pixel)
            assert not acted, name
            del driver.app.composer.gestures.press


def test_a_deliberate_second_tap_in_the_same_place_acts(launch):
    driver, answers = launch(), []
    ask(driver, answers)
    pixel = driver.aim("yes")
    driver.stage.pop()
    driver.stage.push(Question(driver.stage, "First?", "Yes", lambda: ask(driver, answers)))
    driver.tap("yes")
    click(driver, (1, 1), button=4)
    driver.touch(pixel)
    assert answers == []
    driver.wait(0.7)
    driver.touch(pixel)
    assert answers == ["yes"]


def test_a_dialog_that_comes_unasked_ignores_the_tap_that_was_on_its_way(launch):
    driver, answers = launch(), []
    ask(driver, answers)
    driver.touch(driver.pixel("yes"))
    assert answers == []
    driver.wait(0.4)
    driver.touch(driver.pixel("yes"))
    assert answers == ["yes"]


@pytest.mark.parametrize(("button", "picked"), [(1, [2]), (2, [2]), (3, [2]), (4, []), (5, []), (6, [2])])
def test_every_mouse_button_taps_but_the_wheel(launch, button, picked):
    driver = launch()
    driver.sit(record())
    click(driver, driver.aim("bank:2"), button)
    assert driver.scene.draft.chips == picked


@pytest.mark.parametrize(
    ("key", "scancode", "mod", "acts"),
    [
        (pygame.K_l, pygame.KSCAN_L, 0, True),
        (pygame.K_l, pygame.KSCAN_L, pygame.KMOD_CAPS | pygame.KMOD_NUM | pygame.KMOD_LSHIFT, True),
        (ord("д"), pygame.KSCAN_L, 0, True),
        (pygame.K_l, pygame.KSCAN_P, 0, True),  # Dvorak
        (pygame.K_n, pygame.KSCAN_L, 0, False),
        (pygame.K_l, pygame.KSCAN_L, pygame.KMOD_LGUI, False),
        (pygame.K_l, pygame.KSCAN_L, pygame.KMOD_RCTRL, False),
        (ord("д"), pygame.KSCAN_L, pygame.KMOD_LALT, False),
    ],
)
def test_a_letter_is_a_shortcut_on_any_layout_but_not_with_cmd_ctrl_or_alt(launch, key, scancode, mod, acts):
    driver = launch()
    driver.sit(record())
    table = driver.scene
    driver.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)
    driver.step()
    assert (driver.scene is not table) == acts


def test_the_digits_of_a_french_keyboard_need_no_shift(launch):
    driver = launch()
    driver.sit(record())
    driver.post(pygame.KEYDOWN, key=ord("é"), scancode=pygame.KSCAN_2, mod=0)
    driver.step()
    assert driver.scene.draft.chips == [1]
