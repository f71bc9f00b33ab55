"""Keys as they are spoken."""

from game.i18n import N_, _

_NAMES = {
    "return": N_("Enter"),
    "space": N_("Space"),
    "escape": N_("Escape"),
    "backspace": N_("Backspace"),
    "delete": N_("Delete key"),
    "left": N_("Left arrow"),
    "right": N_("Right arrow"),
    "up": N_("Up arrow"),
    "down": N_("Down arrow"),
    "page up": N_("Page Up"),
    "page down": N_("Page Down"),
    "home": N_("Home key"),
    "end": N_("End key"),
}


def spoken_key(key: str) -> str:
    return _(_NAMES[key]) if key in _NAMES else key.upper()
