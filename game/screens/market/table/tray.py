"""The panel where a person's move is put together and confirmed."""

from collections.abc import Callable, Sequence
from functools import partial

from game.art.cards import card_back, card_face
from game.art.chips import chip, gem
from game.art.palette import CREAM, GOLD, GOOD, INK, MUTED, WARN
from game.engine.box import CARDS, GEMS, Chips
from game.engine.box import GOLD as GOLD_CHIP
from game.engine.market import legality, position
from game.engine.market.position import Seat
from game.engine.moves import Move, Pass, Reserve, ReserveTop
from game.i18n import _, ngettext
from game.screens.common.marks import badge
from game.screens.market.pieces.prices import priced_seat
from game.screens.market.table.claims import Claims
from game.screens.market.table.draft import Draft
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, centred_row, columns, inset
from game.ui.widgets import button

_CARD = (84, 118)


class Tray:
    """`attempt` plays moves, or shows the rule that refuses them. `advice` is the move that a hint gave."""

    def __init__(
        self, canvas: Canvas, box: Box, draft: Draft, attempt: Callable[..., None], advice: Move | None
    ) -> None:
        self._canvas, self._box, self._draft, self._attempt, self._advice = (
            canvas,
            box,
            draft,
            attempt,
            advice,
        )
        self._inner = inset(box, 14, 12)
        self._footer = Box(self._inner.x, self._inner.bottom - 52, self._inner.w, 52)

    def draw(self, name: str, face: str, claims: Claims | None = None, names: Sequence[str] = ()) -> None:
        """With `names`, a card that another seat has reserved is priced for that seat."""
        draft = self._draft
        owner = draft.state.turn if draft.card is None else priced_seat(draft.state, draft.card)
        if draft.card is not None and names and owner != draft.state.turn:
            self._draw_reserved(draft.card, draft.state.seats[owner], names[owner])
        elif draft.card is not None:
            self._draw_card(draft.card, claims)
        elif draft.state.pending == "return":
            self._draw_return()
        elif draft.state.pending == "noble":
            draw_prompt(
                self._canvas,
                self._box,
                face,
                name,
                _("Several nobles would come, but only one a turn. Tap one; the rest stay on the table."),
            )
        elif draft.deck is not None:
            self._draw_deck(draft.deck)
        elif draft.chips:
            self._draw_take()
        elif draft.why_not(Pass()) is None:
            draw_prompt(self._canvas, self._box, face, name, _("You have no legal move."))
            self._confirm("pass", self._footer, _("Pass"), "p", Pass())
        else:
            words = _("Your turn. Tap chips to take them, or a card to buy or reserve it.")
            draw_prompt(self._canvas, self._box, face, name, words)

    def _line(self, top: float, height: float) -> Box:
        return Box(self._inner.x, self._inner.y + top, self._inner.w, height)

    def _heading(self, text: str) -> None:
        self._canvas.text(text, self._line(0, 34), 22, GOLD, "title")

    def _confirm(self, name: str, box: Box, label: str, key: str, *moves: Move, leading: bool = True) -> None:
        """A refused move looks greyed out, and a tap on it names the rule."""
        legal = self._draft.why_not(moves[0]) is None
        style = "disabled" if not legal else "primary" if leading else "button"
        action = partial(self._attempt, *moves)
        button(self._canvas, name, box, action, label, style=style, keys=(key,), glows=legal and leading)

    def _cancel_and(self) -> Box:
        """Draws Cancel, and returns the rest of the footer."""
        footer = self._footer
        cancel = Box(footer.x, footer.y, 52, footer.h)
        button(self._canvas, "cancel", cancel, self._draft.clear, icon="close", keys=("backspace",))
        return Box(footer.x + 58, footer.y, footer.w - 58, footer.h)

    def _draw_picked(self, top: float, places: int, side: float) -> None:
        centre = (self._inner.centerx, self._inner.y + top + side / 2)
        for index, box in enumerate(centred_row(centre, places, side, side, 10)):
            self._canvas.panel("well", box)
            if index < len(self._draft.chips):
                self._canvas.art(chip, inset(box, 4), self._draft.chips[index])
                self._canvas.target(
                    f"picked:{index}", box, partial(self._draft.put_back, index), sound="chip"
                )

    def _draw_take(self) -> None:
        draft, moves = self._draft, self._draft.chip_moves()
        self._heading(_("Take chips"))
        self._draw_picked(50, 3, 78)
        total, limit = sum(draft.seat.chips) + len(draft.chips), draft.state.options.hand
        if draft.why_not(moves[0]) is not None:
            words, colour = _("Three different gems, or two of one from a stack of four or more."), CREAM
        elif total > limit:
            words = _("That makes {total} chips, so {count} must go back.")
            words, colour = words.format(total=total, count=total - limit), WARN
        elif len(moves) > 1:
            words, colour = _("That fills your hand. Take just these, or pick more and swap."), CREAM
        else:
            words, colour = (
                _("You will hold {total} of {limit} chips.").format(total=total, limit=limit),
                CREAM,
            )
        self._canvas.text(words, self._line(140, 88), 18, colour)
        self._confirm("take", self._cancel_and(), _("Take"), "t", *moves)

    def _draw_return(self) -> None:
        canvas, draft = self._canvas, self._draft
        owed = legality.excess(draft.state)
        canvas.glow(self._box, WARN)
        words = ngettext(
            "Over {limit} chips!\n{count} must go back", "Over {limit} chips!\n{count} must go back", owed
        )
        canvas.panel("danger", self._line(0, 48))
        canvas.text(
            words.format(limit=draft.state.options.hand, count=owed),
            inset(self._line(0, 46), 8, 2),
            19,
            CREAM,
            "bold",
        )
        for colour, held in enumerate(draft.seat.chips):
            cell = columns(self._line(54 + 60 * (colour // 3), 58), 3, 4)[colour % 3]
            left = held - draft.chips.count(colour)
            canvas.art(chip, around(cell.center, 54), colour, alpha=1 if left else 0.25)
            if held:
                badge(canvas, str(left), (cell.centerx + 27, cell.bottom - 13), 24, INK, CREAM)
                pick = partial(draft.pick_to_return, colour)
                canvas.target(f"give:{colour}", cell, pick, (str(colour + 1),), sound="chip")
        self._draw_picked(180, owed, 50)
        self._confirm("return", self._cancel_and(), _("Return"), "t", *draft.chip_moves())

    def _draw_deck(self, tier: int) -> None:
        self._heading(_("Reserve unseen"))
        self._canvas.art(card_back, Box(self._inner.x, self._inner.y + 54, 108, 152), tier)
        gold = _("A gold comes with it.") if self._draft.state.bank[GOLD_CHIP] else _("No gold is left.")
        words = _("Keep the top card of this deck, hidden from the others.") + " " + gold
        self._canvas.text(words, Box(self._inner.x + 120, self._inner.y + 44, 140, 172), 17, align="left")
        self._confirm("reserve", self._cancel_and(), _("Reserve"), "r", ReserveTop(tier))

    def _draw_reserved(self, card: int, owner: Seat, name: str) -> None:
        self._canvas.art(card_face, Box(self._inner.x, self._inner.y, *_CARD), card)
        self._draw_price(card, owner, _("After their bonuses"))
        short = position.chips_short(owner, card)
        words = (
            ngettext(
                "{name} has reserved it, and lacks {count} chip.",
                "{name} has reserved it, and lacks {count} chips.",
                short,
            )
            if short
            else _("{name} has reserved it, and can buy it.")
        )
        self._canvas.text(
            words.format(name=name, count=short), self._line(156, 78), 18, WARN if short else GOOD
        )
        button(
            self._canvas, "cancel", self._footer, self._draft.clear, _("Close"), "close", keys=("backspace",)
        )

    def _draw_card(self, card: int, claims: Claims | None) -> None:
        canvas, draft, inner = self._canvas, self._draft, self._inner
        canvas.art(card_face, Box(inner.x, inner.y, *_CARD), card)
        if claims is not None and claims.possible and card in draft.state.slots:
            style = "chosen" if claims.shown().get(draft.state.turn) == card else "button"
            toggle, box = (
                partial(claims.toggle, draft.state.turn, card),
                Box(inner.x, inner.y + 122, _CARD[0], 34),
            )
            button(canvas, "mine", box, toggle, _("Mine"), style=style, keys=("m",), size=17)
        self._draw_price(card, draft.seat, _("After your bonuses"))
        self._draw_payment(card, self._line(156, 78))
        buy, reserve = columns(self._cancel_and(), 2, 6)
        reserving = isinstance(self._advice, Reserve) and self._advice.card == card
        self._confirm("buy", buy, _("Buy"), "b", draft.buying(card), leading=not reserving)
        leads = reserving or draft.payment is None
        self._confirm("reserve", reserve, _("Reserve"), "r", Reserve(card), leading=leads)

    def _draw_price(self, card: int, seat: Seat, heading: str) -> None:
        """The number stands before its gem, as on a card, so that it never runs into the words."""
        canvas, left = self._canvas, self._inner.x + _CARD[0] + 10
        box = Box(left, self._inner.y - 2, self._inner.right - left, 154)
        canvas.text(heading, Box(box.x, box.y, box.w, 24), 15, MUTED, align="left")
        due, lacking = position.price(seat, card), position.shortfall(seat, card)
        for row, colour in enumerate(colour for colour in GEMS if CARDS[card].cost[colour]):
            y = box.y + 26 + row * 32
            canvas.text(str(due[colour]), Box(box.x, y - 1, 20, 32), 23, CREAM, "bold")
            canvas.art(gem, Box(box.x + 22, y + 2, 26, 26), colour)
            if lacking[colour] and position.can_afford(seat, card):
                words, ink = _("gold pays {count}").format(count=lacking[colour]), GOLD
            elif lacking[colour]:
                words, ink = _("short by {count}").format(count=lacking[colour]), WARN
            else:
                words, ink = _("in hand") if due[colour] else _("covered"), GOOD
            canvas.text(words, Box(box.x + 58, y, box.w - 58, 30), 17, ink, align="left")

    def _draw_payment(self, card: int, box: Box) -> None:
        canvas, draft = self._canvas, self._draft
        if draft.payment is None:
            canvas.text(draft.why_not(draft.buying(card)) or "", box, 17, WARN)
            return
        colours = [colour for colour, count in enumerate(draft.payment) if count]
        if not colours:
            canvas.text(_("Free: your bonuses cover it."), box, 18, GOOD)
            return
        swappable = any(draft.payment_after_tap(colour) for colour in colours)
        words = _("You pay (tap a chip to swap with gold)") if swappable else _("You pay")
        canvas.text(words, Box(box.x, box.y + 2, box.w, 22), 15, MUTED)
        for colour, cell in zip(
            colours, centred_row((box.centerx, box.y + 50), len(colours), 48, 48, 4), strict=True
        ):
            canvas.art(chip, inset(cell, 2), colour)
            badge(canvas, str(draft.payment[colour]), (cell.right - 8, cell.bottom - 10), 22, INK, CREAM)
            if other := draft.payment_after_tap(colour):
                canvas.target(f"pay:{colour}", cell, partial(self._pay, other), sound="chip")

    def _pay(self, payment: Chips) -> None:
        self._draft.payment = payment


def draw_prompt(canvas: Canvas, box: Box, face: str, name: str, words: str) -> None:
    """Whose turn it is, and what is wanted of them."""
    canvas.picture(face, around((box.centerx, box.y + 66), 96))
    canvas.text(name, Box(box.x + 14, box.y + 118, box.w - 28, 44), 24, GOLD, "bold")
    canvas.text(words, Box(box.x + 20, box.y + 164, box.w - 40, 84), 18, valign="top")
