"""A finished game's review: the chance of winning, the turns that cost most, and the best one."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from game.art.palette import CREAM, GOOD, MUTED, WARN, Colour
from game.bots.contrasts import contrast
from game.bots.review import Lesson, review, win_chances
from game.engine.box import CARDS
from game.engine.events import Event
from game.engine.market import position
from game.engine.market.position import MarketState
from game.engine.moves import Buy, Move, Reserve
from game.i18n import _
from game.screens.common.marks import SEAT_COLOURS
from game.screens.market.advice import ADVISER_FACE, hinted_moves
from game.screens.market.afterwards.replay import Replay
from game.screens.market.afterwards.win_chart import WinChart
from game.screens.market.lessons import OPENING, is_prepared
from game.screens.market.pieces.move_marks import draw_tag, mark_move
from game.session import Session
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, around, columns
from game.ui.stage import Stage
from game.ui.timeline import Script
from game.ui.widgets import button
from game.words.market import move_text
from game.words.pieces import chips_text

_Look = tuple[Colour, str]
_BETTER: _Look = (GOOD, "check")
_MISTAKEN: _Look = (WARN, "close")
_RUNNER_UP: _Look = (MUTED, "question")


class Review(Replay):
    desk = 136

    def __init__(self, stage: Stage, session: Session) -> None:
        self.chart: WinChart | None = None
        self.lessons: list[Lesson] | None = None
        super().__init__(stage, session)

    def _part(self, left: float, top: float, width: float, height: float) -> Box:
        return Box(self.places.desk.x + left, self.places.desk.y + top, width, height)

    def enter(self) -> None:
        record = self.session.record
        if self.chart is None:
            self.stage.thinker.ask(self._take_chances, win_chances, record)
        elif self.lessons is None:
            self.stage.thinker.ask(self._take_lessons, review, record, self.people, self._advised())

    def leave(self) -> None:
        self.stage.thinker.forget()

    def _advised(self) -> list[int]:
        """The moves that a hint or the guide gave."""
        moves, notes = self.session.game.moves, self.session.notes
        advised = hinted_moves(notes, moves)
        if self.has_guild and is_prepared(self.setup):
            for index, (move, step) in enumerate(zip(moves, OPENING, strict=False)):
                if str(move) != step.move:
                    break
                advised.append(index)
        return advised

    def _take_chances(self, chances: dict[int, tuple[float, ...]]) -> None:
        seats = [0] if self.has_guild else self.people or [0]
        colours = {seat: SEAT_COLOURS[seat] for seat in seats}
        self.chart = WinChart(self._part(8, 30, 330, 96), chances, colours, self.playback.last)
        self.enter()
        self.refresh()

    def _take_lessons(self, lessons: list[Lesson]) -> None:
        self.lessons = lessons
        # Someone who has begun to look through the game is left where they are.
        if lessons and not self.position:
            self.playback.jump(lessons[0].index)
        elif self.lesson is not None:
            self.recall_last_turn()
        self.refresh()

    @property
    def lesson(self) -> Lesson | None:
        """The one on show."""
        return None if self.timeline.busy else self._lesson_here()

    def _lesson_here(self) -> Lesson | None:
        return next((lesson for lesson in self.lessons or () if lesson.index == self.position), None)

    def animate(self, events: Sequence[Event]) -> Script:
        yield from super().animate(events)
        if self._lesson_here() is not None:
            self.recall_last_turn()

    def recall_last_turn(self) -> None:
        if (lesson := self._lesson_here()) is None:
            super().recall_last_turn()
            return
        better, worse = lesson.better_first
        words = _("Well played: {move} {difference}") if lesson.praises else _("Better: {move} {difference}")
        difference = contrast(position.view(self.state, self.state.turn), better, worse).text
        self.say(words.format(move=_told_apart(better, worse), difference=difference), GOOD, ADVISER_FACE)

    def miss(self, point: Point) -> None:
        if self.chart is not None and self.chart.box.collidepoint(point):
            self.sound("tap")
            self.playback.jump(self.chart.position_at(point, [lesson.index for lesson in self.lessons or ()]))
        else:
            super().miss(point)

    def draw_controls(self, canvas: Canvas) -> None:
        canvas.panel("dark", self.places.desk)
        self.draw_ways_out(canvas, "button")
        self._draw_chart(canvas)
        self.playback.draw_buttons(canvas, self._part(614, 8, 250, 50))
        if not self.lessons:
            words = _("Going over your turns…") if self.lessons is None else _("No turn was costly.")
            canvas.text(words, self._part(348, 62, 516, 66), 18)
            return
        self._draw_lesson_buttons(canvas, self.lessons)
        if (lesson := self.lesson) is None:
            canvas.text(_("Tap a marked turn, or the chart."), self._part(348, 62, 516, 66), 16, MUTED)
        else:
            self._draw_lesson(canvas, lesson)

    def _seat_shown(self, index: int) -> int:
        """Whose chance is told: the mover's if that is a person."""
        turn = cast("MarketState", self.session.game.states[index]).turn
        return turn if turn in self.people or not self.people else self.people[0]

    def _draw_chart(self, canvas: Canvas) -> None:
        canvas.panel("well", self._part(8, 30, 330, 96))
        if self.chart is None:
            canvas.text(_("Chance of winning"), self._part(8, 4, 330, 24), 17, MUTED, "bold")
            return
        seat = self._seat_shown(self.position)
        percent = round(100 * self.chart.chance(self.position, seat))
        percent = percent if self.state.over else min(99, max(1, percent))
        title = self._part(8, 4, 330, 24)
        canvas.picture(self.faces[seat], around((title.x + 16, title.centery), 24))
        words = _("Chance of winning: {percent}%").format(percent=percent)
        canvas.text(words, Box(title.x + 34, title.y, title.w - 36, title.h), 17, CREAM, "bold", "left")
        self.chart.draw(canvas, self.position)
        for lesson in self.lessons or ():
            look = _BETTER if lesson.praises else _MISTAKEN
            self.chart.draw_pin(canvas, lesson.index, self._seat_shown(lesson.index), *look)

    def _draw_lesson_buttons(self, canvas: Canvas, lessons: Sequence[Lesson]) -> None:
        for number, (lesson, cell) in enumerate(
            zip(lessons, columns(self._part(348, 8, 254, 50), len(lessons), 4), strict=True), 1
        ):
            label = _("Best") if lesson.praises else _("−{percent}%").format(percent=_percent(lesson))
            style = "chosen" if lesson is self.lesson else "button"
            jump = partial(self.playback.jump, lesson.index)
            button(canvas, f"lesson:{number}", cell, jump, label, style=style, keys=(str(number),), size=17)

    def _draw_lesson(self, canvas: Canvas, lesson: Lesson) -> None:
        better, worse = lesson.better_first
        look, box = _RUNNER_UP if lesson.praises else _MISTAKEN, self._part(348, 62, 516, 66)
        mark_move(canvas, self.places, self.state, worse, *look, row=1)
        mark_move(canvas, self.places, self.state, better, *_BETTER)
        draw_tag(canvas, around((box.x + 14, box.centery), 24), "", *look)
        words = _("Next best: {move}") if lesson.praises else _("Played: {move}")
        text_box = Box(box.x + 34, box.y, box.w - 34, box.h)
        canvas.text(words.format(move=_told_apart(worse, better)), text_box, 17, look[0], align="left")


def _percent(lesson: Lesson) -> int:
    return max(1, round(100 * abs(lesson.cost)))


def _told_apart(move: Move, other: Move) -> str:
    """Two cards can have the same points and gem, but never the same cost as well."""
    words = move_text(move)
    if isinstance(move, Buy | Reserve) and words == move_text(other):
        return _("{move} It costs {chips}.").format(move=words, chips=chips_text(CARDS[move.card].cost))
    return words
