"""A lesson's two moves, each played on for a few turns as the search expects."""

from collections.abc import Sequence
from functools import partial

from game.art.palette import CREAM, GOLD, GOOD, MUTED, WARN, Colour
from game.bots.coach.review import Lesson
from game.engine.box import CARDS
from game.engine.market import position
from game.engine.market.position import MarketState
from game.engine.moves import Buy, Reserve
from game.i18n import _
from game.screens.market.advice import ADVISER_FACE
from game.screens.market.afterwards.replay import Replay
from game.screens.market.pieces.move_marks import card_box, draw_tag, mark_move
from game.screens.market.pieces.places import MarketPlaces
from game.screens.market.rematch import play_on_from
from game.session import Session
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around
from game.ui.stage import Stage
from game.words.market import move_text
from game.words.pieces import chips_text

BETTER = (GOOD, "check")


def worse_look(lesson: Lesson) -> tuple[Colour, str]:
    return (MUTED, "minus") if lesson.praises else (WARN, "close")


def moves_told(lesson: Lesson) -> list[str]:
    """The better first. Two cards can have the same points and gem, but never the same cost as well."""
    told = [move_text(move) for move in lesson.better_first]
    for n, move in enumerate(lesson.better_first if told[0] == told[1] else ()):
        if isinstance(move, Buy | Reserve):
            cost = chips_text(CARDS[move.card].cost)
            told[n] = _("{move} It costs {chips}.").format(move=told[n], chips=cost)
    better = _("Well played: {move}") if lesson.praises else _("Better: {move}")
    worse = _("Next best: {move}") if lesson.praises else _("Played: {move}")
    return [better.format(move=told[0]), worse.format(move=told[1])]


def mark_meant(canvas: Canvas, places: MarketPlaces, state: MarketState, lesson: Lesson) -> None:
    """The card or noble that the reason speaks of, under the adviser's own sign."""
    card, noble = lesson.reason.card, lesson.reason.noble
    box = places.nobles[noble] if noble in state.nobles else card and card_box(places, state, card)
    if box:
        canvas.glow(box, GOOD if lesson.better_first[0] in (Buy(card or 0), Reserve(card or 0)) else GOLD)
        draw_tag(canvas, around((box.centerx, box.y + 2), 26), "", GOLD, "hint")


class WhatIf(Replay):
    """Of the lesson's course `which`, on a copy of the game that is never saved."""

    desk = 136

    def __init__(self, stage: Stage, played: Session, lesson: Lesson, which: int = 0) -> None:
        self._played, self.lesson, self.which, self.first = played, lesson, which, lesson.index
        imagined = Session(played.from_move(lesson.index))
        imagined.game.states[-1] = start = lesson.courses[which].start
        for move in lesson.courses[which].moves:
            imagined.game.play(move)
        self._view = position.view(start, start.turn)
        super().__init__(stage, imagined)
        self.playback.toggle()

    def face_down(self, seat: int) -> Sequence[int]:
        """What the mover could not see of a hand is only a guess here."""
        hidden = self.lesson.courses[self.which].start.seats[seat].blind
        return [card for card in hidden if card not in self._view.seats[seat].blind]

    def draw_controls(self, canvas: Canvas) -> None:
        canvas.panel("dark", self.places.desk)
        for which, words in enumerate(moves_told(self.lesson)):
            box, look = self.on_desk(8, 8 + 61 * which, 440, 56), (BETTER, worse_look(self.lesson))[which]
            canvas.panel("active" if which == self.which else "button", box)
            draw_tag(canvas, around((box.x + 24, box.centery), 24), "", *look)
            canvas.text(words, Box(box.x + 44, box.y + 2, box.w - 52, box.h - 4), 17, CREAM, align="left")
            canvas.target(f"course:{which}", box, partial(self._show, which), (str(which + 1),))
            if which == self.which and self.position == self.first:
                mark_move(canvas, self.places, self.state, self.lesson.better_first[which], *look)
        self.playback.draw_buttons(canvas, self.on_desk(614, 8, 250, 50))
        draw_tag(canvas, self.on_desk(460, 22, 22, 22), "", MUTED, "question")
        canvas.text(_("A guessed card"), self.on_desk(488, 8, 120, 50), 15, MUTED, align="left")
        canvas.picture(ADVISER_FACE, self.on_desk(456, 80, 30, 30))
        canvas.text(self.lesson.reason.text, self.on_desk(492, 62, 368, 68), 16, GOLD, align="left")
        for card, box in zip(self.board.slots, self.places.slots, strict=True):
            if card is not None and card not in self._view.slots:
                draw_tag(canvas, around((box.right - 16, box.centery), 24), "", MUTED, "question")
        if not self.timeline.busy:
            mark_meant(canvas, self.places, self.state, self.lesson)
        self.draw_ways_out(canvas, "primary", _("Try it"))

    def _show(self, which: int) -> None:
        self.stage.replace(WhatIf(self.stage, self._played, self.lesson, which))

    def play_on(self) -> None:
        """With the real cards. A move that ends the game is left for the player to make."""
        tried = Session(self._played.from_move(self.first))
        tried.game.play(self.lesson.better_first[self.which])
        play_on_from(self.stage, tried, self.first + (not tried.state.over))
