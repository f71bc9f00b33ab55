"""Licences and signing for the builds that cannot be made here."""

import base64
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

# What the wheels of pygame-ce 2.5.8 and NumPy 2.4.6 hold on those systems, and Python's own on Windows.
WINDOWS = """SDL2.dll SDL2_image.dll libtiff-5.dll libwebp-7.dll libwebpdemux-2.dll libjpeg-62.dll libpng16-16.dll
SDL2_mixer.dll libogg-0.dll libopus-0.dll libopusfile-0.dll libwavpack-1.dll libxmp.dll SDL2_ttf.dll freetype.dll
portmidi.dll libscipy_openblas64_-63c857e7.dll msvcp140-a4c2229b.dll python311.dll VCRUNTIME140.dll libffi-8.dll"""
MACOS = """libwebp.7.2.0.dylib libmpg123.0.dylib libxmp.4.7.2.dylib libogg.0.8.6.dylib libbrotlidec.1.2.0.dylib
libvorbisenc.2.0.12.dylib libpng16.16.58.0.dylib libtiff.6.3.0.dylib libSDL2-2.0.0.dylib libportmidi.2.0.7.dylib
libjpeg.62.4.0.dylib libfreetype.6.dylib libSDL2_mixer-2.0.0.800.2.dylib libFLAC.14.0.0.dylib libharfbuzz.0.dylib
libz.1.3.1.zlib-ng.dylib libwavpack.1.dylib libsndfile.1.0.37.dylib libopusfile.0.dylib libfluidsynth.3.5.6.dylib
libopus.0.dylib libsharpyuv.0.1.2.dylib"""


@pytest.fixture
def script():
    return lambda name: import_module(f"build.packaging.{name}")


def test_every_bundled_library_has_its_text_and_a_new_one_fails_the_build(script):
    licences = script("licences")
    installed = [file.name for file in Path(pygame.__file__).parents[1].glob("pygame_ce.libs/*")]
    for files in (WINDOWS.split(), MACOS.split(), installed + WINDOWS.split()):
        needed = licences.texts_for(files)
        assert needed >= {"sdl", "sdl-mixer", "freetype", "ogg"}
        assert all((licences.TEXTS / f"{name}.txt").stat().st_size > 500 for name in needed)
    assert licences.texts_for(["libmpdec.so.4", "libzstd.so.1"]) >= {"mpdecimal", "zstd"}  # Python 3.14's.
    with pytest.raises(LookupError, match=r"libnew\.so\.1"):
        licences.texts_for(["libnew.so.1"])
    with pytest.raises(LookupError, match="freesansbold"):
        licences.texts_for(["Cinzel-Bold.ttf", "freesansbold.ttf"])


@pytest.fixture
def signed(script, tmp_path, monkeypatch):
    def run(system, status=0, **given):
        commands = []
        monkeypatch.setattr(
            subprocess, "run", lambda c: commands.append(c) or SimpleNamespace(returncode=status)
        )
        script("signing").sign(tmp_path, system, given)
        return [[getattr(word, "name", word) for word in command] for command in commands]

    (tmp_path / "Game.app").mkdir()
    for name in ("game.exe", "SDL2.DLL", "math.pyd", "notes.txt"):
        (tmp_path / name).touch()
    return run


KEY = {"SIGNING_CERTIFICATE": base64.b64encode(b"made up").decode(), "SIGNING_PASSWORD": "hush"}
COMMAND = r'"C:\My tools\signer.exe" sign --key hush#1'


def test_without_a_certificate_nothing_is_signed(signed):
    assert signed("win32", SIGNING_COMMAND="", **KEY) == signed("darwin") == signed("linux", **KEY) == []


def test_windows_runs_the_owners_command_on_every_program_and_library(signed):
    tool = [r"C:\My tools\signer.exe", "sign", "--key", "hush#1"]
    assert signed("win32", SIGNING_COMMAND=COMMAND) == [
        [*tool, f] for f in ("SDL2.DLL", "game.exe", "math.pyd")
    ]


def test_macos_signs_then_notarises_then_staples(signed):
    commands = signed("darwin", **KEY, APPLE_ID="a", APPLE_TEAM_ID="b", APPLE_PASSWORD="c")
    steps = [command[1] if command[0] == "xcrun" else command[0] for command in commands]
    assert [step for step in steps if step != "security"] == ["codesign", "ditto", "notarytool", "stapler"]


def test_a_failure_to_sign_stops_the_build_and_keeps_the_password_secret(signed):
    with pytest.raises(SystemExit, match=r"^Signing failed at .*signer.exe: it reported an error$"):
        signed("win32", status=1, SIGNING_COMMAND=COMMAND)


def test_without_psutil_only_the_measuring_of_memory_is_left_out(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "psutil", None)
    monkeypatch.delitem(sys.modules, "game.autoplay.endurance", raising=False)
    assert "psutil" in import_module("game.autoplay.endurance").memory(tmp_path, 1, print)["not_measured"]
