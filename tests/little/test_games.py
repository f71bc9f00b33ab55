"""Whole games, the way from step to step, and what small hands cannot do."""

import json
from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from game.autoplay.little import play_to_the_party
from game.bots.play import LEVELS
from game.engine import new_setup, replay
from game.matches import Match, play_game
from game.screens.children.gate import Gate
from game.screens.children.home import ChildrensHome
from game.screens.little.course import TARGETS_TOGETHER, new_record
from game.screens.little.table import LittleTable
from game.storage.folder import Folder
from game.storage.homes import Homes
from game.storage.little_progress import GAMES_TO_NEXT, Learner, LittleProgress, step_played
from tests.little.sitting import CHILD, COMPUTER, PARENT, asked, listen, pass_gate, progress, sit
from tests.positions import record, seat

NEW_RULES = {
    1: {"together", "price", "any_three", "guild"},
    2: {"bonus", "bonus_fills"},
    3: {"stars", "put_back", "different", "pair"},
    4: {"real_game", "keep", "gold", "nobles"},
}


@pytest.mark.usefixtures("no_pictures")
def test_the_glow_finishes_every_step_and_each_rule_is_taught_once(launch):
    driver = launch()
    heard = listen(driver)
    for step, rules in NEW_RULES.items():
        before = len(heard)
        session = driver.sit(new_record([CHILD], step, together=True, seed=3))
        play_to_the_party(driver, step=1)
        assert session.state.over
        assert {f"rule_{rule}" for rule in rules} <= set(heard[before:])
    assert max(Counter(clip for clip in heard if clip.startswith("rule_")).values()) == 1
    assert driver.stage.store(Homes).of(CHILD.child).games == progress(driver).of(CHILD.child).games == 4


@pytest.mark.usefixtures("no_pictures")
def test_what_is_shown_catches_up_with_the_game_after_every_move(launch):
    driver, compared = launch(), []
    driver.sit(new_record([CHILD, COMPUTER], 4, together=False, seed=5))
    board = driver.scene.board
    lay = board.lay

    def pieces(state):
        return state.bank, state.slots, state.nobles, state.seats

    board.lay = lambda state: (compared.append(pieces(board.shown) == pieces(state)), lay(state))
    play_to_the_party(driver, step=2)
    assert len(compared) > 30 and all(compared)


@pytest.mark.usefixtures("no_pictures")
def test_the_next_step_is_offered_after_a_few_games(launch):
    driver = launch()
    for game in range(1, GAMES_TO_NEXT + 1):
        sit(driver, seat=seat("blue blue blue", (10, 11, 12), points=3))
        play_to_the_party(driver, step=1)
        driver.tap("again")
        assert isinstance(driver.scene, LittleTable) == (game < GAMES_TO_NEXT)
    driver.tap("step:3")
    assert driver.scene.narrator.line.cue == "not_yet"
    driver.tap("play")
    assert (
        driver.scene.session.game.setup.options
        == new_setup("little", 2, 1, step=2, together=True, target=8).options
    )


def test_a_spoken_classic_resumes_spoken_and_leaves_the_grown_ups_game_alone(launch):
    driver = launch()
    driver.stage.games.begin(record()).play("take white blue green")
    driver.tap("mode:little", "steps", "open:4", "play")
    asked(driver)
    driver.tap("chip:0")
    asked(driver)
    driver.tap("chip:3", "chip:4", "done")
    driver = launch()
    driver.tap("mode:little", "continue")
    session = driver.scene.session
    assert isinstance(driver.scene, LittleTable) and all(scene.for_children for scene in driver.stage.scenes)
    assert (step_played(session), session.game.setup.target, session.record.moves) == (
        4,
        10,
        ("take white red black",),
    )
    assert driver.stage.games.in_progress("classic").record.moves == ("take white blue green",)


@pytest.mark.parametrize(
    ("way", "bots", "together"),
    [("together", [None, None], True), ("against", [None, None], False), ("computer", [None, "easy"], False)],
)
def test_the_way_to_play_is_a_parents_choice(launch, way, bots, together):
    driver = launch()
    sit(driver)
    driver.stage.home()
    driver.wait(0.2)
    driver.tap("mode:little", f"way:{way}")
    pass_gate(driver)
    driver.tap("play")
    session = driver.scene.session
    assert ([player.bot for player in session.players], session.state.has_guild) == (bots, together)


