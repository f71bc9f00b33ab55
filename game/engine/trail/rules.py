"""The rules of Gem Trail: flip a card, and walk as many squares as its number."""

from typing import Any, NamedTuple

from game.engine.box import CARDS, hidden, replaced, tier_of
from game.engine.events import CardFlipped, Event, GameOver, LastRound, Walked
from game.engine.moves import FlipCard, Move
from game.engine.options import Options
from game.engine.setup import Rules, Setup
from game.errors import IllegalMove, game_is_over
from game.i18n import _


class TrailState(NamedTuple):
    """`pile` has its top card first. `squares` are where the seats stand, 0 being before the path."""

    options: Options
    pile: tuple[int, ...]
    squares: tuple[int, ...]
    cards: tuple[tuple[int, ...], ...]
    turn: int = 0
    winners: tuple[int, ...] = ()

    @property
    def over(self) -> bool:
        return bool(self.winners)

    @property
    def players(self) -> int:
        return len(self.squares)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.squares


def lay(setup: Setup) -> TrailState:
    _green, yellow, blue = setup.decks
    return TrailState(setup.options, yellow + blue, (0,) * setup.players, ((),) * setup.players)


def legal_moves(state: TrailState) -> list[Move]:
    return [] if state.over else [FlipCard(state.turn)]


def check(state: TrailState, move: Move) -> None:
    if state.over:
        raise game_is_over()
    if not isinstance(move, FlipCard):
        raise IllegalMove("other-game", _("On Gem Trail, a turn is to flip the top card."))
    if move.seat != state.turn:
        raise IllegalMove("flip-turn", _("It is the turn of seat {seat} to flip.").format(seat=state.turn))


def apply(state: TrailState, move: Move) -> tuple[TrailState, list[Event]]:
    check(state, move)
    seat = state.turn
    card = state.pile[0]
    last_square = state.options.length
    start = state.squares[seat]
    end = min(start + CARDS[card].points, last_square)
    events: list[Event] = [CardFlipped(seat, card), Walked(seat, start, end)]
    after = state._replace(
        pile=state.pile[1:],
        squares=replaced(state.squares, seat, end),
        cards=replaced(state.cards, seat, (*state.cards[seat], card)),
        turn=(seat + 1) % state.players,
    )
    arrived = tuple(index for index, square in enumerate(after.squares) if square == last_square)
    round_is_finished = after.turn == 0
    if arrived and round_is_finished:
        events.append(GameOver(arrived, "arrived"))
        return after._replace(winners=arrived), events
    if arrived == (seat,):
        events.append(LastRound(seat))
    return after, events


def _view(state: TrailState, _viewer: int | None) -> TrailState:
    return state._replace(pile=tuple(hidden(tier_of(card)) for card in state.pile))


def _summary(state: TrailState) -> dict[str, Any]:
    seats = zip(state.squares, state.cards, strict=True)
    return {"seats": [{"points": square, "cards": list(cards)} for square, cards in seats]}


TRAIL = Rules(
    "trail",
    TrailState,
    players=range(2, 5),
    options=("length",),
    lay=lay,
    legal_moves=legal_moves,
    check=check,
    apply=apply,
    view=_view,
    summary=_summary,
    format=4,
)
