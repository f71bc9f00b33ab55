"""The move that a person is putting together, tap by tap. Every yes or no in it comes from the engine."""

from functools import cache
from operator import ge, sub

from game.engine import rules
from game.engine.box import GEMS, GOLD, Chips, count_chips, each_chip
from game.engine.market import legality, position
from game.engine.market.forecast import Forecast, forecast
from game.engine.market.position import MarketState
from game.engine.moves import Buy, Move, Reserve, ReserveTop, Return, Take


class Draft:
    """Holds one of: `chips` to take or return, a `card` with its `payment`, or a `deck`."""

    def __init__(self, state: MarketState) -> None:
        self.state = state
        self.seat = state.seats[state.turn]
        self._forecasts: dict[tuple[object, ...], Forecast] = {}
        self.allows = cache(lambda move: rules.refusal(state, move) is None)
        self.clear()

    def clear(self) -> None:
        self.chips: list[int] = []
        self.card: int | None = None
        self.payment: Chips | None = None
        self.deck: int | None = None

    @property
    def empty(self) -> bool:
        return not self.chips and self.card is None and self.deck is None

    @property
    def picks(self) -> tuple[object, ...]:
        """All that has been picked, to compare with later."""
        return tuple(self.chips), self.card, self.payment, self.deck

    def why_not(self, move: Move) -> str | None:
        refusal = rules.refusal(self.state, move)
        return None if refusal is None else refusal.message

    def may_add(self, colour: int) -> bool:
        return self.state.pending == "act" and bool(self._takes_holding(count_chips([*self.chips, colour])))

    def pick_from_bank(self, colour: int) -> str | None:
        """Add a chip, or put it back if it is picked and a second is no move. Returns a refusal."""
        picked = self.chips if self.state.pending == "act" else []
        wanted = count_chips([*picked, colour])
        if self.may_add(colour):
            self.clear()
            self.chips = [*picked, colour]
        elif colour in picked and len(picked) > 1:
            self.chips = [other for other in picked if other != colour]
        else:
            return self.why_not(Take(wanted))
        return None

    def pick_to_return(self, colour: int) -> None:
        """Mark one more chip of this colour; past the number owed, the oldest mark gives way."""
        self.card = None
        if self.chips.count(colour) < self.seat.chips[colour]:
            self.chips = [*self.chips, colour][-legality.excess(self.state) :]
        else:
            self.chips = [other for other in self.chips if other != colour]

    def put_back(self, index: int) -> None:
        del self.chips[index]

    def pick_card(self, card: int) -> None:
        again = card == self.card
        self.clear()
        if not again:
            self.card = card
            if self.allows(Buy(card)):
                self.payment = position.usual_payment(self.seat, card)

    def pick_deck(self, tier: int) -> None:
        again = tier == self.deck
        self.clear()
        self.deck = None if again else tier

    def payment_after_tap(self, colour: int) -> Chips | None:
        """The payment with a gold in place of one such gem, or the usual one for gold. None if no change."""
        if self.card is None or self.payment is None:
            return None
        ways = position.payments(self.seat, self.card)
        now = self.payment

        def one_more_gold(way: Chips) -> bool:
            kept = [gem for gem in GEMS if way[gem] != now[gem]]
            return kept == [colour] and way[GOLD] == now[GOLD] + 1

        swapped = min(filter(one_more_gold, ways), key=sum, default=now)
        changed = ways[0] if colour == GOLD else swapped
        return None if changed == now else changed

    def show(self, move: Move) -> None:
        """Pick what a hint or a guide suggests."""
        self.clear()
        match move:
            case Take(chips) | Return(chips):
                self.chips = each_chip(chips)
            case Buy(card, payment):
                self.pick_card(card)
                self.payment = payment or self.payment
            case Reserve(card):
                self.pick_card(card)
            case ReserveTop(tier):
                self.deck = tier

    def buying(self, card: int) -> Buy:
        usual = (
            card != self.card
            or self.payment is None
            or self.payment == position.usual_payment(self.seat, card)
        )
        return Buy(card) if usual else Buy(card, self.payment)

    def chip_moves(self) -> list[Move]:
        """The picked chips as moves. Just the chips that fit make a full take and a return of the rest."""
        picked = count_chips(self.chips)
        if self.state.pending == "return":
            return [Return(picked)]
        takes = self._takes_holding(picked)
        fits = self.chips and len(self.chips) == legality.room(self.state)
        if fits and takes and Take(picked) not in takes and self._then_returns(takes[0]):
            return [takes[0], Return(tuple(map(sub, takes[0].chips, picked)))]
        return [Take(picked)]

    def so_far(self) -> list[Move]:
        """What the forecast should assume: a card is bought if it can be, and otherwise reserved."""
        if self.chips:
            return self.chip_moves()
        options: list[Move] = [] if self.deck is None else [ReserveTop(self.deck)]
        if self.card is not None:
            options = [self.buying(self.card), Reserve(self.card)]
        return [move for move in options if self.allows(move)][:1]

    def _then_returns(self, take: Take) -> bool:
        """A module may ask something first."""
        return rules.apply(self.state, take)[0].pending == "return"

    def forecast(self) -> Forecast:
        """Kept, since trying every card that a refill could bring takes longer than a frame."""
        if self.picks not in self._forecasts:
            self._forecasts[self.picks] = forecast(self.state, self.so_far())
        return self._forecasts[self.picks]

    def _takes_holding(self, chips: Chips) -> list[Take]:
        return [take for take in legality.legal_takes(self.state.bank) if all(map(ge, take.chips, chips))]
