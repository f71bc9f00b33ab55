"""The table as it looks now, which trails the game's state while events are being shown."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from random import Random
from typing import cast

import pygame

from game.art.cards import battle_face
from game.art.chips import chip_stack
from game.art.raster import paint
from game.engine.battle.rules import BattleState
from game.engine.box import COLOURS, GEMS, tier_of
from game.engine.events import ChipWon, Dealt, Event
from game.engine.moves import Deal, Move
from game.notes import Note, counts
from game.screens.battle.blue_deck import settings_now
from game.screens.battle.places import BattlePlaces
from game.screens.battle.track import draw_track
from game.screens.children import pieces
from game.screens.children.seating import cast_of, in_their_clothes
from game.screens.children.storyteller import Prompt, Story, Storyteller
from game.session import Session
from game.storage.battle_settings import SHORT_GAME_ROUNDS, YELLOW_DECK, BattleSettings
from game.storage.family import Family
from game.storage.practice import Practice
from game.ui.canvas import Canvas
from game.ui.geometry import Point, Size, around, inset
from game.ui.layout import table_top
from game.ui.motion import Draw
from game.ui.stage import Stage
from game.ui.timeline import Script, Tween
from game.voice.battle import BATTLE_LINES

FADED = 0.62
"""How much is still seen of a beaten card."""
STAND_INS = Note("stand_ins", counts)
"""The grown-ups' seats that the computer plays for now."""
# How often a child does a thing before it is said briefly. A question takes _USUAL_PRACTICE right answers.
_PRACTICE = {"deal": 2, "round": 6, "count": 6, "zero": 2}
_USUAL_PRACTICE = 3
_POSE_SECONDS = 0.3


def card_picture(card: int, dots: bool, size: Size) -> pygame.Surface:
    face = battle_face(card, size)
    if not dots:
        cover = '<rect x="6.5" y="109.5" width="95" height="25" rx="12.5" fill="#f6e8c6"/>'
        face.blit(paint(cover, size, size[0] / 108, size[1] / 152))
    return face


@dataclass
class View:
    """`feature` draws what the story has put on top: a deck, a lesson, a tie or the towers.

    While the table is `covered`, the feature has the cloth to itself. `rounds` are those of the deck in play,
    and `winners` the seats that have won them so far.
    """

    tier: int
    piles: list[int]
    cards: list[int | None]
    bank: list[int]
    chips: list[list[int]]
    stars: list[list[int]]
    counting: bool
    rounds: int = 0
    winners: list[int] = field(default_factory=list)
    dots: bool = True
    dealing: bool = False
    tied: bool = False
    covered: bool = False
    lit: tuple[int, ...] = ()
    faded: tuple[int, ...] = ()
    acting: dict[int, object] = field(default_factory=dict)
    flying: Counter[tuple[int, int]] = field(default_factory=Counter)
    feature: Callable[[Canvas], None] | None = None
    marks: Callable[[Canvas], None] | None = None  # Over the feature.

    @classmethod
    def of(cls, session: Session) -> "View":
        state, rounds, winners = cast("BattleState", session.state), 0, list[int]()
        for event in (event for events in session.game.events for event in events):
            if isinstance(event, Dealt):
                rounds, winners = event.each, []
            elif isinstance(event, ChipWon):
                winners.append(event.seat)
        in_play = [card for pile in state.piles for card in pile] + [card for card in state.table if card]
        seats = range(state.players)
        return cls(
            tier=tier_of(in_play[0]) if in_play else YELLOW_DECK,
            piles=[len(pile) for pile in state.piles],
            cards=list(state.table),
            bank=list(state.bank),
            chips=[list(chips) for chips in state.chips],
            stars=[[gem for gem, winner in enumerate(state.stars) if winner == seat] for seat in seats],
            counting=state.contest != "round",
            rounds=rounds,
            winners=winners,
        )


