"""What each choice cost: the move played against the best other one, in the same shuffles."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean, stdev

from game.bots.brain import margins
from game.bots.brain.margins import Comparison, Prospect
from game.bots.coach.findings import Decision
from game.bots.plans import finishes
from game.bots.play import choose_move
from game.engine.market import legality
from game.engine.market.position import MarketState
from game.engine.moves import Buy, Move, ReserveTop

_FAVOURITE_VISITS = 24
_GLANCE_SHUFFLES = 6
_SURE = 0.98
CLOSE_SHUFFLES, CLOSE_VISITS = 8, 32
_CLOSE_SEEDS = 1_000_000  # Other shuffles than the glance's, whose luck chose what is looked at closely.


@dataclass(frozen=True)
class Matchup:
    """A move against another, shuffle by shuffle, for the `seat` that must choose."""

    seat: int
    first: Sequence[Prospect]
    second: Sequence[Prospect]

    @cached_property
    def gain(self) -> float:
        """The first move's lead in margin. It is 0 unless the first is the better."""
        first, second = margins.mean(self.first), margins.mean(self.second)
        return max(0.0, first.margins[self.seat] - second.margins[self.seat]) if self.weight > 0 else 0.0

    @cached_property
    def weight(self) -> float:
        """Its lead in worth, by which a win that is thrown away counts for more than its points."""
        return margins.mean(self.first).worth(self.seat) - margins.mean(self.second).worth(self.seat)

    @property
    def edge(self) -> float:
        """Its lead in worth, less two standard errors: what the shuffles leave no doubt of."""
        edges = [
            a.worth(self.seat) - b.worth(self.seat) for a, b in zip(self.first, self.second, strict=True)
        ]
        return float(fmean(edges) - 2 * stdev(edges) / len(edges) ** 0.5)


@dataclass(frozen=True)
class Weighing:
    """`others` are the best moves that were not played, each with its matchup against the one that was."""

    decision: Decision
    played: Sequence[Prospect]
    others: dict[Move, Matchup]
    runners_up: tuple[Move, ...] = ()

    @property
    def missed_win(self) -> Move | None:
        wins = (
            move
            for move, matchup in self.others.items()
            if passes_up_a_win(self.decision, move, matchup.first)
        )
        return next(wins, None)

    @property
    def best(self) -> Move:
        better = [move for move, matchup in self.others.items() if matchup.gain]
        return max(better, key=lambda move: self.others[move].gain, default=self.decision.move)

    @property
    def cost(self) -> float:
        return max((matchup.gain for matchup in self.others.values()), default=0.0)

    @property
    def weight(self) -> float:
        """How much it matters as a lesson."""
        most = max((matchup.weight for matchup in self.others.values()), default=0.0)
        return most + (1 / margins.PER_POINT if self.missed_win else 0)

    @property
    def before(self) -> Prospect:
        """With the best move."""
        return margins.mean(self.others[self.best].first if self.cost else self.played)

    @property
    def after(self) -> Prospect:
        return margins.mean(self.played)


def actions(view: MarketState) -> list[Move]:
    """Those that the coach may name. A blind reserve is none: nothing true can be said of its card."""
    return [
        move
        for move in legality.legal_moves(view)
        if not isinstance(move, ReserveTop) and not (isinstance(move, Buy) and move.payment)
    ]


def glance(decisions: Sequence[Decision], visits: int) -> list[Weighing]:
    """A short look at each. `visits` are for each of its two moves."""
    ranked = _alternatives(decisions)
    asked = [
        Comparison(decision.view, (decision.move, *others[:1]), decision.index)
        for decision, others in zip(decisions, ranked, strict=True)
    ]
    found = margins.compare(asked, _GLANCE_SHUFFLES, visits // _GLANCE_SHUFFLES)
    return [
        _choice(decision, question.moves, prospects, tuple(others[1:3]))
        for decision, question, prospects, others in zip(decisions, asked, found, ranked, strict=True)
    ]


def look_closely(choices: Sequence[Weighing]) -> list[Weighing]:
    """The same decisions, with a longer search in fresh shuffles, and with the runners-up as well."""
    asked = [
        Comparison(
            choice.decision.view,
            (choice.decision.move, *choice.others, *choice.runners_up),
            _CLOSE_SEEDS + choice.decision.index,
        )
        for choice in choices
    ]
    found = margins.compare(asked, CLOSE_SHUFFLES, CLOSE_VISITS)
    return [
        _choice(choice.decision, question.moves, prospects)
        for choice, question, prospects in zip(choices, asked, found, strict=True)
    ]


def weigh_closely(decision: Decision, others: Sequence[Move]) -> Weighing:
    """These moves, exactly as `look_closely` would judge them."""
    return look_closely([Weighing(decision, (), {}, tuple(others))])[0]


def _choice(
    decision: Decision,
    moves: Sequence[Move],
    prospects: Sequence[Sequence[Prospect]],
    runners_up: tuple[Move, ...] = (),
) -> Weighing:
    played, *rest = prospects
    for move, other in zip(moves[1:], rest, strict=True):
        if passes_up_a_win(decision, move, other):
            played = [_trailing(mine, win, decision.view) for mine, win in zip(played, other, strict=True)]
    matchups = (Matchup(decision.view.turn, other, played) for other in rest)
    return Weighing(decision, played, dict(zip(moves[1:], matchups, strict=True)), runners_up)


def passes_up_a_win(decision: Decision, move: Move, prospects: Sequence[Prospect]) -> bool:
    """Whether `move`, which has these prospects, would have won at once, where the move played did not."""
    view = decision.view
    ends = view.pending == "act" and finishes(view, move) and not finishes(view, decision.move)
    return ends and margins.mean(prospects).chances[view.turn] >= _SURE


def _trailing(played: Prospect, win: Prospect, view: MarketState) -> Prospect:
    """Playing on might win by more. But a win in hand is better, so the turn counts as a point lost."""
    excess = max(0.0, played.margins[view.turn] - win.margins[view.turn] + 1)
    side = range(view.players) if view.has_guild else [view.turn]
    shifted = (
        margin - excess if seat in side else margin + excess for seat, margin in enumerate(played.margins)
    )
    return played._replace(margins=tuple(shifted))


def _finishing_first(decision: Decision, favourites: list[Move]) -> list[Move]:
    view = decision.view
    wins = [move for move in actions(view) if finishes(view, move) and not finishes(view, decision.move)]
    first = sorted(wins, key=lambda move: move not in favourites)[:1]
    return [*first, *(move for move in favourites if move not in first)]


def _alternatives(decisions: Sequence[Decision]) -> list[list[Move]]:
    """For each, the moves that were not played, the best first. For returns and a module's questions, one."""
    acts = [decision for decision in decisions if decision.view.pending == "act"]
    among = [[move for move in actions(act.view) if move != act.move] for act in acts]
    favourites = iter(margins.favourites([act.view for act in acts], among, _FAVOURITE_VISITS))
    return [
        _finishing_first(each, next(favourites)) if each.view.pending == "act" else _experts_other(each)
        for each in decisions
    ]


def _experts_other(decision: Decision) -> list[Move]:
    move = choose_move("expert", decision.view._replace(round=1), decision.index)  # Never the hurried move.
    return [] if move == decision.move else [move]
