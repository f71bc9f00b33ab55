"""Gem Trail through the real app: walking, its questions, and what a game brings."""

import re

import pygame
import pytest

from game.engine.box import CARDS, GEMS
from game.learning.history import Support
from game.learning.knowledge import Knowledge
from game.screens.children.seating import Member
from game.storage.evening import Evening
from game.storage.homes import Homes
from game.ui import layout
from game.voice.catalogue import every_line
from tests.battle.playing import (
    CASTS,
    CHILD,
    COMPUTER,
    PARENT,
    SIBLING,
    cues,
    follow_the_glow,
    listen,
    right_answers,
    score,
    wait_for_glow,
    wrong_answers,
)
from tests.battle.test_small_hands import check_screen
from tests.trail.racing import QUESTIONS, each_question, introduced, race, ready_for_twenty, seed_with

pytestmark = pytest.mark.usefixtures("no_pictures")


def numbers(clips):
    return [int(cue.split("-")[1]) for cue in cues(clips) if cue.startswith("number")]


def about_to_walk(driver):
    """The child stands on 2, and has turned over a 3."""
    table = race(driver, seed=seed_with(2, 1, 3), turns=2)
    follow_the_glow(driver, "step", choose=right_answers)
    driver.until(lambda: not table.narrator.busy)
    return table


def test_each_tap_is_one_square_and_the_voice_counts_on(launch):
    driver = launch()
    table, clips = about_to_walk(driver), listen(driver)
    for square in (3, 4, 5):
        assert table.view.squares[0] == square - 1
        driver.tap("step")
        driver.wait(0.4)
    assert numbers(clips) == [3, 4, 5] and table.view.squares[0] == 5


@pytest.mark.parametrize(("dropped_on", "reached"), [(3, 3), (5, 5), (9, 2)])
def test_a_dragged_animal_skips_no_number_and_goes_no_further_than_its_card(launch, dropped_on, reached):
    driver = launch()
    table, clips = about_to_walk(driver), listen(driver)
    driver.drag("step", driver.app.composer.viewport.pixels(table.places.squares[dropped_on]).center)
    driver.wait(2.5)
    assert ("steps-3" in cues(clips)) == (dropped_on > 5)
    assert table.view.squares[0] == reached and numbers(clips) == list(range(3, reached + 1))


def test_a_tap_that_bounces_is_one_step(launch):
    driver = launch()
    table = about_to_walk(driver)
    pixel = driver.app.composer.viewport.pixels(table.places.squares[3]).center
    for _contact in range(2):
        driver.touch(pixel)
        driver.step(0.1)
    assert table.view.squares[0] == 3


@pytest.mark.parametrize(("players", "length"), [(2, 10), (3, 20), (4, 20)])
def test_tapping_what_glows_finishes_a_race_whose_gems_go_to_the_purse(launch, players, length):
    driver, said = launch(), []
    driver.stage.audio.speak = said.append
    table = race(driver, CASTS[players], length)
    follow_the_glow(driver, "again", each_turn=lambda: check_screen(driver))
    gems = [CARDS[card].bonus for card in table.state.cards[0]]
    assert table.state.over and tuple(table.view.squares) == table.state.squares
    assert driver.stage.store(Homes).of(1).purse == tuple(map(gems.count, GEMS))
    assert set(said) <= {line.clip for line in every_line()}


@pytest.mark.parametrize("cast", [(COMPUTER, Member("cat", computer=True)), (PARENT, Member("cat"))])
def test_a_table_with_no_child_plays_by_the_space_bar_and_is_taught_nothing(launch, cast):
    driver = launch()
    clips = listen(driver)
    table = race(driver, cast)
    driver.until(lambda: driver.glowing, limit=300, step=0.5)
    follow_the_glow(driver, "again", act=lambda _name: driver.press("space"))
    assert table.state.over and "watch" not in cues(clips)


