"""Every puzzle, in a row for each idea, with a star on those that the player has solved."""

from game.art.cards import card_face, noble_tile
from game.art.chips import chip_stack
from game.art.palette import CREAM, GOLD, INK, MUTED
from game.art.pictures import picture
from game.engine.box import RED
from game.i18n import _
from game.screens.market.afterwards.review.practice import draw_mistakes_button
from game.screens.market.pieces.places import MAP
from game.screens.solo.players import draw_seat, puzzle_seats, solutions_of, solver
from game.screens.solo.puzzle_table import of_idea, puzzle_table
from game.solo.puzzles import Puzzle, puzzles
from game.storage.company import PUZZLES
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, columns, rows
from game.ui.layout import table_top
from game.ui.stage import Scene, Stage
from game.ui.targets import Piece
from game.ui.widgets import button, disc
from game.words.solo import IDEAS

_EMBLEMS: dict[str, tuple[Piece, float, float]] = {
    "noble": ((noble_tile, 3), 92, 92),
    "card": ((card_face, 74), 72, 101),
    "starve": ((picture, "guild/cross"), 104, 104),
    "partner": ((chip_stack, RED, 3), 84, 100),
}


class PuzzleList(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._solved: dict[int, dict[str, bool]] = {}

    def enter(self) -> None:
        self._solved.clear()

    def update(self, seconds: float) -> None:
        if self.stage.games.unread and seconds:
            self._solved.clear()
            self.refresh()

    def draw(self, canvas: Canvas) -> None:
        person = solver(self.stage)
        if person not in self._solved:
            self._solved[person] = solutions_of(self.stage, person)
        solved = self._solved[person]
        canvas.background(table_top, MAP)
        button(canvas, "back", Box(28, 24, 150, 52), self.back, _("Home"), "back")
        canvas.text(_("Puzzles"), Box(340, 14, 600, 52), 40, GOLD, "title")
        words = _("Win in the turns allowed. The cards to come are shown, so nothing is luck.")
        canvas.text(words, Box(190, 64, 740, 26).move(80, 0), 17, CREAM)
        draw_seat(canvas, self.stage, PUZZLES, puzzle_seats(self.stage), 0, Box(972, 14, 280, 52))
        draw_mistakes_button(canvas, Box(190, 14, 270, 48), self.stage, [person])
        following = next((puzzle for puzzle in puzzles() if puzzle.id not in solved), None)
        for idea, panel in zip(IDEAS, rows(Box(28, 98, 1224, 598), len(IDEAS), 8), strict=True):
            group = of_idea(idea)
            ((art, *arguments), width, height) = _EMBLEMS[idea]
            canvas.panel("dark", panel)
            canvas.art(art, around((panel.x + 66, panel.centery), width, height), *arguments)
            head = Box(panel.x + 132, panel.y + 10, panel.w - 150, 38)
            canvas.text(_(IDEAS[idea].title), Box(head.x, head.y, 700, head.h), 24, GOLD, "title", "left")
            tally = _("{solved} of {all} solved").format(
                solved=sum(p.id in solved for p in group), all=len(group)
            )
            canvas.text(tally, Box(head.right - 300, head.y, 300, head.h), 18, MUTED, align="right")
            cells = columns(Box(head.x, head.bottom + 6, head.w, 76), len(group), 6)
            for number, (puzzle, cell) in enumerate(zip(group, cells, strict=True), 1):
                self._draw_tile(canvas, puzzle, number, cell, solved.get(puzzle.id), puzzle is following)

    def _draw_tile(
        self, canvas: Canvas, puzzle: Puzzle, number: int, box: Box, unaided: bool | None, following: bool
    ) -> None:
        """It has a dot for each turn. `unaided` is None until it is solved."""
        solved = unaided is not None
        canvas.panel("primary" if following else "well" if solved else "button", box)
        ink = INK if following else CREAM
        if solved:
            canvas.picture("star", around((box.centerx, box.y + 29), 42))
        else:
            canvas.text(str(number), Box(box.x, box.y + 8, box.w, 42), 27, ink, "bold")
        if solved and not unaided:
            disc(canvas, MUTED, "hint", around((box.centerx + 20, box.y + 42), 20))
        for turn in range(puzzle.turns):
            canvas.pill(ink, around((box.centerx + 10 * (turn - (puzzle.turns - 1) / 2), box.bottom - 17), 6))
        canvas.target(
            f"puzzle:{puzzle.id}",
            box,
            self.stage.opener(puzzle_table, puzzle),
            glows=following,
            label=f"{_(IDEAS[puzzle.idea].title)} {number}",
            value=_("Solved!") if solved else "",
        )
