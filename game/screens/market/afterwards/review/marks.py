"""How a lesson's two moves, and what its reason speaks of, are marked on the table."""

from game.art.palette import GOLD, GOOD, MUTED, WARN, Colour
from game.bots.coach.findings import Lesson
from game.engine.market.position import MarketState
from game.engine.moves import Buy, Reserve
from game.screens.market.pieces.move_marks import card_box, draw_tag
from game.screens.market.pieces.places import MarketPlaces
from game.ui.canvas import Canvas
from game.ui.geometry import around

Look = tuple[Colour, str]
"""A colour, and an icon for eyes that do not tell the colours."""

BETTER: Look = (GOOD, "check")
MISTAKEN: Look = (WARN, "close")
UNLUCKY: Look = ((140, 200, 255), "dice")


def worse_look(lesson: Lesson) -> Look:
    return (MUTED, "minus") if lesson.praises else MISTAKEN


def mark_meant(canvas: Canvas, places: MarketPlaces, state: MarketState, lesson: Lesson) -> None:
    """The card or noble that the reason speaks of, under the adviser's own sign."""
    card, noble = lesson.reason.card, lesson.reason.noble
    box = places.nobles[noble] if noble in state.nobles else card and card_box(places, state, card)
    if box:
        canvas.glow(box, GOOD if lesson.better in (Buy(card or 0), Reserve(card or 0)) else GOLD)
        draw_tag(canvas, around((box.centerx, box.y + 2), 26), "", GOLD, "hint")
