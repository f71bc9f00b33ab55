"""The rivals, played plainly, and the custom game, through the real app."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.art.pictures import picture_names
from game.autoplay.players import play_market
from game.engine import new_setup, replay
from game.engine.events import GuildSweptGold
from game.engine.market.rules import GUILD
from game.engine.options import Options
from game.matches import Match, play_game
from game.rivals.rules import NEAREST_TO_LEVEL, PUBLISHED, RIVALS, rival_named, rival_played
from game.screens.market.guide.guide import Guide
from game.screens.market.pieces.board import Board
from game.screens.market.rematch import play_on_from
from game.storage.family import Family
from game.storage.voyages import Voyages
from game.words.options import twist_line, twists
from tests.positions import market, record, seat
from tests.storage.household import victory

OLD_SETTINGS = Path(__file__).parents[1] / "storage" / "format-1" / "settings.json"


def options_of(driver):
    return driver.scene.session.game.setup.options


def win(driver, key, options):
    rules = {name: value for name, value in options.changed().items() if name not in ("target", "ban")}
    hands = {0: seat("green " * 4, points=options.target - 1)}
    state = market("guild", 2, hands, ban=options.ban, target=options.target, options=rules)
    driver.sit(replace(record("guild", **options.changed()), notes={"rival": key}), state)
    driver.tap("slot:9", "buy")
    driver.settle()
    driver.step()


def open_rivals(driver):
    voyages = driver.stage.store(Voyages)
    driver.until(voyages.read)
    return [rival.key for rival in voyages.playable_rivals(driver.stage.settings)]


def test_each_rival_has_its_own_name_crest_and_rules_in_one_sentence():
    assert len({rival.name for rival in RIVALS}) == len({rival.manner for rival in RIVALS}) >= 8
    assert {rival.crest for rival in RIVALS} <= set(picture_names())
    assert len({twist_line(rival.options(2), rival.sentence) for rival in RIVALS}) == len(RIVALS)
    for rival in RIVALS:
        assert bool(rival.sentence) == (len(twists(rival.options(2))) > 1)
        assert all(rival.options(houses).no_gold == "gems" for houses in GUILD.players)
    assert PUBLISHED.options(2) == new_setup("guild", 2, 1, no_gold="gems").options


def test_a_new_household_is_offered_the_published_game_first_and_the_gentler_rivals_beside_it(launch):
    driver = launch()
    driver.tap("mode:guild")
    assert open_rivals(driver) == [rival.key for rival in RIVALS[:3]]
    assert next(name for name in driver.targets if name.startswith("rival:")) == f"rival:{PUBLISHED.key}"
    assert "The published game" in driver.words
    driver.tap("count:3", "start")
    assert options_of(driver) == PUBLISHED.options(3)
    assert "Aldous" in driver.words


def test_a_plain_win_shelves_its_crest_and_leaves_the_next_rival_to_the_voyage(launch):
    driver = launch()
    win(driver, PUBLISHED.key, PUBLISHED.options(2))
    assert "20 of 20" in driver.words and PUBLISHED.name in driver.words
    # The position above was set up by hand, so its record does not replay.
    driver.stage.games.begin(victory((), rival=PUBLISHED.key)).save()
    driver = launch()
    driver.tap("mode:guild", f"rival:{RIVALS[3].key}")
    assert open_rivals(driver) == [rival.key for rival in RIVALS[:3]]
    assert "start" not in driver.targets
    driver.tap("sail there")
    assert len(driver.scene.crew.waters) == 3


def test_all_that_an_earlier_release_opened_stay_open_and_the_last_is_played_to_its_end(launch, data_root):
    data_root.mkdir()
    (data_root / "market.json").write_text(json.dumps({"format": 1, "all_open": True}), encoding="utf-8")
    driver = launch()
    driver.tap("mode:guild", "kind:1:easy", f"rival:{RIVALS[-1].key}", "start")
    table = driver.scene
    assert table.timeline.busy and not any(table.board.hands[-1].chips), "its head start is shown"
    driver.settle()
    assert table.board == Board.of(table.state)
    assert play_market(driver, step=2).state.over
    driver.tap("again")
    assert options_of(driver) == RIVALS[-1].options(2) and "Ferra" in driver.words


@pytest.mark.parametrize("level", NEAREST_TO_LEVEL)
def test_the_first_releases_level_and_seats_carry_over(launch, data_root, level):
    data_root.mkdir()
    settings = json.loads(OLD_SETTINGS.read_text(encoding="utf-8")) | {
        "difficulty": level,
        "fullscreen": False,
    }
    (data_root / "settings.json").write_text(json.dumps(settings), encoding="utf-8")
    driver = launch()
    driver.tap("mode:guild", "start")
    session = driver.scene.session
    assert options_of(driver) == rival_named(NEAREST_TO_LEVEL[level]).options(2)
    assert [(one.name, one.avatar, one.bot) for one in session.players] == [
        ("Zoë", "noble-3", None),
        ("Orsino", "expert", "expert"),
    ]
    assert list(session.record.notes["people"]) == [driver.stage.store(Family).named("Zoë").id, 0]


def test_a_custom_game_sets_every_option_and_is_remembered(launch):
    driver, wanted = launch(), Options(26, "all", "nothing", "points", 2, True, 1, 8)
    driver.tap("mode:guild", "custom", "target:+5", "target:+1", "ban:all", "no_gold:nothing", "picks:points")
    driver.tap("buys:2", "burns:True", "head_start:1", "hand:8", "done", "start")
    assert options_of(driver) == wanted and "0/8" in driver.words
    play_on_from(driver.stage, driver.scene.session, 0)
    assert options_of(driver) == wanted
    driver = launch()
    driver.tap("mode:guild", "start")
    assert options_of(driver) == wanted


@pytest.mark.parametrize("stored", [{"custom": [["hand", 3]]}, {"beaten": [1]}, {"rival": "nobody"}])
def test_a_strange_file_of_choices_still_gives_a_game(launch, data_root, stored):
    data_root.mkdir()
    (data_root / "market.json").write_text(json.dumps({"format": 1} | stored), encoding="utf-8")
    driver = launch()
    driver.tap("mode:guild", "start")
    assert options_of(driver) == PUBLISHED.options(2)


def test_the_guided_game_has_todays_ruling_and_one_from_the_first_release_goes_on(launch):
    driver = launch()
    driver.tap("mode:guild", "guide")
    made = driver.stage.scenes[1].session.record
    assert made.setup.options.no_gold == "gems"
    driver.sit(replace(made, setup=replace(made.setup, options=Options(20))))
    assert driver.stage.scenes[1].part(Guide).step is not None


def test_playing_on_keeps_the_old_ruling_only_where_it_has_made_a_difference(launch):
    driver = launch()
    games = (play_game(Match("guild", ("random", "random"), 1), number).record for number in range(30))
    old = driver.sit(next(one for one in games if any(GuildSweptGold(2, 0) in e for e in replay(one).events)))
    frozen = next(n for n, events in enumerate(old.game.events) if GuildSweptGold(2, 0) in events)
    for index, ruling in ((frozen, "gems"), (frozen + 1, "nothing")):
        play_on_from(driver.stage, old, index)
        assert options_of(driver).no_gold == ruling
        assert driver.scene.state.seats == old.game.states[index].seats


def test_a_game_stored_with_an_earlier_target_is_still_against_its_rival():
    def named(target):
        return rival_played(
            "magpies", new_setup("guild", 2, 1, target=target, no_gold="gems", picks="points")
        )

    assert named(24) is named(22) is rival_named("magpies") and named(23) is None
