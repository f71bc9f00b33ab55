"""Random taps and keys all over the grown-ups' screens."""

from random import Random

import pytest

from game.bots.play import THOUGHTFUL
from game.screens.market.pieces.board import Board
from game.screens.market.table.playing import MarketTable
from tests.driver import sample
from tests.positions import record

KEYS = [
    "return",
    "space",
    "escape",
    "tab",
    "left",
    "down",
    "1",
    "3",
    "6",
    "b",
    "r",
    "t",
    "u",
    "y",
    "backspace",
]
SLOW_OR_FINAL = (
    "hint",
    "review",
    "quit",
    "home",
    *(f"kind:{n}:{bot}" for n in range(4) for bot in THOUGHTFUL),
)
STARTS = {
    "guild": lambda: record("guild", 2),
    "twists": lambda: record("guild", 3, bots=["normal"], burns=True, buys=2, head_start=2, hand=7),
    "with bots": lambda: record("classic", 3, bots=["easy", "normal"]),
    "near the end": lambda: sample("classic-choice-of-nobles", -6),
    "near a flip": lambda: sample("guild-flip-costs-points", 22),
}


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.usefixtures("no_pictures")
def test_no_input_breaks_the_table_or_parts_it_from_the_save(launch, monkeypatch, start):
    driver, rng = launch(), Random(start)
    monkeypatch.setattr(driver.stage.thinker, "ask", lambda *_question: None)
    session = driver.sit(STARTS[start]())
    positions = set()
    for _input in range(450):
        names = [name for name in driver.targets if name not in SLOW_OR_FINAL]
        chance = rng.random()
        if chance < 0.2:
            driver.press(rng.choice(KEYS))
        elif chance < 0.27 and names:
            driver.drag(
                rng.choice(names), (rng.uniform(840, 1366), rng.uniform(0, 768)), finger=rng.randrange(2)
            )
        elif chance < 0.33 or not names:
            driver.touch((rng.uniform(0, 1366), rng.uniform(0, 768)))
        else:
            driver.tap(rng.choice(driver.glowing if chance < 0.7 and driver.glowing else names))
        driver.step(rng.choice([0.02, 0.1, 0.6]))
        table = driver.scene
        if len(driver.stage.scenes) == 1:
            driver.show(session)
        elif isinstance(table, MarketTable) and not table.timeline.busy:
            assert table.board == Board.of(table.state)
        positions.add(session.state)
    saved = [driver.stage.games.open(name).state for name in driver.stage.games.names()]
    assert len(positions) > 3 and session.state in saved
