"""No call may hold Python's lock while it waits for the mixer's, or the game freezes for good."""

import subprocess
import sys
import threading
import time
from pathlib import Path

import pygame

from game.ui.audio import Audio
from game.voice.catalogue import every_line

# A sound that ends makes the mixer's thread ask for Python's lock. Here one ends just before every C call.
PROGRAM = """
import sys, time, pygame
from game.ui import audio as module
from game.voice.catalogue import every_line

module._BUFFER_SAMPLES = 64
audio, clip = module.Audio(), next(iter(every_line())).clip
audio.open()
blip = pygame.mixer.Sound(buffer=bytes(16))

def end_a_sound(frame, event, _function):
    if event == "c_call" and frame.f_code.co_filename == module.__file__ and pygame.mixer.get_init():
        pygame.mixer.Channel(9).play(blip)
        until = time.perf_counter() + 0.005
        while time.perf_counter() < until:
            pass

sys.setswitchinterval(1)
sys.setprofile(end_a_sound)
for _round in range(3):
    audio.start_music()
    audio.play("tap")
    audio.speak(clip)
    audio.poll()
    audio.set_volumes(0.5, 0.5, 0.5)
    audio.hush()
    audio.pause(True)
    audio.pause(False)
    audio.stop_music()
audio.close()
sys.setprofile(None)
print("done")
"""


def test_no_call_deadlocks_with_a_sound_that_is_ending():
    root = Path(__file__).parents[1]
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM], capture_output=True, text=True, timeout=60, cwd=root
    )
    assert done.stdout.endswith("done\n"), done.stderr


def test_nothing_asks_the_mixer_while_a_clip_is_being_decoded(monkeypatch):
    """SDL_mixer is locked meanwhile, so the call would hold up a frame."""
    audio, decode, may_finish = Audio(), pygame.mixer.Sound, threading.Event()
    audio.open()
    audio.clips.start()
    audio.play("applause")
    pygame.mixer.stop()
    monkeypatch.setattr(pygame.mixer, "Sound", lambda path: may_finish.wait(10) and decode(path))
    audio.speak(next(iter(every_line())).clip)
    audio.poll()
    audio.play("applause")
    audio.poll()
    assert not pygame.mixer.get_busy()
    may_finish.set()
    while audio.clips.decoding:
        time.sleep(0.002)
    audio.poll()
    assert audio._effects["applause"].get_num_channels() == 1 and pygame.mixer.Channel(0).get_busy()
    audio.close()


def test_a_clip_is_decoded_only_after_the_frame_that_asks_for_it_is_shown(launch, monkeypatch):
    driver = launch()
    app, audio, order = driver.app, driver.stage.audio, []
    audio.open()
    monkeypatch.setattr(audio.clips, "get", lambda _path: order.append("decode"))
    monkeypatch.setattr(app.window, "flip", lambda: order.append("show"))
    monkeypatch.setattr(driver.scene, "update", lambda _seconds: audio.speak(next(iter(every_line())).clip))
    driver.scene.refresh()
    app.step([], 1 / 60)
    assert order == ["show", "decode"]
