"""Prices, and paying them by hand."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.learning.courses import PAYING
from game.learning.knowledge import Knowledge
from game.learning.paying import LOWEST_PRICE, price_for
from game.learning.tracing import Trace, traced
from game.screens.children.den import mat, things
from game.storage.homes import Home
from game.voice.den import DEN_LINES
from tests.battle.playing import cues, listen
from tests.den.visiting import choose, home, lay, move_in, pay

LEVELS = range(len(PAYING.levels))
RICH = (9, 9, 9, 9, 9)


def belief(driver, level):
    return driver.stage.store(Knowledge).history(1, PAYING.levels[level].name).trace.belief


@given(st.sampled_from(LEVELS), st.tuples(*[st.integers(0, 6)] * 5), st.randoms())
def test_every_price_can_be_paid_and_said(level, purse, dice):
    purse = (purse[0], purse[1] + LOWEST_PRICE, *purse[2:])
    price = price_for(level, purse, dice)
    assert 0 < price.due <= sum(price.piles) and price.amount <= price.room
    assert all(pile <= held for pile, held in zip(price.piles, purse, strict=True))
    assert not price.dishes or price.dishes.count(price.due) == 1
    assert price.skill in [skill.name for skill in PAYING.levels[: level + 1]]
    assert {"price": price.amount} in DEN_LINES.fillings["costs"]
    assert not price.lying or {"lying": price.lying} in DEN_LINES.fillings["lying"]
    if price.skill == "two-colours":
        assert max(price.piles) < price.amount and price.piles.count(0) == 3


@pytest.mark.parametrize("level", LEVELS)
def test_a_habit_is_seldom_taken_for_knowledge(level):
    """Always the first dish, or always the commonest number of gems, for 30 purchases."""
    dice, taken_in = Random(level), 0
    usual = sorted(price_for(level, RICH, dice).due for _each in range(21))[10]
    for _child in range(100):
        trace = Trace()
        for _purchase in range(30):
            price = price_for(level, RICH, dice)
            trace = traced(trace, price.answer(price.dishes[0] if price.dishes else usual))
            if trace.standing == "known":
                taken_in += 1
                break
    assert taken_in <= 5


@pytest.mark.parametrize("how", ["tap", "drag"])
@pytest.mark.parametrize("level", LEVELS)
def test_each_lesson_is_paid_by_hand_and_noted(launch, level, how):
    driver = launch()
    move_in(driver, purse=RICH, level=level)
    price, clips = choose(driver, ware=1).price, listen(driver)
    assert price.skill == PAYING.levels[level].name
    pay(driver, driver.tap if how == "tap" else lambda name: driver.drag(name, "mat"))
    assert sum(home(driver).purse) == sum(RICH) - price.due
    assert [each.name for each in home(driver).belongings] == ["rocking_horse"]
    assert belief(driver, level) > Trace().belief
    counted = [int(cue.split("-")[1]) for cue in cues(clips) if cue.startswith(("number", "teen"))]
    assert counted == list(range(price.amount if price.dishes else price.lying + 1, price.amount + 1))


@pytest.mark.parametrize(("level", "off_by"), [(0, -1), (0, 1), (1, 0), (5, 0)])
def test_a_wrong_amount_is_noted_once_and_costs_only_the_price(launch, level, off_by):
    driver = launch()
    move_in(driver, purse=RICH, level=level)
    stall = choose(driver)
    price = stall.price
    if price.dishes:
        driver.tap(next(name for name in driver.glowing if name != f"dish:{price.due}"))
    else:
        lay(driver, price.due + off_by)
        driver.tap("bell")
    driver.until(lambda: "rings" in driver.words)
    after_the_mistake = belief(driver, level)
    driver.until(lambda: driver.glowing)
    lay(driver, price.due - len(stall.paid))
    driver.until(lambda: driver.scene is not stall)
    assert sum(home(driver).purse) == sum(RICH) - price.due and len(home(driver).belongings) == 1
    assert belief(driver, level) == after_the_mistake < Trace().belief


def test_touching_the_mat_counts_and_a_gem_can_be_taken_back(launch):
    driver = launch()
    move_in(driver)
    stall = choose(driver)
    lay(driver, 3)
    clips = listen(driver)
    driver.touch(driver.app.composer.viewport.pixels(mat.cell(stall.price, 1)).center)
    assert (cues(clips), len(stall.paid)) == (["number-2"], 3)
    driver.tap("undo")
    assert len(stall.paid) == 2


def test_leaving_or_a_kill_in_the_middle_of_paying_costs_nothing(launch):
    driver = launch()
    move_in(driver, purse=RICH)
    choose(driver)
    lay(driver, 2)
    driver.tap("back")
    choose(driver)
    lay(driver, 2)
    assert home(launch()) == Home(70, RICH)


def test_the_keyboard_alone_buys_a_thing(launch):
    driver = launch()
    move_in(driver)
    for key in ("s", "3"):
        driver.press(key)
        driver.wait(1)
    driver.press(*["2"] * driver.scene.price.due, "b")
    driver.wait(1)
    assert [each.name for each in home(driver).belongings] == ["mouse"]


def test_the_stall_opens_over_sixty_games_and_always_gives_a_choice():
    owned, games, choices = Home(purse=RICH), 0, []
    while len(owned.belongings) < len(things.STOCK):
        games += 1
        while offer := things.on_offer(Home(games, RICH, owned.belongings)):
            choices.append(len(offer))
            owned = owned.holding(offer[-1].new)
    assert (games, len(things.STOCK)) == (62, 64) and set(choices[:-2]) == {3}
    assert things.open_places(owned) == list(things.PLACES)
    assert things.on_offer(owned, with_treat=True) == [things.TREAT]
