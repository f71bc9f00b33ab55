"""The places of the market table's map."""

import shutil
from itertools import combinations

import pytest

from game.screens.market.pieces.places import MarketPlaces
from game.ui import layout
from tests.positions import record


@pytest.mark.parametrize("mode", ["guild", "classic"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_places_of_the_map_do_not_overlap(launch, mode, players):
    driver = launch()
    driver.sit(record(mode, players))
    places = driver.scene.places
    boxes = [*places.slots, *places.decks.values(), *places.bank, *places.nobles.values()]
    boxes += [mat.panel for mat in driver.scene.mats] + [places.message, places.buttons, places.race]
    assert not [pair for pair in combinations(boxes, 2) if pair[0].colliderect(pair[1])]
    for house in places.houses:
        parts = [house.avatar, house.name, house.points, *house.fans, *house.chips]
        parts += [house.reach(index, 3) for index in range(3)]
        assert all(map(house.panel.contains, parts))
        assert not [
            pair for pair in combinations(parts, 2) if pair[0].inflate(-0.1, -0.1).colliderect(pair[1])
        ]


def test_cards_nobles_and_bank_take_three_fifths_of_the_screen_and_nothing_else_lies_there():
    places = MarketPlaces(record("guild").setup)
    pieces = [*places.slots, *places.decks.values(), *places.bank, *places.tiles(5)]
    assert all(map(places.market.contains, pieces))
    assert places.market.w * places.market.h >= 0.6 * 1280 * 720
    assert places.market.collidelist([places.message, places.guild.whole, places.houses[0].panel]) < 0


@pytest.mark.parametrize("height", [60, 140, 200])
def test_the_market_draws_back_from_a_desk(height):
    places = MarketPlaces(record("guild", 4).setup, height)
    pieces = [*places.slots, *places.decks.values(), *places.bank, *places.nobles.values(), places.desk]
    assert not [pair for pair in combinations(pieces, 2) if pair[0].colliderect(pair[1])]


@pytest.fixture
def own_maps(tmp_path, monkeypatch):
    for folder in ("maps", "tiles"):
        shutil.copytree(layout.MAPS.parent / folder, tmp_path / folder)
    monkeypatch.setattr(layout, "MAPS", tmp_path / "maps")
    layout.layout.cache_clear()
    yield tmp_path / "maps" / "market.tmx"
    layout.layout.cache_clear()


def test_moving_a_slot_in_the_map_moves_the_card_and_its_target(launch, own_maps):
    own_maps.write_text(
        own_maps.read_text(encoding="utf-8").replace('name="1" x="800" y="68"', 'name="1" x="300" y="300"'),
        encoding="utf-8",
    )
    driver = launch(size=(1280, 720))
    session = driver.sit(record())
    assert driver.targets["slot:1"].box.topleft == (75, 75)
    assert (75, 75) in [sprite[1:3] for sprite in driver.app.composer._drawn[driver.scene].still.sprites]
    driver.touch((150, 200))
    assert driver.scene.draft.card == session.state.slots[0]
