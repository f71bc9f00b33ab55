"""What a version tag publishes, and the installers as far as this system can make them."""

import hashlib
import re
import shutil
import subprocess
import tomllib

import pytest

from build import ROOT
from build.packaging import installers, release
from build.packaging.product import HERE, NAME, VERSION


@pytest.fixture
def downloads(tmp_path):
    for pattern in release.DOWNLOADS.values():
        (tmp_path / f"{NAME}-{VERSION}-{pattern.replace('*', 'any')}").write_bytes(pattern.encode())
    return tmp_path


def test_a_release_has_a_checksum_for_each_download_and_its_own_changes(downloads):
    notes = release.prepare(f"v{VERSION}", downloads)
    sums = [line.split() for line in (downloads / "SHA256SUMS").read_text(encoding="utf-8").splitlines()]
    assert len(sums) == 5
    for digest, name in sums:
        assert hashlib.sha256((downloads / name).read_bytes()).hexdigest() == digest and name in notes
    assert notes.endswith(release.changes_of(VERSION, (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")))


def test_only_the_versions_own_part_of_the_changelog_is_taken():
    changelog = "# Changes\n\n## 1.10.0\n\nNew.\n\n### Upgrading\n\nStep.\n\n## 1.1.0\n\nOld.\n"
    assert release.changes_of("1.10.0", changelog) == "New.\n\n### Upgrading\n\nStep."
    assert release.changes_of("1.1.0", changelog) == "Old."
    with pytest.raises(LookupError, match=r"1\.2\.0"):
        release.changes_of("1.2.0", changelog)


def test_a_wrong_tag_or_a_missing_download_publishes_nothing(downloads):
    with pytest.raises(LookupError, match=r"v0\.0\.1"):
        release.prepare("v0.0.1", downloads)
    next(downloads.glob("*.dmg")).unlink()
    with pytest.raises(LookupError, match="macOS"):
        release.prepare(f"v{VERSION}", downloads)


def test_all_that_the_app_needs_is_pinned_by_name_and_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins = (HERE / "constraints.txt").read_text(encoding="utf-8").splitlines()[1:]
    assert all(re.fullmatch(r"[\w-]+==[\d.]+", pin) for pin in pins)
    needs = project["dependencies"] + project["optional-dependencies"]["package"]
    assert {re.match(r"[\w-]+", need)[0] for need in needs} <= {pin.partition("=")[0] for pin in pins}


@pytest.fixture
def built(tmp_path):
    (tmp_path / "app/_internal").mkdir(parents=True)
    for name in (NAME, f"{NAME}.exe", "_internal/library", "Play.desktop"):
        (tmp_path / "app" / name).write_bytes(b"stand-in")
    return tmp_path / "app"


@pytest.mark.skipif(not shutil.which("makensis"), reason="NSIS is not installed")
def test_the_windows_set_up_compiles_without_a_warning(built, tmp_path):
    installers.windows_setup(built, tmp_path / "game-setup.exe")
    program = (tmp_path / "game-setup.exe").read_bytes()
    assert program.startswith(b"MZ") and b'level="asInvoker"' in program


@pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="this is no Debian")
def test_the_debian_package_has_a_menu_entry_and_no_script_that_could_touch_data(built, tmp_path):
    installers.debian_package(built, tmp_path / "game.deb")
    subprocess.run(["dpkg-deb", "--raw-extract", tmp_path / "game.deb", tmp_path / "tree"], check=True)
    assert [file.name for file in (tmp_path / "tree/DEBIAN").iterdir()] == ["control"]
    entry = (tmp_path / f"tree/usr/share/applications/{NAME}.desktop").read_text(encoding="utf-8")
    assert f"Exec={NAME}\n" in entry
    assert str((tmp_path / "tree/usr/bin" / NAME).readlink()) == f"/opt/{NAME}/{NAME}"
    assert (tmp_path / "tree/opt" / NAME / NAME).exists()
