"""The brain's judgement in points: by how much each side should win, after one move or after another.

Every function takes many positions of one game at once, since the network is quick only in batches.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from math import fsum
from random import Random
from typing import NamedTuple

from game.bots.brain import board as at
from game.bots.brain import network
from game.bots.brain.guild import USUAL_ROUNDS
from game.bots.brain.moves import as_actions, as_move
from game.bots.brain.tree import Node, Search, judged, leaves
from game.bots.brain.worlds import World, act, game_of, guess
from game.engine.market import guild
from game.engine.market.position import MarketState
from game.engine.moves import Move

PER_POINT = 0.04
"""A point of margin, in wins. The bots count it for far less, and so let points go once a game is decided."""
_TREES_AT_ONCE = 48  # Enough to fill a batch. More only burden the memory and its collector.


class Prospect(NamedTuple):
    """For each player, the lead in points at the end, and the chance of winning, if all play well."""

    margins: tuple[float, ...]
    chances: tuple[float, ...]

    def worth(self, seat: int) -> float:
        """In points. It ranks moves: a narrow win is better than a narrow loss by more than the margin."""
        return self.margins[seat] + self.chances[seat] / PER_POINT


class Comparison(NamedTuple):
    """Legal moves of the seat whose view it is. They all meet the same shuffles, which `seed` makes."""

    view: MarketState
    moves: Sequence[Move]
    seed: int


def mean(prospects: Sequence[Prospect]) -> Prospect:
    margins, chances = (
        tuple(fsum(values) / len(prospects) for values in zip(*part, strict=True))
        for part in zip(*prospects, strict=True)
    )
    return Prospect(margins, chances)


def final_margins(end: MarketState) -> tuple[float, ...]:
    """Against the Guild, the points that the loser still needed. Otherwise the lead over the best rival."""
    if not end.has_guild:
        return tuple(game_of(end).result(guess(end, Random(0)).board)[1])
    won = end.players not in end.winners
    margin = guild.TARGET - end.scores[-1] if won else end.houses_points - end.options.target
    return (margin,) * end.players


def compare(comparisons: Sequence[Comparison], shuffles: int, visits: int) -> list[list[list[Prospect]]]:
    """[comparison][move][shuffle]. Each gets a search of its own, with the same visits."""
    worlds, bonuses = [], []
    for (view, moves, seed), bonus in zip(
        comparisons, _win_bonuses([comparison.view for comparison in comparisons]), strict=True
    ):
        rng = Random(seed)
        dealt = [guess(view, rng) for _ in range(shuffles)]
        worlds += [_after(world, move) for move in moves for world in dealt]
        bonuses += [bonus] * (len(moves) * shuffles)
    found = _prospects(worlds, bonuses, visits)
    return [[list(islice(found, shuffles)) for _move in comparison.moves] for comparison in comparisons]


def foresee(
    origins: Sequence[MarketState], sequels: Sequence[Sequence[MarketState]], visits: int
) -> list[list[Prospect]]:
    """For each origin, of positions that may follow from it, on the scale of its moves. They may be over."""
    worlds, bonuses = [], []
    for origin, states, bonus in zip(origins, sequels, _win_bonuses(origins), strict=True):
        for state in states:
            worlds.append(guess(state, Random(0)))
            worlds[-1].board[at.ROUNDS] = state.round - origin.round if origin.has_guild else 0
            bonuses.append(bonus)
    found = _prospects(worlds, bonuses, visits)
    return [list(islice(found, len(states))) for states in sequels]


def favourites(
    views: Sequence[MarketState], among: Sequence[Collection[Move]], visits: int
) -> list[list[Move]]:
    """For each view, those of its actions `among` these that a search tried, the best first."""
    worlds = [guess(view, Random(0)) for view in views]
    searches = [
        _search(root, {as_actions(root.board, move)[0] for move in moves})
        for root, moves in zip(judged(worlds, PER_POINT), among, strict=True)
    ]
    Search.run_together([search for search in searches if search.choices], visits)
    return [[as_move(search.root.board, [edge.action]) for edge in search.ranked()] for search in searches]


def _search(root: Node, allowed: Collection[int] | None = None) -> Search:
    return Search([World(root.board, root.decks)], allowed, PER_POINT, root)


def _after(world: World, move: Move) -> World:
    for action in as_actions(world.board, move):
        world = act(world, action, 0)
    return world


def _prospects(worlds: Sequence[World], win_bonuses: Sequence[float], visits: int) -> Iterator[Prospect]:
    for first in range(0, len(worlds), _TREES_AT_ONCE):
        part = slice(first, first + _TREES_AT_ONCE)
        roots = judged(worlds[part], PER_POINT)
        Search.run_together([_search(root) for root in roots if not root.board[at.OVER]], visits)
        yield from map(_prospect, roots, win_bonuses[part])


def _prospect(root: Node, win_bonus: float) -> Prospect:
    found = list(leaves([root]))

    def average(values: Iterable[tuple[float, int]]) -> float:
        return fsum(value * visits for value, visits in values) / root.visits

    seats = range(len(root.chances))
    chances = tuple(average((node.chances[seat], visits) for node, visits in found) for seat in seats)
    leads = (average((node.leads[seat], visits) for node, visits in found) for seat in seats)
    return Prospect(tuple(a + win_bonus * b for a, b in zip(leads, chances, strict=True)), chances)


def _win_bonuses(views: Sequence[MarketState]) -> list[float]:
    """What is added to the network's lead in a win over the Guild, to make it a margin in points.

    That lead is half of the points that the Guild lacks, and one for each round under `USUAL_ROUNDS`. So the
    rounds that the game should still take are put back, and the other half is added. The bonus is fixed for
    all that follows from a view: between its moves, a round saved still counts as a point.
    """
    if not views or not views[0].has_guild:
        return [0.0] * len(views)
    verdict = network.judge([guess(view, Random(0)).board for view in views])
    bonuses = []
    for chances, leads, (turns,) in zip(*(part.tolist() for part in verdict[1:]), strict=True):
        rounds = max(0.0, turns - 0.5) - USUAL_ROUNDS
        bonuses.append(rounds + max(0.0, leads[0] + chances[0] * rounds))
    return bonuses
