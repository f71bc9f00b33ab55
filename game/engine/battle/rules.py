"""The rules of Gem Battle."""

from itertools import product
from typing import Any, Literal, NamedTuple

from game.engine import events as ev
from game.engine.box import CARDS, GEMS, GEMS_IN_BOX, TIERS, Chips, by_colour, hidden, replaced, tier_of
from game.engine.moves import SIGNS, ChooseChip, Deal, FlipCard, Move, NameWinner, Stop, Throw
from game.engine.options import Options
from game.engine.setup import Rules, Setup
from game.errors import IllegalMove, game_is_over
from game.i18n import _

BEATS = {"rock": "scissors", "scissors": "paper", "paper": "rock"}


class BattleState(NamedTuple):
    """`decks` are the tiers not dealt yet, `table` each seat's flipped card, `spent` the cards out of play.

    `deciders` are the seats that owe the `pending` decision: those yet to flip, the tied, or the winner
    who chooses a chip. `stars` holds the seat that won each gem counted so far, or None for one skipped.
    """

    options: Options
    decks: tuple[tuple[int, ...], ...]
    piles: tuple[tuple[int, ...], ...]
    table: tuple[int | None, ...]
    bank: Chips
    chips: tuple[Chips, ...]
    spent: tuple[int, ...] = ()
    pending: Literal["deal", "flip", "tie", "chip", "over"] = "deal"
    deciders: tuple[int, ...] = ()
    contest: ev.Contest = "round"
    stars: tuple[int | None, ...] = ()
    winners: tuple[int, ...] = ()

    @property
    def over(self) -> bool:
        return self.pending == "over"

    @property
    def players(self) -> int:
        return len(self.piles)

    @property
    def turn(self) -> int:
        return self.deciders[0] if self.deciders else 0

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.stars.count(seat) for seat in range(self.players))


def lay(setup: Setup) -> BattleState:
    seats = setup.players
    return BattleState(
        setup.options, setup.decks, ((),) * seats, (None,) * seats, (GEMS_IN_BOX,) * 5, ((0,) * 5,) * seats
    )


