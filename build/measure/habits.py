"""Is a bad habit diagnosed, and good play left alone? `python -m build.measure.habits [GAMES]`.

A diagnosis needs only its own seat's choices, so the rest of each review is not worked out.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice

from build.measure.bad_habits import BAD_HABITS, play_with
from build.measure.report import heading, rate, row
from game.bots.coach import study
from game.bots.coach.diagnosis import diagnose
from game.bots.coach.habits import HABITS, played_turns
from game.bots.coach.review import decisions
from game.engine.history import replay
from game.engine.records import Record
from game.matches import Match, play_game
from game.rivals.rules import RIVALS

SEED = 9_400_000  # Nothing was tuned on these deals.
_ONLY_AGAINST_THE_GUILD = ("fed-guild", "shared-aims")


def table(number: int, level: str, guild: bool) -> Match:
    if guild:
        return Match("guild", (level, level), SEED, RIVALS[number // 2 % 6].options(2).changed())
    return Match("classic", (level, level), SEED)


def diagnosed(record: Record) -> list[str]:
    """The first seat's habits."""
    game = replay(record)
    every = decisions(game)
    own = [decision for decision in every if decision.view.turn == 0]
    weighed, _close = study.weigh(own, study.glance_visits(len(every)), [0], (), lambda _share: None)
    return [habit.kind for habit in diagnose(game, 0, study.turn_costs(weighed, 0), 0, "Ada").habits]


def spoilt_games(kind: str) -> Iterator[tuple[int, Record]]:
    """Those in which the habit changed a move, each with the number of deals tried so far."""
    for number in count():
        match = table(number, "normal", kind in _ONLY_AGAINST_THE_GUILD or bool(number % 2))
        record, changed = play_with(BAD_HABITS[kind], match, number)
        if changed:
            yield number + 1, record


def main(games: int) -> None:
    experts = [
        play_game(table(number, "expert", bool(number % 2)), number).record for number in range(2 * games)
    ]
    blamed = Counter(kind for record in experts for kind in diagnosed(record))
    heading("Habit", "Games", "Of deals", "Diagnosed", "Games of `expert`", "Diagnosed", "Its count")
    for kind, trace in HABITS.items():
        spoilt = list(islice(spoilt_games(kind), games))
        found = sum(kind in diagnosed(record) for _tried, record in spoilt)
        good = [record for record in experts if record.setup.has_guild or kind not in _ONLY_AGAINST_THE_GUILD]
        traces = [trace(played_turns(replay(record)), 0) for record in good]
        usual = f"{sum(each.times for each in traces) / len(good):.1f}"
        if out_of := sum(each.out_of for each in traces):
            usual += f" of {out_of / len(good):.1f}"
        row(kind, games, spoilt[-1][0], rate(found, games), len(good), rate(blamed[kind], len(good)), usual)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 30)
