"""A tree search (PUCT) whose leaves the network judges in batches.

An action that turns up a card gains a child for each card tried, and more of them as its visits grow.
Sibling actions try the same cards, so that luck cancels between them.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import sqrt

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
    priors: Array = field(init=False)
    untried: list[tuple[float, int]] = field(init=False)

    def open(self) -> None:
        self.untried = sorted([(prior, action) for action, prior in enumerate(self.priors.tolist()) if prior])
        self.total = self.worth[self.board[TURN]] * self.visits


_Path = list[tuple[Node, Edge, float]]


class Search:
    """Of one position. The worlds differ in the cards that are out of the decks, but hidden.

    The first action can be held to `only` one, or do `without` one.
    """

    def __init__(self, worlds: Sequence[World], only: int | None = None, without: int | None = None) -> None:
        self._worlds, self._game = worlds, GAMES[worlds[0].board[GAME]]
        self.root = Node(*worlds[0], 0)
        _judge([self.root])
        self.root.visits = 1
        self.root.open()
        untried = [(prior, action) for prior, action in self.root.untried if action != without]
        self.root.untried = untried if only is None else [(1.0, only)]
        self.choices = len(self.root.untried)

    def ranked(self) -> list[Edge]:
        """The actions tried, the most visited first."""
        return sorted(self.root.edges, key=lambda edge: (-edge.visits, -edge.total / edge.visits))

    def run(self, visits: int) -> None:
        """Make up to this many visits: fewer if the rest could not change the most visited action."""
        while visits > 0:
            batch = min(visits, _LARGEST_BATCH, 4 + self.root.visits // 6)
            walks = [self._descend() for _ in range(batch)]
            _judge(list(dict.fromkeys(leaf for leaf, _path in walks if not leaf.worth)))
            for leaf, path in walks:
                worth = leaf.worth
                for node, edge, expected in path:
                    surprise = worth[node.board[TURN]] - expected
                    edge.total += surprise
                    node.total += surprise
            visits -= batch
            first, second, *_rest = sorted([0, *(edge.visits for edge in self.root.edges)], reverse=True)
            if self.choices > 1 and first - second > visits:
                break

    def _descend(self) -> tuple[Node, _Path]:
        node = self.root
        path: _Path = []
        while True:
            urge, top, chosen = EXPLORE * sqrt(node.visits), -9.0, None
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
            child.chances, leads = self._game.result(child.board)
            per_point = self._game.per_point
            child.worth = [share + per_point * lead for share, lead in zip(child.chances, leads, strict=True)]
        edge.children.append(child)
        return child


def leaves(edge: Edge) -> Iterator[tuple[Node, int]]:
    """The positions below an action, and how many of its visits ended at each."""
    nodes = list(edge.children)
    while nodes:
        node = nodes.pop()
        yield node, node.visits - sum(below.visits for below in node.edges)
        nodes += (child for below in node.edges for child in below.children)


def _judge(nodes: list[Node]) -> None:
    if nodes:
        verdict = network.judge([node.board for node in nodes])
        worths = np.add(verdict.chances, GAMES[nodes[0].board[GAME]].per_point * verdict.leads).tolist()
        for node, priors, chances, worth in zip(nodes, verdict.priors, verdict.chances, worths, strict=True):
            node.priors, node.chances, node.worth = priors, chances, worth
