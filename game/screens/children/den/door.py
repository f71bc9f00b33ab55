"""The way into a home: a child finds their own animal."""

from functools import partial

from game.art.palette import INK
from game.art.pictures import ANIMALS
from game.screens.children import pieces
from game.screens.children.den import looks
from game.screens.children.den.visit import Visit
from game.screens.children.seating import Member, in_their_clothes
from game.screens.children.storyteller import Choice, Prompt, Story, Storyteller
from game.storage.family import Family
from game.storage.homes import Homes
from game.storage.people import GUEST, Person
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_row
from game.ui.stage import Scene, Stage
from game.voice.den import DEN_LINES

_IN_A_ROW, _MOST = 6, 18


def residents(stage: Stage) -> list[Person]:
    """Those who have finished a game come first."""
    children = stage.store(Family).children
    return sorted(children, key=lambda child: not stage.store(Homes).of(child.id).games)


def animal_of(child: Person) -> str:
    return child.face if child.face in ANIMALS else ANIMALS[0]


def way_in(stage: Stage) -> Scene:
    children = residents(stage)
    if len(children) > 1:
        return WhoseHome(stage, children[:_MOST])
    return (
        Visit(stage, children[0].id, animal_of(children[0])) if children else Visit(stage, GUEST, ANIMALS[0])
    )


def draw_resident(canvas: Canvas, stage: Stage, child: Person, box: Box) -> None:
    pieces.member(canvas, in_their_clothes(stage, [Member(animal_of(child), child.id)])[0], box)


class WhoseHome(Storyteller):
    def __init__(self, stage: Stage, children: list[Person]) -> None:
        super().__init__(stage, DEN_LINES)
        rows = [children[first : first + _IN_A_ROW] for first in range(0, len(children), _IN_A_ROW)]
        side = min(250, 1200 / len(rows[0]) - 20, 520 / len(rows) - 20)
        self._cards: list[tuple[Person, Box]] = []
        for index, row in enumerate(rows):
            middle = (640, 400 + (index - (len(rows) - 1) / 2) * (side + 20))
            self._cards += zip(row, centred_row(middle, len(row), side, side, 20), strict=True)

    def enter(self) -> None:
        self.tell(self._invite())

    def _invite(self) -> Story[None]:
        invite = partial(self.narrator.say, "whose")
        invite()
        choices = [Choice(f"child:{c.id}", box, n, sound="pop") for n, (c, box) in enumerate(self._cards)]
        child, _box = self._cards[(yield from self.ask(Prompt(choices, invite)))]
        self.stage.replace(Visit(self.stage, child.id, animal_of(child)))

    def draw(self, canvas: Canvas) -> None:
        canvas.background(looks.view, "garden")
        for child, card in self._cards:
            canvas.shadow(card)
            canvas.panel("parchment", card)
            draw_resident(canvas, self.stage, child, card.scale_by(0.72).move(0, -card.h * 0.02))
            name = Box(card.x + 8, card.bottom - card.h * 0.17, card.w - 16, card.h * 0.15)
            canvas.text(child.title, name, 22, INK, "bold")
        pieces.way_out(canvas, "back", self.back)
        pieces.caption(canvas, self.narrator, pieces.CAPTION)
        self.offer_choices(canvas)
