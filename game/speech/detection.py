"""Whether a screen reader is running. Loading Prism to ask would cost every family 0.1 s and 20 MB."""

import ctypes
import os
import subprocess
import sys

_SPI_GETSCREENREADER = 0x46


def screen_reader_is_running() -> bool:
    """Raises OSError where the system cannot be asked."""
    if sys.platform == "win32":
        # NVDA and JAWS set this flag. Narrator does not.
        flag = ctypes.c_int()
        ctypes.windll.user32.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.pointer(flag), 0)
        return bool(flag.value)
    else:
        command = ["pgrep", "-x", "-U", str(os.getuid()), "VoiceOver|orca"]
        return subprocess.run(command, capture_output=True).returncode == 0
