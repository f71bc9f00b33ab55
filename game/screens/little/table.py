"""The table of Little Market: ask for each decision, show its events, and end with the party."""

from functools import partial

from game.art.cards import card_back
from game.art.chips import chip, chip_stack
from game.art.hollows import filler, hollow_card
from game.bots import little
from game.engine import rules
from game.engine.box import GEMS, tier_of
from game.engine.moves import Move, Pass
from game.errors import IllegalMove
from game.i18n import _
from game.screens.children import pieces
from game.screens.children.admission import admit
from game.screens.children.gate import gated
from game.screens.children.parents import GameControls, ParentsCorner
from game.screens.children.party import Party
from game.screens.children.storyteller import Story
from game.screens.little import course
from game.screens.little.base import LittleScene
from game.screens.little.director import LittleDirector
from game.screens.little.places import card_in, hollow_boxes, top_chip
from game.screens.little.step_picker import StepPicker
from game.screens.little.turn import SpokenTurn
from game.session import Session
from game.ui.canvas import Canvas
from game.ui.geometry import Box, inset
from game.ui.stage import Stage
from game.ui.timeline import Tween
from game.voice.little import LITTLE_LINES

_COMPUTER_PAUSE = 0.3
_LAST_LOOK = 0.8
_CARDS_AHEAD = 2


class LittleTable(LittleScene):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, session)
        self._started = False

    def enter(self) -> None:
        super().enter()
        if not self._started:
            self._started = True
            admit(self, self.session, self.cast)
            self.tell(self._whole_game())

    def back(self) -> None:
        self.focus.rest()
        gated(self.stage, self.stage.opener(ParentsCorner, GameControls(), self.session.mode.shelf))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        pieces.padlock(canvas, self.places.lock, self.back)
        home = self.places.home  # The top row has room for only a part of it to be seen.
        pieces.picture_button(canvas, "home", Box(home.right - 76, home.y + 16, 72, 58), "button")
        canvas.target("home", home, self.stage.home, label=_("Home"))

    def prepare(self, canvas: Canvas) -> None:
        """The faces that the next refills will show, the animals' poses, the chips, and at last the party."""
        for deck in self.state.decks:
            for card in deck[:_CARDS_AHEAD] if deck and tier_of(deck[0]) in self.board.step.tiers else ():
                canvas.art(hollow_card, card_in(self.places.slots[0]), card, self.board.step.points)
        for member, places in zip(self.board.cast, self.places.seats, strict=True):
            for pose in ("dance1", "dance2", "clap1"):
                pieces.member(canvas, member, places.animal, pose)
        self._prepare_chips(canvas)
        if self.state.over:
            Party(self.stage, self.session, self.board.cast, self.state.winners, self.back).prepare(canvas)

    def _prepare_chips(self, canvas: Canvas) -> None:
        state, places = self.state, self.places
        card = next((card for card in state.slots if card), None)
        for tier in self.board.step.tiers:
            canvas.art(card_back, card_in(places.slots[0]), tier)
        for colour, stack in enumerate(places.bank):
            for box in (top_chip(stack), inset(places.tray[0], 5)):
                canvas.art(chip, box, colour)
            for count in range(max(0, state.bank[colour] - 2), state.bank[colour] + 4):
                canvas.art(chip_stack, stack, colour, count)
            for hollow in hollow_boxes(card, places.slots[0])[:1] if card and colour in GEMS else ():
                canvas.art(filler, hollow, colour, colour)

    def _whole_game(self) -> Story[None]:
        open_before = course.highest_step(self.progress, self.cast)
        if not self.state.over:
            yield from self._greet()
        while not self.state.over:
            self.unprepared = True
            move = yield from self._decide()
            try:
                events = self.session.play(move)
            except IllegalMove as refusal:  # Only a record at the limit of its length refuses a move here.
                self.stage.notify(str(refusal))
                return
            self.unprepared |= self.state.over
            yield from LittleDirector(self).show(events)
            self.board.lay(self.state)
        yield from self.quiet()
        yield Tween(_LAST_LOOK)
        self._celebrate(open_before)

    def _greet(self) -> Story[None]:
        tracks = [side.panel for side in self.places.sides]
        self.narrator.say("welcome_back" if self.session.game.moves else "begin")
        if self.step == course.REAL_GAME:
            yield from self.teach("real_game", [seat.panel for seat in self.places.seats])
            return
        yield from self.teach("together" if self.state.has_guild else "against", tracks)
        if self.board.step.points:
            yield from self.teach("stars", self.places.slots)

    def _decide(self) -> Story[Move]:
        state = self.state
        if rules.legal_moves(state) == [Pass()]:
            return Pass()
        if not self.cast[state.turn].computer:
            return (yield from SpokenTurn(self).play())
        yield Tween(_COMPUTER_PAUSE)
        return little.choose_move(little.GENTLE, rules.view(state, state.turn), self.session.seed())

    def _celebrate(self, open_before: int) -> None:
        open_now = course.highest_step(self.progress, self.cast)
        again = partial(self._offer, open_now) if open_now > open_before else partial(self._begin, self.step)
        line = (LITTLE_LINES, "guild_wins") if len(self.cast) in self.state.winners else None
        party = Party(self.stage, self.session, self.board.cast, self.state.winners, again, line=line)
        self.stage.replace(party)

    def _offer(self, step: int) -> None:
        self.stage.replace(StepPicker(self.stage, self.cast, step, self._begin, is_new=True))

    def _begin(self, step: int) -> None:
        together = self.progress.together if self.step == course.REAL_GAME else self.state.has_guild
        record = course.new_record(self.cast, step, together)
        self.stage.replace(LittleTable(self.stage, self.stage.games.begin(record)))
