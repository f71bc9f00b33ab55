"""The questions that grow out of the race. Mist hides whatever would give an answer away."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from game.engine.box import CARDS
from game.i18n import _
from game.learning.history import Histories, Support
from game.learning.questions import Posed
from game.learning.trail import Asked, Moment, question_at
from game.screens.children.plates import Plates
from game.screens.children.quiz import Task
from game.screens.children.storyteller import Choice, Story
from game.screens.trail.base import TrailScene
from game.screens.trail.walking import say_steps
from game.ui.canvas import Canvas
from game.ui.geometry import around
from game.ui.timeline import Tween

_RUN_UP = 2
_SIGNPOST = (100, 152)


class TrailQuestions:
    def __init__(self, scene: TrailScene) -> None:
        self._scene = scene
        self._view = scene.view
        self._asked: list[tuple[str, Support, int]] = []

    def for_this_turn(self) -> Posed | None:
        """Before the flip. The top card matters only to a question that is put after it."""
        scene = self._scene
        state = self._scene.state
        if not scene.people:
            return None
        kept = state.cards[state.turn - 1]
        before = CARDS[kept[-1]].points if kept else 0
        moment = Moment(self._view.length, state.squares, state.turn, CARDS[state.pile[0]].points, before)
        asked = [Asked(skill, support, self._turn - turn) for skill, support, turn in self._asked]
        return question_at(moment, self._histories, asked, Random(f"{scene.session.seed()} {state.cards}"))

    def put(self, posed: Posed) -> Story[None]:
        scene = self._scene
        seat = self._answering
        support = self._histories(posed.skill).support
        self._asked.append((posed.skill, support, self._turn - (posed.skill == "land")))
        yield from scene.quiet()
        yield from scene.quiz.call_on(seat)
        task = self._task(posed)
        if self._view.misty:
            scene.sound("sweep")
        if self._view.misty and support is Support.SHOW:
            yield from scene.say("mist")
        if support is Support.ASK:
            yield from scene.quiz.put(task, seat)
        elif support is Support.SHOW:
            scene.narrator.say("watch")
            yield from scene.quiz.show(task, seat)
        else:
            scene.narrator.say("with_help")
            yield from scene.quiz.guide(task, seat)
        yield from scene.quiet()
        scene.answers = None
        self._view.restore()
        self._view.light()

    @property
    def _turn(self) -> int:
        return len(self._scene.session.game.moves)

    @property
    def _answering(self) -> int:
        """The child whose turn it is, or comes next."""
        scene = self._scene
        return min(scene.children or scene.people, key=lambda seat: (seat - scene.mover) % len(scene.cast))

    @property
    def _histories(self) -> Histories:
        """Nothing is kept of a grown-up, who would be shown the same question for ever."""
        histories = self._scene.quiz.histories(self._answering)
        if self._scene.pupil(self._answering):
            return histories
        return lambda skill: replace(histories(skill), support=Support.ASK)

    def _task(self, posed: Posed) -> Task:
        match posed.skill:
            case "next":
                return self._which_comes_next(posed)
            case "land":
                return self._where_will_it_land(posed)
            case "further":
                return self._which_is_further(posed)
            case "catch-up":
                return self._how_many_to_catch_up(posed)
        return self._where_does_it_belong(posed)

    def _which_comes_next(self, posed: Posed) -> Task:
        narrator = self._scene.narrator
        here = posed.about[0]
        plates = self._lay_plates(posed.options)
        self._view.hide_numbers_but(here)
        self._view.light(here)

        def words() -> None:
            narrator.say("number", number=here)
            narrator.then("ask_next")

        run_up = range(max(1, here - _RUN_UP), here + 2)
        fact = partial(narrator.say, "after", first=here, second=here + 1)
        help_ = partial(self._read_out, run_up, plates.choices())
        return Task(posed, words, plates.choices(), help_, partial(self._show, posed, plates), fact)

    def _where_will_it_land(self, posed: Posed) -> Task:
        """It is answered on plates: a tap on a stone always means a step."""
        scene = self._scene
        narrator = self._scene.narrator
        here, end = posed.about
        plates = self._lay_plates(posed.options)
        choices = plates.choices()
        self._view.hide_numbers_but(here)
        self._view.light(here)

        def words() -> None:
            narrator.say("number", number=here)
            say_steps(narrator, end - here)
            if scene.mover == self._answering:
                narrator.then("ask_you_land")
            else:
                narrator.then("ask_land", animal=scene.animal(scene.mover))

        help_ = partial(self._read_out, range(here + 1, end + 1), choices, "count_steps")
        fact = partial(narrator.say, "number", number=end)
        return Task(posed, words, choices, help_, partial(self._show, posed, plates), fact)

    def _which_is_further(self, posed: Posed) -> Task:
        """The two numbers are where two of the animals stand."""
        scene = self._scene
        narrator = self._scene.narrator
        plates = self._lay_plates(posed.options)
        self._view.hide_everything()

        def words() -> None:
            narrator.say("number", number=posed.options[0])
            narrator.then("number", number=posed.options[1])
            narrator.then("ask_further")

        def look() -> Story[Sequence[Choice]]:
            self._view.restore()
            return self._read_out(posed.about, plates.choices())

        def shown() -> None:
            self._view.restore()
            self._show(posed, plates)

        leader = scene.animal(self._view.squares.index(posed.right))
        return Task(
            posed, words, plates.choices(), look, shown, partial(narrator.say, "is_further", animal=leader)
        )

    def _how_many_to_catch_up(self, posed: Posed) -> Task:
        scene = self._scene
        view = self._view
        narrator = self._scene.narrator
        here = view.squares[scene.mover]
        between = range(here + 1, here + posed.right + 1)
        plates = self._lay_plates(posed.options, dots=True)
        view.light(here, between[-1])

        def count() -> Story[Sequence[Choice]]:
            narrator.cut_in("count_steps")
            for step, square in enumerate(between, 1):
                yield from scene.quiet()
                view.count_footstep(square)
                yield from scene.say("number", number=step)
            return plates.choices()

        words = partial(narrator.say, "ask_catch_up", animal=scene.animal(scene.mover))
        fact = partial(say_steps, narrator, posed.right)
        return Task(posed, words, plates.choices(), count, partial(plates.keep_only, posed.right), fact)

    def _where_does_it_belong(self, posed: Posed) -> Task:
        scene = self._scene
        view = self._view
        narrator = self._scene.narrator
        stones = {square: scene.places.squares[square] for square in posed.options}
        posts = {square: around((box.centerx, box.y + 34), *_SIGNPOST) for square, box in stones.items()}
        choices = [
            Choice(
                f"answer:{square}",
                box,
                square,
                (str(place),),
                label=_("Signpost {number}").format(number=place),
            )
            for place, (square, box) in enumerate(posts.items(), 1)
        ]
        number = self._lay_plates([posed.right])

        def draw(canvas: Canvas) -> None:
            number.draw(canvas)
            for box in posts.values():
                canvas.picture("trail/signpost", box)

        def words() -> None:
            narrator.say("number", number=posed.right)
            narrator.then("ask_place")

        def look() -> Story[Sequence[Choice]]:
            view.restore_stones()
            return self._read_out(range(max(1, posed.right - _RUN_UP), posed.right + 1), choices)

        def shown() -> None:
            view.restore_stones()
            view.light(posed.right)
            for square in set(posts) - {posed.right}:
                del posts[square]

        view.lay_bare()
        scene.answers = draw
        return Task(posed, words, choices, look, shown, partial(narrator.say, "its_place"))

    def _lay_plates(self, numbers: Sequence[int], dots: bool = False) -> Plates:
        arena = self._scene.places.arena
        plates = Plates(numbers, (arena.centerx - 100, arena.centery), arena.h, dots=dots)
        self._scene.answers = plates.draw
        return plates

    def _read_out(
        self, squares: Iterable[int], choices: Sequence[Choice], cue: str = "count_together"
    ) -> Story[Sequence[Choice]]:
        """One after another, the stones come out of the mist and say their numbers."""
        scene = self._scene
        scene.narrator.cut_in(cue)
        for square in squares:
            yield from scene.quiet()
            self._view.reveal([square])
            self._view.light(square)
            yield from scene.say("number", number=square)
        yield Tween(0.3)
        return choices

    def _show(self, posed: Posed, plates: Plates) -> None:
        self._view.reveal(range(posed.about[0], posed.right + 1))
        self._view.light(posed.right)
        plates.keep_only(posed.right)
