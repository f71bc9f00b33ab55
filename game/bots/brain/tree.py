"""A tree search (PUCT) whose leaves the network judges in batches.

An action that turns up a card gains a child for each card tried, and more of them as its visits grow.
Sibling actions try the same cards, so that luck cancels between them.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from math import fsum, sqrt

import numpy as np

from game.bots.brain import network
from game.bots.brain.board import GAME, OVER, TURN, Decks
from game.bots.brain.facts import Array
from game.bots.brain.worlds import GAMES, World

EXPLORE = 0.3
DOUBT = 0.04  # An untried action is taken to be this much worse than its position.
WIDEN = 3
_CAUTION = 0.1  # A visit that awaits its verdict counts this much under the mean, to spread a batch.
_LARGEST_BATCH = 48
_JUDGED_AT_ONCE = 96  # More would no longer fit the processor's cache.


@dataclass(slots=True, eq=False)
class Edge:
    """`total` sums the worth of the visits to the seat that acts. It may have `outcomes` children."""

    action: int
    prior: float
    outcomes: int
    visits: int = 0
    total: float = 0.0
    children: list[Node] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Node:
    """`worth` is by seat, and empty until it is judged. `untried` has the likeliest action last."""

    board: bytearray
    decks: Decks
    pick: int
    visits: int = 0
    total: float = 0.0
    worth: Sequence[float] = ()
    edges: list[Edge] = field(default_factory=list)
    chances: Sequence[float] = field(init=False)
    leads: Sequence[float] = field(init=False)
    priors: Array = field(init=False)
    untried: list[tuple[float, int]] = field(init=False)

    def open(self) -> None:
        self.untried = sorted([(prior, action) for action, prior in enumerate(self.priors.tolist()) if prior])
        self.total = self.worth[self.board[TURN]] * self.visits


_Path = list[tuple[Node, Edge, float]]


class Search:
    """Of one position. The worlds differ in the cards that are out of the decks, but hidden.

    The first action can be held to those `allowed`. `per_point` is a point of lead in wins, if it is not the
    game's own. `root` is the first world, if it has been judged already.
    """

    def __init__(
        self,
        worlds: Sequence[World],
        allowed: Collection[int] | None = None,
        per_point: float | None = None,
        root: Node | None = None,
    ) -> None:
        self._worlds = worlds
        self._game = GAMES[worlds[0].board[GAME]]
        self._per_point = per_point or self._game.per_point
        self.root = root or judged(worlds[:1], self._per_point)[0]
        self.root.open()
        if allowed is not None:
            kept = [(prior, action) for prior, action in self.root.untried if action in allowed]
            total = fsum(prior for prior, _action in kept)
            self.root.untried = [(prior / total, action) for prior, action in kept]
        self.choices = len(self.root.untried)

    def ranked(self) -> list[Edge]:
        """The actions tried, the most visited first."""
        return sorted(self.root.edges, key=lambda edge: (-edge.visits, -edge.total / edge.visits))

    def run(self, visits: int) -> None:
        """Make up to this many visits: fewer if the rest could not change the most visited action."""
        while visits > 0:
            batch = min(visits, _LARGEST_BATCH, 4 + self.root.visits // 6)
            _finish([self._descend() for _ in range(batch)], self._per_point)
            visits -= batch
            first, second, *_rest = sorted([0, *(edge.visits for edge in self.root.edges)], reverse=True)
            if self.choices > 1 and first - second > visits:
                break

    @staticmethod
    def run_together(searches: Sequence[Search], visits: int) -> None:
        """Make all the visits in each of many searches of one game. Shared batches make that quick."""
        made = 0
        while searches and made < visits:
            batch = min(visits - made, 1 + made // 8)
            walks = [search._descend() for search in searches for _ in range(batch)]
            _finish(walks, searches[0]._per_point)
            made += batch

    def _descend(self) -> tuple[Node, _Path]:
        node = self.root
        path: _Path = []
        while True:
            urge = EXPLORE * sqrt(node.visits)
            top = -9.0
            chosen = None
            for edge in node.edges:
                score = edge.total / edge.visits + urge * edge.prior / (1 + edge.visits)
                if score > top:
                    top, chosen = score, edge
            mean = node.total / node.visits - DOUBT
            if chosen is None or (node.untried and mean + urge * node.untried[-1][0] > top):
                chosen = self._try_another(node)
            else:
                mean = chosen.total / chosen.visits
            children = chosen.children
            count = len(children)
            if count < chosen.outcomes and WIDEN * count * (count + 1) <= chosen.visits:
                child = self._grow(node, chosen)
            else:
                child = children[0]
                if count > 1:
                    for other in children:
                        if other.visits < child.visits:
                            child = other
            expected = mean - _CAUTION
            path.append((node, chosen, expected))
            chosen.visits += 1
            chosen.total += expected
            node.visits += 1
            node.total += expected
            if not child.worth or child.board[OVER]:
                child.visits += 1
                return child, path
            if not child.edges:
                child.open()
            node = child

    def _try_another(self, node: Node) -> Edge:
        prior, action = node.untried.pop()
        edge = Edge(action, prior, len(self._worlds) if node is self.root else 1)
        node.edges.append(edge)
        return edge

    def _grow(self, node: Node, edge: Edge) -> Node:
        count = len(edge.children)
        board, decks = node.board, node.decks
        if node is self.root:
            board, decks = self._worlds[count % len(self._worlds)]
        made = self._game(board, decks, edge.action, node.pick + count)
        child = Node(made.board, made.decks, node.pick)
        if made.decks is not decks:
            child.pick = (node.pick * 5 + 7 * count + 1) & 0xFFFFFF
            drawn_from = (len(deck) for deck, left in zip(decks, made.decks, strict=True) if deck is not left)
            edge.outcomes = max(edge.outcomes, *drawn_from)
        if child.board[OVER]:
            _settle(child, self._per_point)
        edge.children.append(child)
        return child


def judged(worlds: Sequence[World], per_point: float) -> list[Node]:
    """A root for each of these positions of one game. It may be over."""
    roots = [Node(*world, pick=0, visits=1) for world in worlds]
    for root in roots:
        if root.board[OVER]:
            _settle(root, per_point)
    _judge([root for root in roots if not root.worth], per_point)
    return roots


def leaves(tops: Sequence[Node]) -> Iterator[tuple[Node, int]]:
    """These positions and all below them, each with the number of visits that ended there."""
    nodes = list(tops)
    while nodes:
        node = nodes.pop()
        yield node, node.visits - sum(below.visits for below in node.edges)
        nodes += (child for below in node.edges for child in below.children)


def _finish(walks: Sequence[tuple[Node, _Path]], per_point: float) -> None:
    """Judges where the walks ended, and corrects what each step had expected."""
    _judge(list(dict.fromkeys(leaf for leaf, _path in walks if not leaf.worth)), per_point)
    for leaf, path in walks:
        worth = leaf.worth
        for node, edge, expected in path:
            surprise = worth[node.board[TURN]] - expected
            edge.total += surprise
            node.total += surprise


def _settle(end: Node, per_point: float) -> None:
    end.chances, end.leads = GAMES[end.board[GAME]].result(end.board)
    end.worth = [share + per_point * lead for share, lead in zip(end.chances, end.leads, strict=True)]


def _judge(nodes: list[Node], per_point: float) -> None:
    for first in range(0, len(nodes), _JUDGED_AT_ONCE):
        batch = nodes[first : first + _JUDGED_AT_ONCE]
        verdict = network.judge([node.board for node in batch])
        worths = np.add(verdict.chances, per_point * verdict.leads).tolist()
        outlooks = zip(verdict.chances.tolist(), verdict.leads.tolist(), worths, strict=True)
        for node, priors, outlook in zip(batch, verdict.priors, outlooks, strict=True):
            node.priors = priors
            node.chances, node.leads, node.worth = outlook
