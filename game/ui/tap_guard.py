"""No screen, dialog or button takes a tap that was meant for the one before."""

import math

from game.ui.geometry import Point
from game.ui.targets import Target

_DOUBLE_TAP_SECONDS = 0.5  # Windows' own default.
_DOUBLE_TAP_REACH = 40
_REACTION_SECONDS = 0.3
_DRUMMING_SECONDS = 1.5
_BOUNCE_SECONDS = 0.09  # Between two taps that are meant, a finger is off the glass for longer.
_CHILD_BOUNCE_SECONDS = 0.16
_BOUNCE_REACH = 24


class TapGuard:
    """A new screen ignores the rest of the double tap that opened it, and any tap before it can be seen."""

    def __init__(self) -> None:
        self._screen: int | None = None
        self._last_tap: tuple[Point, float] | None = None
        self._opening_tap: tuple[Point, float] | None = None
        self._last_release: tuple[Point, float] | None = None
        self._last_target: Target | None = None
        self._since = self._deaf_until = -math.inf

    def watch(self, screen: int, now: float, asked_for: bool) -> None:
        """`screen` changes with the top scene. One not `asked_for` by a tap or key comes as a surprise."""
        if self._screen is not None and screen != self._screen:
            self._opening_tap = self._last_tap
            self._since = now
            self._last_target = None
            self._deaf_until = now if asked_for else now + _REACTION_SECONDS
        self._screen = screen

    def window_changed(self, now: float) -> None:
        """Everything has moved under the finger, so the rest of a double tap could land anywhere."""
        if self._last_tap is not None and now - self._last_tap[1] <= _DOUBLE_TAP_SECONDS:
            self._deaf_until = now + _DOUBLE_TAP_SECONDS

    def refuses(self, point: Point, now: float) -> bool:
        return now <= self._deaf_until or self._repeats(point, now)

    def admit(self, point: Point, now: float, target: Target | None) -> bool:
        if self._repeats(point, now):
            self._opening_tap = (point, now)  # There may be a third.
        if self.refuses(point, now):
            return False
        self._last_tap = (point, now)
        self._last_target = target
        self._opening_tap = None
        return True

    def note_release(self, point: Point, now: float) -> None:
        """A double tap counts from the end of its first press, however long that was."""
        self._last_release = (point, now)
        if self._last_tap is not None and math.dist(point, self._last_tap[0]) <= _DOUBLE_TAP_REACH:
            self._last_tap = (self._last_tap[0], now)

    def forget_target(self) -> None:
        self._last_target = None

    def bounces(self, point: Point, now: float, of_child: bool) -> bool:
        seconds = _CHILD_BOUNCE_SECONDS if of_child else _BOUNCE_SECONDS
        return _follows(self._last_release, point, now, seconds, _BOUNCE_REACH)

    def outlasts(self, point: Point, under: Target | None, now: float) -> bool:
        """Whether this is the rest of a double tap, and another target has taken the first one's place."""
        first = self._last_target
        if first is None or under is None or under.name == first.name or not first.box.collidepoint(point):
            return False
        return _follows(self._last_tap, point, now, _DOUBLE_TAP_SECONDS, _DOUBLE_TAP_REACH)

    def _repeats(self, point: Point, now: float) -> bool:
        drumming = now - self._since <= _DRUMMING_SECONDS
        return drumming and _follows(self._opening_tap, point, now, _DOUBLE_TAP_SECONDS, _DOUBLE_TAP_REACH)


def _follows(
    mark: tuple[Point, float] | None, point: Point, now: float, seconds: float, reach: float
) -> bool:
    return mark is not None and now - mark[1] <= seconds and math.dist(point, mark[0]) <= reach
