"""Hints, the review, and the mistakes that come back, through taps."""

from dataclasses import replace

import pytest

from game.advised import GUIDED_MOVES, advised_moves, hinted_moves
from game.autoplay.players import taps_for
from game.bots.coach import hints
from game.bots.coach.choices import actions
from game.bots.coach.courses import play_on, start_of
from game.bots.coach.findings import Lesson
from game.bots.coach.reasons import Reason
from game.bots.coach.review import decisions
from game.bots.coach.wording import moves_told
from game.engine import Player, parse_move, rules
from game.engine.moves import Reserve, ReserveTop
from game.notes import HINTS
from game.screens.family.profile import ProfileScreen
from game.screens.market.afterwards.review import finding, overview
from game.screens.market.afterwards.review.finding import TRIES, Finding
from game.screens.market.afterwards.review.practice import due_mistakes
from game.screens.market.lessons import OPENING, guided_record
from game.screens.solo.puzzle_list import PuzzleList
from game.session import Session
from game.storage.family import Family
from game.storage.people import GUEST, with_people
from game.storage.profiles import profile_of
from tests.bots.reviews import spoiled_win, spoiled_win_reviewed
from tests.driver import sample
from tests.positions import market, record
from tests.storage.household import duel


@pytest.fixture
def driver(launch, monkeypatch):
    """At the review of a game in which Ben, of the family, threw away the win."""
    monkeypatch.setattr(overview, "review", lambda *_game, progress: spoiled_win_reviewed())
    driver = launch()
    driver.ben = driver.stage.store(Family).add("Ben", "noble-2")
    game = with_people(spoiled_win(), [GUEST, driver.ben.id])
    driver.game = driver.stage.games.begin(game)
    driver.game.save()
    driver.show(driver.game)
    driver.until(lambda: "review" in driver.targets)
    driver.wait(0.5)
    driver.tap("review")
    driver.until(lambda: "walk" in driver.targets)
    driver.wait(0.5)
    driver.lesson = spoiled_win_reviewed().lessons[-1]
    driver.lesson_button = f"lesson:{len(spoiled_win_reviewed().lessons)}"
    return driver


def make(driver, move):
    driver.wait(0.5)
    driver.tap(*taps_for(driver.scene.state, move))
    driver.settle()
    driver.step()


def bad_move(driver):
    return next(
        move for move in rules.legal_moves(driver.scene.state) if isinstance(move, Reserve | ReserveTop)
    )


def due(driver):
    return due_mistakes(driver.stage, [driver.ben.id])


def test_the_review_opens_with_the_diagnosis_and_the_largest_drop_but_gives_no_answer_away(driver):
    found, lesson = spoiled_win_reviewed(), driver.lesson
    assert found.diagnoses[1].summary in driver.words and f"{found.costs[1]:.2f}" in driver.words
    assert driver.scene.point.mover == 1 and "Ben's choice cost" in driver.words
    assert driver.scene.describe()[-1].startswith("At the end, Ben is")
    driver.touch(driver.app.composer.viewport.pixels(overview._PLOT).midleft)
    assert driver.scene.point == found.chart[0]
    while "later" in driver.targets:
        driver.tap("later")
    driver.tap("walk")
    assert driver.scene.moves_shown == lesson.index
    driver.wait(0.5)
    driver.tap("lesson")
    assert "Find a better move for Ben." in driver.words and "Better:" not in driver.words


def test_the_wait_shows_how_far_the_review_has_come(launch):
    driver, asked = launch(), []
    driver.stage.thinker.ask = lambda *_question, progress: asked.append(progress)
    driver.stage.push(overview.ReviewOverview(driver.stage, Session(spoiled_win())))
    driver.step()
    before = driver.screenshot().copy()
    asked[0](0.8)
    driver.step()
    after, bar = driver.screenshot(), driver.app.composer.viewport.pixels(overview._BAR)
    assert after.get_at(bar.center) != before.get_at(bar.center)


def test_the_better_move_is_found_on_the_table_and_the_game_stays_as_it_was(driver):
    driver.tap(driver.lesson_button)
    make(driver, bad_move(driver))
    assert "That does not put it right." in driver.words and len(due(driver)) == 1
    make(driver, driver.lesson.better)
    assert "Yes, that is the move!" in driver.words and driver.lesson.reason.text in driver.words
    assert due(driver) == [] and driver.scene.moves_shown == driver.lesson.index
    assert driver.game.record.moves == spoiled_win().moves and len(driver.stage.games.names()) == 1
    driver.tap("back")
    assert driver.target(driver.lesson_button).value == "Solved!"


def test_another_move_that_is_as_good_solves_it(driver, monkeypatch):
    monkeypatch.setattr(finding, "judge_try", lambda *_moves: "as-good")
    driver.tap(driver.lesson_button)
    make(driver, bad_move(driver))
    assert "Yes, that is as good: Reserve" in driver.words and due(driver) == []


def test_a_mistake_that_took_many_tries_is_not_solved(driver):
    driver.tap(driver.lesson_button)
    part = driver.scene.part(Finding)
    part.misses = TRIES - 1
    make(driver, bad_move(driver))
    make(driver, driver.lesson.better)
    assert part.answered and len(due(driver)) == 1


