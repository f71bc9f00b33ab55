"""The whole position as the laptop believes it, to hold against the real table. A tap corrects a piece."""

from functools import partial

from game.art.palette import GOLD, GUILD
from game.engine.box import CARDS
from game.engine.market import position
from game.engine.market.position import SLOT_TIERS, MarketState
from game.engine.moves import Reveal
from game.i18n import _
from game.screens.market.base import MarketScene
from game.screens.market.cardboard.correcting import Corrector, EarlierCards
from game.screens.market.pieces.market_view import Marks
from game.ui.canvas import Canvas
from game.ui.geometry import Box, inset
from game.ui.widgets import button

DEALT = len(SLOT_TIERS)
"""The moves that name the first cards."""


class Compare(MarketScene):
    """The `last_look` is at the table as it was laid, before any head start. `news` may have two lines."""

    desk = 96

    def __init__(self, corrector: Corrector, news: str, last_look: bool = False) -> None:
        self._corrector, self._last_look = corrector, last_look
        self._news, _break, detail = news.partition("\n")
        super().__init__(corrector.stage, corrector.session)
        if last_look:
            self.say(_("The noble at the top is the leftmost on your table."))
        elif detail:
            self.say(detail, GUILD)
        else:
            self.say(_("Tap a player to count their cards and chips."))

    @property
    def state(self) -> MarketState:
        if not self._last_look:
            return super().state
        named = tuple(move.card for move in self.session.game.moves[:DEALT] if isinstance(move, Reveal))
        return position.lay(self.setup)._replace(slots=named)

    def draw(self, canvas: Canvas) -> None:
        places, state, corrector = self.places, self.state, self._corrector
        self.draw_table(canvas, Marks())
        canvas.panel("active", places.desk)
        room = inset(places.desk, 22, 4)
        canvas.text(self._news, Box(room.x, room.y, room.w, 54), 26, GOLD, "bold")
        words = _("Does your table look like this? Tap any card or noble that is wrong.")
        canvas.text(words, Box(room.x, room.y + 52, room.w, 30), 20)
        for slot, card in enumerate(state.slots):
            if card is not None and card in CARDS:
                canvas.target(f"slot:{slot + 1}", places.slots[slot], partial(corrector.ask_card, card))
        for seat, (mat, held) in enumerate(zip(places.houses, state.seats, strict=False)):
            for index, card in enumerate(held.reserved):
                if card in CARDS:
                    box = mat.reach(index, len(held.reserved))
                    canvas.target(f"reserved:{seat}:{index}", box, partial(corrector.ask_card, card))
        for noble in state.nobles:
            canvas.target(f"noble:{noble}", places.nobles[noble], partial(corrector.ask_noble, noble))
        box = places.buttons
        if state.burned or any(seat.cards for seat in state.seats):
            earlier = partial(self.stage.push, EarlierCards(corrector, state, self.faces))
            button(canvas, "earlier", Box(box.x, box.y, 170, box.h), earlier, _("Earlier cards"), size=18)
            box = Box(box.x + 176, box.y, box.w - 176, box.h)
        button(canvas, "same", box, self.back, _("It matches"), "check", "primary", glows=True)
