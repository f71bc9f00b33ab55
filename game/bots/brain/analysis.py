"""The moves that the search expects after a given one."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.bots.brain import board as at
from game.bots.brain.moves import as_actions, as_move, unfinished
from game.bots.brain.tree import Edge, Node, Search
from game.bots.brain.worlds import World, act, guesses
from game.engine.market import legality, turns
from game.engine.market.position import MarketState
from game.engine.moves import Move


class Expectation(NamedTuple):
    """The `moves` are legal one after another from `start`: the view, with a guess for each hidden card.

    So a card that the view does not show is one possibility, and not what lay in the deck.
    """

    start: MarketState
    moves: tuple[Move, ...]


def expected_after(view: MarketState, move: Move, visits: int, seed: int) -> Expectation:
    """All the visits go to this legal move, which is the first of those expected.

    Raises ValueError for the choice of a noble or a city, and for a `reveal`.
    """
    worlds = guesses(view, Random(seed))
    first = worlds[0]
    *actions, last = as_actions(first.board, move)
    for action in actions:
        worlds = [act(world, action, 0) for world in worlds]
    search = Search(worlds, [last])
    search.run(visits)
    board = first.board
    moves = []
    drawn: list[list[int]] = [[], [], []]
    for node, action, child in _expected(search.root, search.ranked()[0]):
        for cards, before, after in zip(drawn, map(list, node.decks), child.decks, strict=True):
            cards += [before.pop(node.pick % len(before)) for _ in range(len(before) - len(after))]
        actions.append(action)
        if not unfinished(action, child.board):
            moves.append(as_move(board, actions))
            board = child.board
            actions = []
    start = _dealt(view, first, drawn)
    return Expectation(start, tuple(_with_tiles(start, moves)))


def _expected(node: Node, edge: Edge) -> Iterator[tuple[Node, int, Node]]:
    """The most visited actions, each with the first card that was tried. It never stops inside a move."""
    while True:
        child = edge.children[0]
        yield node, edge.action, child
        if not child.edges and unfinished(edge.action, child.board):
            rest = Search([World(child.board, child.decks)])
            rest.run(1)
            child = rest.root
        if not child.edges:
            return
        node = child
        edge = max(child.edges, key=lambda tried: tried.visits)


def _dealt(view: MarketState, world: World, drawn: list[list[int]]) -> MarketState:
    board = world.board
    seats = []
    for seat, hand in zip(view.seats, range(at.SEATS + at.HAND, len(board), at.SEAT_SIZE), strict=True):
        held = tuple(board[hand : hand + len(seat.reserved)])
        blind = tuple(card for card, seen in zip(held, seat.reserved, strict=True) if seen in seat.blind)
        seats.append(seat._replace(reserved=held, blind=blind))
    piles = zip(drawn, world.decks, strict=True)
    return view._replace(
        options=replace(view.options, cardboard=False),
        slots=tuple(card or None for card in board[at.SLOTS : at.TILES]),
        decks=tuple((*tops, *(card for card in deck if card not in tops)) for tops, deck in piles),
        seats=tuple(seats),
    )


def _with_tiles(state: MarketState, moves: list[Move]) -> Iterator[Move]:
    """Adds the choices of nobles and cities."""
    for move in moves:
        yield move
        state = turns.apply(state, move)[0]
        if state.pending in ("noble", "city"):
            yield (leftmost := legality.legal_moves(state)[0])
            state = turns.apply(state, leftmost)[0]
