"""The review's first screen: the margin as it went, the diagnosis, each player's figure, and the lessons."""

from functools import partial

from game.advised import advised_moves
from game.art.palette import CREAM, GOLD, MUTED
from game.art.pictures import backdrop
from game.bots.coach.findings import ChartPoint, Lesson, Review
from game.bots.coach.review import review, reviewed_seats
from game.bots.coach.wording import change_text, chart_in_words, cost_text, decimal, decimal_points
from game.i18n import _
from game.screens.common.faces import face_of
from game.screens.market.advice import ADVISER_FACE
from game.screens.market.afterwards.review.finding import open_lesson
from game.screens.market.afterwards.review.margin_chart import MarginChart, look_of, marked_points
from game.screens.market.afterwards.review.marks import BETTER, MISTAKEN, UNLUCKY
from game.screens.market.afterwards.review.walkthrough import Walkthrough
from game.screens.market.pieces.move_marks import draw_tag
from game.session import Session
from game.storage.coaching import Coaching
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, around, columns, inset, rows
from game.ui.stage import Scene, Stage
from game.ui.widgets import button, heading

_TURNS_FOR_A_TREND = 10  # With fewer of one's own, the figure is mostly chance.
_EXPERTS_COST = 0.15  # As measured in docs/coach.md.

_DIAGNOSIS = Box(28, 92, 812, 262)
_LESSONS = Box(852, 92, 400, 262)
_CHART = Box(28, 366, 972, 328)
_FIGURES = Box(1012, 366, 240, 328)
_PLOT = Box(92, 444, 884, 150)
_BAR = Box(408, 379, 464, 16)
_CAPTION = Box(44, 628, 940, 54)


