"""The count: gem by gem the stacks stand side by side, are counted, and the tallest earns a star."""

from collections.abc import Sequence
from functools import partial

from game.art.chips import chip_side
from game.engine.box import GEMS
from game.engine.events import CountBegan, GemSkipped, StacksCompared, StarWon
from game.i18n import _
from game.learning.questions import BY_EYE, Posed
from game.screens.battle.base import BattleScene
from game.screens.children import pieces
from game.screens.children.quiz import Task
from game.screens.children.storyteller import Choice, Prompt, Story
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, blend
from game.ui.motion import fly, pop_in
from game.ui.timeline import Script, Tween

_CHIP_SHAPE = 0.57
_CHIP_RISE = 0.3
_SLIDE = 0.35
_HOVER = 0.55  # In chip heights: how far the chips yet to be counted float over the rest.


class Towers:
    """One gem's stacks. Each tap drops a floating chip onto those that have been counted."""

    def __init__(self, board: BattleScene, event: StacksCompared) -> None:
        self._board = board
        self._event = event
        self._seats = range(len(event.heights))
        self._counted: list[int | None] = [None for _seat in self._seats]
        self._arrived = False
        self._falling: tuple[int, int] | None = None

    def stand_counted(self) -> None:
        """As they are once `play` has ended, for a game resumed in a tie."""
        self._counted = list(self._event.heights)
        self._arrived = True
        self._board.view.light(*self._event.leaders)
        self._lift_from_trays()

    def play(self) -> Story[None]:
        board, event = self._board, self._event
        self._lift_from_trays()
        board.narrator.remark("count_gem", gems=event.gem)
        board.sound("chips")
        yield self._slide(inward=True)
        self._arrived = True
        if not any(event.heights):
            self.stand_counted()
            board.narrator.cut_in("nobody_has")
            yield from board.linger("count", 1)
            return
        yield from board.linger("count", 0)
        if board.asks_questions and event.gem == _gem_to_ask_about(board.state.chips):
            yield from board.quiz.put(self._which_is_taller(), board.answering)
        yield from self._count_all()
        board.practise("count")
        board.view.light(*event.leaders)
        if len(event.leaders) > 1:
            board.view.begin_tie(event.leaders)
            board.narrator.say("same_height")
            yield from board.linger("count", 0.7)

    def award(self, event: StarWon) -> Story[None]:
        board = self._board
        view = self._board.view
        view.light(event.seat)
        tower = board.places.towers[event.seat]
        big = around((tower.centerx, tower.y + tower.w * 0.34), tower.w * 0.8)
        star = (pieces.gem_star, event.gem)
        place = board.places.stars[event.seat][len(view.stars[event.seat])]
        board.sound("star")
        board.narrator.say("star_for", animal=board.animal(event.seat))
        board.applaud(event.seat)
        yield Tween(0.4, pop_in(star, big, board.calm))
        self._arrived = False
        yield [*self._slide(inward=False), Tween(_SLIDE, fly(star, big, place, board.calm))]
        view.give_star(event)
        view.set_stacks(event.gem, self._event.heights)
        yield from board.linger("count", 0)
        view.light()
        view.show(None)

    def _which_is_taller(self) -> Task:
        board = self._board
        heights = self._event.heights
        choices = [
            Choice(
                f"taller:{seat}",
                tower,
                heights[seat],
                (str(seat + 1),),
                aim=self._chip(seat, 0, True),
                label=board.name_of(seat),
            )
            for seat, tower in enumerate(board.places.towers)
        ]

        def count_first() -> Story[Sequence[Choice]]:
            board.narrator.cut_in("count_together")
            yield from self._count_all()
            yield from board.quiet()
            return choices

        words = partial(board.narrator.say, "ask_taller" if len(heights) == 2 else "ask_tallest")
        second, tallest = sorted(heights)[-2:]
        return Task(Posed("taller", (second, tallest), heights, tallest, BY_EYE), words, choices, count_first)

    def _count_all(self) -> Story[None]:
        for seat in self._seats:
            if self._counted[seat] is None:
                yield from self._count(seat)
        self._board.view.light()

    def _lift_from_trays(self) -> None:
        self._board.view.show(self._draw)
        self._board.view.set_stacks(self._event.gem, [0] * len(self._seats))

    def _count(self, seat: int) -> Story[None]:
        board = self._board
        height = self._event.heights[seat]
        board.view.light(seat)
        if height == 0:
            self._counted[seat] = 0
            if not board.knows("count"):
                yield from board.say("number", number=0)
            return
        remind = partial(board.narrator.say, "tap_chips")
        if not board.knows("own count", seat):
            remind()
        for level in range(height):
            next_chip = self._chip(seat, level, floating=True)
            tower = Choice(
                f"tower:{seat}",
                board.places.towers[seat],
                keys=(str(seat + 1),),
                aim=next_chip,
                label=_("Count a gem"),
            )
            yield from board.ask_anyone(Prompt([tower], remind, board.patience(seat), follows_on=True))
            board.narrator.cut_in("number", number=level + 1)
            board.sound("chip")
            self._counted[seat] = level + 1
            board.meanwhile(self._fall(seat, level))
        board.practise("own count", seat)

    def _fall(self, seat: int, level: int) -> Script:
        self._falling = seat, level
        yield Tween(0.14, partial(self._draw_falling, seat, level))
        if self._falling == (seat, level):
            self._falling = None

    def _chip(self, seat: int, level: int, floating: bool) -> Box:
        tower = self._board.places.towers[seat]
        width = tower.w * 0.88
        height = width * _CHIP_SHAPE
        rise = height * (level * _CHIP_RISE + floating * _HOVER)
        return Box(tower.centerx - width / 2, tower.bottom - tower.w * 0.56 - height - rise, width, height)

    def _slide(self, inward: bool) -> list[Tween]:
        tweens = [Tween(0.2)]
        for seat, height in enumerate(self._event.heights):
            tray = self._board.places.chips[seat][self._event.gem]
            for level in range(height):
                home = around((tray.centerx, tray.bottom - 16 - 4 * level), tray.w, tray.w * _CHIP_SHAPE)
                tower = self._chip(seat, level, floating=inward)
                start, end = (home, tower) if inward else (tower, home)
                tweens.append(Tween(_SLIDE, fly((chip_side, self._event.gem), start, end, self._board.calm)))
        return tweens

    def _draw(self, canvas: Canvas) -> None:
        for seat, tower in enumerate(self._board.places.towers):
            counted = self._counted[seat]
            _draw_stand(canvas, tower, self._board.animal(seat), counted, seat in self._board.view.lit)
            if self._arrived and self._event.heights[seat] == 0:
                canvas.picture(f"pieces/empty-{self._event.gem}", self._chip(seat, 0, False))
            if self._arrived and (self._falling is None or seat != self._falling[0]):
                self._draw_chips(canvas, seat, counted or 0)

    def _draw_chips(self, canvas: Canvas, seat: int, counted: int, fall: float = 1) -> None:
        for level in range(self._event.heights[seat]):
            down = 1 if level < counted - 1 else fall if level == counted - 1 else 0
            box = blend(self._chip(seat, level, True), self._chip(seat, level, False), down)
            canvas.art(chip_side, box, self._event.gem)

    def _draw_falling(self, seat: int, level: int, canvas: Canvas, progress: float) -> None:
        if self._falling == (seat, level) and self._arrived:
            self._draw_chips(canvas, seat, level + 1, 1 if self._board.calm else progress**2)


