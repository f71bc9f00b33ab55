"""The search's board and the trainer's C are each held to the engine, over every option."""

import shutil
import sys
from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest

from build.training import native
from build.training.weights import shipped
from game.bots.brain import board as at
from game.bots.brain import network, worlds
from game.bots.brain.features import describe
from game.bots.brain.guild import Guild
from game.bots.brain.moves import as_actions, as_move, unfinished
from game.bots.brain.worlds import World, act, game_of, guess
from game.bots.play import choose_move
from game.engine import rules
from game.engine.deals import new_setup
from game.engine.market import position
from game.engine.moves import Buy, Fortify
from game.engine.options import ALLOWED, Options

OPTIONS = {mode: set(rules.rules_of(mode).options) - {"target", "cardboard"} for mode in ("classic", "guild")}
"""From the engine, so a new option is tested unasked. Cardboard changes no rule; test_play.py plays it."""


def tables():
    for number, module in enumerate(ALLOWED["module"] * 3):
        yield "classic", 2 + number % 3, {"module": module}
    rng = Random(4)
    orders = {name: rng.sample(list(ALLOWED[name]) * 12, 12) for name in sorted(OPTIONS["guild"])}
    for number in range(12):
        houses = 1 + number % 4
        yield (
            "guild",
            houses,
            {name: order[number] for name, order in orders.items()} | {"target": 8 * houses},
        )


TABLES = list(tables())


@cache
def states_of(number, players=None):
    """A game of erratic players, who still buy enough to end it."""
    mode, usual, options = TABLES[number]
    players = players or usual
    state, rng, states = rules.start(new_setup(mode, players, number, **options)), Random(number), []
    while not state.over:
        states.append(state)
        level = rng.choice(("random", "easy", "normal", "normal"))
        state = rules.apply(state, choose_move(level, position.view(state, state.turn), len(states)))[0]
    return [state for state in states if state.pending not in ("noble", "city")]


def true_world(state):
    return World(guess(state, Random(0)).board, tuple(map(bytes, state.decks)))


def legal(board):
    return np.flatnonzero(describe([board]).legal[0]).tolist()


def whole_moves(world, begun=()):
    for action in legal(world.board):
        after = act(world, action, 0)
        if unfinished(action, after.board):
            yield from whole_moves(after, (*begun, action))
        else:
            yield (*begun, action), after


def pieces(board):
    """Without what two boards of one position may differ in: gaps among tiles, and where counts begin."""
    board, game = board[:], worlds.GAMES[board[at.GAME]]
    for tiles in [slice(at.TILES, at.LEFT)] + [slice(at.OWN, at.OWN + 3)] * (game.name == "cities"):
        board[tiles] = sorted(board[tiles])
    scoring = slice(at.SEATS + at.POINTS, -at.SEAT_SIZE if game.has_guild else None, at.SEAT_SIZE)
    points = [sum(board[scoring])] if game.has_guild else board[scoring]
    to_go = [max(0 if game.has_guild else -99, board[at.TARGET] - scored) for scored in points]
    board[scoring], board[at.TARGET] = bytes(len(board[scoring])), 0
    board[at.ROUNDS] = 0
    board[at.TURN] *= not board[at.OVER]
    return board, to_go


def test_the_tables_have_every_value_of_every_option():
    for mode, names in OPTIONS.items():
        for name in names:
            assert {options[name] for its, _n, options in TABLES if its == mode} == set(ALLOWED[name])
    asked = {state.pending for number in range(len(TABLES)) for state in states_of(number)}
    assert asked == {"act", "return", "extra", "stronghold", "conquest"}


def sampled(number, step, *players):
    states = states_of(number, *players)
    return [s for n, s in enumerate(reversed(states)) if n % step == 0 or s.pending in ("extra", "conquest")]


@pytest.mark.parametrize("number", range(len(TABLES)))
def test_every_move_on_the_board_does_what_the_engine_does(number):
    endings = 0
    for state in sampled(number, 3):
        world, spare = true_world(state), len(state.seats[state.turn].tokens) < 3
        ours = {as_move(world.board, actions): (actions, after) for actions, after in whole_moves(world)}
        assert set(ours) == {
            move
            for move in rules.legal_moves(state)
            if not (isinstance(move, Buy) and move.payment)
            and not (isinstance(move, Fortify) and move.source and spare)
        }
        for move, (actions, after) in ours.items():
            assert sorted(as_actions(world.board, move)) == sorted(actions)
            theirs = rules.apply(state, move)[0]
            if theirs.pending in ("noble", "city"):
                theirs = rules.apply(theirs, rules.legal_moves(theirs)[0])[0]
            assert pieces(after.board) == pieces(true_world(theirs).board), move
            assert after.decks == true_world(theirs).decks
            if theirs.over:
                endings += 1
                shares = game_of(state).result(after.board)[0]
                assert [share > 0 for share in shares] == [n in theirs.winners for n in range(state.players)]
    assert endings


needs_gcc = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("gcc"), reason="training needs Linux and gcc"
)


@needs_gcc
@pytest.mark.parametrize(
    ("name", "players"), [("classic", 2), ("guild", 3), *zip(ALLOWED["module"][1:], (3, 4, 2), strict=True)]
)
def test_the_trainer_plays_and_judges_as_the_board_does(name, players, tmp_path):
    simulator = native.Simulator(name, players, tmp_path, optimise=0)
    assert sys.float_info.min / 2 > 0, "loading it changed the process's arithmetic"
    weights, judged = simulator.packed(shipped(name, players)), 0
    for number, (mode, _players, options) in enumerate(TABLES):
        if options.get("module", mode).replace("none", mode) != name:
            continue
        for state in sampled(number, 7, players):
            world = true_world(state)
            ours, (priors, outlook) = network.judge([world.board]), simulator.judge(weights, world.board)
            assert np.flatnonzero(priors).tolist() == legal(world.board)
            assert ours.priors[0] == pytest.approx(priors, abs=0.03)
            assert ours.chances[0] == pytest.approx(outlook[:players], abs=0.03)
            assert ours.leads[0] == pytest.approx(outlook[4 : 4 + players], abs=0.15)
            for action in legal(world.board):
                assert simulator.act(world, action, 3) == act(world, action, 3).board
            judged += 1
    assert judged > 10


def test_the_board_refuses_by_name_what_it_lacks(monkeypatch):
    view = position.lay(new_setup("guild", 2, 1, burns=True))
    with pytest.raises(NotImplementedError, match="option step"):
        choose_move("master", view._replace(options=replace(view.options, step=2)), 0)
    monkeypatch.setattr(worlds, "GAMES", worlds.GAMES[:2])
    with pytest.raises(NotImplementedError, match="module posts"):
        choose_move("expert", view._replace(has_guild=False, options=Options(module="posts")), 0)


def test_the_trainer_refuses_by_name_what_it_lacks(monkeypatch, tmp_path):
    monkeypatch.setattr(Guild, "options", (*Guild.options, "taxes"))
    with pytest.raises(NotImplementedError, match="taxes"):
        native.Simulator("guild", 2, tmp_path)
