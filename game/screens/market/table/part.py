"""What can be handed to the table: parts, which add to it and combine, and deciders, which choose moves."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Sequence
from typing import Any, NamedTuple, TypeVar

from game.engine.events import Event
from game.engine.moves import Move
from game.screens.market.base import MarketScene
from game.screens.market.table.claims import Claims
from game.screens.market.table.draft import Draft
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.timeline import Script, Tween

T = TypeVar("T")


class Until(NamedTuple):
    """The table's loop rests until this holds. It also rests while another scene covers the table."""

    ready: Callable[[], object] = lambda: True


Passage = Generator[Tween | list[Tween] | Until, None, T]
"""A stretch of the table's loop: it animates and waits, and ends with a value."""


class Table(MarketScene, ABC):
    """The table as its parts and deciders see it.

    `draft` is what a person has picked, `advice` the move that is marked as a hint, and `refusal` the rule
    that has just refused something. While `explains`, the Guild shows how it chooses its card.
    """

    parts: Sequence["Part"]
    draft: Draft
    claims: Claims
    advice: Move | None
    refusal: str
    explains: bool
    forecast_shown: bool

    @property
    @abstractmethod
    def awaits_person(self) -> bool:
        """Whether a person may move now."""

    @property
    @abstractmethod
    def ended(self) -> bool:
        """Whether the game is over, or a part has ended it."""

    @property
    @abstractmethod
    def thinking(self) -> bool:
        """Whether a question of `think` is still unanswered."""

    @abstractmethod
    def attempt(self, *moves: Move) -> bool:
        """Offer a person's moves, which are played as one, or show why not. True if they were played."""

    @abstractmethod
    def offered(self) -> Passage[Sequence[Move]]:
        """Wait for an `attempt` that the rules and every part allow."""

    @abstractmethod
    def interrupt(self, move: Move) -> None:
        """Play a move that is no part of a turn, and go on from there. Raises IllegalMove."""

    @abstractmethod
    def jump(self, change: Callable[[], object]) -> None:
        """Have `change` undo or redo moves of the session, and go on from there."""

    @abstractmethod
    def think(self, deliver: Callable[[Any], None], function: Callable[..., Any], *arguments: Any) -> None:
        """Ask the bots' process. No answer comes once the position has changed or the table is left."""

    @abstractmethod
    def show_result(self) -> None:
        """Have a part show how the game ended."""


class Decider:
    """Makes one decision. What it has decided is shown after a `pause`."""

    pause = 0.0

    def __init__(self, table: Table) -> None:
        self.table = table

    def get_ready(self) -> None:
        """The decision is known to be due, though the move before is still being shown."""

    def decide(self) -> Passage[Sequence[Move]]:
        """By default, whatever is offered at the screen."""
        return self.table.offered()


class Part:
    """Every hook does nothing until it is overridden. Where only one part can act, the first that does wins.

    A part that sets `strip_height` is given a `strip` of its own under the market.
    """

    strip_height: float = 0
    keeps_awake = False
    table: Table
    strip: Box

    def join(self, table: Table, strip: Box) -> None:
        self.table = table
        self.strip = strip

    # The loop, in its order.

    def decider(self) -> Decider | None:
        """Who makes the pending decision, if not the seat's own person or bot."""
        return None

    def person_is_due(self) -> None:
        """A person is about to decide: the time to say something. It may be called again for one decision."""

    def allows(self, moves: Sequence[Move]) -> Passage[bool]:
        """Before a person's legal moves are played. To ask first, push a dialog and `yield Until()`."""
        yield from ()
        return True

    def played(self, first: int, by_person: bool) -> None:
        """The game's moves from index `first` on have been played and saved, and are about to be shown."""

    def show(self, event: Event) -> Script:
        """Each event as the people at the screen may know it, after its pieces have moved."""
        yield from ()

    def jumped(self, before: int) -> None:
        """After an undo or a redo. The game had `before` moves."""

    def ends_play(self) -> bool:
        """Whether the loop stops here, though the rules would go on."""
        return False

    def show_result(self) -> bool:
        """When the loop has stopped, and for the Result button. True if it has seen to that."""
        return False

    # What people may do.

    def holds(self) -> bool:
        """Whether people must wait before they move."""
        return False

    def bars_help(self) -> str:
        """The reason why there is no undo, redo or hint just now, if there is one."""
        return ""

    def key(self, name: str) -> bool:
        """Any key, Escape too, before the table gets it. True if it was used."""
        return False

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        """Over the table, after all of the table's own targets."""

    def market_cover(self) -> Callable[[Canvas], None] | None:
        """What is drawn in place of the cards, the nobles and the bank."""
        return None

    def draw_line(self, canvas: Canvas, box: Box) -> Box | None:
        """Draw in the line along the foot, and return the room that is left of it."""
        return box

    def draw_buttons(self, canvas: Canvas, box: Box) -> bool:
        """True if it has drawn buttons in place of the table's."""
        return False

    def counter(self) -> tuple[str, int] | None:
        """A word and a number to show in place of the round."""
        return None

    # As for a scene.

    def key_help(self) -> list[str]:
        """While it takes the keys for itself, what F1 says in place of the table's."""
        return []

    def describe(self) -> list[str]:
        """What it shows only in pictures, for F4."""
        return []

    def prepare(self, canvas: Canvas) -> None:
        """Draw what it may soon need."""

    def update(self, seconds: float) -> None:
        """Every frame."""

    def enter(self) -> None:
        """The table has come to the top."""

    def leave(self) -> None:
        """The table has been covered or removed."""
