"""The cards that a puzzle's decks will turn up, in order."""

from collections.abc import Sequence

from game.art.cards import card_back, card_face
from game.art.palette import MUTED
from game.engine.box import TIERS
from game.i18n import _
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, around, rows
from game.ui.stage import Stage
from game.words.by_ear import card_with_cost

_CARD = (116, 163)


class ComingCards(Dialog):
    def __init__(self, stage: Stage, decks: Sequence[Sequence[int]]) -> None:
        super().__init__(stage)
        self._decks = decks

    def describe(self) -> list[str]:
        said = []
        for tier in reversed(TIERS):
            said.append(_("Deck {tier}").format(tier=tier))
            said += map(card_with_cost, self._decks[tier - 1])
        return said

    def draw(self, canvas: Canvas) -> None:
        longest = max(4, *map(len, self._decks))
        room = self.frame(canvas, 230 + 126 * longest, 672, _("Cards to come"))
        lines = rows(Box(room.x, room.y, room.w, room.h - 34), len(TIERS), 8)
        for tier, line in zip(reversed(TIERS), lines, strict=True):
            canvas.art(card_back, around((line.x + 58, line.centery), *_CARD), tier)
            canvas.picture("icons/next", around((line.x + 142, line.centery), 28))
            for place, card in enumerate(self._decks[tier - 1]):
                canvas.art(card_face, around((line.x + 230 + 126 * place, line.centery), *_CARD), card)
        words = _("The leftmost comes first. No later card can come in time.")
        canvas.text(words, Box(room.x, room.bottom - 26, room.w, 32), 18, MUTED)
