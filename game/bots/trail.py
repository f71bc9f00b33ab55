"""The computer on Gem Trail, which has only ever one move."""

from game.engine.moves import FlipCard, Move
from game.engine.trail.rules import TrailState


def choose_move(_level: str, view: TrailState, _seed: int) -> Move:
    return FlipCard(view.turn)
