"""Setting a card or a noble to what lies on the real table. Each correction is a move, and undoes nothing."""

from collections.abc import Callable, Sequence
from functools import partial

from game.art.cards import card_face, noble_tile
from game.art.palette import GOLD, MUTED
from game.engine import rules
from game.engine.box import CARDS, TIERS
from game.engine.market.position import MarketState, lay
from game.engine.moves import Correction, PlaceCard, PlaceNoble, RenameCard, RenameNoble
from game.engine.setup import Setup
from game.errors import IllegalMove
from game.i18n import _
from game.screens.market.cardboard.picker import CardPicker, draw_nobles, named_cards, place_text
from game.screens.market.pieces.places import CARD_SHAPE
from game.screens.market.table.part import Table
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, around, columns, rows
from game.ui.widgets import button, chooser
from game.words.corrections import correction_text
from game.words.pieces import card_text


def whereabouts(state: MarketState, card: int, names: Sequence[str]) -> str:
    """Where the laptop believes a named card to be."""
    if card in state.slots:
        return place_text(state.slots.index(card))
    for name, seat in zip(names, state.seats, strict=True):
        if card in seat.cards:
            return _("Owned by {name}").format(name=name)
        if card in seat.reserved:
            return _("Reserved by {name}").format(name=name)
    return _("Burned")


def miscount(setup: Setup, state: MarketState, colour: int) -> int:
    """How many more chips of a colour are in play than were laid out."""
    in_play = state.bank[colour] + sum(seat.chips[colour] for seat in state.seats)
    return in_play - lay(setup).bank[colour]


class Corrector:
    """`news` tells of the latest correction.

    At the last look before a game, `last_card` has been named for the last slot and is not yet in the record.
    """

    def __init__(self, table: Table, last_card: int | None = None) -> None:
        self.table = table
        self.stage = table.stage
        self.last_card = last_card
        self.news = ""

    @property
    def state(self) -> MarketState:
        state = self.table.state
        return state if self.last_card is None else state._replace(slots=(*state.slots[:-1], self.last_card))

    def ask_card(self, card: int) -> None:
        self.stage.push(WhichCard(self, card))

    def ask_noble(self, noble: int) -> None:
        self.stage.push(WhichNoble(self, noble))

    def why_not(self, correction: Correction) -> str:
        refusal = rules.refusal(self.table.state, correction)
        return "" if refusal is None else refusal.message

    def rename_card(self, wrong: int, right: int) -> None:
        if self.last_card in (wrong, right):
            other = right if wrong == self.last_card else wrong
            if other in named_cards(self.table.state):
                self.apply(RenameCard(other, self.last_card))
            self.last_card = other
        else:
            self.apply(RenameCard(wrong, right))

    def apply(self, correction: Correction) -> None:
        table = self.table
        try:
            table.interrupt(correction)
        except IllegalMove as refusal:
            self.stage.top.refuse(refusal.message)
            return
        table.timeline.skip()
        self.news = self._news_of(correction)
        if self.stage.top is table:
            self.stage.notify(self.news)
        for scene in self.stage.scenes:
            scene.refresh()

    def _news_of(self, correction: Correction) -> str:
        state = self.table.state
        names = self.table.chronicler.names
        if not isinstance(correction, RenameCard):
            return correction_text(correction, names)
        changed = [card for card in (correction.right, correction.wrong) if card in named_cards(state)]
        words = _("{place}: now {card}.")
        return " ".join(
            words.format(place=whereabouts(state, card, names), card=card_text(card)) for card in changed
        )


class CorrectingDialog(Dialog):
    def __init__(self, corrector: Corrector) -> None:
        super().__init__(corrector.stage)
        self.corrector = corrector
        self.names = corrector.table.chronicler.names
        self.faces = corrector.table.faces

    def offer(
        self,
        canvas: Canvas,
        name: str,
        box: Box,
        label: str,
        correction: Correction,
        is_so: bool,
        spoken: str = "",
    ) -> None:
        """A button that makes a correction and closes the dialog. One that `is_so` already only closes it."""
        reason = "" if is_so else self.corrector.why_not(correction)
        action = self.back if is_so else self.stage.closer(self.corrector.apply, correction)
        style = "chosen" if is_so else "button"
        button(
            canvas,
            name,
            box,
            None if reason else action,
            label,
            style=style,
            size=19,
            spoken=spoken,
            role="option",
            reason=reason,
        )


class _PickingDialog(CorrectingDialog):
    """One with a tier's cards to choose from, by tap or by keys."""

    def __init__(self, corrector: Corrector, tier: int, choose: Callable[[int], None]) -> None:
        super().__init__(corrector)
        self._choose = choose
        self.show_tier(tier)

    def show_tier(self, tier: int) -> None:
        self.picker = CardPicker(tier, named_cards(self.corrector.state), self._choose)

    def key(self, name: str) -> bool:
        return self.picker.key(name)

    def draw_picker(self, canvas: Canvas, room: Box) -> None:
        self.picker.draw(canvas, Box(room.x + 196, room.y, room.w - 196, room.h - 50))
        canvas.text(self.picker.help, Box(room.x, room.bottom - 40, room.w, 40), 19, MUTED)


