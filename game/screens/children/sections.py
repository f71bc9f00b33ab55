"""What a children's game adds to the parents' corner: its options, and a child's level in it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.modes import MODES, Mode
from game.screens.common.routes import Screens, screens_of
from game.ui.stage import Stage


class Option(NamedTuple):
    """Its texts are translated already. `choices` are (value, label)."""

    name: str
    label: str
    note: str
    choices: Sequence[tuple[Any, str]]
    chosen: object
    choose: Callable[[Any], object]


@dataclass(frozen=True)
class ChildrensScreens(Screens):
    """Up to six `options`. `level` is given a child's id."""

    options: Callable[[Stage], Sequence[Option]] = field(kw_only=True, default=lambda _stage: ())
    level: Callable[[Stage, int], Option] | None = field(kw_only=True, default=None)


def sections() -> list[tuple[Mode, ChildrensScreens]]:
    found = ((mode, screens_of(mode)) for mode in MODES.values() if mode.for_children)
    return [(mode, screens) for mode, screens in found if isinstance(screens, ChildrensScreens)]
