"""Past games, and the replay of a Gem Battle."""

from pathlib import Path

from game.engine import Player, Record, new_setup
from game.screens.menus.game_actions import Exported
from game.screens.menus.past_games import PastGames
from tests.positions import long_named


def screens(driver):
    driver.tap("history")
    yield "no past games"
    for name in ("classic-tie-on-points", "battle-three-players-empty-stack", "guild-flip-costs-points"):
        driver.stage.games.begin(long_named(name)).save()
    driver.sit(long_named("classic-choice-of-nobles", 60)).save()
    driver.tap("menu")
    driver.tap("home")
    yield "home with a game to continue"
    driver.stage.games.entries(seconds=60)
    driver.tap("history")
    yield "past games"
    driver.tap("more:1")
    yield "what to do with a game"
    driver.stage.push(Exported(driver.stage, Path("/Жанна/Документы" * 6, "20261225-064047")))
    yield "an exported game"
    driver.tap("done", "delete")
    yield "a game just deleted"
    driver.tap("filter:state")
    yield "a filter"
    driver.tap("show:deleted")
    yield "deleted games"
    driver.tap("restore:1", "filter:state", "show:")
    driver.tap("replay:3", "last")
    yield "battle replay"
    for mode, options in (("classic", {"module": "posts"}), ("guild", {"cardboard": True})):
        driver.stage.games.begin(
            Record(new_setup(mode, 2, 1, **options), (Player("Ada"), Player("Ben")))
        ).save()
    driver.stage.home(then=PastGames(driver.stage))
    yield "a module, and a game on cardboard"
