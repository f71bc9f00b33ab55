"""The table of Gem Trail: turn by turn, perhaps with a question, until the party."""

from game.art.cards import battle_face, card_back
from game.art.chips import gem as gem_art
from game.engine.box import GEMS, tier_of
from game.engine.events import CardFlipped, LastRound, Walked
from game.engine.moves import FlipCard
from game.learning.trail import LONG_TRAIL
from game.screens.children import pieces
from game.screens.children.admission import admit
from game.screens.children.gate import gated
from game.screens.children.parents import GameControls, ParentsCorner
from game.screens.children.party import Party
from game.screens.children.seating import cast_of
from game.screens.children.storyteller import Story
from game.screens.trail import course, walking
from game.screens.trail.base import TrailScene
from game.screens.trail.questions import TrailQuestions
from game.session import Session
from game.ui.canvas import Canvas
from game.ui.stage import Stage

_POSES = ("dance1", "dance2", "clap1", "clap2")


class TrailTable(TrailScene):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, session)
        self._questions = TrailQuestions(self)
        self._usual_length = course.usual_length(stage, self.cast)
        self._started = False

    def enter(self) -> None:
        super().enter()
        if not self._started:
            self._started = True
            admit(self, self.session, self.cast)
            self.tell(self._whole_game())

    def back(self) -> None:
        self.focus.rest()
        gated(self.stage, self.stage.opener(ParentsCorner, GameControls(), self.session.mode.name))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        pieces.padlock(canvas, self.places.lock, self.back)

    def prepare(self, canvas: Canvas) -> None:
        for card in self.state.pile[:2]:
            canvas.art(card_back, self.places.card, tier_of(card))
            canvas.art(battle_face, self.places.card, card)
        for seat, member in enumerate(self.cast):
            for pose in _POSES:
                pieces.member(canvas, member, self.places.walker(seat, 0), pose)
        for gem in GEMS:
            canvas.art(gem_art, self.view.gem_places(0)[0], gem)
        if self.state.over:
            self._party().prepare(canvas)

    def _whole_game(self) -> Story[None]:
        if self.session.game.moves:
            self.narrator.say("welcome_back")
        elif self.view.length == LONG_TRAIL and not self.knows("long"):
            self.narrator.say("long_trail")
            self.practise("long")
        else:
            self.narrator.say("begin")
        while not self.state.over:
            yield from self._turn()
        yield from self.quiet()
        self.stage.replace(self._party())

    def _turn(self) -> Story[None]:
        self.mover = self.state.turn
        posed = self._questions.for_this_turn()
        foreseen = posed is not None and posed.skill == "land"
        if posed is not None and not foreseen:
            yield from self._questions.put(posed)
        yield from walking.wait_for_flip(self, self.mover)
        card = self.state.pile[0]
        events = self.session.play(FlipCard(self.mover))
        self.unprepared = True
        for event in events:
            match event:
                case CardFlipped():
                    yield from walking.turn_card(self, event)
                    if posed is not None and foreseen:
                        yield from self._questions.put(posed)
                case Walked():
                    yield from walking.walk(self, event, foreseen)
                    yield from walking.arrive(self, event, card)
                case LastRound():
                    self.narrator.say("last_turns")

    def _party(self) -> Party:
        return Party(self.stage, self.session, self.cast, self.state.winners, self._again)

    def _again(self) -> None:
        """On a trail as long as this one, unless this game has opened the long one."""
        usual = course.usual_length(self.stage, self.cast)
        length = usual if usual > self._usual_length else self.view.length
        record = course.new_record(cast_of(self.session), length)
        self.stage.replace(TrailTable(self.stage, self.stage.games.begin(record)))
