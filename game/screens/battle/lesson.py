"""The questions about the cards and the gems won. An answer only teaches: the engine says who won."""

from collections.abc import Sequence
from functools import partial

from game.engine.box import CARDS, each_chip
from game.engine.events import CardsCompared, ChipWon
from game.learning import battle as questions
from game.learning.courses import COMPARING
from game.learning.knowledge import Knowledge
from game.learning.questions import BY_EYE, Posed
from game.screens.battle.base import BattleScene
from game.screens.battle.exhibits import Row, Rows, card_row, number_plates, show_numeral
from game.screens.children.finger_count import card_choice, dots_of
from game.screens.children.quiz import Task
from game.screens.children.storyteller import Choice, Story
from game.ui.timeline import Tween

_WITHOUT_DOTS = ("numeral", "reads")


class Lessons:
    def __init__(self, board: BattleScene) -> None:
        self._board = board

    def prepare(self) -> None:
        """Before the cards turn: for a question about numerals, their dots must not be seen at all."""
        state = self._board.state
        cards = [card or pile[0] for card, pile in zip(state.table, state.piles, strict=True)]
        posed = self._pose([CARDS[card].points for card in cards])
        self._board.view.show_dots(posed is None or posed.skill not in _WITHOUT_DOTS)

    def compare(self, event: CardsCompared) -> Story[None]:
        board = self._board
        view = self._board.view
        seat = self._board.answering
        while None in view.cards:
            yield Tween(0.02)
        if 0 in event.numbers and not board.knows("zero"):
            yield from board.say("no_number")
            board.practise("zero")
        level = self._level
        posed = self._pose(event.numbers)
        if posed is not None:
            view.light(seat)
            yield from board.quiz.call_on(seat)
            task = self._what_number(posed, event) if posed.skill == "reads" else self._higher(posed, event)
            yield from board.quiz.put(task, seat)
        if self._level > level:
            board.sound("star")
            yield from board.say("step_up")
        view.show(None)
        view.show_dots(True)
        top = max(event.numbers)
        if len(event.leaders) > 1:
            view.fade_all_but(*event.leaders)
            view.begin_tie(event.leaders)
            for leader in event.leaders:
                board.react(leader, "clap1", "idle", "clap1")
            board.narrator.say("same", number=top)
            yield from board.linger("tie", 0.6 if posed is None else 0)
        elif posed is None:
            board.narrator.cut_in("bigger", big=top, small=top - event.lead)
            yield from board.linger("round", 0.5)

    def about_chips(self, event: ChipWon) -> Story[None]:
        """After a child has taken their chip."""
        board = self._board
        seat = event.seat
        if not board.asks_questions or seat not in board.children:
            return
        chips = list(each_chip(tuple(board.view.chips[seat])))
        if posed := questions.about_gems(board.quiz.histories(seat)("held"), len(chips), board.chance()):
            yield from board.stillness()
            yield from board.quiz.call_on(seat)
            yield from board.quiz.put(self._how_many(posed, Row(seat, chips, numbered=False)), seat)
            board.view.show(None)

    @property
    def _level(self) -> int:
        board = self._board
        return board.stage.store(Knowledge).level(board.cast[board.answering].child, COMPARING)

    def _pose(self, numbers: Sequence[int]) -> Posed | None:
        board = self._board
        seat = self._board.answering
        if not board.asks_questions:
            return None
        # Each child's own rounds are counted, so that none always gets the rounds with no question.
        turn = board.round_number // max(1, len(board.children))
        histories = board.quiz.histories(seat)
        return questions.about_cards(histories, self._level, turn, numbers, numbers[seat], board.chance())

    def _higher(self, posed: Posed, event: CardsCompared) -> Task:
        """Which of two cards is bigger, or now and then, who wins."""
        board = self._board
        view = self._board.view
        say = self._board.narrator.say
        owners = sorted(event.numbers.index(number) for number in posed.options)
        numbers = [event.numbers[owner] for owner in owners]
        is_practised = board.knows(posed.skill, board.answering)
        words = partial(say, "ask_bigger" if view.dots else "ask_numeral")
        if view.dots and not is_practised:
            words = partial(say, "which_bigger", a=numbers[0], b=numbers[1])
        animals = []
        if is_practised and len(event.leaders) == 1 and board.round_number % 3 == 2:
            words = partial(say, "ask_winner")
            owners = list(range(len(event.cards)))
            animals = [self._animal_choice(owner, event.numbers[owner]) for owner in owners]
            if len(owners) > 2:  # The winner's card would often be the odd one out.
                posed = posed._replace(guess=BY_EYE)
        view.fade_all_but(*owners)
        faces = board.places.cards
        cards = [
            card_choice(f"card:{owner}", faces[owner], event.numbers[owner], view.dots, glows=not animals)
            for owner in owners
        ]

        def count_out() -> Story[Sequence[Choice]]:
            rows = Rows(board, [card_row(owner, event.cards[owner]) for owner in owners])
            board.narrator.cut_in("count_together")
            yield from rows.count_each()
            return rows.choices()

        def shown() -> None:
            view.show(None)
            view.show_dots(True)
            view.fade_all_but(*event.leaders)

        small, big = posed.about
        countable = [dots_of(event.cards[owner], faces[owner]) for owner in owners] if view.dots else []
        fact = partial(say, "bigger", big=big, small=small)
        return Task(posed, words, [*animals, *cards], count_out, shown, fact, countable)

    def _animal_choice(self, seat: int, number: int) -> Choice:
        box = self._board.places.animals[seat]
        name = self._board.name_of(seat)
        return Choice(f"who:{seat}", box, number, label=name)

    def _what_number(self, posed: Posed, event: CardsCompared) -> Task:
        board = self._board
        say = self._board.narrator.say
        owner = event.numbers.index(posed.right)
        plates = number_plates(posed.options, numerals=False)
        show_numeral(board, event.cards[owner], plates)

        def count_out() -> Story[Sequence[Choice]]:
            board.narrator.cut_in("count_together")
            yield from Rows(board, [card_row(owner, event.cards[owner])], plates).count_each()
            return plates.choices()

        def shown() -> None:
            board.view.show_dots(True)
            plates.keep_only(posed.right)

        fact = partial(say, "number", number=posed.right)
        return Task(posed, partial(say, "ask_number"), plates.choices(), count_out, shown, fact)

    def _how_many(self, posed: Posed, row: Row) -> Task:
        board = self._board
        say = self._board.narrator.say
        plates = number_plates(posed.options)
        rows = Rows(board, [row], plates)

        def count_out() -> Story[Sequence[Choice]]:
            board.narrator.cut_in("count_together")
            yield from rows.count_each()
            return plates.choices()

        shown = partial(plates.keep_only, posed.right)
        fact = partial(say, "number", number=posed.right)
        return Task(
            posed, partial(say, "ask_held"), plates.choices(), count_out, shown, fact, rows.countable()
        )
