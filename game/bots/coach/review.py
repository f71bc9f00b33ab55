"""After a game: the margin as it went, what each player's choices cost, their habits, and the lessons.

The window imports this module, so the search and its NumPy are loaded only inside the functions.
"""

from collections.abc import Callable, Collection, Sequence
from typing import cast

from game.bots.coach.findings import Decision, Lesson, Review, TryVerdict
from game.engine import history
from game.engine.market import position
from game.engine.market.position import MarketState
from game.engine.moves import Buy, Move, OutOfTurn
from game.engine.records import Record

MOST_DECISIONS = 300
"""Of a longer game, the last so many are reviewed."""
_NOT_WEIGHED = ("reveal", "noble", "city")


def review(
    record: Record,
    seats: Collection[int],
    names: Sequence[str],
    advised: Collection[int] = (),
    progress: Callable[[float], None] = lambda _share: None,
) -> Review:
    """Of a Classic or Guild game, with a diagnosis and lessons for these seats. `names` has the Guild's too.

    The `advised` moves are not the players' own, and get neither blame nor praise.
    """
    from game.bots.coach.study import study

    game = history.replay(record)
    return study(game, decisions(game)[-MOST_DECISIONS:], seats, names, advised, progress)


def reviewed_seats(record: Record) -> list[int]:
    """The people's; or all, in a game between bots."""
    people = [seat for seat, player in enumerate(record.players) if player.bot is None]
    return people or list(range(len(record.players)))


def judge_try(record: Record, better: Move, tried: Move) -> TryVerdict:
    """Whether `tried` does about as much as `better`, in place of the record's last move."""
    from game.bots.coach import lessons

    return lessons.judge_try(decisions(history.replay(record))[-1], better, plain(tried))


def lesson_of(record: Record, better: Move, names: Sequence[str]) -> Lesson | None:
    """Of the record's last move, in today's language. None if the coach no longer finds its reason."""
    from game.bots.coach import lessons

    return lessons.teach_again(decisions(history.replay(record))[-1], better, names)


def decisions(game: history.Game) -> list[Decision]:
    states = cast("list[MarketState]", game.states)
    return [
        Decision(index, position.view(state, state.turn), plain(move))
        for index, (state, move) in enumerate(zip(states, game.moves, strict=False))
        if state.pending not in _NOT_WEIGHED and not isinstance(move, OutOfTurn)
    ]


def plain(move: Move) -> Move:
    """The card is judged, and not the chips that paid for it."""
    return Buy(move.card) if isinstance(move, Buy) else move
