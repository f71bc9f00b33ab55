"""A scene that runs as one story: a generator that yields animations, speech and prompts to wait on."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, TypeVar

from game.art.palette import CREAM
from game.screens.children import pointing
from game.screens.children.drumming import ANSWER_GAP, Drumming
from game.screens.children.poking import Pokes
from game.screens.children.seating import Member
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.stage import Scene, Stage
from game.ui.targets import Drag, Drop, Piece
from game.ui.timeline import Script, Timeline, Tween
from game.voice.lines import SpokenLine
from game.voice.narrator import Narrator
from game.voice.script import Blank, VoiceScript

T = TypeVar("T")

REMINDERS = (8.0, 20.0)
_DRUM_PATIENCE = 1.5  # For how long a new prompt sits out a bout of drumming.
_TOO_SOON = 0.3  # For an answer to have been aimed.
_PALM_SECONDS = 4.0  # Children press for a second or two.
_KEY_GAP = 2.5
_THINKING_TIME = 2.0
_MOST_SPARKLES = 6


class Landing(NamedTuple):
    """Where a piece may be dropped. With a `value`, that is the answer, in place of its choice's."""

    name: str
    box: Box
    value: int | None = None


class Carry(NamedTuple):
    """What a finger drags from `home`. Dropped on no landing, it does what a tap does."""

    piece: Piece
    home: Box
    landings: Sequence[Landing]
    refusing: Sequence[Box] = ()


@dataclass(frozen=True)
class Choice:
    """Something that glows. Its `value` is the prompt's answer; the hand shows those that are `pointed`.

    `aim` is the part of a large box to point at, and `frame` a larger box to glow. One that is not `glows`
    answers without asking to be tapped. `label` is what a person would call it.
    """

    name: str
    box: Box
    value: int = 0
    keys: tuple[str, ...] = ()
    pointed: bool = True
    sound: str | None = None
    aim: Box | None = None
    glows: bool = True
    frame: Box | None = None
    carry: Carry | None = None
    label: str = ""


@dataclass(frozen=True)
class Prompt:
    """`remind` speaks when nobody taps. `computer` is a delay and the answer that is then given unasked.

    A prompt that `follows_on` continues the one before, as one dealt card follows another, so quick taps
    are welcome. `missed` hears of taps beside the choices, and returns True for one that it has answered.

    A question has a `right` value, which counts at once; a wrong one waits until the voice has finished.
    Only at a `second_try` does the hand give it away.
    A prompt for a `new_player` does not take the key that the player before is still pressing.
    """

    choices: Sequence[Choice]
    remind: Callable[[], object] | None = None
    computer: tuple[float, int] | None = None
    follows_on: bool = False
    missed: Callable[[Point], object] | None = None
    right: int | None = None
    new_player: bool = False
    second_try: bool = False

    @property
    def is_judged(self) -> bool:
        return self.right is not None and not self.second_try

    @property
    def pointed_at(self) -> list[Choice]:
        """What the hand shows: while an answer is judged, all of them."""
        shown = [choice for choice in self.choices if choice.glows and choice.pointed]
        return [choice for choice in shown if self.is_judged or self.right in (None, choice.value)]


Story = Generator[Tween | list[Tween] | Prompt, None, T]


