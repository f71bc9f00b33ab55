"""Dragging, poking, and finding one's own face."""

import pygame
import pytest

from game.screens.children.seating import Member
from game.storage.family import Family
from tests.battle.playing import (
    PARENT,
    cues,
    first_round,
    follow_the_glow,
    listen,
    moves_of,
    right_answers,
    sit_down,
    wait_for_glow,
)

GEMS_ROW = pygame.Rect(430, 250, 400, 90)


def test_a_dragged_card_is_dealt_where_it_is_dropped_until_that_pile_has_its_share(launch):
    driver = launch()
    table = sit_down(driver)
    own = driver.landing("deck", "seat:0")
    for _card in range(16):
        driver.drag("deck", own)
        driver.wait(0.5, 0.25)
    assert table.view.piles == [15, 0]
    driver.tap("deck")
    driver.wait(0.5)
    assert table.view.piles == [15, 1]


def test_a_round_is_played_by_dragging_and_a_slip_of_the_finger_is_a_tap(launch):
    driver = launch()
    table = first_round(driver, (3, 1), question="tell")
    driver.drag(*wait_for_glow(driver), "own")
    wait_for_glow(driver)
    driver.drag("pile:0", "table")
    x, y = driver.pixel("pile:1")
    driver.drag("pile:1", (x + 30, y))
    assert sum(table.view.chips[0]) == 1 and moves_of(table)[3:] == ["flip 0", "flip 1"]


def test_both_choose_their_signs_at_once_in_either_order(launch):
    driver = launch()
    table = first_round(driver, (2, 2))
    follow_the_glow(driver, "sign")
    for finger, name in enumerate(("sign:1:paper", "sign:0:rock")):
        driver.finger(pygame.FINGERDOWN, driver.pixel(name), finger)
    driver.step()
    assert moves_of(table)[-1] == "throw rock paper"


def test_an_animal_answers_each_poke_in_another_way(launch):
    driver = launch()
    table = sit_down(driver, moves=["deal 2"])
    animal, seen = driver.app.composer.viewport.pixels(table.places.animals[0]), set()
    for _poke in range(5):
        seen.add(pygame.image.tobytes(driver.screenshot().subsurface(animal), "RGB"))
        driver.wait(1)
        driver.touch((animal.x + 4, animal.y + 4))
        driver.wait(0.45, 0.05)
    assert len(seen) == 5


def test_the_caption_says_it_again_and_so_does_coming_back_to_a_prompt(launch):
    driver = launch()
    table = first_round(driver, (3, 1))
    wait_for_glow(driver)
    driver.until(lambda: not table.narrator.busy)
    clips = listen(driver)
    driver.tap("caption", "caption")
    driver.until(lambda: not table.narrator.busy)
    driver.tap("parents")
    driver.press("escape")
    assert cues(clips) == ["which_bigger-3-1"] * 2


@pytest.mark.usefixtures("no_pictures")
def test_tapping_the_fox_after_another_childs_game_seats_the_foxs_child(launch):
    driver = launch()
    driver.stage.store(Family).enrol(1, "fox")
    table = sit_down(driver, (Member("frog", 2), PARENT), moves=["deal 2"], short=True, question="tell")
    follow_the_glow(driver, "again")
    driver = launch()
    driver.tap("mode:battle")
    assert driver.scene.cast == list(table.cast)
    driver.tap("animal:fox", "play")
    assert driver.scene.cast == (Member("fox", 1), PARENT)


def test_where_the_number_is_the_answer_the_voice_does_not_count_for_the_child(launch):
    driver = launch()
    clips = listen(driver)
    sit_down(driver, seed=3, moves=["deal 2"])
    while follow_the_glow(driver, "answer", choose=right_answers) or clips[-1] != "ask_held-a":
        driver.wait(1.1)
        driver.tap(*right_answers(driver))
    clips, before = listen(driver), pygame.image.tobytes(driver.screenshot().subsurface(GEMS_ROW), "RGB")
    driver.touch(GEMS_ROW.center)
    assert pygame.image.tobytes(driver.screenshot().subsurface(GEMS_ROW), "RGB") != before and not clips


def test_a_minimised_table_asks_again_when_it_is_back(launch):
    driver = launch()
    table = sit_down(driver, moves=["deal 2", "flip 1"])
    driver.until(lambda: not table.narrator.busy)
    clips = listen(driver)
    for event in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED):
        driver.post(event)
        driver.step()
    assert cues(clips) == ["your_flip-fox"]


def test_the_first_home_screen_speaks_until_somebody_has_played(launch, monkeypatch):
    clips = []
    monkeypatch.setattr("game.ui.audio.Audio.speak", lambda _audio, clip: clips.append(clip))
    sit_down(launch(), (Member("fox"), PARENT))
    launch().wait(1)
    assert [clip for clip in clips if "home" in clip] == ["shared/home-a"]
