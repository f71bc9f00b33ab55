"""Scripted children at Gem Battle's questions, with no screen: who is taken to know, and who settles?"""

from collections.abc import Callable, Iterator
from datetime import date
from itertools import pairwise
from random import Random
from statistics import median
from typing import NamedTuple

from game.engine.box import CARDS, TIER_CARDS
from game.learning import levels
from game.learning.courses import COMPARING, Rung
from game.learning.history import History
from game.learning.questions import Posed, pose
from game.learning.tracing import Trace, traced
from game.storage.battle_settings import BLUE_DECK, YELLOW_DECK

GAMES = 12
_SETTLING_GAMES, _ACCURACY = 24, 0.88


class Last(NamedTuple):
    """The right answer to the last question of this kind, and where it lay."""

    value: int = -1
    place: int = 0


def _bigger_picture(posed: Posed, _last: Last, chance: Random) -> int:
    """Whatever shows the most dots. Where there are none, all look alike."""
    return chance.choice(posed.options) if posed.skill == "numeral" else max(posed.options)


Habit = Callable[[Posed, Last, Random], int]
HABITS: dict[str, Habit] = {
    "left": lambda posed, _last, _chance: posed.options[0],
    "right": lambda posed, _last, _chance: posed.options[-1],
    "random": lambda posed, _last, chance: chance.choice(posed.options),
    "same_place": lambda posed, last, _chance: posed.options[last.place % len(posed.options)],
    "same_answer": lambda posed, last, chance: (
        last.value if last.value in posed.options else chance.choice(posed.options)
    ),
    "always_one": lambda posed, _last, chance: (
        1 if posed.skill in ("same", "how-many", "together", "held") else chance.choice(posed.options)
    ),
    "bigger_picture": _bigger_picture,
}


def _game(rung: Callable[[], Rung], chance: Random) -> Iterator[Posed]:
    """The questions of a game for two, through the yellow deck and the blue."""
    won, round_number = [0, 0], 0
    for tier in (YELLOW_DECK, BLUE_DECK):
        deck = [CARDS[card].points for card in chance.sample(TIER_CARDS[tier], len(TIER_CARDS[tier]))]
        for turned in range(2, len(deck) + 1, 2):
            numbers, seen = deck[turned - 2 : turned], list(set(deck[:turned]))
            if skill := levels.card_question(rung(), round_number, numbers, len(seen) == 3):
                yield pose(skill, seen if skill == "order" else numbers, chance)
            won[chance.randrange(2) if numbers[0] == numbers[1] else numbers[1] > numbers[0]] += 1
            if levels.chip_question(rung(), round_number, won[0], won[1:]) == "held":
                yield pose("held", won[:1], chance)
            round_number += 1


def _gets_right(habit: Habit, posed: Posed, last: Last, chance: Random) -> bool:
    if habit(posed, last, chance) != posed.right:
        return False
    rest = tuple(option for option in posed.options if option != posed.right)
    return posed.skill != "order" or habit(posed._replace(options=rest), last, chance) == min(rest)


def taken_to_know(habit: Habit, level: int, seed: int, games: int = GAMES) -> bool:
    """Whether the report would ever have said of any skill that a child pinned at this level knows it."""
    chance, traces, lasts = Random(seed), dict[str, Trace](), dict[str, Last]()
    for _number in range(games):
        for posed in _game(lambda: Rung(level, pinned=True), chance):
            correct = _gets_right(habit, posed, lasts.get(posed.skill, Last()), chance)
            lasts[posed.skill] = Last(posed.right, posed.options.index(posed.right))
            trace = traces[posed.skill] = traced(traces.get(posed.skill, Trace()), posed.answered(correct))
            if trace.standing == "known":
                return True
    return False


def climb(accuracy: float, seed: int, games: int = _SETTLING_GAMES) -> list[list[int]]:
    """For each game, the level after each answer of a child who is right so often."""
    chance, today = Random(seed), date.today()
    histories = {skill.name: History(1, skill.name) for skill in COMPARING.levels + COMPARING.beside}

    def rung() -> Rung:
        return COMPARING.rung(histories.__getitem__)

    def answer(posed: Posed) -> int:
        given = posed.answered(chance.random() < accuracy)
        histories[posed.skill] = histories[posed.skill].after(given, today)
        return rung().level

    return [list(map(answer, _game(rung, chance))) for _number in range(games)]


def falls(games: list[list[int]]) -> int:
    return sum(after < before for before, after in pairwise(level for game in games for level in game))


def measure(runs: int) -> dict[str, object]:
    """Percentages of runs, for each level in turn."""
    results: dict[str, object] = {"runs": runs}
    for name, habit in HABITS.items():
        results[f"{name}_taken_to_know"] = [
            round(100 * sum(taken_to_know(habit, level, seed) for seed in range(runs)) / runs, 1)
            for level in range(len(COMPARING.levels))
        ]
    climbs, top = [climb(_ACCURACY, seed) for seed in range(runs)], len(COMPARING.levels) - 1
    results["learner_ever_falls_percent"] = round(100 * sum(map(bool, map(falls, climbs))) / runs, 1)
    results["learner_most_falls"] = max(map(falls, climbs))
    results["learner_games_to_top"] = median(1 + sum(top not in game for game in games) for games in climbs)
    return results
