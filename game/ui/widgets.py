"""Buttons and choosers. They keep no state: a scene draws them from its own."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from game.art.fonts import font
from game.art.palette import CREAM, GOLD, INK, MUTED, Colour
from game.i18n import N_, _
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, columns, inset
from game.ui.targets import Role

T = TypeVar("T")

_DARK_INK_STYLES = ("primary", "chosen")
_ICON_LABELS = {
    "back": N_("Back"),
    "close": N_("Close"),
    "menu": N_("Menu"),
    "minus": N_("Less"),
    "next": N_("Next"),
    "plus": N_("More"),
    "redo": N_("Redo"),
    "undo": N_("Undo"),
}


def button(
    canvas: Canvas,
    name: str,
    box: Box,
    action: Callable[[], object] | None,
    label: str = "",
    icon: str | None = None,
    style: str = "button",
    keys: tuple[str, ...] = (),
    size: float = 20,
    glows: bool = False,
    *,
    spoken: str = "",
    role: Role = "button",
    value: str = "",
    reason: str = "",
) -> None:
    """With no action, the button is greyed out, and a tap on it gives the `reason`.

    `spoken` is its target's label where the words on it, or a common icon, do not say enough.
    """
    spoken = spoken or label or (_(_ICON_LABELS[icon]) if icon in _ICON_LABELS else "")
    value = value or (_("chosen") if style == "chosen" else "")
    style = style if action else "disabled"
    dark = style in _DARK_INK_STYLES
    canvas.panel(style, box)
    face = inset(box, 8, 3).move(0, -1)
    if icon:
        side = min(box.h * 0.6, size * 1.3 if label else box.w * 0.6)
        centre = face.center
        if label:
            # Measured in the type that will be set, since small type is not in proportion.
            unit = canvas.viewport.unit
            length = min(face.w - side - 6, font("bold", round(size * unit)).size(label)[0] / unit + 8)
            face = around((face.centerx + (side + 6) / 2, face.centery), length, face.h)
            centre = (face.x - 4 - side / 2, face.centery)
        canvas.picture(f"icons/{icon}{'-dark' * dark}", around(centre, side), alpha=1 if action else 0.4)
    canvas.text(label, face, size, INK if dark else MUTED if style == "disabled" else CREAM, "bold")
    reason = "" if action else reason
    glows = glows and action is not None
    canvas.target(name, box, action, keys, glows, label=spoken, role=role, value=value, reason=reason)


def chooser(
    canvas: Canvas,
    name: str,
    box: Box,
    options: Sequence[tuple[T, str]],
    chosen: T,
    choose: Callable[[T], object],
    size: float = 18,
    *,
    about: str = "",
) -> None:
    """A row of (value, label) options, one of them chosen. Targets are named `name:value`.

    `about` is the row's title, which is spoken before each option.
    """
    for (value, label), cell in zip(options, columns(box, len(options), 6), strict=True):
        style = "chosen" if value == chosen else "button"
        spoken = f"{about}: {label}" if about else label
        action = partial(choose, value)
        button(
            canvas,
            f"{name}:{value}",
            cell,
            action,
            label,
            style=style,
            size=size,
            spoken=spoken,
            role="option",
        )


def volume(
    canvas: Canvas, name: str, box: Box, level: int, change: Callable[[int], object], *, about: str = ""
) -> None:
    """A level from 0 to 10 between the targets `name:less` and `name:more`."""
    side = box.h * 1.25
    less = partial(change, level - 1) if level > 0 else None
    more = partial(change, level + 1) if level < 10 else None
    end = partial(button, canvas, value=str(level))
    quieter, louder = (f"{about}: {way}" if about else way for way in (_("Quieter"), _("Louder")))
    left = Box(box.x, box.y, side, box.h)
    right = Box(box.right - side, box.y, side, box.h)
    end(f"{name}:less", left, less, icon="minus", spoken=quieter, reason=_("It is already silent."))
    for step, bar in enumerate(columns(inset(box, side + 14, 0), 10, 6)):
        height = box.h * (0.25 + 0.055 * step)
        lit = step < level
        canvas.pill(GOLD if lit else MUTED, around(bar.center, bar.w, height), 1 if lit else 0.25, radius=4)
    end(f"{name}:more", right, more, icon="plus", spoken=louder, reason=_("It is already at its loudest."))


def disc(canvas: Canvas, colour: Colour, icon: str, box: Box, share: float = 0.72) -> None:
    """A dark icon on a light disc."""
    canvas.pill(colour, box)
    canvas.picture(f"icons/{icon}-dark", box.scale_by(share))


def heading(canvas: Canvas, title: str, back: Callable[[], object], whence: str) -> None:
    """A screen's title, and the button back to `whence`."""
    button(canvas, "back", Box(28, 24, 150, 52), back, whence, "back")
    canvas.text(title, Box(200, 18, 880, 64), 42, GOLD, "title")
