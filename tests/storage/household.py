"""The game's storage as one launch opens it, and finished games to fill it with."""

from dataclasses import replace
from functools import cache

from game.autoplay.games import bot_game, record_of
from game.engine import Game, Player, new_setup, view
from game.modes import mode_of
from game.rivals.rules import RIVALS, rival_named
from game.storage.family import Family
from game.storage.folder import Folder
from game.storage.games import SavedGames
from game.storage.profiles import profile_of
from game.storage.voyages import Voyages


class Copy:
    def __init__(self, root):
        self.notices = []
        self.folder = Folder(root, self.notices.append)
        self.games, self.family = self.folder.store(SavedGames), self.folder.store(Family)

    def profile(self, person):
        return profile_of(person.id, self.games.entries(seconds=60), self.family.owners)


def beaten(folder):
    voyages = folder.store(Voyages)
    while not voyages.read():
        pass
    return [rival.key for rival in RIVALS if voyages.is_beaten(rival)]


@cache
def finished(mode="classic", seed=2, players=2):
    game = bot_game(mode, players, seed)
    return record_of(game), game.state.winners


def finish(copy, record):
    """Play a finished record's last move again."""
    session = copy.games.begin(replace(record, moves=record.moves[:-1]))
    session.play(record.moves[-1])
    return session


def duel(person, bot, won, **notes):
    """A Classic game of two against a bot."""
    record, (winner,) = finished()
    seat = winner if won else 1 - winner
    players, people = [Player("Bot", bot, bot)] * 2, [0, 0]
    players[seat], people[seat] = Player(person.name, person.face), person.id
    return replace(record, players=tuple(players), notes={"people": people, **notes})


@cache
def _victory(rival):
    for seed in range(50):
        game = Game(new_setup("guild", 2, seed, **rival_named(rival).options(2).changed()))
        while not game.state.over:
            game.play(mode_of("guild").bot("normal", view(game.state, game.state.turn), seed))
        if 2 not in game.state.winners:
            return record_of(game)
    raise AssertionError(f"the Houses never beat {rival}")


def victory(people, over="apprentices", **notes):
    """Two Houses win under a rival's rules."""
    return replace(_victory(over), notes={"people": [person.id for person in people], **notes})
