"""From who sits where to the players of a new game."""

from collections.abc import Sequence

from game.bots.personas import bot_player
from game.engine.records import Player
from game.i18n import _
from game.storage.company import Sitter
from game.storage.family import Family
from game.storage.people import GUEST_FACES
from game.ui.stage import Stage


def players_in(stage: Stage, seats: Sequence[Sitter]) -> tuple[Player, ...]:
    """A record keeps these names only for those who will not find the people in the family."""
    players = []
    for index, seat in enumerate(seats):
        alike_before = seats[:index].count(seat)
        if seat.bot:
            players.append(bot_player(seat.bot, alike_before))
        elif person := stage.store(Family).get(seat.person):
            players.append(Player(person.title, person.avatar))
        else:
            numbered = _("Guest {number}").format(number=alike_before + 1)
            players.append(Player(numbered if seats.count(seat) > 1 else _("Guest"), GUEST_FACES[index]))
    return tuple(players)
