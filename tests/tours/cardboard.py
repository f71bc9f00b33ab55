"""A walk through a game with a real box: laying out, naming, each kind of instruction, and correcting."""

from dataclasses import replace

from game.engine import Player, replay
from game.screens.market.cardboard.instructions import Errand, Instruction
from game.screens.market.cardboard.real_box import RealBox
from tests.driver import sample
from tests.positions import LONG_NAME

_FULLEST = (
    (Errand("buy", 71, 5), Errand("pay", chips=(1, 3, 3, 5, 3, 2)), Errand("flip", 8), Errand("noble", 6)),
    (Errand("take", chips=(1, 1, 0, 1, 1, 1)), Errand("burn", 74, 0), Errand("noble", 6)),
    (
        Errand("reserve", -3),
        Errand("take", chips=(0, 0, 0, 0, 0, 1)),
        Errand("return", chips=(1, 0, 0, 0, 0, 0)),
    ),
    (Errand("buy", 71), Errand("pay"), Errand("noble", 2)),
    (Errand("pass"),),
)


def screens(driver):
    driver.tap("mode:guild", "count:3", "cardboard", "noble:1")
    yield "laying out"
    driver.tap("noble:2", "noble:3", "noble:4", "noble:5")
    for cards in (range(71, 75), range(41, 45), range(1, 5)):
        driver.press("b", "9")
        yield f"naming {cards}"
        driver.tap(*(f"card:{card}" for card in cards))
    yield "the last look"
    driver.tap("noble:1")
    yield "correcting a noble"
    driver.tap("close", "same")
    yield "a House's turn"
    driver.tap("deck:2", "reserve")
    driver.settle()
    yield "naming a blind reserve"
    driver.tap("card:41")
    yield "a card named twice"

    pending = [state.pending for state in replay(sample("cardboard-published")).states]
    record = sample("cardboard-published", pending.index("act", 60))
    record = replace(record, players=(Player(LONG_NAME),) * len(record.players))
    driver.sit(record)
    yield "resuming"
    driver.tap("same")
    table = driver.scene
    briefing = table.part(RealBox).briefing
    briefing.turns = [Instruction(0, table.setup.players, steps) for steps in _FULLEST]
    briefing.done = 0
    for status, steps in zip(("new", "new", "undone", "new", "past"), _FULLEST, strict=True):
        briefing.status = status
        table.refresh()
        yield f"an instruction to {steps[0].deed}"
        driver.tap(*driver.glowing)
    driver.tap("slot:1", "buy")
    yield "a refusal"
    driver.tap("cancel", "compare", "bank")
    yield "the bank's chips"
    driver.tap("done", "seat:0")
    yield "a seat's pieces"
    driver.tap(f"card:{table.state.seats[0].cards[0]}")
    yield "correcting a card"
    driver.tap("elsewhere")
    yield "where a card is"
    driver.tap("bought:1", "missing")
    yield "a missing card"
    driver.tap("close", "done")
    yield "corrected"
    driver.tap(f"noble:{table.state.nobles[0]}")
    yield "where a noble is"
