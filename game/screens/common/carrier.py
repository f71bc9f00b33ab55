"""The movements that the market's director and Little Market's share."""

from collections.abc import Callable, Sequence

from game.art.cards import card_back
from game.art.chips import chip
from game.ui.geometry import Box
from game.ui.motion import fly, turn_over
from game.ui.stage import Scene
from game.ui.targets import Piece
from game.ui.timeline import Tween

Call = Callable[[], object] | None


class Carrier:
    """A piece takes `seconds` to travel, and several leave `stagger` apart."""

    def __init__(self, scene: Scene, seconds: float, stagger: float) -> None:
        self._scene = scene
        self.seconds = seconds
        self._stagger = stagger

    def flight(
        self, piece: Piece, source: Box, goal: Box, order: float = 0, begin: Call = None, end: Call = None
    ) -> Tween:
        path = fly(piece, source, goal, self._scene.stage.calm)
        return Tween(self.seconds, path, order * self._stagger, begin, end)

    def chips(
        self,
        trips: Sequence[tuple[int, Box, Box]],
        leave: Callable[[int], object],
        land: Callable[[int], object],
        together: bool = False,
    ) -> list[Tween]:
        """Each trip is a colour and two places. A chip is counted off as it leaves, and on as it lands."""

        def trip(order: int, colour: int, source: Box, goal: Box) -> Tween:
            turn = 0 if together else order * min(1, 5 / len(trips))
            return self.flight(
                (chip, colour), source, goal, turn, lambda: leave(colour), lambda: land(colour)
            )

        return [trip(order, *each) for order, each in enumerate(trips)]

    def turn_up(self, tier: int, face: Piece, box: Box, end: Call = None) -> Tween:
        path = turn_over((card_back, tier), face, box, self._scene.stage.calm)
        return Tween(0.8 * self.seconds, path, begin=lambda: self._scene.sound("flip"), end=end)
