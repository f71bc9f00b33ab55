"""Handling Strongholds' towers: placing, moving and sending back, and the answer to a conquest."""

from functools import partial

from game.art.palette import GOLD
from game.engine.box import GOLD as GOLD_CHIP
from game.engine.market.modules.strongholds import STRONGHOLDS, owner_of
from game.engine.moves import Buy, Done, Fortify, Raze
from game.i18n import _
from game.screens.market.modules.strongholds import SPARES, TOWER_SIZE, on_card, tower
from game.screens.market.pieces.market_view import CHOSEN
from game.screens.market.table.handling import land
from game.screens.market.table.part import Part
from game.screens.market.table.tray import Tray
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, columns
from game.ui.targets import Drag, Drop
from game.ui.widgets import button
from game.words.pieces import card_text

_ANSWERS_WIDTH = 280
_SPARE_WIDTH = 70


class TowerMoves(Part):
    """A tap on a card prices it as ever, and offers a button for what a tower can do there."""

    def _asks(self, decision: str) -> bool:
        return self.table.awaits_person and self.table.state.pending == decision

    def draw(self, canvas: Canvas) -> None:
        if not self._asks("stronghold"):
            return
        table = self.table
        state = self.table.state
        for slot, card in enumerate(state.slots):
            if card is not None and (owner := owner_of(state, card)) is not None:
                self._add_tower(canvas, slot, card, owner)
        if len(table.draft.seat.tokens) < STRONGHOLDS:
            fan = table.places.houses[state.turn].fans[GOLD_CHIP]
            self._add_spare(canvas, SPARES[1], Box(fan.topleft, (fan.w, max(fan.h, 33))))

    def _add_tower(self, canvas: Canvas, slot: int, card: int, owner: int) -> None:
        table = self.table
        draft = self.table.draft
        box = on_card(table.places.slots[slot], draft.state.seats[owner].tokens.count(card) - 1)
        if owner == draft.state.turn:
            tap = partial(self._pick, None if card == draft.tower else card)
            drag = self._carry(card)
        else:
            send_back = partial(land, table, Raze(card))
            home = Drop("home", table.places.houses[owner].panel, send_back, label=_("Send it back"))
            tap = partial(draft.pick_card, card)
            drag = Drag((tower(owner),), (home,))
        if card == draft.tower:
            canvas.glow(box, CHOSEN)
        label = _("{name}'s tower on {card}").format(name=table.chronicler.names[owner], card=card_text(card))
        canvas.target(f"tower:{slot + 1}", box, tap, drag=drag, label=label, role="piece")

    def _add_spare(self, canvas: Canvas, name: str, box: Box) -> None:
        drag = self._carry(None, around(box.center, *TOWER_SIZE))
        canvas.target(name, box, partial(self._pick, None), drag=drag, label=_("A spare tower"), role="piece")

    def _pick(self, source: int | None) -> None:
        self.table.draft.clear()
        self.table.draft.tower = source
        self.table.say(_("Tap the card that this tower moves to."), GOLD)

    def _carry(self, source: int | None, home: Box | None = None) -> Drag:
        table = self.table
        drops = []
        for slot, card in enumerate(table.state.slots):
            if card is not None and card != source:
                move = Fortify(card, source)
                place = table.places.slots[slot]
                lit = table.draft.allows(move)
                drops.append(
                    Drop(f"slot:{slot + 1}", place, partial(land, table, move), lit, _("Place here"))
                )
        return Drag((tower(table.state.turn),), tuple(drops), home)

    def draw_buttons(self, canvas: Canvas, box: Box) -> bool:
        draft = self.table.draft
        if not self._asks("stronghold") or draft.card is None or draft.card not in draft.state.slots:
            return False
        tray = Tray(canvas, self.table, draft)
        rest = tray.draw_cancel(box)
        if owner_of(draft.state, draft.card) in (None, draft.state.turn):
            words = _("Put a tower on it") if draft.tower is None else _("Move the tower here")
            tray.draw_confirm("tower", rest, words, Fortify(draft.card, draft.tower))
        else:
            tray.draw_confirm("tower", rest, _("Send a tower back"), Raze(draft.card))
        return True

    def draw_line(self, canvas: Canvas, box: Box) -> Box:
        table = self.table
        draft = self.table.draft
        if not draft.empty:
            return box
        if self._asks("conquest"):
            no, yes = columns(Box(box.right - _ANSWERS_WIDTH, box.y, _ANSWERS_WIDTH, box.h), 2, 5)
            button(canvas, "done", no, partial(table.attempt, Done()), _("Not now"), keys=("d",), size=18)
            conquer = partial(table.attempt, Buy(draft.seat.tokens[0]))
            button(canvas, "conquer", yes, conquer, _("Conquer"), None, "primary", ("b",), 18, glows=True)
            return Box(box.x, box.y, box.w - _ANSWERS_WIDTH - 5, box.h)
        if self._asks("stronghold") and len(draft.seat.tokens) < STRONGHOLDS:
            place = Box(box.right - _SPARE_WIDTH, box.y, _SPARE_WIDTH, box.h)
            canvas.panel("active", place)
            if table.lifted.isdisjoint(SPARES):
                art, name = tower(draft.state.turn)
                canvas.art(art, around(place.center, *TOWER_SIZE), name, scale=(0.68, 0.68))
            self._add_spare(canvas, SPARES[0], place)
            return Box(box.x, box.y, box.w - _SPARE_WIDTH - 5, box.h)
        return box
