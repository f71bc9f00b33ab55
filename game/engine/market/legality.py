"""Which moves a seat may make in Classic and Guilds vs Houses, and which rule refuses the others."""

from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from operator import gt, le

from game.engine import moves as mv
from game.engine.box import CARDS, GEMS, GOLD, TIERS, Chips, count_chips
from game.engine.market import cardboard, corrections
from game.engine.market.modules import MODULES
from game.engine.market.position import (
    PAIR_NEEDS,
    RESERVE_LIMIT,
    MarketState,
    Seat,
    can_afford,
    chips_short,
    payments,
    price,
    purchases,
    willing_nobles,
)
from game.errors import IllegalMove, game_is_over
from game.i18n import _, ngettext

_RESERVES = {card: mv.Reserve(card) for card in CARDS}
_RESERVE_TOPS = tuple(mv.ReserveTop(tier) for tier in TIERS)


def room(state: MarketState) -> int:
    """How many more chips the seat on turn may hold; below 0 when it is over the limit."""
    return state.options.hand - sum(state.seats[state.turn].chips)


def excess(state: MarketState) -> int:
    """How many chips the seat on turn holds over the limit."""
    return max(0, sum(state.seats[state.turn].chips) - state.options.hand)


@lru_cache(maxsize=4096)
def legal_takes(bank: Chips) -> tuple[mv.Take, ...]:
    left = [gem for gem in GEMS if bank[gem]]
    different = list(combinations(left, min(3, len(left)))) if left else []
    pairs = [(gem, gem) for gem in left if bank[gem] >= PAIR_NEEDS]
    return tuple(_take(gems) for gems in different + pairs)


@cache
def _take(gems: tuple[int, ...]) -> mv.Take:
    return mv.Take(count_chips(gems))


@cache
def _handfuls(count: int) -> tuple[mv.Return, ...]:
    return tuple(mv.Return(count_chips(chips)) for chips in combinations_with_replacement(range(6), count))


def legal_moves(state: MarketState) -> list[mv.Move]:
    seat = state.seats[state.turn]
    if state.pending == "act":
        return _actions(state, seat) or [mv.Pass()]
    if state.pending == "return":
        return [move for move in _handfuls(excess(state)) if all(map(le, move.chips, seat.chips))]
    if state.pending == "noble":
        return [mv.ChooseNoble(noble) for noble in willing_nobles(state, seat)]
    if state.pending == "reveal":
        return cardboard.choices(state)
    return [] if state.over else MODULES[state.options.module].choices(state)


def affordable_cards(state: MarketState) -> set[int]:
    """The cards that the seat on turn may buy now."""
    return {move.card for move in legal_moves(state) if isinstance(move, mv.Buy)}


def _actions(state: MarketState, seat: Seat) -> list[mv.Move]:
    moves: list[mv.Move] = list(legal_takes(state.bank))
    shown = [card for card in state.slots if card in CARDS]
    if barred := MODULES[state.options.module].barred(state):
        shown = [card for card in shown if card not in barred]
    if len(seat.reserved) < RESERVE_LIMIT:
        moves += [_RESERVES[card] for card in shown]
        moves += [move for move, deck in zip(_RESERVE_TOPS, state.decks, strict=True) if deck]
    for card in (*shown, *seat.reserved):
        if card in CARDS and can_afford(seat, card):
            moves += purchases(seat, card)
    return moves


def check(state: MarketState, move: mv.Move) -> None:
    """Raise IllegalMove, naming the rule, unless the move is legal."""
    if state.over:
        raise game_is_over()
    if isinstance(move, mv.Correction):
        corrections.corrected(state, move)
        return
    if isinstance(move, mv.Resign):
        if move.seat not in range(state.players):
            raise IllegalMove("no-such-seat", _("This game has no such seat."))
        return
    seat = state.seats[state.turn]
    if state.pending == "return" and not isinstance(move, mv.Return):
        raise _chip_limit(state)
    if state.pending == "noble" and not isinstance(move, mv.ChooseNoble):
        raise IllegalMove("noble-first", _("Several nobles would come: choose one of them first."))
    if state.pending == "reveal" or isinstance(move, mv.Reveal):
        cardboard.check(state, move)
        return
    module = MODULES[state.options.module]
    module.check(state, move)
    if state.pending in module.decisions and not isinstance(move, mv.Buy):
        return
    match move:
        case mv.Take(chips):
            _check_take(state.bank, chips)
        case mv.Buy(card, payment):
            _check_buy(state, seat, card, payment)
        case mv.Reserve() | mv.ReserveTop():
            _check_reserve(state, seat, move)
        case mv.Return(chips):
            _check_return(state, seat, chips)
        case mv.ChooseNoble(noble):
            _check_noble(state, seat, noble)
        case mv.Pass():
            if _actions(state, seat):
                raise IllegalMove("pass", _("You may pass only when no other move is legal."))
        case _ if isinstance(move, mv.ModuleMove):
            raise IllegalMove("not-due", _("That move answers a module's question, and none is asked now."))
        case _:
            raise IllegalMove("other-game", _("That is a move of Gem Battle, not of this game."))


