"""Get a tagged version's downloads ready to publish: `python -m build.packaging.release TAG FOLDER`.

It writes their checksums into the folder, and prints the release's notes.
"""

import argparse
import hashlib
import sys
from pathlib import Path

from build import ROOT
from build.packaging.product import NAME, VERSION

DOWNLOADS = {
    "Windows": "windows-*-setup.exe",
    "Windows, with no installing": "windows-*.zip",
    "macOS": "macos-*.dmg",
    "Debian and Ubuntu": "linux-*.deb",
    "Other Linux": "linux-*.tar.gz",
}


def changes_of(version: str, changelog: str) -> str:
    """What stands under the version's heading. Raises LookupError if that is nothing."""
    _before, _heading, rest = changelog.partition(f"\n## {version}\n")
    if changes := rest.partition("\n## ")[0].strip():
        return changes
    raise LookupError(f"CHANGELOG.md says nothing about {version}.")


def prepare(tag: str, folder: Path) -> str:
    """Returns the notes. Raises LookupError if the tag is not this version's, or a download is missing."""
    if tag != f"v{VERSION}":
        raise LookupError(f"The tag is {tag}, but game/__init__.py says {VERSION}.")
    changes = changes_of(VERSION, (ROOT / "CHANGELOG.md").read_text(encoding="utf-8"))
    table, sums = ["| Your computer | Download |", "| --- | --- |"], []
    for system, pattern in DOWNLOADS.items():
        file = next(folder.glob(f"{NAME}-{VERSION}-{pattern}"), None)
        if file is None:
            raise LookupError(f"There is no download for {system} in {folder}.")
        table.append(f"| {system} | `{file.name}` |")
        sums.append(f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n")
    (folder / "SHA256SUMS").write_text("".join(sums), encoding="utf-8", newline="\n")
    return "\n".join([*table, "", changes])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tag")
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    try:
        print(prepare(arguments.tag, arguments.folder))
    except LookupError as error:
        sys.exit(str(error))
