"""Telling a tap that was aimed from a hand that is drumming."""

from game.ui.geometry import Box, Point

ANSWER_GAP = 1.0
"""An answer is judged, so slower drumming counts there."""
_GAP, _REACH = 0.45, 60


class Drumming:
    """Taps close in time and place are one bout."""

    def __init__(self) -> None:
        self._taps: list[tuple[Point, float]] = []
        self._strays: list[tuple[Point, float]] = []

    def note(self, point: Point, now: float, stray: bool) -> None:
        marks = self._strays if stray else self._taps
        marks[:] = [*(mark for mark in marks if now - mark[1] < ANSWER_GAP), (point, now)]

    def covers(self, box: Box, now: float, is_answer: bool, follows_on: bool) -> bool:
        """Where one prompt `follows_on` another, quick taps on the same thing are meant."""
        gap = ANSWER_GAP if is_answer else _GAP

        def hit(area: Box, marks: list[tuple[Point, float]]) -> bool:
            return any(area.collidepoint(point) for point, time in marks if now - time < gap)

        return hit(box.inflate(_REACH, _REACH), self._strays) or (not follows_on and hit(box, self._taps))
