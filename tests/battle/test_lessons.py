"""What is asked, said and shown in a round, a tie and the count."""

from collections import Counter

import pygame
import pytest

from game.engine.box import CARDS, COLOURS
from game.screens.children import pointing
from tests.battle.playing import (
    CASTS,
    CHILD,
    COMPUTER,
    PARENT,
    SIBLING,
    at_level,
    cues,
    first_round,
    follow_the_glow,
    listen,
    moves_of,
    open_corner,
    practised,
    right_answers,
    score,
    sit_down,
    wait_for_glow,
    wrong_answers,
)


def answer(driver, *names):
    """As a child who listens first."""
    for name in names:
        wait_for_glow(driver, step=0.1)
        driver.wait(1.1)
        driver.until(lambda: not driver.scene.narrator.busy)
        driver.tap(name)
    wait_for_glow(driver, step=0.1)


def count_out(driver):
    taps = 0
    while wait_for_glow(driver) == ["count_gem"]:
        driver.step(0.5)
        driver.tap("count_gem")
        taps += 1
    return taps


@pytest.mark.parametrize(
    ("gap", "lines"), [(1.0, ["one_for_you", "one_for_me"]), (0.6, ["for_you", "for_me"])]
)
def test_each_dealt_card_is_named_and_a_button_finishes(launch, gap, lines):
    driver = launch()
    table = sit_down(driver)
    driver.wait(3)
    driver.tap("deck")
    clips = listen(driver)
    for _card in range(5):
        driver.wait(gap)
        driver.tap("deck")
    driver.wait(0.5)
    assert table.view.piles == [4, 3]
    driver.tap("finish")
    wait_for_glow(driver)
    assert table.view.piles == [15, 15]
    assert cues(clips)[:6] == [*(lines * 3)[1:], "equal_piles-15"]


def test_a_right_answer_counts_while_the_question_is_being_spoken(launch):
    driver = launch()
    table = first_round(driver, (1, 3))
    clips = listen(driver)
    wait_for_glow(driver, step=0.1)
    driver.wait(0.4)
    assert table.narrator.busy
    answer_at = len(clips)
    driver.tap("card:1")
    assert cues(clips)[answer_at - 1 :] == ["which_bigger-1-3", "right"]
    wait_for_glow(driver)
    assert cues(clips)[answer_at + 1 :][:2] == ["bigger-3-1", "wins_round-bear"]
    assert score(driver, "which") == (1, 1)


def test_a_practised_child_hears_less_and_waits_less(launch):
    driver = launch()
    practised(driver)
    first_round(driver, (1, 3))
    clips = listen(driver)
    wait_for_glow(driver, step=0.1)
    driver.wait(0.4)
    driver.tap("card:1")
    driver.wait(0.6)
    assert cues(clips)[0] == "ask_bigger" and driver.glowing[0].startswith("bank")


@pytest.mark.parametrize(("second_try", "response"), [("row:1", "right"), ("row:0", "good_try")])
def test_a_wrong_answer_is_counted_out_and_never_changes_the_winner(launch, second_try, response):
    driver = launch()
    table = first_round(driver, (2, 3))
    gem = CARDS[table.session.game.setup.decks[1][1]].bonus
    clips = listen(driver)
    answer(driver, "card:0")
    count_out(driver)
    answer(driver, second_try)
    assert [cue for cue in cues(clips) if "number" in cue] == [f"number-{n}" for n in (1, 2, 1, 2, 3)]
    assert response in cues(clips)
    assert driver.glowing == [f"bank:{COLOURS[gem]}"]
    assert score(driver, "which") == (0, 1)


@pytest.mark.parametrize(("level", "skill"), [(0, "which"), (1, "numeral")])
@pytest.mark.parametrize("is_right", [True, False])
def test_two_cards_are_compared_with_dots_and_then_without(launch, level, skill, is_right):
    driver = launch()
    at_level(driver, level)
    clips = listen(driver)
    table = first_round(driver, (2, 3))
    wait_for_glow(driver)
    assert table.view.dots == (skill == "which")
    assert skill == "which" or not any(character.isdigit() for clip in clips for character in clip)
    answer(driver, f"card:{int(is_right)}")
    assert count_out(driver) == (0 if is_right else 5)
    follow_the_glow(driver, "bank", choose=right_answers)
    assert score(driver, skill) == (is_right, 1)


