"""Strongholds are towers: the spares stand on their owner's mat, and the others on cards."""

from game.art.palette import GOLD
from game.art.pictures import picture
from game.engine import events as ev
from game.engine.box import GOLD as GOLD_CHIP
from game.engine.market.modules.strongholds import STRONGHOLDS
from game.i18n import N_, _
from game.screens.common.pages import THEN, Figure, Page, card_piece, picture_piece
from game.screens.market.modules.extension import Extension
from game.screens.market.pieces.director import Director
from game.screens.market.pieces.market_view import Marks, card_place
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.motion import fly
from game.ui.targets import Piece
from game.ui.timeline import Script, Tween
from game.words.modules import MODULE_NAMES

TOWER_SIZE = (48, 72)
SPARES = ("tower:spare", "tower:mat")


def tower(seat: int) -> Piece:
    return picture, f"modules/tower-{seat}"


def on_card(card: Box, index: int) -> Box:
    """Beside the cost and below the gem, where it hides nothing."""
    return Box(
        card.right - TOWER_SIZE[0] - (6, 30, 8)[index],
        card.bottom - TOWER_SIZE[1] - (58, 28, 4)[index],
        *TOWER_SIZE,
    )


class StrongholdsOnTable(Extension):
    title = MODULE_NAMES["strongholds"]
    summary = N_(
        "After each purchase, put a tower on a card to keep it for yourself, or knock a rival's off. Three on one card conquer it."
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
        self._slot_of: dict[int, int] = {}

    def _spare(self, seat: int, index: int) -> Box:
        fan = self.places.houses[seat].fans[GOLD_CHIP]
        return Box(fan.x - 2 + index * (fan.w - 18) / 2, fan.y + 7 * (index % 2), 22, 33)

    def _place(self, card: int, index: int) -> Box:
        slots = self.scene.board.slots
        return on_card(self.places.slots[slots.index(card) if card in slots else self._slot_of[card]], index)

    def draw(self, canvas: Canvas, marks: Marks) -> None:
        board, lifted = self.scene.board, self.scene.lifted
        for seat, hand in enumerate(board.hands):
            in_fingers = seat == board.turn and not lifted.isdisjoint(SPARES)
            for index in range(STRONGHOLDS - len(hand.tokens) - hand.tokens_flying - in_fingers):
                canvas.art(picture, self._spare(seat, index), tower(seat)[1])
            for card in dict.fromkeys(hand.tokens):
                if card not in board.slots or card in marks.away:
                    continue
                slot = board.slots.index(card)
                box = card_place(self.places.slots[slot], card, marks)
                for index in range(hand.tokens.count(card) - (f"tower:{slot + 1}" in lifted)):
                    canvas.art(picture, on_card(box, index), tower(seat)[1])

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
        hand = self.scene.board.hands[seat]
        dropped = self.scene.dropped
        if source is not None:
            hand.tokens.remove(source)
        spare = self._spare(seat, STRONGHOLDS - len(hand.tokens) - 1)
        start = spare if source is None else self._place(source, hand.tokens.count(source))
        end = spare if goal is None else self._place(goal, hand.tokens.count(goal))
        hand.tokens_flying = 1
        yield Tween(0.2 if dropped else seconds, fly(tower(seat), dropped or start, end, self.scene.calm))
        hand.tokens_flying = 0
        hand.tokens += [] if goal is None else [goal]
        self.scene.sound("drum" if goal else "pop")

    def question(self, first_time: bool) -> str:
        state = self.scene.state
        mine = state.seats[state.turn].tokens
        if state.pending == "conquest":
            return _("Your three towers stand on one card: you may buy it too.")
        if first_time:
            return _(
                "Put a tower on a card, and only you can have it. With all three on one card, you may buy it as an extra action. Or send a rival's tower back."
            )
        if any(mine.count(card) == STRONGHOLDS - 1 for card in mine):
            return _(
                "A third tower on the same card lets you conquer it: buy it as an extra action, in any turn that you can afford it."
            )
        return _("Place or move a tower, or send a rival's back.")

    def mark_question(self, canvas: Canvas) -> None:
        state = self.scene.state
        if state.pending == "conquest":
            canvas.glow(self.places.slots[state.slots.index(state.seats[state.turn].tokens[0])], GOLD)
