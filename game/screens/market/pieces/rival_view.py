"""The rival at the table: its figure, its mat, and what it says."""

from dataclasses import dataclass

from game.art.palette import CREAM, INK
from game.rivals.banter import Reaction
from game.rivals.cast import Character
from game.screens.market.pieces.board import Holdings
from game.screens.market.pieces.places import RivalMat
from game.screens.market.pieces.seat_view import draw_holdings, draw_mat, draw_name
from game.ui.canvas import Canvas
from game.ui.geometry import around, inset

_LINE_SECONDS = 4.5


@dataclass
class Presence:
    """A mood and a line pass by themselves, and nothing ever waits for them."""

    character: Character
    mood: str = "calm"
    line: str = ""
    seconds_left: float = 0

    def react(self, reaction: Reaction) -> None:
        """A line is left to be read, with its face, unless another takes its place."""
        if reaction.line or not self.line:
            self.mood = reaction.mood
            self.line = reaction.line
            self.seconds_left = _LINE_SECONDS

    def pass_time(self, seconds: float) -> bool:
        """True if it has just calmed down."""
        before = self.seconds_left
        self.seconds_left = max(0, self.seconds_left - seconds)
        if before and not self.seconds_left:
            self.mood = "calm"
            self.line = ""
        return bool(before and not self.seconds_left)


def draw_rival(
    canvas: Canvas, mat: RivalMat, rival: Presence, title: str, hand: Holdings, lit: bool, named: bool
) -> None:
    """Its line goes where its Guild's `title` or its own name stands, and so never hides a piece."""
    character = rival.character
    speaking = bool(rival.line)
    over_name = mat.bubble.colliderect(inset(mat.name, 0, 8))
    behind = mat.figure.bottom < mat.panel.centery
    if behind:
        canvas.picture(character.picture(rival.mood), mat.figure)
    draw_mat(canvas, mat, character.colour, lit)
    if not behind:
        canvas.picture(character.picture(rival.mood), mat.figure)
    if named and not (speaking and over_name):
        draw_name(canvas, mat, hand, character.name, character.colour)
    canvas.part(draw_holdings, mat, hand)
    if speaking and (named or not over_name):
        canvas.pill(CREAM, around((mat.bubble.right + 3, mat.bubble.centery + 8), 13))
        canvas.pill(CREAM, around((mat.bubble.right + 14, mat.bubble.centery + 16), 7))
        canvas.panel("parchment", mat.bubble)
        canvas.text(rival.line, inset(mat.bubble, 7, 1), 17, INK)
    elif not over_name:
        canvas.text(title, inset(mat.bubble, 8, 8).move(0, 4), 20, character.colour, "title", "left")
