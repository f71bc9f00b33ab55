"""Shows and tells a move's events: every chip and card travels from where it lay to where it goes."""

from collections.abc import Iterable, Sequence
from functools import partial

from game.art.cards import card_back, noble_tile
from game.art.chips import chip
from game.art.hollows import OWNED, filler, hollow_card, owned_card
from game.art.palette import GUILD
from game.art.pictures import picture
from game.engine import events as ev
from game.engine.box import CARDS, GOLD, NOBLES, Chips, each_chip, replaced, tier_of
from game.engine.market import position
from game.screens.children.storyteller import Story
from game.screens.common.carrier import Carrier
from game.screens.little.base import LittleScene
from game.screens.little.board import LITTLE_GUILD
from game.screens.little.draft import filling
from game.screens.little.places import card_in, hollow_boxes, top_chip
from game.storage.little_progress import Help
from game.ui.geometry import Box, around, inset
from game.ui.motion import fly, pop_in, ring
from game.ui.targets import Piece
from game.ui.timeline import Tween
from game.voice.narrator import BREATH

_FLIGHT = 0.36
_STAGGER = 0.07
_LOOKING = 0.5


class LittleDirector:
    def __init__(self, scene: LittleScene) -> None:
        self._scene = scene
        self._board = scene.board
        self._places = scene.places
        self._calm = scene.stage.calm
        self._carrier = Carrier(scene, _FLIGHT, _STAGGER)
        self._flight = self._carrier.flight

    def show(self, events: Iterable[ev.Event]) -> Story[None]:
        scene = self._scene
        draft = self._board.draft
        tray = draft.tray if draft else []
        self._board.draft = None
        for event in events:
            match event:
                case ev.Took(seat, chips):
                    self._announce(seat, "takes")
                    yield from self._move_chips(None, seat, chips, tray)
                case ev.Returned(seat, chips):
                    yield from self._move_chips(seat, None, chips, tray)
                case ev.Bought():
                    yield from self._buy(event)
                case ev.Reserved():
                    yield from self._reserve(event)
                case ev.Refilled(slot, card):
                    yield from self._refill(slot, card)
                case ev.NobleVisited(seat, noble):
                    yield from self._welcome(seat, noble)
                case ev.GuildLooked():
                    yield from self._look(event)
                case ev.GuildTookEach(seat, chips):
                    scene.narrator.cut_in("guild_takes" if any(chips) else "guild_waits")
                    yield from self._move_chips(None, seat, chips)
                case ev.Passed():
                    yield from scene.say("pass")
                case ev.LastRound():
                    yield from scene.say("last_round")

    def _is_person(self, seat: int) -> bool:
        member = self._board.cast[seat]
        return member != LITTLE_GUILD and not member.computer

    def _announce(self, seat: int, cue: str) -> None:
        member = self._board.cast[seat]
        if member == LITTLE_GUILD:
            self._scene.narrator.cut_in(f"guild_{cue}")
        elif member.computer:
            self._scene.narrator.say(cue, animal=member.animal)
        else:
            self._scene.narrator.stop()

    def _stack(self, holder: int | None, colour: int) -> Box:
        return top_chip((self._places.bank if holder is None else self._places.seats[holder].chips)[colour])

    def _move_chips(
        self, giver: int | None, taker: int | None, chips: Chips, tray: Sequence[int | None] = ()
    ) -> Story[None]:
        """Chips that were picked set out from the tray, all at once."""
        picked = zip(tray, self._places.tray, strict=False)
        starts = [(colour, inset(box, 5)) for colour, box in picked if colour is not None]
        together = bool(starts)
        starts = starts or [(colour, self._stack(giver, colour)) for colour in each_chip(chips)]
        self._scene.sound("chips")
        trips = [(colour, start, self._stack(taker, colour)) for colour, start in starts]
        leave, land = (
            partial(self._board.add_chips, giver, count=-1),
            partial(self._board.add_chips, taker, count=1),
        )
        yield self._carrier.chips(trips, leave, land, together) or [Tween(_FLIGHT)]

    def _look(self, event: ev.GuildLooked) -> Story[None]:
        board, scene = self._board, self._scene
        board.lit = event.seat
        yield from scene.teach("guild", [self._places.seats[event.seat].panel])
        board.poses[event.seat] = "look"
        scene.sound("look")
        slots = [*event.too_dear, *([] if event.slot is None else [event.slot])]
        glance = min(0.2, _LOOKING / max(1, len(slots)))
        yield [
            Tween(glance, ring([self._places.slots[slot]], GUILD), n * glance) for n, slot in enumerate(slots)
        ]
        board.poses[event.seat] = "idle" if event.slot is None else "clap1"

    def _buy(self, event: ev.Bought) -> Story[None]:
        board = self._board
        scene = self._scene
        seat = event.seat
        card = event.card
        place = board.place_of(card)
        pieces = filling(board.shown.seats[seat], card)
        self._announce(seat, "buys")
        if self._is_person(seat):
            board.paying[card] = pieces
            for colour in each_chip(event.paid):
                board.add_chips(seat, colour, -1)
        else:
            yield from self._fill(event)
        yield from self._pay(event)
        board.wishes = {saver: wish for saver, wish in board.wishes.items() if wish != card}
        board.paying.clear()
        self._lift(seat, card, event.slot)
        scene.sound("purchase")
        gem = CARDS[card].bonus
        side = self._places.side_of(seat)
        home = self._places.seats[seat].cards[gem] if board.step.bonuses else self._next_mark(seat)
        yield self._flight((hollow_card, card, board.step.points), card_in(place), card_in(home))
        board.bought.append(card)
        held = board.shown.seats[seat]
        board.change_seat(seat, held._replace(cards=(*held.cards, card)))
        if board.step.bonuses:
            board.change_seat(seat, position.with_bonus(board.shown.seats[seat], gem))
        scene.cheer(seat)
        if board.step.points:
            yield from self._earn_stars(seat, CARDS[card].points, place)
        else:
            if board.step.bonuses:  # Otherwise the card itself has just landed there.
                yield Tween(0.2, pop_in((owned_card, gem), self._next_mark(seat), self._calm))
            self._score(seat)
        if self._is_person(seat):
            scene.narrator.remark("one_to_go" if board.score(side) == side.goal - 1 else "got_card")
            if board.step.bonuses:
                yield from scene.teach("bonus", [home], seat)

    def _fill(self, event: ev.Bought) -> Story[None]:
        """The buyer's pieces go to the hollows, where a person's lay already."""
        board = self._board
        seat = event.seat
        card = event.card
        pieces = filling(board.shown.seats[seat], card)
        places = self._places.seats[seat]
        board.paying[card] = (None,) * len(pieces)
        hollows = zip(
            each_chip(CARDS[card].cost), pieces, hollow_boxes(card, board.place_of(card)), strict=True
        )
        self._scene.sound("chips")
        for colour in each_chip(event.paid):
            board.add_chips(seat, colour, -1)
        yield [
            self._flight(
                (filler, gem, piece),
                around(places.cards[gem].center, 44) if piece == OWNED else self._stack(seat, piece or 0),
                box,
            )
            for gem, piece, box in hollows
        ]
        board.paying[card] = pieces
        yield Tween(0.25)

    def _pay(self, event: ev.Bought) -> Story[None]:
        """Chips fly to the bank, and a learner's are counted one by one. Owned cards go home."""
        board = self._board
        scene = self._scene
        seat = event.seat
        card = event.card
        boxes = hollow_boxes(card, board.place_of(card))
        counted = self._is_person(seat) and scene.help_for(seat) is not Help.ON_REQUEST
        chips: list[Tween] = []
        cards: list[Tween] = []
        for index, (gem, piece) in enumerate(
            zip(each_chip(CARDS[card].cost), board.paying[card], strict=True)
        ):
            leave = partial(self._empty_hollow, card, index)
            if piece == OWNED:
                home = around(self._places.seats[seat].cards[gem].center, 50)
                cards.append(self._flight((filler, gem, OWNED), boxes[index], home, begin=leave))
            elif piece is not None:
                order = 0 if counted else len(chips)
                land = partial(board.add_chips, None, piece, 1)
                bank = self._stack(None, piece)
                chips.append(self._flight((chip, piece), boxes[index], bank, order, begin=leave, end=land))
        if self._is_person(seat) and not (counted and chips):
            scene.narrator.cut_in("number" if chips else "free", number=len(chips))
        for number, flight in enumerate(chips if counted else (), 1):
            scene.narrator.cut_in("number", number=number)
            yield [flight, Tween(scene.narrator.seconds_left - BREATH, steady=True)]
        if together := cards + ([] if counted else chips):
            yield together

    def _empty_hollow(self, card: int, index: int) -> None:
        self._scene.sound("chip")
        self._board.paying[card] = replaced(self._board.paying[card], index, None)

    def _lift(self, seat: int, card: int, slot: int | None) -> None:
        held = self._board.shown.seats[seat]
        self._board.change_seat(seat, held._replace(reserved=tuple(c for c in held.reserved if c != card)))
        if slot is not None:
            self._board.set_slot(slot, None)

    def _next_mark(self, seat: int) -> Box:
        side = self._places.side_of(seat)
        marks = side.marks or [around(side.panel.center, 48)]
        return marks[min(self._board.score(side), len(marks) - 1)]

    def _score(self, seat: int) -> None:
        held = self._board.shown.seats[seat]
        self._board.change_seat(seat, held._replace(points=held.points + 1))

    def _earn_stars(self, seat: int, count: int, source: Box) -> Story[None]:
        for _star in range(count):
            yield self._flight((picture, "star"), around(source.center, 80), self._next_mark(seat))
            self._scene.sound("star")
            self._score(seat)

    def _reserve(self, event: ev.Reserved) -> Story[None]:
        board = self._board
        seat = event.seat
        card = event.card
        held = board.shown.seats[seat]
        blind = event.slot is None
        start = self._places.decks[tier_of(card)] if blind else board.place_of(card)
        self._lift(seat, card, event.slot)
        self._scene.sound("card")
        self._scene.narrator.cut_in("kept" if event.gold else "kept_no_gold")
        end = self._places.seats[seat].reserved[len(held.reserved)]
        piece: Piece = (card_back, tier_of(card)) if blind else (hollow_card, card, True)
        yield self._flight(piece, card_in(start), card_in(end))
        hidden = (*held.blind, card) if blind else held.blind
        board.change_seat(seat, held._replace(reserved=(*held.reserved, card), blind=hidden))
        board.wishes = {saver: wish for saver, wish in board.wishes.items() if wish != card or saver == seat}
        if event.gold:
            yield from self._move_chips(None, seat, (0,) * GOLD + (1,))

    def _refill(self, slot: int, card: int) -> Story[None]:
        face = (hollow_card, card, self._board.step.points)
        yield self._carrier.turn_up(tier_of(card), face, card_in(self._places.slots[slot]))
        self._board.set_slot(slot, card)

    def _welcome(self, seat: int, noble: int) -> Story[None]:
        board = self._board
        scene = self._scene
        start = self._places.nobles[noble]
        yield from scene.teach("nobles", [start])
        scene.sound("noble")
        scene.narrator.cut_in("noble_comes")
        board.shown = board.shown._replace(nobles=tuple(n for n in board.shown.nobles if n != noble))
        end = around(self._places.seats[seat].cards[-1].center, 40)
        yield Tween(0.9, fly((noble_tile, noble), start, end, self._calm))
        held = board.shown.seats[seat]
        board.change_seat(seat, held._replace(nobles=(*held.nobles, noble)))
        yield from self._earn_stars(seat, NOBLES[noble].points, end)