@pytest.mark.usefixtures("no_pictures")
def test_a_game_asks_what_a_parent_would_and_which_stack_is_taller_only_once(launch):
    driver = launch()
    practised(driver)
    clips = listen(driver)
    sit_down(driver, seed=3, moves=["deal 2"], blue_deck="stop")
    follow_the_glow(driver, "again", choose=right_answers)
    questions = Counter(cue for cue in cues(clips) if cue.startswith("ask"))
    assert set(questions) == {"ask_number", "ask_bigger", "ask_winner", "ask_held", "ask_taller"}
    assert questions["ask_taller"] == 1
    assert all(score(driver, skill)[0] for skill in ("which", "reads", "held"))


@pytest.mark.usefixtures("no_pictures")
def test_a_number_is_not_said_or_dotted_before_it_is_asked_for(launch):
    driver = launch()
    table = sit_down(driver, seed=3, moves=["deal 2"])
    clips = listen(driver)
    while clips[-1:] != ["ask_number-a"]:
        follow_the_glow(driver, ("pile", "answer"), choose=right_answers)
        if driver.glowing[0].startswith("pile"):
            driver.step(2)
            clips.clear()
            driver.tap(*driver.glowing)
            wait_for_glow(driver)
        elif clips[-1:] != ["ask_number-a"]:
            answer(driver, *right_answers(driver))
    assert clips == ["ask_number-a"] and not table.view.dots
    answer(driver, wrong_answers(driver)[0])
    assert count_out(driver) == table.prompt.right and score(driver, "reads") == (0, 1)


@pytest.mark.usefixtures("no_pictures")
def test_the_stars_are_counted_aloud(launch):
    driver = launch()
    clips = listen(driver)
    table = sit_down(driver, moves=["deal 2"], short=True, question="tell")
    follow_the_glow(driver, "again")
    after = cues(clips)[cues(clips).index("count_stars") + 1 :]
    counted = [f"number-{number}" for stars in table.state.scores for number in range(1, stars + 1) or [0]]
    assert after[: len(counted)] == counted


def test_a_slow_dealer_is_helped_with_the_rest(launch):
    driver = launch()
    clips = listen(driver)
    table = sit_down(driver)
    taps = 0
    while "deck" in wait_for_glow(driver):
        driver.wait(2.5, 0.5)
        driver.tap("deck")
        taps += 1
    assert taps == 5 and "deal_the_rest-a" in clips and table.view.piles == [15, 15]


@pytest.mark.parametrize("seconds", [1.2, 2.5])
@pytest.mark.parametrize("card", [0, 1])
def test_an_answer_that_is_held_counts_like_any_other(launch, seconds, card):
    driver = launch()
    first_round(driver, (2, 3))
    wait_for_glow(driver)
    driver.wait(1.1)
    pixel = driver.pixel(f"card:{card}")
    driver.finger(pygame.FINGERDOWN, pixel)
    driver.wait(seconds)
    driver.finger(pygame.FINGERUP, pixel)
    driver.step()
    assert score(driver, "which") == (card, 1)


def test_children_take_turns_to_answer(launch):
    driver = launch()
    sit_down(driver, (CHILD, SIBLING, PARENT), moves=["deal 2"], blue_deck="stop")
    follow_the_glow(driver, "tower", choose=right_answers)
    assert all(score(driver, "which", child)[0] for child in (1, 2))


def test_no_number_is_spoken_as_zero(launch):
    driver = launch()
    sit_down(driver, moves=["deal 1"])
    clips = listen(driver)
    follow_the_glow(driver, "sign")
    assert {"no_number", "same-0"} <= set(cues(clips))


def test_drumming_where_an_answer_appears_is_not_noted(launch):
    for place in range(2):
        driver = launch()
        table = first_round(driver, (3, 1))
        pixel = driver.app.composer.viewport.pixels(table.places.cards[place]).center
        while not driver.glowing or driver.glowing[0].startswith("card"):
            driver.touch(pixel)
            driver.wait(0.6)
        assert score(driver, "which") == (0, 0)


def test_a_hasty_mistake_waits_for_the_end_of_the_question(launch):
    driver = launch()
    first_round(driver, (3, 1))
    wait_for_glow(driver, step=0.1)
    driver.wait(0.4)
    driver.tap("card:1")
    assert driver.glowing == ["card:0", "card:1"]
    driver.wait(2.5)
    assert driver.glowing == ["count_gem"] and score(driver, "which") == (0, 1)


