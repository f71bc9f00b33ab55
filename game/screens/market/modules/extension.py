"""What a module adds to the table. Left as it is, it adds nothing."""

from collections.abc import Callable
from typing import Protocol

from game.engine.events import Event
from game.engine.market.position import MarketState
from game.engine.moves import Move
from game.i18n import N_
from game.screens.common.pages import Page
from game.screens.market.pieces.board import Board
from game.screens.market.pieces.director import Director
from game.screens.market.pieces.market_view import Marks
from game.screens.market.pieces.places import MarketPlaces
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.timeline import Script

Attempt = Callable[[Move], None]


class Stand(Protocol):
    """The scene that the module's pieces stand on."""

    board: Board
    places: MarketPlaces
    faces: list[str]
    lifted: set[str]

    @property
    def director(self) -> Director: ...
    @property
    def state(self) -> MarketState: ...
    @property
    def viewer(self) -> int | None: ...
    @property
    def calm(self) -> bool: ...
    def say(self, message: str) -> None: ...
    def sound(self, effect: str) -> None: ...


class Extension:
    """`summary` is said at set-up and on a person's first turn. A `shelf` is a height under the market."""

    title = N_("Plain")
    summary = ""
    pages: tuple[Page, ...] = ()
    shelf = 0

    def __init__(self, scene: Stand) -> None:
        self.scene, self.places = scene, scene.places

    @property
    def reader(self) -> int:
        """The seat whose progress the pieces show."""
        return self.scene.state.turn if self.scene.viewer is None else self.scene.viewer

    def draw(self, canvas: Canvas, marks: Marks) -> None:
        """Its pieces, over the market."""

    def prepare(self, canvas: Canvas) -> None:
        """Pictures that it will soon need."""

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


def landing(act: Callable[[], object]) -> Callable[[Box], bool]:
    """A drop that acts, and leaves the piece where it landed."""

    def land(_box: Box) -> bool:
        act()
        return True

    return land
