"""Sign the built app, if the environment says how. docs/packaging.md names the variables."""

import base64
import os
import secrets
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

Command = list[str | Path]


def sign(built: Path, system: str = sys.platform, given: Mapping[str, str] = os.environ) -> None:
    """The app's folder, or the set-up program for Windows."""
    if system == "win32" and given.get("SIGNING_COMMAND", "").strip():
        _run(_windows(built, given["SIGNING_COMMAND"]))
    elif system == "darwin" and given.get("SIGNING_CERTIFICATE"):
        with tempfile.TemporaryDirectory() as scratch:
            certificate = Path(scratch, "certificate.p12")
            certificate.write_bytes(base64.b64decode(given["SIGNING_CERTIFICATE"]))
            _run(_macos(built, certificate, given))


def _run(commands: Iterable[Command]) -> None:
    for command in commands:
        # Not check=True, whose error would print the passwords.
        try:
            failed = subprocess.run(command).returncode and "it reported an error"
        except OSError as error:
            failed = error.strerror or "it cannot be started"
        if failed:
            sys.exit(f"Signing failed at {Path(command[0]).name}: {failed}")


def _windows(built: Path, command: str) -> Iterator[Command]:
    """Smart App Control checks every library that a program loads, so each is signed."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split = True
    words.escape = ""
    words.commenters = ""
    tool, *options = words
    for file in [built] if built.is_file() else sorted(built.rglob("*")):
        if file.suffix.lower() in (".exe", ".dll", ".pyd"):
            yield [shutil.which(tool) or tool, *options, file]


def _macos(folder: Path, certificate: Path, given: Mapping[str, str]) -> Iterator[Command]:
    """Gatekeeper wants a Developer ID signature with the hardened runtime, and Apple's notarisation."""
    app = next(folder.glob("*.app"))
    keychain = certificate.with_suffix(".keychain")
    secret = secrets.token_hex()
    password = given.get("SIGNING_PASSWORD", "")
    yield ["security", "create-keychain", "-p", secret, keychain]
    yield ["security", "unlock-keychain", "-p", secret, keychain]
    yield ["security", "list-keychains", "-d", "user", "-s", keychain, "login.keychain"]
    yield ["security", "import", certificate, "-k", keychain, "-P", password, "-T", "/usr/bin/codesign"]
    yield ["security", "set-key-partition-list", "-S", "apple-tool:,apple:", "-k", secret, keychain]
    hardened = ["--force", "--deep", "--timestamp", "--options=runtime"]
    yield ["codesign", *hardened, "--keychain", keychain, "--sign", "Developer ID Application", app]
    yield ["security", "delete-keychain", keychain]
    if given.get("APPLE_ID"):
        upload = certificate.with_name("app.zip")
        account = ["--apple-id", given["APPLE_ID"], "--team-id", given["APPLE_TEAM_ID"]]
        yield ["ditto", "-c", "-k", "--keepParent", app, upload]
        yield [
            "xcrun",
            "notarytool",
            "submit",
            upload,
            *account,
            "--password",
            given["APPLE_PASSWORD"],
            "--wait",
        ]
        yield ["xcrun", "stapler", "staple", app]
