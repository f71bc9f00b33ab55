"""What the brain makes of a view: the chances under good play, and the line that it expects after a move."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.bots.brain import board as at
from game.bots.brain import network
from game.bots.brain.last_round import sure_win
from game.bots.brain.moves import as_actions, as_move, unfinished
from game.bots.brain.tree import Edge, Node, Search, leaves
from game.bots.brain.worlds import World, act, guess, guesses
from game.engine.market import legality, turns
from game.engine.market.position import MarketState
from game.engine.moves import Move


class Line(NamedTuple):
    """A move, judged for the side that makes it: `chance` is that side's, if all play well from there.

    `worth` ranks moves: the chance, and a little for a clear or quick win. `moves` are what the search
    expects, `move` first.
    They are legal one after another from `start`, which is the view with a guess for each hidden card.
    So a card that the view does not show is one possibility, and not what lay in the deck.
    """

    move: Move
    chance: float
    worth: float
    start: MarketState
    moves: tuple[Move, ...]


def chances(views: Sequence[MarketState]) -> list[tuple[float, ...]]:
    """For views of one game, each player's chance at a glance. Houses share theirs."""
    verdicts = network.judge([guess(view, Random(0)).board for view in views]).chances.tolist()
    return [
        tuple(float(view.has_guild or seat == view.turn) for seat in range(view.players))
        if view.pending == "act" and sure_win(view)
        else tuple(shares)
        for view, shares in zip(views, verdicts, strict=True)
    ]


def best_lines(
    view: MarketState, visits: int, seed: int, count: int = 3, but: Move | None = None
) -> list[Line]:
    """The moves that one search likes best, the best first. The later ones have had few of its visits.

    `but` is an action to leave out.
    """
    worlds = guesses(view, Random(seed))
    search = Search(worlds, None if but is None else {*range(99)} - {as_actions(worlds[0].board, but)[0]})
    search.run(visits * bool(search.choices))
    return [_line(view, worlds[0], [], search.root, edge) for edge in search.ranked()[:count]]


def line_after(view: MarketState, move: Move, visits: int, seed: int) -> Line:
    """All the visits go to one legal move. With one seed, all moves meet the same cards.

    Raises ValueError for the choice of a noble or a city, and for a `reveal`.
    """
    worlds = guesses(view, Random(seed))
    first, (*begun, last) = worlds[0], as_actions(worlds[0].board, move)
    for action in begun:
        worlds = [act(world, action, 0) for world in worlds]
    search = Search(worlds, [last])
    search.run(visits)
    return _line(view, first, begun, search.root, search.ranked()[0])._replace(move=move)


def _line(view: MarketState, world: World, begun: list[int], root: Node, edge: Edge) -> Line:
    board, actions, moves = world.board, begun, []
    drawn: list[list[int]] = [[], [], []]
    for node, action, child in _expected(root, edge):
        for cards, before, after in zip(drawn, map(list, node.decks), child.decks, strict=True):
            cards += [before.pop(node.pick % len(before)) for _ in range(len(before) - len(after))]
        actions.append(action)
        if not unfinished(action, child.board):
            moves.append(as_move(board, actions))
            board, actions = child.board, []
    start = _dealt(view, world, drawn)
    chance = (
        float(sum(leaf.chances[view.turn] * times for leaf, times in leaves(edge.children))) / edge.visits
    )
    worth = edge.total / edge.visits
    return Line(moves[0], chance, worth, start, tuple(_with_tiles(start, moves)))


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
        node, edge = child, max(child.edges, key=lambda tried: tried.visits)


def _dealt(view: MarketState, world: World, drawn: list[list[int]]) -> MarketState:
    board, seats = world.board, []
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
