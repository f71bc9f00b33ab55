"""The solver against plain search, and the puzzles that ship. `find_puzzles.py prove` proves them all."""

import json
import re
from collections import Counter
from random import Random

import pytest

from game.bots.play import choose_move
from game.cli import main
from game.engine import apply, legal_moves, new_setup, parse_record, replay, start, view
from game.solo.puzzles import puzzles
from game.solo.reach import Reach
from game.solo.solver import Solver, houses_won, winning_line
from game.solo.why import why_it_works
from game.words.solo import IDEAS


def wins(state, turns):
    """With no pruning at all."""
    if state.over or not turns:
        return houses_won(state)
    return any(wins_after(state, move, turns) for move in legal_moves(state))


def wins_after(state, move, turns):
    after = apply(state, move)[0]
    return wins(after, turns - (after.pending == "act"))


def test_the_command_lists_at_least_60_whose_solutions_win_in_their_turns(capsys):
    assert main(["puzzles", "--json"]) == 0
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert len({row["id"] for row in rows}) == len(rows) >= 60
    assert [row["turns"] for row in rows] == sorted(row["turns"] for row in rows)
    assert {row["turns"] for row in rows} == {2, 3, 4, 5}
    assert Counter(row["idea"] for row in rows).keys() == IDEAS.keys()
    for row in rows:
        game, turns = replay(parse_record(json.dumps(row["record"]).encode())), 0
        for move in row["solution"]:
            turns += game.state.pending == "act"
            game.play(move)
        assert houses_won(game.state) and turns == row["turns"]


@pytest.mark.parametrize("puzzle", [p for p in puzzles() if p.work < 400], ids=lambda puzzle: puzzle.id)
def test_a_puzzle_needs_all_its_turns_and_has_one_or_two_first_moves(puzzle):
    state = replay(puzzle.record).state
    first_moves = [line[0] for line in Solver(state, puzzle.turns).winning_lines()]
    assert 1 <= len(first_moves) <= 2 and winning_line(state, puzzle.turns - 1) is None
    if puzzle.turns == 2:
        assert {move for move in legal_moves(state) if wins_after(state, move, 2)} == set(first_moves)


def test_the_normal_bot_fails_most():
    solved = 0
    for puzzle in puzzles():
        state, turns = replay(puzzle.record).state, puzzle.turns
        while turns and not state.over:
            state = apply(state, choose_move("normal", view(state, state.turn), 7))[0]
            turns -= state.pending == "act"
        solved += houses_won(state)
    assert solved < len(puzzles()) / 4


@pytest.mark.parametrize("seed", range(8))
def test_no_real_play_scores_more_than_the_bound(seed):
    rng, houses = Random(seed), 1 + seed % 2
    options = {"buys": 1 + seed % 3 // 2, "burns": seed % 4 == 3, "no_gold": "gems", "target": 99}
    state, states = start(new_setup("guild", houses, seed, **options)), []
    while not state.over:
        states += [state] * (state.pending == "act")
        state = apply(state, choose_move(rng.choice(["easy", "normal"]), view(state, state.turn), seed))[0]
    turns, tight = 2 * houses, 0
    for first in range(len(states) - turns):
        reach, last = Reach(states[first], turns), states[first + turns]
        for played in range(turns):
            now = states[first + played]
            bound = reach.most_points(now, turns - played)
            assert last.houses_points - now.houses_points <= bound
            tight += 0 < last.houses_points - now.houses_points == bound
    assert tight


@pytest.mark.parametrize(
    ("idea", "words"),
    [
        ("noble", "came a noble"),
        ("card", "You took|You kept"),
        ("starve", "too few chips"),
        ("partner", "One House"),
    ],
)
def test_a_solution_is_explained_first_by_the_idea_that_the_puzzle_was_chosen_for(idea, words):
    for puzzle in (puzzle for puzzle in puzzles() if puzzle.idea == idea):
        game = replay(puzzle.record)
        for move in puzzle.solution:
            game.play(move)
        assert re.search(words, why_it_works(game, len(puzzle.moves), idea).split(".")[0]), puzzle.id
