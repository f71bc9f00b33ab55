"""The Guild's turn as a short scene: its hand takes a card, or it takes chips, sweeps, burns or flips."""

from collections.abc import Sequence
from functools import partial

from game.art.cards import card_face
from game.art.chips import chip
from game.art.palette import CREAM, GUILD, WARN
from game.art.palette import GOLD as GOLD_INK
from game.art.pictures import fading, picture
from game.engine import events as ev
from game.engine.box import CARDS, GEMS, GOLD, each_chip
from game.i18n import _
from game.screens.common.marks import NIGHT
from game.screens.market.pieces.director import Director
from game.screens.market.pieces.places import MarketPlaces, chip_box
from game.screens.market.pieces.seat_view import cards_of, flipped_card
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, around, blend, centred_row
from game.ui.motion import Draw, burst, ease, fly, hold, pop_in, ring, turn_over
from game.ui.timeline import Script, Tween

HAND_SIZE = (220, 110)
SEAL_SIZE = 96
_GLANCE_SECONDS = 0.12


class GuildDirector(Director):
    """While it `explains`, the Guild is seen to pass over every card that it cannot afford."""

    explains = False

    def script(self, event: ev.Event) -> Script:
        match event:
            case ev.GuildLooked():
                yield from self._look(event)
            case ev.Bought(seat, _card, int(slot)) if seat == len(self.places.houses):
                yield from self._take_card(event, slot)
            case ev.GuildTookEach():
                yield from self._take_each(event)
            case ev.GuildSweptGold():
                yield from self._sweep(event)
            case ev.GuildFlipped():
                yield from self._flip(event)
            case ev.GuildBurned():
                yield from self._burn(event)
            case _:
                yield from super().script(event)

    def _look(self, event: ev.GuildLooked) -> Script:
        slots = self.places.slots
        self.show.board.turn = event.seat
        self.show.sound("look")
        yield Tween(0.3 if self.explains else 0.1)
        if not self.explains:
            return
        # A Guild that picks by points looks at every slot, and then goes back to its choice.
        passed = [slots[slot] for slot in sorted((*event.too_dear, *event.outscored))]
        route = passed if event.slot is None else [*passed, slots[event.slot]]
        for step, box in enumerate([] if self.show.calm else route):
            self.show.sound("look")
            yield Tween(_GLANCE_SECONDS, _glance(route[:step], route[max(0, step - 1)], box))
        chosen = None if event.slot is None else route[-1]
        yield Tween(0.5, _glance(passed, chosen, chosen))

    def _take_card(self, event: ev.Bought, slot: int) -> Script:
        """Its hand reaches for the card, rests on it while the chips are paid, and draws it home."""
        board = self.show.board
        box = self.places.slots[slot]
        calm = self.show.calm
        home = self.fan_top(event.seat, event.card)
        reach = partial(_reach, self.show.rival.character.hand, calm)
        grip = (box.right - 0.25 * box.w, box.centery)
        wanted = ring([box], GUILD)
        yield [Tween(0.28, wanted), Tween(0.28, reach(self.places.guild.figure.center, grip, "in"))]
        paying = self.chips_to_bank(event.seat, each_chip(event.paid))
        seconds = max((trip.delay + trip.seconds for trip in paying), default=0.2)
        yield [Tween(seconds, wanted), Tween(seconds, reach(grip, grip, "")), *paying]
        board.slots[slot] = None
        self.show.sound("purchase")
        taking = (fly((card_face, event.card), box, home, calm, lift=0), reach(grip, home.center, "out"))
        yield [Tween(0.36, draw) for draw in taking]
        board.hands[event.seat].cards.append(event.card)
        yield self.change_score(event.seat, CARDS[event.card].points, seconds=0.2)

    def _take_each(self, event: ev.GuildTookEach) -> Script:
        """Gems go straight to the Guild; a gold first calls at the empty stack that it stands in for."""
        board = self.show.board
        bank = self.places.bank
        carrier = self.carrier
        gaps = [bank[gem] for gem in event.empty[: event.chips[GOLD]]]
        board.bank[GOLD] -= len(gaps)
        yield [
            *self.chips_from_bank(event.seat, [gem for gem in GEMS if event.chips[gem]]),
            *(Tween(0.5, ring([gap], WARN)) for gap in gaps),
            *(Tween(0.5, fly((chip, GOLD), chip_box(bank[GOLD]), chip_box(g), self.show.calm)) for g in gaps),
        ]
        hoard = chip_box(self.places.guild.chips[GOLD])
        yield [carrier.flight((chip, GOLD), chip_box(gap), hoard) for gap in gaps]
        board.hands[event.seat].chips[GOLD] += len(gaps)
        yield Tween(0.1 if any(event.chips) else 1.2)

    def _sweep(self, event: ev.GuildSweptGold) -> Script:
        """Its five gems light up, and the gold comes in one shower."""
        held = self.places.guild.chips
        yield Tween(0.35, ring([held[0].union(held[GOLD - 1])], GOLD_INK))
        if not event.gold:
            yield Tween(0.7, ring([self.places.bank[GOLD]], WARN))
            return
        self.show.sound("sweep")
        yield self.chips_from_bank(event.seat, [GOLD] * event.gold)
        yield Tween(0.3, burst(held[GOLD].center, 52, ("sparkle",) * 8, self.show.calm))

    def _burn(self, event: ev.GuildBurned) -> Script:
        box = self.places.slots[event.slot]
        self.show.board.slots[event.slot] = None
        self.show.sound("sweep")
        yield Tween(0.9, _flames(event.card, box, self.show.calm))

    def _flip(self, event: ev.GuildFlipped) -> Script:
        """The three cards come forward, and its hand turns one over on to the other two."""
        board = self.show.board
        calm = self.show.calm
        mat = self.places.guild
        hand = board.hands[event.seat]
        stand = flip_stand(self.places)
        size = self.places.slots[0].size
        owned = list(hand.cards)
        cards = cards_of(hand, event.gem)
        cards.sort(key=lambda card: card == event.card)
        homes = [mat.card(event.gem, index, len(cards)) for index in range(len(cards))]
        spread = centred_row((stand.centerx, stand.centery + 22), len(cards), *size, 16)
        pile = [around((stand.centerx, stand.centery + 4 + 18 * depth), *size) for depth in range(len(cards))]
        faces = [(card_face, card) for card in cards]
        back = (flipped_card, event.card)
        pieces = [*faces[:-1], back]
        reach = partial(_reach, self.show.rival.character.hand, calm)
        grip = spread[-1].move(-30, 0).midright
        top = pile[-1].move(-30, 0).midright
        resting = list(map(hold, faces[:-1], spread))

        def on_stand(seconds: float, *draws: Draw) -> list[Tween]:
            return [Tween(seconds, draw) for draw in (backdrop(stand), *draws)]

        hand.cards[:] = [card for card in owned if card not in cards]
        yield on_stand(0.45, *(fly(*trip, calm) for trip in zip(faces, homes, spread, strict=True)))
        yield on_stand(0.5, *resting, hold(faces[-1], spread[-1]), reach(mat.figure.center, grip, "in"))
        self.show.sound("flip")
        yield on_stand(0.55, *resting, turn_over(faces[-1], back, spread[-1], calm), reach(grip, grip, ""))
        piling = [fly(*trip, calm, 0) for trip in zip(pieces, spread, pile, strict=True)]
        yield on_stand(0.45, *piling, reach(grip, top, "out"))
        self.show.sound("seal")
        seal = pop_in((picture, "seal"), around(pile[-1].center, SEAL_SIZE), calm)
        yield on_stand(0.6, *map(hold, pieces, pile), seal)
        closing = [
            box for box, card in zip(self.places.slots, board.slots, strict=True) if card in event.closes
        ]
        going_home = [Tween(0.45, fly(*trip, calm)) for trip in zip(pieces, pile, homes, strict=True)]
        yield [Tween(0.45, _glance(closing, None, None)), *going_home]
        hand.cards[:] = owned
        hand.flipped.append(event.card)
        board.closed.update(event.closes)
        lost = self.change_score(event.seat, -event.points_lost, WARN, seconds=0.8)
        yield [Tween(0.4, _glance(closing, None, None)), *lost]


