"""The strip along the foot of the table while a move is put together: what it comes to, and its buttons."""

from functools import partial

from game.art.chips import chip, gem
from game.art.palette import CREAM, GOOD, INK, MUTED, WARN
from game.engine.box import CARDS, GEMS
from game.engine.box import GOLD as GOLD_CHIP
from game.engine.market import legality, position
from game.engine.moves import Move, Pass, Reserve, ReserveTop
from game.i18n import _, ngettext
from game.screens.common.marks import badge
from game.screens.market.pieces.prices import priced_seat
from game.screens.market.table.draft import Draft
from game.screens.market.table.part import Table
from game.screens.market.table.toolbar import Toolbar
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, columns, inset
from game.ui.widgets import button
from game.words.pieces import gem_name

_CHIP_SIDE = 42
_SMALL_WIDTH = 50
_CLAIM_WIDTH = 92


class Tray:
    """No action is a method of its own: that would tie it to its canvas, and keep the pictures in memory."""

    def __init__(self, canvas: Canvas, table: Table, draft: Draft) -> None:
        self._canvas = canvas
        self._table = table
        self._draft = draft
        self._close = partial(_close, table, draft)
        self._goal = (
            next((goal for goal in table.goals() if goal.name == draft.goal), None) if draft.goal else None
        )

    def draw_buttons(self, box: Box) -> None:
        """For a draft that is not empty."""
        draft = self._draft
        card = self._draft.card
        goal = self._goal
        pending = draft.state.pending
        if card is not None and priced_seat(draft.state, card) == draft.state.turn:
            self._draw_card_buttons(self.draw_cancel(box), card)
            return
        Toolbar(self._table).draw_menu(self._canvas, Box(box.x, box.y, _SMALL_WIDTH, box.h))
        box = _after(box, _SMALL_WIDTH)
        if draft.deck is not None:
            self.draw_confirm("reserve", self.draw_cancel(box), _("Reserve unseen"), ReserveTop(draft.deck))
        elif goal is not None and goal.move is not None and pending in ("noble", "city"):
            self.draw_confirm("choose", self.draw_cancel(box), _("Choose this one"), goal.move)
        elif draft.looking:
            button(self._canvas, "cancel", box, self._close, _("Close"), "close", keys=("backspace",))
        elif pending == "return":
            self.draw_confirm("return", self.draw_cancel(box), _("Return"), *draft.chip_moves(), key="t")
        else:
            self.draw_confirm("take", self.draw_cancel(box), _("Take"), *draft.chip_moves())

    def draw_cancel(self, box: Box) -> Box:
        """At the left of the box. Returns the rest."""
        place = Box(box.x, box.y, _SMALL_WIDTH, box.h)
        button(
            self._canvas, "cancel", place, self._close, icon="close", keys=("backspace",), spoken=_("Cancel")
        )
        return _after(box, _SMALL_WIDTH)

    def _draw_card_buttons(self, box: Box, card: int) -> None:
        draft = self._draft
        claims = self._table.claims
        if claims.possible and card in draft.state.slots:
            marked = claims.shown().get(draft.state.turn) == card
            button(
                self._canvas,
                "mine",
                Box(box.x, box.y, _CLAIM_WIDTH, box.h),
                partial(_toggle_claim, self._table, draft, card, marked),
                _("Leave it for me"),
                style="chosen" if marked else "button",
                keys=("m",),
                size=15,
                role="switch",
            )
            box = _after(box, _CLAIM_WIDTH)
        reserve, buy = columns(box, 2, 5)
        reserving = self._table.advice == Reserve(card)
        leads = reserving or draft.payment is None
        self.draw_confirm("reserve", reserve, _("Reserve"), Reserve(card), leading=leads)
        self.draw_confirm("buy", buy, _("Buy"), draft.buying(card), leading=not reserving)

    def draw_confirm(
        self, name: str, box: Box, label: str, *moves: Move, leading: bool = True, key: str = ""
    ) -> None:
        """A refused move is greyed out, and a tap on it names the rule."""
        reason = "" if self._draft.allows(moves[0]) else self._draft.why_not(moves[0]) or ""
        action = None if reason else partial(self._table.attempt, *moves)
        style = "primary" if leading else "button"
        keys = (key or name[0],)
        button(self._canvas, name, box, action, label, style=style, keys=keys, glows=leading, reason=reason)

    def draw_line(self, box: Box) -> bool:
        """False if it has nothing to say."""
        draft = self._draft
        pending = self._draft.state.pending
        if self._goal is not None:
            self._say(box, self._goal.words)
        elif not self._table.awaits_person and draft is self._table.draft:
            return False
        elif draft.card is not None:
            self._canvas.panel("dark", box)
            self._draw_card(inset(box, 14, 2), draft.card, self._table.chronicler.names)
        elif draft.deck is not None:
            gold = _("A gold comes with it.") if draft.state.bank[GOLD_CHIP] else _("No gold is left.")
            self._say(box, _("Keep the top card of this deck, hidden from the others.") + " " + gold)
        elif draft.chips or pending == "return":
            self._draw_chips(box)
        elif pending == "noble":
            self._say(
                box, _("Several nobles would come, but only one a turn. Tap one; the rest stay on the table.")
            )
        elif pending == "act" and draft.allows(Pass()):
            self._say(box, _("You have no legal move."))
            self.draw_confirm("pass", Box(box.right - 150, box.y + 4, 146, box.h - 8), _("Pass"), Pass())
        else:
            return False
        return True

    def _draw_chips(self, box: Box) -> None:
        canvas = self._canvas
        draft = self._draft
        room = inset(box, 14, 2)
        returning = draft.state.pending == "return"
        canvas.panel("danger" if returning else "dark", box)
        words, alarming = self._owed() if returning else self._taken()
        line = Box(room.x, room.y, room.w - 136, room.h)
        canvas.text(words, line, 19, WARN if alarming else CREAM, "bold", "left")
        for index, colour in enumerate(draft.chips):
            place = around((room.right - 110 + 44 * index, room.centery - 1), _CHIP_SIDE)
            canvas.art(chip, place, colour)
            label = _("Keep the {gem} chip") if returning else _("Put back the {gem} chip")
            undo = partial(draft.put_back, colour)
            label = label.format(gem=gem_name(colour))
            canvas.target(f"picked:{index}", place, undo, sound="chip", label=label, role="piece")

    def _say(self, box: Box, words: str) -> None:
        self._canvas.panel("dark", box)
        self._canvas.text(words, inset(box, 14, 2), 19)

    def _owed(self) -> tuple[str, bool]:
        owed = legality.excess(self._draft.state) - len(self._draft.chips)
        if not owed:
            return _("These go back to the bank."), False
        words = ngettext(
            "Over {limit} chips!\n{count} must go back", "Over {limit} chips!\n{count} must go back", owed
        )
        return words.format(limit=self._draft.state.options.hand, count=owed).replace("\n", " "), False

    def _taken(self) -> tuple[str, bool]:
        draft = self._draft
        moves = self._draft.chip_moves()
        total = sum(draft.seat.chips) + len(draft.chips)
        limit = draft.state.options.hand
        if not draft.allows(moves[0]):
            return _("Three different gems, or two of one from a stack of four or more."), False
        if total > limit:
            words = _("That makes {total} chips, so {count} must go back.")
            return words.format(total=total, count=total - limit), True
        if len(moves) > 1:
            return _("That fills your hand. Take just these, or pick more and swap."), False
        return _("You will hold {total} of {limit} chips.").format(total=total, limit=limit), False

    def _draw_card(self, room: Box, card: int, names: list[str]) -> None:
        canvas = self._canvas
        state = self._draft.state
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
                label = _("Pay with less gold") if colour == GOLD_CHIP else _("Pay gold in place of {gem}")
                swap = partial(draft.pay_with, other)
                label = label.format(gem=gem_name(colour))
                canvas.target(f"pay:{colour}", cell, swap, sound="chip", label=label)


def _close(table: Table, draft: Draft) -> None:
    table.refusal = ""
    draft.close()


def _toggle_claim(table: Table, draft: Draft, card: int, marked: bool) -> None:
    seat = draft.state.turn
    table.claims.toggle(seat, card)
    draft.close()
    if marked:
        table.say(_("Your mark is off that card."), face=table.faces[seat])
    else:
        words = _("Your face asks your partners to leave that card. The Guild may still buy it.")
        table.say(words, face=table.faces[seat])


def _after(box: Box, width: float) -> Box:
    return Box(box.x + width + 5, box.y, box.w - width - 5, box.h)
