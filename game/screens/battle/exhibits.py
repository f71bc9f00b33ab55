"""What a question lays on the cleared cloth: rows of gems to count, and answers to tap."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.art.chips import gem as gem_art
from game.art.palette import CREAM, GOOD, INK, INK_SOFT, WARN
from game.engine.box import BLUE, CARDS
from game.screens.battle.base import BattleScene, card_picture
from game.screens.battle.finger_count import Countable, beside_dots, card_choice
from game.screens.children import pieces
from game.screens.children.storyteller import Carry, Choice, Landing, Prompt, Story
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, centred_row, inset, rows, spanning

_ROW = (1080, 136)
_GEMS_FROM, _GEM_STEP = 300, 118
_ANSWERS_AT = (640, 572)
_ANSWER = (190, 190)
_DOTS_UP_TO = 5
STAIR_CARD = (152, 214)


@dataclass
class Row:
    """`labels` marks gems by their index, each with a number unless that is 0. None is a plain dot."""

    seat: int | None
    gems: Sequence[int | None]
    numbered: bool = True
    labels: dict[int, int] | None = None


def card_row(seat: int | None, card: int) -> Row:
    return Row(seat, [CARDS[card].bonus] * CARDS[card].points)


class Rows:
    """Numbers as rows of gems, one under another, so that more is also longer. Answers may stand below."""

    def __init__(self, board: BattleScene, lines: Sequence[Row], with_answers: bool = False) -> None:
        self._board, self.lines = board, lines
        height = min(_ROW[1], 560 / len(lines) - 20)
        block = around((640, 280 if with_answers else 390), _ROW[0], len(lines) * (height + 20) - 20)
        self.boxes = rows(block, len(lines), 20)
        self._step = min(_GEM_STEP, (_ROW[0] - _GEMS_FROM - 16) / max(1, *(len(row.gems) for row in lines)))
        self.lit: int | None = None
        self.numbers: dict[int, Box] = {}
        self.likenesses: dict[int, Box] = {}
        board.view.covered, board.view.feature = True, self.draw

    def row_choices(self) -> list[Choice]:
        """Each row answers with its number."""
        return [
            Choice(f"row:{index}", box, len(row.gems), (str(len(row.gems)),))
            for index, (row, box) in enumerate(zip(self.lines, self.boxes, strict=True))
        ]

    def number_choices(self, numbers: Sequence[int]) -> list[Choice]:
        self.numbers = dict(zip(numbers, centred_row(_ANSWERS_AT, len(numbers), *_ANSWER, 44), strict=True))
        return [
            Choice(f"answer:{n}", box, n, (str(n % 10),), aim=beside_dots(box))
            for n, box in self.numbers.items()
        ]

    def countable(self, together: bool = False) -> list[Countable]:
        each = [
            Countable(box, [self._place(box, place) for place in range(len(row.gems))])
            for row, box in zip(self.lines, self.boxes, strict=True)
        ]
        things = [thing for row in each for thing in row.things]
        return [Countable(spanning(self.boxes), things, aloud=False)] if together else each

    def same_choices(self) -> list[Choice]:
        twins, odd = centred_row(_ANSWERS_AT, 2, 280, 190, 60)
        self.likenesses = {True: twins, False: odd}
        return [Choice("same:yes", twins, True, ("y", "1")), Choice("same:no", odd, False, ("n", "2"))]

    def keep_only(self, answer: int) -> None:
        self.numbers = {number: box for number, box in self.numbers.items() if number == answer}
        self.likenesses = {same: box for same, box in self.likenesses.items() if same == answer}

    def count_each(self) -> Story[None]:
        for index, row in enumerate(self.lines):
            self.lit = index
            yield from self.count([(row, place) for place in range(len(row.gems))])
            row.numbered = True
        self.lit = None

    def count(self, gems: Sequence[tuple[Row, int]]) -> Story[None]:
        """The child taps once for each."""
        board = self._board
        if not gems:
            yield from board.say("number", number=0)
        for number, (row, place) in enumerate(gems, 1):
            box = next(box for line, box in zip(self.lines, self.boxes, strict=True) if line is row)
            row.labels = {**(row.labels or {}), place: 0}
            choice = Choice("count_gem", box, sound="pop", aim=self._place(box, place))
            yield from board.ask(
                Prompt([choice], partial(board.narrator.say, "tap_chips"), follows_on=number > 1)
            )
            row.labels[place] = number
            board.narrator.cut_in("number", number=number)
        yield from board.quiet()

    def _place(self, box: Box, index: int) -> Box:
        return around((box.x + _GEMS_FROM + (index + 0.5) * self._step, box.centery), self._step * 0.86)

    def draw(self, canvas: Canvas) -> None:
        for index, (row, box) in enumerate(zip(self.lines, self.boxes, strict=True)):
            canvas.panel("button" if self.lit in (None, index) else "dark", box)
            if row.seat is not None:
                figure = around((box.x + 78, box.centery - 1), box.h - 18)
                pieces.halo(canvas, self._board.animal(row.seat), figure)
                self._board.figure(canvas, self._board.cast[row.seat], figure)
            if row.numbered:
                pieces.numeral(canvas, len(row.gems), around((box.x + 216, box.centery - 1), box.h - 30))
            places = [self._place(box, place) for place in range(len(row.gems))]
            for gem, place in zip(row.gems, places, strict=True):
                if gem is None:
                    canvas.pill(CREAM, place.scale_by(0.84))
                    canvas.picture("pieces/dot", place.scale_by(0.76))
                else:
                    canvas.art(gem_art, place, gem)
            for marked, label in (row.labels or {}).items():
                canvas.glow(places[marked].inflate(4, 4), GOOD, circle=True)
                if label:
                    spot = (places[marked].centerx, max(box.y + 22, places[marked].y - 14))
                    pieces.numeral(canvas, label, around(spot, 38))
        for number, box in self.numbers.items():
            _draw_number(canvas, number, box, dots=max(self.numbers) <= _DOTS_UP_TO)
        for same, box in self.likenesses.items():
            _draw_likeness(canvas, bool(same), box)


def _draw_number(canvas: Canvas, number: int, box: Box, dots: bool) -> None:
    canvas.panel("parchment", box)
    canvas.text(str(number), Box(box.x, box.y, box.w, 138 if dots else box.h), 104, INK, "bold")
    for dot in centred_row((box.centerx, box.bottom - 36), number * dots, 30, 30, 3):
        canvas.picture("pieces/dot", dot)


def _draw_likeness(canvas: Canvas, same: bool, box: Box) -> None:
    """Two rows of dots in which each has a partner, or in which some are left over."""
    canvas.pill(GOOD if same else WARN, box, radius=14)
    canvas.panel("parchment", inset(box, 14))
    canvas.picture("children/equal" if same else "children/unequal", around((box.x + 58, box.centery), 60))
    for place, top in enumerate(centred_row((box.centerx + 34, box.centery - 34), 4, 34, 34, 4)):
        if same or place == 0:
            canvas.pill(INK_SOFT, Box(top.centerx - 2, top.centery, 4, 68))
            canvas.picture("pieces/dot", top.move(0, 68))
        canvas.picture("pieces/dot", top)


def draw_size_sign(canvas: Canvas, box: Box, wants_small: bool) -> None:
    """A big gem and a small one, with a ring round the kind that is asked for."""
    canvas.panel("parchment", box)
    big = around((box.x + box.w * 0.32, box.centery), box.h * 0.7)
    small = around((box.x + box.w * 0.76, box.centery), box.h * 0.36)
    canvas.pill(GOOD, (small if wants_small else big).inflate(16, 16))
    for place in (big, small):
        canvas.art(gem_art, place, BLUE, alpha=1 if (place is small) == wants_small else 0.3)


class Staircase:
    """Three cards, which climb the steps one by one, the smallest first."""

    def __init__(self, board: BattleScene, cards: Sequence[int]) -> None:
        self._board = board
        self.waiting = dict(zip(cards, centred_row((640, 570), 3, *STAIR_CARD, 72), strict=True))
        self._steps = [around((640 + 224 * step, 244 - 34 * step), *STAIR_CARD) for step in (-1, 0, 1)]
        self._placed: list[int] = []
        self.show()

    def show(self) -> None:
        self._board.view.covered, self._board.view.feature = True, self._draw

    def choices(self) -> list[Choice]:
        step = [Landing("step", self._steps[len(self._placed)])]
        cards = ((CARDS[card].points, box, (card_picture, card, True)) for card, box in self.waiting.items())
        return [card_choice(f"order:{n}", box, n, carry=Carry(piece, box, step)) for n, box, piece in cards]

    def place_smallest(self) -> None:
        card = min(self.waiting, key=lambda card: CARDS[card].points)
        del self.waiting[card]
        self._placed.append(card)
        self._board.sound("card")

    def _draw(self, canvas: Canvas) -> None:
        for step in self._steps:
            canvas.panel("well", step)
            canvas.panel("parchment", Box(step.x - 26, step.bottom + 4, step.w + 52, 420 - step.bottom))
        for card, box in (*self.waiting.items(), *zip(self._placed, self._steps, strict=False)):
            if card in self._placed or f"order:{CARDS[card].points}" not in self._board.lifted:
                canvas.shadow(box)
                canvas.art(card_picture, box, card, True)