def test_a_slow_answer_counts_as_the_hand_gives_it_away_only_at_the_second_try(launch, monkeypatch):
    driver, pointed_at = launch(), []
    monkeypatch.setattr(
        pointing, "hand", lambda _canvas, boxes, *_rest, at_all: pointed_at.append(len(boxes))
    )
    for tapped, noted in (("card:1", (1, 1)), ("card:0", (1, 2))):
        first_round(driver, (1, 3))
        driver.wait(19, 0.5)
        driver.screenshot()
        assert pointed_at[-1] == 2
        driver.tap(tapped)
        assert score(driver, "which") == noted
    count_out(driver)
    driver.wait(6, 0.5)
    driver.screenshot()
    assert driver.glowing == ["row:0", "row:1"] and pointed_at[-1] == 1


@pytest.mark.parametrize("lifts", [False, True])
def test_a_palm_on_the_wrong_card_is_no_mistake(launch, lifts):
    driver = launch()
    first_round(driver, (1, 3))
    wait_for_glow(driver)
    palm = driver.pixel("card:0")
    driver.finger(pygame.FINGERDOWN, palm, finger=9)
    driver.wait(5)
    if lifts:
        driver.finger(pygame.FINGERUP, palm, finger=9)
    answer(driver, "card:1")
    assert score(driver, "which") == ((0, 0) if lifts else (1, 1))


def test_touching_the_dots_counts_them_and_is_no_answer(launch):
    driver = launch()
    table = first_round(driver, (2, 3))
    wait_for_glow(driver)
    clips = listen(driver)
    for seat in (0, 0, 1, 1, 1):
        card = driver.app.composer.viewport.pixels(table.places.cards[seat])
        driver.touch((card.centerx, card.y + card.h * 0.8))
        driver.wait(0.4)
    driver.wait(0.6)
    assert cues(clips) == [*(f"number-{number}" for number in (1, 2, 1, 2, 3)), "which_bigger-2-3"]
    driver.tap("card:1")
    assert score(driver, "which") == (1, 1)


def test_tapping_every_answer_in_turn_is_a_mistake(launch):
    driver = launch()
    first_round(driver, (1, 3))
    wait_for_glow(driver, step=0.1)
    driver.wait(0.4)
    driver.tap("card:0", "card:1")
    assert score(driver, "which") == (0, 1)


def test_the_wrong_stack_gives_no_chip_and_the_gem_on_the_card_does(launch):
    driver = launch()
    table = first_round(driver, (3, 1), question="tell")
    (right,) = wait_for_glow(driver)
    wrong = next(box for box in table.places.bank if box != driver.targets[right].box)
    driver.wait(3)
    clips, pixels = listen(driver), driver.app.composer.viewport.pixels
    driver.touch(pixels(wrong).center)
    assert cues(clips) == ["match_gem"]
    assert table.view.bank == [7] * 5 and driver.glowing == [right]
    card = pixels(table.places.cards[0])
    driver.touch((card.x + card.w * 0.73, card.y + card.h * 0.18))
    assert sum(table.view.chips[0]) == 1


def test_words_about_a_chip_that_is_taken_do_not_stand_over_the_next_flip(launch, monkeypatch):
    monkeypatch.setattr("game.screens.battle.rounds._news", lambda *_arguments: None)
    driver = launch()
    table = first_round(driver, (3, 1), question="tell")
    (stack,) = wait_for_glow(driver)
    driver.wait(3)
    assert "caption" in driver.targets
    table.narrator.say("match_gem")
    driver.tap(stack)
    driver.wait(4)
    assert driver.glowing[0].startswith("pile") and "caption" not in driver.targets


@pytest.mark.parametrize(("numbers", "is_praised"), [((3, 1), True), ((1, 3), False)])
def test_the_voice_calls_a_gem_yours_only_if_a_person_won_it(launch, numbers, is_praised):
    driver = launch()
    table = first_round(driver, numbers, (CHILD, COMPUTER), question="tell")
    clips = listen(driver)
    (glowing,) = wait_for_glow(driver)
    if glowing.startswith("bank"):
        driver.tap(glowing)
    driver.wait(3)
    assert sum(map(sum, table.view.chips)) == 1 and ("first_gem" in cues(clips)) == is_praised


