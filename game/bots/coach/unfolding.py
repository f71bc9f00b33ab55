"""What a course of play comes to: who gets which card, noble, post or city, and how soon."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.engine import events as ev
from game.engine.market import turns
from game.engine.market.position import MarketState
from game.engine.moves import Move

MOST_TURNS = 7
"""The mover's in a course, with the one that is judged."""


class Prize(NamedTuple):
    """A "card", "noble", "post" or "city", and its id."""

    kind: str
    id: int


class Unfolding:
    """The first turns of a course. `won` has the further turns that a seat took to get a prize."""

    def __init__(self, start: MarketState, course: Sequence[Move], length: int) -> None:
        self.first = course[0]
        self.moved = turns.perform(start, self.first, [])
        """With the pieces of the first move moved, and nothing else."""
        self.holds = self.moved.seats[start.turn]
        """The mover's seat as that turn ends."""
        self.bank = self.moved.bank
        """As that turn ends, before the Guild has had its own."""
        self.won: dict[tuple[int, Prize], int] = {}
        self.reserved: dict[tuple[int, int], int] = {}
        self.moves: list[Move] = []
        self.end = start
        self._begun = Counter({start.turn: -1})
        for move in course:
            mover = self.end.turn
            begins = self.end.pending == "act"
            if begins and mover == start.turn and self._begun[mover] + 1 == length:
                break
            self._begun[mover] += begins
            self.moves.append(move)
            before = self.end
            self.end, events = turns.apply(before, move)
            if mover == start.turn and not self._begun[mover]:
                self.holds = self.end.seats[mover]
                self.bank = turns.perform(before, move, []).bank
            for event in events:
                self._note(event)

    def _note(self, event: ev.Event) -> None:
        match event:
            case ev.GuildLooked(seat, again=False):
                self._begun[seat] += 1
            case ev.Reserved(seat, card):
                self.reserved[seat, card] = self._begun[seat]
            case ev.Bought(seat, card):
                self.won[seat, Prize("card", card)] = self._begun[seat]
            case ev.NobleVisited(seat, noble):
                self.won[seat, Prize("noble", noble)] = self._begun[seat]
            case ev.PostGained(seat, post):
                self.won[seat, Prize("post", post)] = self._begun[seat]
            case ev.CityTaken(seat, city):
                self.won[seat, Prize("city", city)] = self._begun[seat]

    def turns_of(self, seat: int) -> int:
        """Those that it began after the first move."""
        return self._begun[seat]

    def points(self, seat: int) -> int:
        """Those of the seat's side."""
        return self.end.houses_points if self.end.has_guild else self.end.scores[seat]

    def standing(self, seat: int) -> tuple[int, int, int]:
        """What a player sees at the end: who has won, the lead in points, and the cards."""
        end = self.end
        friends = side_of(self.end, seat)
        result = end.over * (1 if seat in end.winners else -1)
        rival = max(points for other, points in enumerate(end.scores) if other not in friends)
        return result, self.points(seat) - rival, sum(len(end.seats[friend].cards) for friend in friends)


def side_of(state: MarketState, seat: int) -> range:
    return range(state.players) if state.has_guild else range(seat, seat + 1)
