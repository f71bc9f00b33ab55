"""The default command: open the window."""

import argparse
import gc
import os
import sys
from contextlib import closing, suppress
from importlib import import_module

from game.autoplay import LAUNCH_PROBE
from game.i18n import _


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("record", nargs="?", metavar="RECORD", help=_("a recorded game to open"))
    parser.add_argument(
        "--self-test", action="store_true", help=_("play a game of each kind, load every asset, and exit")
    )
    parser.add_argument(
        "--window-test", metavar="PNG", help=_("open a real window, tap it, save a screenshot, and exit")
    )


def run(args: argparse.Namespace) -> int:
    if args.self_test:
        from game.commands.selftest import self_test

        return self_test()
    if args.window_test:
        from game.commands.window_test import window_test

        return window_test(args.window_test)
    gc.disable()  # Starting makes many objects and no garbage.
    try:
        return _play_alone(args.record)
    except Exception as error:
        from game.commands.failed_start import explain

        explain(error)
        return 1
    finally:
        gc.enable()


def _play_alone(record: str | None) -> int:
    """A second launch leaves it to the first."""
    from game.storage.folder import default_root
    from game.storage.only_copy import OnlyCopy

    only_copy = OnlyCopy(default_root())
    claim = only_copy.claim(record or "")
    if claim == "mine":
        try:
            _play(record)
        finally:
            only_copy.release()
        return 0
    if claim == "answered":
        print(_("The game is already open."), file=sys.stderr)
        return 0
    words = _("The game is already open, but does not answer. Close that window, and start it again.")
    print(words, file=sys.stderr)

    import pygame

    with suppress(pygame.error):  # There may be no display.
        pygame.display.message_box("Gems & Guilds", words)
    return 1


def _play(record: str | None) -> None:
    """The imports are here, so that a failure among them is explained too."""
    from concurrent.futures import ThreadPoolExecutor

    import pygame

    from game import heap
    from game.ui import display

    heap.share_between_threads()
    with ThreadPoolExecutor(1, "importer") as importer:
        importer.submit(import_module, "game.app")
        display.connect()

    from game.app import App
    from game.ui.window import UNSEEN_DRIVERS

    with closing(App()) as app:
        if pygame.display.get_driver() in UNSEEN_DRIVERS and "SDL_VIDEODRIVER" not in os.environ:
            raise pygame.error(_("no display was found"))
        app.warm_up()
        gc.freeze()  # What is loaded by now stays for good, so no collection need look at it.
        gc.enable()
        if record and (problem := app.open(record)):
            print(problem, file=sys.stderr)
        if os.environ.get(LAUNCH_PROBE):
            print("ready", flush=True)
        else:
            app.run()