def test_a_chosen_sign_leaves_no_trace_until_the_reveal(launch):
    screens = set()
    for key in "rps":
        driver = launch()
        table = first_round(driver, (2, 2))
        wait_for_glow(driver)
        driver.press("tab", key)
        wait_for_glow(driver)
        screens.add(pygame.image.tobytes(driver.screenshot(), "RGB"))
    assert len(screens) == 1
    clips = listen(driver)
    answer(driver, "sign:1:rock")
    assert moves_of(table)[-1] == "throw scissors rock"
    assert cues(clips)[:3] == ["chant", "rock_wins", "wins_round-bear"]


@pytest.mark.parametrize("players", CASTS)
@pytest.mark.parametrize("gap", [0.2, 1.5])
@pytest.mark.parametrize("key", [None, "r", "space"])
@pytest.mark.usefixtures("no_pictures")
def test_a_child_who_keeps_choosing_rock_never_chooses_for_the_next_player(launch, players, gap, key):
    driver = launch()
    table = first_round(driver, (2,) * players)
    follow_the_glow(driver, "sign")
    rock = driver.pixel("sign:0:rock")
    for _tap in range(10):
        driver.press(key) if key else driver.touch(rock)
        driver.step(gap)
    assert (
        "sign:0:rock" not in driver.targets
        and "sign:1:rock" in driver.targets
        and "throw" not in moves_of(table)[-1]
    )


@pytest.mark.usefixtures("no_pictures")
def test_each_tap_half_a_second_apart_counts_one_chip_aloud(launch):
    driver = launch()
    table = sit_down(driver, question="tell", blue_deck="stop")
    follow_the_glow(driver, "tower")
    clips, taps = listen(driver), 0
    while driver.scene is table:
        if driver.glowing:
            taps += driver.glowing[0].startswith("tower")
            driver.tap("sign:1:paper" if table.prompt.new_player else driver.glowing[0])
        driver.step(0.5)
    heights = [chips[gem] for gem in range(5) for chips in table.state.chips]
    said = cues(clips)[: cues(clips).index("count_stars")]
    counted = [cue for cue in said if cue.startswith("number") and cue != "number-0"]
    assert counted == [f"number-{chip + 1}" for height in heights for chip in range(height)]
    assert taps == 15


def test_count_up_now_ends_a_tired_childs_game_and_skips_the_gems_that_nobody_holds(launch):
    driver = launch()
    table = first_round(driver, (3, 1))
    follow_the_glow(driver, "pile")
    open_corner(driver)
    assert "Count up now" in driver.words
    clips = listen(driver)
    driver.tap("count_up")
    follow_the_glow(driver, "again", choose=right_answers)
    assert moves_of(table)[3:] == ["stop"] and table.state.winners == (0,)
    assert cues(clips).count("skipped") == 1 and score(driver, "taller") == (1, 1)


def test_count_up_in_the_middle_of_a_round_finishes_that_round(launch):
    driver = launch()
    table = sit_down(driver, moves=["deal 2", "flip 0"])
    open_corner(driver)
    assert "Count up after this round" in driver.words
    driver.tap("count_up")
    follow_the_glow(driver, "again")
    assert [move for move in moves_of(table) if "throw" not in move] == ["deal 2", "flip 0", "flip 1", "stop"]


def test_all_done_needs_no_gate_and_can_be_taken_back(launch):
    driver = launch()
    table = first_round(driver, (3, 1))
    follow_the_glow(driver, "pile")
    driver.tap("all_done", "more")
    assert wait_for_glow(driver) == ["pile:0", "pile:1"]
    driver.tap("pile:0", "all_done")
    follow_the_glow(driver, "count", choose=right_answers)
    driver.wait(0.5)
    driver.tap("count")
    follow_the_glow(driver, "again")
    assert sum(map(sum, table.state.chips)) == 2


def test_a_short_game_has_five_rounds_on_its_track(launch):
    driver = launch()
    table = sit_down(driver, moves=["deal 2"], short=True)
    left = []
    follow_the_glow(
        driver, "tower", each_turn=lambda: left.append(table.rounds_on_track - len(table.view.winners))
    )
    assert list(dict.fromkeys(left))[:5] == [5, 4, 3, 2, 1]
    assert sum(map(sum, table.state.chips)) == 5