@pytest.mark.parametrize("step", [1, 3, 4])
@pytest.mark.usefixtures("no_pictures")
def test_random_touches_and_keys_neither_crash_nor_leave_the_game(launch, step):
    driver, rng = launch(), Random(step)
    session, settings = sit(driver, step), driver.stage.settings
    for _touch in range(500):
        if rng.random() < 0.1:
            driver.press(rng.choice(["space", "return", "tab", "left", "escape", "1", "6", "f11"]))
        else:
            driver.touch((rng.randrange(1366), rng.randrange(768)), rng.randrange(3))
        driver.step(rng.choice([0.02, 0.3, 0.7]))
        if session.state.over:
            break
        if isinstance(driver.scene, ChildrensHome):
            driver.show(session)
        assert isinstance(driver.scene, LittleTable | Gate)
    assert len(session.game.moves) > 3 and driver.stage.running and driver.stage.settings == settings


@pytest.mark.parametrize("step", [1, 3, 4])
def test_targets_are_large_apart_and_clear_of_the_bottom_edge(launch, step):
    driver = launch()
    held = seat("white white white white green green green green red", reserved=(90, 89) if step == 4 else ())
    sit(driver, step, seats=(seat(), held, seat())[: 2 + (step < 4)], turn=1)
    for taps in (["chip:1", "chip:3", "chip:4"], ["chip:5"])[: 1 + (step == 4)]:
        driver.tap(*taps[: 2 if step == 1 else 3])
        check_targets(driver)
    if step == 4:
        sit(driver, step, seats=(seat(), held._replace(chips=(4, 4, 4, 0, 0, 0))), turn=1, pending="return")
        check_targets(driver)


def check_targets(driver):
    pixels = driver.app.composer.viewport.pixels
    boxes = {
        name: pixels(target.box)
        for name, target in driver.targets.items()
        if name not in ("parents", "caption")
    }
    for name, box in boxes.items():
        assert min(box.size) >= 96 and box.bottom <= 768 - 40, name
    for one, other in combinations(boxes, 2):
        assert not boxes[one].inflate(24, 24).colliderect(boxes[other]), (one, other)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_of_bot_plays_every_step(level):
    for step in (1, 2, 3):
        outcome = play_game(Match("little", (level, "easy"), 1, {"step": step}), 0)
        assert outcome.winners and replay(outcome.record).state.winners == outcome.winners


def test_a_careless_child_and_a_careful_adult_usually_beat_the_little_guild():
    match = Match("little", ("easy", "normal"), 1, {"together": True, "target": TARGETS_TOGETHER[2][1]})
    assert 70 <= sum(0 in play_game(match, number).winners for number in range(100)) <= 95


@pytest.mark.parametrize(
    "damage",
    [{"step": 5}, {"games": -1}, {"rules": [7]}, {"turns": []}, {"child": ""}],
)
def test_damaged_progress_is_set_aside(data_root, damage):
    data_root.mkdir()
    stored = {"format": 2, "learners": [{"child": 1, "at_step": 2} | damage]}
    (data_root / "little-progress.json").write_text(json.dumps(stored), encoding="utf-8")
    notices = []
    assert LittleProgress(Folder(data_root, notices.append)).of(1) == Learner(1)
    assert "little-progress" in notices[0]


def test_a_game_is_counted_once_though_the_app_closes_right_after_its_last_move(launch):
    driver = launch()
    record = play_game(Match("little", ("easy", "easy"), 1, {"step": 1}), 0).record
    seated = new_record([CHILD, PARENT], 1, together=False)
    driver.sit(replace(seated, setup=record.setup))
    for move in record.moves:
        driver.scene.session.play(move)
    driver = launch()
    assert progress(driver).of(1).games == 1
    driver.tap("mode:little", "continue")
    play_to_the_party(driver)
    assert progress(launch()).of(1).games == 1


def test_stored_progress_opens_and_is_erased_with_the_child(launch, data_root):
    data_root.mkdir()
    turns = [[20, 30, 9, 0], [15, 28, 6, 0]]
    learners = [[1, 7, 3, 1, 9, ["price"], *turns], [2, 3, 2, 0, 0, [], *turns]]
    stored = {"format": 1, "together": False, "learners": learners}
    (data_root / "little-progress.json").write_text(json.dumps(stored), encoding="utf-8")
    kept = progress(launch())
    assert (kept.highest_step([1]), kept.highest_step([1, 2]), kept.knows(1, "price")) == (3, 2, True)
    kept.erase(1)
    assert (kept.highest_step([1]), kept.highest_step([2]), kept.together) == (1, 2, False)
