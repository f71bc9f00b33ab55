"""Nobles, cities and trading posts as things that seats work towards, and how far each seat is from one."""

from collections.abc import Sequence
from typing import NamedTuple

from game.art.palette import CREAM, GOOD, INK, WARN
from game.engine.box import NOBLES, Chips
from game.engine.market.position import MarketState, Seat
from game.engine.moves import ChooseNoble, Move
from game.i18n import _, ngettext
from game.screens.common.marks import NIGHT, badge
from game.screens.market.pieces.places import MarketPlaces, Mat
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around
from game.words.pieces import chips_text, listed, points_text

_IN_SIGHT = 3  # Cards. A seat that is farther from a noble is not marked on it.


class Gap(NamedTuple):
    """What one seat lacks: `cards` of each gem, `points` and `nobles`."""

    cards: Chips
    points: int = 0
    nobles: int = 0

    @classmethod
    def of(cls, seat: Seat, needs: Chips, points: int = 0, nobles: int = 0) -> "Gap":
        cards = tuple(max(0, needed - owned) for needed, owned in zip(needs, seat.bonuses, strict=True))
        return cls(cards, max(0, points - seat.points), max(0, nobles - len(seat.nobles)))

    @property
    def size(self) -> int:
        return sum(self.cards) + self.points + self.nobles

    @property
    def words(self) -> str:
        cards = sum(self.cards)
        lacks = [ngettext("{count} card", "{count} cards", cards).format(count=cards)] if cards else []
        lacks += [points_text(self.points)] if self.points else []
        lacks += [_("a noble")] if self.nobles else []
        return _("Lacks {things}").format(things=listed(lacks)) if lacks else _("Has all it needs")


class Goal(NamedTuple):
    """`name` is its target's, `words` explain it, and `move` chooses it where several would come at once."""

    name: str
    box: Box
    label: str
    words: str
    gaps: Sequence[Gap]
    move: Move | None = None


def noble_goals(state: MarketState, places: MarketPlaces) -> list[Goal]:
    words = _("This noble comes to whoever first owns these cards: {needs}. Chips do not count.")
    return [
        Goal(
            f"noble:{noble}",
            places.nobles[noble],
            noble_label(noble),
            words.format(needs=chips_text(NOBLES[noble].needs)),
            [Gap.of(seat, NOBLES[noble].needs) for seat in state.seats],
            ChooseNoble(noble),
        )
        for noble in state.nobles
    ]


def noble_label(noble: int) -> str:
    return _("The noble who needs {needs}").format(needs=chips_text(NOBLES[noble].needs))


def draw_gap(canvas: Canvas, mat: Mat, gap: Gap) -> None:
    """In place of a seat's name. Its fans show which cards it lacks."""
    box = around(mat.name.center, min(mat.name.w - 2, 230), 24)
    canvas.pill(WARN if gap.size else GOOD, box)
    # Points and a noble have marks of their own, as the words for them all would not fit.
    cards = sum(gap.cards)
    words = (
        ngettext("Lacks {count} card", "Lacks {count} cards", cards).format(count=cards)
        if cards
        else gap.words
    )
    canvas.text(words, box.inflate(-6, 0), 15, INK, "bold")
    for colour, count in enumerate(gap.cards):
        if count:
            badge(canvas, f"−{count}", mat.card(colour).move(0, 9).midtop, 19, INK, WARN)
    corner = (mat.fans[-1].centerx, mat.fans[-1].y + 9)
    if gap.points and any(gap.cards):
        badge(canvas, f"−{gap.points}", corner, 19, INK, WARN)
        canvas.picture("star", around((corner[0], corner[1] + 18), 16))
    if gap.nobles and any(gap.cards):
        canvas.picture("modules/noble", around((corner[0], corner[1] + 20), 22))
        badge(canvas, f"−{gap.nobles}", corner, 19, INK, WARN)


def draw_nearest(canvas: Canvas, tile: Box, gaps: Sequence[Gap], faces: Sequence[str]) -> None:
    """On a noble's corner: who is nearest to it, and how many cards they lack."""
    least = min(gap.size for gap in gaps)
    nearest = [face for face, gap in zip(faces, gaps, strict=True) if gap.size == least]
    if not 0 < least <= _IN_SIGHT:
        return
    width = 50 + 12 * (len(nearest) - 1)
    tag = Box(tile.right - width + 5, tile.y - 9, width, 26)
    canvas.pill(NIGHT, tag, alpha=0.92)
    for index, face in enumerate(nearest):
        canvas.picture(face, around((tag.x + 13 + 12 * index, tag.centery), 24))
    canvas.text(f"−{least}", Box(tag.right - 27, tag.y, 24, tag.h), 16, CREAM, "bold")
