"""The way to the home, and playing in it."""

from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from build.art.animals import POSES
from game.art import clothes
from game.art.pictures import picture_names
from game.screens.children.animal_home import acts, things
from game.screens.children.animal_home.stall import Stall
from game.screens.children.animal_home.visit import VISIT_SECONDS, Visit
from game.screens.children.party import Party
from game.screens.children.who import WhoIsIt
from game.storage.family import Family
from game.storage.homes import CHEST
from game.voice.animal_home import HOME_LINES
from tests.animal_home.visiting import choose, home, move_in, pay
from tests.battle.playing import cues, first_round, follow_the_glow, listen, right_answers, sit_down


def pixel(point):
    return point[0] * 768 / 720, point[1] * 768 / 720


def found(driver, name):
    return next(each for each in home(driver).belongings if each.name == name)


def test_a_child_who_only_follows_the_glow_gets_from_the_party_to_a_new_thing(launch):
    driver = launch()
    first_round(driver, (3, 1), short=True)
    follow_the_glow(driver, "again", choose=right_answers)
    assert [choice.name for choice in driver.scene.prompt.choices if choice.pointed] == ["animal_home:0"]
    driver.wait(1)
    driver.tap("animal_home:0")
    for turn in range(200):
        driver.wait(1, step=0.5)
        if isinstance(driver.scene, Party):
            break
        if driver.glowing:
            driver.tap(driver.glowing[turn % len(driver.glowing)])
    driver.wait(1)
    assert home(driver).belongings and driver.glowing == ["again"]


def test_every_thing_has_a_picture_a_line_and_a_clear_spot():
    assert {f"things/{thing.name}" for thing in things.WARES} < set(picture_names())
    assert all(thing.cue in HOME_LINES.cues for thing in things.WARES)
    assert {thing.name for thing in things.WARES if thing.use is things.CLOTHES} == set(clothes.SLOTS)
    for one, other in combinations(things.WARES, 2):
        apart = max(abs(one.x - other.x), abs(one.y - other.y))
        assert one.place != other.place or apart > max(one.size, other.size) / 2, (one.name, other.name)


def test_clothes_know_how_each_pose_leans():
    assert {name: (pose.lean, pose.nod) for name, pose in POSES.items()} == {"idle": (0, 0), **clothes.TILTS}


@pytest.mark.parametrize("place", things.PLACES)
def test_every_thing_answers_a_touch_and_is_still_there(launch, place):
    driver = launch()
    visit, clips = move_in(driver, 64, purse=(0,) * 5), listen(driver)
    driver.tap(f"place:{place}")
    for thing in (thing for thing in things.WARES if thing.place == place and not thing.slot):
        driver.until(lambda: not visit.now.busy, step=0.8)
        assert min(driver.targets[f"thing:{thing.name}"].box.size) >= 90
        driver.tap(f"thing:{thing.name}")
        assert (visit.now.busy or visit.now.close_up) and cues(clips)[-1] == thing.cue
        visit.now.close_up = None
    assert {replace(each, state=0) for each in home(driver).belongings} == {t.new for t in things.WARES}


def test_every_motion_ends_at_rest():
    for motion in {thing.use.motion for thing in things.WARES}:
        assert acts.look(motion, 1) == pytest.approx(acts.Look(), abs=1e-6)
        assert acts.look(motion, 0.3) != acts.Look()


def test_a_thing_lands_where_it_is_dropped_or_where_the_ground_is_tapped(launch):
    driver = launch()
    move_in(driver, 16)
    driver.drag("thing:mouse", pixel((700, 300)))
    driver.tap("thing:puppy")
    driver.touch(pixel((560, 200)))
    driver.drag("thing:top", pixel((5, 715)))
    driver = launch()
    assert (found(driver, "mouse").x, found(driver, "mouse").y) == pytest.approx((700, 300), abs=8)
    assert (found(driver, "puppy").x, found(driver, "puppy").y) == pytest.approx((560, 200), abs=1)
    driver.tap("animal_home")
    assert pygame.Rect(130, 80, 1150, 625).contains(driver.targets["thing:top"].box)


def test_clothes_are_put_on_swapped_worn_at_the_table_and_taken_off(launch):
    driver = launch()
    move_in(driver, 17)
    driver.tap("thing:wreath", "place:room", "thing:wizard_hat")
    driver.drag("thing:bow_tie", "animal")
    assert not found(driver, "wreath").worn
    assert [member.clothes for member in sit_down(driver).cast] == [("wizard_hat", "bow_tie"), ()]
    driver = launch()
    driver.tap("animal_home")
    driver.tap("thing:wizard_hat")
    assert found(driver, "wizard_hat") == things.THINGS["wizard_hat"].new


def test_the_chest_carries_a_thing_to_another_place(launch):
    driver = launch()
    move_in(driver, 17)
    driver.tap("place:room")
    driver.drag("thing:mouse", "chest")
    driver.tap("chest", "thing:lamp")
    assert {found(driver, name).place for name in ("mouse", "lamp")} == {CHEST}
    driver.tap("place:garden", "thing:mouse")
    driver.drag("thing:lamp", pixel((900, 300)))
    assert {found(driver, name).place for name in ("mouse", "lamp")} == {"garden"}


def test_a_visit_ends_by_itself_but_never_while_paying(launch):
    driver = launch()
    visit = move_in(driver)
    choose(driver)
    driver.wait(2 * VISIT_SECONDS, step=5)
    assert isinstance(driver.scene, Stall)
    pay(driver)
    driver.wait(15, step=1)
    assert driver.scene is visit
    driver.wait(12, step=1)
    assert driver.scene.is_home
    visit = move_in(driver)
    driver.wait(VISIT_SECONDS - 5, step=5)
    assert driver.scene is visit
    driver.wait(12, step=1)
    assert driver.scene.is_home


def test_each_child_finds_their_own_home(launch):
    driver = launch()
    move_in(driver, 3)
    driver.stage.store(Family).enrol(2, "frog")
    driver = launch()
    driver.tap("animal_home")
    assert isinstance(driver.scene, WhoIsIt)
    driver.tap("child:2")
    driver.wait(4)
    assert isinstance(driver.scene, Visit) and driver.scene.resident.animal == "frog"
    assert not driver.glowing and "thing:mouse" not in driver.targets
