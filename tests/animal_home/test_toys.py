"""Each toy does what its picture promises, and nothing is ever out of sight."""

import math
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.art.raster import load
from game.screens.children.animal_home import chest, ground, looks, things
from game.screens.children.animal_home.toys import toy_for
from game.screens.children.animal_home.visit import VISIT_SECONDS, Visit
from game.storage.homes import Homes
from tests.animal_home.test_home import found, pixel
from tests.animal_home.visiting import move_in
from tests.battle.playing import cues, listen


@pytest.fixture
def playing(launch):
    """A driver in the room, with just these things in a row, and the sounds that it makes."""

    def start(*names):
        driver = launch()
        move_in(driver, purse=(0,) * 5)
        row = (
            replace(things.THINGS[n].new, place="room", x=300 + 580 * i, y=420) for i, n in enumerate(names)
        )
        driver.stage.store(Homes).put(1, *row)
        driver.scene.refresh()
        driver.sounds = []
        driver.stage.audio.play = driver.sounds.append
        return driver

    return start


def states_after_taps(driver, name, taps):
    states = []
    for _tap in range(taps):
        driver.tap(f"thing:{name}")
        driver.until(lambda: not driver.scene.now.busy, step=0.25)
        states.append(found(driver, name).state)
    return states


def test_the_xylophone_has_large_keys_and_the_bird_sings_the_tune_back(playing):
    driver = playing("xylophone", "bird")
    driver.tap("thing:xylophone")
    assert all(min(driver.targets[f"note:{note}"].box.size) >= 96 for note in range(6))
    driver.sounds.clear()
    driver.tap("note:2", "note:0", "note:5")
    assert driver.sounds == ["note-2", "note-0", "note-5"]
    driver.press("escape")
    driver.tap("thing:bird")
    driver.wait(6)
    assert [sound for sound in driver.sounds if "chirp" in sound] == ["chirp-2", "chirp-0", "chirp-5"]


def test_the_blocks_stack_as_the_voice_counts_and_then_topple(playing):
    driver = playing("blocks")
    clips, low = listen(driver), driver.targets["thing:blocks"].box
    assert states_after_taps(driver, "blocks", 5) == [1, 2, 3, 4, 5]
    tall = driver.targets["thing:blocks"].box
    assert tall.h > 1.5 * low.h and tall.bottom == low.bottom
    assert [cue for cue in cues(clips) if "number" in cue][-4:] == [f"number-{n}" for n in range(2, 6)]
    assert states_after_taps(driver, "blocks", 1) == [0]


@pytest.mark.parametrize(
    ("name", "states"),
    [
        ("sunflower", [1, 2, 3, 4, 0]),
        ("sandcastle", [1, 2, 3, 0]),
        ("clock", [*range(1, 12), 0]),
        ("campfire", [1, 1]),
        *((name, [1, 0]) for name in ("lamp", "lantern", "fir", "shell")),
    ],
)
def test_a_toy_goes_through_its_states(playing, name, states):
    assert states_after_taps(playing(name), name, len(states)) == states


def test_a_toy_stays_as_it_was_left_through_a_move_and_a_restart(playing, launch):
    driver = playing("blocks")
    states_after_taps(driver, "blocks", 4)
    driver.drag("thing:blocks", pixel((900, 300)))
    assert found(launch(), "blocks").state == 4


@pytest.mark.parametrize(
    ("dropped", "onto", "taps_first", "state"),
    [
        ("watering_can", "sunflower", 0, 1),
        ("watering_can", "campfire", 1, 0),
        ("watering_can", "sandcastle", 0, 2),
        ("beach_ball", "blocks", 3, 0),
        ("beach_ball", "sandcastle", 0, 3),
        ("dragon", "campfire", 0, 1),
    ],
)
def test_one_toy_changes_another_and_goes_back_to_its_place(playing, dropped, onto, taps_first, state):
    driver = playing(dropped, onto)
    states_after_taps(driver, onto, taps_first)
    before = found(driver, dropped)
    driver.drag(f"thing:{dropped}", onto)
    driver.wait(4)
    assert (found(driver, onto).state, found(driver, dropped)) == (state, before)


