"""After a game: how the chance of winning went, the turns that cost most, and the best one."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import islice

from game.bots.play import choose_move
from game.engine import history
from game.engine.market import position
from game.engine.market.position import MarketState
from game.engine.moves import Buy, Move
from game.engine.records import Record

MISTAKES = 3

# The budget, in work. Every turn gets a glance, then the likeliest mistakes and best moves a close look.
_USUAL_TURNS, _MOST_TURNS = 40, 120
_SUSPECTS, _CONTENDERS = 6, 2
_MOST_CHARTED = 240

_AS_GOOD = 0.005  # A move this close to the best is as good, for all that the search can tell.


@dataclass(frozen=True)
class Lesson:
    """Move `index` of the record, and the best `other` one.

    `cost` is the estimated loss in the chance of winning, up to 1. The best move's is a gain: 0 or less.
    """

    index: int
    played: Move
    other: Move
    cost: float

    @property
    def praises(self) -> bool:
        return self.cost <= 0

    @property
    def better_first(self) -> tuple[Move, Move]:
        return (self.played, self.other) if self.praises else (self.other, self.played)


def _turns(game: history.Game) -> dict[int, MarketState]:
    """Where an action was due, as its seat saw it."""
    return {
        index: position.view(state, state.turn)
        for index, state in enumerate(game.states)
        if type(state) is MarketState and state.pending == "act"
    }


def win_chances(record: Record) -> dict[int, tuple[float, ...]]:
    """Each player's chance, by the number of moves made: as turns begin, and at the end."""
    from game.bots.brain.analysis import chances  # Only now, as it loads NumPy.

    game = history.replay(record)
    views = _turns(game)
    charted = list(views)[:: 1 + len(views) // _MOST_CHARTED]
    line = dict(zip(charted, chances([views[index] for index in charted]) if views else [], strict=True))
    if game.state.over:
        line[len(game.moves)] = tuple(
            float(seat in game.state.winners) for seat in range(record.setup.players)
        )
    return line


def review(record: Record, seats: Collection[int], advised: Collection[int] = ()) -> list[Lesson]:
    """These seats' costliest turns in game order, then their best, judged by what each could see then.

    The `advised` moves are not the players' own, and get neither blame nor praise. Raises RecordError if the
    record cannot be replayed.
    """
    game = history.replay(record)
    views = _turns(game)
    own = [n for n, view in views.items() if view.turn in seats and n not in advised and n < len(game.moves)]
    if not own:
        return []
    from game.bots import regrets as judge  # Only now, as it loads NumPy.

    played = {index: plain(game.moves[index]) for index in own[-_MOST_TURNS:]}
    effort = min(1, _USUAL_TURNS / len(played))
    glances = {index: judge.glance(views[index], move, effort, index) for index, move in played.items()}
    worst_first = sorted((n for n in glances if glances[n].ranked), key=lambda n: -glances[n].cost)

    def studied(index: int) -> tuple[Lesson, bool]:
        close = judge.study(views[index], played[index], glances[index].ranked[:2], len(game.moves) + index)
        return Lesson(index, game.moves[index], close.ranked[0], close.cost), close.certain

    # A move that was missed turn after turn is one lesson, taught where it cost most.
    missed = {glances[n].ranked[0]: n for n in reversed(worst_first) if glances[n].cost > 0}
    suspects = map(studied, sorted(missed.values(), key=worst_first.index)[:_SUSPECTS])
    mistakes = [lesson for lesson, certain in suspects if certain and not lesson.praises]
    by_move = {lesson.other: lesson for lesson in sorted(mistakes, key=lambda lesson: lesson.cost)}
    mistakes = sorted(by_move.values(), key=lambda lesson: -lesson.cost)[:MISTAKES]

    # A move that `normal` would make is obvious, and is praised only if nothing else can be.
    faulted = {lesson.index for lesson in mistakes}
    sound = [index for index in reversed(worst_first) if index not in faulted]
    subtle = [n for n in sound if glances[n].cost < 0 and choose_move("normal", views[n], n) != played[n]]
    contenders = (studied(index)[0] for index in dict.fromkeys(subtle[:_CONTENDERS] + sound[:_CONTENDERS]))
    fine = (replace(lesson, cost=min(0, lesson.cost)) for lesson in contenders if lesson.cost < _AS_GOOD)
    return sorted(mistakes, key=lambda lesson: lesson.index) + list(islice(fine, 1))


def plain(move: Move) -> Move:
    """The card is judged, and not the chips that paid for it."""
    return Buy(move.card) if isinstance(move, Buy) else move
