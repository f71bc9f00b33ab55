"""The guided first game: it can be followed blindly, and what the guide says is true."""

from dataclasses import replace

import pytest

from game.autoplay.players import play_market
from game.engine import CARDS, Player, replay
from game.engine.events import Bought, GuildTookEach
from game.engine.market.forecast import forecast
from game.engine.market.position import can_afford
from game.screens.market.guide.bubble import GuideBubble
from game.screens.market.guide.guide import Guide
from game.screens.market.lessons import FAREWELL, FIRST_TIMES, OPENING, guided_record
from game.words.options import rule_facts
from tests.positions import chips

SCRIPT = tuple(step.move for step in OPENING)


def follow(driver, until):
    said = []
    while not until():
        driver.until(lambda: driver.glowing or until(), step=0.5)
        if isinstance(driver.scene, GuideBubble):
            said.append(driver.labels[0].text)
        if driver.glowing:
            (wanted,) = driver.glowing
            driver.tap(wanted)
    return said


@pytest.mark.usefixtures("no_pictures")
def test_tapping_what_glows_leads_through_the_opening_and_on_to_the_end(launch):
    driver = launch()
    driver.tap("mode:guild", "guide")
    table = driver.stage.scenes[1]
    said = follow(
        driver, lambda: table.part(Guide).step is None and table.awaits_person and driver.scene is table
    )
    assert table.session.record.moves[: len(SCRIPT)] == SCRIPT
    expected = [
        remark.words.format(**rule_facts())
        for remarks in (*(step.remarks for step in OPENING), FAREWELL)
        for remark in remarks
    ]
    assert [words for words in said if words not in {tip.words for tip in FIRST_TIMES.values()}] == expected
    driver.tap("undo", "yes", "redo")
    assert play_market(driver, step=2).state.over


@pytest.mark.usefixtures("no_pictures")
def test_another_move_is_gently_turned_down_and_the_guide_resumes_after_a_restart(launch):
    driver = launch()
    driver.tap("mode:guild", "guide")
    table = driver.stage.scenes[1]
    follow(driver, lambda: "bank:0" in driver.glowing)
    driver.tap("bank:4", "bank:4", "take")
    assert "try mine first" in driver.words and table.moves_shown == 0
    follow(driver, lambda: table.moves_shown == 4)
    driver = launch()
    driver.tap("continue:guild")
    assert "These are your chips; you may hold 10." in driver.words


@pytest.mark.usefixtures("no_pictures")
def test_two_learners_are_each_led_through_their_moves(launch):
    driver = launch()
    session = driver.sit(guided_record(Player("Ada"), Player("Bruno")))
    table = driver.stage.scenes[1]
    follow(driver, lambda: table.moves_shown == 1 and table.advice is not None)
    assert "Take two rubies" in driver.words
    follow(driver, lambda: table.part(Guide).step is None)
    assert session.record.moves == SCRIPT and table.people == [0, 1]


@pytest.mark.usefixtures("no_pictures")
def test_back_turns_a_page_and_then_a_lesson_and_skip_lets_go_for_good(launch):
    driver = launch()
    session = driver.sit(guided_record(Player("Ada")))
    driver.step()
    table = driver.stage.scenes[1]
    assert "back" not in driver.targets
    driver.tap("next", "back")
    assert "Welcome" in driver.words
    follow(driver, lambda: table.moves_shown == 5)
    driver.until(lambda: isinstance(driver.scene, GuideBubble))
    assert "Here is your card" in driver.words
    assert OPENING[6].remarks[0].spot(table.places) == table.places.houses[0].card(CARDS[18].bonus)
    driver.tap("back")
    assert table.moves_shown == 4 and "These are your chips" in driver.words
    assert not {"undos", "undos_past_reveal", "undone"} & set(session.record.notes)
    driver.tap("skip", "bank:4", "bank:1", "bank:0", "take")
    assert table.moves_shown == 5
    driver = launch()
    driver.tap("continue:guild")
    driver.wait(5)
    assert driver.scene.part(Guide).step is None


def test_what_the_guide_says_is_true():
    game = replay(replace(guided_record(Player("You")), moves=SCRIPT))
    states = game.states
    assert (states[0].slots[8], CARDS[18].cost) == (18, chips("white white blue")[:5])
    assert forecast(states[2]).slot == 9
    assert [can_afford(state.seats[0], 18) for state in (states[2], states[4])] == [False, True]
    assert GuildTookEach(2, chips("white blue green black gold"), (3,)) in game.events[5]
    assert (forecast(states[6]).slot, states[6].slots[11], CARDS[32].points) == (11, 32, 1)
    assert (states[5].bank[3], game.events[7][0]) == (1, Bought(1, 17, 9, chips("red red red")))
    assert game.events[8][0] == Bought(0, 33, 10, chips("green red"))
    assert states[9].seats[0].chips[5] == 1
