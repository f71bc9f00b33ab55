"""Whole games through the real app, by players who cannot read."""

import json
from pathlib import Path

import pytest

from game.engine.history import Game
from game.engine.records import Player, Record
from game.screens.children.home import ChildrensHome
from game.screens.children.seating import Member, new_record
from game.storage.battle_settings import BattleSettings, battle_settings
from game.storage.family import Family
from game.voice.catalogue import every_line
from tests.battle.playing import (
    CASTS,
    CHILD,
    COMPUTER,
    at_level,
    follow_the_glow,
    listen,
    moves_of,
    random_moves,
    score,
    sit_down,
    wait_for_glow,
)

SETTINGS = [
    (2, {"question": "tell", "blue_deck": "stop", "ties": "screen"}, [2]),
    (2, {"question": "which", "blue_deck": "play", "ties": "hands"}, [2, 3]),
    (2, {"question": "which", "blue_deck": "play", "green_deck": True}, [2, 3, 1]),
    (3, {"question": "which", "blue_deck": "ask", "ties": "hands"}, None),
    (4, {"question": "which", "blue_deck": "play"}, [2, 3]),
    (4, {"question": "tell", "blue_deck": "stop", "green_deck": True}, [2]),
]


@pytest.mark.parametrize(("players", "settings", "decks"), SETTINGS, ids=str)
@pytest.mark.usefixtures("no_pictures")
def test_tapping_what_glows_finishes_a_game_under_each_setting(launch, players, settings, decks):
    driver = launch()
    table = sit_down(driver, CASTS[players], seed=players, **settings)
    offered = set()
    follow_the_glow(
        driver, "again", each_turn=lambda: offered.update(n.split(":")[0] for n in driver.glowing)
    )
    assert table.state.over
    if decks:
        assert [move for move in moves_of(table) if "deal" in move] == [f"deal {tier}" for tier in decks]
    assert ("more" in offered) == (settings["blue_deck"] == "ask")
    assert ("card" in offered) == (settings["question"] != "tell")
    if players == 2:  # With more, every tie may include the computer.
        assert ("winner" in offered) == (settings.get("ties") == "hands")
    assert table.view.chips == [list(chips) for chips in table.state.chips]
    assert tuple(map(len, table.view.stars)) == table.state.scores


@pytest.mark.parametrize(("speed", "level", "deck"), [("slow", 0, 1), ("fastest", 1, 3), ("normal", 1, 2)])
@pytest.mark.usefixtures("no_pictures")
def test_every_line_that_is_said_is_recorded_and_is_the_caption(launch, speed, level, deck):
    driver = launch()
    driver.stage.change_settings(speed=speed)
    at_level(driver, level)
    said, recorded = [], {line.clip for line in every_line()}
    driver.stage.audio.speak = said.append
    sit_down(driver, CASTS[3], moves=[f"deal {deck}"], short=True)
    follow_the_glow(driver, "again")
    assert len(said) > 30 and set(said) <= recorded
    assert driver.scene.narrator.line.words in driver.words


def test_the_mouse_plays_a_whole_game_with_reduced_motion(launch):
    driver = launch(paint=True, size=(640, 360))
    driver.stage.change_settings(reduced_motion=True)
    table = sit_down(driver, CASTS[4], short=True)
    follow_the_glow(driver, "again", act=driver.click)
    assert table.state.over


@pytest.mark.usefixtures("no_pictures")
def test_the_space_bar_alone_plays_a_whole_game(launch):
    driver = launch()
    table = sit_down(driver, blue_deck="stop")
    # Space alone would always throw rock against rock.
    follow_the_glow(
        driver,
        "again",
        act=lambda name: driver.press(name.split(":")[2][0] if "sign" in name else "space"),
    )
    assert table.state.over


def test_three_taps_pick_an_animal_and_bring_the_first_card(launch):
    driver = launch()
    driver.tap("mode:battle", "animal:panda", "play")
    driver.wait(1.5)
    assert driver.scene.cast[0] == Member("panda", driver.stage.store(Family).children[0].id)
    assert driver.scene.view.piles == [1, 0]


