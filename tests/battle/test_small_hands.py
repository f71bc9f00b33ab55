"""What a four-year-old does to a touchscreen, and what they need from it."""

import re
from itertools import combinations
from random import Random

import pygame
import pytest

from game.screens.children import pointing
from game.screens.children.gate import Gate
from game.screens.children.home import ChildrensHome
from game.screens.menus.home import Home
from game.storage.battle_settings import battle_settings
from game.ui import layout
from tests.battle.playing import (
    CASTS,
    first_round,
    follow_the_glow,
    listen,
    moves_of,
    pass_gate,
    sit_down,
    wait_for_glow,
)
from tests.driver import SIZES, sample
from tests.tours import tour

GROWN_UPS_TARGETS = ("parents", "new", "short")
KEYS = [*"0123456789adfhnprsuyz", "space", "return", "escape", "tab", "f11", "backspace", "delete", "end"]
KEYS += ["left", "right", "up", "down", "page up", "page down"]


def mash(driver, touches, seed, check):
    """Five fingers land anywhere and lift when they like, beside a palm that never does."""
    chance, down = Random(seed), {}
    width, height = driver.app.composer.viewport.size
    driver.finger(pygame.FINGERDOWN, (width * 0.9, height * 0.9), finger=9)
    while touches > 0:
        for finger in chance.sample(range(5), chance.choice((1, 1, 2, 3))):
            if finger in down:
                driver.finger(pygame.FINGERUP, down[finger], finger)
            down[finger] = (chance.uniform(0, width - 1), chance.uniform(0, height - 1))
            driver.finger(pygame.FINGERDOWN, down[finger], finger)
            touches -= 1
        driver.step(chance.choice((0.016, 0.1, 0.25, 0.5)))
        check()


def grown_ups_files(data_root):
    childs_own = (
        "battle-",
        "trail-",
        "little-",
        "growth",
        "knowledge",
        "practice",
        "family",
        "lock",
        "index",
        "homes",
        "company",
        "evening",
    )
    files = [path for path in data_root.rglob("*.json") if not any(part in path.name for part in childs_own)]
    return {path: path.read_bytes() for path in files if b'"spoken"' not in path.read_bytes()}


@pytest.mark.usefixtures("no_pictures")
def test_twenty_thousand_touches_and_keys_from_launch_change_no_grown_ups_game_and_no_setting(
    launch, data_root
):
    driver = launch()
    driver.sit(sample("guild-wins", moves=30)).save()
    driver.stage.change_settings(music_volume=3)
    sit_down(driver, short=True)
    before, seen = grown_ups_files(data_root), []
    assert {"settings.json", "battle.json"} < {path.name for path in before}
    for run in range(4):
        driver, chance = launch(), Random(run)
        assert isinstance(driver.scene, ChildrensHome)

        def check(driver=driver, chance=chance):
            assert driver.stage.running and all(scene.for_children for scene in driver.stage.scenes)
            seen.append(type(driver.scene).__name__)
            driver.post(
                pygame.KEYDOWN,
                key=pygame.key.key_code(chance.choice(KEYS)),
                mod=chance.choice((0, pygame.KMOD_LALT)),
            )

        mash(driver, 3200, run, check)
    assert grown_ups_files(data_root) == before
    assert 4 * 3200 + len(seen) >= 20_000
    assert set(seen) >= {"ChildrensHome", "BattleSetup", "BattleTable", "Party", "Visit", "Gate"}


def test_the_childrens_home_speaks_and_the_grown_ups_is_behind_its_gate(launch):
    driver = launch()
    assert isinstance(driver.scene, Home)
    sit_down(driver)
    assert isinstance(driver.stage.scenes[0], ChildrensHome)
    driver = launch()
    assert driver.scene.narrator.line.cue == "home"
    driver.tap("parents")
    pass_gate(driver)
    assert isinstance(driver.scene, Home)
    driver.tap("mode:battle")
    assert all(scene.for_children for scene in driver.stage.scenes)


@pytest.mark.usefixtures("no_pictures")
def test_twenty_thousand_touches_never_pass_a_gate_that_is_always_open(launch):
    driver = launch()
    sit_down(driver)
    passed = []

    def reopen():
        if not isinstance(driver.scene, Gate):
            driver.stage.push(Gate(driver.stage, lambda: passed.append(True)))

    mash(driver, 20_000, seed=2, check=reopen)
    assert not passed


@pytest.mark.usefixtures("no_pictures")
def test_mashing_the_set_up_screen_never_loses_the_game_under_way(launch):
    driver = launch()
    table = sit_down(driver)
    settings = driver.stage.store(battle_settings).value
    for seed in range(40):
        driver.stage.home()
        driver.step()
        driver.tap("mode:battle")
        mash(driver, 10, seed, check=lambda: None)
        assert driver.stage.games.in_progress("battle").game.setup == table.session.game.setup
    assert driver.stage.store(battle_settings).value == settings


def test_two_people_flip_in_the_same_frame_beside_a_palm(launch):
    driver = launch()
    table = sit_down(driver, moves=["deal 2"])
    driver.finger(pygame.FINGERDOWN, (683, 700), finger=9)
    driver.step()
    for seat in range(2):
        driver.finger(pygame.FINGERDOWN, driver.pixel(f"pile:{seat}"), finger=seat)
    for seat in range(2):
        driver.finger(pygame.FINGERUP, driver.pixel(f"pile:{seat}"), finger=seat)
    driver.step()
    assert moves_of(table) == ["deal 2", "flip 0", "flip 1"]


