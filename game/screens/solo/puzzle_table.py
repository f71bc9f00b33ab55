"""A puzzle on the market table. Any line that wins in its turns solves it, and only then is it saved."""

from dataclasses import replace
from functools import partial
from typing import cast

from game.art.cards import reserved_face
from game.art.palette import CREAM, GOLD, WARN
from game.engine import parse_move
from game.engine.market.forecast import forecast
from game.engine.market.position import MarketState
from game.engine.market.turns import points_to_go
from game.engine.moves import Move
from game.engine.records import Player
from game.i18n import _, ngettext
from game.notes import HINTS, PUZZLE
from game.screens.common.faces import AVATARS
from game.screens.common.marks import badge
from game.screens.market.advice import ADVISER_FACE
from game.screens.market.pieces.market_view import Marks
from game.screens.market.table.playing import MarketTable
from game.screens.solo.coming import ComingCards
from game.screens.solo.players import SoloPlayers
from game.session import Session
from game.solo.puzzles import Puzzle, puzzles
from game.solo.reach import most_draws
from game.solo.solver import Line, houses_won, winning_line
from game.solo.why import why_it_works
from game.storage.family import Family, Seating
from game.storage.people import GUEST, with_people
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.stage import Stage
from game.ui.widgets import button
from game.words.market import forecast_text, move_text
from game.words.solo import IDEAS, kind_hint, task_text


def of_idea(idea: str) -> list[Puzzle]:
    return [puzzle for puzzle in puzzles() if puzzle.idea == idea]


def solved_by(stage: Stage, person: int) -> set[str]:
    ids_of = Seating(stage.store(Family).people).ids_of
    played = stage.games.entries("guild", solo=True)
    return {entry.puzzle for entry in played if entry.puzzle and entry.won and ids_of(entry)[0] == person}


