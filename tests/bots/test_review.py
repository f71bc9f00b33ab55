"""The review finds real mistakes and a good move, from what the seat could see."""

import pickle
from dataclasses import replace

import pytest

from game.bots.review import review, win_chances
from game.engine import history
from game.engine.market import legality
from game.engine.moves import Buy, Take
from game.matches import Match, play_game


def short_game(mode, levels, target, seed=2):
    return play_game(Match(mode, tuple(levels.split()), seed, {"target": target}), 0).record


def spoiled_win():
    """The second seat could win with the last move. It takes chips instead, and the first seat has won."""
    record = short_game("classic", "normal normal", 4, seed=150)
    game = history.replay(record)
    assert game.state.winners == (1,) and isinstance(game.moves[-1], Buy)
    game.undo()
    game.play(next(move for move in legality.legal_moves(game.state) if isinstance(move, Take)))
    assert game.state.winners == (0,)
    return replace(record, moves=tuple(map(str, game.moves))), game


@pytest.mark.parametrize("mode", ["classic", "guild"])
def test_a_weak_player_gets_three_different_lessons_and_some_praise(mode):
    record = short_game(mode, "normal easy", 8 if mode == "classic" else 20)
    game, lessons = history.replay(record), review(record, (1,))
    *mistakes, best = lessons
    assert [lesson.praises for lesson in lessons] == [False, False, False, True]
    assert [lesson.index for lesson in mistakes] == sorted({lesson.index for lesson in mistakes})
    assert len({lesson.other for lesson in mistakes}) == 3 and best.better_first[0] == best.played
    for lesson in lessons:
        state = game.states[lesson.index]
        assert state.turn == 1 and abs(lesson.cost) <= 1
        assert lesson.played == game.moves[lesson.index] != lesson.other
        assert lesson.other in legality.legal_moves(state)
    assert pickle.loads(pickle.dumps(lessons)) == lessons


def test_a_missed_win_is_the_costliest_turn_whatever_lay_in_the_decks():
    record, game = spoiled_win()
    lessons = review(record, (1,))
    worst = max(lessons, key=lambda lesson: lesson.cost)
    assert worst.index == len(game.moves) - 1 and isinstance(worst.other, Buy) and worst.cost > 0.9

    decks = zip(record.setup.decks, game.state.decks, strict=True)
    reordered = tuple(deck[: len(deck) - len(left)] + left[::-1] for deck, left in decks)
    assert review(replace(record, setup=replace(record.setup, decks=reordered)), (1,)) == lessons


def test_an_advised_move_is_never_a_mistake():
    record, game = spoiled_win()
    last = len(game.moves) - 1
    assert last not in [lesson.index for lesson in review(record, (1,), advised=range(4, last + 1))]


def test_the_chart_shows_the_win_that_was_thrown_away():
    record, game = spoiled_win()
    chances = win_chances(record)
    assert 0.3 < chances[0][1] < 0.7 and chances[len(game.moves) - 1][1] > 0.8
    assert chances[len(game.moves)] == (1, 0)
    assert all(sum(shares) == pytest.approx(1) for shares in chances.values())


def test_houses_share_a_chance_that_begins_high_and_falls_as_they_lose():
    line = list(win_chances(play_game(Match("guild", ("easy", "easy"), 2, {"buys": 2}), 0).record).values())
    assert all(first == second for first, second in line)
    assert line[0][0] > 0.8 and line[-2][0] < 0.2 and line[-1] == (0, 0)


def test_nothing_to_review():
    record = short_game("classic", "easy easy", 3)
    assert review(record, ()) == review(replace(record, moves=()), (0,)) == []
    assert review(short_game("battle", "easy easy", None), (0, 1)) == []
