"""After a game: how the chance of winning went, the turns that cost most, and the best one."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import fmean

from game.bots.coach.consequences import TURNS, Course, Pair, consequence
from game.bots.coach.reasons import Reason
from game.bots.play import choose_move
from game.engine import history
from game.engine.market import position, turns
from game.engine.market.position import MarketState
from game.engine.moves import Buy, Move
from game.engine.records import Record

MISTAKES, LEAST_LOSS = 3, 0.03
_SAFE, _A_ROUND = 0.9, 0.01  # So far ahead of the Guild, a move that costs a round's worth is a lesson too.

# The budget, in work. Every turn gets a glance, then the likeliest mistakes and best moves a close look.
_USUAL_TURNS, _MOST_TURNS, _MOST_CHARTED = 40, 120, 240
_SUSPECTS, _CONTENDERS, _SHUFFLES = 6, 3, 3
_GLANCE_VISITS, _CLOSE_VISITS = 150, 240


@dataclass(frozen=True)
class Lesson:
    """Of move `index`. `chance` is that of winning by the better move, and the worse has `loss` less.

    The move played is the better one if the lesson `praises`. Each of the `courses` begins with its move.
    """

    index: int
    praises: bool
    chance: float
    loss: float
    reason: Reason
    courses: Pair

    @property
    def better_first(self) -> tuple[Move, Move]:
        return self.courses[0].moves[0], self.courses[1].moves[0]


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
        line[len(game.moves)] = tuple(float(n in game.state.winners) for n in range(record.setup.players))
    return line


def review(
    record: Record, seats: Collection[int], names: Sequence[str], advised: Collection[int] = ()
) -> list[Lesson]:
    """These seats' costliest turns in game order, then their best. `names` has the Guild's too.

    The `advised` moves are not the players' own, and get neither blame nor praise.
    """
    game = history.replay(record)
    views = _turns(game)
    own = [n for n, view in views.items() if view.turn in seats and n not in advised and n < len(game.moves)]
    if not own:
        return []
    from game.bots.brain.analysis import best_lines, line_after

    played = {index: plain(game.moves[index]) for index in own[-_MOST_TURNS:]}
    visits = round(_GLANCE_VISITS * min(1, _USUAL_TURNS / len(played)))
    others, regret = {}, {}
    for n, move in played.items():
        if lines := best_lines(views[n], visits, n, count=1, but=move):
            others[n] = lines[0].move
            regret[n] = lines[0].worth - line_after(views[n], move, visits // 3, n).worth
    worst_first = sorted(regret, key=lambda n: -regret[n])

    def study(n: int, praises: bool) -> Lesson | None:
        """Both moves get the same search, in several shuffles. There is a lesson only if all agree."""
        seeds = range(n * _SHUFFLES, (n + 1) * _SHUFFLES)
        moves = (played[n], others[n]) if praises else (others[n], played[n])
        pairs = [[line_after(views[n], move, _CLOSE_VISITS, seed) for move in moves] for seed in seeds]
        edges = [good.worth - bad.worth for good, bad in pairs]
        chance = fmean(good.chance for good, _bad in pairs)
        loss = max(0, chance - fmean(bad.chance for _good, bad in pairs))
        slow = views[n].has_guild and chance >= _SAFE and fmean(edges) - loss >= _A_ROUND
        if min(edges) <= 0 or not (praises or slow or loss >= LEAST_LOSS):
            return None
        courses = [(_played_on(a.start, a.moves), _played_on(b.start, b.moves)) for a, b in pairs]
        return Lesson(n, praises, chance, loss, *consequence(views[n], courses, names))

    # A move that was missed turn after turn is one lesson, taught where it cost most.
    missed = {others[n]: n for n in reversed(worst_first) if regret[n] > 0}
    suspects = (study(n, False) for n in sorted(missed.values(), key=worst_first.index)[:_SUSPECTS])
    faults = sorted(filter(None, suspects), key=lambda lesson: -lesson.loss)[:MISTAKES]

    # A move that `normal` would make is obvious, and is praised only if nothing else can be.
    sound = [n for n in reversed(worst_first) if regret[n] < 0]
    sound.sort(key=lambda n: regret[n] > -_A_ROUND or choose_move("normal", views[n], n) == played[n])
    praise = filter(None, (study(n, True) for n in sound[:_CONTENDERS]))
    best = islice((lesson for lesson in praise if lesson.reason.kind != "none"), 1)
    return [*sorted(faults, key=lambda lesson: lesson.index), *best]


def _played_on(start: MarketState, expected: Sequence[Move]) -> Course:
    """Cut or continued to a course's length, each seat by a short search of its own view."""
    state, moves, left, rest = start, list[Move](), TURNS, iter(expected)
    while not state.over and (left := left - (state.pending == "act" and state.turn == start.turn)) >= 0:
        moves.append(next(rest, None) or choose_move("expert", position.view(state, state.turn), len(moves)))
        state = turns.apply(state, moves[-1])[0]
    return Course(start, tuple(moves))


def plain(move: Move) -> Move:
    """The card is judged, and not the chips that paid for it."""
    return Buy(move.card) if isinstance(move, Buy) else move
