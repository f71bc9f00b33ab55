"""Every picture that a game needs was asked for while the table was at rest, and is still in the cache."""

import pygame
import pytest

from game.autoplay.games import bot_game, record_of
from game.autoplay.players import drag_move, taps_for
from game.ui.canvas import Rehearsal


@pytest.mark.parametrize(("mode", "players", "options"), [("guild", 2, {"burns": True}), ("classic", 3, {})])
def test_no_picture_is_first_drawn_in_the_middle_of_play(launch, mode, players, options):
    driver, game = launch(size=(1920, 1080)), bot_game(mode, players, 1, **options)
    composer, unprepared = driver.app.composer, []

    def blank(art, arguments):
        unprepared.append((art.__name__, *arguments))
        return pygame.Surface(arguments[-1])

    composer.painter.draw = blank
    driver.sit(record_of(game, 0))
    table = driver.scene
    assert driver.targets
    late = []
    for number, move in enumerate(game.moves):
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
            composer.sprites()
            driver.step(0.2)
        if driver.scene is table:
            composer.sprites()
        late += unprepared
    assert not late, "\n".join(map(str, late))
