"""The pieces as things to handle: what a tap on each does, and where each may be dragged."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.art.cards import card_back, card_face, reserved_face
from game.art.chips import chip
from game.art.palette import CREAM
from game.engine.box import NOBLES, is_hidden
from game.engine.market import legality
from game.engine.moves import ChooseNoble, Move, Reserve, ReserveTop
from game.i18n import _
from game.screens.common.marks import NIGHT
from game.screens.market.pieces.guild_director import GuildDirector
from game.screens.market.pieces.places import MarketPlaces, chip_box
from game.screens.market.table.draft import Draft
from game.ui.canvas import Canvas, Drag, Drop, Piece
from game.ui.geometry import Box, around, spanning
from game.words.pieces import chips_text


class Table(Protocol):
    draft: Draft
    places: MarketPlaces
    director: GuildDirector
    lifted: set[str]

    def attempt(self, *moves: Move) -> None: ...

    def refuse(self, reason: str) -> None: ...

    def picked(self) -> None: ...

    def say(self, message: str) -> None: ...

    def sound(self, effect: str) -> None: ...


class Handling:
    """For the seat on turn. A drop is the confirmation of its move, and a refused one says why."""

    def __init__(self, table: Table) -> None:
        self._table, self._places, self._draft = table, table.places, table.draft
        self._state = table.draft.state
        self._mat = table.places.houses[self._state.turn]

    def cards(self) -> dict[str, tuple[Box, int]]:
        """Every card that can be picked, with its place, by the name of its target."""
        state, places = self._state, self._places
        found = {f"slot:{n + 1}": (places.slots[n], card) for n, card in enumerate(state.slots) if card}
        for seat, (mat, held) in enumerate(zip(places.houses, state.seats, strict=False)):
            for index, card in enumerate(held.reserved):
                if seat == state.turn or card not in held.blind:
                    found[f"reserved:{seat}:{index}"] = (mat.reach(index, len(held.reserved)), card)
        return {name: (box, card) for name, (box, card) in found.items() if not is_hidden(card)}

    def add_targets(self, canvas: Canvas) -> None:
        state, draft = self._state, self._draft
        self._add_bank(canvas)
        for noble in state.nobles:
            canvas.target(f"noble:{noble}", self._places.nobles[noble], partial(self._tap_noble, noble))
        for colour in range(len(self._mat.chips)) if state.pending == "return" else ():
            self._add_held(canvas, colour)
        for name, (box, card) in self.cards().items():
            pick = partial(self._pick, draft.pick_card, card)
            canvas.target(name, box, pick, sound="card", drag=self._card_drag(box, card), previews=True)
        for tier, box in self._places.decks.items() if state.pending == "act" else ():
            pick = partial(self._pick, draft.pick_deck, tier)
            drops = (self._drop("reserve", self._mat.panel, ReserveTop(tier)),)
            drag = (
                Drag(((card_back, tier),), drops, waits=tier == draft.deck) if state.decks[tier - 1] else None
            )
            canvas.target(f"deck:{tier}", box, pick, sound="card", drag=drag)

    def label_landings(self, canvas: Canvas) -> None:
        """While a card is in the air, the mat says what each of its halves would do."""
        card = self._draft.card
        if card is None or not self._table.lifted:
            return
        halves = (
            (self._mat.hand, _("Buy"), self._draft.buying(card)),
            (self._mat.reserve, _("Reserve"), Reserve(card)),
        )
        for box, words, move in halves:
            if self._draft.allows(move):
                label = around(box.center, 116, 36)
                canvas.pill(NIGHT, label, alpha=0.9)
                canvas.text(words, label.inflate(-10, 0), 19, CREAM, "bold")

    def _drop(self, name: str, box: Box, *moves: Move) -> Drop:
        return Drop(name, box, partial(self._land, moves), self._draft.allows(moves[0]))

    def _land(self, moves: tuple[Move, ...], box: Box) -> bool:
        table = self._table
        table.attempt(*moves)
        if table.draft is self._draft:
            return False
        table.director.dropped = box
        return True

    def _card_drag(self, box: Box, card: int) -> Drag | None:
        draft, mat = self._draft, self._mat
        drops = (self._drop("hand", mat.hand, draft.buying(card)),)
        if card in self._state.slots:
            holding = self._drop("reserve", mat.reserve, Reserve(card))
            return Drag(((card_face, card),), (*drops, holding), waits=card == draft.card)
        if card not in draft.seat.reserved:
            return None
        home = Box(box.topleft, mat.reserved[0].size)
        return Drag(((reserved_face, card, mat.fanned),), drops, home, waits=card == draft.card)

    def _add_bank(self, canvas: Canvas) -> None:
        draft, acting = self._draft, self._state.pending == "act"
        picked = draft.chips if acting else []
        pieces: tuple[Piece, ...] = tuple((chip, colour) for colour in picked)
        drops = (self._drop("hand", self._mat.panel, *draft.chip_moves()),) if picked else ()
        for colour, box in enumerate(self._places.bank):
            # A tap here would put the chip back, which a finger that means to drag does not want.
            waits = colour in picked and not draft.may_add(colour)
            drag = Drag(pieces, drops, chip_box(box), waits) if picked else None
            pick, keys = partial(self._pick_chip, colour), (str(colour + 1),) if acting else ()
            canvas.target(f"bank:{colour}", box, pick, keys, sound=None, drag=drag)

    def _add_held(self, canvas: Canvas, colour: int) -> None:
        draft, box, bank = self._draft, self._mat.chips[colour], self._places.bank
        if draft.seat.chips[colour]:
            drop = Drop("bank", spanning(bank), partial(self._give_back, colour))
            home = around(box.center, *chip_box(bank[0]).size)
            left = draft.seat.chips[colour] > draft.chips.count(colour)
            drag = Drag(((chip, colour),), (drop,), home, waits=True) if left else None
            pick = partial(self._pick, draft.pick_to_return, colour)
            canvas.target(f"held:{colour}", box, pick, (str(colour + 1),), sound="chip", drag=drag)

    def _give_back(self, colour: int, box: Box) -> bool:
        self._pick(self._draft.pick_to_return, colour)
        self._table.sound("chip")
        if self._table.draft is self._draft and len(self._draft.chips) == legality.excess(self._state):
            self._land(tuple(self._draft.chip_moves()), box)
        return True

    def _pick_chip(self, colour: int) -> None:
        if refusal := self._draft.pick_from_bank(colour):
            self._table.refuse(refusal)
        else:
            self._table.sound("chip")
            self._table.picked()

    def _pick(self, pick: Callable[[int], None], what: int) -> None:
        pick(what)
        self._table.picked()

    def _tap_noble(self, noble: int) -> None:
        if self._state.pending == "noble":
            self._table.attempt(ChooseNoble(noble))
        else:
            self._draft.clear()
            words = _("This noble comes to whoever first owns these cards: {needs}. Chips do not count.")
            self._table.say(words.format(needs=chips_text(NOBLES[noble].needs)))
