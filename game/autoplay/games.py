"""Games made up for the benchmark and the screenshots. The same seed gives the same game."""

from collections.abc import Sequence
from itertools import count
from typing import Any

from game.engine import Game, Player, Record, legal_moves, new_setup, view
from game.engine.events import Event
from game.modes import mode_of

_NAMES = ("Ada", "Bruno", "Chloé", "Dev")
_AVATARS = dict.fromkeys(("battle", "trail", "little"), ("fox", "bear", "rabbit", "owl"))


def record_of(game: Game, moves: int | None = None) -> Record:
    avatars = _AVATARS.get(game.setup.mode, ("noble-6", "noble-9", "noble-1", "noble-4"))
    players = tuple(map(Player, _NAMES[: game.setup.players], avatars))
    return Record(game.setup, players, tuple(map(str, game.moves[:moves])))


def bot_game(mode: str, players: int, seed: int, **options: Any) -> Game:
    game = Game(new_setup(mode, players, seed, **options))
    while not game.state.over:
        game.play(mode_of(mode).bot("normal", view(game.state, game.state.turn), seed + len(game.moves)))
    return game


def move_with(
    mode: str, players: int, kinds: Sequence[type[Event]], after: int = -1, **options: Any
) -> tuple[Game, int]:
    """The first game, and the index of its move, whose events include all of these kinds."""
    return next(
        (game, index)
        for game in (bot_game(mode, players, seed, **options) for seed in count())
        for index, events in enumerate(game.events)
        if index > after and set(kinds) <= set(map(type, events))
    )


def endless_record(moves: int) -> Record:
    """A legal Classic game of any length, in which the seats take and return chips for ever."""
    game = Game(new_setup("classic", 2, seed=1))
    while len(game.moves) < moves:
        game.play(legal_moves(game.state)[0])
    return record_of(game)
