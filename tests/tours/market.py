"""A walk through the screens of Classic and Guilds vs Houses, each in its fullest state."""

from dataclasses import replace
from itertools import cycle

from game.bots.personas import PERSONAS
from game.engine import Player
from game.engine.deals import NOBLE_MIXES
from game.matches import Match, play_game
from game.rivals.rules import RIVALS
from game.screens.market.guide.bubble import GuideBubble
from game.screens.market.lessons import FAREWELL, FIRST_TIMES, OPENING
from game.storage.family import Family
from tests.positions import LONG_NAME, fullest, long_named


def fullest_tables(driver):
    for mode, players in (("guild", 4), ("guild", 2), ("guild", 1), ("classic", 4), ("classic", 3)):
        driver.sit(*fullest(mode, players))
        yield f"{mode} for {players}"
        driver.tap("seat:0")
        yield "holdings"
        driver.tap("close", "slot:1")
        yield "a card"
        if players > 1:
            driver.tap("reserved:1:0")
            yield "another's card"
        driver.tap(f"noble:{driver.scene.state.nobles[0]}")
        yield "a noble"
        driver.tap("deck:3")
        yield "a deck"
        driver.tap("bank:0", "bank:1", "bank:2")
        yield "chips"
        driver.tap("take")
        driver.settle()
        driver.tap("held:5")
        yield "over ten"


def other_screens(driver):
    driver.sit(long_named("classic-choice-of-nobles", 60)).save()
    yield "latest turns"
    driver.tap("log")
    yield "log"
    driver.tap("close", "menu")
    yield "pause"
    driver.tap("resign")
    yield "resigning"
    for name in ("classic-tie-on-points", "guild-flip-costs-points"):
        driver.sit(long_named(name))
        yield "result"
    driver.tap("replay", "last", "previous")
    yield "replay"
    family = driver.stage.store(Family)
    person = family.named(LONG_NAME) or family.add(LONG_NAME, "owl")
    for mode in ("classic", "guild"):
        driver.stage.home()
        driver.step()
        driver.tap(f"mode:{mode}", "count:4", "name:0", f"person:{person.id}")
        for level, mix in zip(PERSONAS, cycle(NOBLE_MIXES)):
            driver.tap(f"kind:1:{level}", f"nobles:{mix}")
            yield f"{mode} set-up"
    for rival in RIVALS:
        driver.tap(f"rival:{rival.key}")
        yield rival.key
    driver.tap("custom", "ban:kind", "no_gold:nothing", "picks:points", "buys:2", "burns:True", "hand:7")
    yield "custom game"
    driver.tap("done")
    yield "custom set-up"
    driver.tap("guide")
    table = driver.stage.scenes[-2]
    for remark in [*(r for step in OPENING for r in step.remarks), *FAREWELL, *FIRST_TIMES.values()]:
        driver.stage.replace(GuideBubble(driver.stage, [remark], table.places, None, print))
        yield remark.words


def rivals(driver):
    everything = {"ban": "kind", "picks": "points", "buys": 2, "burns": True, "head_start": 5, "hand": 7}
    games = [(rival.options(2).changed(), {"rival": rival.key}) for rival in RIVALS]
    for options, notes in [*games, (everything, {"custom": True})]:
        made = play_game(Match("guild", ("normal", "normal"), 1, options), 0).record
        made = replace(made, players=(Player(LONG_NAME),) * 2, notes=notes)
        driver.sit(replace(made, moves=made.moves[:-8]))
        yield f"against {notes}"
        driver.tap("slot:9")
        yield "a card that may be closed"
        driver.tap("slot:1", "outlook")
        yield "outlook"
        driver.sit(made)
        yield "result"


def screens(driver):
    yield from rivals(driver)
    yield from other_screens(driver)
    yield from fullest_tables(driver)