class WhichCard(_PickingDialog):
    def __init__(self, corrector: Corrector, card: int) -> None:
        super().__init__(corrector, CARDS[card].tier, self._rename)
        self._card = card

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, 1140, 640, _("Which card is it really?"))
        canvas.art(card_face, Box(room.x + 12, room.y, 150, 150 * CARD_SHAPE), self._card)
        words = _("A faded card was named elsewhere. Choose it, and the two change places.")
        canvas.text(words, Box(room.x, room.y + 276, 174, 116), 17, MUTED, valign="top")
        place = whereabouts(self.corrector.state, self._card, self.names)
        canvas.name(place, Box(room.x, room.y + 216, 174, 54), 19, GOLD, "centre")
        if self.corrector.last_card is None:
            move = partial(self.stage.replace, WhereIsCard(self.corrector, self._card))
            box = Box(room.x, room.bottom - 134, 174, 84)
            button(canvas, "elsewhere", box, move, _("Right card, wrong place"), size=18)
        self.draw_picker(canvas, room)

    def _rename(self, card: int) -> None:
        self.stage.pop()
        if card != self._card:
            self.corrector.rename_card(self._card, card)


class MissingCard(_PickingDialog):
    """For a card that the laptop lacks, or believes to be somewhere else."""

    def __init__(self, corrector: Corrector) -> None:
        super().__init__(corrector, TIERS[0], self._place)

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, 1140, 640, _("Which card is missing?"))
        for tier, box in zip(TIERS[::-1], rows(Box(room.x, room.y, 174, 220), len(TIERS), 8), strict=True):
            option = [(tier, _("Tier {tier}").format(tier=tier))]
            chooser(canvas, "tier", box, option, self.picker.tier, self.show_tier, 22)
        self.draw_picker(canvas, room)

    def _place(self, card: int) -> None:
        self.stage.replace(WhereIsCard(self.corrector, card))


class WhereIsCard(CorrectingDialog):
    def __init__(self, corrector: Corrector, card: int) -> None:
        super().__init__(corrector)
        self._card = card

    def draw(self, canvas: Canvas) -> None:
        state = self.corrector.state
        card = self._card
        room = self.frame(canvas, 980, max(350, 178 + 66 * len(state.seats)), _("Where is this card really?"))
        canvas.art(card_face, Box(room.x, room.y, 150, 150 * CARD_SHAPE), card)
        *lines, last = rows(Box(room.x + 180, room.y, room.w - 180, room.h), len(state.seats) + 1, 8)
        for index, (seat, line) in enumerate(zip(state.seats, lines, strict=True)):
            who, left, right = columns(line, 3, 8)
            canvas.picture(self.faces[index], around((who.x + 24, who.centery), 48))
            canvas.name(self.names[index], Box(who.x + 56, who.y, who.w - 56, who.h), 20)
            owns = card in seat.cards and card not in seat.flipped
            self._offer(canvas, left, _("Owns it"), PlaceCard(card, "bought", index), owns)
            if index < state.players:
                placing = PlaceCard(card, "reserved", index)
                self._offer(canvas, right, _("Has reserved it"), placing, card in seat.reserved)
            else:
                self._offer(
                    canvas, right, _("Has flipped it"), PlaceCard(card, "flipped"), card in seat.flipped
                )
        unseen, burned = columns(last, 2, 8)
        is_unseen = card not in named_cards(state)
        self._offer(
            canvas,
            unseen if state.options.burns else last,
            _("Still in its deck"),
            PlaceCard(card, "unseen"),
            is_unseen,
        )
        if state.options.burns:
            self._offer(canvas, burned, _("Burned"), PlaceCard(card, "burned"), card in state.burned)

    def _offer(self, canvas: Canvas, box: Box, label: str, placing: PlaceCard, is_so: bool) -> None:
        name = placing.place if placing.seat is None else f"{placing.place}:{placing.seat}"
        self.offer(canvas, name, box, label, placing, is_so, correction_text(placing, self.names))


class WhichNoble(CorrectingDialog):
    def __init__(self, corrector: Corrector, noble: int) -> None:
        super().__init__(corrector)
        self._noble = noble

    def draw(self, canvas: Canvas) -> None:
        state = self.corrector.state
        noble = self._noble
        begun = self.corrector.last_card is None
        room = self.frame(canvas, 1100, 540 if begun else 420, _("Which noble is it really?"))
        tiles = Box(room.x + 196, room.y + 6, room.w - 196, 302)
        canvas.art(noble_tile, around((room.x + 76, tiles.centery), 150), noble)
        draw_nobles(canvas, tiles, list(self.corrector.table.places.nobles), self._rename)
        if not begun:
            return
        canvas.text(_("Or where is it really?"), Box(room.x, room.bottom - 108, room.w, 40), 22, GOLD, "bold")
        first, *others = columns(Box(room.x, room.bottom - 64, room.w, 64), len(state.seats) + 1, 8)
        self.offer(
            canvas, "with:table", first, _("On the table"), PlaceNoble(noble, None), noble in state.nobles
        )
        for index, (seat, box) in enumerate(zip(state.seats, others, strict=True)):
            placing = PlaceNoble(noble, index)
            spoken = correction_text(placing, self.names)
            self.offer(canvas, f"with:{index}", box, "", placing, noble in seat.nobles, spoken)
            canvas.picture(self.faces[index], around(box.center, 52))

    def _rename(self, noble: int) -> None:
        self.stage.pop()
        if noble != self._noble:
            self.corrector.apply(RenameNoble(self._noble, noble))
