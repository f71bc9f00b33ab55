"""The strip along the foot of the table while a move is put together: what it comes to, and its buttons."""

from collections.abc import Callable
from functools import partial

from game.art.chips import chip, gem
from game.art.palette import CREAM, GOOD, INK, MUTED, WARN
from game.engine.box import CARDS, GEMS, Chips
from game.engine.box import GOLD as GOLD_CHIP
from game.engine.market import legality, position
from game.engine.moves import Move, Pass, Reserve, ReserveTop
from game.i18n import _, ngettext
from game.screens.common.marks import badge
from game.screens.market.pieces.prices import priced_seat
from game.screens.market.table.claims import Claims
from game.screens.market.table.draft import Draft
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, columns, inset
from game.ui.widgets import button

_CHIP_SIDE = 42


class Tray:
    """`attempt` plays moves, or shows the rule that refuses them."""

    def __init__(self, canvas: Canvas, draft: Draft, attempt: Callable[..., None]) -> None:
        self._canvas, self._draft, self._attempt = canvas, draft, attempt

    def draw_buttons(self, box: Box, advice: Move | None, claims: Claims) -> None:
        """For a draft that is not empty. `advice` is the move that a hint gave."""
        canvas, draft, card = self._canvas, self._draft, self._draft.card
        if card is not None and priced_seat(draft.state, card) != draft.state.turn:
            button(canvas, "cancel", box, draft.clear, _("Close"), "close", keys=("backspace",))
            return
        button(canvas, "cancel", Box(box.x, box.y, 50, box.h), draft.clear, icon="close", keys=("backspace",))
        rest = Box(box.x + 55, box.y, box.w - 55, box.h)
        if card is not None:
            if claims.possible and card in draft.state.slots:
                style = "chosen" if claims.shown().get(draft.state.turn) == card else "button"
                mark, toggle = Box(rest.x, rest.y, 68, rest.h), partial(claims.toggle, draft.state.turn, card)
                button(canvas, "mine", mark, toggle, _("Mine"), style=style, keys=("m",), size=17)
                rest = Box(rest.x + 73, rest.y, rest.w - 73, rest.h)
            reserve, buy = columns(rest, 2, 5)
            reserving = advice == Reserve(card)
            self._confirm(
                "reserve", reserve, _("Reserve"), Reserve(card), leading=reserving or not draft.payment
            )
            self._confirm("buy", buy, _("Buy"), draft.buying(card), leading=not reserving)
        elif draft.deck is not None:
            self._confirm("reserve", rest, _("Reserve unseen"), ReserveTop(draft.deck))
        elif draft.state.pending == "return":
            self._confirm("return", rest, _("Return"), *draft.chip_moves(), key="t")
        else:
            self._confirm("take", rest, _("Take"), *draft.chip_moves())

    def _confirm(
        self, name: str, box: Box, label: str, *moves: Move, leading: bool = True, key: str = ""
    ) -> None:
        """A refused move looks greyed out, and a tap on it names the rule."""
        legal = self._draft.allows(moves[0])
        style = "disabled" if not legal else "primary" if leading else "button"
        action, keys = partial(self._attempt, *moves), (key or name[0],)
        button(self._canvas, name, box, action, label, style=style, keys=keys, glows=legal and leading)

    def draw_line(self, box: Box, names: list[str], told: bool) -> bool:
        """False if it has nothing to say. What has been `told`, a hint or a refusal, stays in view."""
        canvas, draft, room = self._canvas, self._draft, inset(box, 14, 2)
        pending = draft.state.pending
        if draft.empty and pending == "act" and draft.allows(Pass()):
            self._say(box, _("You have no legal move."))
            self._confirm("pass", Box(box.right - 150, box.y + 4, 146, box.h - 8), _("Pass"), Pass())
        elif told or (draft.empty and pending == "act"):
            return False
        elif draft.card is not None:
            canvas.panel("dark", box)
            self._draw_card(room, draft.card, names)
        elif pending == "noble":
            self._say(
                box, _("Several nobles would come, but only one a turn. Tap one; the rest stay on the table.")
            )
        elif draft.deck is not None:
            gold = _("A gold comes with it.") if draft.state.bank[GOLD_CHIP] else _("No gold is left.")
            self._say(box, _("Keep the top card of this deck, hidden from the others.") + " " + gold)
        else:
            canvas.panel("danger" if pending == "return" else "dark", box)
            words, alarming = self._owed() if pending == "return" else self._taken()
            line = Box(room.x, room.y, room.w - 136, room.h)
            canvas.text(words, line, 19, WARN if alarming else CREAM, "bold", "left")
            for index, colour in enumerate(draft.chips):
                place = around((room.right - 110 + 44 * index, room.centery - 1), _CHIP_SIDE)
                canvas.art(chip, place, colour)
                canvas.target(f"picked:{index}", place, partial(draft.put_back, index), sound="chip")
        return True

    def _say(self, box: Box, words: str) -> None:
        self._canvas.panel("dark", box)
        self._canvas.text(words, inset(box, 14, 2), 19)

    def _owed(self) -> tuple[str, bool]:
        owed = legality.excess(self._draft.state)
        words = ngettext(
            "Over {limit} chips!\n{count} must go back", "Over {limit} chips!\n{count} must go back", owed
        )
        return words.format(limit=self._draft.state.options.hand, count=owed).replace("\n", " "), False

    def _taken(self) -> tuple[str, bool]:
        draft, moves = self._draft, self._draft.chip_moves()
        total, limit = sum(draft.seat.chips) + len(draft.chips), draft.state.options.hand
        if not draft.allows(moves[0]):
            return _("Three different gems, or two of one from a stack of four or more."), False
        if total > limit:
            words = _("That makes {total} chips, so {count} must go back.")
            return words.format(total=total, count=total - limit), True
        if len(moves) > 1:
            return _("That fills your hand. Take just these, or pick more and swap."), False
        return _("You will hold {total} of {limit} chips.").format(total=total, limit=limit), False

    def _draw_card(self, room: Box, card: int, names: list[str]) -> None:
        canvas, state = self._canvas, self._draft.state
        owner = priced_seat(state, card)
        heading = _("After your bonuses") if owner == state.turn else _("After their bonuses")
        canvas.text(heading, Box(room.x, room.y, 100, room.h), 16, MUTED, align="left")
        due = position.price(state.seats[owner], card)
        for place, colour in enumerate(colour for colour in GEMS if CARDS[card].cost[colour]):
            x = room.x + 104 + 58 * place
            canvas.text(
                str(due[colour]), Box(x, room.y, 22, room.h), 25, CREAM if due[colour] else MUTED, "bold"
            )
            canvas.art(gem, around((x + 36, room.centery), 26), colour)
        rest = Box(room.x + 344, room.y, room.w - 344, room.h)
        if owner == state.turn:
            self._draw_payment(rest, card)
            return
        short = position.chips_short(state.seats[owner], card)
        words = ngettext(
            "{name} has reserved it, and lacks {count} chip.",
            "{name} has reserved it, and lacks {count} chips.",
            short,
        )
        words = words if short else _("{name} has reserved it, and can buy it.")
        canvas.text(
            words.format(name=names[owner], count=short), rest, 18, WARN if short else GOOD, align="right"
        )

    def _draw_payment(self, box: Box, card: int) -> None:
        canvas, draft = self._canvas, self._draft
        if draft.payment is None:
            canvas.text(draft.why_not(draft.buying(card)) or "", box, 18, WARN, align="right")
            return
        colours = [colour for colour, count in enumerate(draft.payment) if count]
        if not colours:
            canvas.text(_("Free: your bonuses cover it."), box, 18, GOOD, align="right")
            return
        swappable = any(draft.payment_after_tap(colour) for colour in colours)
        words = _("You pay (tap a chip to swap with gold)") if swappable else _("You pay")
        left = box.right - 50 * len(colours)
        canvas.text(words, Box(box.x, box.y, left - box.x - 8, box.h), 16, MUTED, align="right")
        for index, colour in enumerate(colours):
            cell = Box(left + 50 * index, box.y, 48, box.h)
            canvas.art(chip, around(cell.center, _CHIP_SIDE), colour)
            badge(canvas, str(draft.payment[colour]), (cell.right - 8, cell.bottom - 12), 21, INK, CREAM)
            if other := draft.payment_after_tap(colour):
                canvas.target(f"pay:{colour}", cell, partial(self._pay, other), sound="chip")

    def _pay(self, payment: Chips) -> None:
        self._draft.payment = payment