def _gem_to_ask_about(chips: Sequence[Sequence[int]]) -> int | None:
    """Once in a game is enough: where one stack is the tallest, and has the tallest rival."""
    rivals = {}
    for gem in GEMS:
        second, tallest = sorted(held[gem] for held in chips)[-2:]
        if second < tallest:
            rivals[gem] = second
    return max(rivals, key=rivals.__getitem__, default=None)


def _draw_stand(canvas: Canvas, tower: Box, animal: str, number: int | None, lit: bool) -> None:
    canvas.panel("active" if lit else "well", tower)
    side = tower.w * 0.48
    foot = tower.bottom - side / 2 - tower.w * 0.04
    pieces.animal(canvas, animal, around((tower.x + tower.w * 0.27, foot), side))
    if number is not None:
        pieces.numeral(canvas, number, around((tower.x + tower.w * 0.73, foot), side * 0.8))


def prepare(canvas: Canvas, board: BattleScene) -> None:
    for seat, tower in enumerate(board.places.towers):
        for lit in (False, True):
            _draw_stand(canvas, tower, board.animal(seat), 0, lit)
    tower = board.places.towers[0]
    chip = around(tower.center, tower.w * 0.88, tower.w * 0.88 * _CHIP_SHAPE)
    for gem in GEMS:
        canvas.art(chip_side, chip, gem)
        canvas.picture(f"pieces/empty-{gem}", chip)
        for star in (around(tower.center, tower.w * 0.8), board.places.stars[0][0]):
            canvas.art(pieces.gem_star, star, gem)
        canvas.art(pieces.gem_star, around(tower.center, (tower.h - tower.w * 0.62) / 5 * 1.08), gem)


def begin(board: BattleScene, event: CountBegan) -> Story[None]:
    if event.reason == "bank-empty":
        yield from board.say("bank_empty")
    board.view.begin_count()
    board.sound("noble")
    board.narrator.cut_in("count_up")
    yield from board.linger("count", 1.2)


def skip(board: BattleScene, event: GemSkipped) -> Story[None]:
    """Empty stands show why nobody gets this star. Once in a game is enough."""
    if event.gem != board.state.stars.index(None):
        return
    Towers(board, StacksCompared(event.gem, (0,) * len(board.cast), ())).stand_counted()
    board.narrator.cut_in("skipped")
    yield from board.linger("count", 1)
    board.view.show(None)


def show_stars(board: BattleScene, counted: Sequence[int] | None = None) -> None:
    """Everyone's stars in columns, where the towers stood. Those not yet `counted` are pale."""

    def draw(canvas: Canvas) -> None:
        for seat, tower in enumerate(board.places.towers):
            stars = board.view.stars[seat]
            so_far = len(stars) if counted is None else counted[seat]
            number = so_far if so_far or not stars else None
            _draw_stand(canvas, tower, board.animal(seat), number, seat in board.view.lit)
            step = (tower.h - tower.w * 0.62) / 5
            for level, gem in enumerate(stars):
                centre = (tower.centerx, tower.bottom - tower.w * 0.58 - step * (level + 0.5))
                canvas.art(
                    pieces.gem_star, around(centre, step * 1.08), gem, alpha=1 if level < so_far else 0.4
                )

    board.view.show(draw)


def compare_stars(board: BattleScene) -> Story[None]:
    """They decide the game, so each is counted aloud."""
    counted = [0] * len(board.cast)
    show_stars(board, counted)
    yield from board.say("count_stars")
    for seat, stars in enumerate(board.view.stars):
        board.view.light(seat)
        for number in range(1, len(stars) + 1) or [0]:
            counted[seat] = number
            board.sound("star" if number else "tap")
            yield from board.say("number", number=number)
        yield Tween(0.3)
    board.view.light()
