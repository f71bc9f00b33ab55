"""Reviews fresh games, and checks what the reviews say: `python -m build.measure.lessons [GAMES]`."""

import sys
from collections import Counter, defaultdict
from statistics import fmean, median, stdev
from time import process_time

from build.measure.report import heading, rate, row
from build.measure.sentences import habit_is_true, lesson_faults
from game.bots.brain import margins
from game.bots.coach.choices import CLOSE_SHUFFLES, CLOSE_VISITS, Matchup, passes_up_a_win
from game.bots.coach.findings import Decision, Lesson, Review
from game.bots.coach.review import review
from game.engine.history import replay
from game.matches import Match, play_game
from game.rivals.rules import RIVALS

SEED = 9_200_000  # Nothing was tuned on these deals.
NAMES = ("Ada", "Ben", "Cy", "Di")
TABLES: list[tuple[str, str, dict[str, object]]] = [
    ("classic", "normal expert", {}),
    ("guild", "normal normal", RIVALS[2].options(2).changed()),
    ("classic", "normal strong", {"module": "cities"}),
    ("classic", "easy veteran", {}),
    ("guild", "easy expert", RIVALS[-1].options(2).changed()),
    ("classic", "normal strong", {"module": "posts"}),
    ("classic", "strong normal easy normal", {}),
    ("classic", "normal strong", {"module": "strongholds"}),
    ("guild", "normal", RIVALS[4].options(1).changed()),
    ("classic", "strong easy", {}),
]


def is_still_better(lesson: Lesson) -> bool:
    """Under ten times the search, in other shuffles: twice as many, each searched five times as long."""
    asked = margins.Comparison(lesson.start, (lesson.better, lesson.worse), SEED + lesson.index)
    ((better, worse),) = margins.compare([asked], 2 * CLOSE_SHUFFLES, 5 * CLOSE_VISITS)
    matchup = Matchup(lesson.seat, better, worse)
    return matchup.gain > 0 or passes_up_a_win(Decision(0, lesson.start, lesson.worse), lesson.better, better)


def chart_faults(found: Review) -> list[str]:
    """A lesson's cost is what its choice takes from the line."""
    steps = {point.index: (point, after) for point, after in zip(found.chart, found.chart[1:], strict=False)}
    faults = []
    for lesson in (lesson for lesson in found.lessons if not lesson.praises):
        point, after = steps[lesson.index]
        fall = point.margins[lesson.seat] - after.margins[lesson.seat] + point.luck[lesson.seat]
        faults += [f"the line falls by {fall:.2f}"] * (abs(fall - lesson.cost) > 1e-6)
    return faults


def main(games: int) -> int:
    counts = Counter[str]()
    kinds = Counter[str]()
    seconds = []
    costs: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
    for number in range(games):
        mode, levels, options = TABLES[number % len(TABLES)]
        record = play_game(Match(mode, tuple(levels.split()), SEED, options), number).record
        players = record.setup.players
        game = replay(record)
        names = [*NAMES[:players], *["the Guild"] * (mode == "guild")]
        began = process_time()
        found = review(record, range(players) if mode == "guild" else [0], names)
        seconds.append(process_time() - began)
        faults = chart_faults(found)
        for lesson in found.lessons:
            faults += lesson_faults(lesson, game, names)
            holds = is_still_better(lesson)
            counts.update(lessons=1, hold=holds, praise=lesson.praises)
            kinds[lesson.reason.kind] += 1
            print(number, lesson.index, lesson.better, lesson.worse, holds, lesson.reason.text, sep=" | ")
        for seat, diagnosis in found.diagnoses.items():
            counts["habits"] += len(diagnosis.habits)
            faults += [habit.text for habit in diagnosis.habits if not habit_is_true(habit, game, seat)]
        counts.update(faults=len(faults), taught=bool(found.lessons))
        print(number, f"{seconds[-1]:.1f} s", *faults, sep=" | ", flush=True)
        for seat, level in enumerate(levels.split() if players == 2 and "module" not in options else ()):
            costs["Classic" if mode == "classic" else f"House {seat + 1}", level].append(
                found.costs[seat] or 0
            )
    heading(
        "Games",
        "With a lesson",
        "Lessons",
        "Praise",
        "Still better",
        "Habits",
        "Faults",
        "Seconds",
        "At most",
    )
    row(
        games,
        *(counts[name] for name in ("taught", "lessons", "praise")),
        rate(counts["hold"], counts["lessons"]),
        *(counts[name] for name in ("habits", "faults")),
        *(f"{figure(seconds):.1f}" for figure in (median, max)),
    )
    print(dict(kinds))
    heading("Seat", "Level", "Games", "Cost of a turn")
    for (place, level), each in sorted(costs.items()):
        error = 2 * stdev(each) / len(each) ** 0.5 if each[1:] else 0
        row(place, level, len(each), f"{fmean(each):.2f} ± {error:.2f}")
    return int(counts["faults"] > 0)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 100))
