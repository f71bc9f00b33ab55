"""Strongholds are towers: the spares stand on their owner's mat, and the others on cards."""

from functools import partial

from game.art.palette import GOLD
from game.art.pictures import picture
from game.engine import events as ev
from game.engine.box import GOLD as GOLD_CHIP
from game.engine.market.modules.strongholds import STRONGHOLDS, owner_of
from game.engine.moves import Buy, Done, Fortify, Move, Raze
from game.engine.rules import refusal
from game.i18n import N_, _
from game.screens.common.pages import THEN, Figure, Page, card_piece, picture_piece
from game.screens.market.modules.extension import Attempt, Extension
from game.screens.market.pieces.director import Director
from game.screens.market.pieces.market_view import CHOSEN, Marks, card_place
from game.ui.canvas import Canvas, Drag, Drop, Piece
from game.ui.geometry import Box, around, columns
from game.ui.motion import fly
from game.ui.timeline import Script, Tween
from game.ui.widgets import button
from game.words.modules import MODULE_NAMES

_SIZE = (48, 72)
_SPARES = ("tower:spare", "tower:mat")


def _tower(seat: int) -> Piece:
    return picture, f"modules/tower-{seat}"


def _on_card(card: Box, index: int) -> Box:
    """Beside the cost and below the gem, where it hides nothing."""
    return Box(card.right - _SIZE[0] - (6, 30, 8)[index], card.bottom - _SIZE[1] - (58, 28, 4)[index], *_SIZE)


