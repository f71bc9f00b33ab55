"""Short games and their reviews, worked out once for all tests."""

from dataclasses import replace
from functools import cache

from game.bots.coach.review import review
from game.engine import Player, history
from game.engine.market import legality
from game.engine.moves import Buy, Take
from game.matches import Match, play_game

NAMES = ("Ada", "Ben")


def short_game(mode, levels, seed=2, **options):
    return play_game(Match(mode, tuple(levels.split()), seed, options), 0).record


@cache
def spoiled_win():
    """Ben could win with the last move. He takes chips instead, and Ada, a bot, has won."""
    record = short_game("classic", "normal normal", 150, target=4)
    game = history.replay(record)
    assert game.state.winners == (1,) and isinstance(game.moves[-1], Buy)
    game.undo()
    game.play(next(move for move in legality.legal_moves(game.state) if isinstance(move, Take)))
    assert game.state.winners == (0,)
    players = (Player("Ada", bot="normal"), Player("Ben"))
    return replace(record, players=players, moves=tuple(map(str, game.moves)))


@cache
def spoiled_win_reviewed():
    return review(spoiled_win(), [1], NAMES)
