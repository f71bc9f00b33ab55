"""A puzzle on the market table. Any line that wins in its turns solves it, and only then is it saved."""

from typing import cast

from game.art.cards import reserved_face
from game.art.palette import CREAM, GOLD, WARN
from game.engine import parse_move
from game.engine.market.forecast import forecast
from game.engine.market.position import MarketState
from game.engine.market.turns import points_to_go
from game.i18n import _, ngettext
from game.screens.common.marks import badge
from game.screens.market.advice import ADVISER_FACE
from game.screens.market.table.part import Part
from game.screens.market.table.playing import MarketTable
from game.screens.solo.coming import ComingCards
from game.screens.solo.players import note_hint, puzzle_session, solved_by, solver
from game.solo.puzzles import Puzzle, puzzles
from game.solo.reach import most_draws
from game.solo.solver import Line, houses_won, winning_line
from game.solo.why import why_it_works
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.stage import Stage
from game.ui.widgets import button
from game.words.market import forecast_text, move_text
from game.words.solo import IDEAS, kind_hint, task_text


def of_idea(idea: str) -> list[Puzzle]:
    return [puzzle for puzzle in puzzles() if puzzle.idea == idea]


def puzzle_table(stage: Stage, puzzle: Puzzle) -> MarketTable:
    return MarketTable(stage, puzzle_session(stage, puzzle), [PuzzlePart(puzzle)])


class PuzzlePart(Part):
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._hinted_at = 0
        self._hints_told = 0

    @property
    def turns_left(self) -> int:
        later = cast("list[MarketState]", self.table.session.game.states[len(self.puzzle.moves) + 1 :])
        return self.puzzle.turns - sum(state.pending in ("act", "over") for state in later)

    @property
    def _begun(self) -> bool:
        return self.table.moves_shown > len(self.puzzle.moves)

    @property
    def _finished(self) -> bool:
        return self.table.ended and not self.table.timeline.busy

    def person_is_due(self) -> None:
        if not self._begun:
            self.table.say(task_text(self.table.setup.target, self.puzzle.turns), GOLD)

    def played(self, first: int, by_person: bool) -> None:
        if houses_won(self.table.state):
            self.table.stage.games.begin(self.table.session.record).save()

    def ends_play(self) -> bool:
        return self.turns_left <= 0

    def show_result(self) -> bool:
        """The line tells it, so that the table stays in view."""
        self.table.sound("win" if houses_won(self.table.state) else "loss")
        return True

    def key(self, name: str) -> bool:
        if name == "escape":
            self.table.stage.pop()
        return name == "escape"

    def counter(self) -> tuple[str, int]:
        return _("Turns"), self.turns_left

    def draw(self, canvas: Canvas) -> None:
        table = self.table
        for tier, box in table.places.decks.items():
            if left := table.board.decks[tier]:
                canvas.art(reserved_face, box, table.setup.decks[tier - 1][-left], False)
                badge(canvas, _("next"), (box.centerx, box.y - 10), 20, CREAM)

    def draw_line(self, canvas: Canvas, box: Box) -> Box | None:
        if not self._finished:
            return box
        state = self.table.state
        won = houses_won(state)
        short = points_to_go(state)
        canvas.panel("active" if won else "dark", box)
        title = _("Solved!") if won else _("The Guild wins") if state.over else _("Out of turns")
        canvas.text(title, Box(box.x + 10, box.y, 170, box.h), 27, GOLD if won else WARN, "title")
        if won:
            words = why_it_works(self.table.session.game, len(self.puzzle.moves), self.puzzle.idea)
        else:
            words = ngettext(
                "The Houses are {count} point short.", "The Houses are {count} points short.", short
            )
            words = f"{words.format(count=short)} {self._guilds_answer()}"
        canvas.text(words, Box(box.x + 190, box.y + 1, box.w - 200, box.h - 2), 19, align="left")
        return None

    def draw_buttons(self, canvas: Canvas, box: Box) -> bool:
        table = self.table
        if table.awaits_person and not table.draft.empty:
            return False
        button(canvas, "back", Box(box.x, box.y, 50, box.h), table.stage.pop, icon="back")
        if self._finished:
            rest = Box(box.x + 55, box.y, box.w - 55, box.h)
            onward = ("next", rest, self._open_next, _("Next puzzle"), "forward")
            again = ("retry", rest, self._try_again, _("Try again"), "replay")
            button(canvas, *onward if houses_won(table.state) else again, "primary", glows=True)
            return True
        coming, hint = Box(box.x + 54, box.y, 152, box.h), Box(box.right - 104, box.y, 104, box.h)
        button(canvas, "coming", coming, self._show_coming, _("Cards to come"), keys=("c",), size=16)
        restart = self._try_again if self._begun else None
        place = Box(box.x + 210, box.y, 50, box.h)
        reason = _("There is no turn to take back.")
        button(
            canvas,
            "restart",
            place,
            restart,
            icon="replay",
            keys=("u",),
            spoken=_("Try again"),
            reason=reason,
        )
        ask = self._give_hint if table.awaits_person and not table.thinking else None
        reason = _("Studying the table…") if table.thinking else _("A hint is for your own turn.")
        button(canvas, "hint", hint, ask, _("Hint"), "hint", keys=("h",), size=16, reason=reason)
        return True

    def _guilds_answer(self) -> str:
        table = self.table
        since = table.turns(table.moves_shown - len(self.puzzle.moves))
        answers = [turn.words for turn in since if turn.seat == table.setup.players]
        return (
            answers[-1]
            if answers
            else _("The Guild had not moved yet.") + " " + forecast_text(forecast(table.state))
        )

    def _show_coming(self) -> None:
        table = self.table
        table.timeline.skip()
        draws = most_draws(table.state, max(1, self.turns_left))
        table.stage.push(ComingCards(table.stage, [deck[:draws] for deck in table.state.decks]))

    def _try_again(self) -> None:
        table = self.table
        table.stage.replace(puzzle_table(table.stage, self.puzzle))

    def _open_next(self) -> None:
        table = self.table
        solved = solved_by(table.stage, solver(table.stage))
        place = puzzles().index(self.puzzle)
        unsolved = [puzzle for puzzle in puzzles()[place:] + puzzles()[:place] if puzzle.id not in solved]
        if unsolved:
            table.stage.replace(puzzle_table(table.stage, unsolved[0]))
        else:
            table.stage.pop()

    def _give_hint(self) -> None:
        table = self.table
        played = [str(move) for move in table.session.game.moves[len(self.puzzle.moves) :]]
        if self.puzzle.solution[: len(played)] == played:
            self._tell((parse_move(self.puzzle.solution[len(played)]),))
        else:
            table.think(self._tell, winning_line, table.state, self.turns_left)

    def _tell(self, line: Line | None) -> None:
        """Each asking says more: the idea, then the kind of move, then the move."""
        table = self.table
        told = self._hints_told
        if self._hinted_at != table.moves_shown:
            told = min(1, told)  # The idea is told once.
            note_hint(table.stage, table.session)
        self._hinted_at = table.moves_shown
        self._hints_told = told + 1
        if line is None:
            words = _("No line wins from here in the turns that are left. Start again.")
        elif told < 2:
            words = kind_hint(line[0]) if told else _(IDEAS[self.puzzle.idea].hint)
        else:
            words = move_text(line[0])
            table.advice = line[0]
            table.draft.show(line[0])
        table.say(words, GOLD, ADVISER_FACE)
