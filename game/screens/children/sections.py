"""What a children's game adds to the parents' corner: its options, and its report on a child."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.art.palette import MUTED, Colour
from game.modes import MODES, Mode
from game.screens.common.routes import Screens, screens_of
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.stage import Stage


class Option(NamedTuple):
    """Its texts are translated already. `choices` are (value, label)."""

    name: str
    label: str
    note: str
    choices: Sequence[tuple[Any, str]]
    chosen: object
    choose: Callable[[Any], object]


class Score(NamedTuple):
    label: str
    right: int
    asked: int
    verdict: str = ""
    colour: Colour = MUTED


class Report(NamedTuple):
    """Up to ten `scores`. `level` is stepped through with arrows, and `side` draws beside the scores."""

    sentence: str
    scores: Sequence[Score] = ()
    level: Option | None = None
    side: Callable[[Canvas, Box], None] | None = None


@dataclass(frozen=True)
class ChildrensScreens(Screens):
    """Up to six `options`. `report` is given a child's id."""

    options: Callable[[Stage], Sequence[Option]] = field(kw_only=True, default=lambda _stage: ())
    report: Callable[[Stage, int], Report] = field(kw_only=True)


def sections() -> list[tuple[Mode, ChildrensScreens]]:
    found = ((mode, screens_of(mode)) for mode in MODES.values() if mode.for_children)
    return [(mode, screens) for mode, screens in found if isinstance(screens, ChildrensScreens)]
