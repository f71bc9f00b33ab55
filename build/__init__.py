"""The scripts that make, measure and package the game. Run one as `python -m build.art.make`."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
