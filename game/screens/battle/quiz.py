"""Putting one question to a child: the first try, help, a second try, and what is noted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.learning.courses import COMPARING, Rung
from game.learning.knowledge import Knowledge
from game.learning.questions import Posed
from game.learning.tracing import Answer
from game.screens.battle.base import BattleScene
from game.screens.battle.finger_count import Countable, FingerCount
from game.screens.children.storyteller import Choice, Prompt, Story
from game.storage.family import Family
from game.ui.timeline import Tween


@dataclass(frozen=True)
class Question:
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
    noted: bool = True


class Quiz:
    """Children take turns to answer. With none at the table anyone may, and nothing is noted."""

    def __init__(self, board: BattleScene) -> None:
        self._board = board
        self._knowledge = board.stage.store(Knowledge)
        self._asked = 0
        self.stepped_up = False

    @property
    def seat(self) -> int:
        """Who answers in this round."""
        board = self._board
        seats = board.children or board.people or [0]
        return seats[board.round_number % len(seats)]

    @property
    def rung(self) -> Rung:
        return self._knowledge.rung(self._board.cast[self.seat].child, COMPARING)

    @property
    def is_on(self) -> bool:
        return bool(self._board.people) and self._board.settings.question != "tell"

    def call_on(self, seat: int) -> Story[None]:
        board = self._board
        if len(board.children) > 1:
            board.view.lit = (seat,)
            board.narrator.cut_in("question_for", animal=board.animal(seat))
            yield from board.quiet()

    def put(self, question: Question, seat: int) -> Story[None]:
        board = self._board
        at_once = (yield from self.first_try(question, seat)) == question.posed.right
        correct = at_once or (yield from self.second_try(question))
        question.shown()
        self._asked += 1
        board.sound("correct" if correct else "tap")
        if correct:
            board.applaud(seat)
        if at_once and board.knows(question.posed.skill, seat):
            # Praise and the fact take turns, and the game goes on under them.
            board.narrator.stop()
            (question.fact if question.fact and self._asked % 2 else partial(board.narrator.say, "right"))()
            yield Tween(0.45 if board.view.covered else 0.1)
            return
        board.narrator.cut_in("right" if correct else "good_try")
        yield from board.quiet()
        if question.fact is not None:
            question.fact()
            yield Tween(0.8, steady=True)
        if at_once:
            board.practise(question.posed.skill, seat)

    def first_try(self, question: Question, seat: int, last_part: bool = True) -> Story[int]:
        """A question in parts is noted at its first mistake, or else at its `last_part`."""
        board, count = self._board, FingerCount(self._board, question.countable, question.words)
        board.narrator.stop()
        question.words()
        board.view.marks = count.draw
        prompt = Prompt(question.choices, question.words, missed=count.touch, right=question.posed.right)
        answer = yield from board.ask(prompt)
        board.view.marks = None
        correct = answer == question.posed.right and not board.corrected
        if question.noted and (board.unaided or board.corrected) and (last_part or not correct):
            self._note(board.cast[seat].child, question.posed.answered(correct))
        return answer

    def second_try(self, question: Question) -> Story[bool]:
        board = self._board
        board.sound("tap")
        choices = yield from question.help()
        board.narrator.cut_in("try_again")
        question.words()
        prompt = Prompt(choices, question.words, right=question.posed.right, second_try=True)
        return (yield from board.ask(prompt)) == question.posed.right

    def _note(self, child: int, answer: Answer) -> None:
        if self._board.stage.store(Family).get(child) is None:
            return  # A grown-up, or a child who has been erased since they sat down.
        before = self._knowledge.level(child, COMPARING)
        self._knowledge.note(child, answer)
        self.stepped_up |= self._knowledge.level(child, COMPARING) > before
