"""Names that sort in the order in which they were given."""

import os
import re
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta

_STAMP = re.compile(r"[12]\d{7}-\d{6}-\d{6}")
_PATTERN = "%Y%m%d-%H%M%S-%f"


def unique_stamp(after: str = "") -> str:
    """The time, or just `after` a stamp if the clock is behind it. No two are the same."""
    now = datetime.fromtimestamp(time.time(), UTC).replace(tzinfo=None)
    with suppress(ValueError):
        now = max(now, datetime.strptime(after, _PATTERN) + timedelta(milliseconds=1))
    return f"{now.strftime(_PATTERN)}-{os.urandom(2).hex()}"


def stamp_in(name: str) -> str:
    """The time in a file's name, if it has one."""
    found = _STAMP.search(name)
    return found[0] if found else ""
