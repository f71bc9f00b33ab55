"""Gem Trail's table, drawn from its view, with the sights along the way."""

import math
from collections.abc import Callable
from typing import ClassVar, cast

from game.art.cards import battle_face
from game.art.palette import CREAM
from game.engine.box import CARDS, tier_of
from game.engine.trail.rules import TrailState
from game.i18n import _
from game.screens.children import pieces
from game.screens.children.finger_count import dots_of
from game.screens.children.quiz import Quiz
from game.screens.children.table_scene import ChildrensTable
from game.screens.trail.view import TrailView
from game.session import Session
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, around
from game.ui.stage import Stage
from game.ui.timeline import Script, Tween
from game.ui.widgets import disc
from game.voice.shared import STICKERS
from game.voice.trail import TRAIL_LINES

STEP = "step"
"""The target that takes a walker to the next stone."""
_PILE_SHOWN = 16


class TrailScene(ChildrensTable):
    """`card` lies face up, and so many of its dots have been `walked`. `answers` take the mats' place."""

    practice_needed: ClassVar = {"walk": 4, "long": 1, "flip": 2}

    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, session, TRAIL_LINES)
        self.view = TrailView(self.state)
        self.places = self.view.places
        self.quiz = Quiz(self)
        self.mover = self.state.turn
        self.card: int | None = None
        self.walked = 0
        self.answers: Callable[[Canvas], None] | None = None
        self._stirring: set[str] = set()

    @property
    def state(self) -> TrailState:
        return cast("TrailState", self.session.state)

    def animal_box(self, seat: int) -> Box | None:
        return None if self.view.walkers_hidden else self.places.walker(seat, self.view.squares[seat])

    def describe(self) -> list[str]:
        """No more than the eye sees, so nothing that the mist hides."""
        told = [_("Your turn, {animal}.").format(animal=self.name_of(self.mover))]
        if self.card is not None:
            told.append(_("The card shows {number}.").format(number=CARDS[self.card].points))
        if not self.view.walkers_hidden:
            standing = _("{name} is on square {number} of {length}.")
            told += [
                standing.format(name=self.name_of(seat), number=square, length=self.view.length)
                for seat, square in enumerate(self.view.squares)
            ]
        return told

    def stir(self, sight: str) -> None:
        box = self.places.sights[sight]

        def draw(canvas: Canvas, progress: float) -> None:
            swing = 0 if self.calm else math.sin(3 * math.pi * progress) * (1 - progress)
            canvas.picture(f"stickers/{sight}", box.move(0, -30 * abs(swing)), angle=14 * swing)

        def hop() -> Script:
            self._stirring.add(sight)
            yield Tween(0.9, draw)
            self._stirring.discard(sight)

        if sight not in self._stirring:
            self.meanwhile(hop())

    def name_sight(self, sight: str) -> None:
        if sight in STICKERS:
            self.narrator.remark(f"sticker_{sight}")

    def miss(self, point: Point) -> None:
        """A sight answers a poke, and a stone says its number, unless that could answer a question."""
        super().miss(point)
        may_speak = self.prompt is not None and self.prompt.right is None
        for sight, box in self.places.sights.items():
            if box.inflate(24, 24).collidepoint(point):
                self.sound("pop")
                self.stir(sight)
                if may_speak:
                    self.name_sight(sight)
        for square in range(1, self.view.length + 1):
            if may_speak and self.card is None and self.places.squares[square].collidepoint(point):
                self.narrator.cut_in("number", number=square)

    def draw(self, canvas: Canvas) -> None:
        animals = [member.animal for member in self.cast]
        self.view.draw_path(canvas, animals)
        for sight, box in self.places.sights.items():
            if sight not in self._stirring:
                canvas.picture(f"stickers/{sight}", box)
        for seat in sorted(reversed(range(len(self.cast))), key=lambda seat: seat == self.mover):
            in_hand = seat == self.mover and STEP in self.lifted
            if (place := self.animal_box(seat)) and seat not in self.acting and not in_hand:
                self.figure(canvas, self.cast[seat]._replace(computer=False), place)
        self.view.draw_over_walkers(canvas)
        pieces.pile(canvas, tier_of(self.state.pile[0]), _PILE_SHOWN, self.places.pile)
        self._draw_card(canvas)
        if self.answers is None:
            self.view.draw_mats(canvas, self.cast, self.mover)
        else:
            self.answers(canvas)
        pieces.caption(canvas, self.narrator, self.places.caption)
        self.offer_choices(canvas)

    @property
    def top_card(self) -> Box:
        return pieces.top_card(self.places.pile, _PILE_SHOWN)

    def _draw_card(self, canvas: Canvas) -> None:
        box = self.places.card
        if self.card is None:
            canvas.panel("well", box, alpha=0.5)
            return
        canvas.shadow(box)
        canvas.art(battle_face, box, self.card)
        for dot in dots_of(self.card, box).things[: self.walked]:
            disc(canvas, CREAM, "check", around(dot.center, dot.w))
