"""The chart, a port, the strip and the result, through the real app."""

from dataclasses import replace
from datetime import date

from game.autoplay.games import bot_game, record_of
from game.autoplay.players import taps_for
from game.engine import Player
from game.engine.moves import Reserve, ReserveTop
from game.engine.notation import parse_move
from game.screens.voyage.chart import Chart
from game.storage.company import Company
from game.storage.family import Family
from game.storage.port_games import logbook_of, port_of
from game.storage.voyages import Voyages
from game.voyage.passage import Passage
from game.voyage.ports import LAST_PORT, WATERS
from tests.cardboard.real_box import Evening
from tests.speech.hearing import listening
from tests.voyage.sailing import FIRST, asking, won_at


def test_the_published_game_is_one_tap_from_start_and_has_no_strip(launch):
    driver = launch()
    driver.tap("mode:guild", "start")
    assert logbook_of(driver.scene.session) is None and "contracts" not in driver.targets


def test_a_port_is_begun_on_a_fresh_deal_or_continued(launch):
    driver = launch()
    driver.tap("voyage")
    assert [name for name in driver.targets if name.startswith("port:")] == [
        f"port:{port.key}" for port in WATERS[0].ports[:2]
    ]
    driver.tap(f"port:{FIRST.key}", "start", "bank:0", "bank:1", "bank:2", "take")
    first = driver.scene.session
    assert port_of(first) == FIRST
    for button, is_same in (("continue", True), ("start", False)):
        driver.stage.home()
        driver.step()
        driver.tap("voyage", f"port:{FIRST.key}", button)
        assert (driver.scene.session.game.setup == first.game.setup) == is_same


def test_bots_cannot_sail_alone(launch):
    driver = launch()
    driver.tap("voyage", "crew", "kind:0:easy", "kind:1:easy", "done", f"port:{FIRST.key}")
    assert "Bots cannot sail alone" in driver.disabled["start"].reason


def test_a_move_that_breaks_a_contract_asks_first_and_only_once(launch):
    driver = launch()
    session = driver.sit(asking("open-dealing"))
    driver.tap("slot:1", "reserve")
    assert "Break a contract?" in driver.words
    driver.press("escape")
    driver.step()
    assert not session.game.moves
    driver.tap("reserve", "yes")
    driver.settle()
    driver.step()
    assert len(session.game.moves) == 1 and "Broken" in driver.words
    driver.tap("slot:2", "reserve")
    assert len(session.game.moves) == 2
    driver.settle()
    for _move in range(2):
        driver.tap("undo", "yes")
        driver.settle()
    assert "Kept so far" in driver.words


def test_the_contracts_sheet_offers_a_new_deal_and_the_menu_the_map(launch):
    driver = launch()
    old = driver.sit(asking("open-dealing"))
    driver.tap("contracts", "again")
    new = driver.scene.session
    assert port_of(new) == port_of(old) and new.game.setup.decks != old.game.setup.decks
    driver.tap("menu", "chart", "water:salamanders")
    assert "4 ports of Primer Bay" in driver.words and not driver.stage.notices


def test_a_bot_partner_plays_for_the_contract(launch):
    driver = launch()
    record = asking("sealed-crates")
    session = driver.sit(replace(record, players=(record.players[0], Player("Bot", bot="normal"))))
    driver.tap("bank:0", "bank:1", "bank:2", "take")
    driver.until(lambda: len(session.game.moves) == 2)
    assert isinstance(session.game.moves[1], ReserveTop)


def test_the_last_move_takes_the_port_and_the_ship_sails_on(launch):
    driver = launch()
    record = won_at(FIRST)
    session = driver.sit(replace(record, moves=record.moves[:-1]))
    driver.tap(*taps_for(session.state, parse_move(record.moves[-1])))
    driver.until(lambda: "chart" in driver.targets)
    assert f"You take {FIRST.name} in round {session.state.round}." in driver.words
    assert "same" not in driver.targets
    driver.wait(0.4)
    driver.tap("chart")
    driver.settle()
    assert (
        driver.scene.crew.berth == WATERS[0].ports[1] and f"port:{WATERS[0].ports[2].key}" in driver.targets
    )
    driver.tap(f"port:{FIRST.key}")
    assert f"Quickest win: Guest in round {session.state.round}" in driver.words


def test_a_win_without_the_port_offers_another_try_on_another_deal(launch):
    driver = launch()
    old = driver.sit(won_at(FIRST, keeping=False))
    assert "is not yours yet" in driver.words
    driver.wait(0.4)
    driver.tap("again")
    new = driver.scene.session
    assert port_of(new) == FIRST and new.game.setup.decks != old.game.setup.decks


def test_the_open_sea_comes_after_the_last_port(launch, monkeypatch):
    driver = launch()
    driver.tap("voyage")
    assert "open sea" not in driver.targets
    monkeypatch.setattr(Voyages, "passage", lambda _self, _person: Passage({LAST_PORT.key: 20}))
    driver.tap("back", "voyage", "open sea", "weather:open-sea-3")
    drawn = driver.scene.port
    driver.tap("start")
    assert port_of(driver.scene.session) == drawn._replace(story="") and drawn.key == "open-sea-3"


def test_a_port_is_played_with_the_real_box(launch):
    driver = launch()
    evening = Evening(driver, FIRST.rival)
    evening.notes = asking("open-dealing").notes
    session = evening.begin().table.session
    assert session.on_cardboard and "Kept so far" in driver.words
    evening.table.attempt(Reserve(session.state.slots[0]))
    driver.step()
    assert "Break a contract?" in driver.words


def test_by_ear_and_keyboard_from_the_chart_to_the_table(launch):
    driver = launch()
    driver.tap("voyage")
    ear = listening(driver)
    assert isinstance(driver.scene, Chart) and f"Port 1, {FIRST.name}, Primer Bay" in ear.latest
    driver.press("f4")
    assert f"You can sail to: {FIRST.name}, {WATERS[0].ports[1].name}." in ear.latest
    driver.press("return")
    sentence = "No House buys two cards with points unless another buys one in between."
    assert sentence in ear.latest and FIRST.story in ear.latest and "Set sail" in ear.latest
    driver.wait(0.4)
    driver.press("return")
    driver.press("d")
    assert ear.latest == f"{sentence} Kept so far."
    driver.press("f1")
    assert "D: how the contracts stand." in ear.latest


def test_the_daily_deal_shows_each_persons_first_try_the_best_first(launch):
    driver = launch()
    people = [driver.stage.store(Family).add(name, "owl").id for name in ("Ana", "Ben", "Cleo")]
    driver.stage.store(Company).set_present(people[:1])
    games = [bot_game("guild", 2, seed=seed, no_gold="gems") for seed in range(8)]
    won = next(game for game in games if 0 in game.state.winners)
    lost = next(game for game in games if 0 not in game.state.winners)
    for game, person in ((lost, people[0]), (won, people[1]), (won, people[0])):
        notes = {"daily": date.today().isoformat(), "people": [person, 0]}
        driver.stage.games.begin(replace(record_of(game), notes=notes)).save()
    driver.tap("daily")
    texts = [label.text for label in driver.labels]
    start = texts.index("Ben")
    assert texts[start : start + 4] == ["Ben", f"{won.state.round} rounds", "Ana", "Lost"]
    assert "Cleo" not in texts
