"""Classic and Guilds vs Houses through the real app, by finger, mouse and keyboard."""

from collections import deque
from dataclasses import replace

import pygame
import pytest

from game.autoplay.players import play_market, taps_for
from game.engine import replay
from game.notes import HINTS
from game.screens.market.afterwards.result import Result
from game.screens.market.table.handling import Handling
from game.screens.market.table.playing import MarketTable
from game.storage.child_lock import ChildLock
from game.ui.dialogs import Question
from game.ui.focus import DIRECTIONS, Focus
from tests.driver import RECORDS, sample
from tests.positions import cards_of, chips, market, record, seat

MARKET_SAMPLES = sorted(
    path.stem
    for mode in ("classic", "guild")
    for path in RECORDS.glob(f"{mode}-*.json")
    if ".summary" not in path.name
)


def moves(session):
    return list(session.record.moves)


def pixels(driver):
    return pygame.image.tobytes(driver.screenshot(), "RGB")


@pytest.mark.parametrize("name", MARKET_SAMPLES)
@pytest.mark.usefixtures("no_pictures")
def test_every_sample_game_can_be_tapped_move_for_move(launch, name):
    driver, game = launch(), replay(sample(name))
    session = driver.sit(sample(name, 0))
    driver.settle()
    for state, move in zip(game.states, game.moves, strict=False):
        assert session.state == state
        driver.tap(*taps_for(state, move))
        driver.touch((683, 300))  # Skips the animation.
    driver.settle()
    assert session.state == game.state
    assert isinstance(driver.scene, Result)


@pytest.mark.parametrize(
    ("mode", "choices"),
    [
        ("guild", ()),
        ("guild", ("count:1",)),
        ("guild", ("count:4", "kind:0:easy", "kind:2:normal", "rival:merchants")),
        ("classic", ("count:3", "kind:1:easy", "nobles:similar")),
    ],
)
@pytest.mark.usefixtures("no_pictures")
def test_a_whole_game_by_finger_from_the_home_screen(launch, mode, choices):
    driver = launch()
    driver.tap(f"mode:{mode}", *choices, "start")
    session = play_market(driver, step=2)
    assert isinstance(driver.scene, Result)
    driver.tap("home", "history")
    assert driver.stage.games.open(driver.stage.games.names()[0]).state == session.state
    assert "win" in driver.words


@pytest.mark.usefixtures("no_pictures")
def test_a_whole_game_by_mouse(launch):
    driver = launch()
    driver.click("mode:classic", "kind:1:easy", "start")
    assert play_market(driver, driver.click, step=2).state.over


def arrow_route(driver, name):
    """The arrow keys that lead from the focus to a target."""
    targets = driver.app.composer.targets
    start = driver.scene.focus.current(targets)
    routes, waiting = {start.name: []}, deque([start])
    while waiting:
        here = waiting.popleft()
        for key in DIRECTIONS:
            trial = Focus()
            trial.visible = True
            trial.put(here)
            trial.move(key, False, targets)
            if (there := trial.current(targets)).name not in routes:
                routes[there.name] = [*routes[here.name], key]
                waiting.append(there)
    return routes[name]


@pytest.mark.usefixtures("no_pictures")
def test_a_whole_game_by_arrows_and_enter(launch):
    driver = launch()

    def by_keys(*names):
        for name in names:
            driver.press(*arrow_route(driver, name), "return")

    driver.press("tab")
    by_keys("mode:guild", "kind:1:normal", "start")
    assert play_market(driver, by_keys, step=2).state.over


def test_shortcuts_take_chips_and_skip(launch):
    driver = launch()
    session = driver.sit(record("guild"))
    driver.press("1", "2", "5", "return", "space", "4", "escape", "3", "3", "t")
    assert moves(session) == ["take white blue black", "take green green"]


@pytest.mark.parametrize(
    ("taps", "rule"),
    [
        (["bank:5"], "Gold is never taken"),
        (["bank:0", "bank:0"], "stack of at least four"),
        (["bank:1"], "empty stack"),
        (["bank:2", "take"], "Take three different gems"),
        (["slot:9", "buy"], "4 chips short"),
        (["slot:9", "reserve"], "At most three"),
        (["deck:1", "reserve"], "At most three"),
    ],
)
def test_a_refused_move_names_its_rule(launch, taps, rule):
    driver = launch()
    session = driver.sit(record(), market(seats={0: seat(reserved=(1, 2, 3))}, bank=(3, 0, 4, 4, 4, 5)))
    driver.tap(*taps)
    assert rule in driver.scene.refusal and rule in driver.words
    assert moves(session) == []