def _check_take(bank: Chips, chips: Chips) -> None:
    if any(chips == take.chips for take in legal_takes(bank)):
        return
    if any(chips[GOLD:]):
        raise IllegalMove("take-gold", _("Gold is never taken: it comes with a reserved card."))
    if sum(chips) == max(chips) == 2:
        raise IllegalMove("take-pair", _("Two of one gem may be taken only from a stack of at least four."))
    if max(chips) == 1 and any(map(gt, chips, bank)):
        raise IllegalMove("take-empty", _("A chip cannot be taken from an empty stack."))
    if max(chips) == 1 and sum(chips) < 3:
        raise IllegalMove("take-fewer", _("Take three different gems, or one of each gem that is left."))
    raise IllegalMove("take-shape", _("Take three different gems, or two of one gem."))


def _check_buy(state: MarketState, seat: Seat, card: int, payment: Chips | None) -> None:
    if card not in CARDS or (card not in state.slots and card not in seat.reserved):
        raise IllegalMove("buy-absent", _("Only a face-up card or your own reserved card can be bought."))
    if not can_afford(seat, card):
        short = chips_short(seat, card)
        message = ngettext(
            "You cannot afford this card: you are {count} chip short.",
            "You cannot afford this card: you are {count} chips short.",
            short,
        )
        raise IllegalMove("buy-afford", message.format(count=short))
    if payment is None or payment in payments(seat, card):
        return
    if any(map(gt, payment, seat.chips)):
        raise IllegalMove("pay-held", _("You can pay only with chips that you hold."))
    message = (
        _("Pay exactly the price after bonuses ({count} in all), with gold standing for any gem.")
        if seat.gold_worth == 1
        else _("Pay the price after bonuses ({count} in all), with each gold standing for two of one gem.")
    )
    raise IllegalMove("pay-exact", message.format(count=sum(price(seat, card))))


def _check_reserve(state: MarketState, seat: Seat, move: mv.Reserve | mv.ReserveTop) -> None:
    if len(seat.reserved) >= RESERVE_LIMIT:
        raise IllegalMove("reserve-limit", _("At most three cards may be reserved at a time."))
    if isinstance(move, mv.Reserve):
        if move.card not in CARDS or move.card not in state.slots:
            raise IllegalMove("reserve-absent", _("Only a face-up card or a deck's top card is reserved."))
    elif move.tier not in TIERS:
        raise IllegalMove("no-such-deck", _("The decks are 1, 2 and 3."))
    elif not state.decks[move.tier - 1]:
        raise IllegalMove("reserve-empty", _("A card cannot be reserved from an empty deck."))


def _chip_limit(state: MarketState) -> IllegalMove:
    message = _("At most {limit} chips may be held: return exactly {count}.")
    return IllegalMove("chip-limit", message.format(limit=state.options.hand, count=excess(state)))


def _check_return(state: MarketState, seat: Seat, chips: Chips) -> None:
    if not excess(state):
        message = _("Chips are returned only when more than {limit} are held.")
        raise IllegalMove("return-needless", message.format(limit=state.options.hand))
    if mv.Return(chips) not in _handfuls(excess(state)):
        raise _chip_limit(state)
    if any(map(gt, chips, seat.chips)):
        raise IllegalMove("return-held", _("You can return only chips that you hold."))


def _check_noble(state: MarketState, seat: Seat, noble: int) -> None:
    if state.pending != "noble":
        raise IllegalMove("noble-needless", _("A noble is chosen only when several would come at once."))
    if noble not in willing_nobles(state, seat):
        raise IllegalMove("noble-needs", _("Choose a noble on the table whose needs your bonuses meet."))
