"""The animal's home in each place, its chest, and the stall with each way of paying."""

from game.learning.courses import PAYING
from game.screens.children.animal_home.door import way_in
from game.screens.children.animal_home.things import PLACES, WARES
from game.storage.family import Family
from tests.animal_home.visiting import choose, lay, move_in


def screens(driver):
    move_in(driver)
    yield "empty home"
    driver.tap("stall")
    driver.wait(0.5)
    yield "stall"
    for level, skill in enumerate(PAYING.levels):
        move_in(driver, level * 9, level=level)
        if not choose(driver).price.dishes:
            lay(driver, 1)
        yield skill.name
    driver.tap("bell")
    driver.wait(2)
    yield "second try"
    move_in(driver, 64, stickers=40)
    for place in PLACES:
        driver.tap(f"place:{place}")
        driver.tap(f"thing:{next(each.name for each in WARES if each.place == place and not each.slot)}")
        driver.wait(1)
        yield place
    driver.tap("thing:telescope")
    yield "telescope"
    driver.tap("back")
    driver.tap("thing:crown", "thing:scarf", "chest")
    driver.wait(1)
    yield "chest"
    driver.stage.store(Family).enrol(2, "frog")
    driver.stage.home(way_in(driver.stage))
    driver.wait(0.5)
    yield "whose home"
