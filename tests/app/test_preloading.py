"""The slow pictures of a game are asked for before they are needed, and the parts that are kept stay true."""

from functools import partial

import pygame
import pytest

from game.art import cards, pictures
from game.art.hollows import hollow_card
from game.autoplay.games import bot_game, move_with, record_of
from game.autoplay.little import play_to_the_party
from game.autoplay.players import drag_move, taps_for
from game.engine import events as ev
from game.learning.courses import COMPARING
from game.learning.knowledge import Knowledge
from game.screens.battle.base import card_picture
from game.screens.children.bunting import party_table
from game.screens.children.seating import FIRST_CAST, new_record
from game.screens.market.afterwards.result import Result
from game.storage.battle_settings import battle_settings
from game.ui.cache import SurfaceCache
from game.ui.canvas import Canvas, Rehearsal

SLOW = {cards.card_face, cards.reserved_face, cards.noble_tile, hollow_card, card_picture, party_table}
LARGE = 200 * 200  # From here, any picture is slow.


def watch(driver):
    """From now on a scene's wishes are granted at once. Gives the slow pictures that a frame had to draw."""
    composer, unforeseen, step = driver.app.composer, [], driver.step

    def blank(art, arguments):
        large = art is pictures.picture and arguments[-1][0] * arguments[-1][1] > LARGE
        if art in SLOW or large:
            unforeseen.append((art.__name__, *arguments))
        return pygame.Surface(arguments[-1])

    def grant(wishes):
        for art, arguments in wishes:
            is_text = art.__name__ == "render"
            granted.append(((art, arguments), art(*arguments) if is_text else pygame.Surface(arguments[-1])))

    def hand_over():
        return [granted.pop(0) for _ in range(len(granted))]

    def prepare(scene):
        scene.unprepared, rehearsal = False, Rehearsal(composer.viewport, None)
        scene.prepare(rehearsal)
        composer._have_prepared(rehearsal)
        composer._cache.collect()

    painter, granted = composer.painter, []
    painter.draw, painter.prepare, painter.finished, composer._prepare = blank, grant, hand_over, prepare
    driver.step = lambda *seconds: (step(*seconds), composer.sprites(), composer.sprites())
    return unforeseen


def play(driver, game, first):
    table = driver.scene
    for number, move in enumerate(game.moves[first:]):
        if number % 2:
            drag_move(driver, table.state, move)
        else:
            driver.tap(*taps_for(table.state, move))
        driver.until(lambda: not driver.scene.timeline.busy, step=0.2)


MARKETS = [("guild", 2, {"burns": True}), ("classic", 3, {"module": "strongholds"}), ("classic", 4, {})]


@pytest.mark.parametrize(("mode", "players", "options"), MARKETS)
def test_the_market_foresees_them(launch, mode, players, options):
    driver, game = launch(size=(1920, 1080)), bot_game(mode, players, 1, **options)
    unforeseen = watch(driver)
    driver.sit(record_of(game, len(game.moves) // 2))
    unforeseen.clear()
    play(driver, game, len(game.moves) // 2)
    assert isinstance(driver.scene, Result) and not unforeseen, str(unforeseen)


def test_gem_battle_foresees_its_party_even_after_a_last_tie(launch):
    driver, (game, _index) = launch(size=(1920, 1080)), move_with("battle", 4, [ev.Thrown, ev.GameOver])
    unforeseen = watch(driver)
    driver.sit(record_of(game, -1))
    driver.wait(1)
    unforeseen.clear()
    play_to_the_party(driver, step=0.2)
    assert not unforeseen, str(unforeseen)


@pytest.mark.parametrize("level", [0, 1], ids=["dots", "numerals"])
def test_gem_battle_foresees_a_whole_game_with_both_decks(launch, level):
    driver = launch(size=(1920, 1080))
    driver.stage.store(battle_settings).update(blue_deck="play")
    driver.stage.store(Knowledge).pin(1, COMPARING, level)
    unforeseen = watch(driver)
    driver.sit(new_record(FIRST_CAST, seed=1))
    driver.wait(1)
    unforeseen.clear()
    play_to_the_party(driver)
    assert not unforeseen, str(unforeseen)


def test_little_market_foresees_its_cards_and_its_party(launch):
    driver = launch(size=(1920, 1080))
    unforeseen = watch(driver)
    driver.sit(record_of(bot_game("little", 2, 1), -4))
    unforeseen.clear()
    play_to_the_party(driver, step=0.2)
    assert not unforeseen, str(unforeseen)


@pytest.mark.parametrize(("mode", "players", "options"), MARKETS[:2])
def test_a_table_with_kept_parts_is_the_table_drawn_afresh(launch, mode, players, options):
    driver, game = launch(), bot_game(mode, players, 2, **options)
    driver.sit(record_of(game, len(game.moves) // 2))
    composer, table = driver.app.composer, driver.scene
    canvas = partial(Canvas, composer.viewport, SurfaceCache(1 << 30, composer.painter))
    kept, pixels = [canvas()], partial(pygame.image.tobytes, format="RGBA")

    def compare():
        kept[0], fresh = canvas(kept[0]), canvas()
        table.draw(kept[0])
        table.draw(fresh)
        assert kept[0].labels == fresh.labels
        for one, other in zip(kept[0].sprites, fresh.sprites, strict=True):
            # A scaled picture is made anew each time.
            assert one[1:] == other[1:] and (one[0] is other[0] or pixels(one[0]) == pixels(other[0]))

    step = driver.step
    driver.step = lambda *seconds: (step(*seconds), compare())
    play(driver, game, len(game.moves) // 2)