@pytest.mark.parametrize(
    ("held", "taps", "recorded"),
    [
        (8, ["bank:1", "bank:2"], ["take white blue green", "return white"]),
        (9, ["bank:2"], ["take white blue green", "return white blue"]),
        (8, ["bank:1", "bank:1"], ["take blue blue"]),
        (8, ["bank:1"], []),
        (7, ["bank:1", "bank:2"], []),
    ],
)
def test_just_the_chips_that_fit_are_a_full_take_and_a_return(launch, held, taps, recorded):
    driver = launch()
    session = driver.sit(record(), market(seats={0: seat("black " * held)}))
    driver.tap(*taps, "take")
    assert moves(session) == recorded


def test_over_ten_the_table_says_how_many_must_go_back(launch):
    driver = launch()
    session = driver.sit(record(), market(seats={0: seat("black " * 9)}))
    driver.tap("bank:0", "bank:1", "bank:2", "take")
    driver.settle()
    assert "2 must go back" in driver.words
    driver.tap("held:4", "held:0", "return")
    assert moves(session)[-1] == "return white black"


def test_a_selected_card_shows_the_price_after_bonuses_and_what_is_missing(launch):
    driver = launch()
    driver.sit(record(), market(seats={0: seat("green white white white white", cards_of("green", 1))}))
    assert Handling(driver.scene).marks().affordable == {32}
    driver.tap("slot:9")
    assert "After your bonuses 3 You cannot afford this card" in driver.words and "−2" in driver.words


def test_paying_with_gold_by_choice_and_passing(launch):
    driver = launch()
    hands = {0: seat("green " * 4 + "gold gold"), 1: seat(reserved=(71, 73, 74))}
    session = driver.sit(record(), market(seats=hands, bank=chips()))
    driver.tap("slot:9", "pay:2", "pay:2", "pay:5", "pay:2", "buy")
    assert moves(session) == ["buy 8 with green green green gold"]
    session = driver.sit(record(), market(seats=hands, bank=chips(), turn=1))
    driver.tap("pass")
    assert moves(session) == ["pass"]


@pytest.mark.parametrize("bots", [(), ("easy",)])
def test_a_blind_reserve_looks_the_same_whatever_it_is(launch, bots):
    driver, screens = launch(), []
    for card in (43, 45):
        hands = {0: seat("red " * 5), 1: seat("red " * 5, reserved=(card,), blind=(card,))}
        driver.sit(record(bots=bots), market(seats=hands))
        assert "reserved:1:0" not in driver.targets
        screens.append(pixels(driver))
    assert screens[0] == screens[1]


def test_among_rivals_ones_own_blind_reserve_shows_only_when_tapped(launch):
    driver, screens = launch(), []
    for card in (43, 45):
        driver.sit(record(), market(seats={0: seat("red " * 5, reserved=(card,), blind=(card,))}))
        driver.wait(1)
        screens.append(pixels(driver))
        driver.tap("reserved:0:0")
        assert driver.scene.draft.card == card
    assert screens[0] == screens[1]


def test_the_log_tells_the_turns_and_keeps_a_blind_reserve_secret(launch):
    driver = launch()
    driver.sit(replace(record("guild"), moves=("reserve deck 3", "take red red")))
    driver.tap("log")
    for line in ("Player 1 reserves a tier 3 card", "Player 2 takes 2 rubies", "takes one of each gem"):
        assert line in driver.words


def test_undo_goes_back_to_the_persons_turn_and_redo_returns(launch):
    driver = launch()
    session = driver.sit(record(bots=["easy"]))
    driver.tap("bank:0", "bank:0", "take")
    driver.until(lambda: driver.scene.awaits_person)
    played = moves(session)
    driver.tap("undo")
    assert (len(played), moves(session), "undo" in driver.targets) == (2, [], False)
    driver.tap("redo")
    assert moves(session) == played
    driver.tap("undo", "bank:1", "bank:1", "take")
    assert "redo" not in driver.targets


@pytest.mark.usefixtures("no_pictures")
def test_an_undo_past_a_revealed_card_asks_first_and_the_result_says_so(launch):
    driver = launch()
    session = driver.sit(record("guild"))
    driver.tap("slot:1", "reserve", "undo")
    assert isinstance(driver.scene, Question)
    driver.tap("no")
    assert len(moves(session)) == 1
    driver.tap("undo", "yes")
    assert moves(session) == []
    play_market(driver, step=2)
    assert "1 undo past a revealed card" in driver.words


def test_the_forecast_follows_the_move_being_composed_and_can_be_turned_off(launch):
    driver = launch()
    driver.sit(record("guild"), market("guild", 2, {2: seat("green " * 4)}, bank=(1, 5, 1, 5, 5, 5)))
    assert Handling(driver.scene).marks().forecast.slot == 8
    driver.tap("slot:9")
    assert Handling(driver.scene).marks().forecast.slot is None and "?" in driver.words
    driver.tap("cancel", "forecast")
    assert Handling(driver.scene).marks().forecast is None


