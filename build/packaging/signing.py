"""Sign the built app, if the environment holds a certificate. docs/packaging.md names the variables."""

import base64
import os
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

Command = list[str | Path]
_TIME_STAMPS = "http://timestamp.digicert.com"


def sign(folder: Path, system: str = sys.platform, given: Mapping[str, str] = os.environ) -> None:
    commands = {"win32": _windows, "darwin": _macos}.get(system)
    if commands is None or not given.get("SIGNING_CERTIFICATE"):
        return
    with tempfile.TemporaryDirectory() as scratch:
        certificate = Path(scratch, "certificate.p12")
        certificate.write_bytes(base64.b64decode(given["SIGNING_CERTIFICATE"]))
        for command in commands(folder, certificate, given):
            # Not check=True, whose error would print the passwords.
            if subprocess.run(command).returncode:
                sys.exit(f"Signing failed at: {Path(command[0]).name} {command[1]}")


def _windows(folder: Path, certificate: Path, given: Mapping[str, str]) -> Iterator[Command]:
    """Smart App Control checks every library that a program loads, so each is signed."""
    kits = Path(given.get("PROGRAMFILES(X86)", ""), "Windows Kits", "10", "bin")
    tool = max(kits.glob("*/x64/signtool.exe"), default="signtool")
    key: Command = ["/f", certificate, "/p", given.get("SIGNING_PASSWORD", "")]
    for file in sorted(folder.rglob("*")):
        if file.suffix.lower() in (".exe", ".dll", ".pyd"):
            yield [tool, "sign", *key, "/fd", "SHA256", "/tr", _TIME_STAMPS, "/td", "SHA256", file]


def _macos(folder: Path, certificate: Path, given: Mapping[str, str]) -> Iterator[Command]:
    """Gatekeeper wants a Developer ID signature with the hardened runtime, and Apple's notarisation."""
    app, keychain, secret = (
        next(folder.glob("*.app")),
        certificate.with_suffix(".keychain"),
        secrets.token_hex(),
    )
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
