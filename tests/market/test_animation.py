"""The director: pieces end where the engine has them, and each kind of Guild turn is its own scene."""

import pygame
import pytest

from game.engine import replay
from game.engine.events import GuildFlipped, GuildLooked
from game.screens.market.afterwards.graph import points_by_round
from game.screens.market.pieces.board import Board
from game.ui.screen import Screen
from tests.driver import sample
from tests.market.test_playing import MARKET_SAMPLES
from tests.positions import market, record, seat


def pieces(board):
    return board.bank, board.decks, board.slots, board.nobles, board.hands, board.closed


@pytest.mark.parametrize("name", MARKET_SAMPLES)
@pytest.mark.usefixtures("no_pictures")
def test_the_animation_alone_carries_every_piece_to_its_place(launch, name):
    driver, game = launch(), replay(sample(name))
    driver.sit(sample(name, 0))
    table = driver.scene
    table.timeline.skip()
    for events, state in zip(game.events, game.states[1:], strict=True):
        for event in events:
            table.timeline.play(table.director.script(event))
        table.timeline.skip()
        assert pieces(table.board) == pieces(Board.of(state))


def before_a_flip(driver):
    game = replay(sample("guild-flip-costs-points"))
    index = next(i for i, events in enumerate(game.events) if GuildFlipped in map(type, events))
    driver.sit(sample("guild-flip-costs-points", index))
    driver.scene.attempt(game.moves[index])
    return game.events[index]


def test_the_guild_looks_pays_takes_the_card_and_flips_in_that_order(launch, monkeypatch):
    driver, heard = launch(), []
    monkeypatch.setattr(driver.stage.audio, "play", heard.append)
    events = before_a_flip(driver)
    table, scores = driver.scene, []
    driver.until(lambda: table.board.turn == 2)
    heard.clear()
    driver.until(lambda: scores.append(table.board.hands[2].points) or not table.timeline.busy)
    looked = next(event for event in events if isinstance(event, GuildLooked))
    assert looked.too_dear and "look" not in heard
    effects = [effect for effect in dict.fromkeys(heard) if not effect.startswith("motif")]
    assert effects == ["chip", "purchase", "deal", "flip", "seal", "turn"]
    assert (scores[0], max(scores), scores[-1]) == (4, 5, 4)
    assert "buys no more from tier 1. That costs 1 point." in driver.words


def test_taking_each_gold_for_a_gap_and_the_sweep_differ(launch, monkeypatch):
    driver, scenes = launch(), []
    for guild, bank in ((seat(), 5), (seat(), 0), (seat("white blue green red black"), 5)):
        heard = []
        monkeypatch.setattr(driver.stage.audio, "play", heard.append)
        driver.sit(record("guild"), market("guild", 2, {2: guild}, turn=1, bank=(bank, 5, 5, 5, 5, 5)))
        driver.tap("bank:1", "bank:1", "take")
        frames = []
        driver.until(lambda: frames.append(0) or not driver.scene.timeline.busy, step=0.05)  # noqa: B023
        scenes.append((len(frames), driver.scene.message, "sweep" in heard))
    lengths, lines, swept = zip(*scenes, strict=True)
    assert (len(set(lengths)), len(set(lines)), swept) == (3, 3, (False, False, True))


def frames_until_rest(driver):
    before_a_flip(driver)
    frames = 0
    while driver.scene.timeline.busy:
        driver.step()
        frames += 1
    return frames


def test_a_setting_speeds_it_up_and_a_tap_skips_it(launch):
    driver = launch()
    normal = frames_until_rest(driver)
    driver.tap("menu", "speed:fast", "resume")
    assert frames_until_rest(driver) == pytest.approx(normal / 2, rel=0.1)
    before_a_flip(driver)
    driver.touch((683, 300))
    assert driver.scene.board == Board.of(driver.scene.state)
    assert driver.scene.draft.empty


def test_with_reduced_motion_pieces_fade_instead_of_travelling(launch):
    driver, places = launch(), {}
    for calm in (False, True):
        driver.stage.change_settings(reduced_motion=calm)
        driver.sit(record())
        driver.paint = True
        driver.scene.attempt(*replay(sample("classic-tie-on-points", 1)).moves)
        places[calm] = set()
        while driver.scene.timeline.busy:
            driver.scene.refresh()
            driver.step()
            places[calm] |= {
                sprite[1:3] for sprite in driver.app.composer._drawn[driver.scene].motion.sprites
            }
    assert len(places[True]) <= 6 < 30 < len(places[False])


def test_painting_only_the_changes_gives_the_same_picture_as_painting_everything(launch):
    driver = launch(paint=True)
    before_a_flip(driver)
    while driver.scene.timeline.busy:
        driver.wait(0.5)
        driver.scene.refresh()
        whole = driver.app.window.surface.copy()
        Screen().paint(whole, driver.app.composer.sprites())
        assert pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(driver.app.window.surface, "RGB")


def test_the_graph_has_each_sides_points_at_the_end_of_each_round():
    game = replay(sample("guild-houses-win"))
    houses, guild = points_by_round(game, ["a", "b", "guild"], (0, 0, 0))
    assert len(houses.points) == game.state.round + 1
    assert (houses.points[0], houses.points[-1], guild.points[-1]) == (0, 20, 19)
