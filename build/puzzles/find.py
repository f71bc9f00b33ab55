"""Find the puzzles in games of bots, or prove those that ship: `python -m build.puzzles.find find|prove`."""

import argparse
import json
import sys
from collections import Counter
from dataclasses import replace
from itertools import count, islice
from random import Random
from typing import Any, cast

from build.puzzles.ideas import ideas_of, might_show
from game.bots.play import choose_move
from game.engine import Game, apply, new_setup, replay, view
from game.engine.deals import pick
from game.engine.market.position import MarketState
from game.solo.puzzles import FILE, puzzles
from game.solo.solver import Line, Solver, TooLarge, houses_won, winning_line

# How many of each idea and length. The first two ideas need a few turns to show.
WANTED = {
    "starve": {3: 12, 4: 4},
    "partner": {4: 13, 5: 3},
    "card": {2: 6, 3: 5, 4: 3, 5: 2},
    "noble": {2: 6, 3: 5, 4: 3, 5: 2},
}
MOST_FIRST_MOVES = 2
_BUDGET = 4000  # Moves tried, for a proof. It also keeps a hint at the table quick.
_TWISTS: tuple[dict[str, Any], ...] = ({}, {}, {}, {"picks": "points"}, {"hand": 8})
_TARGETS = {1: range(9, 16), 2: range(18, 27)}
_LAST_TURNS = 8
_GUILD_IS_A_DANGER = 10  # Points.


def normal_wins(state: MarketState, turns: int, seed: int = 0) -> bool:
    while turns and not state.over:
        state = apply(state, choose_move("normal", view(state, state.turn), seed))[0]
        turns -= state.pending == "act"
    return houses_won(state)


def real_game(seed: int, houses: int) -> Game:
    rng = Random(seed)
    options = {"target": _TARGETS[houses][-1], "no_gold": "gems", **pick(rng, _TWISTS)}
    game = Game(new_setup("guild", houses, seed, **options))
    levels = pick(rng, ("nn", "nn", "ne", "en"))
    while not game.state.over:
        state = cast("MarketState", game.state)
        level = "normal" if levels[state.turn] == "n" else "easy"
        game.play(choose_move(level, view(state, state.turn), seed + len(game.moves)))
    return game


def with_goal(state: MarketState, target: int) -> MarketState:
    return state._replace(options=replace(state.options, target=target))


def tightened(state: MarketState, turns: int) -> tuple[MarketState, Line] | None:
    """The position with the highest goal that these turns can reach, and a line that reaches it."""
    best = None
    target = max(state.houses_points + 1, _TARGETS[state.players][0])
    while line := next(Solver(with_goal(state, target), turns, _BUDGET).winning_lines(), None):
        best = (with_goal(state, target), line)
        target = target + 1
    return best


def proven(position: MarketState, turns: int, idea: str) -> tuple[MarketState, Line, int] | None:
    """The puzzle, a solution, and the work of its proof."""
    if not might_show(idea, position) or (found := tightened(position, turns)) is None:
        return None
    state, line = found
    if idea not in ideas_of(state, line) or normal_wins(state, turns) or winning_line(state, turns - 1):
        return None
    solver = Solver(state, turns, _BUDGET)
    lines = list(islice(solver.winning_lines(), MOST_FIRST_MOVES + 1))
    # The idea must be the puzzle's, not just one solution's.
    fits = len(lines) <= MOST_FIRST_MOVES and all(idea in ideas_of(state, each) for each in lines)
    return (state, line, solver.moves_tried) if fits else None


def puzzle_in(seed: int, idea: str, turns: int) -> dict[str, Any] | None:
    # One House meets the Guild more often, so starving it shows in fewer turns.
    houses = 1 if (idea, turns) == ("starve", 3) else 2
    game = real_game(seed, houses)
    states = cast("list[MarketState]", game.states)
    for index in [i for i, state in enumerate(states) if state.pending == "act"][-_LAST_TURNS:]:
        try:
            found = states[index].scores[-1] >= _GUILD_IS_A_DANGER and proven(states[index], turns, idea)
        except TooLarge:
            return None
        if found:
            state, line, work = found
            return {
                "id": f"{idea}-{seed}",
                "idea": idea,
                "turns": turns,
                "work": work,
                "houses": houses,
                "seed": seed,
                "options": state.options.changed(),
                "moves": [str(move) for move in game.moves[:index]],
                "solution": [str(move) for move in line],
            }
    return None


def find() -> None:
    """Adds to those that ship, whose ids players' saved games name. It can be stopped and started again."""
    rows = [json.loads(line) for line in FILE.read_text(encoding="utf-8").splitlines()]
    needed = Counter({(idea, turns): n for idea, lengths in WANTED.items() for turns, n in lengths.items()})
    needed.subtract((row["idea"], row["turns"]) for row in rows)
    for seed in count(1 + max((row["seed"] for row in rows), default=0)):
        if not +needed:
            return
        if row := puzzle_in(seed, *pick(Random(seed), sorted((+needed).elements()))):
            needed[row["idea"], row["turns"]] -= 1
            rows = sorted([*rows, row], key=lambda each: (each["turns"], each["work"]))
            FILE.write_text("".join(json.dumps(each) + "\n" for each in rows), encoding="utf-8", newline="\n")
            print(row["id"], row["turns"], "turns,", row["work"], "moves tried", flush=True)


def prove() -> None:
    beaten = 0
    for puzzle in puzzles():
        state = cast("MarketState", replay(puzzle.record).state)
        first_moves = len(list(Solver(state, puzzle.turns).winning_lines()))
        if winning_line(state, puzzle.turns - 1) or not 1 <= first_moves <= MOST_FIRST_MOVES:
            sys.exit(f"{puzzle.id} is flawed.")
        beaten += normal_wins(state, puzzle.turns)
    print(f"{len(puzzles())} puzzles are proven. The normal bot solves {beaten}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=("find", "prove"))
    find() if parser.parse_args().task == "find" else prove()
