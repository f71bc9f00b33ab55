"""Finding the better move on the table. Any move that is as good solves it, and none is ever played."""

from collections.abc import Callable, Sequence
from functools import partial

from game.art.palette import CREAM, GOLD, GOOD, WARN
from game.bots.coach.findings import Lesson, TryVerdict
from game.bots.coach.review import judge_try, lesson_of, plain
from game.bots.coach.wording import moves_told
from game.engine import parse_move
from game.engine.moves import Move
from game.i18n import _
from game.screens.market.advice import ADVISER_FACE
from game.screens.market.afterwards.review.marks import BETTER, MISTAKEN, mark_meant
from game.screens.market.afterwards.review.what_if import WhatIf, copy_before
from game.screens.market.module_parts import module_parts
from game.screens.market.pieces.move_marks import mark_move
from game.screens.market.table.draft import Draft
from game.screens.market.table.part import Part, Passage, Until
from game.screens.market.table.playing import MarketTable
from game.session import Session
from game.storage.coaching import Coaching, Mistake
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around
from game.ui.stage import Stage
from game.ui.widgets import button
from game.words.market import move_text

TRIES = 3
"""A mistake that takes more tries than these counts as unsolved."""


def open_lesson(
    stage: Stage, played: Session, lesson: Lesson, solved: set[int], later: Sequence[Lesson] = ()
) -> None:
    """Its index is added to `solved` if it is. The `later` lessons are offered after it.

    Praise, or a bot's mistake, is only watched.
    """
    if lesson.praises or played.players[lesson.seat].bot is not None:
        stage.push(WhatIf(stage, played, lesson))
        return
    mistakes = [each for each in later if not each.praises]
    onward = stage.closer(open_lesson, stage, played, mistakes[0], solved, mistakes[1:]) if mistakes else None
    mistake = Mistake(lesson.seat, lesson.index, str(lesson.better))
    finding = Finding(played, mistake, lesson, onward)
    finding.solved = solved
    stage.push(finding_table(stage, finding))


def finding_table(stage: Stage, finding: "Finding") -> MarketTable:
    session = copy_before(finding.game, finding.mistake.index)
    return MarketTable(stage, session, [finding, *module_parts(session)])


