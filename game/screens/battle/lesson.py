"""The questions about the cards and the gems won. An answer only teaches: the engine says who won."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.engine.box import CARDS, each_chip, tier_of
from game.engine.events import CardsCompared
from game.learning import levels as ladder
from game.learning.questions import Posed, pose
from game.screens.battle.base import BattleScene
from game.screens.battle.exhibits import Row, Rows, Staircase, card_row, draw_size_sign
from game.screens.battle.finger_count import card_choice, dots_of
from game.screens.battle.quiz import Question, Quiz
from game.screens.children.storyteller import Choice, Story
from game.ui.timeline import Tween

# The cue for two different numbers, and for more.
_PICK_CUES = {
    "which": ("ask_bigger", "ask_biggest"),
    "numeral": ("ask_numeral", "ask_biggest"),
    "smaller": ("ask_smaller", "ask_smallest"),
}


class Lessons:
    def __init__(self, board: BattleScene) -> None:
        self._board = board
        self.quiz = Quiz(board)

    def prepare(self) -> None:
        """Before the cards turn: for numerals alone, their dots must not be seen at all."""
        planned = ladder.planned(self.quiz.rung, self._board.round_number)
        self._board.view.dots = not self.quiz.is_on or planned != "numeral"

    def compare(self, event: CardsCompared) -> Story[None]:
        board, quiz = self._board, self.quiz
        while None in board.view.cards:
            yield Tween(0.02)
        if 0 in event.numbers and not board.knows("zero"):
            yield from board.say("no_number")
            board.practise("zero")
        seat, trio, skill = quiz.seat, self._three_cards(event), None
        if quiz.is_on:
            skill = ladder.card_question(quiz.rung, board.round_number, event.numbers, len(trio) == 3)
        if skill is not None:
            yield from quiz.call_on(seat)
            yield from self._ask(skill, event, seat, trio)
        if quiz.is_on and board.settings.question == "how-many" and event.lead and skill != "how-many":
            yield from quiz.put(self._how_many_more(event), seat)
        board.view.covered, board.view.feature, board.view.dots = False, None, True
        top = max(event.numbers)
        if len(event.leaders) > 1:
            board.view.lit, board.view.tied = event.leaders, True
            for leader in event.leaders:
                board.react(leader, "clap1", "idle", "clap1")
            if skill is None:
                board.narrator.cut_in("same", number=top)
            yield from board.linger("tie", 0.6 if skill is None else 0)
        elif skill is None:
            yield from board.say("bigger", big=top, small=top - event.lead)

    def about_chips(self) -> Story[None]:
        """After a round's chip has been taken, and before `round_number` moves on."""
        board, quiz, seat = self._board, self.quiz, self.quiz.seat
        totals = [sum(chips) for chips in board.view.chips]
        others = totals[:seat] + totals[seat + 1 :]
        skill = ladder.chip_question(quiz.rung, board.round_number, totals[seat], others)
        if quiz.is_on and skill is not None:
            yield from quiz.call_on(seat)
            yield from quiz.put(self._held(seat) if skill == "held" else self._who_has_more(totals), seat)
            board.view.covered, board.view.feature, board.view.lit = False, None, ()
        if quiz.stepped_up:
            quiz.stepped_up = False
            board.sound("star")
            board.narrator.cut_in("step_up")

    def _ask(self, skill: str, event: CardsCompared, seat: int, trio: Sequence[int]) -> Story[None]:
        if skill == "order":
            return self._order(trio, seat)
        if skill in _PICK_CUES:
            return self.quiz.put(self._pick(skill, event, seat), seat)
        if skill == "how-many":
            return self.quiz.put(self._how_many_more(event), seat)
        pair = sorted((seat, (seat + 1) % len(event.cards)))
        lines = [card_row(one, event.cards[one]) for one in pair]
        return self.quiz.put(self._same(lines) if skill == "same" else self._together(lines), seat)

    def _pose(self, skill: str, numbers: Sequence[int]) -> Posed:
        return pose(skill, numbers, self._board.chance())

    def _pick(self, skill: str, event: CardsCompared, seat: int) -> Question:
        board, say = self._board, self._board.narrator.say
        owners = {number: owner for owner, number in enumerate(event.numbers)}
        posed, faces, dots = self._pose(skill, event.numbers), board.places.cards, board.view.dots
        words = partial(say, _PICK_CUES[skill][len(owners) > 2])
        if skill == "which" and len(owners) == 2 and not board.knows(skill, seat):
            words = partial(say, "which_bigger", **dict(zip("ab", owners, strict=True)))
        cards = [
            card_choice(f"card:{owner}", face, number, dots)
            for owner, (number, face) in enumerate(zip(posed.options, faces, strict=True))
        ]
        lines = [card_row(owner, event.cards[owner]) for owner in owners.values()]
        board.view.feature = partial(
            draw_size_sign, box=board.places.size_sign, wants_small=skill == "smaller"
        )

        def shown() -> None:
            board.view.dots = True
            board.view.faded = tuple(owner for owner, n in enumerate(event.numbers) if n != posed.right)
            _mark([row for row in lines if len(row.gems) == posed.right])

        small, big = posed.about
        fact = partial(say, "smaller" if skill == "smaller" else "bigger", big=big, small=small)
        countable = list(map(dots_of, event.cards, faces)) if dots else []
        return Question(posed, words, cards, partial(self._count_rows, lines), shown, fact, countable)

    def _same(self, lines: Sequence[Row]) -> Question:
        """In plain dots, as it is about the number and not the kind of gem."""
        plain = [Row(row.seat, [None] * len(row.gems)) for row in lines]
        shown, say = Rows(self._board, plain, with_answers=True), self._board.narrator.say
        posed, choices = self._pose("same", [len(row.gems) for row in lines]), shown.same_choices()

        def words() -> None:
            say("ask_same")
            if not self._board.knows("same", self.quiz.seat):
                say("how_to_same")

        fact = partial(say, "same", number=posed.about[0]) if posed.right else partial(say, "different")
        count_out = partial(self._count, "count_together", shown.count_each(), choices)
        show = partial(shown.keep_only, posed.right)
        return Question(posed, words, choices, count_out, show, fact, shown.countable())

    def _how_many_more(self, event: CardsCompared) -> Question:
        say, posed = self._board.narrator.say, self._pose("how-many", event.numbers)
        small, big = posed.about
        owners = [event.numbers.index(number) for number in (big, small)]
        lines = [card_row(owner, event.cards[owner]) for owner in owners]
        shown = Rows(self._board, lines, with_answers=True)
        choices, extra = shown.number_choices(posed.options), [(lines[0], n) for n in range(small, big)]

        def show() -> None:
            lines[0].labels = {place: place - small + 1 for place in range(small, big)}
            shown.keep_only(posed.right)

        words = partial(say, "how_many_more", big=big, small=small)
        count_out = partial(self._count, "count_extra", shown.count(extra), choices)
        fact = partial(say, "more_by", big=big, gap=posed.right, small=small)
        return Question(posed, words, choices, count_out, show, fact, shown.countable())

    def _together(self, lines: Sequence[Row]) -> Question:
        small, big = sorted(len(row.gems) for row in lines)
        fact = partial(self._board.narrator.say, "together", big=big, small=small, total=small + big)
        return replace(self._total(lines, "together", "ask_together"), fact=fact)

    def _held(self, seat: int) -> Question:
        return self._total([self._chip_row(seat)], "held", "ask_held")

    def _total(self, lines: Sequence[Row], skill: str, cue: str) -> Question:
        shown, say = Rows(self._board, lines, with_answers=True), self._board.narrator.say
        posed = self._pose(skill, [len(row.gems) for row in lines])
        gems = [(row, place) for row in lines for place in range(len(row.gems))]
        choices = shown.number_choices(posed.options)
        count_out = partial(self._count, "count_together", shown.count(gems), choices)
        show, fact = partial(shown.keep_only, posed.right), partial(say, "number", number=posed.right)
        return Question(
            posed, partial(say, cue), choices, count_out, show, fact, shown.countable(together=True)
        )

    def _who_has_more(self, totals: Sequence[int]) -> Question:
        board, say = self._board, self._board.narrator.say
        shown, leader = (
            Rows(board, [self._chip_row(seat) for seat in range(len(totals))]),
            totals.index(max(totals)),
        )
        choices = [replace(row, keys=(str(seat + 1),)) for seat, row in enumerate(shown.row_choices())]
        count_out = partial(self._count, "count_together", shown.count_each(), choices)
        show = partial(_mark, [shown.lines[leader]])
        fact = partial(say, "has_more", animal=board.animal(leader))
        return Question(self._pose("who", totals), partial(say, "ask_who"), choices, count_out, show, fact)

    def _chip_row(self, seat: int) -> Row:
        return Row(seat, list(each_chip(tuple(self._board.view.chips[seat]))), numbered=False)

    def _three_cards(self, event: CardsCompared) -> list[int]:
        """Three different numbers: those on the table, and if they are too few, the latest played."""
        played = (past for events in reversed(self._board.session.game.events) for past in events)
        earlier = (card for past in played if isinstance(past, CardsCompared) for card in past.cards)
        cards: dict[int, int] = {}
        for card in (*event.cards, *earlier):
            if tier_of(card) == tier_of(event.cards[0]):
                cards.setdefault(CARDS[card].points, card)
        return list(cards.values())[:3]

    def _order(self, cards: Sequence[int], seat: int) -> Story[None]:
        board, quiz, say = self._board, self.quiz, self._board.narrator.say
        by_number = {CARDS[card].points: card for card in cards}
        posed = self._pose("order", list(by_number))
        stairs = Staircase(board, [by_number[number] for number in posed.options])
        low, middle, _high = sorted(by_number)

        def step(cue: str, right: int) -> Question:
            count_out = partial(self._count_rows, [card_row(None, card) for card in stairs.waiting])
            dots = [dots_of(card, box) for card, box in stairs.waiting.items()]
            words = partial(say, cue)
            return Question(posed._replace(right=right), words, stairs.choices(), count_out, countable=dots)

        def finish() -> None:
            stairs.show()
            stairs.place_smallest()
            stairs.place_smallest()

        first = step("ask_order", low)
        at_once = (yield from quiz.first_try(first, seat, last_part=False)) == low
        counts = at_once and board.unaided
        if not at_once and not (yield from quiz.second_try(first)):
            board.narrator.cut_in("good_try")
        stairs.show()
        stairs.place_smallest()
        second = replace(step("ask_next", middle), shown=finish, fact=partial(say, "in_order"), noted=counts)
        yield from quiz.put(second, seat)

    def _count_rows(self, lines: Sequence[Row]) -> Story[Sequence[Choice]]:
        shown = Rows(self._board, lines)
        return self._count("count_together", shown.count_each(), shown.row_choices())

    def _count(self, cue: str, counting: Story[None], choices: Sequence[Choice]) -> Story[Sequence[Choice]]:
        self._board.narrator.cut_in(cue)
        yield from counting
        return choices


def _mark(lines: Sequence[Row]) -> None:
    for row in lines:
        row.labels = dict.fromkeys(range(len(row.gems)), 0) | (row.labels or {})
