"""Build the app for this system into dist/: `python build/package.py [--check]`."""

import argparse
import os
import platform
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from build import ROOT
from build.packaging.licences import add_licences
from build.packaging.signing import sign

NAME = "gems-and-guilds"
MAC_APP = "Gems & Guilds.app"
DIST = ROOT / "dist"
MOST_BYTES = 60_000_000


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="then unpack it elsewhere and run its self-test")
    args = parser.parse_args()
    folder = freeze()
    add_licences(folder)
    sign(folder)
    archive = pack(folder)
    size = archive.stat().st_size
    print(f"{archive.relative_to(ROOT)}: {size / 1e6:.1f} MB")
    if size > MOST_BYTES:
        sys.exit(f"That is over the limit of {MOST_BYTES // 10**6} MB.")
    if args.check:
        check(archive)
    return 0


def freeze() -> Path:
    """Returns the folder that a player gets."""
    # PyInstaller's scratch folder would by default be build/, which is ours.
    with tempfile.TemporaryDirectory() as scratch:
        options = ["--noconfirm", "--log-level=WARN", f"--workpath={scratch}", f"--distpath={DIST}"]
        subprocess.run(
            [sys.executable, "-m", "PyInstaller", *options, ROOT / "build" / "packaging" / f"{NAME}.spec"],
            check=True,
        )
    folder = DIST / NAME
    if sys.platform == "darwin":
        shutil.rmtree(folder)
        folder.mkdir()
        (DIST / MAC_APP).rename(folder / MAC_APP)
    elif sys.platform == "linux":
        # Python's debugging symbols are a sixth of the download. The wheels' libraries break if stripped.
        own = [*folder.glob("_internal/libpython*"), *folder.glob("_internal/python*/lib-dynload/*.so")]
        subprocess.run(["strip", "--strip-unneeded", *own], check=True)
        shutil.copy(ROOT / "build" / "packaging" / "icon.png", folder / f"{NAME}.png")
        launcher = shutil.copy(ROOT / "build" / "packaging" / f"{NAME}.desktop", folder / "Play.desktop")
        os.chmod(launcher, 0o755)
    return folder


def pack(folder: Path) -> Path:
    version = runpy.run_path(str(ROOT / "game" / "__init__.py"))["__version__"]
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    # Outside Windows the app holds symbolic links and programs, which tar keeps and zipfile does not.
    kind = "zip" if sys.platform == "win32" else "gztar"
    base = DIST / f"{NAME}-{version}-{system}-{platform.machine().lower()}"
    return Path(shutil.make_archive(str(base), kind, DIST, folder.name))


def check(archive: Path) -> None:
    """Run the download as a player gets it: in an awkward folder, from another, with no Python on PATH."""
    with tempfile.TemporaryDirectory() as scratch:
        place, elsewhere = Path(scratch, "Jeux de Zoë & André"), Path(scratch, "elsewhere")
        elsewhere.mkdir()
        shutil.unpack_archive(archive, place)
        inside = {"win32": f"{NAME}.exe", "darwin": f"{MAC_APP}/Contents/MacOS/{NAME}"}.get(
            sys.platform, NAME
        )
        bare = {
            key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "VIRTUAL_ENV"))
        }
        bare["PATH"] = str(elsewhere)
        record = ROOT / "tests" / "records" / "guild-wins.json"
        for expected, *arguments in (
            ("self-test passed", "--self-test"),
            ('"over": true', "replay", str(record), "--json"),
            ('"solution"', "puzzles", "--json"),
            (
                '"games": 4',
                "simulate",
                "--mode=guild",
                "--players=easy,normal",
                "--games=4",
                "--jobs=2",
                "--json",
            ),
        ):
            command = [str(place / NAME / inside), *arguments]
            done = subprocess.run(
                command, cwd=elsewhere, env=bare, capture_output=True, text=True, timeout=900
            )
            print(done.stdout[:600], done.stderr, sep="", end="")
            if done.returncode or expected not in done.stdout:
                sys.exit(f"The built app failed at: {' '.join(arguments)}")
    print("The built app passed its checks.")


if __name__ == "__main__":
    sys.exit(main())
