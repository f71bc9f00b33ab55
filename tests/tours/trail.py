"""Gem Trail: its set-up, both paths, each question, and its replay."""

from game.screens.common.routes import replay_for
from tests.battle.playing import CASTS, follow_the_glow, wait_for_glow
from tests.trail.racing import each_question, introduced, race, ready_for_twenty


def screens(driver):
    driver.tap("mode:trail")
    yield "set-up"
    race(driver)
    wait_for_glow(driver)
    yield "start"
    race(driver, turns=4)
    follow_the_glow(driver, "step")
    driver.wait(4)
    yield "walk"
    table = race(driver, CASTS[4], 20, turns=24)
    follow_the_glow(driver, "step")
    yield "four on the long trail"
    introduced(driver)
    ready_for_twenty(driver)
    yield from each_question(driver, 20)
    driver.app.show(replay_for(driver.stage, table.session))
    driver.step()
    driver.tap("last")
    yield "replay"