def test_drumming_skips_no_lesson_and_spends_no_card(launch):
    driver = launch()
    table = first_round(driver, (3, 1), question="tell")
    pile = driver.app.composer.viewport.pixels(table.places.piles[0]).center
    clips = listen(driver)

    def drum():
        driver.touch(pile)
        driver.step(0.15)

    while not driver.glowing:
        drum()
    assert any(clip.startswith("bigger-3-1") for clip in clips)
    driver.tap(*driver.glowing)
    while not driver.glowing:
        drum()
    for _tap in range(6):
        drum()
    assert len(moves_of(table)) == 3
    driver.wait(0.5)
    driver.touch(pile)
    assert moves_of(table)[3:] == ["flip 0"]


def test_drumming_on_the_space_bar_never_opens_the_gate(launch):
    driver = launch()
    table = first_round(driver, (3, 1))
    for _press in range(100):
        driver.press("space")
        driver.step(0.2)
        assert driver.scene is table
    assert len(moves_of(table)) > 3


def test_a_line_broken_off_by_the_gate_is_said_again(launch):
    driver = launch()
    first_round(driver, (3, 1))
    clips = listen(driver)
    driver.until(lambda: clips and clips[-1].startswith("which_bigger"))
    driver.tap("parents")
    driver.wait(0.4)
    driver.touch((5, 5))
    assert clips[-2] == clips[-1]


def test_waiting_brings_a_hand_and_a_reminder_and_then_rest(launch):
    driver = launch(paint=True)
    sit_down(driver, moves=["deal 2", "flip 1"])
    driver.stage.change_settings(reduced_motion=True)
    clips = listen(driver)
    driver.wait(pointing.HAND_AFTER - 0.5)
    without_hand = pygame.image.tobytes(driver.screenshot(), "RGB")
    driver.wait(1)
    assert pygame.image.tobytes(driver.screenshot(), "RGB") != without_hand
    driver.stage.change_settings(reduced_motion=False)
    driver.wait(pointing.REST_AFTER)
    assert clips == ["your_flip-fox-a"] * 2
    painted = driver.app.frames_painted
    driver.wait(60)
    assert driver.app.frames_painted == painted
    assert driver.glowing == ["pile:0"] and not driver.scene.moving
    driver.touch((683, 120))
    driver.wait(1)
    assert len(clips) == 3 and driver.scene.moving


def check_screen(driver):
    viewport = driver.app.composer.viewport
    scale = viewport.unit / (768 / 720)
    window = pygame.Rect((0, 0), viewport.size)
    boxes = {name: viewport.pixels(target.box) for name, target in driver.targets.items()}
    boxes.pop("caption", None)  # No game needs it.
    for name, box in boxes.items():
        assert window.contains(box), name
        if not name.startswith(GROWN_UPS_TARGETS):
            assert min(box.size) >= 96 * scale, name
            assert window.bottom - box.bottom >= 40 * scale, name
    for (one, box), (other, other_box) in combinations(boxes.items(), 2):
        gap = 0 if one.startswith(GROWN_UPS_TARGETS) and other.startswith(GROWN_UPS_TARGETS) else 12 * scale
        assert not box.inflate(2 * gap, 2 * gap).colliderect(other_box), (one, other)


def test_targets_are_large_apart_and_clear_of_the_bottom_edge_on_every_screen(launch):
    driver = launch()
    for _screen in tour("battle", driver):
        if driver.scene.for_children and not driver.scene.overlay:
            check_screen(driver)


@pytest.mark.parametrize(("players", "size"), list(zip(CASTS, SIZES[:3], strict=True)))
@pytest.mark.usefixtures("no_pictures")
def test_targets_are_large_apart_and_clear_of_the_bottom_edge_through_a_game(launch, players, size):
    driver = launch(size=size)
    sit_down(driver, CASTS[players], ties="hands" if players == 3 else "screen", blue_deck="stop")
    seen = set()

    def check_new_screen():
        if tuple(driver.glowing) not in seen:
            seen.add(tuple(driver.glowing))
            check_screen(driver)

    follow_the_glow(driver, "again", each_turn=check_new_screen)
    kinds = {name.split(":")[0] for names in seen for name in names}
    assert kinds >= {
        "deck",
        "finish",
        "pile",
        "card",
        "answer",
        "bank",
        "taller",
        "tower",
        "animal_home",
        "again",
    }


@pytest.mark.parametrize("players", CASTS)
def test_nothing_on_a_map_overlaps(launch, players):
    places = sit_down(launch(), CASTS[players]).places
    always = [*places.seats, places.caption, places.lock, places.done, places.blue_deck]
    for phase in (
        [*places.cards, places.track],
        [places.deck, places.finish],
        [places.more, places.count],
        [places.arena],
    ):
        assert not any(a.colliderect(b) for a, b in combinations([*always, *places.bank, *phase], 2))
    assert not any(a.colliderect(b) for a, b in combinations([*always, *places.towers], 2))
    for seat, panel in enumerate(places.seats):
        parts = [places.animals[seat], places.piles[seat], places.chips[seat][0], places.chips[seat][-1]]
        assert all(panel.contains(part) for part in parts + places.stars[seat])


def test_moving_a_pile_in_the_map_moves_it_in_the_game(launch, monkeypatch, tmp_path):
    source = (layout.MAPS / "battle-2.tmx").read_text(encoding="utf-8")
    head, piles = source.split('name="piles"')
    moved = head + 'name="piles"' + re.sub(r' x="\d+"', ' x="2000"', piles, count=1)
    (tmp_path / "battle-2.tmx").write_text(
        moved.replace("..", layout.MAPS.parent.as_posix()), encoding="utf-8"
    )
    driver = launch()
    monkeypatch.setattr(layout, "MAPS", tmp_path)
    layout.layout.cache_clear()
    try:
        sit_down(driver, moves=["deal 2"])
        wait_for_glow(driver)
        assert driver.targets["pile:0"].box.x == 500
    finally:
        layout.layout.cache_clear()