def test_playing_again_keeps_the_players_and_the_finished_game(launch):
    driver = launch()
    first = sit_down(driver, (CHILD, COMPUTER), short=True, question="tell")
    clips = listen(driver)
    follow_the_glow(driver, "again")
    winner = first.cast[first.state.winners[0]]
    assert f"wins_game-{winner.animal}-a" in clips
    assert any(clip.startswith("comfort") for clip in clips) == winner.computer
    driver.tap("again")
    assert driver.scene is not first and driver.scene.cast == first.cast
    assert len(driver.stage.games.names("battle")) == 2


@pytest.mark.usefixtures("no_pictures")
def test_a_restart_offers_the_same_position(launch):
    driver = launch()
    table = sit_down(driver)
    for _chip in range(3):
        follow_the_glow(driver, "bank")
        driver.tap(*driver.glowing)
    follow_the_glow(driver, "pile")
    driver.tap("pile:1")
    driver = launch()
    driver.tap("mode:battle")
    assert driver.glowing == ["continue"]
    driver.tap("continue")
    assert driver.scene.state == table.state
    assert driver.scene.view.cards == list(table.state.table)
    assert wait_for_glow(driver) == ["pile:0"]
    follow_the_glow(driver, "again")


@pytest.mark.usefixtures("no_pictures")
def test_every_kind_of_position_of_a_foreign_record_plays_on(launch):
    """Such a record has no animals, deals in any order, and may stop anywhere."""
    driver = launch()
    driver.stage.store(battle_settings).update(short=True)
    positions = {}
    for seed in range(40):
        setup = new_record(CASTS[2 + seed % 3], seed).setup
        game = Game(setup)
        for move in random_moves(setup, seed):
            game.play(move)
            state = game.state
            kind = (state.pending, state.contest, any(state.table), len(state.deciders) > 2)
            positions[kind] = (setup, tuple(map(str, game.moves)))
    assert {kind[:2] for kind in positions} >= {
        ("deal", "round"),
        ("flip", "round"),
        ("chip", "round"),
        ("tie", "round"),
        ("tie", "gem"),
        ("tie", "game"),
        ("over", "game"),
    }
    for setup, moves in positions.values():
        players = tuple(Player("{0} %s", avatar="fox") for _seat in range(setup.players))
        driver.sit(Record(setup, players, moves))
        table = driver.scene
        follow_the_glow(driver, "again")
        assert len({member.animal for member in table.cast}) == setup.players
        assert table.view.chips == [list(chips) for chips in table.state.chips]
        assert tuple(map(len, table.view.stars)) == table.state.scores


@pytest.mark.usefixtures("no_pictures")
def test_a_table_of_computers_plays_itself(launch):
    driver = launch()
    table = sit_down(driver, (COMPUTER, Member("cat", computer=True)), blue_deck="stop")
    driver.until(lambda: driver.glowing == ["again"], limit=900, step=0.5)
    assert table.state.over


def test_the_stored_samples_still_open(launch, data_root):
    samples = Path(__file__).parent / "samples"
    (data_root / "games").mkdir(parents=True)
    for name in ("battle.json", "battle-progress.json", "games/battle-sample.json"):
        (data_root / name).write_bytes((samples / Path(name).name).read_bytes())
    driver = launch()
    assert isinstance(driver.scene, ChildrensHome)
    driver.tap("mode:battle", "continue")
    table = driver.scene
    assert table.cast == (Member("lion", child=2), Member("bear"), COMPUTER)
    assert (
        moves_of(table) == json.loads((samples / "battle-sample.json").read_text(encoding="utf-8"))["moves"]
    )
    assert table.settings == BattleSettings("play", True, "which", "hands")
    assert driver.stage.store(Family).get(2).title == "Zoë"
    assert score(driver, "which", 2) == (4, 5)
    assert not driver.stage.notices