def test_a_tap_on_the_can_waters_the_flower_and_a_pet_can_be_fed(playing):
    driver = playing("watering_can", "sunflower")
    states_after_taps(driver, "watering_can", 1)
    assert found(driver, "sunflower").state == 1
    driver = playing("carrots", "reindeer")
    driver.drag("thing:carrots", "reindeer")
    assert driver.scene.now.stirs.keys() == {"carrots", "reindeer"}


def test_a_pet_that_is_dropped_on_a_wagon_has_a_ride(playing):
    driver = playing("puppy", "wagon")
    driver.drag("thing:puppy", "wagon")
    assert driver.scene.now.stirs.keys() == {"puppy", "wagon"}
    driver.until(lambda: not driver.scene.now.busy)


def test_the_telescope_counts_the_stars_that_are_tapped_and_then_shows_others(playing):
    driver = playing("telescope")
    driver.tap("thing:telescope")
    stars, clips = [name for name in driver.targets if name.startswith("star:")], listen(driver)
    for star in (*stars, stars[0]):
        driver.tap(star)
    assert cues(clips) == [f"number-{count}" for count in range(1, len(stars) + 1)]
    driver.wait(3)
    driver.tap("star:0")
    assert cues(clips)[-1] == "number-1"


def test_drumming_on_a_lamp_does_not_make_it_flash(playing):
    driver, states = playing("lamp"), []
    now = driver.scene.now
    for _tenth_of_a_second in range(20):
        toy_for("lamp").play(now, now.find("lamp"))
        now.update(0.1)
        states.append(now.find("lamp").state)
    assert sum(one != other for one, other in pairwise(states)) == 4


def test_a_visit_ends_even_at_the_xylophone(playing):
    driver = playing("xylophone")
    driver.tap("thing:xylophone")
    driver.wait(VISIT_SECONDS + 40, step=4)
    assert not isinstance(driver.scene, Visit)


def test_each_state_has_a_picture_of_its_height():
    for name, heights in looks.TALLNESS.items():
        for state, height in enumerate(heights if name != "blocks" else ()):
            drawing = load(f"toys/{name}-{state}")
            assert drawing.height / drawing.width == pytest.approx(height)


@pytest.mark.parametrize("calm", [False, True])
def test_every_pair_that_goes_together_can_be_drawn_to_its_end(launch, calm):
    driver = launch()
    driver.stage.change_settings(reduced_motion=calm)
    now = move_in(driver).now
    for name in ("watering_can", "beach_ball", "dragon", "honey"):
        for other in (
            "sunflower",
            "campfire",
            "sandcastle",
            "pinwheel",
            "blocks",
            "fountain",
            "seal",
            "goldfish",
        ):
            if toy_for(name).goes_with(other):
                now.put(*(replace(things.THINGS[each].new, place="room") for each in (name, other)))
                toy_for(name).meet(now, now.find(name), now.find(other))
                assert now.busy
                driver.until(lambda: not now.busy, limit=6, step=0.4)


@given(st.sampled_from(things.WARES), st.integers(0, 1400), st.integers(0, 800), st.integers(0, 12))
def test_nothing_stands_behind_a_button_wherever_it_was_stored(thing, x, y, state):
    box = ground.box_of(replace(thing.new, x=x, y=y, state=state))
    assert ground.GROUND.inflate(1, 1).contains(box)
    assert not box.inflate(-1, -1).colliderect(ground.STALL) and not box.inflate(-1, -1).colliderect(
        chest.BOX
    )


def test_things_dropped_on_one_spot_stay_apart():
    placed = []
    for thing in things.WARES[:16]:
        placed.append(ground.put_down(thing.new, "room", (1200, 650), placed))
    spots = [(each.x, each.y) for each in placed]
    assert all(math.dist(one, other) > 55 for n, one in enumerate(spots) for other in spots[:n])
