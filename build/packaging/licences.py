"""The licence texts of all that the built app holds. A library with none fails the build."""

import importlib.metadata
import re
import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from pathlib import Path

from build import ROOT

TEXTS = ROOT / "build" / "packaging" / "licence-texts"
_FONTS = ROOT / "sprites" / "fonts"
_LICENCE_WORDS = ("licen", "copying", "lgpl", "mpl-", "apache-", "notice")
# A shared library's name, without "lib", its version and its ending; and its file in TEXTS.
_TEXT_OF = {
    "asound": "alsa",
    "brotli(common|dec)": "brotli",
    "bz2": "bzip2",
    "crypto|ssl": "openssl",
    "expat": "expat",
    "ffi": "libffi",
    "flac": "flac",
    "fluidsynth": "fluidsynth",
    "freetype": "freetype",
    r"gcc_s|gfortran|quadmath|stdc\+\+": "gcc-runtime",
    "gio|glib|gmodule|gobject": "glib",
    "giomm|glibmm": "glibmm",
    "harfbuzz": "harfbuzz",
    "jpeg": "libjpeg-turbo",
    "lzma": "xz",
    "mount|blkid": "util-linux",
    "mpdec": "mpdecimal",
    "mpg123": "mpg123",
    "ogg": "ogg",
    "opus": "opus",
    "opusfile": "opusfile",
    "pcre2": "pcre2",
    "png16": "libpng",
    "portmidi": "portmidi",
    "sdl2": "sdl",
    "sdl2_image": "sdl-image",
    "sdl2_mixer": "sdl-mixer",
    "sdl2_ttf": "sdl-ttf",
    "selinux": "selinux",
    "sigc": "sigc",
    "sndfile": "libsndfile",
    "tiff": "libtiff",
    "uuid": "libuuid",
    "vorbis(enc|file)?": "vorbis",
    "wavpack": "wavpack",
    "webp(demux)?|sharpyuv": "libwebp",
    "xmp": "libxmp",
    "z|zlib1?": "zlib",
    "zstd": "zstd",
}
# Python's, NumPy's and Prism's own licence files cover these. Microsoft's run-time libraries need no text.
_COVERED = r"python\d*|prism|scipy_openblas\w*|(msvcp|vcruntime)\w+|ucrtbase|api"
# Compiled into Python on some systems, and into the mixer on Windows.
_LINKED_IN = ("bzip2", "expat", "harfbuzz", "mpdecimal", "xz", "zlib", "zstd")


def texts_for(files: Iterable[str]) -> set[str]:
    """For the names of the built app's files. Raises LookupError, naming a library that has no text."""
    needed = set(_LINKED_IN)
    for file in files:
        if file.lower().endswith((".ttf", ".otf")) and not any(_FONTS.rglob(file)):
            raise LookupError(f"The app holds the font {file}, which is not credited.")
        if not re.fullmatch(r"lib.*\.so[.\d]*|.*\.(dll|dylib)", file.lower()):
            continue
        name = re.split(r"[-.]", file.lower().removeprefix("lib"))[0]
        found = {text for pattern, text in _TEXT_OF.items() if re.fullmatch(pattern, name)}
        if not found and not re.fullmatch(_COVERED, name):
            raise LookupError(f"The app holds {file}: add its licence to build/packaging/licences.py.")
        needed |= found
    return needed


def add_licences(app: Path) -> None:
    python_homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    found = {
        "gems-and-guilds": [ROOT / "LICENSE", ROOT / "docs" / "credits.md"],
        "fonts": sorted(_FONTS.rglob("*.txt")),
        "voice": sorted((ROOT / "sounds").glob("*.md")) + sorted((ROOT / "sounds").glob("*.txt")),
        "python": [file for home in python_homes for file in home.glob("LICENSE*")][:1],
        "libraries": [TEXTS / f"{name}.txt" for name in texts_for(file.name for file in app.rglob("*"))],
        "common-licenses": sorted((TEXTS / "common").iterdir()),
    }
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for need in (*project["dependencies"], "cffi", "pycparser", "pyinstaller"):
        package = re.split(r"[^\w-]", need)[0]
        found[package] = [
            Path(str(file.locate()))
            for file in importlib.metadata.files(package) or ()
            if any(word in file.name.lower() for word in _LICENCE_WORDS)
            and file.suffix not in (".py", ".pyc")
        ]
    for owner, files in found.items():
        if not files:
            raise LookupError(f"No licence file was found for {owner}.")
        folder = app / "licences" / owner
        folder.mkdir(parents=True)
        for file in files:
            taken = (folder / file.name).exists()
            shutil.copy(file, folder / (f"{file.parent.name}-{file.name}" if taken else file.name))
