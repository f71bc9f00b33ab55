"""Install the download on this computer, open it, upgrade it and remove it, as a parent would.

`python -m build.packaging.try_installer` changes the computer that it runs on, so it is for build machines.
On Linux it needs root, a display, xdotool and gtk-launch. The screenshot goes to dist/.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from build.packaging.installers import ENDINGS, debian_package
from build.packaging.product import DIST, MAC_APP, NAME, TITLE, download, program_in

_PATIENCE_SECONDS = 60
_LEFT_BY_AN_OLDER_VERSION = "_internal/left-behind.txt"


def main() -> None:
    installer = download(ENDINGS[sys.platform])
    {"win32": try_setup, "darwin": try_disk_image, "linux": try_debian_package}[sys.platform](installer)
    print(f"{installer.name} passed its checks.")


def try_setup(setup: Path) -> None:
    local = Path(os.environ["LOCALAPPDATA"])
    folder = local / "Programs" / "Gems and Guilds"
    shortcut = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs", f"{TITLE}.lnk")
    with _data_left_alone(local / NAME):
        _run(setup, "/S")
        _expect(shortcut.exists(), "the Start menu has a shortcut")
        (folder / _LEFT_BY_AN_OLDER_VERSION).touch()
        _run(setup, "/S")
        _expect(not (folder / _LEFT_BY_AN_OLDER_VERSION).exists(), "an upgrade removes the old files")
        _check_window(program_in(folder))
        # The uninstaller goes on from a copy of itself, and so returns before it has finished.
        _run(folder / "uninstall.exe", "/S")
        _wait_until(lambda: not folder.exists() and not shortcut.exists(), "the program is gone")


def try_disk_image(image: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        volume, applications = Path(scratch, "volume"), Path(scratch, "Applications")
        _run("hdiutil", "attach", image, "-nobrowse", "-readonly", "-mountpoint", volume)
        try:
            _expect((volume / "Applications").is_symlink(), "the image has a link to drag the app onto")
            _run("ditto", volume / MAC_APP, applications / MAC_APP)
        finally:
            _run("hdiutil", "detach", "-force", volume)
        _run("codesign", "--verify", "--deep", applications / MAC_APP)
        _check_window(program_in(applications))


def try_debian_package(package: Path) -> None:
    folder, entry = Path("/opt", NAME), Path(f"/usr/share/applications/{NAME}.desktop")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_DATA_HOME"] = scratch
        _apt("install", _older_package(Path(scratch)))
        _expect((folder / _LEFT_BY_AN_OLDER_VERSION).exists(), "an older version is installed")
        _open_from_the_menu(Path(scratch, NAME))
        with _data_left_alone(Path(scratch, NAME)):
            _apt("install", package)
            _expect(not (folder / _LEFT_BY_AN_OLDER_VERSION).exists(), "an upgrade removes the old files")
            _check_window(Path("/usr/bin", NAME))
            _apt("purge", NAME)
            _expect(not folder.exists() and not entry.exists(), "the program is gone")


def _older_package(scratch: Path) -> Path:
    folder = shutil.copytree(DIST / NAME, scratch / "older", symlinks=True)
    (folder / _LEFT_BY_AN_OLDER_VERSION).touch()
    debian_package(folder, scratch / "older.deb", version="0.1")
    return scratch / "older.deb"


def _open_from_the_menu(data: Path) -> None:
    """As a desktop starts it, and with a key press that comes through the X server."""
    subprocess.run(["gtk-launch", NAME], check=True, stdout=subprocess.DEVNULL)
    search = ["xdotool", "search", "--sync", "--onlyvisible", "--class", NAME]
    window = subprocess.check_output(search, text=True, timeout=_PATIENCE_SECONDS).split()[0]
    process = subprocess.check_output(["xdotool", "getwindowpid", window], text=True).strip()
    try:
        _wait_until(lambda: _is_full_screen(window), "the menu's entry opens the game in full screen")
        time.sleep(2)
        _run("xdotool", "key", "F11")
        _wait_until(lambda: not _is_full_screen(window), "F11 leaves full screen")
    finally:
        _run("kill", process)
    _wait_until(
        lambda: subprocess.run(["xdotool", "search", "--class", NAME], capture_output=True).returncode != 0,
        "it closes",
    )
    _expect((data / "settings.json").exists(), "it stores its settings in the user's folder")


def _is_full_screen(window: str) -> bool:
    width, height = subprocess.check_output(["xdotool", "getdisplaygeometry"], text=True).split()
    return f"{width}x{height}" in subprocess.check_output(["xdotool", "getwindowgeometry", window], text=True)


def _check_window(program: Path) -> None:
    screenshot = download(".png")
    screenshot.unlink(missing_ok=True)
    # Through a pipe, since a windowed program on Windows has no console.
    done = subprocess.run([program, "--window-test", screenshot], capture_output=True, text=True, timeout=300)
    print(done.stdout, done.stderr, sep="", end="", flush=True)
    _expect(done.returncode == 0 and screenshot.exists(), "a real window opens and takes a tap")


@contextmanager
def _data_left_alone(data: Path) -> Iterator[None]:
    def contents() -> dict[Path, bytes]:
        return {file: file.read_bytes() for file in data.rglob("*") if file.is_file()}

    data.mkdir(parents=True, exist_ok=True)
    (data / "kept.txt").write_text("The family's.", encoding="utf-8")
    before = contents()
    yield
    _expect(contents() == before, "the family's data is as it was")


def _apt(verb: str, package: str | Path) -> None:
    subprocess.run(["apt-get", "-qq", "--yes", verb, package], check=True, stdout=subprocess.DEVNULL)


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True, timeout=600)


def _wait_until(condition: Callable[[], bool], claim: str) -> None:
    deadline = time.perf_counter() + _PATIENCE_SECONDS
    while not condition() and time.perf_counter() < deadline:
        time.sleep(0.25)
    _expect(condition(), claim)


def _expect(holds: bool, claim: str) -> None:
    if not holds:
        sys.exit(f"It is not so that {claim}.")
    print(f"ok: {claim}", flush=True)


if __name__ == "__main__":
    main()
