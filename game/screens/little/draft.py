"""The move that a child is putting together, tap by tap. Every yes or no in it comes from the engine."""

from operator import ge

from game.art.hollows import OWNED, Filling
from game.bots.little import promising_cards
from game.engine import rules
from game.engine.box import CARDS, GEMS, GOLD, Chips, count_chips
from game.engine.little.rules import HANDFUL
from game.engine.market import legality, position
from game.engine.market.position import MarketState, Seat
from game.engine.moves import Buy, Move, Reserve, ReserveTop, Return, Take

_MOST_SUGGESTED = 4


def filling(seat: Seat, card: int) -> Filling:
    """The card's hollows with the seat's cards, then its chips, then its gold."""
    due = position.price(seat, card)
    lacking = position.shortfall(seat, card)
    gold = seat.chips[GOLD]
    pieces: list[int | None] = []
    for gem, cost in enumerate(CARDS[card].cost):
        golden = min(gold, lacking[gem])
        gold -= golden
        pieces += [OWNED] * (cost - due[gem]) + [gem] * (due[gem] - lacking[gem])
        pieces += [GOLD] * golden + [None] * (lacking[gem] - golden)
    return tuple(pieces)


class LittleDraft:
    """`tray` holds the chips picked to take, or to give back. While `keeping`, a card is reserved."""

    def __init__(self, state: MarketState, wanted: int | None) -> None:
        self.state = rules.view(state, state.turn)
        self.moves = rules.legal_moves(self.state)
        self.giving = state.pending == "return"
        self.tray: list[int | None] = [None] * (legality.excess(state) if self.giving else HANDFUL)
        self.keeping = False
        self.cards = promising_cards(self.state)
        self.wanted = wanted if wanted in self.cards else None
        self.full_cards = [card for card in self.cards if Buy(card) in self.moves]
        self.can_keep = any(isinstance(move, Reserve | ReserveTop) for move in self.moves)
        self._handfuls = [move.chips for move in self.moves if isinstance(move, Take | Return)]

    @property
    def picked(self) -> Chips:
        return count_chips(colour for colour in self.tray if colour is not None)

    @property
    def table(self) -> MarketState:
        """As it would be with the tray's chips taken or given back."""
        move = position.return_chips if self.giving else position.take_chips
        return move(self.state, self.state.turn, self.picked)

    @property
    def seat(self) -> Seat:
        return self.table.seats[self.state.turn]

    @property
    def move(self) -> Move | None:
        """The tray as a move, once it is one."""
        move = Return(self.picked) if self.giving else Take(self.picked)
        return move if move in self.moves else None

    @property
    def suggested_cards(self) -> list[int]:
        """Those that the bank can still fill, if there are any."""
        near = self.cards[:_MOST_SUGGESTED]
        bank = self.state.bank
        return [card for card in near if all(map(ge, bank, position.shortfall(self.seat, card)))] or near

    @property
    def needed(self) -> list[int]:
        """The gems that the wanted card still lacks."""
        if self.wanted is None or position.can_afford(self.seat, self.wanted):
            return []
        return [gem for gem, lacking in enumerate(position.shortfall(self.seat, self.wanted)) if lacking]

    @property
    def suggested_chips(self) -> list[int]:
        """To take, what the wanted card lacks; to give back, what it can spare. Failing that, any."""
        allowed = [colour for colour in range(GOLD + 1) if self.can_pick(colour)]
        if not self.giving:
            return [gem for gem in allowed if gem in self.needed] or allowed
        due = position.price(self.seat, self.wanted) if self.wanted else (0,) * len(GEMS)
        return [gem for gem in allowed if gem != GOLD and self.seat.chips[gem] > due[gem]] or allowed

    @property
    def useful_pair(self) -> int | None:
        """A gem of which the wanted card lacks two, if two may be taken."""
        if self.wanted is None or any(self.picked) or self.full_cards:
            return None
        lacking = position.shortfall(self.seat, self.wanted)
        pairs = (gem for gem, count in enumerate(lacking) if count > 1)
        return next((gem for gem in pairs if count_chips([gem, gem]) in self._handfuls), None)

    @property
    def worth_keeping(self) -> bool:
        """Whether the wanted card may be reserved, and a gold would come with it."""
        is_open = self.wanted is not None and Reserve(self.wanted) in self.moves
        return is_open and self.state.bank[GOLD] > 0 and not any(self.picked) and not self.full_cards

    def can_pick(self, colour: int) -> bool:
        more = count_chips([colour, *(picked for picked in self.tray if picked is not None)])
        return any(all(map(ge, handful, more)) for handful in self._handfuls)

    def pick(self, colour: int) -> int:
        """Returns the chip's place in the tray."""
        place = self.tray.index(None)
        self.tray[place] = colour
        return place

    def empty_tray(self) -> None:
        self.tray = [None] * len(self.tray)
