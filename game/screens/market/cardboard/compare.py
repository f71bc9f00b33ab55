"""The whole position as the laptop believes it, to hold against the real table. A tap corrects a piece."""

from functools import partial

from game.art.palette import GOLD, GOOD, WARN
from game.engine.box import CARDS, COLOURS
from game.engine.market.position import MarketState
from game.engine.moves import Reveal
from game.i18n import _
from game.screens.market.base import MarketScene
from game.screens.market.cardboard.correcting import Corrector, miscount
from game.screens.market.cardboard.recounting import BankRecount, BurnedCards, SeatRecount
from game.screens.market.pieces.board import Board
from game.screens.market.pieces.goals import noble_label
from game.screens.market.pieces.market_view import Marks
from game.ui.canvas import Canvas
from game.ui.geometry import Box, inset, spanning
from game.ui.widgets import button
from game.words.pieces import card_text, chips_text, cost_text, gem_name, listed


class Compare(MarketScene):
    desk = 96

    def __init__(self, corrector: Corrector, heading: str) -> None:
        self._corrector = corrector
        self._heading = heading
        super().__init__(corrector.table.stage, corrector.table.session)
        corrector.news = ""

    @property
    def state(self) -> MarketState:
        return self._corrector.state

    def back(self) -> None:
        self.stage.pop()
        if (card := self._corrector.last_card) is not None:
            self._corrector.table.attempt(Reveal(card))

    def open_holdings(self, seat: int) -> None:
        if self._corrector.last_card is None:
            self.stage.push(SeatRecount(self._corrector, seat))
        else:
            super().open_holdings(seat)

    def draw(self, canvas: Canvas) -> None:
        places, corrector = self.places, self._corrector
        self.lay_pieces(self.moves_shown)
        self.board = Board.of(self.state)
        self.draw_table(canvas, Marks())
        canvas.panel("active", places.desk)
        room = inset(places.desk, 22, 4)
        canvas.text(self._heading, Box(room.x, room.y, room.w, 54), 26, GOLD, "bold")
        if corrector.last_card is None:
            words = _("Where your table differs, tap that card, noble or player, or the bank.")
        else:
            words = _("Does your table look like this? Tap any card or noble that is wrong.")
        canvas.text(words, Box(room.x, room.y + 52, room.w, 30), 20)
        self._add_pieces(canvas)
        box = places.buttons
        if self.state.burned:
            burned = partial(self.stage.push, BurnedCards(corrector))
            button(canvas, "burned", Box(box.x, box.y, 170, box.h), burned, _("Burned cards"), size=18)
            box = Box(box.x + 176, box.y, box.w - 176, box.h)
        button(canvas, "same", box, self.back, _("It matches"), "check", "primary", glows=True)

    def draw_message(self, canvas: Canvas, box: Box) -> None:
        wrong = [
            gem_name(colour) for colour in range(len(COLOURS)) if miscount(self.setup, self.state, colour)
        ]
        if wrong:
            words = _("These chips do not add up to what was laid out: {gems}. Count them again.")
            self.draw_words(canvas, box, words.format(gems=listed(wrong)), WARN)
        elif self._corrector.news:
            self.draw_words(canvas, box, self._corrector.news, GOOD)
        elif self._corrector.last_card is not None:
            self.draw_words(canvas, box, _("The noble at the top is the leftmost on your table."))
        else:
            self.draw_words(
                canvas, box, _("A correction takes no turn back: you carry on from where you are.")
            )

    def _add_pieces(self, canvas: Canvas) -> None:
        places = self.places
        state = self.state
        corrector = self._corrector
        cards = {f"slot:{slot + 1}": (places.slots[slot], card) for slot, card in enumerate(state.slots)}
        for seat, (mat, held) in enumerate(zip(places.houses, state.seats, strict=False)):
            for index, reserved in enumerate(held.reserved):
                cards[f"reserved:{seat}:{index}"] = (mat.reach(index, len(held.reserved)), reserved)
        for name, (box, card) in cards.items():
            if card is not None and card in CARDS:
                ask = partial(corrector.ask_card, card)
                canvas.target(name, box, ask, label=card_text(card), role="piece", value=cost_text(card))
        for noble in state.nobles:
            ask = partial(corrector.ask_noble, noble)
            canvas.target(f"noble:{noble}", places.nobles[noble], ask, label=noble_label(noble), role="piece")
        if corrector.last_card is not None:
            return
        recount = partial(self.stage.push, BankRecount(corrector))
        counts = chips_text(state.bank)
        canvas.target("bank", spanning(places.bank), recount, label=_("The bank"), role="piece", value=counts)
        for seat, (seat_mat, held) in enumerate(zip(self.mats, state.seats, strict=True)):
            label = _("{name}: chips").format(name=self.chronicler.names[seat])
            recount = partial(self.stage.push, SeatRecount(corrector, seat))
            counts = chips_text(held.chips)
            canvas.target(
                f"chips:{seat}", spanning(seat_mat.chips), recount, label=label, role="piece", value=counts
            )