class StrongholdsOnTable(Extension):
    title = MODULE_NAMES["strongholds"]
    summary = N_(
        "After each purchase, put a tower on a card to keep it for yourself, or knock a rival's off."
    )
    pages = (
        Page(
            title,
            N_(
                "You have three strongholds. Only you may buy or reserve a card that yours stand on, and they then come back to you.\n\nAfter each purchase, before the refill, put one on a face-up card that holds no rival's: a spare, or one from another card. Or send one of a rival's back.\n\nWith all three on one card that you can afford, you may conquer it: buy it after your action, in the same turn."
            ),
            (
                Figure(
                    (picture_piece("modules/tower-1", 90), THEN, card_piece(55)),
                    N_("One keeps the card for you"),
                ),
                Figure((picture_piece("modules/tower-0", 90),) * STRONGHOLDS, N_("Three conquer it")),
            ),
        ),
    )

    def __init__(self, director: Director) -> None:
        super().__init__(director)
        self._picked: tuple[object, int] | None = None
        self._dropped: Box | None = None
        self._slot_of: dict[int, int] = {}

    @property
    def _source(self) -> int | None:
        """The card whose tower has been tapped, to be moved. It is forgotten with the position."""
        return self._picked[1] if self._picked and self._picked[0] is self.scene.state else None

    def _spare(self, seat: int, index: int) -> Box:
        fan = self.places.houses[seat].fans[GOLD_CHIP]
        return Box(fan.x - 2 + index * (fan.w - 18) / 2, fan.y + 7 * (index % 2), 22, 33)

    def _place(self, card: int, index: int) -> Box:
        slots = self.scene.board.slots
        return _on_card(self.places.slots[slots.index(card) if card in slots else self._slot_of[card]], index)

    def draw(self, canvas: Canvas, marks: Marks) -> None:
        board, lifted = self.scene.board, self.scene.lifted
        for seat, hand in enumerate(board.hands):
            in_fingers = seat == board.turn and not lifted.isdisjoint(_SPARES)
            for index in range(STRONGHOLDS - len(hand.tokens) - hand.tokens_flying - in_fingers):
                canvas.art(picture, self._spare(seat, index), _tower(seat)[1])
            for card in dict.fromkeys(hand.tokens):
                if card not in board.slots or card in marks.away:
                    continue
                slot = board.slots.index(card)
                box = card_place(self.places.slots[slot], card, marks)
                for index in range(hand.tokens.count(card) - (f"tower:{slot + 1}" in lifted)):
                    if card == self._source and index == hand.tokens.count(card) - 1:
                        canvas.glow(_on_card(box, index), CHOSEN)
                    canvas.art(picture, _on_card(box, index), _tower(seat)[1])

    def script(self, event: ev.Event) -> Script:
        match event:
            case ev.Bought(card=card, slot=int(slot)) | ev.Reserved(card=card, slot=int(slot)):
                self._slot_of[card] = slot
            case ev.Fortified(seat, card, source):
                yield from self._move(seat, source, card)
            case ev.Razed(_seat, card, owner):
                yield from self._move(owner, card, None)
            case ev.StrongholdsFreed(seat, card, strongholds):
                for _tower_on_it in range(strongholds):
                    yield from self._move(seat, card, None, 0.25)
            case ev.ConquestDeclined():
                yield Tween(0.4)

    def _move(self, seat: int, source: int | None, goal: int | None, seconds: float = 0.45) -> Script:
        """None is the owner's mat."""
        hand, dropped, self._dropped = self.scene.board.hands[seat], self._dropped, None
        if source is not None:
            hand.tokens.remove(source)
        spare = self._spare(seat, STRONGHOLDS - len(hand.tokens) - 1)
        start = spare if source is None else self._place(source, hand.tokens.count(source))
        end = spare if goal is None else self._place(goal, hand.tokens.count(goal))
        hand.tokens_flying = 1
        yield Tween(0.2 if dropped else seconds, fly(_tower(seat), dropped or start, end, self.scene.calm))
        hand.tokens_flying = 0
        hand.tokens += [] if goal is None else [goal]
        self.scene.sound("drum" if goal else "pop")

    def ask(self, canvas: Canvas, attempt: Attempt) -> bool:
        state = self.scene.state
        if state.pending == "conquest":
            canvas.glow(self.places.slots[state.slots.index(state.seats[state.turn].tokens[0])], GOLD)
        if state.pending != "stronghold":
            return False
        for slot, card in enumerate(state.slots):
            if card is None:
                continue
            owner = owner_of(state, card)
            move = Fortify(card, self._source) if owner in (None, state.turn) else Raze(card)
            canvas.target(f"slot:{slot + 1}", self.places.slots[slot], partial(attempt, move), sound=None)
            if owner is None:
                continue
            top, mine = self._place(card, state.seats[owner].tokens.count(card) - 1), owner == state.turn
            if mine:
                tap, drag = partial(self._pick, card), self._carry(card, attempt)
            else:
                home = Drop("home", self.places.houses[owner].panel, partial(self._land, attempt, move))
                tap = partial(attempt, move)
                drag = Drag((_tower(owner),), (home,), waits=True, missed=home.action)
            canvas.target(f"tower:{slot + 1}", top, tap, drag=drag)
        return True

    def _pick(self, card: int) -> None:
        self._picked = None if card == self._source else (self.scene.state, card)
        self.scene.say(self.question(first_time=False))

    def _carry(self, source: int | None, attempt: Attempt, home: Box | None = None) -> Drag:
        state, drops = self.scene.state, []
        for slot, card in enumerate(state.slots):
            if card is not None and card != source:
                move = Fortify(card, source)
                land = partial(self._land, attempt, move)
                drops.append(
                    Drop(f"slot:{slot + 1}", self.places.slots[slot], land, refusal(state, move) is None)
                )
        return Drag((_tower(state.turn),), tuple(drops), home)

    def _land(self, attempt: Attempt, move: Move, box: Box) -> bool:
        legal = refusal(self.scene.state, move) is None
        self._dropped = box if legal else None
        attempt(move)
        return legal

    def question(self, first_time: bool) -> str:
        state = self.scene.state
        if state.pending == "conquest":
            return _("Your three strongholds stand on one card: buy it too, or decline.")
        if self._source is not None:
            return _("Tap the card that this tower moves to.")
        if first_time:
            return _(
                "Drag a tower onto a card, and only you can have that card. Or tap a rival's tower to send it back."
            )
        return _("Place or move a tower, or send a rival's back.")

    def draw_answers(self, canvas: Canvas, line: Box, attempt: Attempt) -> float:
        state = self.scene.state
        mine = state.seats[state.turn].tokens
        if state.pending == "conquest":
            no, yes = columns(Box(line.right - 284, line.y + 4, 280, line.h - 8), 2, 5)
            button(canvas, "done", no, partial(attempt, Done()), _("Not now"), keys=("d",), size=18)
            conquer = partial(attempt, Buy(mine[0]))
            button(canvas, "conquer", yes, conquer, _("Conquer"), None, "primary", ("b",), 18, glows=True)
            return 290
        if len(mine) < STRONGHOLDS:
            box, unpick = (
                around((line.right - 36, line.centery), *_SIZE),
                partial(setattr, self, "_picked", None),
            )
            if not self.scene.lifted:
                canvas.art(picture, box, _tower(state.turn)[1], scale=(0.74, 0.74))
            mat = self.places.houses[state.turn].fans[GOLD_CHIP]
            for name, reach in zip(_SPARES, (Box(line.right - 70, line.y, 70, line.h), mat), strict=True):
                canvas.target(
                    name, reach, unpick, drag=self._carry(None, attempt, around(reach.center, *_SIZE))
                )
        return 70
