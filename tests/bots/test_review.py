"""The review finds real mistakes and a good move, from what the seat could see."""

import pickle
from dataclasses import replace

import pytest

from build.measure.lessons import NAMES, faults
from game.bots.coach.review import LEAST_LOSS, plain, review, win_chances
from game.engine import history
from game.engine.market import legality
from game.engine.moves import Buy, Take
from game.matches import Match, play_game
from game.rivals.ladder import RIVALS
from tests.driver import sample
from tests.positions import record as new_record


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


def checked_lessons(record, turns):
    """Of the first seat's moves among these."""
    game, setup = history.replay(record), record.setup
    names = [*NAMES[: setup.players], *["Guild"] * setup.has_guild]
    lessons = review(record, (0,), names, advised=set(range(len(game.moves))) - set(turns))
    for lesson in lessons:
        assert not faults(lesson, game.states[lesson.index], names), lesson.reason
        assert lesson.better_first[not lesson.praises] == plain(game.moves[lesson.index])
    assert lessons and pickle.loads(pickle.dumps(lessons)) == lessons
    return lessons


def test_against_the_top_rival_the_lessons_lie_where_the_chart_falls():
    record = play_game(Match("guild", ("normal", "normal"), 1, RIVALS[-1].options(2).changed()), 0).record
    chances = win_chances(record)
    assert chances[0][0] > 0.7 and chances[len(record.moves)] == (0, 0)
    mistakes = [lesson for lesson in checked_lessons(record, range(16, 24)) if not lesson.praises]
    assert mistakes and all(LEAST_LOSS <= lesson.loss <= lesson.chance for lesson in mistakes)
    assert all(abs(lesson.chance - chances[lesson.index][0]) < 0.2 for lesson in mistakes)


@pytest.mark.parametrize("module", ["cities", "posts", "strongholds"])
def test_a_wasted_turn_in_a_module_gets_a_true_lesson(module):
    (lesson,) = checked_lessons(replace(new_record(module=module), moves=("reserve deck 1",)), [0])
    assert not lesson.praises


def test_on_cardboard_a_lesson_knows_only_the_cards_that_had_been_named():
    record = sample("cardboard-published")
    game = history.replay(record)
    late = [n for n, state in enumerate(game.states) if state.pending == "act" and state.turn == 0]
    checked_lessons(record, late[-4:])


def test_a_missed_win_is_the_costliest_turn_whatever_lay_in_the_decks():
    record, game = spoiled_win()
    early = range(len(game.moves) - 1)
    lessons = review(record, (1,), NAMES[:2], early)
    worst = max(lessons, key=lambda lesson: lesson.loss)
    assert worst.index == len(game.moves) - 1 and worst.loss > 0.9 and worst.reason.kind == "reaches"

    decks = zip(record.setup.decks, game.state.decks, strict=True)
    reordered = tuple(deck[: len(deck) - len(left)] + left[::-1] for deck, left in decks)
    reshuffled = replace(record, setup=replace(record.setup, decks=reordered))
    assert review(reshuffled, (1,), NAMES[:2], early) == lessons


def test_an_advised_move_is_never_a_mistake():
    record, game = spoiled_win()
    last = len(game.moves) - 1
    assert last not in [
        lesson.index for lesson in review(record, (1,), NAMES[:2], advised=range(2, last + 1))
    ]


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
    assert review(record, (), NAMES) == review(replace(record, moves=()), (0,), NAMES) == []
    assert review(short_game("battle", "easy easy", None), (0, 1), NAMES) == []