class BattleScene(Storyteller):
    """All that the parts of the story share."""

    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, BATTLE_LINES)
        self.session = session
        self._practice = stage.store(Practice)
        self.seat_players()
        self.places = BattlePlaces(len(self.cast))
        self.view = View.of(session)
        self.round_number = sum(map(sum, self.view.chips))
        self.narrator.first_variant = max(0, len(stage.games.names("battle")) - 1)

    def seat_players(self) -> None:
        stand_ins = self.session.notes[STAND_INS]
        self.cast = tuple(
            member._replace(computer=True) if seat in stand_ins and not member.child else member
            for seat, member in enumerate(in_their_clothes(self.stage, cast_of(self.session)))
        )
        self.people = [seat for seat, member in enumerate(self.cast) if not member.computer]
        self.children = [seat for seat, member in enumerate(self.cast) if member.child]

    @property
    def state(self) -> BattleState:
        return cast("BattleState", self.session.state)

    @property
    def settings(self) -> BattleSettings:
        return settings_now(self.stage)

    def animal(self, seat: int) -> str:
        return self.cast[seat].animal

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

    def knows(self, topic: str, seat: int | None = None) -> bool:
        """Whether the child in a seat, or every child, has done it often enough to hear it briefly."""
        return not self._learners(topic, seat)

    def practise(self, topic: str, seat: int | None = None) -> None:
        for child in self._learners(topic, seat):
            if self.stage.store(Family).get(child):
                self._practice.add(child, topic)

    def _learners(self, topic: str, seat: int | None) -> list[int]:
        children = [self.cast[one].child for one in self.children if seat in (None, one)]
        needed = _PRACTICE.get(topic, _USUAL_PRACTICE)
        return [child for child in children if self._practice.times(child, topic) < needed]

    def linger(self, topic: str, seconds: float) -> Story[None]:
        """A moment to look; and for a child who is still learning the topic, time to hear it all."""
        if seconds:
            yield Tween(seconds, steady=True)
        if not self.knows(topic):
            yield from self.quiet()

    def cheer(self, seat: int, hops: int = 2) -> None:
        self._animate(
            seat, 0.4 * hops, pieces.hopping(self.cast[seat], self.places.animals[seat], hops, self.calm)
        )

    def react(self, seat: int, *poses: str) -> None:
        def draw(canvas: Canvas, progress: float) -> None:
            pose = poses[0 if self.calm else min(len(poses) - 1, int(progress * len(poses)))]
            pieces.member(canvas, self.cast[seat], self.places.animals[seat], pose)

        self._animate(seat, _POSE_SECONDS * len(poses), draw)

    def applaud(self, seat: int) -> None:
        self.cheer(seat)
        for other in range(len(self.cast)):
            if other != seat:
                self.react(other, "clap1", "clap2", "clap1", "clap2")

    def _animate(self, seat: int, seconds: float, draw: Draw) -> None:
        """The latest reaction takes over from one that is under way."""
        view, turn = self.view, object()

        def play() -> Script:
            view.acting[seat] = turn
            yield Tween(seconds, show)
            if view.acting.get(seat) is turn:
                del view.acting[seat]

        def show(canvas: Canvas, progress: float) -> None:
            if view.acting.get(seat) is turn and not view.covered:
                draw(canvas, progress)

        self.meanwhile(play())

    def miss(self, point: Point) -> None:
        super().miss(point)
        for seat, stacks in enumerate(() if self.view.covered else self.places.chips):
            if any(stack.collidepoint(point) for stack in stacks) and seat not in self.view.acting:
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
        for layer in filter(None, (view.feature, view.marks)):
            layer(canvas)
        pieces.caption(canvas, self.narrator, self.places.caption)
        self.offer_choices(canvas)

    def _draw_seat(self, canvas: Canvas, seat: int) -> None:
        view, places = self.view, self.places
        canvas.panel("active" if seat in view.lit else "dark", places.seats[seat])
        pieces.halo(canvas, self.animal(seat), places.animals[seat])
        if seat not in view.acting:
            self.figure(canvas, self.cast[seat], places.animals[seat])
        for gem, count in enumerate(view.chips[seat]):
            canvas.art(chip_stack, places.chips[seat][gem], gem, count - view.flying[seat, gem])
        if view.counting:
            for gem, box in zip(view.stars[seat], places.stars[seat], strict=False):
                canvas.art(pieces.gem_star, box, gem)
            return
        box, count = places.piles[seat], max(0, view.piles[seat] - (f"pile:{seat}" in self.lifted))
        canvas.panel("well", box)
        pieces.pile(canvas, view.tier, count, box)
        if view.dealing and count:
            pieces.numeral(canvas, count, around(pieces.top_card(box, count).center, box.w * 0.56))

    def _draw_card(self, canvas: Canvas, seat: int) -> None:
        view, box, card = self.view, self.places.cards[seat], self.view.cards[seat]
        if card is None and not view.dealing:
            canvas.panel("well", box)
        if card is not None:
            canvas.shadow(inset(box, 3))
            canvas.art(card_picture, box, card, view.dots, alpha=FADED if seat in view.faded else 1)
