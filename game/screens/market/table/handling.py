"""The pieces as things to handle: what a tap on each does, and where each may be dragged.

A tap on a piece only picks it or looks at it, and a drag changes nothing until it ends. A move is played by
a button, or by a drop on a place whose label names it.
"""

from collections.abc import Callable
from functools import partial

from game.art.cards import card_back, card_face, reserved_face
from game.art.chips import chip
from game.art.palette import GOLD, GUILD, INK, WARN
from game.engine.box import COLOURS, GEMS, hidden, is_hidden, tier_of
from game.engine.market import legality
from game.engine.market.forecast import outlook
from game.engine.moves import Move, Reserve, ReserveTop
from game.i18n import _, ngettext
from game.screens.common.marks import NIGHT
from game.screens.market.pieces.goals import Goal
from game.screens.market.pieces.market_view import Marks
from game.screens.market.pieces.places import HouseMat, chip_box
from game.screens.market.table.outlook import Outlook
from game.screens.market.table.part import Table
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, spanning
from game.ui.targets import Drag, Drop
from game.words.pieces import card_text, cost_text, gem_name


class Handling:
    """Anyone may look at any time; only a person whose turn it is can pick chips or drag."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._places = table.places
        self._draft = table.draft
        self._state = table.draft.state
        self._moving = table.awaits_person

    @property
    def _mat(self) -> HouseMat:
        return self._places.houses[self._state.turn]

    def marks(self) -> Marks:
        table = self._table
        state = self._state
        draft = self._draft
        marks = Marks(claims=table.claims.faces_by_card(table.faces))
        if table.timeline.busy:
            return marks
        cards = {name: card for name, (_box, card) in self._cards().items()}
        marks.card = draft.card
        marks.away = {cards[name] for name in table.lifted if name in cards}
        hovered = cards.get(table.hovered or "")
        if any(hovered in table.face_down(seat) for seat in range(state.players)):
            hovered = None
        marks.priced = min(marks.away, default=None) or draft.card or hovered
        goals = {goal.name: goal for goal in table.goals()}
        marks.goal = goals.get(draft.goal or table.hovered or "") if marks.priced is None else None
        if self._moving:
            self._mark_turn(marks)
            marks.choices = [goal.box for goal in goals.values() if goal.move and draft.allows(goal.move)]
        return marks

    def _mark_turn(self, marks: Marks) -> None:
        table = self._table
        state = self._state
        draft = self._draft
        in_fingers = partial(_colours_lifted, table.lifted)
        marks.deck = draft.deck
        if table.has_guild and table.forecast_shown:
            marks.forecast = draft.forecast()
        marks.from_bank = in_fingers("bank")
        marks.from_mat = in_fingers("held")
        if state.pending == "return":
            marks.returned = draft.chips
        else:
            marks.affordable = legality.affordable_cards(state)
            marks.picked = draft.chips
            marks.on_mat = draft.on_mat

    def draw(self, canvas: Canvas, priced: int | None) -> None:
        table = self._table
        self._add_bank(canvas)
        for goal in table.goals():
            look = partial(self._pick, self._draft.look_at_goal, goal.name)
            value = self._gaps_text(goal)
            canvas.target(
                goal.name, goal.box, look, previews=True, label=goal.label, role="piece", value=value
            )
        for name, (box, card) in self._cards().items():
            self._add_card(canvas, name, box, card)
        if not self._moving:
            return
        for tier in self._places.decks if self._state.pending == "act" else ():
            self._add_deck(canvas, tier)
        for colour in range(len(COLOURS)):
            self._add_held(canvas, colour)
        if table.has_guild:
            self._draw_outlook(canvas)
        self._draw_tip(canvas)
        self._draw_pleas(canvas, priced)

    def _pick(self, pick: Callable[..., None], what: object) -> None:
        self._table.refusal = ""
        pick(what)

    def _gaps_text(self, goal: Goal) -> str:
        gaps = zip(self._table.chronicler.names, goal.gaps, strict=False)
        return ". ".join(f"{name}: {gap.words}" for name, gap in gaps)

    def _draw_tip(self, canvas: Canvas) -> None:
        seat = self._draft.seat
        draft = self._draft
        if self._state.pending == "return":
            canvas.glow(spanning(self._mat.chips), WARN)
        elif not (any(seat.chips) or seat.cards or draft.card or draft.goal or self._table.lifted):
            tip = spanning(self._mat.fans[: len(GEMS)])
            tip = around(tip.center, tip.w, 44)
            canvas.pill(NIGHT, tip, alpha=0.8, radius=10)
            canvas.text(_("Tap chips or a card, or drag them here"), tip.inflate(-8, 0), 16, GOLD, "bold")

    def _draw_pleas(self, canvas: Canvas, card: int | None) -> None:
        """A partner who has marked the card that is being looked at says so."""
        for seat, marked in self._table.claims.shown().items():
            if marked == card and seat != self._state.turn and card in self._state.slots:
                mat = self._places.houses[seat]
                bubble = around(mat.reserve.center, min(mat.reserve.w, 170), 62)
                canvas.pill(GOLD, bubble, radius=12)
                canvas.text(_("I am saving for that card!"), bubble.inflate(-10, 0), 16, INK, "bold")

    def _draw_outlook(self, canvas: Canvas) -> None:
        rival = self._places.guild
        words = _("Its next turns")
        canvas.pill(NIGHT, rival.outlook, alpha=0.85)
        canvas.text(words, rival.outlook.inflate(-6, 0), 14, GUILD, "bold")
        label = _("The Guild's next turns")
        canvas.target("outlook", rival.face, self._open_outlook, ("n",), label=label, role="area")

    def _open_outlook(self) -> None:
        table = self._table
        composing = self._draft.so_far()
        ahead = outlook(self._state, composing)
        table.stage.push(Outlook(table.stage, table.banner, table.setup.options, ahead, bool(composing)))

    # Cards and decks.

    def _cards(self) -> dict[str, tuple[Box, int]]:
        """Every card that may be looked at, with its place, by the name of its target."""
        state, places = self._state, self._places
        found = {f"slot:{n + 1}": (places.slots[n], card) for n, card in enumerate(state.slots) if card}
        for seat, (mat, held) in enumerate(zip(places.houses, state.seats, strict=False)):
            is_own = seat == self._table.viewer or (self._moving and seat == state.turn)
            for index, card in enumerate(held.reserved):
                if is_own or card not in held.blind:
                    found[f"reserved:{seat}:{index}"] = (mat.reach(index, len(held.reserved)), card)
        return {name: (box, card) for name, (box, card) in found.items() if not is_hidden(card)}

    def _add_card(self, canvas: Canvas, name: str, box: Box, card: int) -> None:
        secret = card != self._draft.card and card in self._table.face_down(self._state.turn)
        canvas.target(
            name,
            box,
            partial(self._pick, self._draft.pick_card, card),
            sound="card",
            drag=self._card_drag(box, card, secret) if self._moving else None,
            previews=True,
            label=card_text(hidden(tier_of(card)) if secret else card),
            role="piece",
            value="" if secret else cost_text(card),
        )

    def _card_drag(self, box: Box, card: int, secret: bool) -> Drag | None:
        draft, mat = self._draft, self._mat
        buy = self._drop("hand", mat.hand, _("Buy"), draft.buying(card))
        if card in self._state.slots:
            reserve = self._drop("reserve", mat.reserve, _("Reserve"), Reserve(card))
            return Drag(((card_face, card),), (*self._other_mats(), buy, reserve))
        if card not in draft.seat.reserved:
            return None
        piece = (card_back, tier_of(card)) if secret else (reserved_face, card, mat.fanned)
        return Drag((piece,), (buy,), Box(box.topleft, mat.reserved[0].size))

    def _add_deck(self, canvas: Canvas, tier: int) -> None:
        left = len(self._state.decks[tier - 1])
        drop = self._drop("reserve", self._mat.panel, _("Reserve unseen"), ReserveTop(tier))
        canvas.target(
            f"deck:{tier}",
            self._places.decks[tier],
            partial(self._pick, self._draft.pick_deck, tier),
            sound="card",
            drag=Drag(((card_back, tier),), (*self._other_mats(), drop)) if left else None,
            label=_("Deck {tier}").format(tier=tier),
            role="piece",
            value=ngettext("{count} card", "{count} cards", left).format(count=left),
        )

    def _drop(self, name: str, box: Box, label: str, move: Move) -> Drop:
        return Drop(name, box, partial(land, self._table, move), self._draft.allows(move), label)

    def _other_mats(self) -> list[Drop]:
        turn = self._state.turn
        words = _("It is {name}'s turn: drop it on their mat.").format(
            name=self._table.chronicler.names[turn]
        )
        return [
            Drop(f"seat:{seat}", mat.panel, partial(self._send_back, words), lit=False)
            for seat, mat in enumerate(self._table.mats)
            if seat != turn
        ]

    def _send_back(self, reason: str, _box: Box) -> bool:
        self._table.refuse(reason)
        return False

    # Chips.

    def _add_bank(self, canvas: Canvas) -> None:
        draft = self._draft
        for colour, box in enumerate(self._places.bank if self._moving else ()):
            tap = partial(self._tap_bank, colour)
            drag = None
            if draft.takes_chips and self._state.bank[colour] > draft.on_mat.count(colour):
                drops = (*self._other_mats(), self._chip_drop(colour))
                # People carry a gold to the card that they want to reserve.
                missed = partial(self._send_back, draft.why_not_add(colour)) if colour not in GEMS else None
                drag = Drag(((chip, colour),), drops, chip_box(box), missed=missed)
            elif self._state.pending == "return" and colour in draft.chips:
                tap = partial(self._pick, draft.put_back, colour)
                keep = partial(self._leave, draft.put_back, colour)
                drag = Drag(
                    ((chip, colour),),
                    (Drop("hand", self._mat.panel, keep, label=_("Keep it")),),
                    chip_box(box),
                )
            canvas.target(
                f"bank:{colour}",
                box,
                tap,
                (str(colour + 1),) if draft.takes_chips else (),
                sound=None,
                drag=drag,
                label=_("The bank's {gem} chips").format(gem=gem_name(colour)),
                role="piece",
                value=str(self._state.bank[colour]),
            )

    def _tap_bank(self, colour: int) -> None:
        table = self._table
        table.refusal = ""
        if refusal := self._draft.pick_from_bank(colour):
            table.refuse(refusal)
        else:
            table.sound("chip")

    def _chip_drop(self, colour: int) -> Drop:
        """The chip that completes a take plays it. Any before that one only waits on the mat."""
        draft = self._draft
        box = self._mat.panel
        chips = draft.after_carrying(colour)
        if chips is None:
            reason = draft.why_not_add(colour)
            return Drop("hand", box, partial(self._send_back, reason), lit=False)
        if (move := draft.whole_take(chips)) is not None:
            words = ngettext("Take {count} chip", "Take {count} chips", len(chips))
            return self._drop("hand", box, words.format(count=len(chips)), move)
        return Drop("hand", box, partial(self._leave, draft.carry_to_mat, colour), label=_("Pick this chip"))

    def _add_held(self, canvas: Canvas, colour: int) -> None:
        draft = self._draft
        box = self._mat.chips[colour]
        bank = self._places.bank
        returning = self._state.pending == "return"
        count = draft.seat.chips[colour] if returning else draft.on_mat.count(colour)
        if not count:
            if draft.seat.chips[colour] and self._state.pending == "act" and legality.room(self._state) < 3:
                self._add_too_early(canvas, colour)
            return
        pick = draft.pick_to_return if returning else draft.put_back
        drop = Drop("bank", spanning(bank), partial(self._leave, pick, colour), label=_("Put back"))
        if returning and (move := draft.return_completed_by(colour)) is not None:
            drop = self._drop("bank", spanning(bank), _("Return"), move)
        home = around(box.center, *chip_box(bank[0]).size)
        left = not returning or count > draft.chips.count(colour)
        label = _("Your {gem} chips") if returning else _("Put back the {gem} chip")
        canvas.target(
            f"held:{colour}",
            box,
            partial(self._pick, pick, colour),
            (str(colour + 1),) if returning else (),
            sound="chip",
            drag=Drag(((chip, colour),), (drop,), home) if left else None,
            label=label.format(gem=gem_name(colour)),
            role="piece",
            value=str(count),
        )

    def _add_too_early(self, canvas: Canvas, colour: int) -> None:
        """With a nearly full hand, people try to give a chip back first."""
        box = self._mat.chips[colour]
        bank = self._places.bank
        words = _("Take your chips first. If you then hold more than {limit}, you choose which go back.")
        words = words.format(limit=self._state.options.hand)
        drop = Drop("bank", spanning(bank), partial(self._send_back, words), lit=False)
        canvas.target(
            f"held:{colour}",
            box,
            partial(self._table.refuse, words),
            sound=None,
            drag=Drag(((chip, colour),), (drop,), around(box.center, *chip_box(bank[0]).size)),
            label=_("Your {gem} chips").format(gem=gem_name(colour)),
            role="piece",
            value=str(self._draft.seat.chips[colour]),
        )

    def _leave(self, pick: Callable[[int], None], colour: int, _box: Box) -> bool:
        self._pick(pick, colour)
        self._table.sound("chip")
        return True


def land(table: Table, move: Move, box: Box) -> bool:
    """Play the move of a piece that was dropped, which then travels on from there."""
    table.dropped = box
    played = table.attempt(move)
    if not played:
        table.dropped = None
    return played


def _colours_lifted(lifted: set[str], place: str) -> list[int]:
    return [colour for colour in range(len(COLOURS)) if f"{place}:{colour}" in lifted]
