"""Install the game outside the checkout, from a wheel and from a git URL, and run its self-test there."""

import os
import subprocess
import tempfile
import venv
from pathlib import Path

from build import ROOT
from build.run import python_in


def main() -> None:
    outside = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    with tempfile.TemporaryDirectory() as scratch:
        venv.create(Path(scratch, "env"), with_pip=True)
        python = python_in(Path(scratch, "env"))

        def run(*command: str | Path) -> None:
            subprocess.run(command, cwd=scratch, env=outside, check=True)

        run(python, "-m", "pip", "wheel", "--quiet", "--no-deps", ROOT)
        for source in (str(next(Path(scratch).glob("*.whl"))), f"git+{ROOT.as_uri()}"):
            run(python, "-m", "pip", "install", "--quiet", source)
            run(python.parent / "gems-and-guilds", "--self-test")
            run(python, "-m", "pip", "uninstall", "--quiet", "--yes", "gems-and-guilds")


if __name__ == "__main__":
    main()
