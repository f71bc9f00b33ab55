"""Trading Posts: five lasting powers, each for anyone who has its bonuses."""

from typing import NamedTuple

from game.engine.box import GEMS, GOLD, Chips, count_chips
from game.engine.events import Bought, Event, PostActed, PostGained
from game.engine.market.modules.hooks import Module
from game.engine.market.position import MarketState, Seat, bonuses_short, take_chips, with_seat
from game.engine.moves import Buy, Extra, Move, Take
from game.errors import IllegalMove
from game.i18n import _


class Post(NamedTuple):
    needs: Chips
    nobles: int = 0


AFTER_BUYING, AFTER_A_PAIR, DOUBLE_GOLD, FIVE_POINTS, POINT_EACH = range(1, 6)
POSTS = {
    AFTER_BUYING: Post((1, 0, 0, 3, 0)),
    AFTER_A_PAIR: Post((2, 0, 0, 0, 0)),
    DOUBLE_GOLD: Post((0, 3, 0, 0, 1)),
    FIVE_POINTS: Post((0, 0, 5, 0, 0), nobles=1),
    POINT_EACH: Post((0, 0, 0, 0, 3)),
}


def cards_short(seat: Seat, post: int) -> int:
    return bonuses_short(seat, POSTS[post].needs)


def points_of(posts: tuple[int, ...]) -> int:
    return 5 * (FIVE_POINTS in posts) + len(posts) * (POINT_EACH in posts)


def acting_post(state: MarketState) -> int:
    """The post whose extra gem is due."""
    return AFTER_BUYING if state.just_taken is None else AFTER_A_PAIR


class TradingPosts(Module):
    decisions = ("extra",)

    def choices(self, state: MarketState) -> list[Move]:
        return [Extra(gem) for gem in GEMS if state.bank[gem] and gem != state.just_taken]

    def check(self, state: MarketState, move: Move) -> None:
        if state.pending != "extra" or move in self.choices(state):
            return
        if not isinstance(move, Extra):
            raise IllegalMove("extra-first", _("Your trading post gives you a gem: take it first."))
        if move.gem == GOLD:
            raise IllegalMove("extra-gold", _("A trading post's extra gem is never gold."))
        if move.gem == state.just_taken:
            raise IllegalMove("extra-other", _("After taking two of one gem, the extra is of another gem."))
        raise IllegalMove("take-empty", _("A chip cannot be taken from an empty stack."))

    def perform(self, state: MarketState, move: Move, events: list[Event]) -> MarketState:
        assert isinstance(move, Extra)
        events.append(PostActed(state.turn, acting_post(state), move.gem))
        return take_chips(state, state.turn, count_chips([move.gem]))._replace(just_taken=None)

    def follow_up(self, state: MarketState, move: Move, events: list[Event]) -> MarketState:
        held = state.seats[state.turn].tokens
        done = events[-1]
        if isinstance(done, Bought) and done.paid[GOLD] and DOUBLE_GOLD in held:
            events.append(PostActed(state.turn, DOUBLE_GOLD, GOLD))
        if isinstance(move, Buy) and AFTER_BUYING in held:
            asking = state._replace(pending="extra")
        elif isinstance(move, Take) and 2 in move.chips and AFTER_A_PAIR in held:
            asking = state._replace(pending="extra", just_taken=move.chips.index(2))
        else:
            return state
        return asking if self.choices(asking) else state

    def close_turn(self, state: MarketState, move: Move, events: list[Event]) -> MarketState:
        seat = state.seats[state.turn]
        for post, facts in POSTS.items():
            if post in seat.tokens or cards_short(seat, post) or len(seat.nobles) < facts.nobles:
                continue
            held = tuple(sorted((*seat.tokens, post)))
            scored = points_of(held) - points_of(seat.tokens)
            events.append(PostGained(state.turn, post, scored))
            seat = seat._replace(
                tokens=held, points=seat.points + scored, gold_worth=1 + (DOUBLE_GOLD in held)
            )
        return with_seat(state, state.turn, seat)
