"""The reviewed game on the table, with what each move and each card did to the margin."""

from functools import partial

from game.art.cards import card_face
from game.art.palette import CREAM
from game.bots.coach.findings import ChartPoint, Review
from game.bots.coach.wording import NOTICEABLE, change_text, margin_text
from game.i18n import _
from game.screens.market.afterwards.replay import Replay
from game.screens.market.afterwards.review.finding import open_lesson
from game.screens.market.afterwards.review.margin_chart import MarginChart, look_of, marked_points
from game.screens.market.afterwards.review.marks import UNLUCKY
from game.screens.market.pieces.move_marks import mark_move
from game.session import Session
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, around, inset
from game.ui.stage import Stage
from game.ui.widgets import button
from game.words.market import move_text

_CARDS_SHOWN = 3


class Walkthrough(Replay):
    desk = 136

    def __init__(
        self, stage: Stage, session: Session, found: Review, seat: int, index: int, solved: set[int]
    ) -> None:
        super().__init__(stage, session)
        self._found = found
        self._seat = seat
        self._solved = solved
        self.well = self.on_desk(8, 30, 330, 96)
        self._chart = MarginChart(found, seat, inset(self.well, 11))
        self.playback.jump(index)

    def miss(self, point: Point) -> None:
        if self.well.collidepoint(point):
            self.sound("tap")
            self.playback.jump(self._chart.point_at(point).index)
        else:
            super().miss(point)

    def draw_controls(self, canvas: Canvas) -> None:
        point = self._found.point_at(self.moves_shown)
        canvas.panel("dark", self.places.desk)
        title = self.on_desk(8, 4, 330, 24)
        canvas.picture(self.faces[self._seat], around((title.x + 16, title.centery), 24))
        words = margin_text(point.margins[self._seat])
        if not self._found.is_result(point):
            words = _("Expected: {margin}").format(margin=words)
        canvas.text(words, Box(title.x + 34, title.y, title.w - 36, title.h), 17, CREAM, "bold", "left")
        canvas.panel("well", self.well)
        self._chart.draw(canvas, point, 16)
        self.playback.draw_buttons(canvas, self.on_desk(614, 8, 250, 50))
        if point.index == self.moves_shown and point.mover is not None and not self.timeline.busy:
            self._draw_step(canvas, point)
        self.draw_ways_out(canvas, "button")

    def _draw_step(self, canvas: Canvas, point: ChartPoint) -> None:
        """The move that comes next, marked on the table, and what it did."""
        is_marked = point in marked_points(self._found, self._seat)
        colour, icon = look_of(self._found, point, self._seat) if is_marked else (CREAM, "next")
        move = self.session.game.moves[point.index]
        if (colour, icon) == UNLUCKY:  # The card that is to blame is not on the table yet.
            colour = CREAM
            icon = "next"
        mark_move(canvas, self.places, self.state, move, colour, icon)
        played = _("Played: {move}").format(move=move_text(move))
        canvas.text(played, self.on_desk(350, 6, 258, 54), 17, colour, "bold", "left")
        lesson = self._found.lesson_at(point.index)
        words = change_text(point, self._seat, self.chronicler.names)
        cards = () if lesson or abs(point.luck[self._seat]) < NOTICEABLE else point.turned_up[:_CARDS_SHOWN]
        canvas.text(
            words, self.on_desk(350, 62, 330 if lesson else 514 - 52 * len(cards), 68), 17, align="left"
        )
        for place, card in enumerate(cards, 1):
            canvas.art(card_face, self.on_desk(868 - 52 * place, 62, 48, 68), card)
        if lesson is not None:
            label = _("Show me") if lesson.praises else _("Find the better move")
            show = partial(open_lesson, self.stage, self.session, lesson, self._solved)
            button(canvas, "lesson", self.on_desk(686, 68, 178, 58), show, label, None, "primary", ("x",), 17)
