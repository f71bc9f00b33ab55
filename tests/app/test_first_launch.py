"""Full screen at first, and what a parent sees when the game cannot start."""

import ctypes
import subprocess
import sys
from contextlib import closing

import pygame
import pytest

from game.app import App
from game.cli import main
from game.storage.child_lock import ChildLock
from game.ui import painter


def fills_the_screen(app):
    app.step([], 0)
    return app.window.surface.size == pygame.display.get_desktop_sizes()[0]


def test_the_first_launch_is_in_full_screen_and_a_choice_of_a_window_is_remembered(launch):
    with closing(App()) as first:
        assert fills_the_screen(first)
    driver = launch()
    driver.tap("window")
    assert driver.targets["window"].label == "Full screen"
    with closing(App()) as again:
        assert not fills_the_screen(again)
    driver.tap("window")
    with closing(App()) as once_more:
        assert fills_the_screen(once_more)


@pytest.mark.parametrize("gap", [0.1, 0.3, 0.45])
@pytest.mark.parametrize("fullscreen", [True, False])
def test_the_rest_of_a_double_tap_that_changed_the_window_lands_on_nothing(launch, fullscreen, gap):
    driver = launch()
    driver.stage.change_settings(fullscreen=fullscreen)
    driver.tap("window")
    driver.wait(gap, 0.05)
    driver.touch(driver.pixel("leave"))
    assert driver.stage.running and driver.stage.settings.fullscreen != fullscreen
    driver.wait(0.2)
    driver.tap("leave")
    assert not driver.stage.running


def test_a_grown_up_quits_from_the_home_screen_and_a_child_cannot(launch):
    driver = launch()
    driver.stage.store(ChildLock).switch(True)
    driver.tap("leave")
    assert not driver.stage.running
    assert not {"window", "leave"} & launch().targets.keys()


def test_the_window_does_not_wait_for_the_engine():
    program = "import sys, game.cli, game.commands.play, game.app; print('game.engine' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).endswith("False\n")


@pytest.mark.parametrize("locked", [False, True])
@pytest.mark.parametrize("guess", [None, (800, 450)], ids=["right", "wrong"])
def test_a_first_frame_that_was_drawn_ahead_is_the_frame_drawn_plainly(launch, monkeypatch, locked, guess):
    def first_frame(app):
        with closing(app):
            app.step([], 0)
            return pygame.image.tobytes(app.window.surface, "RGB"), app.window.surface.size

    launch().stage.store(ChildLock).switch(locked)
    if guess:
        monkeypatch.setattr("game.ui.window.GameWindow.expected_size", lambda *_arguments: guess)
    ahead, size = first_frame(App())
    is_the_same = ahead == first_frame(App(size))[0]
    assert is_the_same and size == pygame.display.get_desktop_sizes()[0]


def test_all_of_the_first_frame_is_begun_while_the_window_opens():
    with closing(App()) as app:
        assert app.composer.painter.finishes_within(30)
        app.step([], 0)
        assert app.frames_painted and not app.composer.painter.unforeseen


@pytest.fixture
def message_boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _title, text, _kind: shown.append(text))
    return shown


def fail(*_arguments, **_options):
    raise OSError("the {disk} is on fire")


@pytest.mark.parametrize(
    "broken", ["pygame.display.init", "game.screens.menus.first_scene.first_scene", "game.app.App.warm_up"]
)
def test_a_failed_start_shows_its_cause_and_the_place_of_its_log(
    broken, message_boxes, monkeypatch, data_root
):
    monkeypatch.setattr(broken, fail)
    assert main([]) == 1
    (log,) = data_root.glob("logs/*.txt")
    assert "the {disk} is on fire" in message_boxes[0] and str(log) in message_boxes[0]
    assert "Traceback" in log.read_text(encoding="utf-8")


def test_a_window_whose_game_failed_to_load_does_not_cover_the_message(monkeypatch):
    happened = []
    monkeypatch.setattr("game.screens.menus.first_scene.first_scene", fail)
    monkeypatch.setattr("game.ui.window.GameWindow.close", lambda _window: happened.append("closed"))
    monkeypatch.setattr(pygame.display, "message_box", lambda *_arguments: happened.append("told"))
    assert main([]) == 1 and happened == ["closed", "told"]


def test_where_sdl_cannot_be_called_directly_pygame_fills_the_screen(monkeypatch):
    monkeypatch.setattr("game.ui.display._sdl", fail)
    with closing(App()) as app:
        assert fills_the_screen(app)


def test_with_nowhere_to_write_and_nothing_to_show_it_on_the_cause_is_printed(monkeypatch, data_root, capsys):
    data_root.write_text("a file where the folder should be", encoding="utf-8")
    monkeypatch.setattr("pygame.display.init", fail)
    monkeypatch.setattr("pygame.display.message_box", fail)
    assert main([]) == 1
    assert "on fire\nA report of the error could not be written." in capsys.readouterr().err


@pytest.mark.parametrize(
    "call",
    [
        "game.ui.window.calm_touches",
        "game.ui.window.find_screens",
        "game.ui.window.picture",
        "pygame.system.get_pref_locales",
        "pygame.key.stop_text_input",
    ],
)
def test_a_failure_in_an_optional_call_does_not_stop_the_start(call, monkeypatch, capsys):
    App().close()  # So that there is a place to restore.
    monkeypatch.setattr(call, fail)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setattr("game.ui.window.sys", type("OnWindows", (), {"platform": "win32"}))
    for name in ("windll", "WINFUNCTYPE"):
        monkeypatch.setattr(ctypes, name, None, raising=False)
    with closing(App()) as app:
        app.warm_up()
        assert app.frames_painted
    assert "on fire" in capsys.readouterr().err


def test_the_window_test_refuses_a_driver_that_shows_nothing(tmp_path, capsys):
    assert main(["--window-test", str(tmp_path / "window.png")]) == 1
    assert "dummy driver" in capsys.readouterr().err


def test_threads_switch_at_an_interval_that_windows_does_not_round_to_nothing():
    before, worker = sys.getswitchinterval(), painter.Painter()
    worker.start()
    whole_milliseconds = round(sys.getswitchinterval() * 1e6) // 1000
    sys.setswitchinterval(before)
    worker.stop()
    assert whole_milliseconds == 1