def flip_stand(places: MarketPlaces) -> Box:
    card = places.slots[0]
    return around(places.slots[5].union(places.slots[6]).center, 3 * card.w + 90, card.h + 110)


def backdrop(stand: Box) -> Draw:
    def draw(canvas: Canvas, _progress: float) -> None:
        canvas.panel("guild", stand)
        canvas.text(_("Flip after three"), Box(stand.x, stand.y + 10, stand.w, 40), 27, CREAM, "title")

    return draw


def _reach(hand: str, calm: bool, start: Point, end: Point, fade: str) -> Draw:
    """The rival's hand, with its fingertips going from one point to another. It may `fade` in or out."""
    first, last = (around((x + 0.42 * HAND_SIZE[0], y), *HAND_SIZE) for x, y in (start, end))

    def draw(canvas: Canvas, progress: float) -> None:
        share = float(fade != "out") if calm else ease(progress)
        alpha = {"in": 3 * progress, "out": 3 * (1 - progress)}.get(fade, 1)
        canvas.art(fading, blend(first, last, share), hand, alpha=min(1, alpha))

    return draw


def _glance(passed: Sequence[Box], start: Box | None, end: Box | None) -> Draw:
    """The cards that it has passed over fall into shade, and its eye moves on."""

    def draw(canvas: Canvas, progress: float) -> None:
        for box in passed:
            canvas.pill(NIGHT, box, alpha=0.5, radius=10)
        if start is not None and end is not None:
            lens = around(blend(start, end, ease(min(1, progress * 1.5))).center, *end.size)
            canvas.glow(lens, GUILD)
            canvas.picture("eye", around(lens.center, 46))

    return draw


def _flames(card: int, box: Box, calm: bool) -> Draw:
    """The card chars and fades under flames that climb it."""

    def draw(canvas: Canvas, progress: float) -> None:
        left = min(1, 2.5 * (1 - progress))
        canvas.art(card_face, box, card, alpha=left)
        canvas.pill(NIGHT, box, alpha=left * min(0.85, 1.6 * progress), radius=10)
        for across, lag, side in ((-38, 0.25, 0.7), (38, 0.15, 0.7), (0, 0, 1)):
            climb = 0.5 if calm else ease(max(0, progress - lag))
            flame = around((box.centerx + across, box.bottom - 36 - 0.65 * box.h * climb), SEAL_SIZE)
            canvas.picture("flame", flame, alpha=min(left, 5 * progress), scale=(side, side))

    return draw
