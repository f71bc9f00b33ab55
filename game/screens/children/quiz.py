"""Putting one question to a child: the first try, help, a second try, and what is noted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from game.learning.history import Histories
from game.learning.knowledge import Knowledge
from game.learning.questions import Posed
from game.screens.children.finger_count import Countable, FingerCount
from game.screens.children.storyteller import Choice, Prompt, Story
from game.screens.children.table_scene import ChildrensTable
from game.ui.canvas import Canvas
from game.ui.timeline import Tween


@dataclass(frozen=True)
class Task:
    """`words` asks it. `help` counts things out after a mistake, and returns the second try's choices.

    `shown` makes the answer plain to see, and `fact` says it.
    """

    posed: Posed
    words: Callable[[], object]
    choices: Sequence[Choice]
    help: Callable[[], Story[Sequence[Choice]]]
    shown: Callable[[], object] = tuple
    fact: Callable[[], object] | None = None
    countable: Sequence[Countable] = ()


class Quiz:
    """An answer only teaches, and never changes the game. Nothing is noted of a grown-up's."""

    def __init__(self, table: ChildrensTable) -> None:
        self._table = table
        self._knowledge = table.stage.store(Knowledge)
        self._finger_count: FingerCount | None = None
        self._asked = 0

    def histories(self, seat: int) -> Histories:
        return self._knowledge.of(self._table.cast[seat].child)

    def draw(self, canvas: Canvas) -> None:
        if self._finger_count is not None and self._table.prompt is not None:
            self._finger_count.draw(canvas)

    def drop(self) -> None:
        """The story has been broken off."""
        self._finger_count = None

    def call_on(self, seat: int) -> Story[None]:
        table = self._table
        if len(table.children) > 1:
            table.narrator.cut_in("question_for", animal=table.animal(seat))
            yield from table.quiet()

    def put(self, task: Task, seat: int) -> Story[None]:
        table = self._table
        skill = task.posed.skill
        at_once = (yield from self._first_try(task, seat)) == task.posed.right
        correct = at_once or (yield from self._second_try(task))
        self._asked += 1
        if not (at_once and table.knows(skill, seat)):
            yield from self._conclude(task, seat, correct)
            if at_once:
                table.practise(skill, seat)
            return
        # Praise and the fact take turns, and the game goes on under them.
        self._reward(task, seat)
        table.narrator.stop()
        if task.fact is not None and self._asked % 2:
            task.fact()
        else:
            table.narrator.say("right")
        yield Tween(0.45)

    def show(self, task: Task, seat: int) -> Story[None]:
        """The voice asks, and answers by itself."""
        yield from self._work_out(task)
        task.shown()
        self._table.sound("reveal")
        yield from self._state_the_fact(task)
        self._note_help(task, seat)

    def guide(self, task: Task, seat: int) -> Story[None]:
        """The voice works it out, and only the answer glows."""
        right = task.posed.right
        choices = [replace(each, glows=each.value == right) for each in (yield from self._work_out(task))]
        task.words()
        answer = yield from self._table.ask(Prompt(choices, task.words, right=right, second_try=True))
        self._note_help(task, seat)
        yield from self._conclude(task, seat, answer == right)

    def _work_out(self, task: Task) -> Story[Sequence[Choice]]:
        yield from self._table.quiet()
        task.words()
        yield from self._table.quiet()
        return (yield from task.help())

    def _first_try(self, task: Task, seat: int) -> Story[int]:
        table = self._table
        count = self._finger_count = FingerCount(table, task.countable, task.words)
        table.narrator.stop()
        task.words()
        answer = yield from table.ask(
            Prompt(task.choices, task.words, missed=count.touch, right=task.posed.right)
        )
        self._finger_count = None
        if (child := table.pupil(seat)) and (table.unaided or table.corrected):
            correct = answer == task.posed.right and not table.corrected
            self._knowledge.note(child, task.posed.answered(correct), table.session.key)
        return answer

    def _second_try(self, task: Task) -> Story[bool]:
        table = self._table
        table.sound("tap")
        choices = yield from task.help()
        table.narrator.cut_in("try_again")
        task.words()
        prompt = Prompt(choices, task.words, right=task.posed.right, second_try=True)
        return (yield from table.ask(prompt)) == task.posed.right

    def _reward(self, task: Task, seat: int) -> None:
        task.shown()
        self._table.sound("correct")
        self._table.applaud(seat)

    def _conclude(self, task: Task, seat: int, correct: bool) -> Story[None]:
        if correct:
            self._reward(task, seat)
        else:
            task.shown()
            self._table.sound("tap")
        self._table.narrator.cut_in("right" if correct else "good_try")
        yield from self._state_the_fact(task)

    def _state_the_fact(self, task: Task) -> Story[None]:
        yield from self._table.quiet()
        if task.fact is not None:
            task.fact()
            yield Tween(0.8, steady=True)

    def _note_help(self, task: Task, seat: int) -> None:
        if child := self._table.pupil(seat):
            self._knowledge.note_help(child, task.posed.skill)
