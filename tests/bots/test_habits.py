"""A habit is told when the record shows it and its turns cost something."""

from dataclasses import replace
from functools import cache

import pytest

from build.measure.bad_habits import BAD_HABITS, play_with
from build.measure.habits import table
from build.measure.sentences import habit_is_true
from game.bots.coach.diagnosis import diagnose
from game.bots.coach.habits import HABITS, Traces, played_turns
from game.engine import history
from game.engine.market import guild, legality
from game.engine.moves import Reserve
from tests.bots.reviews import short_game

SEED = 9_300_000
DEALS = {
    "idle-chips": 0,
    "idle-reserves": 0,
    "late-cheap-cards": 0,
    "missed-noble": 4,
    "fed-guild": 1,
    "shared-aims": 1,
}


@cache
def spoilt(kind):
    number = DEALS[kind]
    match = replace(table(number, "normal", number % 2), seed=SEED)
    return history.replay(play_with(BAD_HABITS[kind], match, number)[0])


def costing(game, turns, cost):
    return {turn.begins: cost * (turn.begins in turns) for turn in played_turns(game) if turn.seat == 0}


@pytest.mark.parametrize("kind", HABITS)
def test_a_habit_is_told_truly_and_only_if_it_cost_something(kind):
    game = spoilt(kind)
    turns = HABITS[kind](played_turns(game), 0).turns
    found = diagnose(game, 0, costing(game, turns, 1.5), 0, "Ada")
    habit = next(habit for habit in found.habits if habit.kind == kind)
    assert habit.cost == 1.5 * len(turns) and set(habit.turns) <= set(turns) and len(habit.turns) <= 3
    assert habit_is_true(habit, game, 0) and not habit_is_true(habit, game, 1)
    assert 2 <= found.text.count(". ") + 1 <= 3
    free = diagnose(game, 0, costing(game, turns, 0.01), -2, "Ada")
    assert free.habits == () and free.text.endswith("took 2.0. No habit cost enough to be worth changing.")


def test_a_player_who_buys_most_reserves_is_not_blamed_for_the_rest():
    game = history.replay(short_game("classic", "expert expert", 1))
    traces = HABITS["idle-reserves"](played_turns(game), 0)
    reserves = sum(isinstance(turn.action, Reserve) for turn in played_turns(game) if turn.seat == 0)
    assert 2 <= traces.times <= reserves / 2
    kinds = [habit.kind for habit in diagnose(game, 0, costing(game, traces.turns, 2), 0, "Ada").habits]
    assert "idle-reserves" not in kinds


def test_rivals_neither_feed_a_guild_nor_share_an_aim():
    turns = played_turns(spoilt("idle-chips"))
    assert [HABITS[kind](turns, 0).times for kind in ("fed-guild", "shared-aims")] == [0, 0]


@pytest.mark.parametrize("kind", ["idle-reserves", "fed-guild"])
@pytest.mark.parametrize(("times", "out_of", "told"), [(2, 3, True), (3, 5, False), (4, 6, True)])
def test_what_good_play_does_too_is_a_habit_from_two_times_in_three(monkeypatch, kind, times, out_of, told):
    game = spoilt(kind)
    monkeypatch.setitem(HABITS, kind, lambda _turns, _seat: Traces(times, (0,), out_of))
    habits = diagnose(game, 0, {0: 1.0}, 0, "Ada").habits
    assert (kind in [habit.kind for habit in habits]) == told


def test_a_guild_that_is_about_to_buy_cannot_be_fed():
    """Taking its card away makes it take chips, and that is no gift."""
    turns = [turn for turn in played_turns(spoilt("fed-guild")) if turn.seat == 0]
    buying = [turn for turn in turns if guild.plan(turn.before).slot is not None]
    assert buying and HABITS["fed-guild"](buying, 0) == Traces(0, (), 0)


def test_a_take_that_starves_the_guild_counts_as_a_chance_that_was_used():
    turns = played_turns(spoilt("fed-guild"))
    first = HABITS["fed-guild"](turns, 0).turns[0]
    turn = next(turn for turn in turns if turn.begins == first)
    takes = legality.legal_takes(turn.before.bank)
    found = {HABITS["fed-guild"]([turn._replace(action=take, events=[])], 0) for take in takes}
    assert Traces(0, (), 1) in found
