"""Prices, and paying them by hand."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.learning.courses import PAYING
from game.learning.knowledge import Knowledge
from game.learning.paying import LOWEST_PRICE, price_for
from game.screens.children.animal_home import mat, things
from game.screens.children.animal_home.visit import Visit
from game.storage.homes import AnimalHome, Quote
from game.voice.animal_home import HOME_LINES
from tests.animal_home.visiting import choose, home, lay, move_in, pay
from tests.battle.playing import cues, listen

LEVELS = range(len(PAYING.levels))
RICH = (9, 9, 9, 9, 9)


def noted(driver, level):
    """How many first tries were right, and how many there were."""
    history = driver.stage.store(Knowledge).history(1, PAYING.levels[level].name)
    return history.right, history.asked


def counted(clips):
    return [int(cue.split("-")[1]) for cue in cues(clips) if cue.startswith("number")]


@given(st.sampled_from(LEVELS), st.tuples(*[st.integers(0, 6)] * 5), st.randoms())
def test_every_price_can_be_paid_and_said(level, purse, dice):
    purse = (purse[0], purse[1] + LOWEST_PRICE, *purse[2:])
    price = price_for(level, purse, dice)
    assert 0 < price.due <= sum(price.piles) and price.amount <= price.room
    assert all(pile <= held for pile, held in zip(price.piles, purse, strict=True))
    assert not price.dishes or price.dishes.count(price.due) == 1
    assert price.skill in [skill.name for skill in PAYING.levels[: level + 1]]
    assert {"price": price.amount} in HOME_LINES.fillings["costs"]
    assert not price.lying or {"lying": price.lying} in HOME_LINES.fillings["lying"]
    if price.skill == "two-colours":
        assert max(price.piles) < price.amount and price.piles.count(0) == 3


@pytest.mark.parametrize("how", ["tap", "drag"])
@pytest.mark.parametrize("level", LEVELS)
def test_each_lesson_is_paid_by_hand_and_noted(launch, level, how):
    driver = launch()
    move_in(driver, purse=RICH, level=level, practised=True)
    price, clips = choose(driver, ware=1).price, listen(driver)
    assert price.skill == PAYING.levels[level].name
    pay(driver, driver.tap if how == "tap" else lambda name: driver.drag(name, "mat"))
    assert sum(home(driver).purse) == sum(RICH) - price.due
    assert [each.name for each in home(driver).belongings] == ["rocking_horse"]
    assert noted(driver, level) == (1, 1)
    assert counted(clips) == list(range(price.amount if price.dishes else price.lying or 1, price.amount + 1))


@pytest.mark.parametrize(("level", "off_by"), [(0, -1), (0, 1), (1, 0), (5, 0)])
def test_a_wrong_amount_is_noted_once_and_costs_only_the_price(launch, level, off_by):
    driver = launch()
    move_in(driver, purse=RICH, level=level, practised=True)
    stall = choose(driver)
    price = stall.price
    if price.dishes:
        driver.tap(next(name for name in driver.glowing if name != f"dish:{price.due}"))
    else:
        lay(driver, price.due + off_by)
        driver.tap("bell")
    driver.until(lambda: "rings" in driver.words)
    after_the_mistake = noted(driver, level)
    driver.until(lambda: driver.glowing)
    lay(driver, price.due - len(stall.paid))
    driver.until(lambda: driver.scene is not stall)
    assert sum(home(driver).purse) == sum(RICH) - price.due and len(home(driver).belongings) == 1
    assert noted(driver, level) == after_the_mistake == (0, 1)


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
    driver.tap("back", "back")
    choose(driver)
    lay(driver, 2)
    kept = home(launch())
    assert (kept.purse, kept.belongings) == (RICH, ())


def test_a_new_lesson_is_counted_aloud_and_proves_nothing(launch):
    driver = launch()
    move_in(driver, purse=RICH)
    price, clips = choose(driver).price, listen(driver)
    lay(driver, price.due)
    assert counted(clips) == list(range(1, price.due + 1))
    driver.tap("bell")
    assert noted(driver, 0) == (0, 0)


def test_when_it_counts_nothing_gives_the_amount_away_before_the_bell(launch):
    driver = launch()
    move_in(driver, purse=RICH, practised=True)
    stall, clips = choose(driver), listen(driver)
    lay(driver, stall.price.due)
    driver.touch(driver.app.composer.viewport.pixels(mat.cell(stall.price, 1)).center)
    assert counted(clips) == []


def test_a_wrong_amount_rings_no_sound_of_success(launch):
    driver, sounds = launch(), []
    move_in(driver, purse=RICH)
    lay(driver, choose(driver).price.due + 1)
    driver.stage.audio.play = sounds.append
    driver.tap("bell")
    driver.wait(6)
    assert "bell" in sounds and not {"correct", "purchase", "star"} & set(sounds)


def test_a_drummed_dish_is_sold_but_proves_nothing(launch):
    driver = launch()
    move_in(driver, purse=RICH, level=1, practised=True)
    stall = choose(driver)
    dish = driver.app.composer.viewport.pixels(driver.targets[f"dish:{stall.price.due}"].box)
    driver.touch((dish.centerx, dish.top - 10))
    while stall.sold is None:
        driver.wait(0.3)
        driver.touch(dish.center)
    assert noted(driver, 1) == (0, 0)


@pytest.mark.parametrize("level", LEVELS)
def test_a_price_is_the_same_at_a_second_look_even_after_another_purchase_and_a_restart(launch, level):
    driver = launch()
    move_in(driver, purse=(20,) * 5, level=level, practised=True)
    first = choose(driver, ware=1).price
    driver.tap("back", "back")
    choose(driver, ware=0)
    pay(driver)
    driver = launch()
    driver.stage.home(Visit(driver.stage, 1, "fox"))
    again = choose(driver, ware=0).price
    assert (again.amount, again.lying, again.dishes) == (first.amount, first.lying, first.dishes)


def test_a_price_that_the_purse_can_no_longer_pay_is_made_anew(launch):
    driver = launch()
    move_in(driver, purse=(3, 0, 0, 0, 0), quotes={"wizard_hat": Quote("pay-10", 9, RICH)})
    assert choose(driver).price.due <= 3


def test_a_child_who_has_seen_the_answer_and_comes_back_is_not_credited(launch):
    driver = launch()
    move_in(driver, purse=RICH, practised=True)
    lay(driver, choose(driver).price.due - 1)
    driver.tap("bell")
    after_the_mistake = noted(driver, 0)
    driver.tap("back", "back")
    choose(driver)
    pay(driver)
    assert noted(driver, 0) == after_the_mistake == (0, 1)


@pytest.mark.parametrize("interruption", ["escape", "kill", "nothing"])
def test_what_is_paid_for_arrives_however_the_thanks_are_cut_short(launch, interruption):
    driver = launch()
    move_in(driver, purse=RICH, practised=True)
    stall = choose(driver)
    lay(driver, stall.price.due)
    driver.tap("bell")
    if interruption == "escape":
        driver.press("escape")
    elif interruption == "kill":
        driver = launch()
        driver.stage.home(Visit(driver.stage, 1, "fox"))
    driver.until(lambda: "thing:wizard_hat" in driver.targets)
    assert sum(home(driver).purse) == sum(RICH) - stall.price.due


def test_back_from_a_price_shows_the_three_things_again(launch):
    driver = launch()
    move_in(driver)
    choose(driver)
    lay(driver, 1)
    driver.tap("back")
    assert len(driver.glowing) == 3 and driver.scene.paid == []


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
    owned, games, choices = AnimalHome(purse=RICH), 0, []
    while len(owned.belongings) < len(things.WARES):
        games += 1
        while offer := things.on_offer(AnimalHome(games, RICH, owned.belongings)):
            choices.append(len(offer))
            owned = owned.holding(offer[-1].new)
    assert (games, len(things.WARES)) == (62, 64) and set(choices[:-2]) == {3}
    assert things.open_places(owned) == list(things.PLACES)
    assert things.on_offer(owned) == []
