"""From a seat's view to boards, each with a guess at every card that the view hides."""

from random import Random
from typing import NamedTuple

from game.bots.brain import board as at
from game.bots.brain.board import Classic, Decks
from game.bots.brain.cities import CitiesBoard
from game.bots.brain.guild import Guild
from game.bots.brain.posts import Posts
from game.bots.brain.strongholds import StrongholdsBoard
from game.engine.box import TIERS, is_hidden, tier_of
from game.engine.deals import shuffled
from game.engine.market import position
from game.engine.market.position import MarketState

GAMES: tuple[type[Classic], ...] = (Classic, Guild, CitiesBoard, Posts, StrongholdsBoard)
_GUESSES = 24


class World(NamedTuple):
    board: bytearray
    decks: Decks


def game_of(view: MarketState) -> type[Classic]:
    """Raises NotImplementedError, naming it, for an option that the board lacks."""
    options = view.options.changed()
    name = options.pop("module", "guild" if view.has_guild else "classic")
    game = next((game for game in GAMES if game.name == name), None)
    if game is None:
        raise NotImplementedError(f"the bots' board lacks the module {name}")
    if lacking := sorted(options.keys() - {"ban", *game.options}):  # Classic takes `ban`, to no effect.
        raise NotImplementedError(f"the bots' board lacks the option {', '.join(lacking)}")
    return game


def guess(view: MarketState, rng: Random) -> World:
    game = game_of(view)
    decks = [list(shuffled(rng, position.unseen_cards(view, tier))) for tier in TIERS]

    def named(card: int) -> int:
        return decks[tier_of(card) - 1].pop() if is_hidden(card) else card

    board = bytearray(at.SEATS)
    for seat in view.seats:
        board += bytes([*seat.chips, *seat.bonuses, 0, *map(named, seat.reserved)]).ljust(at.SEAT_SIZE, b"\0")
    board[at.OVER] = view.over
    board[at.TURN] = view.turn
    board[at.IDLE] = view.idle
    table = [*view.bank, *(named(card or 0) for card in view.slots), *view.nobles]
    board[at.BANK : at.BANK + len(table)] = table
    board[at.LEFT : at.STEP] = [*map(len, decks), GAMES.index(game), view.options.hand]
    board[at.HOLE] = 0 if view.gap is None else view.gap + 1
    game.read(view, board)
    return World(board, tuple(map(bytes, decks)))


def guesses(view: MarketState, rng: Random) -> list[World]:
    """One will do if only the decks are hidden, for the search tries their cards itself."""
    shown = (*view.slots, *(card for seat in view.seats for card in seat.reserved))
    in_doubt = any(card is not None and is_hidden(card) for card in shown)
    return [guess(view, rng) for _ in range(_GUESSES if in_doubt else 1)]


def act(world: World, action: int, pick: int) -> World:
    """The position after a legal action."""
    made = GAMES[world.board[at.GAME]](*world, action, pick)
    return World(made.board, made.decks)
