"""The mixer, the shipped sounds, and the narrator."""

import threading

import numpy as np
import pygame
import pytest

from game.commands.selftest import decode_every_sound
from game.paths import SOUNDS
from game.ui import audio as audio_module
from game.ui.audio import EFFECTS, MUSIC, SAMPLE_RATE, Audio, clip_path, effect_path
from game.voice.battle import BATTLE_LINES
from game.voice.catalogue import every_line
from game.voice.lines import SpokenLine
from game.voice.narrator import BREATH, Narrator, duration

LINES = list(every_line())


@pytest.fixture
def audio(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    audio = Audio()
    yield audio
    audio.close()


def samples(path):
    return pygame.sndarray.array(pygame.mixer.Sound(path)) / 32768


def loudest_moment(signal):
    """Decibels, unweighted, over 400 ms."""
    window = int(0.4 * SAMPLE_RATE)
    energy = np.cumsum(np.pad(signal, window) ** 2)
    return 10 * np.log10(np.max(energy[window:] - energy[:-window]) / window)


def use_everything(audio):
    audio.set_volumes(0.5, 0.5, 0.5)
    audio.start_music()
    audio.play("chip")
    audio.speak(LINES[0].clip)
    audio.poll()
    audio.pause(True)
    audio.pause(False)
    audio.hush()
    audio.stop_music()


def test_nothing_touches_the_device_before_open(audio):
    use_everything(audio)
    assert pygame.mixer.get_init() is None


def test_with_no_device_all_is_silent(audio, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    audio.open()
    use_everything(audio)
    assert not audio.is_open


def test_the_self_test_decodes_every_sound_that_ships(audio):
    audio.open()
    assert decode_every_sound() == len(list(SOUNDS.rglob("*.ogg")))


def test_a_lost_device_stops_nothing_and_music_returns_with_the_next(audio):
    audio.open()
    use_everything(audio)
    pygame.mixer.quit()
    use_everything(audio)
    audio.start_music()
    audio.reopen()
    assert pygame.mixer.music.get_busy()


def test_a_failed_reopening_is_tried_again_by_a_later_sound(audio, monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(audio_module.time, "perf_counter", lambda: clock[0])
    audio.open()
    audio.start_music()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    audio.reopen()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    audio.play("chip")
    assert not audio.is_open
    clock[0] += 5
    audio.play("chip")
    assert pygame.mixer.get_busy() and pygame.mixer.music.get_busy()


def test_a_reopening_goes_on_with_the_line_and_first_stops_every_channel(audio, monkeypatch):
    clock, busy_at_quit, quit_mixer = [0.0], [], pygame.mixer.quit
    monkeypatch.setattr(audio_module.time, "perf_counter", lambda: clock[0])
    monkeypatch.setattr(
        pygame.mixer,
        "quit",
        lambda: (busy_at_quit.append(pygame.mixer.get_init() and pygame.mixer.get_busy()), quit_mixer()),
    )
    audio.open()
    audio.speak(LINES[0].clip)
    audio.poll()
    clock[0] += 0.5
    audio.reopen()
    assert busy_at_quit == [False]
    rest = pygame.mixer.Channel(0).get_sound().get_length()
    assert rest == pytest.approx(duration(LINES[0]) - 0.5, abs=0.02)


def test_music_stops_when_muted_or_minimised_and_dips_under_the_voice(audio):
    audio.start_music()
    audio.open()
    assert pygame.mixer.music.get_volume() == 1
    audio.speak(LINES[0].clip)
    assert pygame.mixer.music.get_volume() < 0.5
    audio.hush()
    assert pygame.mixer.music.get_volume() == 1
    audio.pause(True)
    assert not pygame.mixer.music.get_busy()
    audio.pause(False)
    assert pygame.mixer.music.get_busy()
    audio.set_volumes(1, 0, 1)
    assert not pygame.mixer.music.get_busy()


@pytest.fixture
def slow_decoder(audio, monkeypatch):
    """Each clip is decoded only once this event is set."""
    go, decode = threading.Event(), pygame.mixer.Sound
    monkeypatch.setattr(pygame.mixer, "Sound", lambda path: go.wait(30) and decode(path))
    audio.open()
    audio.clips.start()
    yield go
    go.set()


def spoken_once_decoded(audio, go):
    audio.poll()
    go.set()
    audio.clips._thread.submit(int).result()
    audio.poll()
    return pygame.mixer.Channel(0).get_sound()


def test_no_frame_waits_for_a_clip_and_the_latest_line_begins_when_it_is_ready(audio, slow_decoder):
    longest = max(LINES, key=duration)
    audio.speak(LINES[0].clip)
    audio.poll()
    audio.speak(longest.clip)
    audio.poll()
    assert not pygame.mixer.Channel(0).get_busy()
    assert spoken_once_decoded(audio, slow_decoder).get_length() == pytest.approx(duration(longest), abs=0.02)


@pytest.mark.parametrize("stop", [Audio.hush, lambda audio: (audio.pause(True), audio.pause(False))])
def test_a_line_that_is_stopped_while_it_is_decoded_is_never_said(audio, slow_decoder, stop):
    audio.speak(LINES[0].clip)
    audio.poll()
    stop(audio)
    assert spoken_once_decoded(audio, slow_decoder) is None


def test_the_mixer_outlives_a_clip_that_is_being_decoded(audio, slow_decoder):
    audio.speak(LINES[0].clip)
    audio.poll()
    (order,) = audio.clips._kept.values()
    threading.Timer(0.05, slow_decoder.set).start()
    audio.close()
    assert order.done() and order.exception() is None


def test_effects_never_take_the_voice_channel(audio):
    audio.open()
    for effect in EFFECTS:
        audio.play(effect)
    assert pygame.mixer.get_busy()
    assert not pygame.mixer.Channel(0).get_busy()


def test_the_self_test_notices_a_broken_file(audio, monkeypatch, tmp_path):
    broken = tmp_path / "music.ogg"
    broken.write_bytes(b"OggS and then nothing")
    monkeypatch.setattr(audio_module, "MUSIC", broken)
    audio.open()
    with pytest.raises(pygame.error):
        decode_every_sound()


def test_effects_are_even_and_never_clip(audio):
    audio.open()
    for effect in EFFECTS:
        signal = samples(effect_path(effect))
        assert -32 < loudest_moment(signal) < -20, effect
        assert np.max(np.abs(signal)) < 0.95, effect


def test_the_music_is_quiet_long_and_has_no_seam(audio):
    audio.open()
    signal = samples(MUSIC)
    assert len(signal) > 60 * SAMPLE_RATE
    assert loudest_moment(signal) < -28
    join = np.concatenate([signal[-2000:], signal[:2000]])
    assert np.max(np.abs(np.diff(join))) < 0.005
    assert min(np.std(signal[-2000:]), np.std(signal[:2000])) > 0.003


def test_clips_stay_small():
    assert sum(clip_path(line.clip).stat().st_size for line in LINES) < 7000 * len(LINES)


def test_a_caption_is_a_sentence():
    assert SpokenLine(BATTLE_LINES, "bigger", 0, {"big": 3, "small": 1}).words == "Three is bigger than one."


class Ear:
    voice_held = False

    def __init__(self):
        self.clips = []

    def speak(self, clip):
        self.clips.append(clip)

    def hush(self):
        pass


def test_a_line_is_finished_before_the_latest_request_begins():
    ear = Ear()
    narrator = Narrator(ear)
    for animal in ("fox", "bear", "owl"):
        narrator.say("hello", animal=animal)
    narrator.update(duration(narrator.line))
    assert ear.clips == ["shared/hello-fox-a"]
    narrator.update(BREATH + 0.01)
    assert ear.clips == ["shared/hello-fox-a", "shared/hello-owl-a"]


def test_a_frequent_line_varies():
    ear = Ear()
    narrator = Narrator(ear)
    for _time in range(4):
        narrator.say("right")
        narrator.update(10)
    assert len(set(ear.clips)) == 4


def test_a_sound_is_kept_once_however_many_speakers_there_are(audio):
    audio.open()
    sound = pygame.mixer.Sound(SOUNDS / "effects" / "win.ogg")
    assert len(sound.get_raw()) == pytest.approx(2 * 44_100 * sound.get_length(), rel=0.001)