def test_a_hint_is_laid_out_ready_to_confirm(launch):
    driver = launch()
    session = driver.sit(sample("guild-houses-win", 20))
    driver.tap("hint")
    driver.settle()
    advice = driver.scene.advice
    driver.tap(*driver.glowing)
    assert (session.game.moves[-1], session.notes[HINTS]) == (advice, 1)


def test_a_late_hint_leaves_a_move_that_is_being_composed_alone(launch, monkeypatch):
    driver, asked = launch(), []
    monkeypatch.setattr(driver.stage.thinker, "ask", lambda *question: asked.append(question))
    session = driver.sit(record())
    driver.tap("hint", "deck:3")
    deliver, think, *arguments = asked[0]
    deliver(think(*arguments))
    assert (driver.scene.draft.deck, driver.scene.advice is not None) == (3, True)
    assert driver.stage.games.in_progress("classic").notes[HINTS] == session.notes[HINTS] == 1


def test_a_result_cannot_be_undone(launch):
    driver = launch()
    driver.sit(sample("guild-houses-win"))
    driver.tap("close")
    assert "undo" not in driver.targets and "result" in driver.targets


def test_ones_blind_reserve_can_be_looked_at_while_returning_chips(launch):
    driver = launch()
    session = driver.sit(record(), market(seats={0: seat("black " * 10)}))
    driver.tap("deck:1", "reserve")
    driver.settle()
    driver.tap("reserved:0:0")
    assert "After your bonuses" in driver.words
    driver.tap("held:4", "return")
    assert moves(session) == ["reserve deck 1", "return black"]


@pytest.mark.parametrize("child", [False, True])
def test_all_settings_are_behind_the_gate_only_where_a_child_plays(launch, child):
    driver = launch()
    driver.stage.store(ChildLock).switch(child)
    driver.sit(record("guild"))
    before = driver.stage.settings
    driver.tap("forecast", "menu", "settings")
    assert driver.stage.settings == before and ("For grown-ups" in driver.words) == child


def test_a_typed_deal_code_gives_another_household_the_same_deal(launch):
    driver = launch()
    driver.tap("mode:guild", "nobles:distinct", "start")
    first = driver.scene.session
    driver.tap("menu")
    code = driver.words.partition("Deal code: ")[2][:7]
    driver.tap("home", "mode:guild", "nobles:random", "coded:True")
    driver.type(code[:-1])
    driver.press("return")
    assert "six letters and digits" in driver.words
    driver.tap(f"key:{code[-1]}", "done", "start")
    assert driver.scene.session.game.setup == first.game.setup


def test_names_and_avatars_are_remembered_and_stay_text(launch, data_root):
    driver, name = launch(), "../{0} %s Zoë"
    driver.tap("mode:classic", "name:0", "add")
    driver.type(name)
    driver.tap("done", "avatar:0", "face:owl", "start", "bank:0", "bank:0", "take")
    assert f"{name} takes 2 diamonds" in driver.words
    driver = launch()
    driver.tap("mode:classic", "start")
    assert (driver.scene.session.players[0].name, driver.scene.faces[0]) == (name, "avatars/owl")
    assert not [path for path in data_root.parent.rglob("*") if "Zo" in path.name]


@pytest.mark.usefixtures("no_pictures")
def test_a_record_with_strange_extras_still_plays(launch):
    driver, strange = launch(), record("guild", bots=["grandmaster"])
    players = (replace(strange.players[0], avatar="../../icon"), strange.players[1])
    notes = {"deal": 7, "hints": "many", "guided": True, "played": []}
    driver.sit(replace(strange, players=players, notes=notes))
    assert play_market(driver, step=2).state.over


def test_the_result_offers_a_new_deal_or_the_same_again(launch):
    driver = launch()
    for button, same in (("again", False), ("same", True)):
        old = driver.sit(sample("guild-ban-kind-one-house"))
        driver.tap(button)
        new = driver.scene.session
        assert (new.game.setup.decks == old.game.setup.decks, moves(new)) == (same, [])
        assert new.game.setup.options == replace(old.game.setup.options, no_gold="gems")


def test_stepping_through_the_replay_and_playing_on(launch):
    driver = launch()
    session = driver.sit(sample("guild-wins"))
    driver.tap("replay", "next", "next", "next", "previous")
    assert driver.scene.state == session.game.states[2]
    driver.tap("run")
    driver.until(lambda: driver.scene.moves_shown == 5)
    driver.tap("play on")
    assert isinstance(driver.scene, MarketTable)
    assert moves(driver.scene.session) == moves(session)[:5]
