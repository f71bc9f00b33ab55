"""A puzzle on the market table. Any line that wins in its turns solves it, and only then is it saved."""

from dataclasses import replace
from functools import partial
from typing import cast

from game.art.cards import card_face
from game.art.palette import CREAM, GOLD, GUILD, MUTED, WARN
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
from game.storage.people import GUEST, with_people
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, columns, inset
from game.ui.stage import Stage
from game.ui.widgets import button
from game.words.market import forecast_text, move_text
from game.words.solo import IDEAS, kind_hint, task_text


def of_idea(idea: str) -> list[Puzzle]:
    return [puzzle for puzzle in puzzles() if puzzle.idea == idea]


def solved_by(stage: Stage, person: int) -> set[str]:
    return {
        e.puzzle
        for e in stage.games.entries("guild", solo=True)
        if e.puzzle and e.won and person in (e.people or ())[:1]
    }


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
        """The tray tells it, so that the table stays in view."""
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
                canvas.art(card_face, box, self.setup.decks[tier - 1][-left])
                badge(canvas, _("next"), (box.centerx, box.y - 10), 20, CREAM)

    def draw_round(self, canvas: Canvas, box: Box) -> None:
        canvas.panel("active", box)
        canvas.text(_("Turns left"), Box(box.x + 7, box.y + 6, box.w - 14, 40), 15, MUTED)
        canvas.text(str(self.turns_left), Box(box.x + 4, box.y + 42, box.w - 8, 42), 32, GOLD, "bold")

    def draw_waiting(self, canvas: Canvas, box: Box) -> None:
        if self.timeline.busy:
            super().draw_waiting(canvas, box)
            return
        room, won = inset(box, 14, 12), houses_won(self.state)
        footer = Box(room.x, room.bottom - 52, room.w, 52)
        title = _("Solved!") if won else _("The Guild wins") if self.state.over else _("Out of turns")
        canvas.text(title, Box(room.x, room.y, room.w, 38), 27, GOLD if won else WARN, "title")
        if won:
            canvas.picture("star", around((room.centerx, room.y + 104), 112))
            canvas.text(_(IDEAS[self.puzzle.idea].title), Box(room.x, room.y + 166, room.w, 58), 20)
            button(
                canvas, "next", footer, self._open_next, _("Next puzzle"), "forward", "primary", glows=True
            )
            return
        short = points_to_go(self.state)
        words = ngettext("The Houses are {count} point short.", "The Houses are {count} points short.", short)
        canvas.text(words.format(count=short), Box(room.x, room.y + 38, room.w, 48), 18)
        canvas.text(
            self._guilds_answer(), Box(room.x, room.y + 88, room.w, footer.y - room.y - 94), 17, GUILD
        )
        button(canvas, "retry", footer, self._try_again, _("Try again"), "replay", "primary", glows=True)

    def draw_buttons(self, canvas: Canvas) -> None:
        leave, coming = columns(self.places.left_buttons, 2, 6)
        button(canvas, "back", leave, self.stage.pop, _("Puzzles"), "back", size=16)
        button(canvas, "coming", coming, self._show_coming, _("Cards to come"), keys=("c",), size=16)
        again, hint = columns(self.places.right_buttons, 2, 6)
        restart = self._try_again if self.position > len(self.puzzle.moves) else None
        button(canvas, "restart", again, restart, _("Start again"), "replay", keys=("u",), size=16)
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
