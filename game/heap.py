"""Making glibc give freed memory back to the system. Other C libraries do so by themselves."""

import ctypes
import sys
from contextlib import suppress

_M_TRIM_THRESHOLD = -1
_M_MMAP_THRESHOLD = -3
_M_ARENA_MAX = -8


def share_between_threads() -> None:
    """Before the first thread starts, or each would have a heap of its own to leave holes in."""
    _call_glibc("mallopt", _M_ARENA_MAX, 1)


def return_freed_pictures() -> None:
    """From now on large blocks go back at once. Left alone, glibc soon hoards 40 to 80 MB of them."""
    _call_glibc("mallopt", _M_MMAP_THRESHOLD, 128 << 10)
    # Moving pieces are scaled anew each frame, in this slack.
    _call_glibc("mallopt", _M_TRIM_THRESHOLD, 2 << 20)


def trim() -> None:
    """Small blocks leave holes in the heap, which would grow with every game."""
    _call_glibc("malloc_trim", 0)


def _call_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(AttributeError):  # Another C library.
            getattr(ctypes.CDLL(None), function)(*arguments)
