"""What a module adds to the pieces, at the table and in a replay. Left as it is, it adds nothing."""

from game.engine.events import Event
from game.i18n import N_
from game.screens.common.pages import Page
from game.screens.market.pieces.director import Director
from game.screens.market.pieces.goals import Goal
from game.screens.market.pieces.market_view import Marks
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.timeline import Script


class Extension:
    """`summary` is said at set-up and on a person's first turn. A `shelf` is a height under the market."""

    title = N_("Plain")
    summary = ""
    pages: tuple[Page, ...] = ()
    shelf = 0

    def __init__(self, director: Director) -> None:
        self.director = director
        self.scene = director.show
        self.places = director.places

    def draw(self, canvas: Canvas, marks: Marks) -> None:
        """Its pieces, over the market."""

    def script(self, event: Event) -> Script:
        """Move its pieces as an event says."""
        yield from ()

    def goals(self) -> list[Goal]:
        """What it gives the seats to work towards."""
        return []

    def draw_race(self, canvas: Canvas, box: Box) -> bool:
        """True if it has drawn a race in place of the one for points."""
        return False

    def question(self, first_time: bool) -> str:
        """The words for its pending decision."""
        return ""

    def mark_question(self, canvas: Canvas) -> None:
        """Light up the pieces that its pending decision is about."""
