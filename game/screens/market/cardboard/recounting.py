"""A seat's or the bank's pieces, spread out so that each can be set to what lies on the real table."""

from collections.abc import Sequence
from functools import partial

from game.art.cards import card_face, noble_tile
from game.art.chips import chip
from game.art.palette import CREAM, GOLD, MUTED, WARN
from game.engine.box import CARDS, Chips
from game.engine.moves import SetChips
from game.i18n import _
from game.screens.common.marks import badge
from game.screens.market.cardboard.correcting import CorrectingDialog, Corrector, MissingCard, miscount
from game.screens.market.pieces.goals import noble_label
from game.screens.market.pieces.places import CARD_SHAPE
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, columns, grid
from game.ui.widgets import button
from game.words.pieces import card_text, cost_text, gem_name

_GRIDS = ((9, 2), (13, 3), (18, 4), (22, 5))


class _Recount(CorrectingDialog):
    def draw_counts(self, canvas: Canvas, box: Box, chips: Chips, seat: int | None) -> None:
        for colour, (count, cell) in enumerate(zip(chips, columns(box, len(chips), 14), strict=True)):
            canvas.panel("well", cell)
            canvas.art(chip, around((cell.centerx - 26, cell.y + 34), 54), colour)
            canvas.text(str(count), around((cell.centerx + 30, cell.y + 34), 52, 54), 38, CREAM, "bold")
            self._draw_total(canvas, Box(cell.x + 2, cell.bottom - 27, cell.w - 4, 24), colour, seat)
            less, more = columns(Box(cell.x + 6, cell.y + 68, cell.w - 12, 48), 2, 6)
            self._draw_step(canvas, "minus", less, _("One {gem} fewer"), SetChips(colour, count - 1, seat))
            self._draw_step(canvas, "plus", more, _("One {gem} more"), SetChips(colour, count + 1, seat))

    def _draw_total(self, canvas: Canvas, box: Box, colour: int, seat: int | None) -> None:
        state = self.corrector.state
        surplus = miscount(self.corrector.table.setup, state, colour)
        if surplus:
            words = _("{count} too many in play") if surplus > 0 else _("{count} too few in play")
            canvas.text(words.format(count=abs(surplus)), box, 16, WARN, "bold")
        elif seat is not None:
            canvas.text(_("In the bank: {count}").format(count=state.bank[colour]), box, 16, MUTED)

    def _draw_step(self, canvas: Canvas, icon: str, box: Box, label: str, setting: SetChips) -> None:
        reason = _("None is left.") if setting.count < 0 else self.corrector.why_not(setting)
        action = None if reason else partial(self.corrector.apply, setting)
        label = label.format(gem=gem_name(setting.colour))
        button(canvas, f"{icon}:{setting.colour}", box, action, icon=icon, spoken=label, reason=reason)

    def draw_pieces(self, canvas: Canvas, box: Box, cards: Sequence[int], nobles: Sequence[int] = ()) -> None:
        state = self.corrector.state
        corrector = self.corrector
        across, down = next(size for size in _GRIDS if size[0] * size[1] >= len(cards) + len(nobles))
        cells = iter(grid(box, down, across, 6))
        for card in cards:
            cell = next(cells)
            width = min(cell.w, cell.h / CARD_SHAPE)
            place = around(cell.center, width, width * CARD_SHAPE)
            canvas.art(card_face, place, card)
            if card in state.seats[-1].flipped:
                canvas.picture(
                    "seal", around(place.move(-0.25 * width, -0.25 * width).bottomright, 0.45 * width)
                )
            if any(card in seat.reserved for seat in state.seats):
                badge(canvas, _("Reserved"), (place.centerx, place.bottom), 20)
            ask = partial(corrector.ask_card, card)
            canvas.target(
                f"card:{card}", cell, ask, label=card_text(card), role="piece", value=cost_text(card)
            )
        for noble in nobles:
            cell = next(cells)
            canvas.art(noble_tile, around(cell.center, min(cell.size)), noble)
            ask = partial(corrector.ask_noble, noble)
            canvas.target(f"noble:{noble}", cell, ask, label=noble_label(noble), role="piece")


class BankRecount(_Recount):
    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, 1100, 390, _("The bank"))
        words = _("Correct the players' chips first, since the bank follows them.")
        canvas.text(words, Box(room.x, room.y - 8, room.w, 44), 20)
        self.draw_counts(canvas, Box(room.x, room.y + 50, room.w, 146), self.corrector.state.bank, None)
        done = around((room.centerx, room.bottom - 28), 300, 56)
        button(canvas, "done", done, self.back, _("Done"), "check", "primary", glows=True)


class SeatRecount(_Recount):
    def __init__(self, corrector: Corrector, seat: int) -> None:
        super().__init__(corrector)
        self._seat = seat

    def draw(self, canvas: Canvas) -> None:
        seat = self.corrector.state.seats[self._seat]
        room = self.frame(canvas, 1200, 690, self.names[self._seat])
        self.draw_counts(canvas, Box(room.x, room.y - 6, room.w, 146), seat.chips, self._seat)
        cards = sorted(seat.cards, key=lambda card: CARDS[card].bonus)
        cards += [card for card in seat.reserved if card in CARDS]
        shelf = Box(room.x, room.y + 182, room.w, room.h - 252)
        if cards or seat.nobles:
            words = _("Tap a card or noble that is wrong, or that lies elsewhere.")
            canvas.text(words, Box(room.x, room.y + 142, room.w, 38), 20, GOLD, "bold")
            self.draw_pieces(canvas, shelf, cards, seat.nobles)
        else:
            canvas.text(_("No cards yet."), shelf, 22, MUTED)
        missing, done = columns(around((room.centerx, room.bottom - 26), 640, 56), 2, 16)
        add = partial(self.stage.push, MissingCard(self.corrector))
        button(canvas, "missing", missing, add, _("A card is missing"), "plus")
        button(canvas, "done", done, self.back, _("Done"), "check", "primary", glows=True)


class BurnedCards(_Recount):
    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, 1200, 560, _("Tap the one that was named wrongly"))
        self.draw_pieces(canvas, room, self.corrector.state.burned[::-1])
