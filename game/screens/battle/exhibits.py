"""What a question lays on the cleared cloth: a card or rows of gems, and answers to tap."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.art.chips import gem as gem_art
from game.art.palette import GOOD
from game.engine.box import CARDS
from game.i18n import _
from game.screens.battle.base import BattleScene, card_picture
from game.screens.children import pieces
from game.screens.children.finger_count import Countable
from game.screens.children.plates import Plates
from game.screens.children.storyteller import Choice, Prompt, Story
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, rows

_ROW = (1080, 136)
_GEMS_FROM, _GEM_STEP = 300, 118


@dataclass
class Row:
    """So many of its gems have been `counted`."""

    seat: int
    gems: Sequence[int]
    numbered: bool = True
    counted: int = 0


def card_row(seat: int, card: int) -> Row:
    return Row(seat, [CARDS[card].bonus] * CARDS[card].points)


def number_plates(numbers: Sequence[int], numerals: bool = True) -> Plates:
    return Plates(numbers, (640, 574), 186, numerals)


def show_numeral(board: BattleScene, card: int, plates: Plates) -> None:
    box = around((640, 278), *board.places.cards[0].size)

    def draw(canvas: Canvas) -> None:
        canvas.shadow(box)
        canvas.art(card_picture, box, card, board.view.dots)
        plates.draw(canvas)

    board.view.cover(draw)


class Rows:
    """Numbers as rows of gems, one under another, so that more is also longer. `plates` stand below."""

    def __init__(self, board: BattleScene, lines: Sequence[Row], plates: Plates | None = None) -> None:
        self._board = board
        self._plates = plates
        height = min(_ROW[1], 560 / len(lines) - 20)
        block = around((640, 280 if plates else 390), _ROW[0], len(lines) * (height + 20) - 20)
        self._rows = list(zip(lines, rows(block, len(lines), 20), strict=True))
        self._step = min(_GEM_STEP, (_ROW[0] - _GEMS_FROM - 16) / max(1, *(len(row.gems) for row in lines)))
        self._lit: Row | None = None
        board.view.cover(self._draw)

    def choices(self) -> list[Choice]:
        """Each row answers with its number."""
        return [
            Choice(f"row:{index}", box, len(row.gems), (str(len(row.gems)),), label=str(len(row.gems)))
            for index, (row, box) in enumerate(self._rows)
        ]

    def countable(self) -> list[Countable]:
        """Silently, as their number is the answer."""
        return [Countable(box, self._places(row, box), aloud=False) for row, box in self._rows]

    def count_each(self) -> Story[None]:
        """The child taps once for each gem."""
        board = self._board
        remind = partial(board.narrator.say, "tap_chips")
        for row, box in self._rows:
            self._lit = row
            if not row.gems:
                yield from board.say("number", number=0)
            for place in self._places(row, box):
                choice = Choice("count_gem", box, sound="pop", aim=place, label=_("Count a gem"))
                yield from board.ask(Prompt([choice], remind, follows_on=row.counted > 0))
                row.counted += 1
                board.narrator.cut_in("number", number=row.counted)
            row.numbered = True
            yield from board.quiet()
        self._lit = None

    def _places(self, row: Row, box: Box) -> list[Box]:
        across = (box.x + _GEMS_FROM + (index + 0.5) * self._step for index in range(len(row.gems)))
        return [around((x, box.centery), self._step * 0.86) for x in across]

    def _draw(self, canvas: Canvas) -> None:
        for row, box in self._rows:
            canvas.panel("button" if self._lit is None or self._lit is row else "dark", box)
            figure = around((box.x + 78, box.centery - 1), box.h - 18)
            pieces.halo(canvas, self._board.animal(row.seat), figure)
            self._board.figure(canvas, self._board.cast[row.seat], figure)
            if row.numbered:
                pieces.numeral(canvas, len(row.gems), around((box.x + 216, box.centery - 1), box.h - 30))
            for number, (gem, place) in enumerate(zip(row.gems, self._places(row, box), strict=True), 1):
                canvas.art(gem_art, place, gem)
                if number <= row.counted + (self._lit is row):
                    canvas.glow(place.inflate(4, 4), GOOD, circle=True)
                if number <= row.counted:
                    pieces.numeral(canvas, number, around((place.centerx, max(box.y + 22, place.y - 14)), 38))
        if self._plates is not None:
            self._plates.draw(canvas)
