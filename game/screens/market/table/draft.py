"""The move that a person is putting together, tap by tap. Every yes or no in it comes from the engine."""

from functools import cache
from operator import ge, sub

from game.engine import rules
from game.engine.box import GEMS, GOLD, Chips, count_chips, each_chip
from game.engine.market import legality, position
from game.engine.market.forecast import Forecast, forecast
from game.engine.market.position import MarketState
from game.engine.moves import (
    Buy,
    ChooseCity,
    ChooseNoble,
    Extra,
    Fortify,
    Move,
    Raze,
    Reserve,
    ReserveTop,
    Return,
    Take,
)


class Draft:
    """The `chips` to take or return, and in front of them at most one `card`, `deck` or `goal`.

    Looking at something loses nothing: the chips stay picked, and each card keeps the payment chosen for it.
    `on_mat` are the picked chips that were carried there, and `tower` is the card that one is to leave.
    """

    card: int | None
    deck: int | None
    goal: str | None

    def __init__(self, state: MarketState, looking: "Draft | None" = None) -> None:
        self.state = state
        self.seat = state.seats[state.turn]
        self.allows = cache(lambda move: rules.refusal(state, move) is None)
        self._forecasts: dict[tuple[object, ...], Forecast] = {}
        self._payments: dict[int, Chips] = {}
        self.clear()
        if looking is not None and not state.over:
            self.card = looking.card if looking.card in state.slots else None
            self.goal = looking.goal

    def clear(self) -> None:
        self.chips: list[int] = []
        self.on_mat: list[int] = []
        self.tower: int | None = None
        self._look_away()

    def _look_away(self) -> None:
        self.card = None
        self.deck = None
        self.goal = None

    def close(self) -> None:
        """Put away what is in front, or else the chips."""
        if self.looking:
            self._look_away()
        else:
            self.clear()

    @property
    def looking(self) -> bool:
        return (self.card, self.deck, self.goal) != (None, None, None)

    @property
    def empty(self) -> bool:
        return not self.chips and not self.looking

    @property
    def picks(self) -> tuple[object, ...]:
        """All that has been picked, to compare with later."""
        return tuple(sorted(self.chips)), self.card, self.payment, self.deck, self.goal, self.tower

    def is_set_to(self, move: Move) -> bool:
        other = Draft(self.state)
        other.show(move)
        return other.picks == self.picks

    def why_not(self, move: Move) -> str | None:
        refusal = rules.refusal(self.state, move)
        return None if refusal is None else refusal.message

    # Chips.

    @property
    def takes_chips(self) -> bool:
        return self.state.pending in ("act", "extra")

    def _taking(self, chips: list[int]) -> Move:
        return Extra(chips[-1]) if self.state.pending == "extra" else Take(count_chips(chips))

    def _with(self, colour: int) -> list[int] | None:
        """The picked chips with one more, if a move can come of them. An extra gem replaces the last."""
        if self.state.pending == "extra":
            return [colour] if self.allows(Extra(colour)) else None
        chips = [*self.chips, colour]
        return chips if self.takes_chips and self._takes_holding(count_chips(chips)) else None

    def why_not_add(self, colour: int) -> str:
        return self.why_not(self._taking([*self.chips, colour])) or ""

    def pick_from_bank(self, colour: int) -> str | None:
        """Add a chip, or put it back if it is picked and a second is no move. Returns a refusal."""
        if (chips := self._with(colour)) is not None:
            self.chips = chips
        elif self.takes_chips and colour in self.chips and len(self.chips) > 1:
            self.chips = [other for other in self.chips if other != colour]
        else:
            return self.why_not_add(colour)
        self.on_mat = [other for other in self.on_mat if other in self.chips]
        self._look_away()
        return None

    def after_carrying(self, colour: int) -> list[int] | None:
        """The picked chips, were one carried from this stack: one that lies beside it, or else a new one."""
        return self.chips if self.chips.count(colour) > self.on_mat.count(colour) else self._with(colour)

    def carry_to_mat(self, colour: int) -> None:
        if (chips := self.after_carrying(colour)) is not None:
            self.chips = chips
            self.on_mat = [*self.on_mat, colour]
            self._look_away()

    def whole_take(self, chips: list[int]) -> Move | None:
        """The move that takes just these chips, unless they could also be the start of another."""
        move = self._taking(chips)
        only_one = isinstance(move, Extra) or self._takes_holding(count_chips(chips)) == [move]
        return move if only_one and self.allows(move) else None

    def pick_to_return(self, colour: int) -> None:
        """Mark one more chip of this colour; past the number owed, the oldest mark gives way."""
        self._look_away()
        if self.chips.count(colour) < self.seat.chips[colour]:
            self.chips = [*self.chips, colour][-legality.excess(self.state) :]
        else:
            self.chips = [other for other in self.chips if other != colour]

    def return_completed_by(self, colour: int) -> Return | None:
        move = Return(count_chips([*self.chips, colour]))
        return move if self.allows(move) else None

    def put_back(self, colour: int) -> None:
        self.chips.remove(colour)
        if colour in self.on_mat:
            self.on_mat.remove(colour)

    # Cards, decks and tiles. A second tap puts each away.

    def pick_card(self, card: int) -> None:
        again = card == self.card
        self._look_away()
        self.card = None if again else card

    def pick_deck(self, tier: int) -> None:
        again = tier == self.deck
        self._look_away()
        self.deck = None if again else tier

    def look_at_goal(self, name: str) -> None:
        again = name == self.goal
        self._look_away()
        self.goal = None if again else name

    @property
    def payment(self) -> Chips | None:
        """For the picked card, if it can be bought."""
        if self.card is None or not self.allows(Buy(self.card)):
            return None
        return self._payments.get(self.card) or position.usual_payment(self.seat, self.card)

    def pay_with(self, payment: Chips) -> None:
        if self.card is not None:
            self._payments[self.card] = payment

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
            case Extra(gem):
                self.chips = [gem]
            case Buy(card, payment):
                self.card = card
                self.pay_with(payment or position.usual_payment(self.seat, card))
            case Reserve(card) | Raze(card):
                self.card = card
            case Fortify(card, source):
                self.card = card
                self.tower = source
            case ReserveTop(tier):
                self.deck = tier
            case ChooseNoble(noble):
                self.goal = f"noble:{noble}"
            case ChooseCity(city):
                self.goal = f"city:{city}"

    def buying(self, card: int) -> Buy:
        payment = self._payments.get(card)
        return Buy(card) if payment in (None, position.usual_payment(self.seat, card)) else Buy(card, payment)

    def chip_moves(self) -> list[Move]:
        """The picked chips as moves. Just the chips that fit make a full take and a return of the rest."""
        picked = count_chips(self.chips)
        if self.state.pending == "return":
            return [Return(picked)]
        if self.state.pending == "extra":
            return [self._taking(self.chips)]
        takes = self._takes_holding(picked)
        fits = self.chips and len(self.chips) == legality.room(self.state)
        if fits and takes and Take(picked) not in takes and self._then_returns(takes[0]):
            return [takes[0], Return(tuple(map(sub, takes[0].chips, picked)))]
        return [Take(picked)]

    def so_far(self) -> list[Move]:
        """What the forecast should assume: a card is bought if it can be, and otherwise reserved."""
        if self.chips and self.card is None and self.deck is None:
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
