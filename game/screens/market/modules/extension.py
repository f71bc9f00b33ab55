"""What a module adds to the table. Left as it is, it adds nothing."""

from collections.abc import Callable

from game.engine.events import Event
from game.engine.moves import Move
from game.i18n import N_
from game.screens.common.pages import Page
from game.screens.market.pieces.director import Director
from game.screens.market.pieces.market_view import Marks
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.timeline import Script

Attempt = Callable[[Move], None]


class Extension:
    """`summary` is said at set-up and on a person's first turn. A `shelf` is a height under the market."""

    title = N_("Plain")
    summary = ""
    pages: tuple[Page, ...] = ()
    shelf = 0

    def __init__(self, director: Director) -> None:
        self.director, self.scene, self.places = director, director.show, director.places

    @property
    def reader(self) -> int:
        """The seat whose progress the pieces show."""
        return self.scene.state.turn if self.scene.viewer is None else self.scene.viewer

    def draw(self, canvas: Canvas, marks: Marks) -> None:
        """Its pieces, over the market."""

    def script(self, event: Event) -> Script:
        """Move its pieces as an event says."""
        yield from ()

    def ask(self, canvas: Canvas, attempt: Attempt) -> bool:
        """On a person's turn, add its targets. True if the table's own are to be left out."""
        return False

    def question(self, first_time: bool) -> str:
        """The words for its pending decision."""
        return ""

    def draw_answers(self, canvas: Canvas, line: Box, attempt: Attempt) -> float:
        """What stands at the right-hand end of the question's line. Returns its width."""
        return 0
