"""What partners ask each other, and what Classic adds for rivals at one screen."""

from dataclasses import replace
from functools import partial

import pytest

from game.bots.coach import hints
from game.bots.partner import intend
from game.bots.personas import PERSONAS
from game.bots.play import choose_move
from game.engine import parse_move, view
from game.engine.moves import Buy, Reserve
from game.screens.market.table.handling import Handling
from game.storage.child_lock import ChildLock
from game.storage.family import Family
from tests.driver import sample
from tests.positions import cards_of, market, record, seat, with_slots


def test_a_selected_card_is_priced_for_the_partner_and_the_guild(launch):
    driver = launch()
    hands = {1: seat("green", cards_of("green", 1)), 2: seat("green green gold gold")}
    driver.sit(record("guild"), market("guild", 2, hands))
    driver.tap("slot:9")
    assert "Lacks 4 chips −4 Lacks 2 chips −2 Can buy it" in driver.words
    driver.sit(record("guild"), market("guild", 2, {2: seat("green " * 4, (1, 2, 3), flipped=(1,))}))
    driver.tap("slot:9")
    assert "Closed to it" in driver.words


def test_a_partners_reserved_card_is_priced_against_the_partners_chips(launch):
    driver = launch()
    hands = {0: seat("green " * 4), 1: seat("green green green", reserved=(8,))}
    driver.sit(record("guild"), market("guild", 2, hands, slots=with_slots(s9=None)))
    driver.tap("reserved:1:0")
    assert "Player 2 has reserved it, and lacks 1 chip." in driver.words and "buy" not in driver.targets


def test_the_guilds_next_turns_open_on_request_and_follow_the_picked_move(launch):
    driver = launch()
    driver.sit(record("guild"), market("guild", bank=(1, 5, 5, 5, 5, 5)))
    driver.tap("outlook")
    assert "one of each gem. The turn after 5 It would take all the gold. The third turn" in driver.words
    driver.tap("close", "bank:0", "outlook")
    assert "move that you have picked" in driver.words and "ruby, onyx and gold." in driver.words


def test_a_bot_partner_leaves_a_marked_card_and_shows_its_own_aim(launch):
    driver, hands = launch(), {1: seat("green " * 4)}
    for marked in (False, True):
        session = driver.sit(record("guild", bots=["easy"]), market("guild", 2, hands))
        driver.stage.notices.clear()
        driver.tap(*["slot:9", "mine"] * marked, "bank:0", "bank:0", "take")
        driver.until(lambda: driver.scene.awaits_person)
        assert (session.game.moves[1] == Buy(8)) != marked
    shown = Handling(driver.scene).marks().claims
    assert shown.pop(8) == [driver.scene.faces[0]] and list(shown.values()) == [[driver.scene.faces[1]]]
    assert session.record.notes["claims"][0] == 8
    driver.tap("slot:9", "mine")
    assert 8 not in Handling(driver.scene).marks().claims


@pytest.mark.parametrize(("marked_by", "advised"), [(0, True), (1, False)])
def test_a_hint_leaves_a_card_that_the_partner_has_marked(launch, monkeypatch, marked_by, advised):
    monkeypatch.setattr(hints, "suggest", partial(choose_move, "easy"))  # Who buys whatever it can.
    driver, hands = launch(), {0: seat("black " * 7)}
    driver.sit(record("guild"), market("guild", 2, hands, slots=with_slots()))
    driver.scene.claims.put(marked_by, 72)
    driver.tap("hint")
    driver.until(lambda: driver.scene.advice is not None)
    assert (driver.scene.advice == Buy(72)) == advised


@pytest.mark.parametrize("level", PERSONAS)
def test_every_level_takes_a_marked_card_only_when_the_game_is_at_stake(level):
    def intent(points):
        state = market("guild", 2, {0: seat(points=points), 1: seat("green " * 4)}, turn=1)
        return intend(level, view(state, 1), 1, [8])

    calm = intent(0)
    assert calm.move not in (Buy(8), Reserve(8)) and calm.saving_for not in (8, None)
    assert intent(19).move == Buy(8)


def test_the_expert_reserves_a_marked_card_that_would_win_for_the_guild():
    hands = {0: seat(points=17), 2: seat("green " * 4, points=19)}
    assert intend("expert", view(market("guild", 2, hands, turn=1), 1), 1, [8]).move == Reserve(8)


def test_the_log_numbers_rounds(launch):
    driver = launch()
    driver.sit(record("guild"), market("guild", 2, {1: seat("black " * 9)}))
    for move in ("take red red", "take blue blue", "return black", "take white green red"):
        driver.scene.attempt(parse_move(move))
        driver.settle()
    driver.tap("log")
    assert "Round 2 Player 1 takes diamond, emerald and ruby. Round 1 Aldous" in driver.words


def test_volume_speed_and_quit_are_at_hand_in_the_pause_menu(launch):
    driver = launch()
    driver.stage.store(ChildLock).switch(True)
    driver.sit(record("guild"))
    driver.tap("menu", "effects_volume:less", "speed:fast", "quit")
    assert (driver.stage.settings.effects_volume, driver.stage.speed, driver.stage.running) == (7, 2, False)


def test_classic_offers_21_points_explains_the_nobles_and_never_names_the_guild(launch):
    driver, seen = launch(), ""
    driver.tap("mode:classic", "target:21", "nobles:similar")
    assert "They want the same gems" in driver.words
    for level in PERSONAS:
        driver.tap(f"kind:1:{level}")
        seen += driver.words
    driver.tap("kind:1:person", "start", "slot:1")
    assert driver.scene.setup.target == 21 and "Guild" not in seen + driver.words
    assert not {"mine", "outlook", "forecast"} & set(driver.targets)


def test_classics_result_ranks_the_players_and_a_rematch_moves_the_first_seat_on(launch):
    driver = launch()
    people = [driver.stage.store(Family).add(name, "owl").id for name in "ABC"]
    session = driver.sit(sample("classic-tie-on-points", notes={"people": people}))
    first, second, third = (player.name for player in session.players)
    assert (
        driver.words.index(f"{third} 16")
        < driver.words.index(f"{first} 16")
        < driver.words.index(f"{second} 11")
    )
    driver.tap("again")
    assert [player.name for player in driver.scene.session.players] == [second, third, first]
    assert list(driver.scene.session.record.notes["people"]) == people[1:] + people[:1]


@pytest.mark.parametrize(
    ("mode", "played", "allowed"),
    [
        ("classic", ("reserve deck 1",), False),
        ("classic", ("reserve deck 1", "take red red", "take blue blue"), False),
        ("classic", ("reserve deck 1", "take red red"), True),
        ("guild", ("reserve deck 1", "take red red", "take blue blue"), True),
    ],
)
def test_undo_never_hands_a_rival_a_turn_with_a_blind_card(launch, mode, played, allowed):
    driver = launch()
    session = driver.sit(replace(record(mode), moves=played))
    driver.tap("undo")
    assert (len(session.game.moves) < len(played), "must stay secret" in driver.words) == (
        allowed,
        not allowed,
    )


def test_the_table_words_itself_anew_when_the_language_has_changed(launch, monkeypatch):
    driver = launch()
    driver.sit(replace(record("guild"), moves=("take red red",)))
    driver.tap("menu")
    monkeypatch.setattr("game.screens.market.base.language", lambda: "de")
    for module in ("words.market", "screens.market.rival"):
        monkeypatch.setattr(f"game.{module}._", lambda text: f"¡{text}")
    driver.tap("resume")
    assert driver.words.count("¡Player 1 takes") == 1 and "¡The Guild" in driver.words