class Finding(Part):
    """Without a `lesson`, the mistake has come back as a puzzle, and its lesson is worked out again."""

    strip_height = 92

    def __init__(
        self, game: Session, mistake: Mistake, lesson: Lesson | None, onward: Callable[[], object] | None
    ) -> None:
        self.game = game
        self.mistake = mistake
        self.lesson = lesson
        self.solved: set[int] = set()
        self.misses = 0
        self.answered = False
        self._came_back = lesson is None
        self._filed_here = False
        self._onward = onward
        self._better = parse_move(mistake.better)
        self._played = plain(game.game.moves[mistake.index])
        self._record = game.from_move(mistake.index + 1)
        self._solution: Move | None = None

    def person_is_due(self) -> None:
        if not self.misses:
            self.table.say(_("Make your move on the table, as in a game."), face=ADVISER_FACE)

    def holds(self) -> bool:
        return self.answered

    def allows(self, moves: Sequence[Move]) -> Passage[bool]:
        table = self.table
        tried = plain(moves[0])
        known: dict[Move, TryVerdict] = {self._better: "as-good", self._played: "no-better"}
        verdicts = [known[tried]] if tried in known else []
        if not verdicts:
            table.say(_("Studying the table…"), face=ADVISER_FACE)
            table.think(verdicts.append, judge_try, self._record, self._better, tried)
            yield Until(lambda: verdicts or self.answered)
        table.draft = Draft(table.state)
        if self.answered:
            return False
        if verdicts[0] == "as-good":
            self._solve(tried)
        else:
            self._miss(tried, verdicts[0])
        return False

    def _miss(self, tried: Move, verdict: TryVerdict) -> None:
        self.misses += 1
        self._file(solved=False)
        self.table.sound("refuse")
        if tried == self._played:
            words = _("That is the move that was played.")
        elif verdict == "improves":
            words = _("That beats the move played, but there is a better one still.")
        else:
            words = _("That does not put it right.")
        again = _("Try another, or look at the answer.")
        self.table.say(f"{words} {again}", WARN, ADVISER_FACE)

    def _solve(self, tried: Move) -> None:
        self._solution = tried
        self.solved.add(self.mistake.index)
        # Solving it in the review, perhaps just after seeing the answer, does not clear an earlier failure.
        if self.misses < TRIES and (self._came_back or self._filed_here):
            self._file(solved=True)
        self.table.sound("noble")
        self._answer()

    def _give_up(self) -> None:
        self._file(solved=False)
        self._answer()

    def _answer(self) -> None:
        table = self.table
        self.answered = True
        table.draft = Draft(table.state)
        if self._solution is None or self.misses >= TRIES:
            kept = _("This one will come back among your puzzles.") if self._saved_as else ""
            table.say(kept, face=ADVISER_FACE)
        elif self._came_back:
            table.say(_("Solved! This one leaves your puzzles."), GOOD, ADVISER_FACE)
        elif self._solution == self._better:
            table.say(_("Yes, that is the move!"), GOOD, ADVISER_FACE)
        else:
            words = _("Yes, that is as good: {move}").format(move=move_text(self._solution))
            table.say(words, GOOD, ADVISER_FACE)
        if self.lesson is None:
            names = table.chronicler.names
            table.think(partial(setattr, self, "lesson"), lesson_of, self._record, self._better, names)

    @property
    def _saved_as(self) -> str | None:
        return self.table.stage.games.name_of(self.game)

    def _file(self, solved: bool) -> None:
        coaching = self.table.stage.store(Coaching)
        name = self._saved_as
        if name is not None and solved:
            coaching.drop(name, self.mistake)
        elif name is not None:
            self._filed_here |= coaching.keep(name, self.mistake)

    def key(self, name: str) -> bool:
        if name == "escape":
            self.table.stage.pop()
        return name == "escape"

    def draw(self, canvas: Canvas) -> None:
        table, strip = self.table, self.strip
        canvas.panel("dark", strip)
        canvas.picture(table.faces[self.mistake.seat], around((strip.x + 32, strip.centery), 40))
        title = Box(strip.x + 62, strip.y + 4, strip.w - 72, 30)
        below = Box(title.x, title.bottom, title.w, strip.bottom - title.bottom - 4)
        played = _("Played: {move}").format(move=move_text(self._played))
        if table.draft.empty:
            mark_move(canvas, table.places, table.state, self._played, *MISTAKEN, row=1)
        if not self.answered:
            task = _("Find a better move for {name}.").format(name=table.chronicler.names[self.mistake.seat])
            canvas.text(task, title, 21, GOLD, "bold", "left")
            canvas.text(played, below, 18, WARN, align="left")
            return
        mark_move(canvas, table.places, table.state, self._better, *BETTER)
        if self.lesson is None:
            canvas.text(
                _("Better: {move}").format(move=move_text(self._better)), title, 19, GOOD, "bold", "left"
            )
            words = _("Working out why…") if table.thinking else played
            canvas.text(words, below, 18, CREAM, align="left")
        else:
            mark_meant(canvas, table.places, table.state, self.lesson)
            better = moves_told(self.lesson)[0]
            if self._solution not in (None, self._better):
                better = _("The coach's better move: {move}").format(move=move_text(self._better))
            canvas.text(better, title, 19, GOOD, "bold", "left")
            canvas.text(self.lesson.reason.text, below, 18, CREAM, align="left")

    def draw_buttons(self, canvas: Canvas, box: Box) -> bool:
        table = self.table
        if table.awaits_person and not table.draft.empty:
            return False
        button(canvas, "back", Box(box.x, box.y, 54, box.h), table.stage.pop, icon="back")
        rest = Box(box.x + 59, box.y, box.w - 59, box.h)
        if not self.answered:
            button(canvas, "answer", rest, self._give_up, _("Show the answer"), "hint", keys=("h",), size=18)
            return True
        watch = Box(rest.x, rest.y, rest.w * 0.55 - 5, rest.h) if self._onward else rest
        show = None if self.lesson is None else table.stage.opener(WhatIf, self.game, self.lesson)
        reason = _("Studying the table…") if table.thinking else _("There is nothing more to show.")
        button(canvas, "watch", watch, show, _("Show me"), "play", "primary", ("x",), 17, reason=reason)
        if self._onward:
            onward = Box(watch.right + 5, rest.y, rest.w - watch.w - 5, rest.h)
            button(canvas, "next", onward, self._onward, _("Next"), "next", keys=("n",), size=17)
        return True
