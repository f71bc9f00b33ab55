"""What people expect of any program: Enter, pasting, undo, their own alphabet, and minimising."""

import pygame
import pytest

from game.art.fonts import font
from game.engine import legal_moves
from game.engine.deals import deal_code
from game.storage.family import Family
from game.ui.text_entry import TextEntry
from tests.battle.playing import listen, sit_down, wait_for_glow
from tests.positions import record


def names(driver):
    return [person.name for person in driver.stage.store(Family).people]


def choose_by_keyboard(driver, name):
    driver.press("tab")
    for _press in range(80):
        if driver.scene.focus.current(driver.app.composer.targets).name == name:
            return driver.press("return")
        driver.press("tab")
    raise AssertionError(f"Tab never reaches {name}")


def entry(driver, limit=12):
    accepted = []
    driver.stage.push(TextEntry(driver.stage, "", "", limit, accepted.append))
    driver.step()
    return accepted


@pytest.mark.parametrize("before", [(), ("tab",), ("down", "left")])
def test_enter_accepts_a_name_typed_in_a_dialog_that_the_keyboard_opened(launch, before):
    driver = launch()
    choose_by_keyboard(driver, "family")
    choose_by_keyboard(driver, "add")
    driver.press(*before)
    driver.type("Adam")
    driver.press(*before, "backspace", "return")
    assert names(driver) == ["Ada"]


def test_the_keys_on_the_screen_can_still_be_worked_by_the_focus(launch):
    accepted = entry(driver := launch())
    for name in ("key:A", "key:L", "done"):
        choose_by_keyboard(driver, name)
    assert accepted == ["Al"]


@pytest.mark.parametrize(
    ("key", "held"), [("v", pygame.KMOD_LCTRL), ("v", pygame.KMOD_LGUI), ("insert", pygame.KMOD_LSHIFT)]
)
def test_a_code_is_pasted_without_the_space_around_it(launch, key, held):
    accepted = entry(driver := launch())
    pygame.scrap.put_text(f"  {deal_code(7)}\r\n")
    driver.press("v", mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    driver.press(key, mod=held)
    driver.press("return")
    assert accepted == [deal_code(7)]


def test_a_held_key_repeats_only_in_a_text_field(launch):
    entry(driver := launch())
    assert all(pygame.key.get_repeat())
    driver.press("escape")
    assert not any(pygame.key.get_repeat())


def test_ctrl_z_and_ctrl_y_undo_and_redo(launch):
    driver = launch()
    session = driver.stage.games.begin(record())
    session.play(legal_moves(session.state)[0])
    driver.show(session)
    for key, moves in (("z", 0), ("y", 1)):
        driver.settle()
        driver.press(key, mod=pygame.KMOD_LCTRL)
        assert len(session.game.moves) == moves


@pytest.mark.parametrize(("typed", "kept"), [("Ελένη", ["Ελένη"]), ("Zoe\u0308", ["Zoë"]), ("Юля", ["Юля"])])
def test_a_name_is_kept_with_its_accents_composed(launch, typed, kept):
    driver = launch()
    driver.tap("family", "add")
    driver.type(typed)
    driver.press("return")
    assert names(driver) == kept


def test_a_title_in_cyrillic_is_set_in_the_face_that_has_it():
    def drawn(face, text):
        line = font(face, 40).render(text, True, "white")
        return pygame.image.tobytes(line.subsurface(line.get_bounding_rect()), "RGBA")[3::4]

    assert drawn("title", "Юля") == drawn("bold", "Юля") and drawn("title", "Zoë") != drawn("bold", "Zoë")


def test_a_prompt_that_minimising_cut_off_is_spoken_again_at_once(launch):
    driver = launch()
    heard = listen(driver)
    sit_down(driver)
    wait_for_glow(driver, step=0.1)
    driver.until(lambda: heard and driver.scene.narrator.busy)
    driver.post(pygame.WINDOWMINIMIZED)
    driver.wait(3)
    heard.clear()
    driver.post(pygame.WINDOWRESTORED)
    driver.wait(0.5)
    assert heard
