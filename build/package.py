"""Build the app for this system into dist/: `python build/package.py [--check]`."""

import subprocess
import sys
from pathlib import Path

if __name__ == "__main__":
    run = Path(__file__).with_name("run.py")
    sys.exit(subprocess.run([sys.executable, run, "package", *sys.argv[1:]]).returncode)
