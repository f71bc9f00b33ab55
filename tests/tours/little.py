"""Little Market: the set-up, each table at its fullest, the party, the corner and a replay."""

from game.autoplay.little import play_to_the_party
from game.engine import Player
from game.screens.common.routes import replay_for
from game.session import Session
from tests.driver import sample
from tests.little.sitting import CHILD, COMPUTER, PARENT, asked, pass_gate, sit
from tests.positions import LONG_NAME, cards_of, seat


def screens(driver):
    driver.tap("mode:little")
    yield "set-up"
    driver.tap("steps")
    yield "steps"
    hoard = seat(cards=cards_of("red", 4) + cards_of("white", 2), chips=(7, 6, 5, 4, 3, 0))
    sit(driver, 3, hoard, cast=(CHILD, PARENT, COMPUTER), together=False, bank=(0, 1, 2, 3, 4, 0))
    driver.tap("chip:2", "chip:3", "chip:4")
    yield "step 3, with 25 chips"
    sit(driver, 4, hoard._replace(chips=(2, 2, 2, 2, 0, 1), reserved=(90, 71), nobles=(10,), points=3))
    yield "the real game"
    driver.tap("chip:0", "chip:1", "chip:2", "done")
    asked(driver)
    yield "too many chips"
    sit(driver, 1, seat("blue blue blue", (10, 11, 12), points=3, bonuses=(0,) * 5), cast=(CHILD, PARENT))
    driver.tap("parents")
    pass_gate(driver)
    driver.tap("tab:progress", "levels")
    yield "progress"
    driver.tap("done")
    play_to_the_party(driver, step=1)
    yield "party"
    driver.stage.push(
        replay_for(driver.stage, Session(sample("little-step-3-guild-wins", players=(Player(LONG_NAME),))))
    )
    driver.step()
    driver.tap("last")
    yield "replay"
