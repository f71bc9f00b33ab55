"""Choosing the next deck, and dealing it: one for you, one for me."""

from functools import partial

from game.art.cards import card_back
from game.art.chips import chip_stack
from game.engine.box import BLUE, RED
from game.engine.events import Dealt, Event
from game.engine.moves import Deal, Stop
from game.i18n import _
from game.screens.battle.base import BattleScene
from game.screens.children import pieces
from game.screens.children.storyteller import Carry, Choice, Landing, Prompt, Story
from game.storage.battle_settings import BLUE_DECK
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, blend, columns, inset, rows
from game.ui.motion import ease, fly
from game.ui.timeline import Script, Tween
from game.voice.lines import SpokenLine

_NEXT_SEAT, _ALL_CARDS = -1, -2
_CARD_SHAPE = 108 / 152
_QUICK, _TOO_QUICK = 0.9, 0.35  # Seconds between cards.
_HELPS_AFTER = 12.0
_SLOW = 1.8  # Seconds a card.
_LONGEST_PAUSE = 3.0
_FEW_LEFT = 6


def next_deck(board: BattleScene) -> Story[list[Event]]:
    """Deal on, or stop, as the parent has chosen."""
    board.view.make_room_to_deal()
    dealt = [move.tier for move in board.session.game.moves if isinstance(move, Deal)]
    tier = next((tier for tier in board.settings.decks if tier not in dealt), None)
    if tier is not None and dealt and board.settings.blue_deck == "ask":
        more = yield from wants_more(board, tier, len(board.state.decks[tier - 1]))
        tier = tier if more else None
    return board.play(Stop() if tier is None else Deal(tier))


def wants_more(board: BattleScene, tier: int, cards: int) -> Story[bool]:
    """More cards, or the count?"""
    more, count = board.places.more, board.places.count
    cue = "blue_or_count" if tier == BLUE_DECK and board.state.pending == "deal" else "more_or_count"

    def draw(canvas: Canvas) -> None:
        pieces.pile(canvas, tier, cards, more)
        canvas.panel("button", count)
        canvas.picture("star", around((count.centerx, count.y + count.h * 0.26), count.w * 0.56))
        stacks = Box(count.x + 12, count.centery, count.w - 24, count.h * 0.42)
        for box, gem, height in zip(columns(stacks, 2, 4), (RED, BLUE), (6, 3), strict=True):
            canvas.art(chip_stack, box, gem, height)

    board.view.show(draw)
    board.narrator.cut_in(cue)
    choices = [
        Choice("more", pieces.whole_pile(more, cards), True, ("1",), sound="card", label=_("More cards")),
        Choice("count", count, False, ("2",), sound="chips", label=_("Count up now")),
    ]
    answer = yield from board.ask_anyone(Prompt(choices, partial(board.narrator.say, cue)))
    board.view.show(None)
    return bool(answer)


