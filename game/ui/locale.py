"""The language that the system's user prefers."""

import os

import pygame

from game.i18n import best_language
from game.ui.optional import optional


def system_language() -> str:
    """Windows and macOS set no `LANG`, so SDL asks them. `LANGUAGE` overrides it on every system."""
    asked = os.environ.get("LANGUAGE", "").split(":")
    with optional("Asking for the system's language"):
        asked += [locale["language"] for locale in pygame.system.get_pref_locales()]
    return best_language(asked)
