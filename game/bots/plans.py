"""What the bots and their reasons share: how far a card, a noble or the win is for the seat on turn."""

from game.engine.box import CARDS, NOBLES
from game.engine.market import legality, position
from game.engine.market.modules import MODULES, cities
from game.engine.market.position import MarketState, Seat, cards_short
from game.engine.market.turns import points_to_go
from game.engine.moves import Buy, ChooseCity, ChooseNoble, Move


def cards_in_reach(view: MarketState) -> list[int]:
    """The cards that the seat on turn could buy, given the chips."""
    barred = MODULES[view.options.module].barred(view)
    shown = (*view.slots, *view.seats[view.turn].reserved)
    return [card for card in shown if card in CARDS and card not in barred]


def owning(view: MarketState, card: int) -> Seat:
    """The seat on turn as its turn would end with the card: with the points, and any noble, post or city."""
    seat = position.with_bonus(view.seats[view.turn], CARDS[card].bonus)
    nobles = position.willing_nobles(view, seat)[:1]
    points = seat.points + CARDS[card].points + sum(NOBLES[noble].points for noble in nobles)
    seat = seat._replace(points=points, nobles=(*seat.nobles, *nobles))
    after = MODULES[view.options.module].close_turn(position.with_seat(view, view.turn, seat), Buy(card), [])
    if after.pending == "city":
        return seat._replace(tokens=tuple(cities.cities_met(after, seat)[:1]))
    return after.seats[view.turn]


def finishes(view: MarketState, move: Move) -> bool:
    """Whether the move is a purchase that takes the side on turn to its target, or to a city."""
    if not isinstance(move, Buy):
        return False
    seat = view.seats[view.turn]
    ends_game = MODULES[view.options.module].ends_game
    if view.has_guild:
        return 0 < points_to_go(view) <= owning(view, move.card).points - seat.points
    return ends_game(view, owning(view, move.card)) and not ends_game(view, seat)


def rivals(view: MarketState) -> list[Seat]:
    """The Guild; in Classic, the other seats, starting with the next."""
    if view.has_guild:
        return [view.seats[-1]]
    return [*view.seats[view.turn + 1 :], *view.seats[: view.turn]]


def rivals_short(view: MarketState, noble: int) -> int:
    return min(cards_short(rival, noble) for rival in rivals(view))


def choose_tile(view: MarketState) -> Move:
    """Of several nobles or cities, the one that a rival is nearest to."""

    def distance(move: Move) -> int:
        if isinstance(move, ChooseNoble):
            return rivals_short(view, move.noble)
        assert isinstance(move, ChooseCity)
        return min(city_distance(rival, move.city) for rival in rivals(view))

    return min(legality.legal_moves(view), key=distance)


def city_distance(seat: Seat, city: int) -> int:
    """A card for its bonus takes about half as long again as a point."""
    return 2 * cities.points_short(seat, city) + 3 * cities.cards_short(seat, city)
