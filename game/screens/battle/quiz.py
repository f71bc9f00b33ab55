"""Putting one question to a child: the first try, help, a second try, and what is noted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.learning.levels import climbed, level_of
from game.screens.battle.base import BattleScene
from game.screens.children.storyteller import Choice, Prompt, Story
from game.storage.family import Family
from game.storage.progress import Pair, Rung
from game.ui.timeline import Tween


@dataclass(frozen=True)
class Question:
    """`words` asks it. `help` counts things out after a mistake, and returns the second try's choices.

    `shown` makes the answer plain to see, and `fact` says it.
    """

    skill: str
    pair: Pair
    words: Callable[[], object]
    choices: Sequence[Choice]
    right: int
    help: Callable[[], Story[Sequence[Choice]]]
    shown: Callable[[], object] = tuple
    fact: Callable[[], object] | None = None


class Quiz:
    """Children take turns to answer. With none at the table anyone may, and nothing is noted."""

    def __init__(self, board: BattleScene) -> None:
        self._board = board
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
        return self._board.progress.rung(self._board.cast[self.seat].child)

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
        at_once = (yield from self.first_try(question, seat)) == question.right
        correct = at_once or (yield from self.second_try(question))
        question.shown()
        self._asked += 1
        board.sound("correct" if correct else "tap")
        if correct:
            board.applaud(seat)
        if at_once and board.knows(question.skill, seat):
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
            board.practise(question.skill, seat)

    def first_try(self, question: Question, seat: int, last_part: bool = True) -> Story[int]:
        """A question in parts is noted at its first mistake, or else at its `last_part`."""
        board = self._board
        board.narrator.stop()
        question.words()
        answer = yield from board.ask(Prompt(question.choices, question.words, right=question.right))
        if board.unaided and (last_part or answer != question.right):
            self._note(board.cast[seat].child, question, answer == question.right)
        return answer

    def second_try(self, question: Question) -> Story[bool]:
        board = self._board
        board.sound("tap")
        choices = yield from question.help()
        board.narrator.cut_in("try_again")
        question.words()
        return (yield from board.ask(Prompt(choices, question.words, right=question.right))) == question.right

    def _note(self, child: int, question: Question, correct: bool) -> None:
        progress = self._board.progress
        if not question.skill or self._board.stage.store(Family).get(child) is None:
            return  # A grown-up, or a child who has been erased since they sat down.
        before = progress.rung(child)
        progress.note(child, question.skill, [question.pair], correct)
        if climbed(before, question.skill, correct) != before:
            progress.move_rung(child, partial(climbed, skill=question.skill, correct=correct))
        self.stepped_up |= level_of(progress.rung(child)) > level_of(before)
