"""Build the app and its installer for this system into dist/: `python build/package.py [--check]`."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from build import ROOT
from build.packaging.installers import make_installer
from build.packaging.licences import add_licences
from build.packaging.product import DIST, HERE, MAC_APP, NAME, download, program_in
from build.packaging.signing import sign

MOST_BYTES = 70_000_000


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="then unpack it elsewhere and run its self-test")
    args = parser.parse_args()
    folder = freeze()
    add_licences(folder)
    sign(folder)
    downloads = [] if sys.platform == "darwin" else [pack(folder)]
    # Not every Linux has Debian's tools, and there the archive is all that is made.
    if sys.platform != "linux" or shutil.which("dpkg-deb"):
        downloads.append(make_installer(folder))
    if sys.platform == "win32":
        sign(downloads[-1])
    for file in downloads:
        print(f"{file.relative_to(ROOT)}: {file.stat().st_size / 1e6:.1f} MB")
        if file.stat().st_size > MOST_BYTES:
            sys.exit(f"That is over the limit of {MOST_BYTES // 10**6} MB.")
    if args.check:
        check(folder if sys.platform == "darwin" else downloads[0])
    return 0


def freeze() -> Path:
    """Returns the folder that a player gets."""
    # PyInstaller's scratch folder would by default be build/, which is ours.
    with tempfile.TemporaryDirectory() as scratch:
        options = ["--noconfirm", "--log-level=WARN", f"--workpath={scratch}", f"--distpath={DIST}"]
        subprocess.run(
            [sys.executable, "-m", "PyInstaller", *options, HERE / f"{NAME}.spec"],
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
        shutil.copy(HERE / "icon.png", folder / f"{NAME}.png")
        launcher = shutil.copy(HERE / "Play.desktop", folder / "Play.desktop")
        os.chmod(launcher, 0o755)
    return folder


def pack(folder: Path) -> Path:
    # Outside Windows the app holds symbolic links and programs, which tar keeps and zipfile does not.
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(download("")), kind, DIST, folder.name))


def check(built: Path) -> None:
    """Run an archive or a folder in an awkward place, from another, and with no Python on PATH."""
    with tempfile.TemporaryDirectory() as scratch:
        place, elsewhere = Path(scratch, "Jeux de Zoë & André"), Path(scratch, "elsewhere")
        elsewhere.mkdir()
        if built.is_dir():
            shutil.copytree(built, place / NAME, symlinks=True)
        else:
            shutil.unpack_archive(built, place)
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
            command = [str(program_in(place / NAME)), *arguments]
            done = subprocess.run(
                command, cwd=elsewhere, env=bare, capture_output=True, text=True, timeout=900
            )
            print(done.stdout[:600], done.stderr, sep="", end="")
            if done.returncode or expected not in done.stdout:
                sys.exit(f"The built app failed at: {' '.join(arguments)}")
    print("The built app passed its checks.")


if __name__ == "__main__":
    sys.exit(main())
