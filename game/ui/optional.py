"""Calls to the system that the game can do without."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def optional(purpose: str) -> Iterator[None]:
    """Whatever goes wrong inside is printed, and the game goes on. ctypes makes a crash an OSError."""
    try:
        yield
    except Exception as error:
        print(f"{purpose}: {error!r}", file=sys.stderr)