def view(state: BattleState, _seat: int | None) -> BattleState:
    """Nobody sees a face-down card, their own included. Played cards go face down too."""

    def backs(cards: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(hidden(tier_of(card)) for card in cards)

    decks, piles = tuple(map(backs, state.decks)), tuple(map(backs, state.piles))
    return state._replace(decks=decks, piles=piles, spent=backs(state.spent))


def legal_moves(state: BattleState) -> list[Move]:
    moves: list[Move] = []
    if state.pending == "deal":
        moves += [Deal(tier) for tier in TIERS if state.decks[tier - 1]]
    elif state.pending == "flip":
        moves += [FlipCard(seat) for seat in state.deciders]
    elif state.pending == "tie":
        moves += [Throw(signs) for signs in product(SIGNS, repeat=len(state.deciders))]
        moves += [NameWinner(seat) for seat in state.deciders]
    elif state.pending == "chip":
        moves += [ChooseChip(gem) for gem in GEMS if state.bank[gem]]
    between_rounds = state.pending in ("deal", "flip") and not any(state.table)
    if between_rounds and any(map(any, state.chips)):
        moves.append(Stop())
    return moves


def check(state: BattleState, move: Move) -> None:
    """Raise IllegalMove, naming the rule, unless the move is legal."""
    if state.over:
        raise game_is_over()
    if move not in legal_moves(state):
        raise IllegalMove(*_broken_rule(state, move))


def _broken_rule(state: BattleState, move: Move) -> tuple[str, str]:
    match move, state.pending:
        case Stop(), _:
            return "stop", _("A game can stop only between rounds, once a chip has been won.")
        case Deal(), "deal":
            return "deal-played", _("Only deck 1, 2 or 3 is dealt, and each only once.")
        case FlipCard(), "flip":
            return "flip-once", _("Each seat at the table flips one card in a round.")
        case Throw(), "tie":
            message = _("A throw has one sign for each of the {count} tied seats.")
            return "throw-signs", message.format(count=len(state.deciders))
        case NameWinner(), "tie":
            return "winner-tied", _("Only a seat that is still in the tie can win it.")
        case ChooseChip(), "chip":
            return "chip-empty", _("The winner chooses a gem that is still in the bank.")
        case Deal() | FlipCard(), "tie":
            return "tie-first", _("The tie is settled first, by rock-paper-scissors.")
        case Deal() | FlipCard(), "chip":
            return "chip-first", _("The round's winner chooses a chip first, as their gem's stack is empty.")
        case Deal(), _:
            return "deal-early", _("A deck is dealt only when the piles are empty.")
        case FlipCard(), _:
            return "deal-first", _("The piles are empty: a deck is dealt before anyone flips.")
        case Throw() | NameWinner(), _:
            return "no-tie", _("Rock-paper-scissors is played only in a tie.")
        case ChooseChip(), _:
            return "chip-needless", _("A chip is chosen only when the winner's own stack is empty.")
    return "other-game", _("That is not a move of Gem Battle.")


def apply(state: BattleState, move: Move) -> tuple[BattleState, list[ev.Event]]:
    check(state, move)
    events: list[ev.Event] = []
    match move:
        case Deal(tier):
            state = _deal(state, tier, events)
        case FlipCard(seat):
            state = _flip(state, seat, events)
        case Throw(signs):
            state = _throw(state, signs, events)
        case NameWinner(seat):
            state = _settle(state, (seat,), events)
        case ChooseChip(gem):
            state = _award_chip(state, state.deciders[0], gem, events)
        case Stop():
            events.append(ev.CountBegan("stopped"))
            state = _count(state, events)
    return state, events


def _deal(state: BattleState, tier: int, events: list[ev.Event]) -> BattleState:
    deck = state.decks[tier - 1]
    seats = state.players
    each, left = divmod(len(deck), seats)
    events.append(ev.Dealt(tier, each, left))
    return state._replace(
        decks=replaced(state.decks, tier - 1, ()),
        piles=tuple(deck[seat : each * seats : seats] for seat in range(seats)),
        spent=state.spent + deck[each * seats :],
        pending="flip",
        deciders=tuple(range(seats)),
    )


def _flip(state: BattleState, seat: int, events: list[ev.Event]) -> BattleState:
    pile = state.piles[seat]
    events.append(ev.CardFlipped(seat, pile[0]))
    state = state._replace(
        piles=replaced(state.piles, seat, pile[1:]),
        table=replaced(state.table, seat, pile[0]),
        deciders=tuple(other for other in state.deciders if other != seat),
    )
    if state.deciders:
        return state
    cards = _flipped_cards(state)
    numbers = tuple(CARDS[card].points for card in cards)
    highest, second = sorted(numbers, reverse=True)[:2]
    events.append(ev.CardsCompared(cards, numbers, _leaders(numbers), highest - second))
    return _settle(state, _leaders(numbers), events)


def _flipped_cards(state: BattleState) -> tuple[int, ...]:
    return tuple(card for card in state.table if card is not None)


def _leaders(numbers: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(seat for seat, number in enumerate(numbers) if number == max(numbers))


def _throw(state: BattleState, signs: tuple[str, ...], events: list[ev.Event]) -> BattleState:
    winning = next(sign for sign in signs if BEATS[sign] in signs) if len(set(signs)) == 2 else None
    left = tuple(seat for seat, sign in zip(state.deciders, signs, strict=True) if winning in (None, sign))
    events.append(ev.Thrown(state.deciders, signs, left, winning))
    return _settle(state, left, events)


def _settle(state: BattleState, leaders: tuple[int, ...], events: list[ev.Event]) -> BattleState:
    """Give the contest to its one leader, or ask for rock-paper-scissors among several."""
    if len(leaders) > 1:
        events.append(ev.Tied(leaders, state.contest))
        return state._replace(pending="tie", deciders=leaders)
    seat = leaders[0]
    if state.contest == "gem":
        events.append(ev.StarWon(seat, len(state.stars)))
        return _count(state._replace(stars=(*state.stars, seat)), events)
    if state.contest == "game":
        events.append(ev.GameOver(leaders, "tie-break" if len(_leaders(state.scores)) > 1 else "most-points"))
        return state._replace(pending="over", deciders=(), winners=leaders)
    card = CARDS[_flipped_cards(state)[seat]]
    events.append(ev.RoundWon(seat, card.id, card.bonus, not state.bank[card.bonus]))
    if not state.bank[card.bonus]:
        return state._replace(pending="chip", deciders=leaders)
    return _award_chip(state, seat, card.bonus, events)


def _award_chip(state: BattleState, seat: int, gem: int, events: list[ev.Event]) -> BattleState:
    events.append(ev.ChipWon(seat, gem))
    held = state.chips[seat]
    state = state._replace(
        bank=replaced(state.bank, gem, state.bank[gem] - 1),
        chips=replaced(state.chips, seat, replaced(held, gem, held[gem] + 1)),
        spent=state.spent + _flipped_cards(state),
        table=(None,) * state.players,
    )
    if not any(state.bank):
        events.append(ev.CountBegan("bank-empty"))
    elif any(state.piles):
        return state._replace(pending="flip", deciders=tuple(range(state.players)))
    elif any(state.decks):
        return state._replace(pending="deal", deciders=())
    else:
        events.append(ev.CountBegan("decks-played"))
    return _count(state, events)


def _count(state: BattleState, events: list[ev.Event]) -> BattleState:
    """Compare the next gem's stacks, or after the last gem, the stars."""
    gem = len(state.stars)
    if gem == len(GEMS):
        return _settle(state._replace(contest="game"), _leaders(state.scores), events)
    heights = tuple(chips[gem] for chips in state.chips)
    if state.options.empty == "skip" and not any(heights):
        events.append(ev.GemSkipped(gem))
        return _count(state._replace(stars=(*state.stars, None)), events)
    events.append(ev.StacksCompared(gem, heights, _leaders(heights)))
    return _settle(state._replace(contest="gem"), _leaders(heights), events)


def _summary(state: BattleState) -> dict[str, Any]:
    held = zip(state.scores, state.chips, strict=True)
    seats = [{"points": points, "chips": by_colour(chips)} for points, chips in held]
    return {"bank": by_colour(state.bank), "seats": seats}


BATTLE = Rules(
    "battle",
    BattleState,
    players=range(2, 5),
    options=("empty",),
    ignored=("ban", "target"),
    lay=lay,
    legal_moves=legal_moves,
    check=check,
    apply=apply,
    view=view,
    summary=_summary,
)
