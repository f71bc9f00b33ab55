"""Plays the engine's events on the board: each piece travels, and is counted where it lands."""

from collections.abc import Sequence
from functools import partial

from game.art.cards import card_back, card_face, noble_tile
from game.art.palette import GOLD as GOLD_INK
from game.art.palette import Colour
from game.engine import events as ev
from game.engine.box import CARDS, GOLD, NOBLES, each_chip, is_hidden, tier_of
from game.screens.common.carrier import Carrier
from game.screens.common.marks import NIGHT
from game.screens.market.pieces.places import chip_box
from game.screens.market.pieces.seat_view import cards_of
from game.screens.market.pieces.tabletop import Tabletop
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around
from game.ui.motion import fly, hold, ring
from game.ui.targets import Piece
from game.ui.timeline import Script, Tween

NOBLE_SHOWN = 170


class Director:
    """The scripts that Houses and the Guild share."""

    def __init__(self, show: Tabletop) -> None:
        self.show = show
        self.places = show.places
        self.carrier = Carrier(show, 0.3, 0.055)

    def script(self, event: ev.Event) -> Script:
        dropped = self.show.dropped
        match event:
            case ev.Took(seat, chips):
                yield self.chips_from_bank(seat, each_chip(chips), dropped)
            case ev.Returned(seat, chips):
                yield self.chips_to_bank(seat, each_chip(chips), dropped)
            case ev.Bought():
                yield from self._buy(event, dropped)
            case ev.Reserved():
                yield from self._reserve(event, dropped)
            case ev.Refilled(slot, card):
                yield from self._refill(slot, card)
            case ev.Revealed(_seat, card, int(slot)):
                yield from self._turn_up(slot, card)
            case ev.Revealed(seat, card):
                self.show.board.hands[seat].reserved[-1] = card
            case ev.NobleVisited(seat, noble):
                yield from self._noble_visit(seat, noble)
            case ev.Passed() | ev.LastRound():
                yield Tween(1.2)

    def chips_from_bank(self, seat: int, colours: Sequence[int], dropped: Box | None = None) -> list[Tween]:
        bank = self.places.bank
        held = self.places.seat(seat).chips
        trips = [(c, dropped or chip_box(bank[c]), chip_box(held[c])) for c in colours]
        return self._chips(trips, self.show.board.bank, self.show.board.hands[seat].chips, bool(dropped))

    def chips_to_bank(self, seat: int, colours: Sequence[int], dropped: Box | None = None) -> list[Tween]:
        bank = self.places.bank
        held = self.places.seat(seat).chips
        trips = [(c, dropped or chip_box(held[c]), chip_box(bank[c])) for c in colours]
        return self._chips(trips, self.show.board.hands[seat].chips, self.show.board.bank, bool(dropped))

    def _chips(
        self, trips: Sequence[tuple[int, Box, Box]], giver: list[int], taker: list[int], together: bool
    ) -> list[Tween]:
        def leave(colour: int) -> None:
            giver[colour] -= 1

        def land(colour: int) -> None:
            taker[colour] += 1
            self.show.sound("chip")

        return self.carrier.chips(trips, leave, land, together)

    def fan_top(self, seat: int, card: int) -> Box:
        """Where a seat's next card of this gem will lie."""
        count = len(cards_of(self.show.board.hands[seat], CARDS[card].bonus))
        return self.places.seat(seat).card(CARDS[card].bonus, count, count + 1)

    def _lift(self, seat: int, card: int, slot: int | None) -> Box:
        board = self.show.board
        if slot is not None:
            board.slots[slot] = None
            return self.places.slots[slot]
        shelf = self.places.houses[seat].reserved[board.hands[seat].reserved.index(card)]
        board.hands[seat].reserved.remove(card)
        return shelf

    def _buy(self, event: ev.Bought, dropped: Box | None) -> Script:
        hand = self.show.board.hands[event.seat]
        card = event.card
        home = self._lift(event.seat, card, event.slot)
        # A reserved card comes forward at full size, since the others may not have seen it.
        start = around((dropped or home).center, *self.places.slots[0].size).clamp(0, 0, 1280, 720)
        self.show.sound("purchase")
        path = fly((card_face, card), start, self.fan_top(event.seat, card), self.show.calm, lift=30)
        flight = Tween(0.35 if dropped else 0.5, path, end=partial(hand.cards.append, card))
        yield [flight, *self.chips_to_bank(event.seat, each_chip(event.paid))]
        yield self.change_score(event.seat, CARDS[card].points)

    def _reserve(self, event: ev.Reserved, dropped: Box | None) -> Script:
        board = self.show.board
        tier = tier_of(event.card)
        hand = board.hands[event.seat]
        piece: Piece = (card_face, event.card)
        if event.slot is None:
            start = self.places.decks[tier]
            piece = (card_back, tier)
            board.decks[tier] -= 1
        else:
            start = self._lift(event.seat, event.card, event.slot)
        self.show.sound("card")
        shelf = self.places.houses[event.seat].reserved[len(hand.reserved)]
        path = fly(piece, dropped or start, shelf, self.show.calm)
        card = Tween(0.45, path, end=partial(hand.reserved.append, event.card))
        yield [card, *self.chips_from_bank(event.seat, [GOLD] * event.gold)]

    def _refill(self, slot: int, card: int) -> Script:
        board = self.show.board
        tier = tier_of(card)
        box = self.places.slots[slot]
        board.decks[tier] -= 1
        self.show.sound("deal")
        yield Tween(0.18, fly((card_back, tier), self.places.decks[tier], box, self.show.calm, lift=8))
        yield from self._turn_up(slot, card)

    def _turn_up(self, slot: int, card: int) -> Script:
        """On cardboard, a card lies face down until it has been named."""
        self.show.board.slots[slot] = None
        if not is_hidden(card):
            yield self.carrier.turn_up(tier_of(card), (card_face, card), self.places.slots[slot])
        self.show.board.slots[slot] = card

    def _noble_visit(self, seat: int, noble: int) -> Script:
        board = self.show.board
        piece = (noble_tile, noble)
        middle = around(self.places.market.center, NOBLE_SHOWN)
        board.nobles.remove(noble)
        self.show.sound("noble")
        yield Tween(0.35, fly(piece, self.places.nobles[noble], middle, self.show.calm, lift=0))
        yield [Tween(0.5, ring([middle], GOLD_INK)), Tween(0.5, hold(piece, middle))]
        yield Tween(0.4, fly(piece, middle, self.places.seat(seat).nobles, self.show.calm))
        board.hands[seat].nobles.append(noble)
        yield self.change_score(seat, NOBLES[noble].points)

    def change_score(
        self, seat: int, points: int, colour: Colour = GOLD_INK, seconds: float = 0.25
    ) -> list[Tween]:
        self.show.board.hands[seat].points += points
        start = around(self.places.seat(seat).points.move(-48, 6).center, 52, 36)
        text = f"{points:+}".replace("-", "−")

        def draw(canvas: Canvas, progress: float) -> None:
            box = start.move(0, 0 if self.show.calm else (-12 if points > 0 else 44) * progress)
            alpha = min(1, 4 * (1 - progress))
            canvas.pill(NIGHT, box, alpha)
            canvas.text(text, box, 27, colour, "bold", alpha=alpha)

        return [Tween(seconds, draw)] if points else []
