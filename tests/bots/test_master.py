"""The master's own form of the rules, its network and its search."""

import shutil
import sys
from importlib import import_module
from random import Random

import numpy as np
import pytest

from game.bots.master import board, network
from game.bots.master.features import describe
from game.bots.master.last_round import sure_win
from game.bots.master.tree import Search
from game.bots.play import choose_move
from game.engine import rules
from game.engine.box import CARDS, TIERS, count_chips, each_chip
from game.engine.deals import new_setup
from game.engine.market import position
from game.engine.moves import Buy, ChooseNoble, Reserve, Return
from tests.bots.games import positions
from tests.positions import market, seat, with_slots

TABLES = ("random easy", "easy random normal", "random easy easy random")


def true_world(state):
    """With nothing guessed. Points are told in full, as the engine has them."""
    row = board.guess(state, Random(0)).board
    row[board.TARGET] = state.options.target
    row[board.SEATS + board.POINTS :: board.SEAT_SIZE] = [held.points for held in state.seats]
    row[board.OVER] = state.over
    return board.World(row, tuple(map(bytes, state.decks)))


def actions_of(row):
    return np.flatnonzero(describe([row]).legal[0]).tolist()


def sampled(levels):
    return [state for state in positions("classic", levels)[::3] if state.pending != "noble"]


def pieces(row):
    nobles = slice(board.NOBLE_TILES, board.LEFT)
    rest = row[board.TARGET : nobles.start] + row[nobles.stop :]
    return rest, row[nobles].replace(b"\0", b""), "over" if row[board.OVER] else row[board.TURN]


@pytest.mark.parametrize("levels", TABLES)
def test_every_action_does_what_the_engine_does(levels):
    states = [state for seed in range(2) for state in positions("classic", levels, seed)]
    endings = 0
    for state in (state for state in states if state.pending == "act"):
        world = true_world(state)
        moves = {board.as_move(state, action): action for action in actions_of(world.board)}
        assert set(moves) == {move for move in rules.legal_moves(state) if not getattr(move, "payment", None)}
        for move, action in moves.items():
            after, ours = rules.apply(state, move)[0], board.act(*world, action, 0)
            if after.pending == "return":
                back = rules.legal_moves(after)[-1]
                held = {board.RETURN + colour for colour in each_chip(after.seats[after.turn].chips)}
                assert set(actions_of(ours[0])) == held
                for colour in each_chip(back.chips):
                    ours = board.act(*ours, board.RETURN + colour, 0)
                after = rules.apply(after, back)[0]
            if after.pending == "noble":
                leftmost = position.willing_nobles(after, after.seats[after.turn])[0]
                after = rules.apply(after, ChooseNoble(leftmost))[0]
            assert pieces(ours[0]) == pieces(true_world(after).board)
            assert ours[1] == true_world(after).decks
            if after.over:
                endings += 1
                assert tuple(np.flatnonzero(board.result(ours[0])[0])) == after.winners
    assert endings


@pytest.mark.skipif(not shutil.which("gcc"), reason="only training needs a compiler")
@pytest.mark.parametrize("levels", TABLES[::2])
def test_training_plays_and_judges_as_the_game_does(levels, tmp_path, monkeypatch):
    seats = len(levels.split())
    simulator = pytest.importorskip("build.training.native").Simulator(seats, tmp_path)
    assert sys.float_info.min / 2 > 0, "loading it changed the process's arithmetic"
    with np.load(network.weights_file(seats)) as steps:
        weights = np.concatenate([steps[name].ravel() for name in steps.files]) / network.WEIGHT_STEPS
    for world in map(true_world, sampled(levels)):
        ours, (priors, outlook) = (
            network.judge([world.board]),
            simulator.judge(weights.astype("f4"), world.board),
        )
        assert np.flatnonzero(priors).tolist() == actions_of(world.board)
        assert ours.priors[0] == pytest.approx(priors, abs=0.02)
        assert ours.chances[0] == pytest.approx(outlook[:seats], abs=0.02)
        assert ours.leads[0] == pytest.approx(outlook[4 : 4 + seats], abs=0.1)
        for action in actions_of(world.board):
            assert simulator.act(world, action, 3) == board.act(*world, action, 3)[0]


