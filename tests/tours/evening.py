"""Who is playing, for grown-ups and for children; putting credit right; the last game and bedtime."""

from game.storage.company import Company
from game.storage.evening import Evening
from game.storage.family import MOST_PEOPLE, Family
from tests.battle.playing import open_corner, pass_gate
from tests.positions import LONG_NAME


def screens(driver):
    family = driver.stage.store(Family)
    driver.tap("present")
    yield "nobody here"
    people = [family.add(name, "noble-4").id for name in (LONG_NAME, "Ελένη", "美咲", "محمد علي", "प्रिया")]
    driver.stage.store(Company).set_present(people)
    driver.tap("close")
    yield "home with five people"
    driver.tap("present")
    yield "who is here"
    child, _twin = (family.add(name, "fox", True).id for name in ("Жанна", ""))
    driver.tap("done", "family", f"person:{people[0]}", "merge")
    yield "merging"
    driver.tap(f"person:{people[1]}")
    yield "the question before merging"
    driver.tap("no", "cancel", "back", f"person:{child}", "face")
    yield "a child's face"
    driver.tap("close", "back", "back", "mode:battle", "role:0")
    yield "who plays a seat"
    driver.tap("close", "animal:cat")
    yield "a costume"
    driver.tap("play")
    yield "who is it"
    driver.tap(f"child:{child}")
    driver.wait(5)
    open_corner(driver)
    driver.tap("tab:bedtime")
    yield "bedtime"
    driver.tap("last_game")
    yield "the last game"
    driver.stage.store(Evening).end_now()
    driver.stage.home()
    driver.wait(0.2)
    yield "asleep"
    open_corner(driver)
    yield "waking"
    driver.stage.games.entries(seconds=60)
    driver.tap("grown-ups", "history", "more:1", "who_played")
    yield "who played"
    driver.tap("seat:0")
    yield "which child played"
    while len(family.people) < MOST_PEOPLE:
        family.add("", family.animals_by_rarity()[0], True)
    driver.stage.store(Evening).play_on()
    driver.stage.home()
    driver.step()
    driver.tap("mode:battle")
    yield "a game that waits, and many children"
    driver.tap("someone_else")
    yield "all the children"
    driver.tap("back", "new")
    pass_gate(driver)
    driver.tap("role:0")
    pass_gate(driver)
    yield "many children for a seat"
