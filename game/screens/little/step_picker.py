"""The steps as pictures. A child picks any that is open, and a parent can open the others."""

from collections.abc import Callable, Sequence
from functools import partial

from game.art.cards import noble_tile
from game.art.chips import chip
from game.art.hollows import OWNED, filled_card, owned_card
from game.art.palette import CREAM, GOOD, INK
from game.art.pictures import picture
from game.engine.box import BLACK, BLUE, GOLD, GREEN, RED
from game.i18n import _
from game.screens.children import pieces
from game.screens.children.gate import gated
from game.screens.children.seating import Member
from game.screens.children.storyteller import Choice, Prompt, Story, Storyteller
from game.screens.little import course
from game.storage.little_progress import GAMES_TO_NEXT, LittleProgress, learners
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, centred_row
from game.ui.layout import table_top
from game.ui.stage import Stage
from game.ui.targets import Piece
from game.ui.widgets import button
from game.voice.little import LITTLE_LINES

_PLAY = around((640, 596), 240, 130)
# A card, and two things beside it.
_PICTURES: dict[int, tuple[Piece, Piece, Piece]] = {
    1: ((filled_card, 1, (RED, None, None)), (chip, RED), (chip, BLACK)),
    2: ((filled_card, 33, (OWNED, GREEN, None)), (owned_card, GREEN), (chip, RED)),
    3: ((filled_card, 49, (OWNED, OWNED, BLUE, None, None)), (picture, "star"), (picture, "star")),
    4: ((filled_card, 72, (None,) * 7), (noble_tile, 1), (chip, GOLD)),
}


def draw_step(canvas: Canvas, step: int, box: Box, style: str, alpha: float = 1) -> None:
    unit = (box.h - 58) / 152
    card = around((box.centerx - 38 * unit, box.y + 14 + 76 * unit), 108 * unit, 152 * unit)
    beside = [around((card.right + 42 * unit, card.centery + y * unit), 66 * unit) for y in (-37, 37)]
    canvas.panel(style, box)
    for (art, *arguments), place in zip(_PICTURES[step], (card, *beside), strict=True):
        canvas.art(art, place, *arguments, alpha=alpha)
    title = Box(box.x + 8, box.bottom - 44, box.w - 16, 36)
    canvas.text(_(course.TITLES[step]), title, box.w / 12, INK if style == "chosen" else CREAM, "bold")


class StepPicker(Storyteller):
    def __init__(
        self,
        stage: Stage,
        cast: Sequence[Member],
        step: int,
        play: Callable[[int], object],
        is_new: bool = False,
    ) -> None:
        super().__init__(stage, LITTLE_LINES)
        self._cast = cast
        self._step = step
        self._play = play
        self._is_new = is_new
        self._progress = stage.store(LittleProgress)
        self._learners = learners(member.child for member in cast)

    def enter(self) -> None:
        super().enter()
        if self.prompt is None:
            self.tell(self._invite())

    def _invite(self) -> Story[None]:
        if self._is_new:
            self.sound("win")
        self.narrator.say("new_step" if self._is_new else f"step_{self._step}")
        yield from self.ask(Prompt([Choice("play", _PLAY, sound="tap", label=_("Play"))], self._describe))
        self._play(self._step)

    def _describe(self) -> None:
        self.narrator.cut_in(f"step_{self._step}")

    def spoken_title(self) -> str:
        return _("Little Market")

    def draw(self, canvas: Canvas) -> None:
        canvas.background(table_top, "little-4")
        steps = course.steps_for(self._cast)
        highest = course.highest_step(self._progress, self._cast)
        for step, box in zip(steps, centred_row((640, 296), len(steps), 272, 264, 28), strict=True):
            if step <= highest:
                draw_step(canvas, step, box, "chosen" if step == self._step else "button")
                canvas.target(
                    f"step:{step}",
                    box,
                    partial(self._choose, step),
                    (str(step),),
                    sound="pop",
                    label=_(course.TITLES[step]),
                )
            else:
                self._draw_closed(canvas, step, box)
            pieces.numeral(canvas, step, around(box.move(8, 8).topleft, 44))
        pieces.picture_button(canvas, "play", _PLAY)
        self.offer_choices(canvas)
        pieces.caption(canvas, self.narrator, pieces.CAPTION)
        pieces.way_out(canvas, "back", self.stage.home)

    def _draw_closed(self, canvas: Canvas, step: int, box: Box) -> None:
        """Its dots fill with the games played of the step before."""
        draw_step(canvas, step, box, "dark", alpha=0.25)
        canvas.picture("icons/lock", around((box.centerx, box.y + 96), 80))
        slowest = min((learner.step, learner.at_step) for learner in map(self._progress.of, self._learners))
        played = slowest[1] if slowest[0] == step - 1 else 0
        for number, dot in enumerate(centred_row((box.centerx, box.y + 166), GAMES_TO_NEXT, 30, 30, 12)):
            canvas.pill(CREAM, dot)
            canvas.pill(GOOD if number < played else INK, dot.inflate(-6, -6))
        canvas.target(
            f"step:{step}",
            box,
            partial(self.narrator.cut_in, "not_yet"),
            sound="look",
            label=_(course.TITLES[step]),
            value=_("Not open yet"),
        )
        opener = around((box.centerx, box.bottom + 40), 190, 46)
        action = partial(gated, self.stage, partial(self._open, step))
        button(canvas, f"open:{step}", opener, action, _("Open now"), "lock", size=18)

    def _open(self, step: int) -> None:
        self._progress.open_step(self._learners, step)
        self._choose(step)

    def _choose(self, step: int) -> None:
        self._step = step
        self._describe()