class Dealing:
    def __init__(self, board: BattleScene, event: Dealt) -> None:
        self._board = board
        self._event = event
        self._seats = len(board.cast)
        self._total = event.each * self._seats
        self._in_deck = self._total + event.left_in_box
        self._given = [0] * self._seats
        self._offers_finish = True
        self._greeting: SpokenLine | None = None

    def play(self) -> Story[None]:
        board = self._board
        view = self._board.view
        view.begin_deal(self._event)
        view.show(self._draw)
        board.narrator.cut_in("new_game" if board.knows("deal") else "deal")
        if len(board.session.game.moves) == 1:
            # The game's first card deals itself, to show how it is done.
            board.meanwhile(self._one_card(0, delay=0.5))
        yield from self._by_hand()
        self._offers_finish = False
        while sum(self._given) < self._total:
            board.meanwhile(self._one_card(self._next_seat))
            yield Tween(0.04)
        yield from board.stillness()
        if self._event.left_in_box:
            yield from self._put_spares_away()
        yield from self._show_equal_piles()
        view.end_deal()
        board.practise("deal")

    def _by_hand(self) -> Story[None]:
        """Until all is dealt or the button is tapped. A child who taps slowly is helped with the rest."""
        board = self._board
        taps = 0
        seconds = 0.0
        while sum(self._given) < self._total and (seat := (yield from self._tap(taps > 0))) != _ALL_CARDS:
            seat = self._next_seat if seat == _NEXT_SEAT else seat
            board.meanwhile(self._one_card(seat, start=board.from_hand(self._top_card)))
            self._name_the_owner(seat, is_first=not taps)
            taps += 1
            seconds += 0 if board.was_dragged else min(board.waited, _LONGEST_PAUSE)
            is_even = len(set(self._given)) == 1
            is_slow = seconds >= max(_HELPS_AFTER, _SLOW * taps)
            if is_slow and is_even and self._total - sum(self._given) > _FEW_LEFT:
                yield from board.say("deal_the_rest")
                return

    @property
    def _next_seat(self) -> int:
        return self._given.index(min(self._given))

    @property
    def _top_card(self) -> Box:
        return pieces.top_card(self._board.places.deck, self._in_deck)

    def _tap(self, follows_on: bool) -> Story[int]:
        """A dragged card goes to the seat that it is dropped on, until that one has its share."""
        board = self._board
        each = self._event.each
        seats = list(enumerate(board.places.seats))
        landings = [Landing(f"seat:{seat}", box, seat) for seat, box in seats if self._given[seat] < each]
        full = [box for seat, box in seats if self._given[seat] == each]
        carry = Carry((card_back, self._event.tier), self._top_card, landings, full)
        choices = [
            Choice(
                "deck",
                pieces.whole_pile(board.places.deck, self._in_deck),
                _NEXT_SEAT,
                ("d",),
                carry=carry,
                label=_("Deal a card"),
            ),
            Choice(
                "finish",
                board.places.finish,
                _ALL_CARDS,
                ("f",),
                pointed=False,
                sound="tap",
                label=_("Deal the rest"),
            ),
        ]
        remind = partial(board.narrator.say, "keep_dealing")
        return board.ask_anyone(Prompt(choices, remind, follows_on=follows_on))

    def _draw(self, canvas: Canvas) -> None:
        left = max(0, self._in_deck - ("deck" in self._board.lifted))
        pieces.pile(canvas, self._event.tier, left, self._board.places.deck)
        if self._offers_finish:
            pieces.picture_button(canvas, "forward", self._board.places.finish, "button")

    def _one_card(self, seat: int, delay: float = 0, start: Box | None = None) -> Script:
        board = self._board
        view = self._board.view
        start = start or self._top_card
        end = pieces.top_card(board.places.piles[seat], view.piles[seat] + 1)
        self._in_deck -= 1
        self._given[seat] += 1
        travel = fly((card_back, self._event.tier), start, end, board.calm)
        yield Tween(0.36, travel, delay, begin=partial(board.sound, "deal"))
        view.add_to_pile(seat)

    def _name_the_owner(self, seat: int, is_first: bool) -> None:
        """Each card gets its line as it is dealt, in fewer words for a quick dealer."""
        board = self._board
        if is_first and board.narrator.busy and board.knows("deal"):
            self._greeting = board.narrator.line
        if board.waited < _TOO_QUICK or (board.narrator.busy and board.narrator.line is self._greeting):
            return
        brief = board.waited < _QUICK
        if self._seats > 2:
            board.narrator.cut_in("name" if brief else "one_for", animal=board.animal(seat))
        else:
            dealer = max(range(2), key=lambda other: bool(board.cast[other].child))
            cue = "for_me" if seat == dealer else "for_you"
            board.narrator.cut_in(cue if brief else f"one_{cue}")

    def _put_spares_away(self) -> Story[None]:
        deck = self._board.places.deck
        spares = self._in_deck
        self._board.narrator.cut_in("spare_cards")
        yield from self._board.linger("deal", 0.3)
        self._in_deck = 0
        self._board.sound("card")

        def leave(canvas: Canvas, progress: float) -> None:
            lift = 0 if self._board.calm else 120 * ease(progress)
            box = pieces.top_card(deck, spares).move(0, -lift)
            canvas.art(card_back, box, self._event.tier, alpha=1 - progress)

        yield Tween(0.4, leave)

    def _show_equal_piles(self) -> Story[None]:
        """Spread the piles in rows, card against card, so that the eye sees what the voice says."""
        board = self._board
        view = self._board.view
        board.narrator.say("equal_piles", pile=self._event.each)
        board.sound("card")
        view.level_piles(0)
        yield Tween(0.4, self._draw_rows)
        view.show(partial(self._draw_rows, spread=1))
        yield from board.linger("deal", 0.7)
        view.show(None)
        board.sound("card")
        yield Tween(0.3, lambda canvas, progress: self._draw_rows(canvas, 1 - progress))
        view.level_piles(self._event.each)

    def _draw_rows(self, canvas: Canvas, spread: float) -> None:
        board = self._board
        each = self._event.each
        for seat, row in enumerate(rows(board.places.arena, self._seats, 6)):
            height = min(row.h, 120)
            line = around(row.center, row.w, height)
            pieces.animal(canvas, board.animal(seat), Box(line.topleft, (height, height)), alpha=spread)
            total = Box(line.right - height, line.y, height, height)
            if spread == 1:
                pieces.numeral(canvas, each, inset(total, height * 0.12))
            width = height * _CARD_SHAPE
            step = (line.w - 2 * height - width - 12) / (each - 1)
            gathered = around(board.places.piles[seat].center, width, height)
            for card in range(each):
                place = Box(line.x + height + 6 + card * step, line.y, width, height)
                box = place if board.calm else blend(gathered, place, ease(spread))
                canvas.art(card_back, box, self._event.tier, alpha=spread if board.calm else 1)