class ReviewOverview(Scene):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage)
        self._session = session
        self._names = session.chronicler.names
        self._seats = reviewed_seats(session.record)
        self._progress = 0.0
        self._solved: set[int] = set()
        self.seat = self._seats[0]
        self.found: Review | None = None
        self.point: ChartPoint | None = None

    def enter(self) -> None:
        if self.found is None:
            session = self._session
            advised = advised_moves(session.notes, session.game.moves)
            question = (session.record, self._seats, self._names, advised)
            self.stage.thinker.ask(self.show, review, *question, progress=self._advance)

    def leave(self) -> None:
        self.stage.thinker.forget()

    def _advance(self, share: float) -> None:
        self._progress = share
        self.refresh()

    def show(self, found: Review) -> None:
        self.found = found
        if name := self.stage.games.name_of(self._session):
            figures = zip(found.costs, found.own_turns, strict=True)
            costs = [cost if turns >= _TURNS_FOR_A_TREND else None for cost, turns in figures]
            self.stage.store(Coaching).note_costs(name, costs)
        self._choose_seat(self.seat)

    def _choose_seat(self, seat: int) -> None:
        """The caption begins with the largest drop."""
        assert self.found is not None
        self.seat = seat
        marked = marked_points(self.found, seat)
        self.point = min(marked, key=lambda point: point.choice[seat] + point.luck[seat], default=None)
        self.refresh()

    def _choose_point(self, point: ChartPoint) -> None:
        self.point = point
        self.refresh()

    def miss(self, point: Point) -> None:
        if self.found is not None and len(self.found.chart) > 1 and _PLOT.inflate(40, 50).collidepoint(point):
            self.sound("tap")
            tapped = MarginChart(self.found, self.seat, _PLOT).point_at(point)
            self._choose_point(self.found.chart[-2] if tapped.mover is None else tapped)

    def _walk_through(self, index: int, advice: str = "") -> None:
        assert self.found is not None
        table = Walkthrough(self.stage, self._session, self.found, self.seat, index, self._solved)
        self.stage.push(table)
        if advice:
            table.say(advice, GOLD, ADVISER_FACE)

    def is_spoken(self, text: str, place: Point) -> bool:
        """Not the chart's key and headings."""
        return text.endswith((".", "…"))

    def describe(self) -> list[str] | None:
        found = self.found
        if found is None:
            return None
        figures = [
            f"{self._names[seat]}: {cost_text(cost)}"
            for seat, cost in enumerate(found.costs)
            if cost is not None
        ]
        return [found.diagnoses[self.seat].text, *figures, *chart_in_words(found, self.seat, self._names)]

    def draw(self, canvas: Canvas) -> None:
        canvas.background(backdrop)
        canvas.dim(0.45)
        heading(canvas, _("Review"), self.back, _("Back"))
        if self.found is None:
            self._draw_progress(canvas)
            return
        for panel in (_DIAGNOSIS, _LESSONS, _CHART, _FIGURES):
            canvas.panel("dark", panel)
        self._draw_seats(canvas)
        self._draw_diagnosis(canvas, self.found, inset(_DIAGNOSIS, 20, 12))
        self._draw_lessons(canvas, self.found, inset(_LESSONS, 20, 12))
        self._draw_chart(canvas, self.found)
        self._draw_figures(canvas, self.found, inset(_FIGURES, 16, 12))

    def _draw_progress(self, canvas: Canvas) -> None:
        panel = around((640, 360), 560, 150)
        canvas.panel("dark", panel)
        canvas.text(_("Going over your turns…"), Box(panel.x, panel.y + 24, panel.w, 44), 26, face="bold")
        canvas.pill(MUTED, _BAR, alpha=0.25)
        canvas.pill(GOLD, Box(_BAR.x, _BAR.y, max(_BAR.h, _BAR.w * self._progress), _BAR.h))

    def _draw_seats(self, canvas: Canvas) -> None:
        """Where several people played, each has a page."""
        width = 82 * len(self._seats)
        cells = columns(Box(1252 - width, 20, width, 60), len(self._seats), 6)
        for seat, cell in zip(self._seats, cells, strict=True) if self._seats[1:] else ():
            style = "chosen" if seat == self.seat else "button"
            choose = partial(self._choose_seat, seat)
            button(canvas, f"seat:{seat}", cell, choose, style=style, spoken=self._names[seat], role="option")
            canvas.picture(self._face(seat), around(cell.center, 48))

    def _face(self, seat: int) -> str:
        return face_of(self._session.players[seat], seat)

    def _draw_diagnosis(self, canvas: Canvas, found: Review, room: Box) -> None:
        canvas.picture(self._face(self.seat), Box(room.x, room.y, 38, 38))
        canvas.name(self._names[self.seat], Box(room.x + 48, room.y, room.w - 48, 38), 24, GOLD)
        diagnosis = found.diagnoses[self.seat]
        lines = rows(Box(room.x, room.y + 44, room.w, room.h - 46), 3, 5)
        if diagnosis.summary:
            canvas.text(diagnosis.summary, lines.pop(0), 18, align="left")
        if 0 < len(diagnosis.habits) < len(lines):
            canvas.text(diagnosis.habits[0].advice, lines[len(diagnosis.habits)], 18, GOLD, align="left")
        for number, (habit, line) in enumerate(zip(diagnosis.habits, lines, strict=False)):
            width = 54 * len(habit.turns)
            canvas.text(habit.text, Box(line.x, line.y, line.w - 172, line.h), 18, align="left")
            cells = columns(around((line.right - width / 2, line.centery), width, 50), len(habit.turns), 4)
            for index, cell in zip(habit.turns, cells, strict=True):
                when = found.point_at(index).round
                show = partial(self._walk_through, index, habit.advice)
                spoken = _("Round {number}").format(number=when)
                button(canvas, f"habit:{number}:{index}", cell, show, str(when), size=18, spoken=spoken)

    def _draw_lessons(self, canvas: Canvas, found: Review, room: Box) -> None:
        lessons = [lesson for lesson in found.lessons if lesson.seat == self.seat]
        canvas.text(_("Find the better move"), Box(room.x, room.y, room.w, 38), 24, GOLD, "title", "left")
        below = Box(room.x, room.y + 42, room.w, room.h - 44)
        if not lessons:
            canvas.text(_("No turn had a better move with a clear reason."), inset(below, 16), 19, MUTED)
        cells = rows(below, max(3, len(lessons)), 4)
        for number, (lesson, cell) in enumerate(zip(lessons, cells, strict=False), 1):
            self._draw_lesson(canvas, lesson, number, cell, lessons[number:])

    def _draw_lesson(
        self, canvas: Canvas, lesson: Lesson, number: int, box: Box, later: list[Lesson]
    ) -> None:
        words = _("Round {number}: well played") if lesson.praises else _("Round {number}: {points} lost")
        words = words.format(number=lesson.start.round, points=decimal_points(lesson.cost))
        show = partial(open_lesson, self.stage, self._session, lesson, self._solved, later)
        solved = lesson.index in self._solved
        value = _("Solved!") if solved else ""
        button(canvas, f"lesson:{number}", box, show, keys=(str(number),), spoken=words, value=value)
        draw_tag(
            canvas,
            around((box.x + 28, box.centery), 26),
            "",
            *(BETTER if lesson.praises or solved else MISTAKEN),
        )
        canvas.text(words, Box(box.x + 52, box.y, box.w - 92, box.h), 19, face="bold", align="left")
        canvas.picture("icons/next", around((box.right - 24, box.centery), 22))

    def _draw_chart(self, canvas: Canvas, found: Review) -> None:
        canvas.text(_("Expected lead in points, by round"), Box(48, 374, 560, 36), 24, GOLD, "title", "left")
        for left, look, words in ((640, MISTAKEN, _("A costly choice")), (836, UNLUCKY, _("Bad luck"))):
            draw_tag(canvas, Box(left, 384, 20, 20), "", *look)
            canvas.text(
                words, Box(left + 28, 378, 132 if look is UNLUCKY else 164, 32), 16, MUTED, align="left"
            )
        if self._session.game.setup.has_guild:
            meaning = _(
                "Above 0, the points that the Guild should still lack when you win. "
                "Below, those that you lack."
            )
        else:
            meaning = _(
                "How far ahead you should finish, if everyone plays well from there. It is not the score."
            )
        canvas.text(meaning, Box(48, 410, 932, 22), 16, MUTED, align="left")
        chart = MarginChart(found, self.seat, _PLOT)
        chart.draw_scales(canvas)
        chart.draw(canvas, self.point, 24)
        self._draw_caption(canvas, found)

    def _draw_caption(self, canvas: Canvas, found: Review) -> None:
        box = _CAPTION
        point = self.point
        marked = marked_points(found, self.seat)
        here = -1 if point is None else point.index
        earlier = [each for each in marked if each.index < here][-1:]
        later = [each for each in marked if each.index > here][:1]
        for name, left, icon, spoken, targets in (
            ("earlier", box.x, "back", _("The mark before"), earlier),
            ("later", box.x + 56, "next", _("The next mark"), later),
        ):
            go = partial(self._choose_point, targets[0]) if targets else None
            cell = Box(left, box.y, 52, box.h)
            button(canvas, name, cell, go, icon=icon, spoken=spoken, reason=_("There is no further mark."))
        if point is None:
            words = _("The margin never fell sharply. Tap the chart to look at any turn.")
        else:
            words = _("Round {number}. {change}")
            words = words.format(number=point.round, change=change_text(point, self.seat, self._names))
        colour = look_of(found, point, self.seat)[0] if point in marked and point else CREAM
        canvas.text(words, Box(box.x + 122, box.y, box.w - 352, box.h), 18, colour, align="left")
        walk = partial(self._walk_through, max(0, here))
        button(
            canvas,
            "walk",
            Box(box.right - 220, box.y, 220, box.h),
            walk,
            _("See it on the table"),
            "play",
            size=18,
        )

    def _draw_figures(self, canvas: Canvas, found: Review, room: Box) -> None:
        canvas.text(_("Cost of a turn"), Box(room.x, room.y, room.w, 38), 24, GOLD, "title", "left")
        words = _("Points lost in an average turn. Less is better: the expert bot loses about {cost}.")
        words = words.format(cost=decimal(_EXPERTS_COST, 2))
        canvas.text(words, Box(room.x, room.bottom - 84, room.w, 84), 16, MUTED, align="left")
        lines = rows(Box(room.x, room.y + 42, room.w, room.h - 130), max(3, len(found.costs)), 2)
        for seat, (cost, line) in enumerate(zip(found.costs, lines, strict=False)):
            canvas.picture(self._face(seat), around((line.x + 19, line.centery), 38))
            canvas.name(self._names[seat], Box(line.x + 46, line.y, line.w - 116, line.h), 18)
            figure = "–" if cost is None else decimal(cost, 2)
            colour = GOLD if seat == self.seat else CREAM
            canvas.text(figure, Box(line.right - 68, line.y, 68, line.h), 26, colour, "bold", "right")
