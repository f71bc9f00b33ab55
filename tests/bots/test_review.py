"""The review splits the margin into choice and luck, and teaches only what the search is sure of."""

import pickle
from dataclasses import replace
from itertools import pairwise

import pytest

from build.measure.lessons import chart_faults, is_still_better
from build.measure.sentences import lesson_faults
from game.bots.brain.margins import Prospect, final_margins
from game.bots.coach import chart, lessons, study
from game.bots.coach import review as reviewing
from game.bots.coach.choices import Matchup, Weighing
from game.bots.coach.findings import LARGE_DROP, Decision
from game.bots.coach.review import decisions, judge_try, lesson_of, plain, review
from game.bots.coach.wording import change_text, chart_in_words
from game.engine import history, parse_move, rules
from game.engine.box import CARDS
from game.engine.market import position
from game.engine.moves import Buy, Reserve, Resign, SetChips, Take
from tests.bots.reviews import NAMES, short_game, spoiled_win, spoiled_win_reviewed
from tests.driver import sample
from tests.positions import market, seat, with_slots
from tests.positions import record as new_record


@pytest.fixture
def hasty(monkeypatch):
    """A short look at the last few decisions, for tests of what is looked at."""
    monkeypatch.setattr(reviewing, "MOST_DECISIONS", 8)
    monkeypatch.setattr(study, "_GLANCE_VISITS", 200)
    monkeypatch.setattr(lessons, "_SUSPECTS", 2)


def checked(record, seats=(0,), **more):
    game, setup = history.replay(record), record.setup
    names = [*"ABCD"[: setup.players], *["The Guild"] * setup.has_guild]
    found = review(record, seats, names, **more)
    assert chart_faults(found) == []
    for lesson in found.lessons:
        assert lesson_faults(lesson, game, names) == []
        assert lesson.courses[not lesson.praises][0] == plain(game.moves[lesson.index])
    assert found.chart[-1].index == len(record.moves)
    return found


def test_a_missed_win_is_a_lesson_and_the_line_falls_by_what_it_cost():
    found, last = spoiled_win_reviewed(), len(spoiled_win().moves) - 1
    lesson, before, end = found.lesson_at(last), *found.chart[-2:]
    assert lesson.reason.kind == "reaches" and isinstance(lesson.better, Buy)
    assert before.margins[1] >= 0 > end.margins[1]
    assert before.margins[1] - end.margins[1] == pytest.approx(lesson.cost) == -before.choice[1]
    assert change_text(before, 1, NAMES) == f"Ben's choice cost {lesson.cost:.1f} points."
    assert change_text(before, 0, NAMES) == f"Ben's choice gave Ada {lesson.cost:.1f} points."
    assert pickle.loads(pickle.dumps(found)) == found


def test_every_change_of_the_line_is_a_choice_or_a_card_but_for_a_small_drift():
    found, game = spoiled_win_reviewed(), history.replay(spoiled_win())
    assert found.chart[-1].margins == (
        game.state.scores[0] - game.state.scores[1],
        -found.chart[-1].margins[0],
    )
    for point, after in pairwise(found.chart):
        change = after.margins[1] - point.margins[1]
        assert abs(change - point.choice[1] - point.luck[1]) <= chart.MOST_DRIFT + 1e-9
        assert point.choice[point.mover] <= 0
        assert change > -LARGE_DROP or point in found.drops(1)
        takes_chips = isinstance(game.moves[point.index], Take)
        assert (point.luck == (0, 0) and not point.turned_up) if takes_chips else True
    assert found.drops(1) and any(point.turned_up and point.luck[1] for point in found.chart)


def test_the_figure_is_the_average_of_a_players_own_choices():
    found, game = spoiled_win_reviewed(), history.replay(spoiled_win())
    lost = -sum(point.choice[1] for point in found.chart if point.mover == 1)
    turns = sum(state.pending == "act" and state.turn == 1 for state in game.states)
    assert found.costs[1] == pytest.approx(lost / turns)


def test_a_card_that_hands_the_rival_the_game_is_bad_luck():
    rival = seat("red red red red red", points=13)
    before = market(seats={1: rival}, slots=with_slots(s6=47))
    before = before._replace(
        decks=(before.decks[0], (43, *(c for c in before.decks[1] if c != 43)), before.decks[2])
    )
    move = Reserve(47)
    states = [before, rules.apply(before, move)[0]]
    ((cards, luck),) = chart.luck_of(
        states, [move], [Decision(0, position.view(before, 0), move)], 3
    ).values()
    assert cards == (43,) and luck[0] < 0 < luck[1]


def test_what_lay_unseen_in_the_decks_changes_nothing(hasty):
    record = spoiled_win()
    decks = zip(record.setup.decks, history.replay(record).state.decks, strict=True)
    reordered = tuple(deck[: len(deck) - len(left)] + left[::-1] for deck, left in decks)
    assert checked(replace(record, setup=replace(record.setup, decks=reordered)), [1]) == checked(record, [1])


def test_an_advised_move_is_no_lesson_and_no_part_of_the_figure(hasty):
    record, shares = spoiled_win(), []
    found = checked(record, [1], advised=range(len(record.moves)), progress=shares.append)
    assert found.lessons == () and found.costs == (None, None)
    assert found.diagnoses[1].text == "B made no move without help."
    assert shares == sorted(set(shares)) and 0 < shares[0] < shares[-1] < 1


def prospects(*margins):
    return [Prospect((margin, -margin), (0.5, 0.5)) for margin in margins]


