"""Choosing who plays a seat: one of the children, a grown-up, the computer, or nobody."""

from collections.abc import Callable, Sequence

from game.i18n import _
from game.screens.children import pieces
from game.screens.children.seating import Member
from game.storage.family import Family
from game.storage.people import FIRST_CHILDREN, Person
from game.ui.canvas import Canvas
from game.ui.geometry import Point, around, centred_row
from game.ui.stage import Scene, Stage
from game.ui.widgets import button

_PANEL = around((640, 350), 960, 500)
_MOST_CHILDREN = 6


def role_title(stage: Stage, member: Member) -> str:
    if member.child:
        return (stage.store(Family).get(member.child) or Person(member.child, "", "")).title
    return _("Computer") if member.computer else _("Grown-up")


def role_icon(member: Member) -> str:
    return "robot" if member.computer else "person"


def _children_on_offer(family: Family) -> list[int]:
    """The family's children, and while there are under four, places for more."""
    listed = [child.id for child in family.children]
    free = [child for child in FIRST_CHILDREN if family.get(child) is None]
    return sorted(listed[:_MOST_CHILDREN] + free[: max(0, len(FIRST_CHILDREN) - len(listed))])


class RolePicker(Scene):
    overlay = True

    def __init__(
        self,
        stage: Stage,
        cast: Sequence[Member],
        seat: int,
        recast: Callable[[Member | None], object],
        fewest: int = 2,
    ) -> None:
        super().__init__(stage)
        self._member, self._recast, self._fewest = cast[seat], recast, fewest
        self._others = [member for other, member in enumerate(cast) if other != seat]

    def draw(self, canvas: Canvas) -> None:
        canvas.dim()
        canvas.panel("dark", _PANEL)
        animal = self._member.animal
        pieces.animal(canvas, animal, around((640, _PANEL.y + 116), 196))
        seated = [member.child for member in self._others]
        someone_else = not all(member.computer for member in self._others)
        children = _children_on_offer(self.stage.store(Family))
        width = min(208, 896 / max(1, len(children)) - 16)
        roles = {f"child:{child}": (Member(animal, child), child not in seated) for child in children}
        roles["grown-up"] = (Member(animal), True)
        roles["computer"] = (Member(animal, computer=True), someone_else)
        *boxes, last = [
            *centred_row((640, _PANEL.y + 284), len(children), width, 96, 16),
            *centred_row((640, _PANEL.y + 400), 3, 208, 96, 16),
        ]
        for (name, (member, allowed)), box in zip(roles.items(), boxes, strict=True):
            action = self.stage.closer(self._recast, member) if allowed else None
            style = "chosen" if member == self._member else "button"
            button(
                canvas, name, box, action, role_title(self.stage, member), role_icon(member), style, size=23
            )
        can_leave = someone_else and len(self._others) >= self._fewest
        leave = self.stage.closer(self._recast, None) if can_leave else None
        button(canvas, "nobody", last, leave, _("Nobody"), "close", size=23)

    def miss(self, point: Point) -> None:
        self.stage.pop()
