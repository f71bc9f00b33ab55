"""The brain's network, its search, and what it tells of a position."""

from random import Random

import numpy as np
import pytest

from game.bots.brain import board, margins, network
from game.bots.brain.analysis import expected_after
from game.bots.brain.last_round import sure_win
from game.bots.brain.moves import as_actions
from game.bots.brain.tree import Search
from game.bots.brain.worlds import game_of, guess, guesses
from game.bots.play import choose_move
from game.engine import rules
from game.engine.box import CARDS, TIERS, count_chips
from game.engine.deals import new_setup
from game.engine.market import position
from game.engine.moves import Buy, Reserve, Return
from tests.bots.games import positions
from tests.positions import market, seat, with_slots

TABLES = [
    ("classic", "random easy", {}),
    ("classic", "random easy easy random", {}),
    ("guild", "normal random easy", {"buys": 2, "hand": 8}),
    ("classic", "normal random", {"module": "cities"}),
    ("classic", "easy normal easy", {"module": "posts"}),
    ("classic", "normal easy", {"module": "strongholds"}),
]


def views_of(mode, levels, options):
    states = [state for state in positions(mode, levels, **options) if state.pending not in ("noble", "city")]
    return [position.view(state, state.turn) for state in states]


@pytest.mark.parametrize("table", TABLES)
def test_no_sum_is_rounded_so_the_order_of_adding_cannot_matter(table, monkeypatch):
    views = views_of(*table)[::6]
    rows = [guess(view, Random(0)).board for view in views]
    usual, weights = network.judge(rows), network.trained(game_of(views[0]).name, views[0].players)
    # Long doubles have more bits, and are added up by NumPy's own loops in place of BLAS.
    wider = {name: matrix.astype(np.longdouble) for name, matrix in weights.items()}
    assert np.array_equal(network.judge(rows[5:6]).leads[0], usual.leads[5])
    monkeypatch.setattr(network, "trained", lambda _game, _players: wider)
    assert all(map(np.array_equal, network.judge(rows), usual))


def test_a_guess_deals_only_unseen_cards_and_keeps_the_decks_sizes():
    state = next(s for s in positions("classic", "easy random") if s.turn == 0 and len(s.seats[1].blind) > 1)
    view = position.view(state, 0)
    unseen = sorted(card for tier in TIERS for card in position.unseen_cards(view, tier))
    row, decks = guess(view, Random(1))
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
    search = Search([guess(rules.start(new_setup("classic", 2, 4)), Random(0))])
    search.run(200)
    assert 100 < sum(edge.visits for edge in search.ranked()) <= 200


@pytest.mark.parametrize(
    ("mode", "options", "slot"),
    [("classic", {}, 5), ("guild", {"burns": True}, None)],
    ids=["the mover's refill", "the Guild's"],
)
def test_many_refills_are_tried(mode, options, slot):
    view = position.view(rules.start(new_setup(mode, 2 if mode == "classic" else 1, 4, **options)), 0)
    move = rules.legal_moves(view)[0] if slot is None else Reserve(view.slots[slot])
    worlds = guesses(view, Random(0))
    search = Search(worlds, as_actions(worlds[0].board, move))
    search.run(200)
    tried = search.ranked()[0].children
    assert len(worlds) == 1 and len({bytes(node.board[board.SLOTS : board.TILES]) for node in tried}) >= 6
    assert min(node.visits for node in tried[:6]) > 10


@pytest.mark.parametrize("table", TABLES)
def test_a_line_can_be_played_out_from_a_start_that_looks_like_the_view(table):
    views, longest = views_of(*table), 0
    for view in views[::9] + [view for view in views if view.pending != "act"][-6:]:
        state, moves = expected_after(view, rules.legal_moves(view)[-1], 40, 1)
        assert position.view(state, view.turn) == view
        longest = max(longest, len(moves))
        for move in moves:
            state = rules.apply(state, move)[0]
    assert longest >= 4


def test_the_search_sees_the_win_that_a_move_gives_away():
    view = position.view(racing(0, " ".join(["black"] * 4 + ["gold"] * 3)), 0)
    assert expected_after(view, Buy(46), 200, 0).moves == (Buy(46), Buy(72))
    (found,) = margins.compare([margins.Comparison(view, (Buy(46), Reserve(72)), 0)], 2, 100)
    hasty, careful = map(margins.mean, found)
    assert hasty.chances[0] < 0.4 < careful.chances[0] and hasty.margins[0] < careful.margins[0]


def test_searches_that_share_batches_find_what_each_would_alone():
    views = [view for view in views_of(*TABLES[2]) if view.pending == "act"][:6]
    asked = [margins.Comparison(view, rules.legal_moves(view)[:2], 1) for view in views]
    assert margins.compare(asked, 2, 12)[3:4] == margins.compare(asked[3:4], 2, 12)


@pytest.mark.parametrize("target", [1, 21, 999])
def test_any_target_and_several_chips_over_the_limit(target):
    state = rules.start(new_setup("classic", 3, 1, target=target))
    held = seat("white white blue blue green green red red red black black black gold", points=target - 1)
    state = position.with_seat(state, 0, held)._replace(pending="return", bank=count_chips([0, 1, 2]))
    move = choose_move("master", position.view(state, 0), 0)
    assert isinstance(move, Return) and move in rules.legal_moves(state)
