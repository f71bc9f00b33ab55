"""A finished game's review: the chance of winning, the turns that cost most, and the best one."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from game.art.palette import CREAM, GOOD, MUTED
from game.bots.coach.review import LEAST_LOSS, Lesson, review, win_chances
from game.engine.events import Event
from game.engine.market.position import MarketState
from game.i18n import _, pgettext
from game.screens.market.advice import ADVISER_FACE, hinted_moves
from game.screens.market.afterwards.replay import Replay
from game.screens.market.afterwards.what_if import BETTER, WhatIf, mark_meant, moves_told, worse_look
from game.screens.market.afterwards.win_chart import WinChart
from game.screens.market.lessons import OPENING, is_prepared
from game.screens.market.pieces.move_marks import draw_tag, mark_move
from game.session import Session
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, around, columns
from game.ui.stage import Stage
from game.ui.timeline import Script
from game.ui.widgets import button


class Review(Replay):
    desk = 136

    def __init__(self, stage: Stage, session: Session) -> None:
        self.chart: WinChart | None = None
        self.lessons: list[Lesson] | None = None
        super().__init__(stage, session)

    def enter(self) -> None:
        record = self.session.record
        if self.chart is None:
            self.stage.thinker.ask(self._take_chances, win_chances, record)
        elif self.lessons is None:
            names = self.chronicler.names
            self.stage.thinker.ask(self._take_lessons, review, record, self.people, names, self._advised())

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
        self.chart = WinChart(self.on_desk(8, 30, 330, 96), chances, seats, self.playback.last)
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
        self.say(f"{moves_told(lesson)[0]} {lesson.reason.text}", GOOD, ADVISER_FACE)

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
        self.playback.draw_buttons(canvas, self.on_desk(614, 8, 250, 50))
        if not self.lessons:
            words = _("Going over your turns…") if self.lessons is None else _("No turn was costly.")
            canvas.text(words, self.on_desk(348, 62, 516, 66), 18)
            return
        self._draw_lesson_buttons(canvas, self.lessons)
        if (lesson := self.lesson) is None:
            canvas.text(_("Tap a marked turn, or the chart."), self.on_desk(348, 62, 516, 66), 16, MUTED)
        else:
            self._draw_lesson(canvas, lesson)

    def _seat_shown(self, index: int) -> int:
        """Whose chance is told: the mover's if that is a person."""
        turn = cast("MarketState", self.session.game.states[index]).turn
        return turn if turn in self.people or not self.people else self.people[0]

    def _draw_chart(self, canvas: Canvas) -> None:
        canvas.panel("well", self.on_desk(8, 30, 330, 96))
        if self.chart is None:
            canvas.text(_("Chance with good play"), self.on_desk(8, 4, 330, 24), 17, MUTED, "bold")
            return
        seat = self._seat_shown(self.position)
        lesson = self._lesson_here()  # Its search is closer than the chart's glance.
        percent = round(100 * (lesson.chance if lesson else self.chart.chance(self.position, seat)))
        percent = percent if self.state.over else min(100 if lesson else 99, max(1, percent))
        title = self.on_desk(8, 4, 330, 24)
        canvas.picture(self.faces[seat], around((title.x + 16, title.centery), 24))
        words = _("Chance with good play: {percent}%").format(percent=percent)
        canvas.text(words, Box(title.x + 34, title.y, title.w - 36, title.h), 17, CREAM, "bold", "left")
        self.chart.draw(canvas, self.position)
        for lesson in self.lessons or ():
            look = BETTER if lesson.praises else worse_look(lesson)
            self.chart.draw_pin(canvas, lesson.index, self._seat_shown(lesson.index), *look)

    def _draw_lesson_buttons(self, canvas: Canvas, lessons: Sequence[Lesson]) -> None:
        cells = columns(self.on_desk(348, 8, 254, 50), len(lessons), 4)
        for number, (lesson, cell) in enumerate(zip(lessons, cells, strict=True), 1):
            loss = _("−{percent}%").format(percent=round(100 * lesson.loss))
            loss = loss if lesson.loss >= LEAST_LOSS else pgettext("a turn in the review", "Slow")
            label = _("Best") if lesson.praises else loss
            style = "chosen" if lesson is self.lesson else "button"
            jump = partial(self.playback.jump, lesson.index)
            button(canvas, f"lesson:{number}", cell, jump, label, style=style, keys=(str(number),), size=17)

    def _draw_lesson(self, canvas: Canvas, lesson: Lesson) -> None:
        (better, worse), look = lesson.better_first, worse_look(lesson)
        mark_move(canvas, self.places, self.state, worse, *look, row=1)
        mark_move(canvas, self.places, self.state, better, *BETTER)
        mark_meant(canvas, self.places, self.state, lesson)
        draw_tag(canvas, self.on_desk(350, 83, 24, 24), "", *look)
        canvas.text(moves_told(lesson)[1], self.on_desk(382, 62, 324, 66), 17, look[0], align="left")
        watch, box = self.stage.opener(WhatIf, self.session, lesson), self.on_desk(714, 70, 150, 54)
        button(canvas, "watch", box, watch, _("Show me"), "play", "primary", ("w",), 18)
