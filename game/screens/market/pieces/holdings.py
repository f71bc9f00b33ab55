"""All that one seat owns, spread out to be read."""

from collections.abc import Collection

from game.art.cards import bought_face, card_face, noble_tile
from game.art.palette import GOLD, MUTED
from game.engine.box import GEMS, hidden, tier_of
from game.engine.options import Options
from game.i18n import _
from game.screens.common.marks import score
from game.screens.market.pieces.board import Holdings
from game.screens.market.pieces.seat_view import cards_of, draw_chips, flipped_card
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, Point, around, columns
from game.ui.stage import Stage
from game.words.by_ear import possessions

_CARD = (108, 152)


def flip_rule(options: Options) -> str:
    flip = _("With three cards of one gem, it flips the one with the fewest points, and loses those points.")
    if options.ban == "all":
        return flip + " " + _("From then on, tier 1 is closed to it.")
    return flip + " " + _("From then on, that gem's tier 1 cards are closed to it.")


class HoldingsSheet(Dialog):
    """The Guild reserves nothing, so its sheet has its `rule` in that place."""

    def __init__(
        self, stage: Stage, name: str, hand: Holdings, face_down: Collection[int], rule: str
    ) -> None:
        super().__init__(stage)
        self._name = name
        self._hand = hand
        self._rule = rule
        self._face_down = face_down

    def miss(self, point: Point) -> None:
        self.back()

    def describe(self) -> list[str]:
        hand = self._hand
        return [self._rule] * bool(self._rule) + possessions(hand.cards, hand.flipped, hand.nobles)

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, 1160, 600, self._name)
        hand = self._hand
        score(canvas, hand.points, Box(room.x - 20, room.y - 62, 64, 46))
        for colour, cell in enumerate(columns(Box(room.x, room.y, 696, room.h), 6, 8)):
            draw_chips(canvas, Box(cell.x + 14, cell.y - 14, 80, 96), colour, hand.chips[colour])
            cards = cards_of(hand, colour) if colour in GEMS else []
            step = min(46, (cell.h - 100 - _CARD[1]) / max(1, len(cards) - 1))
            if colour in GEMS and not cards:
                canvas.panel("well", Box((cell.x, cell.y + 96), _CARD))
            for index, card in enumerate(cards):
                box = Box((cell.x, cell.y + 96 + index * step), _CARD)
                if card in hand.flipped:
                    canvas.art(flipped_card, box, card)
                    canvas.picture("seal", around((box.centerx, box.y + 26), 44))
                else:
                    canvas.art(bought_face, box, card, True)
        side = Box(room.right - 450, room.y, 450, 30)
        upper = (
            (_("Flip after three"), self._rule)
            if self._rule
            else (_("Reserved"), "" if hand.reserved else _("None yet."))
        )
        for top, (title, words) in ((0, upper), (256, (_("Nobles"), "" if hand.nobles else _("None yet.")))):
            canvas.text(title, side.move(0, top), 21, GOLD, "title", "right")
            canvas.text(
                words,
                Box(side.x + 40, side.y + top + 40, side.w - 40, 170),
                20,
                MUTED,
                align="right",
                valign="top",
            )
        for index, card in enumerate(hand.reserved):
            box = Box(side.right - 143 - 151 * index, side.y + 38, 143, 205)
            canvas.art(card_face, box, hidden(tier_of(card)) if card in self._face_down else card)
        for index, noble in enumerate(hand.nobles):
            step = min(120, 290 / max(1, len(hand.nobles) - 1))
            canvas.art(noble_tile, Box(side.right - 112 - step * index, side.y + 294, 112, 112), noble)
