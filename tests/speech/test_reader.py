"""Any screen by ear: its title, its focus, its keys, and what changes on it."""

import re
import subprocess
import sys

import pygame

from game.storage.child_lock import ChildLock
from game.voice.script import NUMBERS
from tests.positions import record
from tests.speech.hearing import Ear, listening


def tab_to(driver, ear, words):
    for _press in range(80):
        driver.press("tab")
        if words in ear.latest:
            return
    raise AssertionError(f"{words} was never spoken: {ear.heard[-20:]}")


def test_a_menu_says_its_title_and_then_the_focused_control_with_its_state(launch):
    driver = launch()
    ear = listening(driver)
    tab_to(driver, ear, "Settings")
    driver.press("return")
    assert ear.latest.startswith("Settings.")
    tab_to(driver, ear, "Animation speed: Fast.")
    driver.press("return")
    assert ear.latest == "Animation speed: Fast, chosen."
    tab_to(driver, ear, "Voice: Louder")
    assert ear.latest == "Voice: Louder, 10, unavailable. It is already at its loudest."


def test_any_key_or_touch_cuts_the_speech_short_and_nothing_stale_follows(launch):
    driver = launch()
    ear = listening(driver)
    assert ear.since_cut
    driver.press("left ctrl")
    driver.wait(2)
    assert ear.since_cut == []
    driver.press("f4")
    driver.touch((5, 5))
    assert ear.since_cut == []


def test_f1_tells_the_screens_keys_and_f3_changes_how_much_is_said(launch):
    driver = launch()
    driver.sit(record())
    ear = listening(driver)
    driver.press("f1")
    assert "H: Hint" in ear.latest and "F2 turns speech off" in ear.latest
    driver.press("f3")
    tab_to(driver, ear, "Menu, button.")
    assert not launch().stage.speech.brief


def test_a_long_page_is_read_line_by_line(launch):
    driver = launch()
    driver.tap("rules")
    ear, lines = listening(driver), []
    while not lines or lines[-1] != "That is the end.":
        driver.press("f5")
        lines.append(ear.latest)
    driver.press("f5", mod=pygame.KMOD_SHIFT)
    assert len(lines) > 3 and ear.latest == lines[-3]


def test_it_comes_on_with_a_screen_reader_unless_it_was_switched_off(launch):
    def with_a_reader():
        driver = launch()
        driver.stage.speech.connect = Ear
        driver.stage.speech.reader_found = True
        driver.step()
        return driver

    driver = with_a_reader()
    assert driver.stage.speech.on
    driver.press("f2")
    assert not with_a_reader().stage.speech.on


def test_a_childs_press_of_the_key_changes_no_setting(launch):
    launch().stage.store(ChildLock).switch(True)
    driver = launch()
    before = driver.stage.settings
    assert listening(driver).heard
    driver.press("f3")
    assert driver.stage.settings == before


def test_a_parent_hears_the_blue_deck_switch_and_passes_the_spelled_gate(launch):
    launch().stage.store(ChildLock).switch(True)
    driver = launch()
    ear = listening(driver)
    driver.wait(1)
    driver.press("1")
    driver.wait(1)
    driver.press("b")
    assert ear.latest.startswith("Blue: ")
    driver.press("escape")
    driver.wait(1)
    driver.press("escape")
    spelled = [
        "".join(re.findall(r"[A-Z]", word)).lower() for word in re.findall(r"(?:[A-Z], )+[A-Z]", ear.latest)
    ]
    driver.press(*(str([number.lower() for number in NUMBERS].index(word)) for word in spelled))
    assert len(spelled) == 3 and ear.latest.startswith("Home.")


def test_with_nothing_to_speak_through_the_screen_says_so_and_play_goes_on(launch):
    driver = launch()
    listening(driver).failed = True
    driver.step()
    assert "no screen reader" in driver.stage.notices[0] and not driver.stage.speech.on
    driver.tap("settings")
    assert not driver.scene.is_home


def test_the_recorded_voice_waits_while_the_reader_talks(launch):
    launch().stage.store(ChildLock).switch(True)
    driver = launch()
    driver.stage.audio.open()
    ear, narrator, channel = listening(driver), driver.scene.narrator, pygame.mixer.Channel(0)
    narrator.again()
    driver.until(channel.get_busy)
    ear.talking = True
    driver.step()
    left = narrator.seconds_left
    driver.wait(5)
    assert not channel.get_busy() and narrator.seconds_left == left > 0
    ear.talking = False
    driver.step()
    assert channel.get_busy()


def test_with_speech_off_its_library_is_never_loaded():
    program = (
        "import sys; from game.app import App; app = App(); app.warm_up(); app.step([], 0.1); app.close();"
        "print('prism' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).endswith("False\n")
