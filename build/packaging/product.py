"""The product's names and version, and where its builds go."""

import platform
import runpy
import sys
from pathlib import Path

from build import ROOT

NAME = "gems-and-guilds"
TITLE = "Gems & Guilds"
MAC_APP = f"{TITLE}.app"
VERSION: str = runpy.run_path(str(ROOT / "game" / "__init__.py"))["__version__"]
HERE = ROOT / "build" / "packaging"
DIST = ROOT / "dist"


def download(ending: str) -> Path:
    """The file that a parent gets for this system, such as `gems-and-guilds-1.3.1-linux-x86_64.deb`."""
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    return DIST / f"{NAME}-{VERSION}-{system}-{platform.machine().lower()}{ending}"


def program_in(folder: Path) -> Path:
    """What to start in the built folder."""
    inside = {"win32": f"{NAME}.exe", "darwin": f"{MAC_APP}/Contents/MacOS/{NAME}"}
    return folder / inside.get(sys.platform, NAME)