@pytest.mark.parametrize(
    ("gains", "cases"), [((1, 1.2, 0.9, 1.1), 1), ((6, -1, -1, 0.2), 0), ((0.5,) * 4, 0)]
)
def test_a_lesson_needs_a_gain_that_the_shuffles_agree_on(gains, cases):
    played, other = parse_move("take white blue green"), parse_move("take red red")
    level = prospects(0, 0, 0, 0)
    weighing = Weighing(Decision(0, market(), played), level, {other: Matchup(0, prospects(*gains), level)})
    assert len(lessons._cases(weighing)) == cases


def test_more_points_at_the_price_of_the_win_are_no_gain():
    assert Matchup(0, [Prospect((3, -3), (0.5, 0.5))], [Prospect((1, -1), (1, 0))]).gain == 0


def test_a_move_that_anyone_would_make_is_not_praised():
    state = market(seats={0: seat("green " * 4)})
    good, bad = prospects(3, 3, 3), prospects(0, 0, 0)

    def praised(move):
        others = {parse_move("take red red"): Matchup(0, bad, good)}
        return bool(lessons._cases(Weighing(Decision(0, state, move), good, others)))

    assert not praised(Buy(8)) and praised(Reserve(72))


def test_any_move_that_is_as_good_is_accepted():
    """Either of two cards wins at once."""
    state = market(
        seats={1: seat("green " * 4 + "red " * 4, points=14), 0: seat("white " * 4, points=14)}, turn=1
    )
    decision = Decision(0, position.view(state, 1), Reserve(72))
    tries = (Buy(8), Buy(16), Reserve(76), Reserve(72))
    assert [lessons.judge_try(decision, Buy(8), tried) for tried in tries] == ["as-good"] * 2 + [
        "no-better"
    ] * 2


@pytest.mark.parametrize("mode", ["classic", "guild"])
def test_passing_up_a_sure_win_is_a_lesson_even_where_playing_on_wins_by_more(mode):
    rich = seat("green " * 4 + "black " * 4 + "gold gold", points=14)
    view = position.view(market(mode, seats={0: rich}, target=15), 0)
    decision = Decision(0, view, Reserve(72))
    _weighed, close = study.weigh([decision], 24, [0], (), lambda _share: None)
    (lesson,) = lessons.teach(close, [*NAMES, "The Guild"])
    assert lesson.reason.kind == "reaches" and lesson.cost > 0.99
    assert lessons.judge_try(decision, lesson.better, Reserve(84)) == "no-better"


def test_a_lesson_can_be_worked_out_again_from_its_record():
    lesson = spoiled_win_reviewed().lessons[-1]
    assert lesson_of(spoiled_win(), lesson.better, NAMES) == lesson
    assert judge_try(spoiled_win(), lesson.better, lesson.better) == "as-good"
    assert is_still_better(lesson) and not is_still_better(replace(lesson, courses=lesson.courses[::-1]))


@pytest.mark.parametrize(
    "name", ["guild-wins", "guild-houses-win", "cities-choice", "posts-all-five", "strongholds-conquest"]
)
def test_the_line_ends_at_the_result_and_every_sentence_is_true(name, hasty):
    record = sample(name)
    found, end = checked(record, range(record.setup.players)), history.replay(record).state
    if end.over:
        assert found.chart[-1].margins == final_margins(end)
        assert (found.chart[-1].margins[0] > 0) == (0 in end.winners)


def test_against_the_guild_the_margin_is_what_the_loser_lacked():
    won, lost = (history.replay(sample(name)).state for name in ("guild-houses-win", "guild-wins"))
    assert final_margins(won)[0] == 20 - won.scores[-1]
    assert final_margins(lost)[0] == lost.houses_points - lost.options.target


def test_a_wasted_turn_against_the_guild_shows_though_the_win_is_all_but_sure():
    record = short_game("guild", "expert expert", target=20, no_gold="gems")
    game = history.replay(record)
    index = next(
        n for n, move in enumerate(game.moves) if isinstance(move, Buy) and CARDS[move.card].points > 1
    )
    view = position.view(game.states[index], game.states[index].turn)
    idle = next(move for move in rules.legal_moves(view) if isinstance(move, Take))
    (wasted,), _close = study.weigh([Decision(index, view, idle)], 96, (), (), lambda _share: None)
    assert wasted.after.chances[0] > 0.9 and wasted.cost > 0.7


def test_names_corrections_and_a_resignation_are_no_choices(hasty):
    game = history.replay(sample("cardboard-published", 45))
    while game.state.pending != "act":
        game.undo()
    held = game.state.seats[0].chips
    colour = next(colour for colour, count in enumerate(held) if count)
    game.play(SetChips(colour, held[colour] - 1, 0))
    game.play(rules.legal_moves(game.state)[0])
    game.play(Resign(0))
    found = checked(replace(sample("cardboard-published"), moves=tuple(map(str, game.moves))), [0, 1])
    weighed = [str(game.moves[point.index]).split()[0] for point in found.chart[:-1]]
    assert (
        set(weighed) <= {"take", "buy", "reserve", "return"} and len(decisions(game)) < len(game.moves) - 14
    )
    assert any(point.turned_up for point in found.chart)
    assert abs(found.chart[-1].margins[0] - found.chart[-2].margins[0]) < 3, "a resignation is no result"


@pytest.mark.parametrize("moves", [("resign 0",), ("take red red", "resign 1")])
def test_a_game_that_was_resigned_at_once(moves):
    found = checked(replace(new_record(), moves=moves), [0, 1])
    assert len(found.chart) == len(moves) and found.costs[1] is None
    assert list(chart_in_words(found, 0, NAMES))[-1].startswith("At the resignation, Ada is expected to")


def test_only_a_result_is_told_as_a_fact():
    *before, end = chart_in_words(spoiled_win_reviewed(), 0, NAMES)
    assert before and all("is expected to finish" in sentence for sentence in before)
    assert end.startswith("At the end, Ada is") and "expected" not in end
