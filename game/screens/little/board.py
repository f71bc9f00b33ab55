"""The table as it looks now, which trails the game's state while events are being shown."""

from collections.abc import Sequence

from game.art.cards import card_back, noble_tile
from game.art.chips import chip, chip_stack
from game.art.hollows import Filling, filler, hollow_card, owned_card
from game.art.palette import CREAM, GOLD, GUILD, INK
from game.engine.box import CARDS, GEMS, each_chip, replaced, tier_of
from game.engine.market import position
from game.engine.market.position import MarketState, Seat
from game.screens.children import pieces
from game.screens.children.seating import Member
from game.screens.children.storyteller import Storyteller
from game.screens.common.marks import counted_stack
from game.screens.little.draft import LittleDraft, filling
from game.screens.little.places import Places, Side, card_in, hollow_boxes
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, inset
from game.ui.layout import table_top
from game.ui.stage import Scene

LITTLE_GUILD = Member("guild")


class LittleBoard:
    """`wishes` are the cards that seats are saving for. `paying` is a card whose hollows the story fills.

    `bought` keeps a team's cards in the order that they were shown.
    Chips for the places of the tray in `landing` are still in the air, as are the seats in `hopping`.
    """

    def __init__(self, start: MarketState, cast: Sequence[Member]) -> None:
        self.places = Places(start)
        self.step = self.places.step
        self.confirms = not self.step.any_three  # With any three chips, the third ends the turn.
        self.cast = [*cast, *[LITTLE_GUILD] * start.has_guild]
        self.wishes: dict[int, int | None] = {}
        self.hopping: set[int] = set()
        self.landing: list[int] = []
        self.bought: list[int] = []
        self.lay(start)

    def lay(self, state: MarketState) -> None:
        self.shown = state
        self.lit = None if state.over else state.turn
        owned = [card for seat in state.seats for card in seat.cards]
        self.bought = [card for card in dict.fromkeys(self.bought + owned) if card in owned]
        self.draft: LittleDraft | None = None
        self.paying: dict[int, Filling] = {}
        self.poses: dict[int, str] = {}

    def change_seat(self, index: int, seat: Seat) -> None:
        self.shown = position.with_seat(self.shown, index, seat)

    def add_chips(self, holder: int | None, colour: int, count: int) -> None:
        """To a seat, or for None to the bank."""
        held = self.shown.bank if holder is None else self.shown.seats[holder].chips
        held = replaced(held, colour, held[colour] + count)
        if holder is None:
            self.shown = self.shown._replace(bank=held)
        else:
            self.change_seat(holder, self.shown.seats[holder]._replace(chips=held))

    def set_slot(self, slot: int, card: int | None) -> None:
        self.shown = self.shown._replace(slots=replaced(self.shown.slots, slot, card))

    def place_of(self, card: int) -> Box:
        """A face-up or reserved card's."""
        for places, seat in zip(self.places.seats, self.shown.seats, strict=True):
            if card in seat.reserved:
                return places.reserved[seat.reserved.index(card)]
        return self.places.slots[self.shown.slots.index(card)]

    def score(self, side: Side) -> int:
        return sum(self.shown.seats[seat].points for seat in side.seats)

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        shown = self.shown
        places = self.places
        draft = self.draft
        canvas.background(table_top, places.map)
        for seat in range(len(self.cast)):
            self._draw_seat(canvas, scene, seat)
        for side in places.sides:
            self._draw_track(canvas, side)
        for tier, box in places.decks.items():
            canvas.panel("well", box)
            pieces.pile(canvas, tier, min(12, len(shown.decks[tier - 1])), box)
        for noble in shown.nobles:
            canvas.shadow(places.nobles[noble])
            canvas.art(noble_tile, places.nobles[noble], noble)
        for card, box in zip(shown.slots, places.slots, strict=True):
            canvas.panel("well", box)
            if card is not None and f"card:{card}" not in scene.lifted:
                self._draw_card(canvas, card, box)
        bank = draft.table.bank if draft and not draft.giving else shown.bank
        for colour, box in enumerate(places.bank):
            canvas.art(chip_stack, box, colour, max(0, bank[colour] - (f"chip:{colour}" in scene.lifted)))
        self._draw_tray(canvas, scene.lifted)

    def _draw_card(self, canvas: Canvas, card: int, box: Box) -> None:
        face = card_in(box)
        draft = self.draft
        canvas.shadow(inset(face, 3))
        canvas.art(hollow_card, face, card, self.step.points)
        filled = self.paying.get(card, ())
        if draft and (card == draft.wanted or card in draft.full_cards):
            filled = filling(draft.seat, card)
        elif not filled and self.lit is not None and card == self.wishes.get(self.lit):
            filled = filling(self.shown.seats[self.lit], card)
        for gem, piece, hollow in zip(
            each_chip(CARDS[card].cost), filled, hollow_boxes(card, box), strict=False
        ):
            if piece is not None:
                canvas.art(filler, hollow, gem, piece)
        savers = [seat for seat, wish in self.wishes.items() if wish == card]
        for number, seat in enumerate(savers):
            token = around((face.x + face.w * (0.2 + 0.3 * number), face.y + face.h * 0.42), face.w * 0.36)
            canvas.picture(face_of(self.cast[seat]), token)

    def _draw_tray(self, canvas: Canvas, lifted: set[str]) -> None:
        draft, places = self.draft, self.places
        tray = draft.tray if draft else [None] * len(places.tray)
        for place, (colour, box) in enumerate(zip(tray, places.tray, strict=False)):
            canvas.pill(CREAM, box, alpha=0.3 if draft else 0.12)
            canvas.pill((8, 36, 38), inset(box, 3), alpha=0.9 if draft else 0.5)
            if colour is not None and place not in self.landing and f"tray:{place}" not in lifted:
                canvas.art(chip, inset(box, 5), colour)
        if not self.confirms:
            return
        if draft and draft.keeping:
            pieces.picture_button(canvas, "close", places.done, "button")
        elif draft and draft.move:
            pieces.picture_button(canvas, "check", places.done)
        else:
            canvas.panel("well", places.done)
            canvas.picture("icons/check", around(places.done.center, 56), alpha=0.15)

    def _draw_seat(self, canvas: Canvas, scene: Scene, index: int) -> None:
        seat = self.shown.seats[index]
        places = self.places.seats[index]
        member = self.cast[index]
        is_guild = member == LITTLE_GUILD
        canvas.panel("guild" if is_guild else "active" if index == self.lit else "dark", places.panel)
        if self._gives_back(index) and self.draft:
            _draw_chips(canvas, self.draft.seat.chips, places.hand)
            return
        if is_guild:
            canvas.pill(GUILD, inset(places.animal, places.animal.w * 0.05))
        else:
            pieces.halo(canvas, member.animal, places.animal)
        if index == self.lit:
            canvas.glow(inset(places.animal, places.animal.w * 0.05), GOLD, circle=True)
        if index not in self.hopping:
            figure = scene.figure if isinstance(scene, Storyteller) else pieces.member
            figure(canvas, member, places.animal, self.poses.get(index, "idle"))
        canvas.part(_draw_chips, seat.chips, places.chips)
        for gem in GEMS if self.step.bonuses else ():
            box = places.cards[gem]
            count = seat.bonuses[gem]
            canvas.art(owned_card, box, gem, alpha=1 if count else 0.13)
            if count > 1:
                pieces.numeral(canvas, count, around((box.right - 5, box.bottom - 9), 22))
        for box in places.reserved:
            canvas.panel("well", card_in(box))
        for card, box in zip(seat.reserved, places.reserved, strict=False):
            if card in seat.blind and (index != self.lit or member.computer):
                canvas.art(card_back, card_in(box), tier_of(card))
            elif f"card:{card}" not in scene.lifted:
                self._draw_card(canvas, card, box)
        for number, noble in enumerate(seat.nobles):
            canvas.art(noble_tile, around(places.cards[-1].center, 40).move(4 * number - 2, 0), noble)

    def _gives_back(self, seat: int) -> bool:
        return self.draft is not None and self.draft.giving and seat == self.lit

    def _draw_track(self, canvas: Canvas, side: Side) -> None:
        if side.faces:
            canvas.panel("guild" if self.cast[side.seats[0]] == LITTLE_GUILD else "dark", side.panel)
        elif self._gives_back(side.seats[0]):
            return
        for seat, box in zip(side.seats, side.faces, strict=False):
            canvas.picture(face_of(self.cast[seat]), box)
        score = self.score(side)
        owned = [card for seat in side.seats for card in self.shown.seats[seat].cards]
        gems = [CARDS[card].bonus for card in self.bought if card in owned]
        for number, box in enumerate(side.marks):
            if self.step.points:
                canvas.picture("star" if number < score else "star-empty", box)
            elif number < score:
                canvas.art(owned_card, box, gems[number])
            else:
                place = around(box.center, box.h * 0.76, box.h)
                canvas.pill(CREAM, place, alpha=0.5, radius=6)
                canvas.pill(INK, inset(place, 2), alpha=0.85, radius=5)
        if not side.marks:
            canvas.text(f"{score} / {side.goal}", side.panel, 34, GOLD, "bold")


def face_of(member: Member) -> str:
    return "avatars/little-guild" if member == LITTLE_GUILD else f"avatars/{member.animal}"


def _draw_chips(canvas: Canvas, chips: Sequence[int], boxes: Sequence[Box]) -> None:
    for colour, box in enumerate(boxes):
        counted_stack(canvas, colour, chips[colour], box)
