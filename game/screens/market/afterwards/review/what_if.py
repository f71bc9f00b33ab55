"""A lesson's two moves, each played on with the cards in sight."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.art.palette import CREAM, GOLD, MUTED
from game.bots.coach.findings import Lesson
from game.bots.coach.wording import moves_told
from game.engine.box import is_hidden
from game.i18n import _
from game.screens.market.advice import ADVISER_FACE
from game.screens.market.afterwards.replay import Replay
from game.screens.market.afterwards.review.marks import BETTER, mark_meant, worse_look
from game.screens.market.pieces.move_marks import draw_tag, mark_move
from game.screens.market.rematch import play_on_from
from game.session import Session
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around
from game.ui.stage import Stage


def copy_before(played: Session, index: int) -> Session:
    """The game before its move `index`, as a copy that is never saved."""
    return Session(replace(played.from_move(index), players=played.players))


class WhatIf(Replay):
    """Of the lesson's course `which`."""

    desk = 136

    def __init__(self, stage: Stage, played: Session, lesson: Lesson, which: int = 0) -> None:
        self._played = played
        self.lesson = lesson
        self.which = which
        self.first = lesson.index
        imagined = copy_before(played, lesson.index)
        imagined.game.states[-1] = lesson.start
        for move in lesson.courses[which]:
            imagined.game.play(move)
        super().__init__(stage, imagined)
        self.playback.toggle()

    def face_down(self, seat: int) -> Sequence[int]:
        """What the mover could not see stays hidden."""
        return [card for card in self.state.seats[seat].reserved if is_hidden(card)]

    def draw_controls(self, canvas: Canvas) -> None:
        canvas.panel("dark", self.places.desk)
        for which, words in enumerate(moves_told(self.lesson)):
            box = self.on_desk(8, 8 + 61 * which, 380, 56)
            look = (BETTER, worse_look(self.lesson))[which]
            canvas.panel("active" if which == self.which else "button", box)
            draw_tag(canvas, around((box.x + 24, box.centery), 24), "", *look)
            canvas.text(words, Box(box.x + 44, box.y + 2, box.w - 52, box.h - 4), 17, CREAM, align="left")
            show = partial(self._show, which)
            keys = (str(which + 1),)
            canvas.target(f"course:{which}", box, show, keys, label=words, role="option")
            if which == self.which and self.moves_shown == self.first:
                mark_move(canvas, self.places, self.state, self.lesson.courses[which][0], *look)
        self.playback.draw_buttons(canvas, self.on_desk(614, 8, 250, 50))
        words = _("New cards stay face down, and nobody uses them.")
        canvas.text(words, self.on_desk(398, 6, 210, 54), 15, MUTED, align="left")
        canvas.picture(ADVISER_FACE, self.on_desk(396, 80, 30, 30))
        canvas.text(self.lesson.reason.text, self.on_desk(432, 60, 432, 72), 16, GOLD, align="left")
        if not self.timeline.busy:
            mark_meant(canvas, self.places, self.state, self.lesson)
        self.draw_ways_out(canvas, "primary", _("Try it"))

    def _show(self, which: int) -> None:
        self.stage.replace(WhatIf(self.stage, self._played, self.lesson, which))

    def play_on(self) -> None:
        """With the real cards. A move that ends the game is left for the player to make."""
        tried = copy_before(self._played, self.first)
        tried.game.play(self.lesson.courses[self.which][0])
        play_on_from(self.stage, tried, self.first + (not tried.state.over))
