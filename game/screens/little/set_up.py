"""Little Market's set-up: the shared one, with the step and the way to play."""

from collections.abc import Sequence
from functools import partial

from game.engine.little.rules import LITTLE
from game.engine.little.steps import PLAYERS_TOGETHER
from game.engine.records import Record
from game.i18n import N_, _
from game.modes import Mode
from game.screens.children.gate import gated
from game.screens.children.seating import Member
from game.screens.children.set_up import ChildrensSetup
from game.screens.common.routes import begin
from game.screens.little import course
from game.screens.little.step_picker import StepPicker, draw_step
from game.storage.little_progress import LittleProgress
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around
from game.ui.stage import Stage
from game.ui.widgets import chooser

_STEP = Box(1024, 512, 210, 168)
_WAYS = {
    "together": N_("Together"),
    "against": N_("Against each other"),
    "computer": N_("Against the computer"),
}


class LittleSetup(ChildrensSetup):
    seats = LITTLE.players

    def __init__(self, stage: Stage, mode: Mode) -> None:
        super().__init__(stage, mode)
        self._progress = stage.store(LittleProgress)

    @property
    def _step(self) -> int:
        return course.highest_step(self._progress, self.cast)

    @property
    def _way(self) -> str:
        if course.plays_together(self.cast, self._step, self._progress.together):
            return "together"
        return "against" if len(self.cast) > 1 and not any(m.computer for m in self.cast) else "computer"

    def record(self, cast: Sequence[Member]) -> Record:
        return course.new_record(cast, self._step, self._progress.together)

    def draw_options(self, canvas: Canvas) -> None:
        draw_step(canvas, self._step, _STEP, "button")
        pick = partial(self.once_known, self._pick_step)
        canvas.target("steps", _STEP, pick, label=_(course.TITLES[self._step]))
        ways = [(way, _(label)) for way, label in _WAYS.items()][self._step == course.REAL_GAME :]
        if self._way == "together":
            canvas.picture("avatars/little-guild", around((102, 648), 60))

        def choose(way: str) -> None:
            gated(self.stage, partial(self._choose_way, way))

        chooser(canvas, "way", Box(144, 620, 752, 56), ways, self._way, choose, 19, about=_("New games"))
        canvas.picture("icons/lock", around((924, 648), 28), alpha=0.8)

    def _pick_step(self) -> None:
        def play(step: int) -> None:
            begin(self.stage, course.new_record(self.cast, step, self._progress.together))

        self.stage.push(StepPicker(self.stage, self.cast, self._step, play))

    def _choose_way(self, way: str) -> None:
        """Grown-ups give up their seats before children do."""
        self._progress.set_together(way == "together")
        people = sorted((member for member in self.cast if not member.computer), key=lambda m: not m.child)
        if way == "together":
            self.cast = people[: PLAYERS_TOGETHER[-1]] or self.cast[:1]
        elif way == "computer":
            people = [member for member in people if member.child][:2] or people[:1]
            self.cast = [*people, course.newcomer(people, computer=True)]
        else:
            self.cast = people
            while len(self.cast) < 2:
                self.cast.append(course.newcomer(self.cast, computer=False))
        self._picking = 0
