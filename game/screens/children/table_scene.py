"""What the tables of Gem Battle and Gem Trail share: who sits there, their practice, and their reactions."""

from collections.abc import Mapping
from typing import ClassVar

from game.i18n import _
from game.screens.children import pieces
from game.screens.children.seating import cast_of, in_their_clothes
from game.screens.children.storyteller import Story, Storyteller
from game.session import Session
from game.storage.family import Family
from game.storage.practice import Practice
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.motion import Draw
from game.ui.stage import Stage
from game.ui.timeline import Script, Tween
from game.voice.script import VoiceScript
from game.words.animals import ANIMALS

_USUAL_PRACTICE = 2
_GROWN_UP_WAIT = 0.8
_POSE_SECONDS = 0.3


class ChildrensTable(Storyteller):
    """A seat in `acting` is drawn by its reaction, so the table leaves it out."""

    practice_needed: ClassVar[Mapping[str, int]] = {}
    """By topic: how often a child does a thing before it is said briefly."""

    def __init__(self, stage: Stage, session: Session, script: VoiceScript) -> None:
        super().__init__(stage, script)
        self.session = session
        self.cast = in_their_clothes(stage, cast_of(session))
        self.acting: dict[int, object] = {}
        self.narrator.first_variant = max(0, len(stage.games.names(session.mode.shelf)) - 1)
        self._practice = stage.store(Practice)

    def animal_box(self, seat: int) -> Box | None:
        """Where the seat's animal is to be seen now, if anywhere."""
        raise NotImplementedError

    @property
    def people(self) -> list[int]:
        return [seat for seat, member in enumerate(self.cast) if not member.computer]

    @property
    def children(self) -> list[int]:
        return [seat for seat, member in enumerate(self.cast) if member.child]

    def animal(self, seat: int) -> str:
        return self.cast[seat].animal

    def name_of(self, seat: int) -> str:
        return _(ANIMALS[self.animal(seat)])

    def spoken_title(self) -> str:
        return _(self.session.mode.title)

    def pupil(self, seat: int) -> int | None:
        """The child whose progress is kept. None for a grown-up, or one erased since they sat down."""
        child = self.cast[seat].child
        return child if child and self.stage.store(Family).get(child) else None

    def tell(self, story: Story[None]) -> None:
        self.acting = {}
        super().tell(story)

    def knows(self, topic: str, seat: int | None = None) -> bool:
        """Whether the child in a seat, or every child, has done it often enough to hear it briefly."""
        return not self._learners(topic, seat)

    def practise(self, topic: str, seat: int | None = None) -> None:
        for learner in self._learners(topic, seat):
            if child := self.pupil(learner):
                self._practice.add(child, topic)

    def _learners(self, topic: str, seat: int | None) -> list[int]:
        needed = self.practice_needed.get(topic, _USUAL_PRACTICE)
        seats = [one for one in self.children if seat in (None, one)]
        return [one for one in seats if self._practice.times(self.cast[one].child, topic) < needed]

    def patience(self, seat: int, answer: int = 0) -> tuple[float, int] | None:
        """For a prompt that counts aloud. Beside a child, a grown-up's pieces do not wait to be tapped."""
        waits = not self.children or seat in self.children
        return None if waits else (_GROWN_UP_WAIT * self.stage.speed, answer)

    def linger(self, topic: str, seconds: float) -> Story[None]:
        """A moment to look; and for a child who is still learning the topic, time to hear it all."""
        if seconds:
            yield Tween(seconds, steady=True)
        if not self.knows(topic):
            yield from self.quiet()

    def cheer(self, seat: int, hops: int = 2) -> None:
        def draw(canvas: Canvas, progress: float) -> None:
            if box := self.animal_box(seat):
                pieces.hopping(self.cast[seat], box, hops, self.calm)(canvas, progress)

        self.animate(seat, 0.4 * hops, draw)

    def react(self, seat: int, *poses: str) -> None:
        def draw(canvas: Canvas, progress: float) -> None:
            pose = poses[0 if self.calm else min(len(poses) - 1, int(progress * len(poses)))]
            if box := self.animal_box(seat):
                pieces.member(canvas, self.cast[seat], box, pose)

        self.animate(seat, _POSE_SECONDS * len(poses), draw)

    def applaud(self, seat: int) -> None:
        self.cheer(seat)
        for other in range(len(self.cast)):
            if other != seat:
                self.react(other, "clap1", "clap2", "clap1", "clap2")

    def animate(self, seat: int, seconds: float, draw: Draw) -> None:
        """The latest reaction takes over from one that is under way."""
        turn = object()

        def play() -> Script:
            self.acting[seat] = turn
            yield Tween(seconds, show)
            if self.acting.get(seat) is turn:
                del self.acting[seat]

        def show(canvas: Canvas, progress: float) -> None:
            if self.acting.get(seat) is turn:
                draw(canvas, progress)

        self.meanwhile(play())
