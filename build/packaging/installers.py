"""What a parent double-clicks: a set-up program, a disk image or a Debian package of the built folder."""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from build import ROOT
from build.packaging.product import HERE, MAC_APP, NAME, TITLE, VERSION, download

ENDINGS = {"win32": "-setup.exe", "darwin": ".dmg", "linux": ".deb"}

# SDL opens these by name at run time, so no tool finds them in the program.
_DEBIAN_NEEDS = "libx11-6, libxext6, libxcursor1, libxi6, libxfixes3, libxrandr2, libxss1"
_DEBIAN_CONTROL = """\
Package: {name}
Version: {version}
Architecture: {architecture}
Maintainer: The Gems & Guilds developers <maintainers@example.invalid>
Installed-Size: {kilobytes}
Depends: libc6 (>= {glibc}), {needs}
Recommends: libpulse0
Suggests: speech-dispatcher
Section: games
Priority: optional
Description: gem-trading table games for a family
 Gem Battle, Gem Trail and Little Market for a small child, and Guilds vs
 Houses and Classic for everybody else. It is made for a touchscreen.
"""


def make_installer(folder: Path) -> Path:
    target = download(ENDINGS[sys.platform])
    target.unlink(missing_ok=True)
    {"win32": windows_setup, "darwin": disk_image, "linux": debian_package}[sys.platform](folder, target)
    return target


def windows_setup(folder: Path, target: Path) -> None:
    # NSIS's own installer does not put it on PATH.
    usual_place = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    compiler = shutil.which("makensis") or shutil.which("makensis", path=usual_place)
    if compiler is None:
        sys.exit("The set-up program is made with NSIS. Install it, and build again.")
    settings = {"VERSION": VERSION, "FOLDER": folder, "TARGET": target, "ICON": HERE / "icon.ico"}
    defines = [f"-D{name}={value}" for name, value in settings.items()]
    subprocess.run(
        [compiler, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, HERE / "setup.nsi"], check=True
    )


def disk_image(folder: Path, target: Path) -> None:
    """It shows the app beside a link to Applications, to drag it onto."""
    with tempfile.TemporaryDirectory() as scratch:
        volume = Path(scratch, "volume")
        # Unlike shutil, ditto keeps all that a signature covers.
        subprocess.run(["ditto", folder / MAC_APP, volume / MAC_APP], check=True)
        shutil.copytree(folder / "licences", volume / "licences")
        (volume / "Applications").symlink_to("/Applications")
        options = ["-volname", TITLE, "-fs", "HFS+", "-format", "UDZO"]
        subprocess.run(["hdiutil", "create", *options, "-srcfolder", str(volume), str(target)], check=True)


def debian_package(folder: Path, target: Path, version: str = VERSION) -> None:
    """It has no scripts, so installing, upgrading and removing touch only its own files."""
    with tempfile.TemporaryDirectory() as scratch:
        tree = Path(scratch, "tree")
        for_the_archive = shutil.ignore_patterns("Play.desktop", f"{NAME}.png")
        shutil.copytree(folder, tree / "opt" / NAME, symlinks=True, ignore=for_the_archive)
        for source, place in (
            (HERE / "menu-entry.desktop", f"usr/share/applications/{NAME}.desktop"),
            (HERE / "icon.png", f"usr/share/pixmaps/{NAME}.png"),
            (ROOT / "LICENSE", f"usr/share/doc/{NAME}/copyright"),
        ):
            (tree / place).parent.mkdir(parents=True)
            shutil.copyfile(source, tree / place)
        (tree / "usr/bin").mkdir()
        (tree / "usr/bin" / NAME).symlink_to(f"/opt/{NAME}/{NAME}")
        (tree / "DEBIAN").mkdir()
        (tree / "DEBIAN/control").write_text(_debian_control(tree, version), encoding="utf-8")
        subprocess.run(["chmod", "-R", "u+rwX,go=rX", tree], check=True)
        command = ["dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", str(tree), str(target)]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def _debian_control(tree: Path, version: str) -> str:
    return _DEBIAN_CONTROL.format(
        name=NAME,
        version=version,
        architecture=subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip(),
        kilobytes=sum(file.lstat().st_size for file in tree.rglob("*")) // 1024,
        glibc=platform.libc_ver()[1],
        needs=_DEBIAN_NEEDS,
    )
