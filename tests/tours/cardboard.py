"""A walk through a game with a real box: laying out, naming, each kind of instruction, and correcting."""

from dataclasses import replace

from game.engine import Player, replay
from game.screens.market.cardboard.instructions import Instruction, Step
from tests.cardboard.test_mistakes import slips
from tests.driver import sample
from tests.positions import LONG_NAME

_FULLEST = (
    (Step("buy", 71, 5), Step("pay", chips=(1, 3, 3, 5, 3, 2)), Step("flip", 8), Step("noble", 6)),
    (Step("take", chips=(1, 1, 0, 1, 1, 1)), Step("burn", 74, 0), Step("noble", 6)),
    (Step("reserve", -3), Step("take", chips=(0, 0, 0, 0, 0, 1)), Step("return", chips=(1, 0, 0, 0, 0, 0))),
    (Step("buy", 71), Step("pay"), Step("noble", 2)),
    (Step("pass"),),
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
    driver.tap("deck:2")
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
    table.briefing.turns = [Instruction(0, table.setup.players, steps) for steps in _FULLEST]
    table.briefing.done = 0
    for status, steps in zip(("new", "new", "undone", "new", "past"), _FULLEST, strict=True):
        table.briefing.status = status
        table.refresh()
        yield f"an instruction to {steps[0].deed}"
        driver.tap(*driver.glowing)
    driver.tap("slot:1", "buy")
    yield "a refusal"
    driver.tap("cancel", "compare", "earlier")
    yield "earlier cards"
    card, other = slips(record, lambda card, fix: fix.refusal and fix.differs and card in _gone(record))
    driver.tap(f"card:{card}")
    yield "correcting a card"
    driver.tap(f"card:{other}")
    yield "later moves that fail"
    driver.tap("yes")
    yield "corrected"


def _gone(record):
    return [card for seat in replay(record).state.seats for card in seat.cards]
