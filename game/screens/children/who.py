"""Children find themselves by their own animal, and hear it greeted."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.art.palette import INK
from game.i18n import _
from game.screens.children import pieces
from game.screens.children.seating import Member, in_their_clothes
from game.screens.children.storyteller import Choice, Prompt, Story, Storyteller
from game.screens.common.faces import badge_gem, draw_badge
from game.storage.family import Family
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, centred_row
from game.ui.layout import table_top
from game.ui.stage import Stage
from game.voice.evening import EVENING_LINES

_ROOM = Box(30, 126, 1220, 556)
_GAP = 14
_GAP_OF_A_FEW = 32
_FEW = 8
_WIDEST_CARD = 280
_CARD_SHAPE = 1.17


def members_of(stage: Stage) -> list[Member]:
    """The family's children, each as their own animal."""
    return [Member(child.animal, child.id) for child in stage.store(Family).children]


def member_title(stage: Stage, member: Member) -> str:
    if not member.child:
        return _("Computer") if member.computer else _("Grown-up")
    child = stage.store(Family).get(member.child)
    return child.title if child else _("New child")


def card_places(count: int, room: Box = _ROOM, widest: float = _WIDEST_CARD) -> list[Box]:
    """Cards as large as the room allows. Forty of them are still large enough for a child's finger."""
    gap = _GAP_OF_A_FEW if count <= _FEW else _GAP

    def width(across: int) -> float:
        tallest = room.h / math.ceil(count / across) - gap
        return min(widest, room.w / across - gap, tallest / _CARD_SHAPE)

    across = max(range(count, 0, -1), key=width)
    side = width(across)
    lines = math.ceil(count / across)
    places = []
    for line in range(lines):
        middle = (room.centerx, room.centery + (line - (lines - 1) / 2) * (side * _CARD_SHAPE + gap))
        places += centred_row(middle, min(across, count - line * across), side, side * _CARD_SHAPE, gap)
    return places


def draw_card(
    canvas: Canvas, stage: Stage, member: Member, card: Box, style: str = "parchment", pose: str = "idle"
) -> None:
    """A child who is not in the family yet is a star."""
    child = stage.store(Family).get(member.child)
    figure = around((card.centerx, card.y + card.w * 0.52), card.w * 0.8)
    canvas.shadow(card)
    canvas.panel(style, card)
    if member.child and child is None:
        canvas.picture("star", figure)
    else:
        pieces.halo(canvas, member.animal, figure)
        pieces.member(canvas, in_their_clothes(stage, [member])[0], figure, pose)
    if child is not None:
        draw_badge(canvas, child, figure)
    name = Box(card.x + 5, figure.bottom, card.w - 10, card.bottom - figure.bottom - 3)
    canvas.name(member_title(stage, member), name, max(16, card.w / 9), INK, "centre")


class WhoIsIt(Storyteller):
    """It closes, and then gives `choose` the member who was tapped.

    A `costume` is on every card alike, or a child who wants it would tap the one card that shows it.
    """

    def __init__(
        self, stage: Stage, members: Sequence[Member], choose: Callable[[Member], object], costume: str = ""
    ) -> None:
        super().__init__(stage, EVENING_LINES)
        self._cards = list(zip(members, card_places(len(members)), strict=True))
        self._choose = choose
        self._costume = costume
        self._chosen: Member | None = None

    def enter(self) -> None:
        self._chosen = None
        self.tell(self._invite())

    def _is_new(self, member: Member) -> bool:
        return bool(member.child) and self.stage.store(Family).get(member.child) is None

    def _invite(self) -> Story[None]:
        with_newcomer = any(self._is_new(member) for member, _card in self._cards)
        invite = partial(self.narrator.say, "who_or_new" if with_newcomer else "who")
        invite()
        # No hand points, as a child would tap it and be taken for whoever lay under it.
        choices = [
            Choice(
                self._name(member),
                card,
                index,
                pointed=False,
                sound="pop",
                label=member_title(self.stage, member),
            )
            for index, (member, card) in enumerate(self._cards)
        ]
        member = self._chosen = self._cards[(yield from self.ask(Prompt(choices, invite)))][0]
        self.narrator.cut_in("newcomer" if self._is_new(member) else "hello", animal=member.animal)
        child = self.stage.store(Family).get(member.child)
        if child is not None and (gem := badge_gem(child)) is not None:
            self.narrator.say("your_gem", gem=gem)
        yield from self.quiet()
        self.stage.pop()
        self._choose(member)

    def _name(self, member: Member) -> str:
        return "newcomer" if self._is_new(member) else f"child:{member.child}" if member.child else "grown-up"

    def spoken_title(self) -> str:
        return _("Who is playing?")

    def draw(self, canvas: Canvas) -> None:
        canvas.background(table_top, "battle-2")
        for member, card in self._cards:
            if member == self._chosen:
                draw_card(canvas, self.stage, member, card, "chosen", "dance1")
            elif self._chosen is None:
                draw_card(canvas, self.stage, member, card)
            if self._costume and self._chosen in (None, member):
                mask = Box(card.x + 4, card.y + card.w * 0.6, card.w * 0.34, card.w * 0.34)
                canvas.picture(f"avatars/{self._costume}", mask)
        pieces.way_out(canvas, "back", self.back, "back")
        pieces.caption(canvas, self.narrator, pieces.CAPTION)
        self.offer_choices(canvas)
