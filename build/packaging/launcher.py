"""The frozen app's first lines."""

import multiprocessing
import sys


def borrow_console() -> None:
    """A windowed program on Windows has no streams. Given a command, it prints to its parent console."""
    if sys.platform == "win32" and len(sys.argv) > 1:
        import ctypes

        parent_process = -1
        if ctypes.windll.kernel32.AttachConsole(parent_process):
            for name in ("stdout", "stderr"):
                if getattr(sys, name) is None:
                    setattr(sys, name, open("CONOUT$", "w", encoding="utf-8"))  # noqa: SIM115


if __name__ == "__main__":
    # The bots' processes are this same program; this call turns it into one of them before pygame loads.
    try:
        multiprocessing.freeze_support()
    except Exception:
        sys.exit(1)  # Left to escape, it would open a dialog. The game sees that its worker has gone.
    borrow_console()

    from game.cli import main

    sys.exit(main())
