"""Puzzles and the daily deal, played by tapping."""

from datetime import date

import pygame

from game.autoplay.players import play_market, taps_for
from game.engine import legal_moves, parse_move, replay
from game.screens.solo.daily import DailyDeal
from game.screens.solo.puzzle_table import PuzzlePart, solved_by
from game.solo.daily import Score, daily_seed, daily_setup, par
from game.solo.puzzles import puzzles
from game.solo.solver import Solver
from game.storage.family import Family


def play(driver, moves):
    for move in moves:
        driver.tap(*taps_for(driver.scene.state, parse_move(str(move))))
        driver.scene.timeline.skip()
        driver.step()


def take_anything(driver):
    table = driver.scene
    while table.awaits_person:
        moves = legal_moves(table.state)
        play(driver, moves[:1])


def test_every_puzzle_can_be_solved_by_tapping_and_is_remembered(launch):
    driver = launch()
    ada = driver.stage.store(Family).add("Ada", "owl")
    driver.tap("puzzles", "who:0", f"person:{ada.id}")
    driver.tap(*driver.glowing)
    for puzzle in puzzles():
        assert driver.scene.part(PuzzlePart).puzzle is puzzle
        play(driver, puzzle.solution)
        assert "Solved!" in driver.words and "card" in driver.words.split("Solved!")[1]
        driver.tap("next")
    driver = launch()
    assert len(solved_by(driver.stage, ada.id)) == len(puzzles()) and not solved_by(driver.stage, 0)
    assert "continue:guild" not in driver.targets


def test_another_winning_line_is_accepted_and_hinted_along(launch):
    puzzle, line = next(
        (puzzle, line)
        for puzzle in puzzles()
        for line in Solver(replay(puzzle.record).state, puzzle.turns).winning_lines()
        if str(line[0]) != puzzle.solution[0]
    )
    driver = launch()
    driver.tap("puzzles", f"puzzle:{puzzle.id}")
    play(driver, line[:1])
    while driver.scene.awaits_person:
        while driver.scene.advice is None:
            driver.tap("hint")
            driver.step()
        advice = driver.scene.advice
        driver.scene.draft.clear()
        driver.scene.refresh()
        play(driver, [advice])
    assert "Solved!" in driver.words


def test_hints_come_in_three_stages_and_a_miss_tells_the_guilds_answer(launch):
    driver, puzzle = launch(), next(p for p in puzzles() if p.idea == "card")
    driver.tap("puzzles", f"puzzle:{puzzle.id}")
    told = []
    for _stage in range(3):
        assert driver.scene.advice is None
        driver.tap("hint")
        told.append(driver.scene.message)
    assert len(set(told)) == 3 and str(driver.scene.advice) == puzzle.solution[0]
    driver.tap("cancel")
    take_anything(driver)
    assert "Aldous buys" in driver.words and "short" in driver.words and not driver.stage.games.names()
    driver.tap("retry")
    assert driver.scene.part(PuzzlePart).turns_left == puzzle.turns and driver.scene.awaits_person


def test_the_deal_follows_from_the_date_alone():
    assert daily_seed(date(2026, 12, 25)) == 5186801
    assert daily_setup(date(2026, 12, 25)).decks != daily_setup(date(2026, 12, 26)).decks


def test_a_par_that_was_shown_never_changes(launch, monkeypatch):
    def shown(score):
        monkeypatch.setattr("game.screens.solo.daily.par", lambda *_day: score)
        driver = launch()
        driver.tap("daily")
        driver.until(lambda: driver.scene._par())
        return driver.scene._par()

    assert shown(Score(True, 20, 20, 10)) == shown(Score(False, 17, 9, 21)) == Score(True, 20, 20, 10)


def test_a_par_is_the_earlier_releases_where_that_is_known_and_else_is_played():
    assert par(date(2026, 12, 25)) == Score(True, 22, 25, 5)
    later = par(date(2027, 6, 1))
    assert later.won == (later.houses >= 20) != (later.guild >= 20) and 14 < later.rounds < 40


def test_a_missed_day_is_played_resumed_and_shared(launch, monkeypatch):
    monkeypatch.setattr("game.screens.solo.daily.par", lambda *_day: Score(True, 20, 20, 10))
    driver = launch()
    driver.tap("daily", "earlier", "day:1", "bot:True", "start")
    day = date.fromordinal(date.today().toordinal() - 8)
    assert driver.scene.setup == daily_setup(day)
    driver.tap("bank:0", "bank:0", "take")
    driver = launch()
    driver.tap("daily", "earlier", "day:1", "start")
    assert str(driver.scene.session.game.moves[0]) == "take white white"
    state = play_market(driver).state
    driver.until(lambda: isinstance(driver.scene, DailyDeal) and "copy" in driver.targets)
    driver.tap("copy")
    score = f"{state.houses_points}–{state.scores[-1]} in {state.round} rounds"
    assert pygame.scrap.get_text().startswith(f"Gems & Guilds {day}") and score in pygame.scrap.get_text()
