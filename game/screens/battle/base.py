"""Gem Battle's table, drawn from its view."""

from dataclasses import replace
from random import Random
from typing import ClassVar, cast

import pygame

from game.art.cards import battle_face
from game.art.chips import chip_stack
from game.art.raster import paint
from game.engine.battle.rules import BattleState
from game.engine.box import CARDS, COLOURS, GEMS
from game.engine.events import Event
from game.engine.moves import Deal, Move
from game.i18n import _
from game.notes import Note, counts
from game.screens.battle.blue_deck import settings_now
from game.screens.battle.places import BattlePlaces
from game.screens.battle.track import draw_track
from game.screens.battle.view import BattleView
from game.screens.children import pieces
from game.screens.children.quiz import Quiz
from game.screens.children.seating import cast_of, in_their_clothes
from game.screens.children.storyteller import Prompt, Story
from game.screens.children.table_scene import ChildrensTable
from game.session import Session
from game.storage.battle_settings import SHORT_GAME_ROUNDS, BattleSettings
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, Size, around, inset
from game.ui.layout import table_top
from game.ui.stage import Stage
from game.voice.battle import BATTLE_LINES
from game.words.pieces import chips_text, gem_name

FADED = 0.62
"""How much is still seen of a beaten card."""
STAND_INS = Note("stand_ins", counts)
"""The grown-ups' seats that the computer plays for now."""


def card_picture(card: int, dots: bool, size: Size) -> pygame.Surface:
    face = battle_face(card, size)
    if not dots:
        cover = '<rect x="6.5" y="109.5" width="95" height="25" rx="12.5" fill="#f6e8c6"/>'
        face.blit(paint(cover, size, size[0] / 108, size[1] / 152))
    return face


class BattleScene(ChildrensTable):
    """All that the parts of the story share."""

    practice_needed: ClassVar = {"deal": 2, "round": 2, "count": 1, "zero": 2, "tie": 1}

    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, session, BATTLE_LINES)
        self.seat_players()
        self.places = BattlePlaces(len(self.cast))
        self.view = BattleView(session)
        self.quiz = Quiz(self)
        self.round_number = sum(map(sum, self.view.chips))

    def seat_players(self) -> None:
        stand_ins = self.session.notes[STAND_INS]
        self.cast = tuple(
            member._replace(computer=True) if seat in stand_ins and not member.child else member
            for seat, member in enumerate(in_their_clothes(self.stage, cast_of(self.session)))
        )

    @property
    def state(self) -> BattleState:
        return cast("BattleState", self.session.state)

    @property
    def settings(self) -> BattleSettings:
        return settings_now(self.stage)

    @property
    def asks_questions(self) -> bool:
        return bool(self.people) and self.settings.question != "tell"

    @property
    def answering(self) -> int:
        """The seat that is asked in this round. Children take turns, and with none there, anyone does."""
        seats = self.children or self.people or [0]
        return seats[self.round_number % len(seats)]

    def animal_box(self, seat: int) -> Box | None:
        return None if self.view.covered else self.places.animals[seat]

    def play(self, move: Move) -> list[Event]:
        """What a move brings, such as a tie or the party, is prepared while it is still being shown."""
        events = self.session.play(move)
        self.unprepared |= self.state.pending != "flip" or isinstance(move, Deal)
        return events

    def chance(self) -> Random:
        """For the computer's choices, which depend on nothing that a person has picked in secret."""
        return Random(f"{self.session.seed()} {self.state.spent} {self.state.table}")

    def ask_anyone(self, prompt: Prompt) -> Story[int]:
        """A prompt for whoever is there. With only computers at the table, it answers itself."""
        return self.ask(prompt if self.people else replace(prompt, computer=(0.4, prompt.choices[0].value)))

    def describe(self) -> list[str]:
        view = self.view
        told = []
        for seat, card in enumerate(view.cards):
            name = self.name_of(seat)
            if card is not None:
                facts = {"number": CARDS[card].points, "gem": gem_name(CARDS[card].bonus)}
                told.append(_("{name} flips a {number} ({gem}).").format(name=name, **facts))
            won = chips_text(tuple(view.chips[seat]))
            told.append(_("So far {name} has won {chips}.").format(name=name, chips=won))
            count = len(view.stars[seat]) if view.counting else view.piles[seat]
            told.append(
                (_("Stars: {count}.") if view.counting else _("Cards left: {count}.")).format(count=count)
            )
        return told

    def miss(self, point: Point) -> None:
        super().miss(point)
        for seat, stacks in enumerate(() if self.view.covered else self.places.chips):
            if any(stack.collidepoint(point) for stack in stacks) and seat not in self.acting:
                self.sound("chips")
                self.cheer(seat)

    @property
    def rounds_on_track(self) -> int:
        if not self.settings.short:
            return self.view.rounds
        left = max(0, SHORT_GAME_ROUNDS - sum(map(sum, self.view.chips)))
        return min(self.view.rounds, len(self.view.winners) + left)

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        canvas.background(table_top, self.places.map)
        if not view.covered:
            for seat in range(len(self.cast)):
                self._draw_seat(canvas, seat)
        if not view.covered and not view.counting:
            for gem in GEMS:
                in_hand = f"bank:{COLOURS[gem]}" in self.lifted
                canvas.art(chip_stack, self.places.bank[gem], gem, max(0, view.bank[gem] - in_hand))
            for seat in range(len(self.cast)):
                self._draw_card(canvas, seat)
            if not view.dealing:
                draw_track(
                    canvas, self.places.track, list(map(self.animal, view.winners)), self.rounds_on_track
                )
        if view.feature is not None:
            view.feature(canvas)
        self.quiz.draw(canvas)
        pieces.caption(canvas, self.narrator, self.places.caption)
        self.offer_choices(canvas)

    def _draw_seat(self, canvas: Canvas, seat: int) -> None:
        view, places = self.view, self.places
        canvas.panel("active" if seat in view.lit else "dark", places.seats[seat])
        pieces.halo(canvas, self.animal(seat), places.animals[seat])
        if seat not in self.acting:
            self.figure(canvas, self.cast[seat], places.animals[seat])
        for gem, count in enumerate(view.chips[seat]):
            canvas.art(chip_stack, places.chips[seat][gem], gem, count - view.flying[seat, gem])
        if view.counting:
            for gem, box in zip(view.stars[seat], places.stars[seat], strict=False):
                canvas.art(pieces.gem_star, box, gem)
            return
        box = places.piles[seat]
        count = max(0, view.piles[seat] - (f"pile:{seat}" in self.lifted))
        canvas.panel("well", box)
        pieces.pile(canvas, view.tier, count, box)
        if view.dealing and count:
            pieces.numeral(canvas, count, around(pieces.top_card(box, count).center, box.w * 0.56))

    def _draw_card(self, canvas: Canvas, seat: int) -> None:
        view = self.view
        box = self.places.cards[seat]
        card = self.view.cards[seat]
        if card is None and not view.dealing:
            canvas.panel("well", box)
        if card is not None:
            canvas.shadow(inset(box, 3))
            canvas.art(card_picture, box, card, view.dots, alpha=FADED if seat in view.faded else 1)
