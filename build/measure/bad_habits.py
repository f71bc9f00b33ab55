"""`normal`, with one bad habit each. A habit gives the move that it insists on, if it has one."""

from collections.abc import Callable
from random import Random

from game.bots import normal
from game.bots.play import choose_move
from game.engine import history
from game.engine.box import CARDS, hidden, tier_of
from game.engine.deals import pick
from game.engine.market import guild, legality, position, turns
from game.engine.market.position import MarketState, chips_short
from game.engine.moves import Buy, Move, Reserve, Take
from game.engine.records import Player, Record
from game.matches import Match

BadHabit = Callable[[MarketState, Move, Random], Move | None]


def hoards_chips(view: MarketState, _usual: Move, rng: Random) -> Move | None:
    """With a nearly full hand, it takes more on every other turn."""
    takes = legality.legal_takes(view.bank)
    return pick(rng, takes) if takes and legality.room(view) < 2 and rng.random() < 0.5 else None


def hoards_cards(view: MarketState, _usual: Move, rng: Random) -> Move | None:
    """Now and then it reserves a card, and it forgets whatever it has reserved."""
    reserves = [move for move in legality.legal_moves(view) if isinstance(move, Reserve)]
    if reserves and rng.random() < 0.15:
        return pick(rng, reserves)
    seat = view.seats[view.turn]
    forgotten = seat._replace(reserved=tuple(hidden(tier_of(card)) for card in seat.reserved))
    return normal.choose(position.with_seat(view, view.turn, forgotten), rng)


def buys_trinkets(view: MarketState, _usual: Move, rng: Random) -> Move | None:
    """From the middle of the game on, it cannot resist a card without points."""
    cheap = sorted(card for card in legality.affordable_cards(view) if not CARDS[card].points)
    return Buy(pick(rng, cheap)) if cheap and view.round > 14 and rng.random() < 0.7 else None


def overlooks_nobles(view: MarketState, _usual: Move, rng: Random) -> Move | None:
    """It does not see the cards that would bring it a noble."""
    seat = view.seats[view.turn]

    def brings(card: int | None) -> bool:
        return card in CARDS and turns.points_gained(view, card or 0) > CARDS[card or 0].points

    if not any(map(brings, legality.affordable_cards(view))):
        return None
    reserved = tuple(hidden(tier_of(card)) if brings(card) else card for card in seat.reserved)
    blind = position.with_seat(view, view.turn, seat._replace(reserved=reserved))
    return normal.choose(
        blind._replace(slots=tuple(None if brings(card) else card for card in view.slots)), rng
    )


def feeds_the_guild(view: MarketState, usual: Move, rng: Random) -> Move | None:
    """Of its takes and purchases, it makes one after which the Guild's next chips help the Guild most."""
    cards = [card for card in view.slots if card in CARDS and not guild.is_closed(view, card)]
    near = sorted(cards, key=lambda card: chips_short(view.seats[-1], card))[:2]

    def short(move: Move) -> int:
        after = turns.perform(view, move, [])
        fed = position.take_chips(after, view.players, guild.plan(after).chips).seats[-1]
        return sum(chips_short(fed, card) for card in near)

    moves = [move for move in legality.legal_moves(view) if isinstance(move, Take | Buy)]
    least = min(map(short, moves), default=short(usual))
    return pick(rng, [move for move in moves if short(move) == least]) if least < short(usual) else None


def copies_its_partner(view: MarketState, usual: Move, rng: Random) -> Move | None:
    """It takes chips for the card on the table that its partner is saving for."""
    partner = view._replace(turn=(view.turn + 1) % view.players)
    card = normal.aim(partner)
    if card is None or card not in view.slots or (isinstance(usual, Buy) and legality.room(view) < 2):
        return None
    lacks = position.shortfall(view.seats[view.turn], card)
    takes = [take for take in legality.legal_takes(view.bank) if any(map(min, take.chips, lacks))]
    return max(takes, key=lambda take: sum(map(min, take.chips, lacks)), default=None)


BAD_HABITS: dict[str, BadHabit] = {
    "idle-chips": hoards_chips,
    "idle-reserves": hoards_cards,
    "late-cheap-cards": buys_trinkets,
    "missed-noble": overlooks_nobles,
    "fed-guild": feeds_the_guild,
    "shared-aims": copies_its_partner,
}


def play_with(habit: BadHabit, match: Match, number: int) -> tuple[Record, int]:
    """A game in which the first seat has the habit, and how many of its moves the habit changed."""
    game = history.Game(match.setup(number))
    rng = Random(match.seed + number)
    changed = 0
    while not game.state.over:
        assert isinstance(game.state, MarketState)
        view = position.view(game.state, game.state.turn)
        move = usual = choose_move(match.levels[view.turn], view, rng.getrandbits(32))
        if view.turn == 0 and view.pending == "act" and view.round < 60:
            wished = habit(view, usual, rng)
            move = wished if wished in legality.legal_moves(view) and wished else usual
        changed += move != usual
        game.play(move)
    players = tuple(Player(level, bot=level) for level in match.levels)
    return Record(game.setup, players, tuple(map(str, game.moves))), changed
