"""The work of a review, step by step. Its budget is counted in visits, so every machine finds the same."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import cast

from game.bots.coach import chart, choices, lessons
from game.bots.coach.choices import Weighing
from game.bots.coach.diagnosis import diagnose
from game.bots.coach.findings import ChartPoint, Decision, Lesson, Review
from game.engine.history import Game
from game.engine.market.position import MarketState

_GLANCE_VISITS = 6400  # For the whole game.
_MOST_FOR_A_MOVE = 66
_LUCK_VISITS = 3
_GLANCE_PARTS = 6
_GLANCED, _LOOKED, _DEALT = 0.45, 0.75, 0.88  # The share of the work that is done by then.


def study(
    game: Game,
    decisions: Sequence[Decision],
    seats: Collection[int],
    names: Sequence[str],
    advised: Collection[int],
    progress: Callable[[float], None],
) -> Review:
    states = cast("list[MarketState]", game.states)
    visits = glance_visits(len(decisions))
    weighed, close = weigh(decisions, visits, seats, advised, progress)
    progress(_LOOKED)
    lucks = chart.luck_of(states, game.moves, decisions, _LUCK_VISITS * visits // _MOST_FOR_A_MOVE)
    progress(_DEALT)
    taught = lessons.teach(close, names)
    # A hint has had a far longer search than any here, so the line does not blame it.
    weighed = [
        replace(choice, others={}) if choice.decision.index in advised else _as_taught(choice, taught)
        for choice in weighed
    ]
    line = chart.draw_up(weighed, lucks, states[-1], len(game.moves), {lesson.index for lesson in taught})
    own = [choice for choice in weighed if choice.decision.index not in advised]
    return Review(
        line,
        tuple(_average_cost(own, seat) for seat in range(states[0].players)),
        {seat: diagnose(game, seat, turn_costs(own, seat), _luck(line, seat), names[seat]) for seat in seats},
        tuple(taught),
        tuple(len(turn_costs(own, seat)) for seat in range(states[0].players)),
        resigned=states[-1].resigned is not None,
    )


def glance_visits(decisions: int) -> int:
    return min(_MOST_FOR_A_MOVE, _GLANCE_VISITS // max(1, 2 * decisions))


def weigh(
    decisions: Sequence[Decision],
    visits: int,
    seats: Collection[int],
    advised: Collection[int],
    progress: Callable[[float], None],
) -> tuple[list[Weighing], list[Weighing]]:
    """All the choices; and those of them, made by these seats unaided, that have had a close look."""
    glanced: list[Weighing] = []
    for part in range(1, _GLANCE_PARTS + 1):
        glanced += choices.glance(decisions[len(glanced) : len(decisions) * part // _GLANCE_PARTS], visits)
        progress(_GLANCED * part / _GLANCE_PARTS)
    own = [
        each for each in glanced if each.decision.view.turn in seats and each.decision.index not in advised
    ]
    close = {choice.decision.index: choice for choice in choices.look_closely(lessons.suspects(own))}
    return [close.get(choice.decision.index, choice) for choice in glanced], list(close.values())


def turn_costs(weighed: Sequence[Weighing], seat: int) -> dict[int, float]:
    """By the index of each turn's action. A turn's cost includes its returns and a module's questions."""
    costs: dict[int, float] = {}
    for choice in weighed:
        if choice.decision.view.turn == seat and choice.decision.view.pending == "act":
            costs[choice.decision.index] = choice.cost
        elif choice.decision.view.turn == seat and costs:
            costs[max(costs)] += choice.cost
    return costs


def _as_taught(choice: Weighing, taught: Sequence[Lesson]) -> Weighing:
    """A lesson may name the second best move. The chart then falls by what the lesson says."""
    for lesson in taught:
        if lesson.index == choice.decision.index and not lesson.praises:
            return replace(choice, others={lesson.better: choice.others[lesson.better]})
    return choice


def _average_cost(weighed: Sequence[Weighing], seat: int) -> float | None:
    costs = turn_costs(weighed, seat)
    return sum(costs.values()) / len(costs) if costs else None


def _luck(line: Sequence[ChartPoint], seat: int) -> float:
    return sum(point.luck[seat] for point in line)
