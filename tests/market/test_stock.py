"""Every picture that a game needs was asked for while the table was at rest, and is still in the cache."""

import pygame
import pytest

from game.autoplay.games import bot_game, record_of
from game.autoplay.players import drag_move, taps_for
from game.ui.canvas import Rehearsal


@pytest.mark.parametrize(("mode", "players", "options"), [("guild", 2, {"burns": True}), ("classic", 3, {})])
def test_no_picture_is_first_drawn_in_the_middle_of_play(launch, mode, players, options):
    driver, game = launch(size=(1920, 1080)), bot_game(mode, players, 1, **options)
    composer, unprepared, table = driver.app.composer, [], None

    def blank(art, arguments):
        unprepared.append((art.__name__, *arguments))
        return pygame.Surface(arguments[-1])

    composer.painter.draw = blank
    step = driver.step
    driver.step = lambda *seconds: (step(*seconds), driver.scene is table and composer.sprites())
    driver.sit(record_of(game, len(game.moves) // 3))
    table = driver.scene
    assert driver.targets
    late = []
    for number, move in enumerate(game.moves[len(game.moves) // 3 :]):
        rehearsal = Rehearsal(composer.viewport, composer._cache)
        table.prepare(rehearsal)
        for art, arguments in rehearsal.wishes:
            composer._cache.get_in_time(art, *arguments)
        unprepared.clear()
        if number % 2:
            drag_move(driver, table.state, move)
        else:
            driver.tap(*taps_for(table.state, move))
        while table.timeline.busy and driver.scene is table:
            driver.step(0.2)
        late += unprepared
    assert not late, "\n".join(map(str, late))
