"""Choosing who plays a seat: one of the children, a new child, a grown-up, the computer, or nobody."""

from collections.abc import Callable, Sequence

from game.i18n import _
from game.screens.children.seating import Member
from game.screens.children.who import card_places, draw_card, member_title, members_of
from game.storage.family import Family, family_is_full
from game.storage.people import new_id
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, Point, columns
from game.ui.paging import Pager
from game.ui.stage import Stage
from game.ui.widgets import button

_PER_PAGE = 12


def role_icon(member: Member) -> str:
    return "robot" if member.computer else "person"


class RolePicker(Dialog):
    def __init__(
        self,
        stage: Stage,
        cast: Sequence[Member],
        seat: int,
        recast: Callable[[Member | None], object],
        fewest: int = 2,
    ) -> None:
        super().__init__(stage)
        self._member = cast[seat]
        self._others = [member for other, member in enumerate(cast) if other != seat]
        self._recast = recast
        self._fewest = fewest
        self._children = members_of(stage)
        self._pager = Pager(len(self._children), _PER_PAGE)

    def draw(self, canvas: Canvas) -> None:
        shown = self._pager.shown(self._children)
        height = 210 if not shown else 430 if len(self._children) <= _PER_PAGE / 2 else 670
        room = self.frame(canvas, 1040, height, _("Who plays here?"))
        cards = Box(room.x, room.y, room.w, room.h - 100 - 54 * (self._pager.pages > 1))
        for member, card in zip(shown, card_places(len(shown), cards, 170) if shown else (), strict=True):
            self._draw_child(canvas, member, card)
        if self._pager.pages > 1:
            self._pager.draw(canvas, (room.centerx, cards.bottom + 28))
        self._draw_others(canvas, Box(room.x, room.bottom - 88, room.w, 88))

    def _draw_child(self, canvas: Canvas, member: Member, card: Box) -> None:
        is_seated = any(other.child == member.child for other in self._others)
        draw_card(
            canvas, self.stage, member, card, "chosen" if member.child == self._member.child else "parchment"
        )
        if is_seated:
            canvas.pill((6, 10, 16), card, 0.55, radius=12)
        canvas.target(
            f"child:{member.child}",
            card,
            None if is_seated else self.stage.closer(self._recast, member),
            label=member_title(self.stage, member),
            reason=_("They already have a seat.") if is_seated else "",
        )

    def _draw_others(self, canvas: Canvas, row: Box) -> None:
        animal = self._member.animal
        someone_else = not all(member.computer for member in self._others)
        needs_person = "" if someone_else else _("At least one person must play.")
        too_few = _("The game needs this seat.") if len(self._others) < self._fewest else ""
        full = family_is_full() if self.stage.store(Family).is_full else ""
        roles = (
            ("newcomer", Member(animal, new_id()), "plus", full),
            ("grown-up", Member(animal), "person", ""),
            ("computer", Member(animal, computer=True), "robot", needs_person),
            ("nobody", None, "close", needs_person or too_few),
        )
        for (name, member, icon, reason), box in zip(roles, columns(row, len(roles), 14), strict=True):
            action = None if reason else self.stage.closer(self._recast, member)
            title = member_title(self.stage, member) if member else _("Nobody")
            style = "chosen" if member == self._member else "button"
            button(canvas, name, box, action, title, icon, style, size=23, reason=reason)

    def miss(self, point: Point) -> None:
        self.stage.pop()
