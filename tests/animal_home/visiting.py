"""Ways to furnish a home, and to shop in it through the real app."""

from game.learning.courses import PAYING
from game.learning.history import Support
from game.learning.knowledge import Knowledge
from game.screens.children.animal_home.things import WARES
from game.screens.children.animal_home.visit import Visit
from game.storage.child_lock import ChildLock
from game.storage.family import Family
from game.storage.homes import AnimalHome, Homes


def move_in(
    driver, things=0, purse=(5, 6, 7, 8, 4), games=70, level=0, animal="fox", practised=False, **more
):
    """Open the home of child 1, who has the first `things` of the stall."""
    stage, home = driver.stage, AnimalHome(games, purse, tuple(thing.new for thing in WARES[:things]), **more)
    stage.store(Family).enrol(1, animal)
    stage.store(ChildLock).switch(True)
    stage.store(Homes).change(1, lambda _old: home)
    stage.store(Knowledge).pin(1, PAYING, level)
    while practised and stage.store(Knowledge).support(1, PAYING.levels[level].name) is not Support.ASK:
        stage.store(Knowledge).note_help(1, PAYING.levels[level].name)
    stage.home(Visit(stage, 1, animal))
    driver.wait(0.5)
    return driver.scene


def home(driver, child=1):
    return driver.stage.store(Homes).of(child)


def choose(driver, ware=0):
    """Go to the stall and pick a thing. Returns the stall, waiting for its price."""
    driver.until(lambda: "stall" in driver.glowing)
    driver.wait(0.6)
    driver.tap("stall")
    driver.wait(0.6)
    driver.tap(driver.glowing[ware])
    driver.until(lambda: driver.glowing)
    driver.wait(1.2)
    return driver.scene


def lay(driver, count, act=None):
    for _gem in range(count):
        driver.until(lambda: driver.glowing)
        (act or driver.tap)(next(name for name in driver.glowing if name.startswith("gem:")))
        driver.wait(0.3)


def pay(driver, act=None):
    stall, act = driver.scene, act or driver.tap
    if stall.price.dishes:
        act(f"dish:{stall.price.due}")
    else:
        lay(driver, stall.price.due, act)
        driver.tap("bell")
    driver.until(lambda: driver.scene is not stall)