def test_the_experts_games_become_legal_samples_for_training(monkeypatch):
    sample = np.dtype([("board", "u1", board.SEATS + 3 * board.SEAT_SIZE), ("policy", "f4", board.ACTIONS)])
    samples = import_module("build.training.lessons").expert_games(3, 8, sample, np.random.default_rng(0))
    rows, chosen = samples["board"], samples["policy"] > 0
    assert describe(list(map(bytearray, rows))).legal[chosen].all() and (chosen.sum(1) == 1).all()
    assert all(len(set(row[board.NOBLE_TILES : board.LEFT]) - {0}) == 4 for row in rows[:8])
    assert chosen[:, : board.RETURN].any() and chosen[:, board.RESERVE :].any()


@pytest.mark.parametrize("levels", TABLES)
def test_no_sum_is_rounded_so_the_order_of_adding_cannot_matter(levels, monkeypatch):
    rows = [true_world(state).board for state in sampled(levels)]
    usual, weights = network.judge(rows), network.trained(len(levels.split()))
    # Long doubles have more bits, and are added up by NumPy's own loops in place of BLAS.
    wider = {name: matrix.astype(np.longdouble) for name, matrix in weights.items()}
    assert np.array_equal(network.judge(rows[5:6]).leads[0], usual.leads[5])
    monkeypatch.setattr(network, "trained", lambda _seats: wider)
    assert all(map(np.array_equal, network.judge(rows), usual))


def test_a_guess_deals_only_unseen_cards_and_keeps_the_decks_sizes():
    state = next(s for s in positions("classic", "easy random") if s.turn == 0 and len(s.seats[1].blind) > 1)
    view = position.view(state, 0)
    unseen = sorted(card for tier in TIERS for card in position.unseen_cards(view, tier))
    row, decks = board.guess(view, Random(1))
    hand = row[-4:].replace(b"\0", b"")
    assert [len(deck) for deck in decks] == [len(deck) for deck in state.decks]
    assert [CARDS[card].tier for card in hand] == [CARDS[card].tier for card in state.seats[1].reserved]
    assert sorted([*b"".join(decks), *(card for card in hand if card in unseen)]) == unseen


def racing(turn, rival_chips, rival_points=12):
    """The mover has 12 points and can buy card 46, worth 3. The rival could buy card 72, worth 4."""

    def able(card):
        return CARDS[card].cost

    mover = seat(points=12, bonuses=able(46))
    rival = seat(rival_chips, points=rival_points)
    return market(seats={turn: mover, 1 - turn: rival}, turn=turn, slots=with_slots(), nobles=())


def test_a_win_is_sure_only_if_no_later_seat_can_pass_it():
    rich = " ".join(["black"] * 4 + ["gold"] * 3)
    assert (CARDS[46].points, CARDS[72].points, CARDS[72].cost) == (3, 4, (0, 0, 0, 0, 7))
    assert sure_win(position.view(racing(0, ""), 0)) == Buy(46)
    assert sure_win(position.view(racing(1, rich), 1)) == Buy(46)
    assert sure_win(position.view(racing(0, rich), 0)) is None


def test_the_master_takes_the_card_that_would_beat_it_before_it_finishes():
    state = racing(0, " ".join(["black"] * 4 + ["gold"] * 3))
    assert choose_move("master", position.view(state, 0), 0, 3) == Reserve(72)


def test_the_budget_is_counted_in_visits():
    search = Search([true_world(rules.start(new_setup("classic", 2, 4)))])
    search.run(200)
    assert 100 < sum(option.visits for option in search.options()) <= 200


@pytest.mark.parametrize("target", [1, 21, 999])
def test_any_target_and_several_chips_over_the_limit(target):
    state = rules.start(new_setup("classic", 3, 1, target=target))
    held = seat("white white blue blue green green red red red black black black gold", points=target - 1)
    state = position.with_seat(state, 0, held)._replace(pending="return", bank=count_chips([0, 1, 2]))
    move = choose_move("master", position.view(state, 0), 0)
    assert isinstance(move, Return) and move in rules.legal_moves(state)