def test_an_unsolved_mistake_comes_back_among_the_puzzles_until_it_is_solved(driver):
    driver.tap(driver.lesson_button)
    driver.wait(0.5)
    driver.tap("answer", "back")
    driver.wait(0.5)
    driver.tap(driver.lesson_button)
    make(driver, driver.lesson.better)
    assert len(due(driver)) == 1, "the answer has just been seen"
    assert due_mistakes(driver.stage, [driver.ben.id + 1]) == []
    driver.stage.home(PuzzleList(driver.stage))
    driver.wait(0.5)
    driver.tap("who:0")
    driver.wait(0.5)
    driver.tap(f"person:{driver.ben.id}")
    driver.wait(0.5)
    driver.tap("mistakes")
    make(driver, driver.lesson.better)
    assert driver.lesson.reason.text in driver.words and due(driver) == []
    driver.tap("back")
    assert "mistakes" not in driver.targets


def test_show_me_plays_both_courses_and_try_it_uses_the_real_cards(driver):
    lesson = driver.lesson
    driver.tap(driver.lesson_button)
    driver.wait(0.5)
    driver.tap("answer", "watch")
    for which in (1, 0):
        driver.wait(0.5)
        driver.tap(f"course:{which}")
        driver.until(lambda: driver.scene.state.over)
        assert tuple(driver.scene.session.game.moves[lesson.index :]) == lesson.courses[which]
    driver.tap("play on")
    tried = driver.scene.session.record
    assert tried.setup == spoiled_win().setup and tried.moves == spoiled_win().moves[: lesson.index]


def test_the_profile_shows_the_figures_of_reviewed_games(driver):
    driver.stage.home(ProfileScreen(driver.stage, driver.ben))
    driver.wait(0.5)
    driver.tap("trend:costs")
    cost = f"{spoiled_win_reviewed().costs[1]:.2f}"
    assert f"Classic: lately {cost}" in driver.words
    assert f"Cost of a turn, Classic, the latest last: {cost}." in driver.scene.describe()


@pytest.mark.parametrize(("won", "notes"), [(True, {}), (False, {}), (True, {"hints": 1})])
def test_the_result_shows_what_the_game_did_to_the_rating(launch, won, notes):
    driver = launch()
    family = driver.stage.store(Family)
    ada = family.add("Ada", "noble-1")
    driver.stage.games.begin(duel(ada, "easy", True)).save()
    (session := driver.stage.games.begin(duel(ada, "normal", won, **notes))).save()
    driver.show(session)
    driver.until(lambda: "review" in driver.targets)
    *_first, before, after = map(
        round, profile_of(ada.id, driver.stage.games.entries(), family.owners).ratings
    )
    if notes:
        assert "Rating" not in driver.words
    else:
        assert f"Rating {after} ({'+' if won else '−'}{abs(after - before)})" in driver.words


def test_two_cards_of_one_name_are_told_apart():
    lesson = Lesson(0, 1, Reason("", ""), market(), ((Reserve(1),), (Reserve(2),)))
    better, worse = moves_told(lesson)
    assert "It costs" in better and better.removeprefix("Better: ") != worse.removeprefix("Played: ")


def test_a_hint_counts_once_in_a_position_and_its_move_is_not_judged(launch, monkeypatch):
    monkeypatch.setattr(hints, "suggest", lambda *_question: parse_move("take white blue green"))
    driver = launch()
    session = driver.sit(record("classic", 2))
    for taps in (["hint"], ["cancel", "hint"], ["take"], ["undo"], ["hint"]):
        driver.tap(*taps)
        driver.settle()
    assert session.notes[HINTS] == 1 and driver.scene.message.count(".") == 2
    for taps in (["take"], ["hint"], ["cancel", "bank:2", "bank:3", "bank:4", "take"]):
        driver.tap(*taps)
        driver.settle()
    assert session.notes[HINTS] == 2
    spared = []
    driver.stage.thinker.ask = lambda *question, progress: spared.extend(question[-1])
    driver.stage.push(overview.ReviewOverview(driver.stage, Session(session.record)))
    assert spared == [0]
    assert hinted_moves(session.notes, session.game.moves[::-1]) == []


def test_the_guides_moves_are_not_judged():
    session = Session(replace(guided_record(Player("Ada")), moves=tuple(step.move for step in OPENING)))
    assert advised_moves(session.notes, session.game.moves) == set(range(len(OPENING)))
    assert len(OPENING) == GUIDED_MOVES


@pytest.mark.parametrize("name", ["cardboard-published", "strongholds-conquest", "posts-all-five"])
def test_a_turn_can_be_tried_again_with_a_module_or_a_real_box(launch, name):
    driver, played = launch(), Session(sample(name))
    decision = next(each for each in decisions(played.game)[4:] if each.view.pending == "act")
    better = next(
        move for move in actions(decision.view) if isinstance(move, Reserve) and move != decision.move
    )
    start = start_of(decision.view)
    courses = tuple(play_on([(start, better), (start, decision.move)]))
    finding.open_lesson(
        driver.stage, played, Lesson(decision.index, 1, Reason("gain", "Why."), start, courses), set()
    )
    make(driver, better)
    assert "Yes, that is the move!" in driver.words
    driver.tap("watch")
    driver.until(lambda: driver.scene.moves_shown > decision.index + 3)
    driver.tap("last")
    assert driver.scene.moves_shown == decision.index + len(courses[0])


def test_a_game_resigned_before_any_move_has_an_empty_review(launch):
    driver = launch()
    driver.stage.push(overview.ReviewOverview(driver.stage, Session(replace(record(), moves=("resign 0",)))))
    driver.until(lambda: "walk" in driver.targets)
    driver.wait(0.5)
    assert "made no move without help" in driver.words
    driver.tap("walk")
    assert driver.scene.moves_shown == 0
