"""Gems that are counted exactly once, and the stickers of earlier releases."""

import json
import shutil
from pathlib import Path

import pytest

from game.screens.children.animal_home import things
from game.screens.children.erasing import erase_progress
from game.screens.children.seating import new_record
from game.storage.family import Family
from game.storage.homes import AnimalHome, Homes
from tests.animal_home.visiting import home
from tests.battle.playing import CHILD, PARENT, SIBLING, random_moves, seed_with

LEAST = 3

EVENING = Path(__file__).parents[1] / "storage" / "format-2-evening"


def killed_here(*_arguments):
    raise KeyboardInterrupt


def finish(driver, cast=(CHILD, SIBLING, PARENT), moves=None):
    for member in cast[:-1]:
        driver.stage.store(Family).enrol(member.child, member.animal)
    session = driver.stage.games.begin(new_record(cast, seed_with((1, 3))))
    for move in moves or random_moves(session.record.setup, 1):
        session.play(move)
    return session


@pytest.mark.parametrize("killed", [False, True])
def test_the_chips_won_reach_each_purse_once(launch, monkeypatch, killed):
    driver = launch()
    with monkeypatch.context() as patch:
        if killed:
            patch.setattr(Homes, "count", killed_here)
        try:
            finish(driver)
        except KeyboardInterrupt:
            assert home(driver).games == 0
    for _launch in range(2):
        driver = launch()
        (name,) = driver.stage.games.names("battle")
        chips = driver.stage.games.open(name).state.chips
        assert min(map(sum, chips[:2])) >= LEAST
        assert [(home(driver, c).games, home(driver, c).purse) for c in (1, 2)] == [
            (1, won[:5]) for won in chips[:2]
        ]
        assert driver.stage.store(Homes).of(0) == AnimalHome()
    driver.stage.games.delete(name)
    assert home(launch()).purse == chips[0][:5]


def test_a_child_who_won_nothing_in_one_round_still_gets_a_gem(launch):
    driver = launch()
    session = finish(driver, (CHILD, PARENT), ["deal 2", "flip 0", "flip 1", "stop"])
    assert not any(session.state.chips[0]) and sum(home(driver).purse) == 1
    assert home(driver).games == 0, "one round brings nothing new to the stall"


def test_stickers_are_where_they_were_stuck_and_the_others_in_the_chest(launch, data_root):
    shutil.copytree(EVENING, data_root)
    driver = launch()
    driver.tap("animal_home")
    if "child:1" in driver.targets:
        driver.tap("child:1")
    assert driver.scene.now.place == "garden" and home(driver).games == 3
    assert driver.targets["thing:sticker-rainbow"].box.center == (842, 213)
    assert driver.targets["thing:sticker-rocket"].box.center == (360, 469)
    driver.tap("chest")
    driver.tap("thing:sticker-duck")
    driver = launch()
    assert [each.place for each in things.belongings(home(driver))] == ["garden"] * 3
    assert (data_root / "growth.json").read_bytes() == (EVENING / "growth.json").read_bytes()
    erase_progress(driver.stage, 1)
    assert launch().stage.store(Homes).of(1) == AnimalHome()


def test_a_full_album_keeps_its_golden_stickers_and_its_corners(launch, data_root):
    corners = [[1, "rainbow", 222, 158], [1, "duck", 1178, 484]]
    shutil.copytree(EVENING, data_root)
    stored = json.dumps({"format": 1, "Albums": [[1, 34]], "stuck": corners}, indent=1)
    (data_root / "growth.json").write_text(stored, "utf-8-sig", newline="\r\n")
    driver = launch()
    owned = [each.name for each in things.belongings(home(driver))]
    golden = {name for name in owned if things.is_golden(name, home(driver))}
    assert len(set(owned)) == 32 and golden == {"sticker-rainbow", "sticker-rocket"}
    driver.tap("animal_home")
    if "child:1" in driver.targets:
        driver.tap("child:1")
    for _child, name, x, y in corners:
        assert driver.targets[f"thing:sticker-{name}"].box.center == pytest.approx(
            (x, y), abs=12
        )  # Off the stall.


def test_a_game_that_ended_without_its_sticker_brings_its_gems_once(launch, data_root):
    shutil.copytree(EVENING, data_root)
    for file in data_root.glob("games/battle-*.json"):
        file.write_text(json.dumps(json.loads(file.read_text("utf-8")) | {"party_owed": True}), "utf-8")
    first = home(launch())
    assert first.games == 4 and sum(first.purse) >= LEAST and home(launch()) == first
