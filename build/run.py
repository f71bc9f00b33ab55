"""From a fresh checkout, with only Python: `python build/run.py play|test|lint|package [arguments]`."""

import os
import subprocess
import sys
import venv
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 - this runs before pip can say so
    sys.exit("Gems & Guilds needs Python 3.11 or newer.")

import tomllib

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
APP_VENV = ROOT / ".venv-app"
CONSTRAINTS = ROOT / "build" / "packaging" / "constraints.txt"
SYSTEMS = ("linux", "win32", "darwin")


def python_in(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def prepared_python(*extras: str, pinned: bool = False) -> Path:
    """The environment's Python, with the game's dependencies and these extras of pyproject.toml.

    The app is built in an environment of its own, whose versions are `pinned`.
    """
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = project["dependencies"] + [
        need for extra in extras for need in project["optional-dependencies"][extra]
    ]
    environment = APP_VENV if pinned else VENV
    pins = CONSTRAINTS.read_text(encoding="utf-8").splitlines() if pinned else []
    python = python_in(environment)
    receipt = environment / "installed.txt"
    if not (python.exists() and receipt.exists()):
        venv.create(environment, with_pip=True)
        receipt.write_text("", encoding="utf-8")
    installed = receipt.read_text(encoding="utf-8").splitlines()
    if not set(wanted + pins) <= set(installed):
        print(f"Installing into {environment.name}:", ", ".join(wanted), file=sys.stderr)
        command = [str(python), "-m", "pip", "install", "--quiet", *wanted]
        if pinned:
            command += ["--constraint", str(CONSTRAINTS)]
        if subprocess.run(command, stdout=sys.stderr).returncode:
            sys.exit("The installation failed; pip's message is above.")
        receipt.write_text("\n".join(wanted + pins if pinned else {*installed, *wanted}), encoding="utf-8")
    return python


def main(task: str = "", *arguments: str) -> int:
    if task == "play":
        # The folder stays the caller's, so that the path of a record means what they meant.
        found = os.environ | {"PYTHONPATH": str(ROOT)}
        return subprocess.run([prepared_python(), "-m", "game", *arguments], env=found).returncode
    if task == "test":
        command = [str(prepared_python("test")), "-m", "pytest", "-q", "-n", "auto", *arguments]
        # Many tests start the game as a program, and each would otherwise compile all of it anew.
        cached = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
        return subprocess.run(command, cwd=ROOT, env=cached).returncode
    if task == "package":
        command = [str(prepared_python("package", pinned=True)), "-m", "build.packaging.freeze", *arguments]
        return subprocess.run(command, cwd=ROOT).returncode
    if task == "lint":
        tools = prepared_python("test", "lint").parent
        typed = [["mypy", f"--platform={name}", f"--cache-dir=.mypy_cache/{name}"] for name in SYSTEMS]
        checks = (["ruff", "check"], ["ruff", "format", "--check"], *typed, ["lint-imports"])
        return max(subprocess.run([tools / tool, *flags], cwd=ROOT).returncode for tool, *flags in checks)
    print(__doc__, file=sys.stderr)
    return 2


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
