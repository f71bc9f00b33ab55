"""The way to a real voice, and finding a screen reader."""

import ctypes
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from threading import Event
from types import SimpleNamespace

import pytest

from game import i18n
from game.speech import detection
from game.speech.output import PrismOutput
from tests.speech.hearing import speech_dispatcher, wait_for


@pytest.mark.skipif(not shutil.which("speech-dispatcher"), reason="speech-dispatcher is not installed")
def test_words_reach_a_real_speech_dispatcher_in_the_games_language(monkeypatch):
    with tempfile.TemporaryDirectory() as folder, speech_dispatcher(Path(folder)) as (environment, spoken):
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        i18n.set_language("de")
        output = PrismOutput()
        output.say("Zoë nimmt <zwei> Rubine.")
        wait_for(lambda: output.failed or spoken())
        wait_for(lambda: not output.talking)
        output.close()
        assert spoken() == ["Zoë nimmt <zwei> Rubine."]
        log = Path(folder, "log/speech-dispatcher.log").read_text(encoding="utf-8", errors="replace")
        assert "synthesis_voice german" in log.lower()


def with_prism(monkeypatch, create_best):
    context = SimpleNamespace(create_best=create_best)
    monkeypatch.setitem(sys.modules, "prism", SimpleNamespace(Context=lambda: context, PrismError=KeyError))


def test_what_a_key_has_cut_off_is_never_handed_over(monkeypatch):
    said, connected = [], Event()
    features = SimpleNamespace(supports_is_speaking=False, supports_set_voice=False)
    backend = SimpleNamespace(features=features, output=said.append, stop=lambda: said.append("stop"))
    with_prism(monkeypatch, lambda: connected.wait() and backend)
    output = PrismOutput()
    output.say("stale")
    output.cut()
    output.say("ok")
    assert output.talking
    connected.set()
    wait_for(lambda: not output.talking)
    output.close()
    assert said == ["stop", "ok"]


def test_with_nothing_to_speak_through_it_fails_quietly(monkeypatch):
    def nothing():
        raise ValueError("Invalid or unsupported backend")

    with_prism(monkeypatch, nothing)
    output = PrismOutput()
    output.say("anybody there?")
    wait_for(lambda: output.failed)
    assert not output.talking


@pytest.mark.parametrize("running", [False, True])
def test_windows_is_asked_for_its_screen_reader_flag(monkeypatch, running):
    def ask(action, _parameter, answer, _flags):
        answer.contents.value = running and action == 0x46

    monkeypatch.setattr(detection, "sys", SimpleNamespace(platform="win32"))
    user32 = SimpleNamespace(SystemParametersInfoW=ask)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
    assert detection.screen_reader_is_running() == running


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("pgrep"), reason="it needs Linux's pgrep")
def test_a_process_called_orca_counts_as_a_screen_reader(tmp_path):
    (tmp_path / "orca").symlink_to(shutil.which("sleep"))
    with subprocess.Popen([tmp_path / "orca", "60"]) as orca:
        found = detection.screen_reader_is_running()
        orca.kill()
    assert found
