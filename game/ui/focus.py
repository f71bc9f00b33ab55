"""The keyboard's place among a scene's targets."""

import math

from game.ui.geometry import Point
from game.ui.targets import Target

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Focus:
    """Shown only while the keyboard is in use. When its target goes, it moves to the likeliest other."""

    def __init__(self) -> None:
        self.visible = False
        self.heard = ""
        """The target that a listener was last told of."""
        self._name: str | None = None
        self._place: Point | None = None

    def current(self, targets: list[Target]) -> Target | None:
        found = next((target for target in targets if target.name == self._name), None)
        if found is not None or not targets:
            return found
        # One Enter too many must not take a turn back.
        harmless = [t for t in targets if t.enabled and t.name not in ("undo", "redo")]
        likely = [target for target in targets if target.glows] or harmless or targets
        place = self._place
        return likely[0] if place is None else min(likely, key=lambda t: math.dist(t.box.center, place))

    def rest(self) -> None:
        """Go back to the target that the scene is asking for."""
        self._name = self._place = None

    def put(self, target: Target) -> None:
        self._name = target.name
        self._place = target.box.center

    def put_on(self, name: str) -> None:
        """On a target that is being spoken of."""
        self.heard = name
        self._name = name
        self.visible = True

    def move(self, key: str, backwards: bool, targets: list[Target]) -> None:
        """Follow Tab or an arrow. The first press only shows where the focus is."""
        here = self.current(targets)
        if here is not None and self.visible:
            if key == "tab":
                here = targets[(targets.index(here) + (-1 if backwards else 1)) % len(targets)]
            else:
                here = _neighbour(here, DIRECTIONS[key], targets)
        self.visible = True
        if here is not None:
            self.put(here)


def _neighbour(here: Target, direction: tuple[int, int], targets: list[Target]) -> Target:
    def effort(target: Target) -> float:
        dx, dy = target.box.centerx - here.box.centerx, target.box.centery - here.box.centery
        ahead = dx * direction[0] + dy * direction[1]
        aside = abs(dx * direction[1] + dy * direction[0])
        return ahead + 2.5 * aside if ahead > 4 else math.inf

    best = min(targets, key=effort)
    return here if effort(best) == math.inf else best