def test_each_question_is_shown_then_guided_and_only_then_asked_a_few_in_a_game(launch):
    driver = launch()
    knowledge, clips = driver.stage.store(Knowledge), listen(driver)

    def only_asked_questions_are_judged():
        prompt = driver.scene.prompt
        if prompt.right is not None:
            assert (len(driver.glowing) > 1) == prompt.is_judged
        for history in map(knowledge.of(1), QUESTIONS):
            assert history.support is Support.ASK or not history.asked

    for seed in range(7):
        before = sum(score(driver, skill)[1] for skill in QUESTIONS)
        clips.clear()
        race(driver, seed=seed)
        follow_the_glow(driver, "again", choose=right_answers, each_turn=only_asked_questions_are_judged)
        helped = [cue for cue in cues(clips) if cue in ("watch", "with_help")]
        assert 1 <= len(helped) + sum(score(driver, skill)[1] for skill in QUESTIONS) - before <= 4
        assert seed or helped[0] == "watch"
    assert all(knowledge.support(1, skill) is Support.ASK for skill in QUESTIONS)


def test_the_path_shows_no_answer_until_a_mistake_has_been_noted(launch):
    driver = launch()
    introduced(driver)
    ready_for_twenty(driver)
    for skill in each_question(driver, 20):
        table, before = driver.scene, score(driver, skill)
        right = table.prompt.right
        on_path = [label.text for label in driver.labels if label.rect.top > 300 and label.rect.bottom < 560]
        assert skill == "catch-up" or str(right) not in on_path
        driver.tap(wrong_answers(driver)[0])
        wait_for_glow(driver)
        assert table.prompt.second_try and score(driver, skill) == (before[0], before[1] + 1)
        assert right not in table.view.misty and not table.view.bare
        driver.wait(1.1)
        driver.tap(*right_answers(driver))
        assert score(driver, skill) == (before[0], before[1] + 1)
        if skill == "land":  # The animal then walks there with no more taps.
            mover = table.mover
            assert "step" not in wait_for_glow(driver) and table.view.squares[mover] == right


def test_the_long_trail_opens_when_every_child_is_ready(launch):
    driver = launch()
    race(driver, (CHILD, SIBLING), turns=8)
    ready_for_twenty(driver)
    for length in (10, 20):
        follow_the_glow(driver, "again", choose=right_answers)
        driver.wait(0.6)
        driver.tap("again")
        assert driver.scene.view.length == length
        ready_for_twenty(driver, 2)


def test_a_parent_chooses_the_long_trail_and_a_restart_goes_on_with_it(launch):
    driver = launch()
    driver.tap("mode:trail", "length:20", "play")
    follow_the_glow(driver, "step")
    state = driver.scene.state
    driver = launch()
    driver.tap("mode:trail", "continue")
    assert driver.scene.state == state and driver.scene.view.squares == list(state.squares)
    assert state.options.length == 20


def test_the_days_last_party_offers_one_visit_home_and_no_other_game(launch):
    driver = launch()
    table = race(driver, turns=8)
    driver.stage.store(Evening).call_last_game()
    follow_the_glow(driver, "animal_home")
    party = driver.scene
    assert table.state.over and driver.glowing == ["animal_home:0"] and "again" not in driver.targets
    driver.tap("animal_home:0")
    driver.wait(1)
    driver.stage.pop()
    driver.until(lambda: party not in driver.stage.scenes)
    assert not [name for name in driver.targets if name.startswith("mode")]


def test_moving_a_stone_in_the_map_moves_it_in_the_game(launch, monkeypatch, tmp_path):
    source = (layout.MAPS / "trail-10.tmx").read_text(encoding="utf-8")
    (tmp_path / "trail-10.tmx").write_text(
        re.sub(r'name="1" x="\d+"', 'name="1" x="800"', source), encoding="utf-8"
    )
    driver = launch()
    monkeypatch.setattr(layout, "MAPS", tmp_path)
    layout.layout.cache_clear()
    try:
        table = race(driver)
        follow_the_glow(driver, "step")
        assert table.prompt.choices[0].frame == pygame.FRect(200, 340, 100, 164)
    finally:
        layout.layout.cache_clear()
