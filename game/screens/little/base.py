"""What the parts of the table's story share: the board, the voice, lessons and help."""

from collections.abc import Sequence
from typing import cast

from game.art.palette import GOLD, WARN, Colour
from game.engine.box import CARDS
from game.engine.market.position import MarketState
from game.i18n import _
from game.screens.children import pieces
from game.screens.children.seating import cast_of, in_their_clothes
from game.screens.children.storyteller import Story, Storyteller
from game.screens.little.board import LittleBoard
from game.session import Session
from game.storage.little_progress import Help, LittleProgress, learners, step_played
from game.ui.canvas import Canvas
from game.ui.geometry import Box, spanning
from game.ui.motion import ring
from game.ui.stage import Stage
from game.ui.timeline import Script, Tween
from game.voice.little import LITTLE_LINES
from game.words.animals import ANIMALS
from game.words.pieces import chips_text, gem_name, points_text


def card_label(card: int) -> str:
    facts = CARDS[card]
    label = _("A card of {gem}, for {chips}").format(gem=gem_name(facts.bonus), chips=chips_text(facts.cost))
    return f"{label}: {points_text(facts.points)}" if facts.points else label


class LittleScene(Storyteller):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, LITTLE_LINES)
        self.session = session
        self.cast = in_their_clothes(stage, cast_of(session))
        self.step = step_played(session)
        self.board = LittleBoard(cast("MarketState", session.game.states[0]), self.cast)
        self.board.lay(self.state)
        self.places = self.board.places
        self.progress = stage.store(LittleProgress)
        self.learners = learners(member.child for member in self.cast)
        self._spotlight: Box | None = None

    @property
    def state(self) -> MarketState:
        return cast("MarketState", self.session.state)

    def spoken_title(self) -> str:
        return _(self.session.mode.title)

    def describe(self) -> list[str]:
        state = self.state
        names = [*(_(ANIMALS[member.animal]) for member in self.cast), _("The Guild")]
        told = [_("Your turn, {animal}.").format(animal=names[state.turn])]
        for name, seat, score in zip(names, state.seats, state.scores, strict=False):
            told.append(_("{name} has {chips}.").format(name=name, chips=chips_text(seat.chips)))
            told.append(
                _("Cards: {cards}. Score: {score}.").format(cards=chips_text(seat.bonuses), score=score)
            )
        told += [card_label(card) for card in state.slots if card]
        return [*told, _("{name} has {chips}.").format(name=_("The bank"), chips=chips_text(state.bank))]

    def learner(self, seat: int) -> int | None:
        """None for the computer, and for a grown-up who plays with a child."""
        member = self.cast[seat]
        return member.child if member.child in self.learners and not member.computer else None

    def help_for(self, seat: int) -> Help:
        learner = self.learner(seat)
        return Help.SHOWN if learner is None else self.progress.help(learner)

    def is_new(self, rule: str, seat: int | None = None) -> bool:
        """To this seat's player, or to anyone who is learning here."""
        return any(not self.progress.knows(pupil, rule) for pupil in self._pupils(seat))

    def teach(self, rule: str, boxes: Sequence[Box], seat: int | None = None) -> Story[None]:
        """Say a rule, if it is new, with all but its pieces in shadow. No tap cuts it short."""
        if not self.is_new(rule, seat):
            return
        yield from self.quiet()
        self._spotlight = spanning(boxes).inflate(20, 20)
        self.sound("reveal")
        yield from self.say(f"rule_{rule}")
        self._spotlight = None
        self.progress.learn(self._pupils(seat), rule)

    def point_out(self, boxes: Sequence[Box], colour: Colour = WARN) -> None:
        self.meanwhile(iter([Tween(1.2, ring(boxes, colour), steady=True)]))

    def cheer(self, seat: int, hops: int = 2) -> None:
        board = self.board

        def hop() -> Script:
            board.hopping.add(seat)
            draw = pieces.hopping(board.cast[seat], self.places.seats[seat].animal, hops, self.stage.calm)
            yield Tween(0.4 * hops, draw)
            board.hopping.discard(seat)

        if seat not in board.hopping:
            self.meanwhile(hop())

    def draw(self, canvas: Canvas) -> None:
        self.board.draw(canvas, self)
        if self._spotlight is not None:
            canvas.dim(0.55, but=self._spotlight)
            canvas.glow(self._spotlight, GOLD)
        pieces.caption(canvas, self.narrator, self.places.caption)
        self.offer_choices(canvas)

    def _pupils(self, seat: int | None) -> Sequence[int]:
        if seat is None:
            return self.learners
        return [] if (learner := self.learner(seat)) is None else [learner]