class Storyteller(Scene):
    """After `ask`, `unaided` says that the answer was a first, aimed tap: not drummed, and not a palm.

    A right answer that came after an aimed wrong one is `corrected`.
    """

    for_children = True
    tells_its_news = True

    def __init__(self, stage: Stage, *scripts: VoiceScript) -> None:
        super().__init__(stage)
        self.narrator = Narrator(stage.audio, *scripts)
        self.unaided = True
        self.corrected = False
        self._early: Choice | None = None
        self._last_key = ("", 0.0)
        self._drumming = Drumming()
        self._pokes = Pokes()
        self._pressed_at: dict[str, float] = {}
        self._let_go: Box | None = None
        self.prompt: Prompt | None = None
        self._story: Story[None] | None = None
        self._asides: list[Timeline] = []
        self._sparkles: list[tuple[Point, float]] = []
        self._answer = 0
        self._answered_line: SpokenLine | None = None
        self._clock = self._asked_at = self._guarded_from = 0.0

    def tell(self, story: Story[None]) -> None:
        """Drop whatever is going on, and begin."""
        self.timeline.clear()
        self.narrator.stop()
        self._asides = []
        self._story = story
        self.prompt = None
        self._go_on()

    def ask(self, prompt: Prompt) -> Story[int]:
        yield prompt
        return self._answer

    def say(self, cue: str, **blanks: Blank) -> Story[None]:
        """Wait for quiet, and then say a line to its end."""
        yield from self.quiet()
        self.narrator.say(cue, **blanks)
        yield from self.quiet()

    def quiet(self) -> Story[None]:
        while self.narrator.busy:
            yield Tween(self.narrator.seconds_left, steady=True)

    def meanwhile(self, script: Script) -> None:
        """Play an animation beside the story, which goes on."""
        aside = Timeline(self.refresh)
        aside.play(script)
        aside.update(0)
        self._asides.append(aside)

    def stillness(self) -> Story[None]:
        """Wait for all that `meanwhile` began."""
        while self._asides:
            yield Tween(0.05)

    @property
    def waited(self) -> float:
        return self._clock - self._asked_at

    @property
    def moving(self) -> bool:
        beckoning = self.prompt is not None and self.waited < pointing.REST_AFTER
        return beckoning or self.timeline.busy or self._pokes.busy or bool(self._asides or self._sparkles)

    def update(self, seconds: float) -> None:
        line = self.narrator.line
        self._clock += seconds
        self.narrator.update(seconds)
        for aside in list(self._asides):
            aside.update(seconds, self.stage.speed)
        self._asides = [aside for aside in self._asides if aside.busy]
        self._sparkles = [mark for mark in self._sparkles if self._clock - mark[1] < pointing.SPARKLE_SECONDS]
        if self.lifted - self._pressed_at.keys():
            self.sound("tap")
        self._pressed_at = {name: self._pressed_at.get(name, self._clock) for name in self.lifted}
        if self._pokes.busy:
            self._pokes.update(seconds)
            self.refresh()
        super().update(seconds)
        if self.prompt is not None:
            self._wait_on(self.prompt, seconds)
        self._drop_answered_caption()
        if self.narrator.line is not line:
            self.refresh()

    def _drop_answered_caption(self) -> None:
        """Words that asked for one thing must not stand over the next."""
        asks_anew = self.prompt is not None and not self.prompt.follows_on
        if asks_anew and self.narrator.line is self._answered_line and not self.narrator.busy:
            self.narrator.line = None

    def enter(self) -> None:
        self._asked_at = self._clock
        self.narrator.resume()
        if self.prompt is not None and self.prompt.remind is not None and not self.narrator.busy:
            self.prompt.remind()

    def leave(self) -> None:
        self.narrator.pause()

    def miss(self, point: Point) -> None:
        """Every touch is answered, if only with a sparkle."""
        self.wake()
        if self.prompt is not None and self.prompt.missed is not None and self.prompt.missed(point):
            return
        self._shrug_off(point)
        if animal := self._pokes.at(point):
            self.poke(animal)

    def asks(self) -> str:
        return self.narrator.line.words if self.narrator.line else ""

    def wake(self) -> None:
        """Someone is back after a long wait, so the help starts again."""
        if self.prompt is not None and self.waited > REMINDERS[-1]:
            self._asked_at = self._clock - pointing.HAND_AFTER - _THINKING_TIME
            if self.prompt.remind is not None and not self.narrator.busy:
                self.prompt.remind()

    def key(self, name: str) -> bool:
        """With nothing to answer, the space bar must not fall through to a grown-up's button."""
        last, pressed = self._last_key
        self._last_key = (name, self._clock)
        if self.prompt is None:
            return name in ("space", "return")
        answers = name in ("space", "return") or any(name in choice.keys for choice in self.prompt.choices)
        if not answers:
            self.wake()
            return False
        if name == last and self._clock - pressed < ANSWER_GAP and self.prompt.right is not None:
            self.unaided = False
        repeated = name == last and self._clock - pressed < _KEY_GAP
        return repeated and self.prompt.new_player

    def figure(self, canvas: Canvas, who: Member, box: Box, pose: str = "idle") -> None:
        """An animal that answers a poke."""
        self._pokes.draw(canvas, who, box, pose, self.stage.calm)

    def poke(self, animal: str) -> None:
        if effect := self._pokes.poke(animal):
            self.sound(effect)

    @property
    def was_dragged(self) -> bool:
        """Whether the last answer was."""
        return self._let_go is not None

    def from_hand(self, home: Box) -> Box:
        """Where the piece that has just answered sets out from: where it was let go, if it was dragged."""
        return self._let_go or home

    def offer_choices(self, canvas: Canvas) -> None:
        for choice in self.prompt.choices if self.prompt else ():
            tap = partial(self._tapped, choice)
            drag = self._drag(choice)
            canvas.target(
                choice.name,
                choice.box,
                tap,
                choice.keys,
                choice.glows,
                None,
                drag,
                label=choice.label,
                role="piece" if choice.carry else "button",
            )

    def draw_motion(self, canvas: Canvas) -> None:
        for timeline in (self.timeline, *self._asides):
            timeline.draw(canvas)
        if self.prompt is not None:
            self._beckon(canvas, self.prompt)
        for point, began in self._sparkles:
            pointing.sparkle(canvas, point, self._clock - began, self.stage.calm)

    def _beckon(self, canvas: Canvas, prompt: Prompt) -> None:
        choices = [choice for choice in prompt.choices if choice.glows]
        calm = self.stage.calm
        pointing.glow(canvas, [choice.frame or choice.box for choice in choices], self.waited, calm)
        for choice in choices:
            if choice.carry is None and choice.name in self.lifted:
                canvas.pill(CREAM, choice.frame or choice.box, alpha=0.3, radius=12)
        if self.waited >= pointing.HAND_AFTER + prompt.is_judged * _THINKING_TIME:
            aims = [choice.aim or choice.box for choice in prompt.pointed_at]
            pointing.hand(canvas, aims, self.waited, calm, at_all=prompt.is_judged)

    def _drag(self, choice: Choice) -> Drag | None:
        """A piece acts when the finger leaves. So does an answer, as only then is it plainly no palm."""
        carry = choice.carry
        missed = partial(self._tapped, choice)
        if carry is None:
            is_answer = self.prompt is not None and self.prompt.right is not None
            return Drag((), home=Box(choice.box.center, (0, 0)), missed=missed) if is_answer else None
        drops = [Drop("refusing", box, lambda _box: False, lit=False) for box in carry.refusing]
        for name, box, value in carry.landings:
            landed = choice if value is None else replace(choice, value=value)
            drops.append(Drop(name, box, partial(self._tapped, landed, aimed=True)))
        return Drag((carry.piece,), tuple(drops), carry.home, missed=missed)

    def _wait_on(self, prompt: Prompt, seconds: float) -> None:
        if prompt.computer is not None and self.waited * self.stage.speed >= prompt.computer[0]:
            self._answered(prompt.computer[1])
        elif self._early is not None and not self.narrator.busy:
            self._answered(self._early.value)
        elif prompt.remind and any(self.waited - seconds < due <= self.waited for due in REMINDERS):
            prompt.remind()

    def _tapped(self, choice: Choice, let_go: Box | None = None, aimed: bool = False) -> bool:
        """Returns whether it has answered the prompt."""
        prompt = self.prompt
        now = self._clock
        if prompt is None:
            return False
        is_question = prompt.right is not None
        is_wrong = is_question and choice.value != prompt.right
        guarded = not aimed and self._early is None
        ignored = guarded and self._drumming.covers(choice.box, now, is_question, prompt.follows_on)
        # Right or wrong, a doubtful touch proves nothing, or else luck would be kept and mistakes dropped.
        if is_question and guarded and (ignored or self.waited < _TOO_SOON):
            self.unaided = False
            ignored = ignored or is_wrong
        ignored = ignored and now - self._guarded_from < _DRUM_PATIENCE
        if is_question and guarded and now - self._pressed_at.get(choice.name, now) > _PALM_SECONDS:
            self.unaided = False
            ignored = is_wrong
        if not ignored and is_wrong and self.narrator.busy:
            self._early = choice
            ignored = True
        if ignored:
            self._shrug_off(choice.box.center)
            return False
        if self._early is not None and not is_wrong:
            self.corrected = self.unaided
            self.unaided = False
        self._drumming.note(choice.box.center, now, stray=False)
        if choice.sound:
            self.sound(choice.sound)
        self._answered(choice.value, let_go if choice.carry else None)
        return True

    def _shrug_off(self, point: Point) -> None:
        self._drumming.note(point, self._clock, stray=True)
        if len(self._sparkles) < _MOST_SPARKLES:
            self._sparkles.append((point, self._clock))
            self.sound("look")

    def _answered(self, value: int, let_go: Box | None = None) -> None:
        self._answer = value
        self._answered_line = self.narrator.line
        self._let_go = let_go
        self.prompt = None
        self.narrator.drop_waiting()
        self._go_on()

    def _go_on(self) -> None:
        # At once rather than in the next frame: a second finger in this one must find the next prompt.
        self.timeline.play(self._until_prompt())
        self.timeline.update(0)

    def _until_prompt(self) -> Script:
        while self._story is not None and (step := next(self._story, None)) is not None:
            if isinstance(step, Prompt):
                self.prompt = step
                self._asked_at = self._clock
                self.unaided = True
                self.corrected = False
                self._early = None
                if not step.follows_on:
                    self._guarded_from = self._clock
                return
            yield step
