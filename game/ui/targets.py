"""What can be tapped or dragged. A target describes itself once, for the finger, the keys and speech."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from game.ui.geometry import Box
from game.ui.painter import Art

Piece = tuple[Art, *tuple[Any, ...]]
"""A drawing function and its arguments, such as `(chip, RED)`."""

Role = Literal["button", "option", "switch", "piece", "area"]
"""An `option` is one of several, a `switch` is on or off, and an `area` is only looked into, as a mat is."""


class Drop(NamedTuple):
    """A landing place. `action` gets the box where the piece was let go, and returns whether it stays.

    Its `label` says what a drop will do, and shows while the piece is carried. A place that will refuse,
    and only says why, is not `lit`.
    """

    name: str
    box: Box
    action: Callable[[Box], bool]
    lit: bool = True
    label: str = ""


class Drag(NamedTuple):
    """What follows the finger from `home`, or from the target's box, and where it may land.

    The piece rises on touch-down, and only a contact that leaves without dragging is a tap. `missed` is
    called for a drop on no place.
    """

    pieces: tuple[Piece, ...]
    drops: tuple[Drop, ...] = ()
    home: Box | None = None
    missed: Callable[[Box], bool] | None = None


class Target(NamedTuple):
    """Something to tap. `keys` are pygame key names; a target that `glows` is what the game asks for.

    `label` is what a person would call it, and `value` its state or contents, both in the player's language.
    With no `action` it is disabled, and a tap gives the `reason`. The scene is told when the mouse is over
    one that `previews`.
    """

    name: str
    box: Box
    action: Callable[[], object] | None
    keys: tuple[str, ...] = ()
    glows: bool = False
    sound: str | None = "tap"
    drag: Drag | None = None
    previews: bool = False
    label: str = ""
    role: Role = "button"
    value: str = ""
    reason: str = ""

    @property
    def enabled(self) -> bool:
        return self.action is not None

    @property
    def answers(self) -> bool:
        """Whether a tap or a key gets anything from it, if only a reason."""
        return self.enabled or bool(self.reason)
