"""A key press as the name that shortcuts go by, whatever the keyboard's layout."""

from string import ascii_lowercase

import pygame

COMMANDS = {"c": "copy", "v": "paste", "y": "redo", "z": "undo"}
"""With Ctrl or Cmd. Each presses the target of its name."""
_COMMANDING = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
# By their place on the keyboard, which SDL numbers from A to Z and then from 1 to 0.
_LETTERS = dict(enumerate(ascii_lowercase, pygame.KSCAN_A))
_DIGITS = dict(enumerate("1234567890", pygame.KSCAN_1))


def key_name(event: pygame.Event) -> str | None:
    """pygame's name, with the keypad as the main keys, or a command. None for the system's, such as Cmd+H."""
    name = pygame.key.name(event.key)
    place = getattr(event, "scancode", 0)
    name = "return" if name == "enter" else name.strip("[]") or name
    if place in _DIGITS and not name.isdigit():
        name = _DIGITS[place]  # A French keyboard has its digits behind Shift.
    elif place in _LETTERS and not (name and name.isascii()):
        name = _LETTERS[place]  # A Russian one has no Latin letters.
    held = getattr(event, "mod", 0)
    if name == "insert" and held & pygame.KMOD_SHIFT:
        return "paste"
    if len(name) != 1 or not held & _COMMANDING:
        return name
    if held & pygame.KMOD_ALT:  # Windows reports AltGr as Ctrl and Alt.
        return None
    return "redo" if name == "z" and held & pygame.KMOD_SHIFT else COMMANDS.get(name)
