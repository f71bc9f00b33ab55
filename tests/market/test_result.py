"""The result: each side against its goal, the rival's parting, and how near a loss was."""

from dataclasses import replace
from itertools import combinations
from math import dist

import pytest
from PIL import Image

from build.art.contact_sheet import simulated
from game.autoplay.games import bot_game, record_of
from game.engine import Player
from game.rivals.lines import LINES
from game.screens.common.marks import SEAT_COLOURS
from game.words.endings import how_near
from tests.positions import market, seat


def sit_after(driver, rival, won):
    games = (bot_game("guild", 2, seed=seed, no_gold="gems") for seed in range(30))
    game = next(game for game in games if (0 in game.state.winners) == won)
    driver.sit(replace(record_of(game), players=(Player("Ada"), Player("Ben")), notes={"rival": rival}))
    return game.state


def says(driver, rival, moment):
    return any(line in driver.words for line in LINES[rival][moment])


def test_a_beaten_rival_bows_out_and_keeps_the_last_word(launch):
    driver = launch()
    state = sit_after(driver, "merchants", won=True)
    assert f"{state.houses_points} of 20" in driver.words and f"{state.scores[-1]} of 20" in driver.words
    assert says(driver, "merchants", "loses")
    driver.settle()
    assert says(driver, "merchants", "loses")


def test_a_loss_has_the_rival_crow_and_says_how_near_it_was(launch):
    driver = launch()
    state = sit_after(driver, "merchants", won=False)
    driver.settle()
    assert says(driver, "merchants", "wins") and how_near(state, [0, 1], []) in driver.words


def test_how_near():
    def lost(held):
        return market("guild", seats={0: seat(held, points=16)}, pending="over", winners=(2,), turn=1)

    assert how_near(lost(""), [0], []) == "You were 4 points short."
    assert "very next turn" in how_near(lost("black " * 7), [0], [])
    classic = market(seats={0: seat(points=13), 1: seat(points=15)}, winners=(1,))
    assert [how_near(classic, people, ["Ada", "Pip"]) for people in ([0], [0, 1])] == [
        "Ada was 2 points behind.",
        "",
    ]


@pytest.mark.parametrize("eyes", ["protanopia", "deuteranopia"])
def test_the_seats_colours_stay_apart(eyes):
    seen = [simulated(Image.new("RGB", (1, 1), colour), eyes).getpixel((0, 0)) for colour in SEAT_COLOURS]
    assert min(dist(*pair) for pair in combinations(seen, 2)) > 80
