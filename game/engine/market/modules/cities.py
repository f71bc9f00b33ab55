"""Cities: three tiles lie where the nobles would, and whoever first takes one begins the last round."""

from game.engine.box import CITIES, GEMS
from game.engine.events import CityTaken, Event
from game.engine.market.modules.hooks import Module, with_tokens
from game.engine.market.position import MarketState, Seat, bonuses_short
from game.engine.moves import ChooseCity, Move
from game.errors import IllegalMove
from game.i18n import _


def other_gem(seat: Seat, city: int) -> int:
    """Of the gems that the city does not name, the one that the seat has most bonuses of."""
    return max(GEMS, key=lambda gem: -1 if CITIES[city].needs[gem] else seat.bonuses[gem])


def cards_short(seat: Seat, city: int) -> int:
    facts = CITIES[city]
    return bonuses_short(seat, facts.needs) + max(0, facts.other - seat.bonuses[other_gem(seat, city)])


def points_short(seat: Seat, city: int) -> int:
    return max(0, CITIES[city].points - seat.points)


def cities_met(state: MarketState, seat: Seat) -> list[int]:
    return [city for city in state.cities if not points_short(seat, city) and not cards_short(seat, city)]


class Cities(Module):
    decisions = ("city",)

    def choices(self, state: MarketState) -> list[Move]:
        return [ChooseCity(city) for city in cities_met(state, state.seats[state.turn])]

    def check(self, state: MarketState, move: Move) -> None:
        if state.pending != "city" or move in self.choices(state):
            return
        if isinstance(move, ChooseCity):
            raise IllegalMove(
                "city-needs", _("Choose a city on the table whose points and bonuses you have.")
            )
        raise IllegalMove("city-first", _("You meet several cities: choose one of them first."))

    def perform(self, state: MarketState, move: Move, events: list[Event]) -> MarketState:
        assert isinstance(move, ChooseCity)
        events.append(CityTaken(state.turn, move.city))
        left = tuple(city for city in state.cities if city != move.city)
        return with_tokens(state, state.turn, move.city)._replace(cities=left)

    def close_turn(self, state: MarketState, move: Move, events: list[Event]) -> MarketState:
        met = [] if state.seats[state.turn].tokens else self.choices(state)
        if len(met) > 1:
            return state._replace(pending="city")
        return self.perform(state, met[0], events) if met else state

    def ends_game(self, state: MarketState, seat: Seat) -> bool:
        return bool(seat.tokens)