class PuzzleTable(MarketTable):
    """`hints` are those taken in earlier tries."""

    def __init__(self, stage: Stage, puzzle: Puzzle, hints: int = 0) -> None:
        self.puzzle, solo = puzzle, SoloPlayers(stage)
        self._person, self._hint_stage = solo.id(0), (0, 0)
        self._ended = False
        players = (solo.player(0), Player(_("Partner"), AVATARS[5]))[: puzzle.houses]
        record = replace(puzzle.record, players=players, notes={PUZZLE.key: puzzle.id, HINTS.key: hints})
        super().__init__(stage, Session(with_people(record, [self._person, GUEST][: puzzle.houses])))

    @property
    def turns_left(self) -> int:
        later = cast("list[MarketState]", self.session.game.states[len(self.puzzle.moves) + 1 :])
        return self.puzzle.turns - sum(state.pending in ("act", "over") for state in later)

    @property
    def awaits_person(self) -> bool:
        return super().awaits_person and self.turns_left > 0

    def recall_last_turn(self) -> None:
        if self.position > len(self.puzzle.moves):
            super().recall_last_turn()
        else:
            self.say(task_text(self.setup.target, self.puzzle.turns), GOLD)

    def attempt(self, *moves: Move) -> None:
        super().attempt(*moves)
        if houses_won(self.state):
            self.stage.games.begin(self.session.record).save()

    def show_result(self) -> None:
        """The strip tells it, so that the table stays in view."""
        if not self._ended:
            self._ended = True
            self.sound("win" if houses_won(self.state) else "loss")

    def back(self) -> None:
        if self.awaits_person and not self.draft.empty:
            self.draft.clear()
        else:
            self.stage.pop()

    def draw_table(self, canvas: Canvas, marks: Marks) -> None:
        super().draw_table(canvas, marks)
        for tier, box in self.places.decks.items():
            if left := self.board.decks[tier]:
                canvas.art(reserved_face, box, self.setup.decks[tier - 1][-left], False)
                badge(canvas, _("next"), (box.centerx, box.y - 10), 20, CREAM)

    def draw_round(self, canvas: Canvas, box: Box) -> None:
        self.draw_counter(canvas, box, _("Turns"), self.turns_left)

    @property
    def _finished(self) -> bool:
        return not self.timeline.busy and not self.awaits_person

    def draw_message(self, canvas: Canvas, box: Box) -> None:
        if not self._finished:
            super().draw_message(canvas, box)
            return
        won, short = houses_won(self.state), points_to_go(self.state)
        canvas.panel("active" if won else "dark", box)
        title = _("Solved!") if won else _("The Guild wins") if self.state.over else _("Out of turns")
        canvas.text(title, Box(box.x + 10, box.y, 170, box.h), 27, GOLD if won else WARN, "title")
        words = ngettext("The Houses are {count} point short.", "The Houses are {count} points short.", short)
        words = (
            why_it_works(self.session.game, len(self.puzzle.moves), self.puzzle.idea)
            if won
            else f"{words.format(count=short)} {self._guilds_answer()}"
        )
        canvas.text(words, Box(box.x + 190, box.y + 1, box.w - 200, box.h - 2), 19, align="left")

    def draw_buttons(self, canvas: Canvas, box: Box) -> None:
        button(canvas, "back", Box(box.x, box.y, 50, box.h), self.stage.pop, icon="back")
        if self._finished:
            rest = Box(box.x + 55, box.y, box.w - 55, box.h)
            onward = ("next", rest, self._open_next, _("Next puzzle"), "forward")
            again = ("retry", rest, self._try_again, _("Try again"), "replay")
            button(canvas, *onward if houses_won(self.state) else again, "primary", glows=True)
            return
        coming, hint = Box(box.x + 54, box.y, 152, box.h), Box(box.right - 104, box.y, 104, box.h)
        button(canvas, "coming", coming, self._show_coming, _("Cards to come"), keys=("c",), size=16)
        restart = self._try_again if self.position > len(self.puzzle.moves) else None
        button(canvas, "restart", Box(box.x + 210, box.y, 50, box.h), restart, icon="replay", keys=("u",))
        ask = self._give_hint if self.awaits_person and not self.stage.thinker.busy else None
        button(canvas, "hint", hint, ask, _("Hint"), "hint", keys=("h",), size=16)

    def leave(self) -> None:
        super().leave()
        self.stage.thinker.forget()

    def _guilds_answer(self) -> str:
        since = self.turns(self.position - len(self.puzzle.moves))
        answers = [turn.words for turn in since if turn.seat == self.setup.players]
        return (
            answers[-1]
            if answers
            else _("The Guild had not moved yet.") + " " + forecast_text(forecast(self.state))
        )

    def _show_coming(self) -> None:
        self.timeline.skip()
        draws = most_draws(self.state, max(1, self.turns_left))
        self.stage.push(ComingCards(self.stage, [deck[:draws] for deck in self.state.decks]))

    def _try_again(self) -> None:
        self.stage.replace(PuzzleTable(self.stage, self.puzzle, self.session.notes[HINTS]))

    def _open_next(self) -> None:
        solved, place = solved_by(self.stage, self._person), puzzles().index(self.puzzle)
        unsolved = [puzzle for puzzle in puzzles()[place:] + puzzles()[:place] if puzzle.id not in solved]
        if unsolved:
            self.stage.replace(PuzzleTable(self.stage, unsolved[0]))
        else:
            self.stage.pop()

    def _give_hint(self) -> None:
        played = [str(move) for move in self.session.game.moves[len(self.puzzle.moves) :]]
        if self.puzzle.solution[: len(played)] == played:
            self._tell(self.position, (parse_move(self.puzzle.solution[len(played)]),))
        else:
            self.stage.thinker.ask(
                partial(self._tell, self.position), winning_line, self.state, self.turns_left
            )

    def _tell(self, position: int, line: Line | None) -> None:
        """Each asking says more: the idea, then the kind of move, then the move."""
        if position != self.position:
            return
        told = self._hint_stage[1] if self._hint_stage[0] == position else min(1, self._hint_stage[1])
        self.session.notes[HINTS] += self._hint_stage[0] != position
        self._hint_stage = (position, told + 1)
        if line is None:
            words = _("No line wins from here in the turns that are left. Start again.")
        elif told < 2:
            words = kind_hint(line[0]) if told else _(IDEAS[self.puzzle.idea].hint)
        else:
            words, self.advice = move_text(line[0]), line[0]
            self.draft.show(line[0])
        self.say(words, GOLD, ADVISER_FACE)
