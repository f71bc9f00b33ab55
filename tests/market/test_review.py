"""Hints and the review, through taps."""

from dataclasses import replace

import pytest

from game.bots.coach import hints
from game.bots.coach.consequences import Course
from game.bots.coach.reasons import Reason
from game.bots.coach.review import Lesson
from game.engine import Player, parse_move
from game.engine.box import CARDS
from game.engine.moves import Reserve
from game.matches import Match, play_game
from game.notes import HINTS
from game.screens.market.advice import hinted_moves
from game.screens.market.afterwards import review as review_screen
from game.screens.market.afterwards.review import Review
from game.screens.market.lessons import OPENING, guided_record
from game.screens.market.pieces.move_marks import pieces_of
from game.session import Session
from tests.positions import record


def short_game():
    played = play_game(Match("classic", ("normal", "normal"), 2, {"target": 5}), 0).record
    return replace(played, players=(Player("Ada"), played.players[1]))


def open_review(driver, session):
    driver.stage.push(Review(driver.stage, session))
    driver.settle()
    return driver.scene


def watch_and_try(driver, lesson, session):
    played, review = session.record.moves, driver.scene
    driver.tap("watch")
    for which, course in enumerate(lesson.courses):
        driver.tap(f"course:{which}")
        driver.until(lambda: driver.scene.position == lesson.index + 2)
        driver.tap("last")
        assert tuple(driver.scene.session.game.moves[lesson.index : driver.scene.position]) == course.moves
        assert lesson.reason.text in driver.words
    driver.tap("back")
    assert driver.scene is review and review.lesson is lesson
    driver.tap("watch", "play on")
    tried = driver.scene.session.record
    assert tried.setup.decks == session.record.setup.decks and session.record.moves == played
    assert tried.moves[: lesson.index + 1] == (*played[: lesson.index], str(lesson.better_first[0]))


def test_each_lesson_shows_both_moves_and_the_chart_leads_to_any_turn(launch):
    driver = launch()
    session = driver.sit(short_game())
    driver.tap("review")
    driver.settle()
    screen = driver.scene
    assert len(screen.lessons) > 1 and screen.lessons[-1].praises
    for number, lesson in enumerate(screen.lessons, 1):
        driver.tap(f"lesson:{number}")
        assert screen.position == lesson.index and lesson.reason.text in screen.message
        assert screen.message.startswith("Well played:" if lesson.praises else "Better:")
        assert ("Next best:" if lesson.praises else "Played:") in driver.words
        assert all(pieces_of(screen.places, screen.state, move) for move in lesson.better_first)
    chart = driver.app.composer.viewport.pixels(screen.chart.box)
    driver.touch((chart.right - 2, chart.centery))
    assert (
        screen.state.over and f"Chance with good play: {100 * (0 in screen.state.winners)}%" in driver.words
    )
    driver.touch(chart.center)
    assert abs(screen.position - len(session.game.moves) / 2) <= 2
    middle = screen.state
    driver.tap("play on")
    assert driver.scene.state.seats == middle.seats
    driver.stage.push(screen)
    driver.wait(0.5)
    driver.tap("lesson:1")
    watch_and_try(driver, screen.lessons[0], session)


def test_two_cards_of_one_name_are_told_apart(launch, monkeypatch):
    def name(card):
        return CARDS[card].tier, CARDS[card].bonus, CARDS[card].points

    driver, session = launch(), Session(short_game())
    index, first, second = next(
        (index, one, other)
        for index, state in enumerate(session.game.states)
        for one in state.slots
        for other in state.slots
        if one < other and name(one) == name(other)
    )
    courses = tuple(Course(session.game.states[index], (Reserve(card),)) for card in (first, second))
    lesson = Lesson(index, False, 0.5, 0.2, Reason("none", ""), courses)
    monkeypatch.setattr(review_screen, "review", lambda *_game: [lesson])
    screen = open_review(driver, session)
    played = next(label.text for label in driver.labels if label.text.startswith("Played: "))
    assert "It costs" in played and played.removeprefix("Played: ") not in screen.message


@pytest.fixture
def spared(monkeypatch):
    """The moves that the review was told not to judge."""
    told = []
    monkeypatch.setattr(
        review_screen, "review", lambda _record, _seats, _names, advised: told.extend(advised) or []
    )
    return told


def test_a_hint_counts_once_in_a_position_and_its_move_is_not_judged(launch, monkeypatch, spared):
    monkeypatch.setattr(hints, "suggest", lambda _view, _seed: parse_move("take white blue green"))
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
    open_review(driver, Session(session.record))
    assert spared == [0]
    assert hinted_moves(session.notes, session.game.moves[::-1]) == []


def test_the_guides_moves_are_not_judged(launch, spared):
    moves = tuple(step.move for step in OPENING)
    open_review(launch(), Session(replace(guided_record(Player("Ada")), moves=moves)))
    assert spared == list(range(len(OPENING)))
